//! Compares the output of someone's own program with the right answers.

use super::{Puzzle, candles, cipher, jugglefest};
use crate::problem::Span;

/// Rows of the output, and letters, count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is nothing to compare with yet.
    InputHasError {
        line: usize,
    },
    Unfinished(cipher::Unfinished),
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

/// Why the first case that differs has the answer that it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Throws(jugglefest::Explanation),
    /// `digits` are the candles that the program chose.
    Candles {
        digits: String,
        explanation: candles::Explanation,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub verdict: Verdict,
    pub diagnosis: Option<Diagnosis>,
    /// The two lines where they first differ.
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// That case in the input, or for the cipher that letter's integer.
    pub span: Option<Span>,
    /// In the program's output: from the first wrong character to the end of its line, or else the end of the text.
    pub output_span: Option<Span>,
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
    let only =
        |verdict| Comparison { verdict, diagnosis: None, expected: None, actual: None, span: None, output_span: None };
    let solution = puzzle.solve(input);
    if let Some(error) = solution.problems.iter().find(|problem| problem.is_error()) {
        let unfinished = (puzzle == Puzzle::Cipher).then(|| cipher::Unfinished::of(input)).flatten();
        return only(unfinished.map_or(Verdict::InputHasError { line: error.line }, Verdict::Unfinished));
    }
    let expected: Vec<&str> = solution.output.lines().collect();
    let mut actual = lines_of(output);
    let Some(row) = first_difference(&expected, &actual, |a, b| a == b) else {
        return only(Verdict::Same { answers: expected.len() });
    };
    let at_row = |verdict, row: usize, actual: &[Line]| {
        let (right, given) = (expected.get(row).copied(), actual.get(row));
        Comparison {
            expected: right.map(String::from),
            actual: given.map(|line| line.text.into()),
            output_span: Some(
                given.map_or(Span::new(output.len(), output.len()), |line| line.beyond(right.unwrap_or(""))),
            ),
            ..only(verdict)
        }
    };
    if visible(&solution.output).eq(actual.iter().flat_map(|line| visible(line.text))) {
        return at_row(Verdict::SpacingDiffers { row }, row, &actual);
    }

    actual.retain(|line| !line.text.trim().is_empty());
    let row = first_difference(&expected, &actual, |a, b| visible(a).eq(visible(b))).unwrap_or(row);
    let Some(right) = expected.get(row) else {
        return at_row(Verdict::TooLong { answers: expected.len() }, row, &actual);
    };
    let given = actual.get(row).map(|line| line.text);
    if puzzle == Puzzle::Cipher {
        let letter = visible(right).zip(visible(given.unwrap_or(""))).take_while(|(a, b)| a == b).count();
        let paper = cipher::Paper::read(input);
        let verdict = Verdict::LetterDiffers { letter, step: paper.step(letter) };
        return Comparison { span: paper.spans(letter).pop(), ..at_row(verdict, row, &actual) };
    }
    let span = puzzle.case_on_row(input, row);
    let diagnosis = span.zip(given).and_then(|(case, given)| diagnose(puzzle, &input[case], given));
    let verdict = if given.is_some() { Verdict::CaseDiffers { row } } else { Verdict::CaseMissing { row } };
    Comparison { span, diagnosis, ..at_row(verdict, row, &actual) }
}

/// `case` is the text of one case, and `given` is the program's line for it.
fn diagnose(puzzle: Puzzle, case: &str, given: &str) -> Option<Diagnosis> {
    if puzzle == Puzzle::Jugglefest {
        return Some(Diagnosis::Throws(jugglefest::explain(case, 0)?.explanation));
    }
    let digits = given.rsplit(':').next()?.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let explained = candles::explain(case, 0, Some(digits))?;
    Some(Diagnosis::Candles { digits: explained.candles, explanation: explained.explanation })
}

/// A line of the program's output, and the offset at which it begins.
struct Line<'a> {
    text: &'a str,
    start: usize,
}

impl Line<'_> {
    /// The rest of the line, from where it stops agreeing with the right one. If it only stops too soon, all of it.
    fn beyond(&self, right: &str) -> Span {
        let agreed = self.text.bytes().zip(right.bytes()).take_while(|(a, b)| a == b).count();
        Span::new(self.start + if agreed < self.text.len() { agreed } else { 0 }, self.start + self.text.len())
    }
}

fn lines_of(output: &str) -> Vec<Line<'_>> {
    let mut rest = output.trim_start_matches('\u{feff}');
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        lines.push(Line { text, start: output.len() - rest.len() });
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("");
    }
    lines
}

fn visible(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|character| !character.is_whitespace())
}

fn first_difference(expected: &[&str], actual: &[Line], are_same: fn(&str, &str) -> bool) -> Option<usize> {
    (0..expected.len().max(actual.len())).find(|&row| match (expected.get(row), actual.get(row)) {
        (Some(expected), Some(actual)) => !are_same(expected, actual.text),
        _ => true,
    })
}
