//! Text from JavaScript, and the places in it.

use super::data::Span;
use crate::problem::{self, Kind};
use crate::text::Offsets;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

thread_local!(static ENCODER: TextEncoder = TextEncoder::new());

/// The longest text that the page opens.
#[cfg(any(feature = "page", feature = "puzzles"))]
#[wasm_bindgen(js_name = maxInput)]
pub fn max_input() -> usize {
    crate::puzzles::MAX_INPUT
}

/// Copies text in, unless it is too long. WebAssembly's memory never shrinks, so the length is checked first.
pub fn copy_in(text: &JsString, max: usize) -> Result<String, problem::Problem> {
    let copied = match text.length() as usize {
        length if length > max => return Err(Kind::TextTooLong { max }.into()),
        // wasm-bindgen copies a character at a time, which is the quicker way only for short text.
        ..256 => text.as_string(),
        _ => String::from_utf8(ENCODER.with(|encoder| encoder.encode(text))).ok(),
    };
    Ok(copied.unwrap_or_default())
}

/// Converts between the crate's byte offsets into one text and JavaScript's.
#[derive(Default)]
pub struct Places(Offsets);

impl Places {
    pub fn new(text: &str) -> Self {
        Places(Offsets::new(text, char::len_utf16))
    }

    pub fn to_js(&self, offset: usize) -> usize {
        self.0.to_units(offset)
    }

    pub fn to_bytes(&self, offset: usize) -> usize {
        self.0.to_bytes(offset)
    }

    pub fn span(&self, span: problem::Span) -> Span {
        Span { start: self.to_js(span.start), end: self.to_js(span.end) }
    }
}
