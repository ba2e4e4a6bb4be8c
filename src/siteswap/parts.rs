//! What each juggler of a passing pattern does, as a coach would hand it to them.

use super::{MAX_THROWS, Pattern, Throw, lcm};
use crate::problem::{Side, Terms};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// Until they repeat, with the same hands or with the others.
    pub throws: Vec<PartThrow>,
    /// How many beats that takes.
    pub beats: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartThrow {
    pub beat: usize,
    pub height: usize,
    /// How many of those beats pass between one juggler's throws.
    pub ticks: usize,
    pub hand: Side,
    /// How it goes, and to which juggler.
    pub pass: Option<(Pass, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub enum Pass {
    /// From a right hand to a left one, or the reverse.
    Straight,
    Crossing,
}

impl PartThrow {
    /// In the juggler's own beats, such as `3.5p`.
    pub fn prechac(&self) -> String {
        let height = Terms { ticks: self.ticks, ..Terms::default() }.length(self.height);
        if self.pass.is_some() { height + "p" } else { height }
    }
}

impl Pattern {
    /// There are none for one juggler, or if they would have more throws in all than a pattern can.
    pub fn parts(&self) -> Vec<Part> {
        let ticks = self.beats_per_throw();
        let beats = lcm(self.period(), ticks).unwrap_or(usize::MAX);
        if self.jugglers() == 1 || (beats / self.period()).saturating_mul(self.written_throws().len()) > MAX_THROWS {
            return Vec::new();
        }
        let mut parts = vec![Part { throws: Vec::new(), beats }; self.jugglers()];
        for Throw { beat, height, from, to, .. } in self.throws_during(0..beats as i64) {
            let way = if self.is_left(from) == self.is_left(to) { Pass::Crossing } else { Pass::Straight };
            let pass = self.is_pass(from, to).then_some((way, self.juggler(to)));
            let hand = self.hand_name(from).side;
            parts[self.juggler(from)].throws.push(PartThrow { beat: beat as usize, height, ticks, hand, pass });
        }
        parts
    }
}
