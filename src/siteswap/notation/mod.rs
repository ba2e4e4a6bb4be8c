//! Siteswap notation: text to [`Pattern`], and back.

mod expand;
mod heights;
mod parser;
pub(super) mod printer;
mod reading;
mod tree;

use super::{MAX_IN_TURNS, MAX_TEXT, Pattern, Rhythm};
use crate::problem::{Category, Kind, OtherReading, Problem, Report, Span};
use crate::text::{Folded, fold};
use expand::Expanded;
pub use heights::parse_heights;
pub(crate) use reading::Dialect;
use reading::Reading;
use std::str::FromStr;
use tree::Fault;

/// What a text turned out to be.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// `None` if the text has an error. A pattern that crashes is still a pattern.
    pub pattern: Option<Pattern>,
    /// Any error comes first.
    pub problems: Vec<Problem>,
}

impl Parsed {
    pub(crate) fn refused(kind: Kind) -> Self {
        Parsed { pattern: None, problems: vec![kind.into()] }
    }

    /// The pattern, or the error that prevents it. Notes are dropped.
    pub fn into_result(mut self) -> Result<Pattern, Problem> {
        self.pattern.ok_or_else(|| self.problems.remove(0))
    }
}

impl FromStr for Pattern {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        parse(text, 1).into_result()
    }
}

/// Reads a pattern. With 2 or more `jugglers`, a plain pattern is four-handed, six-handed and so on.
///
/// A number of jugglers outside 1 to [`MAX_IN_TURNS`] is refused, like an error in the text.
///
/// ```
/// use jugglefest::siteswap::parse;
///
/// assert_eq!(parse("(4, 2×)*", 1).pattern.unwrap().to_string(), "(4,2x)*");
/// assert_eq!(parse("531>", 1).problems[0].span.start, 3);
/// ```
pub fn parse(input: &str, jugglers: usize) -> Parsed {
    parse_in(Dialect::Typed, input, jugglers)
}

pub(crate) fn parse_in(dialect: Dialect, input: &str, jugglers: usize) -> Parsed {
    if !(1..=MAX_IN_TURNS).contains(&jugglers) {
        return Parsed::refused(Kind::JugglersOutOfRange { max: MAX_IN_TURNS });
    }
    let text = fold(input);
    if text.len() > MAX_TEXT {
        return Parsed::refused(Kind::TextTooLong { max: MAX_TEXT });
    }
    let mut readings = Reading::all(&text, dialect);
    let (chosen, result) = read_as_meant(&text, &mut readings, jugglers);
    let mut report = Report::new(input);
    let pattern = match result {
        Ok(Expanded { pattern, wrapped_pass }) => {
            if let Some(span) = wrapped_pass {
                report.add(Kind::WrappedPass { jugglers: pattern.jugglers() }, span);
            }
            Some(pattern)
        }
        Err(Fault { kind, span }) => {
            report.add(kind, text.span(span.start, span.end));
            None
        }
    };

    let mut offered = Vec::new();
    for reading in readings {
        let Ok(Expanded { pattern: other, .. }) = read(&text, reading, jugglers) else { continue };
        if !other.is_valid() {
            continue;
        }
        let other = other.text();
        if !offered.contains(&other) && pattern.as_ref().is_none_or(|pattern| pattern.text() != other) {
            offered.push(other.clone());
            report.add(
                Kind::OtherReading { reading: difference(chosen, reading), pattern: other },
                Span::new(0, input.len()),
            );
        }
    }
    Parsed { pattern, problems: report.finish() }
}

/// Reads the text in the usual way, or with its capitals as heights if they cannot have their own meanings.
///
/// The readings that it tries are taken out of the list.
fn read_as_meant(text: &Folded, readings: &mut Vec<Reading>, jugglers: usize) -> (Reading, Result<Expanded, Fault>) {
    let is_syntax = |fault: &Fault| fault.kind.category() == Category::Syntax;
    let usual = readings.remove(0);
    let has_capitals = readings.first().is_some_and(|next| next.capitals_are_heights);
    let fault = match read(text, usual, jugglers) {
        Err(fault) if has_capitals && is_syntax(&fault) => fault,
        result => return (usual, result),
    };
    let lower_case = readings.remove(0);
    match read(text, lower_case, jugglers) {
        // If neither reading works, the one that got further is the one that was meant.
        Err(other) if is_syntax(&other) && other.span.start <= fault.span.start => (usual, Err(fault)),
        result => (lower_case, result),
    }
}

fn read(text: &Folded, reading: Reading, jugglers: usize) -> Result<Expanded, Fault> {
    let mut expanded = expand::expand(&parser::parse(text, reading)?, text)?;
    let pattern = &expanded.pattern;
    if jugglers > 1 && jugglers != pattern.jugglers() {
        if pattern.jugglers() > 1 || pattern.rhythm() != Rhythm::Alternating {
            return Err(Fault { kind: Kind::CannotBeShared { jugglers }, span: Span::new(0, text.len()) });
        }
        expanded.pattern = pattern.in_turns(jugglers);
    }
    Ok(expanded)
}

fn difference(chosen: Reading, other: Reading) -> OtherReading {
    if other.x_is_height {
        OtherReading::XAsHeight
    } else if other.whole_numbers == chosen.whole_numbers {
        OtherReading::CapitalsAsHeights
    } else if other.whole_numbers {
        OtherReading::WholeNumbers
    } else {
        OtherReading::Digits
    }
}
