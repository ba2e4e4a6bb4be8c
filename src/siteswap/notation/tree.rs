//! What the parser makes of a text, before repeats are played out. Its spans are in the folded text.

use crate::problem::{Kind, Span};
use crate::siteswap::Style;

/// Why a text is no pattern.
pub struct Fault {
    pub kind: Kind,
    pub span: Span,
}

/// A throw as written, before it has a beat or a hand.
#[derive(Clone, Copy)]
pub struct ParsedThrow {
    pub height: usize,
    /// What follows the point, in hundredths.
    pub fraction: usize,
    pub x: bool,
    pub pass: Option<Pass>,
    pub style: Style,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Pass {
    Next,
    /// From 1.
    To(usize),
}

pub enum Item {
    Throw(ParsedThrow),
    Multiplex(Vec<ParsedThrow>),
    /// Left then right, each a throw or a multiplex.
    Pair {
        hands: Vec<Item>,
        beats: usize,
    },
    Marker {
        left: bool,
    },
    Repeat {
        body: Sequence,
        times: usize,
    },
    Passing(Vec<Sequence>),
}

pub struct Sequence {
    pub items: Vec<(Item, Span)>,
    /// Ends in `*`.
    pub mirrored: bool,
}
