//! What only the page calls, outside its puzzle tabs.

use super::plain;
use crate::formats::Source;
use crate::scene::{Briefing, Script, graph};
use crate::share;
use crate::siteswap::{self, graph::StateGraph};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = packFields)]
pub fn pack_fields(names: Vec<String>, values: Vec<String>) -> String {
    share::pack(&Vec::from_iter(names.into_iter().zip(values)))
}

#[wasm_bindgen(js_name = unpackFields, unchecked_return_type = "Unpacked")]
pub fn unpack_fields(text: &str) -> JsValue {
    plain(&share::unpack(text))
}

/// The `pattern` attribute with other notation in it, keeping any Juggling Lab settings.
#[wasm_bindgen(js_name = withNotation)]
pub fn with_notation(attribute: &str, notation: &str) -> String {
    Source::new(attribute).with_notation(notation)
}

/// For each offset of the notation, and for its end, the offset in the whole source.
#[wasm_bindgen(js_name = notationOrigins)]
pub fn notation_origins(source: &str) -> Vec<u32> {
    Source::new(source).origins()
}

/// The attributes that a settings string or a link sets. Plain notation gives nothing, and not an empty list.
#[wasm_bindgen(js_name = attributesSetBy)]
pub fn attributes_set_by(source: &str) -> Option<Vec<String>> {
    let script = Script::read(&[("pattern", source)]);
    script.source.has_settings().then(|| script.set_by_source.into_iter().map(String::from).collect())
}

#[wasm_bindgen(unchecked_return_type = "Briefing")]
pub fn brief(names: Vec<String>, values: Vec<String>) -> JsValue {
    let attributes: Vec<(&str, &str)> = names.iter().zip(&values).map(|(name, value)| (&**name, &**value)).collect();
    plain(&Briefing::new(Script::read(&attributes)))
}

#[wasm_bindgen(js_name = stateGraph, unchecked_return_type = "GraphDrawing | null")]
pub fn state_graph(pattern: &str, height: usize) -> JsValue {
    let pattern = siteswap::parse(pattern, 1).pattern;
    plain(&pattern.and_then(|pattern| StateGraph::around(&pattern, height)).map(graph::lay_out))
}

/// The heights in a list that is typed as a pattern would be.
#[wasm_bindgen(js_name = heightsIn)]
pub fn heights_in(text: &str) -> Option<Vec<usize>> {
    siteswap::parse_heights(text)
}
