//! The package's siteswap functions.

use super::analysis::Analysis;
use super::data::Problem;
use super::text::{Places, copy_in};
use super::{list_to_js, options, to_js};
use crate::formats::Source;
use crate::problem::{self, OptionName, Which};
use crate::render::svg::{self, SvgOptions};
use crate::scene::Setup;
use crate::siteswap::{self, MAX_IN_TURNS, MAX_TEXT};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ReadOptions {
    /// 2 reads a plain pattern as four-handed, 3 as six-handed, and so on.
    #[tsify(optional)]
    jugglers: Option<usize>,
}

fn jugglers(options: Option<Ts<ReadOptions>>) -> Result<usize, JsValue> {
    let jugglers = options::read(options)?.jugglers.unwrap_or(1);
    OptionName::Jugglers.check(jugglers, 1..=MAX_IN_TURNS)?;
    Ok(jugglers)
}

fn analyzed(source: &JsString, jugglers: usize) -> (siteswap::Analysis, Places) {
    match copy_in(source, MAX_TEXT) {
        Ok(text) => {
            let mut setup = Setup::new(&text);
            setup.settings.jugglers = jugglers;
            (setup.analyze(), Places::new(&text))
        }
        Err(too_long) => (siteswap::Analysis { problems: vec![too_long], ..Default::default() }, Places::default()),
    }
}

#[wasm_bindgen]
pub fn analyze(source: &JsString, options: Option<Ts<ReadOptions>>) -> Result<Ts<Analysis>, JsValue> {
    let (analysis, places) = analyzed(source, jugglers(options)?);
    to_js(Analysis::new(analysis, &places))
}

#[derive(Serialize, Tsify)]
pub struct Suggestion {
    pattern: String,
    reason: String,
}

impl From<siteswap::Suggestion> for Suggestion {
    fn from(suggestion: siteswap::Suggestion) -> Self {
        Suggestion { pattern: suggestion.pattern, reason: suggestion.reason.to_string() }
    }
}

#[wasm_bindgen]
pub fn suggest(source: &JsString, options: Option<Ts<ReadOptions>>) -> Result<Vec<Ts<Suggestion>>, JsValue> {
    let jugglers = jugglers(options)?;
    let broken = copy_in(source, MAX_TEXT).ok().and_then(|text| Source::new(&text).parse(jugglers).pattern);
    list_to_js(broken.iter().flat_map(|broken| siteswap::suggest_for(broken, false)).map(Suggestion::from))
}

/// `from`, any of `there`, `to` and any of `back`, joined in that order, are one valid pattern.
#[derive(Serialize, Tsify)]
pub struct Transitions {
    /// The first pattern written out, with no `*`.
    from: String,
    /// The lowest throws first. An empty string means that none is needed.
    there: Vec<String>,
    to: String,
    back: Vec<String>,
    problems: Vec<Problem>,
}

impl From<siteswap::Transitions> for Transitions {
    fn from(siteswap::Transitions { from, there, to, back }: siteswap::Transitions) -> Self {
        Transitions { from, there, to, back, problems: Vec::new() }
    }
}

#[wasm_bindgen]
pub fn transitions(
    from: &JsString,
    to: &JsString,
    options: Option<Ts<ReadOptions>>,
) -> Result<Ts<Transitions>, JsValue> {
    let jugglers = jugglers(options)?;
    let refusal = |problem: problem::Problem, places: &Places| Transitions {
        problems: Problem::list(&[problem], places),
        ..siteswap::Transitions::default().into()
    };
    let read = |source: &JsString, which: Which| {
        let (analysis, places) = analyzed(source, jugglers);
        analysis.into_valid_pattern().map_err(|problem| Box::new(refusal(problem.in_pattern(which), &places)))
    };
    to_js(match (read(from, Which::First), read(to, Which::Second)) {
        (Ok(first), Ok(second)) => match siteswap::transitions(&first, &second) {
            Ok(ways) => {
                let from = Source::new(&String::from(from)).with_stated_jugglers(&ways.from);
                Transitions { from, ..ways.into() }
            }
            Err(problem) => refusal(problem, &Places::default()),
        },
        (Err(refusal), _) | (_, Err(refusal)) => *refusal,
    })
}

#[wasm_bindgen(js_name = renderSvg)]
pub fn render_svg(source: &JsString, options: Option<Ts<SvgOptions>>) -> Result<String, JsValue> {
    let options = options::read(options)?;
    Ok(match copy_in(source, MAX_TEXT) {
        Ok(text) => svg::timeline(&text, &options)?,
        Err(too_long) => svg::refusal(&too_long, &options),
    })
}
