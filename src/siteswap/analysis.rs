//! The facts about a pattern.

use super::states::{self, State};
use super::{Crash, Hand, Parsed, Pattern, Rhythm, Routing, Throw, Trace};
use crate::problem::{Problem, Severity};
use serde::Serialize;

/// The states, or the orbits' patterns, are left out when writing them all would take more characters than this.
pub const MAX_DETAIL: u64 = 4_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Analysis {
    pub valid: bool,
    /// The pattern in standard notation. Empty if the text could not be read.
    pub normalized: String,
    /// A valid pattern that the same characters could also mean.
    pub alternative: Option<String>,
    pub balls: Option<usize>,
    /// The sum of the heights over the period. It is whole in every valid pattern.
    pub average: f64,
    pub jugglers: usize,
    pub period: usize,
    pub ground: bool,
    pub prime: bool,
    pub orbits: Vec<Orbit>,
    /// The state before each beat.
    pub states: Option<Vec<String>>,
    /// The prime patterns that a composite one splits into.
    pub loops: Vec<String>,
    /// How many balls each juggler starts with.
    pub start: Vec<Start>,
    pub crash: Option<Crash>,
    pub problems: Vec<Problem>,
}

/// Balls that take the same throws as each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Orbit {
    pub balls: usize,
    /// The pattern with every other ball taken out.
    pub pattern: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Start {
    pub left: usize,
    pub right: usize,
}

/// Reads a pattern and works out its facts. `jugglers` is as for [`parse`](super::parse).
///
/// ```
/// use jugglefest::siteswap::analyze;
///
/// assert_eq!(analyze("531", 1).balls, Some(3));
/// assert_eq!(analyze("354", 1).crash.unwrap().balls, ["A", "B", "C"]);
/// ```
pub fn analyze(text: &str, jugglers: usize) -> Analysis {
    Analysis::of(super::parse(text, jugglers), text)
}

impl Analysis {
    /// The facts about what `text` was read as.
    pub fn of(Parsed { pattern, alternatives, problems }: Parsed, text: &str) -> Self {
        let mut analysis = Analysis { alternative: alternatives.into_iter().next(), problems, ..Analysis::default() };
        let Some(pattern) = pattern else { return analysis };
        analysis.normalized = pattern.text();
        (analysis.jugglers, analysis.period) = (pattern.jugglers(), pattern.period());
        analysis.average = pattern.total_height() as f64 / pattern.period() as f64;
        let routing = Routing::new(&pattern);
        if routing.is_valid() {
            analysis.add_structure(&pattern, &routing);
        } else {
            analysis.add_crash(pattern, text);
        }
        analysis
    }

    fn add_crash(&mut self, pattern: Pattern, text: &str) {
        let (total, period) = (pattern.total_height(), pattern.period());
        self.crash = Trace::new(pattern).crash().cloned();
        self.problems.splice(..0, self.crash.as_ref().map(|crash| crash.problem(text)));
        if total % period != 0 {
            let message = format!(
                "The heights add up to {total} over {period} beats. Their average is the number of balls, so it must be whole."
            );
            self.problems.insert(1, Problem::general(Severity::Note, "average", message));
        }
    }

    fn add_structure(&mut self, pattern: &Pattern, routing: &Routing) {
        self.valid = true;
        self.balls = Some(pattern.balls());

        let walk = states::walk(pattern);
        (self.ground, self.prime) = (walk.ground, walk.loops.len() == 1);
        if !self.prime {
            self.loops = walk.loops.iter().map(|beats| excerpt(pattern, beats).text()).collect();
        }
        let mut state = State::new(pattern);
        let small = state.size() <= MAX_DETAIL;
        let mut next_state = |_| (state.text(), state.step()).0;
        self.states = small.then(|| (0..pattern.period()).map(&mut next_state).collect());

        let orbits = routing.orbits();
        let small = orbits.len() as u64 * pattern.throws().len() as u64 <= MAX_DETAIL;
        let orbit = |throws: &Vec<usize>| Orbit {
            balls: throws.iter().map(|&i| pattern.throws()[i].height).sum::<usize>() / pattern.period(),
            pattern: small.then(|| only(pattern, throws).text()),
        };
        self.orbits = orbits.iter().map(orbit).collect();

        // The balls that would be in the air, had the pattern been running, are the ones to start with.
        self.start = vec![Start::default(); pattern.jugglers()];
        for toss in pattern.aloft(0) {
            let start = &mut self.start[pattern.juggler(toss.to)];
            *(if pattern.is_left(toss.to) { &mut start.left } else { &mut start.right }) += 1;
        }
    }
}

/// The pattern with zeros in place of all but these throws.
fn only(pattern: &Pattern, kept: &[usize]) -> Pattern {
    let mut throws: Vec<Throw> = pattern.throws().iter().map(|t| Throw::new(t.beat, 0, t.from, t.from)).collect();
    kept.iter().for_each(|&i| throws[i] = pattern.throws()[i]);
    pattern.with(pattern.period(), pattern.shift(), throws)
}

/// These beats alone, closed up into a pattern of their own.
fn excerpt(pattern: &Pattern, beats: &[usize]) -> Pattern {
    let takes_turns = matches!(pattern.rhythm(), Rhythm::Alternating | Rhythm::InTurns);
    let stride = if takes_turns { pattern.jugglers() / pattern.beats_per_throw() } else { 0 };
    let starts_left = takes_turns && pattern.is_left(pattern.throws()[0].from);
    let mut throws = Vec::with_capacity(beats.len());
    for (new, &old) in beats.iter().enumerate() {
        // Where hands take turns, moving a throw to another beat gives it to another hand.
        let back = stride * (old - new + usize::from(starts_left)) % pattern.hands();
        let turn = |hand| (hand + pattern.hands() - back) % pattern.hands();
        let moved = |t: &Throw| Throw { beat: new, from: turn(t.from), to: turn(t.to), ..*t };
        throws.extend(pattern.throws()[pattern.on_beat(old)].iter().map(moved));
        if pattern.rhythm() == Rhythm::Mixed && (new == 0 || beats[new - 1] + 1 != old) {
            // A juggler may be silent here because of a pair that the excerpt leaves out. That has to be written as a 0.
            let is_silent = |hand: Hand| pattern.cell(old as i64, hand).1.is_empty();
            let silent = (0..pattern.jugglers()).filter(|&hand| is_silent(hand) && is_silent(pattern.other_hand(hand)));
            throws.extend(silent.map(|hand| Throw::new(new, 0, hand, hand)));
        }
    }
    let mut excerpt = pattern.with(beats.len(), beats.len() * stride % pattern.hands(), throws);
    excerpt.starred = false;
    excerpt
}
