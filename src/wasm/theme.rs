//! The pictures' colours: the defaults go out to CSS, and come back as the page has them.

use super::list_to_js;
use crate::scene::{Color, is_dark, rgba_of};
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A colour's name in CSS, and its defaults.
#[derive(Serialize, Tsify)]
pub struct NamedColor {
    name: &'static str,
    light: &'static str,
    dark: &'static str,
    /// For each of the two, whether white can be read on it better than black.
    #[serde(rename = "takesWhite")]
    takes_white: (bool, bool),
}

#[wasm_bindgen]
pub fn palette() -> Result<Vec<Ts<NamedColor>>, JsValue> {
    list_to_js(Color::DEFAULTS.iter().map(|&[name, light, dark]| {
        let takes_white = (is_dark(rgba_of(light)), is_dark(rgba_of(dark)));
        NamedColor { name, light, dark, takes_white }
    }))
}

/// A CSS colour for each role, handed over once and not on every frame.
#[wasm_bindgen]
pub struct Theme(pub(super) Vec<JsString>);

#[wasm_bindgen]
impl Theme {
    /// The colours of [`palette`], then the colour of the label on each ball.
    #[wasm_bindgen(constructor)]
    pub fn new(colors: Vec<JsString>) -> Theme {
        Theme(colors)
    }
}
