//! The package's siteswap functions.

use super::fields::Fields;
use super::{plain, text_within};
use crate::problem::OutOfRange;
use crate::render::svg;
use crate::siteswap::{self, Analysis, MAX_IN_TURNS, MAX_TEXT, Parsed};
use js_sys::JsString;

use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Tsify)]
struct ReadOptions {
    /// 2 reads a plain pattern as four-handed, 3 as six-handed, and so on.
    #[tsify(optional)]
    jugglers: Option<usize>,
}

fn jugglers(options: JsValue) -> Result<usize, OutOfRange> {
    let options = ReadOptions { jugglers: Fields::of(options)?.whole("jugglers")? };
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
        Some(text) => siteswap::analyze(&text, jugglers),
        None => Analysis::of(Parsed::too_long(), ""),
    }))
}

#[wasm_bindgen(unchecked_return_type = "Suggestion[]")]
pub fn suggest(
    pattern: &JsString,
    #[wasm_bindgen(unchecked_param_type = "ReadOptions | undefined")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(plain(&siteswap::suggest(&text_within(pattern, MAX_TEXT).unwrap_or_default(), jugglers(options)?)))
}

#[wasm_bindgen(js_name = renderSvg)]
pub fn render_svg(
    pattern: &JsString,
    #[wasm_bindgen(unchecked_param_type = "SvgOptions")] options: JsValue,
) -> Result<String, JsValue> {
    let fields = Fields::of(options)?;
    let options = svg::SvgOptions {
        title: fields.text("title")?,
        jugglers: fields.whole("jugglers")?,
        width: fields.whole("width")?,
        height: fields.whole("height")?,
        dark: fields.is_on("dark")?,
        causal: fields.is_on("causal")?,
        orbits: fields.is_on("orbits")?,
        mirror: fields.is_on("mirror")?,
    };
    Ok(match text_within(pattern, MAX_TEXT) {
        Some(text) => svg::timeline(&text, &options)?,
        None => svg::refusal(&Parsed::too_long().problems[0], &options),
    })
}
