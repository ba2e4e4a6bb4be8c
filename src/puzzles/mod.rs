//! Three contest problems, on one input reader.
//!
//! ```
//! use ::jugglefest::puzzles::{candles, cipher, jugglefest};
//!
//! assert_eq!(jugglefest::solve("3 3 5 4\n0\n").output, "CRASH\n");
//! assert_eq!(candles::solve("2 10 11\n0\n").output, "Case 1: 654\n");
//! assert_eq!(cipher::decode("9  2 22 5 -2 10 12 0 9 -3").output, "EVIL\n");
//! ```

pub mod candles;
mod cases;
pub mod cipher;
pub mod compare;
pub mod encoder;
pub mod jugglefest;
pub mod practice;
mod words;

use crate::problem::{Kind, Problem, Report, Span};
use crate::text::{Folded, fold};
pub use cases::Place;
use serde::Deserialize;

/// The longest input that is read, in characters.
pub const MAX_INPUT: usize = 32_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Puzzle {
    Jugglefest,
    Candles,
    Cipher,
}

impl Puzzle {
    pub fn solve(self, input: &str) -> Solution {
        match self {
            Puzzle::Jugglefest => jugglefest::solve(input),
            Puzzle::Candles => candles::solve(input),
            Puzzle::Cipher => cipher::decode(input),
        }
    }

    /// Where in the input the case is whose answer is on this line of the output, from 0. The cipher has no cases.
    pub fn case_on_row(self, input: &str, row: usize) -> Option<Span> {
        let rules = match self {
            Puzzle::Jugglefest => &jugglefest::RULES,
            Puzzle::Candles => &candles::RULES,
            Puzzle::Cipher => return None,
        };
        Some(cases::find(input, rules, cases::Target::Row(row))?.0.span)
    }
}

/// The judge's output, and whatever was wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub output: String,
    pub problems: Vec<Problem>,
}

impl Solution {
    /// The refusal of an input over [`MAX_INPUT`].
    pub(crate) fn too_long() -> Self {
        Solution { output: String::new(), problems: vec![Kind::TextTooLong { max: MAX_INPUT }.into()] }
    }

    /// Runs a solver, which writes ASCII to its output and mistakes to its report.
    fn of(input: &str, solver: impl FnOnce(&Folded, &mut Vec<u8>, &mut Report)) -> Self {
        let text = fold(input);
        if text.len() > MAX_INPUT {
            return Self::too_long();
        }
        let (mut output, mut report) = (Vec::new(), Report::new(input));
        solver(&text, &mut output, &mut report);
        Solution { output: String::from_utf8(output).unwrap_or_default(), problems: report.finish() }
    }
}
