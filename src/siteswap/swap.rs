//! The operation that gives siteswap its name: two throws exchange their landing sites.

use super::{Form, Hand, Pattern, Style, Throw, WrittenThrow};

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
        if let Some(symmetric) = self.swap_for_everyone(a, b) {
            return Some(symmetric);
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
            let to = self.hand_after(throws[index].from, self.steps_between(throw.from, other.to));
            throws[index] = throws[index].sent(other.landing() - throw.beat, to)?;
        }
        let swapped = base.with(base.period(), base.shift(), throws);
        (swapped.is_within_limits() && swapped.reads_back(&swapped.text())).then_some(swapped)
    }

    /// In a symmetric pattern, each juggler makes the same swap if they can.
    fn swap_for_everyone(&self, a: &Throw, b: &Throw) -> Option<Pattern> {
        let mut throws = self.written_throws().to_vec();
        if self.form() != Form::Symmetric || throws[a.index].span == throws[b.index].span {
            return None;
        }
        for (throw, other) in [(a, b), (b, a)] {
            let places_on = self.jugglers() + self.juggler(other.to) - self.juggler(throw.from);
            self.send_for_everyone(&mut throws, throw.index, other.landing() - throw.beat, places_on)?;
        }
        Some(self.with(self.period(), self.shift(), throws))
            .filter(|swapped| swapped.is_within_limits() && swapped.is_valid())
    }

    /// Gives every juggler's copy of a written throw this height, to the juggler so many places on.
    pub(super) fn send_for_everyone(
        &self,
        throws: &mut [WrittenThrow],
        index: usize,
        height: i64,
        places_on: usize,
    ) -> Option<()> {
        let span = throws[index].span;
        for throw in throws.iter_mut().filter(|throw| throw.span == span) {
            let (catcher, landing) =
                ((self.juggler(throw.from) + places_on) % self.jugglers(), throw.beat as i64 + height);
            // It goes to the hand whose turn it is. Of a pair, that is the one on the side that it went to before.
            let usual = catcher + if self.is_left(throw.to) { self.jugglers() } else { 0 };
            let to =
                [usual, self.other_hand(usual)].into_iter().find(|&hand| !self.cell(landing, hand).1.is_empty())?;
            *throw = throw.sent(height, to)?;
        }
        Some(())
    }
}
