//! A throw as it is written, and as it is made on one lap.

use super::Hand;
use crate::problem::Span;

/// How a ball travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Usual,
    /// `H`
    Hold,
    /// `T`: thrown, even where it would usually be held.
    Thrown,
    /// `B`. A forced bounce is thrown down; a hyper one is caught the other way than usual.
    Bounce { count: u8, forced: bool, hyper: bool },
}

/// One written throw. An empty hand is a throw of height 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenThrow {
    /// From 0.
    pub beat: usize,
    pub height: usize,
    pub from: Hand,
    pub to: Hand,
    pub style: Style,
    /// Where it is written in the text.
    pub span: Span,
}

impl WrittenThrow {
    /// Whether both leave the same hand on the same beat.
    pub(crate) fn is_made_with(&self, other: &WrittenThrow) -> bool {
        (self.beat, self.from) == (other.beat, other.from)
    }

    pub(crate) fn new(beat: usize, height: usize, from: Hand, to: Hand) -> Self {
        WrittenThrow { beat, height, from, to, style: Style::Usual, span: Span::default() }
    }
}

/// A written throw on one particular lap of the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// Its place in [`Pattern::written_throws`](super::Pattern::written_throws).
    pub index: usize,
    pub lap: i64,
    /// From 0, at the start of lap 0.
    pub beat: i64,
    pub height: usize,
    pub from: Hand,
    pub to: Hand,
}

impl Throw {
    /// The beat on which the ball is thrown again.
    pub fn landing(&self) -> i64 {
        self.beat + self.height as i64
    }
}
