//! What only the page calls, for its links, its files and the Juggle tab.

use super::analysis::Analysis;
use super::attributes::Attributes;
use super::siteswap::{Suggestion, Transitions};
use super::text::Places;
use super::to_js;
use crate::formats::Source;
use crate::problem::Kind;
use crate::scene::{self, Attribute, Setup};
use crate::share::{self, Unpacked};
use crate::siteswap::{Form, Variation, search};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = packFields)]
pub fn pack_fields(names: Vec<String>, values: Vec<String>) -> String {
    share::pack(&Vec::from_iter(names.into_iter().zip(values)))
}

#[wasm_bindgen(js_name = unpackFields)]
pub fn unpack_fields(text: &str) -> Result<Ts<Unpacked>, JsValue> {
    to_js(share::unpack(text))
}

/// A source with other notation in it, keeping any Juggling Lab settings.
#[wasm_bindgen(js_name = withNotation)]
pub fn with_notation(source: &str, notation: &str) -> String {
    Source::new(source).with_notation(notation)
}

/// For each offset of a source's notation, and for its end, the offset in the whole source. JML has none.
#[wasm_bindgen(js_name = notationOrigins)]
pub fn notation_origins(text: &str) -> Vec<usize> {
    let source = Source::new(text);
    if source.is_jml() {
        return Vec::new();
    }
    let (origins, in_source, in_notation) = (source.origins(), Places::new(text), Places::new(source.notation()));
    let length = in_notation.to_js(source.notation().len());
    (0..=length).map(|offset| in_source.to_js(origins[in_notation.to_bytes(offset)])).collect()
}

/// The attributes that a settings string, a link or JML sets. Plain notation gives nothing, and not an empty list.
#[wasm_bindgen(js_name = attributesSetBy)]
pub fn attributes_set_by(source: &str) -> Option<Vec<String>> {
    let source = Source::new(source);
    let names = || Setup::attributes_set_by(&source).iter().map(Attribute::to_string).collect();
    (source.has_settings() || source.is_jml()).then(names)
}

/// Everything that the Juggle tab says about a pattern and its settings.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Briefing {
    /// Its hands are those of the picture.
    analysis: Analysis,
    notation: String,
    title: Option<String>,
    /// Empty unless it can be juggled.
    throws: Vec<ThrowKind>,
    /// What JML that plays comes to, in a sentence, and how many jugglers it has.
    jml: Option<(String, usize)>,
    is_jml: bool,
    /// Whether jugglers share a plain pattern in turn.
    is_shared: bool,
    /// The valid patterns that the text could also mean, one for each `other-reading` note.
    alternatives: Vec<String>,
    repairs: Vec<Suggestion>,
    /// The ways to fill in each `?`, the easiest first.
    completions: Vec<String>,
    variations: Vec<(Variation, String)>,
    /// The jugglers' names, as far as they are given.
    names: Vec<String>,
    /// What to call a ball.
    prop: &'static str,
    /// The ways in from the basic pattern, and out again.
    entries: Option<Transitions>,
    /// What is wrong with the settings: the attribute at fault, if it is one, and the message.
    settings_problems: Vec<(Option<String>, String)>,
}

#[wasm_bindgen]
pub fn brief(attributes: Ts<Attributes>) -> Result<Ts<Briefing>, JsValue> {
    let (setup, text) = Attributes::read(&attributes);
    let scene::Briefing { analysis, repairs, entries, settings_problems, jml, throws } = scene::Briefing::new(&setup);
    let attribute_of = |kind: &Kind| match kind {
        Kind::InvalidAttribute(attribute) => Some(attribute.to_string()),
        Kind::NoSuchBallToFollow => Some(Attribute::Follow.to_string()),
        _ => None,
    };
    let is_shared = match &analysis.pattern {
        Some(pattern) => pattern.form() == Form::InTurns && setup.settings.jugglers > 1,
        None => setup.settings.jugglers > 1,
    };
    let variations =
        analysis.pattern.iter().filter(|_| analysis.is_valid()).flat_map(|pattern| pattern.variations()).collect();
    let alternatives = analysis.alternatives().map(String::from).collect();
    to_js(Briefing {
        jml: jml.map(|summary| (summary.to_string(), summary.jugglers)),
        is_jml: setup.source.is_jml(),
        analysis: Analysis::new(analysis, &Places::new(&text)),
        notation: setup.source.notation().into(),
        title: setup.settings.title.clone(),
        throws: throws.into_iter().map(ThrowKind::from).collect(),
        is_shared,
        alternatives,
        completions: search::completions(setup.source.notation(), setup.settings.jugglers),
        variations,
        names: setup.settings.names.clone(),
        prop: setup.settings.prop.noun(),
        repairs: repairs.into_iter().map(Suggestion::from).collect(),
        entries: entries.map(Transitions::from),
        settings_problems: settings_problems
            .iter()
            .map(|problem| (attribute_of(&problem.kind), problem.to_string()))
            .collect(),
    })
}

/// All the throws of a pattern that are written alike.
#[derive(Serialize, Tsify)]
pub struct ThrowKind {
    text: String,
    height: f64,
    /// What it does, and how high it goes.
    words: String,
}

impl From<scene::ThrowKind> for ThrowKind {
    fn from(kind: scene::ThrowKind) -> Self {
        ThrowKind { words: kind.to_string(), text: kind.text, height: kind.height }
    }
}
