//! The facts about a pattern.

use super::states::{self, State};
use super::{Crash, Form, Hand, Parsed, Part, Pattern, Rhythm, Routing, Trace, WrittenThrow};
use crate::problem::{Kind, Problem};

/// The states, or the orbits' patterns, are left out when writing them all would take more characters than this.
pub const MAX_DETAIL: u64 = 4_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// `None` if the text could not be read.
    pub pattern: Option<Pattern>,
    /// `None` unless the pattern is valid. The facts from here to `start` are also only for a valid one.
    pub balls: Option<usize>,
    pub ground: bool,
    pub prime: bool,
    pub orbits: Vec<Orbit>,
    /// The state before each beat.
    pub states: Option<Vec<String>>,
    /// The prime patterns that a composite one splits into.
    pub loops: Vec<String>,
    /// How many balls each juggler starts with.
    pub start: Vec<Start>,
    /// What each juggler does. One juggler alone has none.
    pub parts: Vec<Part>,
    pub crash: Option<Crash>,
    pub problems: Vec<Problem>,
}

/// Balls that take the same throws as each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orbit {
    pub balls: usize,
    /// The pattern with every other ball taken out.
    pub pattern: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
/// assert_eq!(analyze("354", 1).crash.unwrap().collision.balls, ["A", "B", "C"]);
/// ```
pub fn analyze(text: &str, jugglers: usize) -> Analysis {
    Analysis::of(super::parse(text, jugglers), text)
}

impl Analysis {
    /// The facts about what `text` was read as.
    pub(crate) fn of(Parsed { pattern, problems }: Parsed, text: &str) -> Self {
        let mut analysis = Analysis { problems, ..Analysis::default() };
        let Some(pattern) = pattern else { return analysis };
        let routing = Routing::new(&pattern);
        if routing.is_valid() {
            analysis.add_structure(&pattern, &routing);
        } else {
            analysis.add_crash(&pattern, text);
        }
        Analysis { pattern: Some(pattern), ..analysis }
    }

    pub fn is_valid(&self) -> bool {
        self.balls.is_some()
    }

    /// The valid patterns that the same characters could also mean.
    pub fn alternatives(&self) -> impl Iterator<Item = &str> {
        self.problems.iter().filter_map(|problem| match &problem.kind {
            Kind::OtherReading { pattern, .. } => Some(pattern.as_str()),
            _ => None,
        })
    }

    /// The pattern if it is valid, and otherwise the first error.
    pub fn into_valid_pattern(mut self) -> Result<Pattern, Problem> {
        self.pattern.filter(|_| self.balls.is_some()).ok_or_else(|| self.problems.remove(0))
    }

    fn add_crash(&mut self, pattern: &Pattern, text: &str) {
        let (total, period) = (pattern.total_height() / pattern.terms().ticks, pattern.written_period());
        self.crash = Trace::new(pattern.clone()).crash();
        let crash = self.crash.as_ref().map(|crash| crash.problem(text));
        let average = (total % period != 0).then(|| Kind::FractionalAverage { total, period }.into());
        self.problems.splice(..0, crash.into_iter().chain(average));
    }

    fn add_structure(&mut self, pattern: &Pattern, routing: &Routing) {
        self.balls = Some(pattern.whole_average());

        // A row of heights has far simpler states than the same throws, hand by hand.
        match pattern.as_one_row().filter(|_| pattern.form() != Form::InTurns) {
            Some(row) => self.add_states(&row, &format!("{}:", pattern.jugglers())),
            None => self.add_states(pattern, ""),
        }
        self.add_orbits(pattern, routing);
        self.add_start(pattern);
        self.parts = pattern.parts();
    }

    /// `prefix` goes before the text of each loop.
    fn add_states(&mut self, pattern: &Pattern, prefix: &str) {
        let walk = states::walk(pattern);
        self.ground = walk.ground;
        self.prime = walk.loops.len() == 1;
        if !self.prime && pattern.terms().ticks == 1 {
            self.loops = walk.loops.iter().map(|beats| format!("{prefix}{}", excerpt(pattern, beats))).collect();
        }
        let mut state = State::new(pattern);
        let small = state.size() <= MAX_DETAIL;
        let mut next_state = |_| {
            let text = state.text();
            state.step();
            text
        };
        self.states = small.then(|| (0..pattern.period()).map(&mut next_state).collect());
    }

    fn add_orbits(&mut self, pattern: &Pattern, routing: &Routing) {
        let orbits = routing.orbits();
        let small = orbits.len() as u64 * pattern.written_throws().len() as u64 <= MAX_DETAIL;
        let orbit = |throws: &Vec<usize>| Orbit {
            balls: throws.iter().map(|&i| pattern.written_throws()[i].height).sum::<usize>() / pattern.period(),
            pattern: small.then(|| only(pattern, throws).text()),
        };
        self.orbits = orbits.iter().map(orbit).collect();
    }

    fn add_start(&mut self, pattern: &Pattern) {
        // The balls that would be in the air, had the pattern been running, are the ones to start with.
        self.start = vec![Start::default(); pattern.jugglers()];
        for throw in pattern.aloft(0) {
            let start = &mut self.start[pattern.juggler(throw.to)];
            if pattern.is_left(throw.to) {
                start.left += 1;
            } else {
                start.right += 1;
            }
        }
    }
}

/// The pattern with zeros in place of all but these throws.
fn only(pattern: &Pattern, kept: &[usize]) -> Pattern {
    let mut throws: Vec<WrittenThrow> =
        pattern.written_throws().iter().map(|t| WrittenThrow::new(t.beat, 0, t.from, t.from)).collect();
    kept.iter().for_each(|&i| throws[i] = pattern.written_throws()[i]);
    pattern.with(pattern.period(), pattern.shift(), throws)
}

/// These beats alone, closed up into a pattern of their own.
fn excerpt(pattern: &Pattern, beats: &[usize]) -> Pattern {
    let takes_turns = pattern.rhythm() == Rhythm::Alternating;
    let stride = if takes_turns { pattern.stride() } else { 0 };
    let starts_left = takes_turns && pattern.is_left(pattern.written_throws()[0].from);
    let mut throws = Vec::with_capacity(beats.len());
    for (new, &old) in beats.iter().enumerate() {
        // Where hands take turns, moving a throw to another beat gives it to another hand.
        let back = stride * (old - new + usize::from(starts_left));
        let turn = |hand| pattern.hand_after(hand, -(back as i64));
        let moved = |t: &WrittenThrow| WrittenThrow { beat: new, from: turn(t.from), to: turn(t.to), ..*t };
        throws.extend(pattern.written_throws()[pattern.on_beat(old)].iter().map(moved));
        if pattern.rhythm() == Rhythm::Mixed && (new == 0 || beats[new - 1] + 1 != old) {
            // A juggler may be silent here because of a pair that the excerpt leaves out. That has to be written as a 0.
            let is_silent = |hand: Hand| pattern.cell(old as i64, hand).1.is_empty();
            let silent = (0..pattern.jugglers()).filter(|&hand| is_silent(hand) && is_silent(pattern.other_hand(hand)));
            throws.extend(silent.map(|hand| WrittenThrow::new(new, 0, hand, hand)));
        }
    }
    let mut excerpt = pattern.with(beats.len(), beats.len() * stride % pattern.hands(), throws);
    excerpt.starred = false;
    excerpt
}
