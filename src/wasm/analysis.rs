//! The facts about a pattern, as JavaScript gets them.

use super::data::{Problem, ThrowInfo};
use super::text::Places;
use crate::problem::{Side, Terms};
use crate::siteswap::{self, Pass, Pattern};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Analysis {
    valid: bool,
    /// The pattern in standard notation. Empty if the text could not be read.
    normalized: String,
    /// A valid pattern that the same characters could also mean.
    alternative: Option<String>,
    balls: Option<usize>,
    /// The sum of the heights over the period. It is whole in every valid pattern.
    average: f64,
    jugglers: usize,
    period: usize,
    ground: bool,
    prime: bool,
    orbits: Vec<Orbit>,
    /// The state before each beat.
    states: Option<Vec<String>>,
    /// The prime patterns that a composite one splits into.
    loops: Vec<String>,
    /// How many balls each juggler starts with.
    start: Vec<Start>,
    /// What each juggler does. One juggler alone has none.
    parts: Vec<Part>,
    crash: Option<Crash>,
    problems: Vec<Problem>,
}

/// Balls that take the same throws as each other.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Orbit {
    balls: usize,
    /// The pattern with every other ball taken out.
    pattern: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Start {
    left: usize,
    right: usize,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    throws: Vec<PartThrow>,
    /// After how many beats they repeat.
    period: f64,
}

/// Beats and jugglers count from 1.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PartThrow {
    beat: f64,
    /// As the pattern writes it.
    height: f64,
    /// Such as "heff".
    name: String,
    /// Such as "3.5p".
    prechac: String,
    /// The first time round.
    hand: Side,
    pass: Option<Pass>,
    to: Option<usize>,
}

impl Part {
    fn new(part: &siteswap::Part, terms: Terms) -> Self {
        let convert = |throw: &siteswap::PartThrow| PartThrow {
            beat: terms.in_beats(throw.beat as f64) + 1.0,
            height: terms.in_beats(throw.height as f64),
            name: throw.to_string(),
            prechac: throw.prechac(),
            hand: throw.hand,
            pass: throw.pass.map(|(way, _)| way),
            to: throw.pass.map(|(_, juggler)| juggler + 1),
        };
        Part { throws: part.throws.iter().map(convert).collect(), period: terms.in_beats(part.beats as f64) }
    }
}

/// The first beat on which a hand is due more balls than it throws. Beats and jugglers count from 1.
#[derive(Serialize, Tsify)]
pub struct Crash {
    beat: f64,
    juggler: usize,
    hand: Side,
    /// The balls that are due, in alphabetical order.
    balls: Vec<String>,
    /// The throws that send them there, in the same order.
    throws: Vec<ThrowInfo>,
    message: String,
}

impl Analysis {
    pub(super) fn new(analysis: siteswap::Analysis, places: &Places) -> Self {
        let pattern = analysis.pattern.as_ref();
        let crash = |siteswap::Crash { collision, throws }| Crash {
            beat: collision.terms.in_beats(collision.beat as f64) + 1.0,
            juggler: collision.hand.juggler.unwrap_or(0) + 1,
            hand: collision.hand.side,
            throws: throws.iter().map(|throw| ThrowInfo::new(throw, places)).collect(),
            message: collision.to_string(),
            balls: collision.balls,
        };
        let terms = pattern.map_or_default(Pattern::terms);
        let parts = analysis.parts.iter().map(|part| Part::new(part, terms)).collect();
        let alternative = analysis.alternatives().next().map(String::from);
        Analysis {
            valid: analysis.is_valid(),
            normalized: pattern.map_or_default(Pattern::text),
            alternative,
            balls: analysis.balls,
            average: pattern.map_or(0.0, |pattern| pattern.total_height() as f64 / pattern.period() as f64),
            jugglers: pattern.map_or(0, Pattern::jugglers).max(analysis.start.len()),
            period: pattern.map_or(0, Pattern::written_period),
            ground: analysis.ground,
            prime: analysis.prime,
            orbits: analysis
                .orbits
                .into_iter()
                .map(|orbit| Orbit { balls: orbit.balls, pattern: orbit.pattern })
                .collect(),
            states: analysis.states,
            loops: analysis.loops,
            start: analysis.start.iter().map(|start| Start { left: start.left, right: start.right }).collect(),
            parts,
            crash: analysis.crash.map(crash),
            problems: Problem::list(&analysis.problems, places),
        }
    }
}
