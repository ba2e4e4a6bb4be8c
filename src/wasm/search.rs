//! The package's search functions.

use super::{options, to_js};
use crate::problem::InvalidOption;
use crate::siteswap::search::{self, Query};
use js_sys::BigInt;
use num_bigint::BigUint;
use tsify::Ts;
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
    pub fn new(query: Ts<Query>) -> Result<Search, JsValue> {
        Ok(Search(search::generate(&options::read(Some(query))?)?))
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
pub fn count(query: Ts<Query>) -> Result<BigInt, JsValue> {
    Ok(bigint(&search::count(&options::read(Some(query))?)?))
}

#[wasm_bindgen(js_name = countByFormula)]
pub fn count_by_formula(query: Ts<Query>) -> Result<Option<BigInt>, JsValue> {
    Ok(search::count_by_formula(&options::read(Some(query))?)?.as_ref().map(bigint))
}

#[wasm_bindgen(js_name = longestPrimeBound)]
pub fn longest_prime_bound(balls: usize, max_throw: usize) -> Option<usize> {
    search::longest_prime_bound(balls, max_throw)
}

/// Why a query cannot be listed, as data, for a form to put in its own words.
#[wasm_bindgen(js_name = faultOfQuery)]
pub fn fault_of_query(query: Ts<Query>) -> Result<Option<Ts<InvalidOption>>, JsValue> {
    search::check(&options::read(Some(query))?).err().map(to_js).transpose()
}
