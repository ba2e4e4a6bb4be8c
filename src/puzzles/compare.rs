//! Holds the output of someone's own program against the right answers.

use super::cases::{self, Target};
use super::{Puzzle, candles, cipher, jugglefest};
use crate::problem::Span;
use crate::text::counted;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Verdict {
    Same,
    /// The answers are right, but the white space is not.
    Spacing,
    Different,
    /// The input has errors, so there is nothing to be held against.
    Unjudged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Comparison {
    pub verdict: Verdict,
    pub message: String,
    /// The two answers where they first differ.
    pub expected: String,
    pub actual: String,
    /// That case in the input, or for the cipher that letter's integer.
    pub span: Option<Span>,
}

impl Comparison {
    fn of(verdict: Verdict, message: String) -> Self {
        Comparison { verdict, message, expected: String::new(), actual: String::new(), span: None }
    }
}

fn printed(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|character| !character.is_whitespace())
}

/// Line ends and a byte-order mark belong to the file and not to the program, so they make no difference.
///
/// ```
/// use jugglefest::puzzles::{Puzzle, compare::compare};
///
/// let comparison = compare(Puzzle::Candles, "1 30\n1 11\n0\n", "Case 1: 30\nCase 2: 10\n");
/// assert_eq!(comparison.message, "Case 2 is the first that differs.");
/// ```
pub fn compare(puzzle: Puzzle, input: &str, output: &str) -> Comparison {
    let solution = puzzle.solve(input);
    if let Some(error) = solution.problems.iter().find(|problem| problem.severity == crate::problem::Severity::Error) {
        let message = format!("The input has an error on line {}, so its answers cannot be compared yet.", error.line);
        return Comparison::of(Verdict::Unjudged, message);
    }
    let output = output.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let (expected, actual): (Vec<&str>, Vec<&str>) = (solution.output.lines().collect(), output.lines().collect());
    let first_difference = |actual: &[&str], same: fn(&str, &str) -> bool| {
        let line = |lines: &[&'_ str], row: usize| lines.get(row).map(|line| line.to_string());
        let row = (0..expected.len().max(actual.len())).find(|&row| match (expected.get(row), actual.get(row)) {
            (Some(expected), Some(actual)) => !same(expected, actual),
            _ => true,
        })?;
        Some((row, line(&expected, row), line(actual, row)))
    };

    let Some((row, wanted, got)) = first_difference(&actual, |a, b| a == b) else {
        return Comparison::of(
            Verdict::Same,
            format!("Your output is right: {} checked.", counted(expected.len(), "answer")),
        );
    };
    if printed(&solution.output).eq(printed(&output)) {
        let message = format!(
            "The answers are right, and only white space differs, first on line {}. A strict judge may refuse that.",
            row + 1
        );
        return Comparison {
            expected: wanted.unwrap_or_default(),
            actual: got.unwrap_or_default(),
            ..Comparison::of(Verdict::Spacing, message)
        };
    }

    let answers: Vec<&str> = actual.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    let (row, wanted, got) = first_difference(&answers, |a, b| printed(a).eq(printed(b))).unwrap_or((row, wanted, got));
    let case = |rules| cases::find(input, rules, Target::Row(row)).map(|(place, _)| place.span);
    let (message, span) = match (puzzle, &wanted, &got) {
        (_, None, _) => {
            (format!("Your output goes on after the {} expected.", counted(expected.len(), "answer")), None)
        }
        (Puzzle::Cipher, Some(wanted), _) => {
            let same = printed(wanted).zip(printed(got.as_deref().unwrap_or(""))).take_while(|(a, b)| a == b).count();
            let paper = cipher::Paper::read(input);
            (
                format!("Letter {} is the first that differs. {}", same + 1, paper.describe(same)),
                paper.spans(same).pop(),
            )
        }
        (_, _, got) => {
            let how =
                if got.is_some() { "is the first that differs" } else { "is the first with no answer in your output" };
            (
                format!("Case {} {how}.", row + 1),
                case(if puzzle == Puzzle::Candles { &candles::RULES } else { &jugglefest::RULES }),
            )
        }
    };
    Comparison {
        verdict: Verdict::Different,
        message,
        expected: wanted.unwrap_or_default(),
        actual: got.unwrap_or_default(),
        span,
    }
}
