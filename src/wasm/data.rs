//! The plain data that both the player and the package give.

use super::text::Places;
use crate::problem::{self, Category, Severity, Side};
use crate::siteswap::ThrowFacts;
use serde::Serialize;
use tsify::Tsify;

/// A stretch of a text, as for `slice`.
#[derive(Serialize, Tsify)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// Something to tell a person about their text.
#[derive(Serialize, Tsify)]
pub struct Problem {
    severity: Severity,
    /// A fixed name for programs to match on.
    kind: Category,
    message: String,
    /// Counted from 1.
    line: usize,
    start: usize,
    end: usize,
}

impl Problem {
    pub fn list(problems: &[problem::Problem], places: &Places) -> Vec<Problem> {
        let convert = |problem: &problem::Problem| {
            let Span { start, end } = places.span(problem.span);
            let (severity, kind) = (problem.severity(), problem.kind.category());
            Problem { severity, kind, message: problem.to_string(), line: problem.line, start, end }
        };
        problems.iter().map(convert).collect()
    }
}

/// One throw of one ball, with beats and jugglers counted from 1.
#[derive(Serialize, Tsify)]
pub struct ThrowInfo {
    beat: f64,
    height: f64,
    ball: String,
    juggler: usize,
    hand: Side,
    /// Where it is written in the pattern's text.
    span: Span,
}

impl ThrowInfo {
    pub fn new(throw: &ThrowFacts, places: &Places) -> Self {
        ThrowInfo {
            beat: throw.terms.in_beats(throw.beat as f64) + 1.0,
            height: throw.terms.in_beats(throw.height as f64),
            ball: throw.ball.to_string(),
            juggler: throw.hand.juggler.unwrap_or(0) + 1,
            hand: throw.hand.side,
            span: places.span(throw.span),
        }
    }
}
