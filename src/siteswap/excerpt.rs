//! Part of a trace, as a step of a lesson: only some of the balls, or only the first few throws.

use super::{Ball, Throw, Trace};
use crate::order::sort_by;

/// By default it is all of the trace.
#[derive(Clone, Debug, Default)]
pub(super) struct Excerpt {
    /// For each ball, whether it is left out. It is empty if none is.
    left_out: Vec<bool>,
    /// The last throw of each ball that is thrown at all, in the order made. It is empty if the throws go on for ever.
    last_throws: Vec<Throw>,
}

fn order(throw: &Throw) -> (i64, i64) {
    (throw.lap, throw.index as i64)
}

impl Trace {
    /// Leaves out every other ball. Those that stay keep their letters.
    pub(crate) fn keep_only(&mut self, is_kept: impl Fn(Ball) -> bool) {
        self.excerpt.left_out = (0..self.balls() as u32).map(|ball| !is_kept(Ball(ball))).collect();
    }

    /// Ends after this many throws of the balls that are kept. The pattern must be valid.
    pub(crate) fn stop_after(&mut self, throws: usize) {
        let mut coming: Vec<Throw> = self.kept().map(|ball| self.entries()[ball.0 as usize]).collect();
        let mut latest = vec![None; coming.len()];
        for _ in 0..throws {
            let Some(first) = (0..coming.len()).min_by_key(|&ball| order(&coming[ball])) else { break };
            latest[first] = Some(coming[first]);
            coming[first] = self.next(&coming[first]).unwrap_or(coming[first]);
        }
        self.excerpt.last_throws = latest.into_iter().flatten().collect();
        sort_by(&mut self.excerpt.last_throws, order);
    }

    pub fn keeps(&self, ball: Ball) -> bool {
        self.excerpt.left_out.get(ball.0 as usize) != Some(&true)
    }

    pub fn kept(&self) -> impl Iterator<Item = Ball> {
        (0..self.balls() as u32).map(Ball).filter(|&ball| self.keeps(ball))
    }

    /// Whether it has every ball and every throw.
    pub fn is_whole(&self) -> bool {
        self.excerpt.left_out.is_empty() && self.excerpt.last_throws.is_empty()
    }

    /// Where the throws are counted, each ball's last.
    pub fn last_throws(&self) -> &[Throw] {
        &self.excerpt.last_throws
    }

    /// Where the throws are counted, the beat on which the last of them lands.
    pub fn finish(&self) -> Option<i64> {
        self.last_throws().iter().map(Throw::landing).max()
    }

    /// Whether a throw is made, or is a 0 among those that are. With balls left out, a 0 would stand for only some gaps.
    pub fn shows(&self, throw: &Throw) -> bool {
        let is_in_time = self.end().is_none_or(|end| throw.beat < end) && !self.is_after_last(throw);
        self.is_made(throw) || throw.height == 0 && is_in_time && self.excerpt.left_out.is_empty()
    }

    /// For a throw that the whole trace makes.
    pub(super) fn is_in_excerpt(&self, throw: &Throw) -> bool {
        (self.excerpt.left_out.is_empty() || self.keeps(self.ball(throw))) && !self.is_after_last(throw)
    }

    fn is_after_last(&self, throw: &Throw) -> bool {
        self.last_throws().last().is_some_and(|last| order(throw) > order(last))
    }
}
