//! The only exports to JavaScript. Each converts its arguments, makes one call, and converts the result.
//!
//! JavaScript gets plain data, in which beats and jugglers count from 1 and offsets are in UTF-16.

#[cfg(feature = "page")]
mod analysis;
pub mod attributes;
pub mod data;
#[cfg(feature = "package")]
mod explore;
#[cfg(feature = "page")]
mod motion;
#[cfg(any(feature = "page", feature = "puzzles"))]
mod options;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "puzzles")]
mod paper;
#[cfg(feature = "player")]
pub mod player;
#[cfg(feature = "puzzles")]
pub mod puzzles;
#[cfg(feature = "package")]
pub mod search;
#[cfg(feature = "page")]
mod shaper;
#[cfg(feature = "page")]
pub mod siteswap;
#[cfg(feature = "player")]
pub mod status;
#[cfg(feature = "page")]
mod teaching;
pub mod text;
pub mod theme;
#[cfg(feature = "puzzles")]
mod workbench;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A value as JavaScript data, with the TypeScript type that is generated for it.
fn to_js<T: Tsify + Serialize>(value: T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

fn list_to_js<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> Result<Vec<Ts<T>>, JsValue> {
    values.into_iter().map(to_js).collect()
}
