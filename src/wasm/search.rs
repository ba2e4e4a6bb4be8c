//! The package's search functions.

use super::options::read;
use super::{plain, text_within};
use crate::formats::Source;
use crate::siteswap::search;
use crate::siteswap::{self, MAX_TEXT, Parsed, Transitions};
use js_sys::{BigInt, JsString};
use num_bigint::BigUint;
use wasm_bindgen::prelude::*;

fn bigint(number: &BigUint) -> BigInt {
    number.iter_u32_digits().rev().fold(BigInt::from(0), |high, digit| (high << BigInt::from(32)) + BigInt::from(digit))
}

/// A search in progress.
#[wasm_bindgen]
pub struct Search(search::Search);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue) -> Result<Search, JsValue> {
        Ok(Search(search::generate(&read(query)?)?))
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    pub fn lines(&mut self, steps: usize) -> String {
        self.0.lines(steps)
    }

    pub fn tally(&mut self, steps: usize) -> usize {
        self.0.tally(steps)
    }
}

#[wasm_bindgen]
pub fn count(#[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue) -> Result<BigInt, JsValue> {
    Ok(bigint(&search::count(&read(query)?)?))
}

#[wasm_bindgen(js_name = countByFormula)]
pub fn count_by_formula(
    #[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue,
) -> Result<Option<BigInt>, JsValue> {
    Ok(search::count_by_formula(&read(query)?)?.as_ref().map(bigint))
}

#[wasm_bindgen(js_name = randomPattern)]
pub fn random_pattern(
    #[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue,
    seed: u32,
) -> Result<Option<String>, JsValue> {
    Ok(search::random(&read(query)?, seed.into())?)
}

#[wasm_bindgen(unchecked_return_type = "Transitions")]
pub fn transitions(from: &JsString, to: &JsString) -> JsValue {
    plain(&match (text_within(from, MAX_TEXT), text_within(to, MAX_TEXT)) {
        (Some(from), Some(to)) => {
            siteswap::transitions_between(Source::new(&from).analyze(1), Source::new(&to).analyze(1))
        }
        _ => Transitions { problems: Parsed::too_long().problems, ..Transitions::default() },
    })
}
