//! Siteswap notation: text to [`Pattern`], and back.

mod choice;
mod expand;
mod heights;
mod landing;
mod parser;
mod passers;
pub(super) mod printer;
mod reading;
mod symmetric;
mod text;
mod tree;
mod words;

use super::{Form, MAX_IN_TURNS, MAX_TEXT, Pattern};
use crate::problem::{Kind, Problem, Report, Span};
use crate::text::{Folded, fold};
use choice::{Choice, choose, difference, read};
pub use heights::{parse_heights, parse_part, parse_shape};
use landing::Landed;
use passers::Stated;
pub(crate) use reading::Dialect;
use std::str::FromStr;
pub(in crate::siteswap) use symmetric::staggered_text;
use tree::Fault;
pub(crate) use words::name_of;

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

/// Reads a pattern. With 2 or more `jugglers`, a plain pattern is four-handed, six-handed and so on, and a
/// symmetric one is for that many.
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

/// The number of jugglers that a text names for itself, as `2:4p 3` and a link to passist do.
pub(crate) fn stated_jugglers(input: &str) -> Option<usize> {
    let (_, Stated { jugglers, says_so }) = with_jugglers_taken(fold(input), 1);
    says_so.then_some(jugglers)
}

fn with_jugglers_taken(mut text: Folded, jugglers: usize) -> (Folded, Stated) {
    let could_say = text.iter().any(|byte| b":/".contains(byte));
    let stated = could_say.then(|| passers::take_jugglers(text.bytes_mut())).flatten();
    (text, Stated { jugglers: stated.unwrap_or(jugglers), says_so: stated.is_some() })
}

pub(crate) fn parse_in(dialect: Dialect, input: &str, jugglers: usize) -> Parsed {
    let text = fold(input);
    if text.len() > MAX_TEXT {
        return Parsed::refused(Kind::TextTooLong { max: MAX_TEXT });
    }
    let (text, stated) = match dialect {
        Dialect::Typed => with_jugglers_taken(text, jugglers),
        Dialect::JugglingLab => (text, Stated { jugglers, says_so: false }),
    };
    if !(1..=MAX_IN_TURNS).contains(&jugglers) || !(1..=MAX_IN_TURNS).contains(&stated.jugglers) {
        return Parsed::refused(Kind::JugglersOutOfRange { max: MAX_IN_TURNS });
    }
    let Choice { reading: chosen, result, others } = choose(&text, dialect, stated);
    let mut report = Report::new(input);
    let pattern = match result {
        Ok(Landed { mut pattern, wrapped_pass }) => {
            if pattern.form() == Form::Symmetric && pattern.beats_per_throw() > 1 {
                pattern.as_typed = Some(input.trim_ascii().into());
            }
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
    for reading in others {
        let Ok(Landed { pattern: other, .. }) = read(&text, reading, stated.jugglers) else { continue };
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

/// What a text reads as, with no thought of what else it could be.
fn reread(text: &str, jugglers: usize) -> Option<Pattern> {
    let (text, stated) = with_jugglers_taken(fold(text), jugglers);
    choose(&text, Dialect::Typed, stated).result.ok().map(|landed| landed.pattern)
}
