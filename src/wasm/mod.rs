//! The only exports to JavaScript. Each converts its arguments, makes one call, and converts the result.

#[cfg(feature = "package")]
mod options;
#[cfg(feature = "package")]
mod page;
pub mod player;
#[cfg(feature = "package")]
pub mod puzzles;
#[cfg(feature = "package")]
pub mod search;
#[cfg(feature = "package")]
pub mod siteswap;
#[cfg(feature = "package")]
mod workbench;

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "package")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Plain objects and `null`, where the default would give `Map` and `undefined`.
fn plain(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Copies text in, unless it is too long. WebAssembly's memory never shrinks, so the length is checked first.
fn text_within(text: &JsString, limit: usize) -> Option<String> {
    #[wasm_bindgen]
    extern "C" {
        type TextEncoder;
        #[wasm_bindgen(constructor)]
        fn new() -> TextEncoder;
        #[wasm_bindgen(method)]
        fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
    }
    thread_local!(static ENCODER: TextEncoder = TextEncoder::new());

    match text.length() as usize {
        length if length > limit => None,
        // wasm-bindgen copies a character at a time, which is the quicker way only for short text.
        ..256 => text.as_string(),
        _ => String::from_utf8(ENCODER.with(|encoder| encoder.encode(text))).ok(),
    }
}
