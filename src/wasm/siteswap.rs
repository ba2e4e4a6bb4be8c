//! The package's siteswap functions.

use super::{options, plain, text_within};
use crate::formats::Source;
use crate::problem::OutOfRange;
use crate::render::svg;
use crate::siteswap::{self, Analysis, MAX_IN_TURNS, MAX_TEXT, Parsed};
use js_sys::JsString;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct ReadOptions {
    /// 2 reads a plain pattern as four-handed, 3 as six-handed, and so on.
    #[tsify(optional)]
    jugglers: Option<usize>,
}

fn jugglers(options: JsValue) -> Result<usize, OutOfRange> {
    let options: ReadOptions = options::read(options)?;
    let jugglers = options.jugglers.unwrap_or(1);
    OutOfRange::check("jugglers", jugglers, 1, MAX_IN_TURNS).map(|()| jugglers)
}

#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyze(
    pattern: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let jugglers = jugglers(options)?;
    Ok(plain(&match text_within(pattern, MAX_TEXT) {
        Some(text) => Source::new(&text).analyze(jugglers),
        None => Analysis::of(Parsed::too_long(), ""),
    }))
}

#[wasm_bindgen(unchecked_return_type = "Suggestion[]")]
pub fn suggest(
    pattern: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let parsed = Source::new(&text_within(pattern, MAX_TEXT).unwrap_or_default()).parse(jugglers(options)?);
    Ok(plain(&parsed.pattern.map_or_else(Vec::new, |broken| siteswap::suggest_for(&broken, false))))
}

#[wasm_bindgen(js_name = renderSvg)]
pub fn render_svg(
    pattern: &JsString,
    #[wasm_bindgen(unchecked_param_type = "SvgOptions")] options: JsValue,
) -> Result<String, JsValue> {
    let options: svg::SvgOptions = options::read(options)?;
    Ok(match text_within(pattern, MAX_TEXT) {
        Some(text) => svg::timeline(&text, &options)?,
        None => svg::refusal(&Parsed::too_long().problems[0], &options),
    })
}
