//! Siteswap notation: text to [`Pattern`], and back.

mod expand;
mod heights;
mod landing;
mod parser;
mod passers;
pub(super) mod printer;
mod reading;
mod symmetric;
mod tree;
mod words;

use super::{MAX_IN_TURNS, MAX_TEXT, Pattern, Rhythm};
use crate::problem::{Category, Kind, OtherReading, Problem, Report, Span};
use crate::text::{Folded, fold};
pub use heights::{parse_heights, parse_part, parse_shape};
use landing::Landed;
use passers::{Layout, Passing, Stated};
pub(crate) use reading::Dialect;
use reading::Reading;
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
        Ok(Landed { pattern, wrapped_pass }) => {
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

/// How a text is read, what comes of that, and the readings that could be offered in its place.
struct Choice {
    reading: Reading,
    result: Result<Landed, Fault>,
    others: Vec<Reading>,
}

/// Of the passers' ways, the first that is valid wins. If none is, it is the likeliest to have been meant.
fn choose(text: &Folded, dialect: Dialect, stated: Stated) -> Choice {
    let mut ways = if dialect == Dialect::Typed { Passing::all(text, stated) } else { vec![Passing::default()] };
    let try_way = |passing: Passing| {
        let mut others = Reading::all(text, dialect);
        others.iter_mut().for_each(|reading| reading.passing = passing);
        let (reading, result) = read_as_meant(text, &mut others, stated.jugglers);
        Choice { reading, result, others }
    };
    let mut best = try_way(ways[0]);
    for &way in &ways[1..] {
        if doubt(&best) == 0 {
            break;
        }
        let next = try_way(way);
        if doubt(&next) < doubt(&best) {
            best = next;
        }
    }
    // One part can also be one juggler's heights, with p as 25.
    if best.reading.passing.layout != Layout::Standard && !stated.says_so {
        ways.push(Passing::default());
    }
    let reading = best.reading;
    best.others
        .extend(ways.into_iter().filter(|&way| way != reading.passing).map(|passing| Reading { passing, ..reading }));
    best
}

/// 0 for a valid pattern, and more for one that is less likely to be what was meant.
fn doubt(Choice { reading, result, .. }: &Choice) -> u8 {
    let layout = reading.passing.layout;
    let is_in_phase = layout == Layout::InPhase;
    match result {
        Ok(landed) if landed.pattern.is_valid() => 0,
        _ if layout == Layout::BareParts(b',') => 5,
        Err(Fault { kind: Kind::PassToJugglerZero, .. }) => 1,
        Err(_) => 4,
        Ok(landed) if landed.wrapped_pass.is_some() => 3,
        // In phase, each juggler has a whole number of balls.
        Ok(Landed { pattern, .. }) => {
            1 + u8::from(is_in_phase && pattern.total_height() % (pattern.period() * pattern.jugglers()) != 0)
        }
    }
}

/// Reads the text in the usual way, or with its capitals as heights if they cannot have their own meanings.
///
/// The readings that it tries are taken out of the list.
fn read_as_meant(text: &Folded, readings: &mut Vec<Reading>, jugglers: usize) -> (Reading, Result<Landed, Fault>) {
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

fn read(text: &Folded, reading: Reading, jugglers: usize) -> Result<Landed, Fault> {
    let (whole, layout) = (Span::new(0, text.len()), reading.passing.layout);
    let tree = match reading.passing.words_have_halves.and_then(|has_halves| words::parse(text, has_halves)) {
        Some(tree) => tree,
        None => parser::parse(text, reading)?,
    };
    let expanded = expand::expand(&tree, whole)?;
    if matches!(layout, Layout::InPhase | Layout::Staggered) {
        let pattern = symmetric::deal(&expanded, jugglers.max(2), layout == Layout::Staggered, text)?;
        return Ok(Landed { pattern, wrapped_pass: None });
    }
    let mut landed = landing::land(&expanded, text)?;
    let pattern = &landed.pattern;
    // Commas with one throw between each two are only separators.
    if layout == Layout::BareParts(b',') && (expanded.period == 1 || expanded.jugglers == 1) {
        return Err(Fault { kind: Kind::NoPattern, span: whole });
    }
    if jugglers > 1 && jugglers != pattern.jugglers() {
        if pattern.jugglers() > 1 || pattern.rhythm() != Rhythm::Alternating {
            return Err(Fault { kind: Kind::CannotBeShared { jugglers }, span: whole });
        }
        landed.pattern = pattern.in_turns(jugglers);
    }
    Ok(landed)
}

/// What a text reads as, with no thought of what else it could be.
fn reread(text: &str, jugglers: usize) -> Option<Pattern> {
    let (text, stated) = with_jugglers_taken(fold(text), jugglers);
    choose(&text, Dialect::Typed, stated).result.ok().map(|landed| landed.pattern)
}

fn difference(chosen: Reading, other: Reading) -> OtherReading {
    let (way, other_way) = (chosen.passing, other.passing);
    if way.layout != other_way.layout || way.words_have_halves != other_way.words_have_halves {
        match other_way.layout {
            Layout::Standard => OtherReading::PAsHeight,
            Layout::BareParts(_) => OtherReading::CommasBetweenParts,
            Layout::InPhase => OtherReading::InPhase,
            Layout::Staggered => OtherReading::Staggered,
        }
    } else if way != other_way {
        if other_way.digit_is_throw { OtherReading::DigitAsThrow } else { OtherReading::DigitAsJuggler }
    } else if other.x_is_height {
        OtherReading::XAsHeight
    } else if other.whole_numbers == chosen.whole_numbers {
        OtherReading::CapitalsAsHeights
    } else if other.whole_numbers {
        OtherReading::WholeNumbers
    } else {
        OtherReading::Digits
    }
}
