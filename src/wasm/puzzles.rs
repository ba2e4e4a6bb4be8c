//! The package's puzzle functions.

use super::{options, plain, text_within};
use crate::puzzles::{MAX_INPUT, Solution, candles, cipher, encoder, jugglefest};
use js_sys::JsString;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

fn solved(input: &JsString, solver: impl FnOnce(&str) -> Solution) -> JsValue {
    plain(&text_within(input, MAX_INPUT).map_or_else(Solution::too_long, |input| solver(&input)))
}

#[wasm_bindgen(js_name = solveJugglefest, unchecked_return_type = "Solution")]
pub fn solve_jugglefest(input: &JsString) -> JsValue {
    solved(input, jugglefest::solve)
}

#[wasm_bindgen(js_name = solveCandles, unchecked_return_type = "Solution")]
pub fn solve_candles(input: &JsString) -> JsValue {
    solved(input, candles::solve)
}

#[wasm_bindgen(js_name = decodeCipher, unchecked_return_type = "Solution")]
pub fn decode_cipher(input: &JsString) -> JsValue {
    solved(input, cipher::decode)
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct EncodeOptions {
    /// Any safe integer. The same seed gives the same paper. 0 unless given.
    #[tsify(optional)]
    seed: Option<i64>,
}

#[wasm_bindgen(js_name = encodeCipher, unchecked_return_type = "Solution")]
pub fn encode_cipher(
    message: &JsString,
    #[wasm_bindgen(unchecked_param_type = "EncodeOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let options: EncodeOptions = options::read(options)?;
    Ok(solved(message, |message| encoder::encode(message, options.seed.unwrap_or(0) as u64)))
}
