//! Mistakes in a person's text, and in a program's options. Both are data; `Display` gives their sentences.

mod invalid_option;
mod jml;
mod kind;
mod report;
mod terms;

pub use crate::attribute::Attribute;
pub use invalid_option::{InvalidOption, OptionName};
pub use jml::JmlFault;
pub use kind::{Category, Collision, Expected, HandName, Kind, OtherReading, Side, Value, Which};
pub use report::MAX_PROBLEMS;
pub(crate) use report::Report;

use serde::Serialize;
use std::ops::{Index, Range};
pub use terms::Terms;

/// A stretch of a text, in bytes. It can index that text.
///
/// ```
/// let text = "５３>";
/// let problem = text.parse::<jugglefest::siteswap::Pattern>().unwrap_err();
/// assert_eq!(&text[problem.span], ">");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Span { start, end }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

impl Index<Span> for str {
    type Output = str;

    fn index(&self, span: Span) -> &str {
        &self[span.range()]
    }
}

/// Whether a problem prevents a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Severity {
    Error,
    Note,
}

/// Something to tell a person about their text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: Kind,
    pub span: Span,
    /// The line on which the span begins, counted from 1 as an editor does.
    pub line: usize,
    /// The text of the span, cut short if it is long.
    pub excerpt: String,
}

impl Problem {
    /// A problem at one place in a text.
    pub(crate) fn at(kind: Kind, text: &str, span: Span) -> Self {
        Report::new(text).locate(kind, span)
    }

    /// The same problem, said of one of two patterns.
    pub fn in_pattern(self, which: Which) -> Self {
        Problem { kind: Kind::InPattern(which, Box::new(self.clone())), ..self }
    }

    pub fn severity(&self) -> Severity {
        self.kind.severity()
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }
}

/// A problem of the text as a whole.
impl From<Kind> for Problem {
    fn from(kind: Kind) -> Self {
        Problem { kind, span: Span::default(), line: 1, excerpt: String::new() }
    }
}

impl std::error::Error for Problem {}
