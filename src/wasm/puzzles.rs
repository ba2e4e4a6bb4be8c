//! The package's puzzle functions.

use super::data::Problem;
use super::text::{Places, copy_in};
use super::{options, to_js};
use crate::puzzles::{self, MAX_INPUT, Puzzle, encoder};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The judge's output, and whatever was wrong with the input.
#[derive(Serialize, Tsify)]
pub struct Solution {
    output: String,
    problems: Vec<Problem>,
}

impl Solution {
    pub(super) fn new(solution: puzzles::Solution, input: &str) -> Self {
        let places = if solution.problems.is_empty() { Places::default() } else { Places::new(input) };
        Solution { output: solution.output, problems: Problem::list(&solution.problems, &places) }
    }
}

fn solved(input: &JsString, solver: impl FnOnce(&str) -> puzzles::Solution) -> Result<Ts<Solution>, JsValue> {
    to_js(match copy_in(input, MAX_INPUT) {
        Ok(input) => Solution::new(solver(&input), &input),
        Err(_) => Solution::new(puzzles::Solution::too_long(), ""),
    })
}

#[wasm_bindgen]
pub fn solve(puzzle: Ts<Puzzle>, input: &JsString) -> Result<Ts<Solution>, JsValue> {
    let puzzle = puzzle.to_rust().map_err(JsError::from)?;
    solved(input, |input| puzzle.solve(input))
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct EncodeOptions {
    /// Any safe integer. The same seed gives the same paper. 0 unless given.
    #[tsify(optional)]
    seed: Option<i64>,
}

#[wasm_bindgen(js_name = encodeCipher)]
pub fn encode_cipher(message: &JsString, options: Option<Ts<EncodeOptions>>) -> Result<Ts<Solution>, JsValue> {
    let seed = options::read(options)?.seed.unwrap_or(0);
    solved(message, |message| encoder::encode(message, seed as u64))
}
