//! The operation that gives siteswap its name: two throws exchange their landing sites.

use super::{Hand, Pattern, Style, Throw, WrittenThrow};

impl WrittenThrow {
    /// The same throw sent elsewhere, unless that is in the past. To its own hand and beat, it becomes a 0.
    pub(super) fn sent(&self, height: i64, to: Hand) -> Option<WrittenThrow> {
        let height = usize::try_from(height).ok().filter(|&height| height > 0 || to == self.from)?;
        let keeps_style = height > 0 && (self.style != Style::Hold || to == self.from);
        Some(WrittenThrow { height, to, style: if keeps_style { self.style } else { Style::Usual }, ..*self })
    }
}

impl Pattern {
    /// The pattern in which these two throws land in each other's place, on every lap. A valid pattern stays valid.
    ///
    /// Two laps of the same written throw cannot differ, so the period is first made long enough to hold both.
    /// There is no result if a ball would land before it is thrown, or if a limit would be passed.
    ///
    /// ```
    /// let cascade = jugglefest::siteswap::Pattern::plain(&[3]).unwrap();
    /// assert_eq!(cascade.swap(&cascade.throw_on_lap(0, 0), &cascade.throw_on_lap(0, 2)).unwrap().to_string(), "531");
    /// ```
    pub fn swap(&self, a: &Throw, b: &Throw) -> Option<Pattern> {
        if (a.landing(), a.to) == (b.landing(), b.to) {
            return None;
        }
        let laps = if a.index == b.index { a.lap.abs_diff(b.lap) as usize + 1 } else { 1 };
        if laps.checked_mul(self.written_throws().len())? > super::MAX_THROWS {
            return None;
        }
        let base = self.repeated(laps);
        let mut throws = base.written_throws().to_vec();
        for (throw, other) in [(a, b), (b, a)] {
            let (_, cell) = base.cell(throw.beat, throw.from);
            let index = cell.start + throw.index - self.cell(throw.beat, throw.from).1.start;
            // The written throw is for lap 0, where the hands may be others.
            let to = (throws[index].from + other.to + self.hands() - throw.from) % self.hands();
            throws[index] = throws[index].sent(other.landing() - throw.beat, to)?;
        }
        Some(base.with(base.period(), base.shift(), throws)).filter(Pattern::is_within_limits)
    }
}
