//! The 100 problems are in `only_the_first_hundred_problems_are_spelled_out`, in tests/puzzles.rs.

use crate::{categories, padded};
use ::jugglefest::problem::Category;
use ::jugglefest::puzzles::{candles, cipher, encoder, jugglefest};

#[test]
fn an_input_has_32_million_characters() {
    assert_eq!(candles::solve(&padded("2 10 11\n0\n", 32_000_000)).output, "Case 1: 654\n");
    assert_eq!(categories(&candles::solve(&padded("2 10 11\n0\n", 32_000_001)).problems), [Category::Limit]);
}

#[test]
fn a_message_has_4999_letters() {
    let paper = encoder::encode(&"A".repeat(4_999), 0).output;
    assert_eq!(cipher::decode(&paper).output.trim_end(), "A".repeat(4_999));
    assert_eq!(categories(&encoder::encode(&"A".repeat(5_000), 0).problems), [Category::Limit]);
}

#[test]
fn a_case_is_drawn_up_to_height_999_and_answered_past_it() {
    let cases = ["1 999\n0\n", "1 1000\n0\n"].map(|input| jugglefest::explain(input, 0).unwrap());
    assert_eq!(cases.each_ref().map(|case| case.pattern.is_some()), [true, false]);
    assert_eq!(cases.map(|case| case.letters), ["ABCDEFGHIJKLMNOPQRST"; 2]);
}
