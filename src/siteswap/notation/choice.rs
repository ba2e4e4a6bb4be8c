//! Tries the readings that a text could have, and chooses the one that was meant.

use super::landing::{self, Landed};
use super::passers::{Layout, Passing, Stated};
use super::reading::{Dialect, Reading};
use super::tree::Fault;
use super::{expand, parser, symmetric, words};
use crate::problem::{Category, Kind, OtherReading, Span};
use crate::siteswap::{Form, Rhythm};
use crate::text::Folded;

/// How a text is read, what comes of that, and the readings that could be offered in its place.
pub struct Choice {
    pub reading: Reading,
    pub result: Result<Landed, Fault>,
    pub others: Vec<Reading>,
}

/// Of the passers' ways, the first that is valid wins. If none is, it is the likeliest to have been meant.
pub fn choose(text: &Folded, dialect: Dialect, stated: Stated) -> Choice {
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
    // After a number, a part in heights is staggered, so three or more who begin together need a part each.
    if best.reading.passing.layout == Layout::InPhase && stated.says_so && stated.jugglers > 2 {
        best.result = best.result.map(|landed| Landed { pattern: landed.pattern.written_as(Form::Parts, 1), ..landed });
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

pub fn read(text: &Folded, reading: Reading, jugglers: usize) -> Result<Landed, Fault> {
    let (whole, layout) = (Span::new(0, text.len()), reading.passing.layout);
    let tree = match reading.passing.words_have_halves.and_then(|has_halves| words::parse(text, has_halves)) {
        Some(tree) => tree,
        None => parser::parse(text, reading)?,
    };
    let expanded = expand::expand(&tree, whole)?;
    let has_pass = || expanded.throws.iter().any(|placed| placed.throw.pass.is_some());
    if matches!(layout, Layout::InPhase | Layout::Staggered) && has_pass() {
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

pub fn difference(chosen: Reading, other: Reading) -> OtherReading {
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
