//! Compares the output of someone's own program with the right answers.

use super::cases::{self, Target};
use super::{Puzzle, candles, cipher, jugglefest};
use crate::problem::Span;

/// Rows of the output, and letters, count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is nothing to compare with yet.
    InputHasError {
        line: usize,
    },
    Same {
        answers: usize,
    },
    /// The answers are right, but the white space is not.
    SpacingDiffers {
        row: usize,
    },
    /// The output goes on after the last answer.
    TooLong {
        answers: usize,
    },
    /// `step` is how the right letter is reached.
    LetterDiffers {
        letter: usize,
        step: cipher::Step,
    },
    CaseDiffers {
        row: usize,
    },
    CaseMissing {
        row: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub verdict: Verdict,
    /// The two lines where they first differ.
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// That case in the input, or for the cipher that letter's integer.
    pub span: Option<Span>,
}

/// Line ends and a byte-order mark belong to the file and not to the program, so they make no difference.
///
/// ```
/// use jugglefest::puzzles::{Puzzle, compare::compare};
///
/// let comparison = compare(Puzzle::Candles, "1 30\n1 11\n0\n", "Case 1: 30\nCase 2: 10\n");
/// assert_eq!(comparison.verdict.to_string(), "Case 2 is the first that differs.");
/// ```
pub fn compare(puzzle: Puzzle, input: &str, output: &str) -> Comparison {
    let only = |verdict| Comparison { verdict, expected: None, actual: None, span: None };
    let solution = puzzle.solve(input);
    if let Some(error) = solution.problems.iter().find(|problem| problem.is_error()) {
        return only(Verdict::InputHasError { line: error.line });
    }
    let output = output.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let expected: Vec<&str> = solution.output.lines().collect();
    let mut actual: Vec<&str> = output.lines().collect();
    let line = |lines: &[&str], row: usize| lines.get(row).map(|line| line.to_string());

    let Some(row) = first_difference(&expected, &actual, |a, b| a == b) else {
        return only(Verdict::Same { answers: expected.len() });
    };
    if visible(&solution.output).eq(visible(&output)) {
        let verdict = Verdict::SpacingDiffers { row };
        return Comparison { verdict, expected: line(&expected, row), actual: line(&actual, row), span: None };
    }

    actual.retain(|line| !line.trim().is_empty());
    let row = first_difference(&expected, &actual, |a, b| visible(a).eq(visible(b))).unwrap_or(row);
    let (verdict, span) = match (expected.get(row), actual.get(row)) {
        (None, _) => (Verdict::TooLong { answers: expected.len() }, None),
        (Some(message), actual) if puzzle == Puzzle::Cipher => {
            let letter = visible(message).zip(visible(actual.unwrap_or(&""))).take_while(|(a, b)| a == b).count();
            let paper = cipher::Paper::read(input);
            (Verdict::LetterDiffers { letter, step: paper.step(letter) }, paper.spans(letter).pop())
        }
        (Some(_), actual) => {
            let rules = if puzzle == Puzzle::Candles { &candles::RULES } else { &jugglefest::RULES };
            let span = cases::find(input, rules, Target::Row(row)).map(|(place, _)| place.span);
            (if actual.is_some() { Verdict::CaseDiffers { row } } else { Verdict::CaseMissing { row } }, span)
        }
    };
    Comparison { verdict, expected: line(&expected, row), actual: line(&actual, row), span }
}

fn visible(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|character| !character.is_whitespace())
}

fn first_difference(expected: &[&str], actual: &[&str], are_same: fn(&str, &str) -> bool) -> Option<usize> {
    (0..expected.len().max(actual.len())).find(|&row| match (expected.get(row), actual.get(row)) {
        (Some(expected), Some(actual)) => !are_same(expected, actual),
        _ => true,
    })
}
