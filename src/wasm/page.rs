//! What only the page calls, outside its puzzle tabs.

use super::plain;
use crate::scene::{Source, graph};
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
    Source::of(attribute).rewritten(notation)
}

#[wasm_bindgen(js_name = notationStart)]
pub fn notation_start(attribute: &str) -> Option<usize> {
    Source::notation_start(attribute)
}

#[wasm_bindgen(unchecked_return_type = "Transitions | null")]
pub fn entries(pattern: &str) -> JsValue {
    plain(&siteswap::entries(pattern))
}

#[wasm_bindgen(js_name = stateGraph, unchecked_return_type = "GraphDrawing | null")]
pub fn state_graph(pattern: &str, height: usize) -> JsValue {
    let pattern = siteswap::parse(pattern, 1).pattern;
    plain(&pattern.and_then(|pattern| StateGraph::around(&pattern, height)).map(graph::lay_out))
}

/// The heights in a list that is typed as a pattern would be.
#[wasm_bindgen(js_name = heightsIn)]
pub fn heights_in(text: &str) -> Option<Vec<usize>> {
    Some(siteswap::parse(text, 1).pattern?.throws().iter().map(|throw| throw.height).collect())
}
