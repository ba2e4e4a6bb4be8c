//! Four-handed patterns: one row of heights, dealt out to the hands of several jugglers in turn.

use super::{Form, Pattern, Rhythm, WrittenThrow};

impl Pattern {
    /// One juggler's alternating pattern, dealt out to the hands of several.
    pub(super) fn in_turns(&self, jugglers: usize) -> Self {
        let order = Pattern::new(jugglers, 1, 0, Vec::new()).written_as(Form::InTurns, jugglers);
        let hand = |beat: usize| order.hand_after(0, beat as i64);
        let deal = |t: &WrittenThrow| WrittenThrow { from: hand(t.beat), to: hand(t.beat + t.height), ..*t };
        order.with(self.period(), self.period() % (2 * jugglers), self.written_throws().iter().map(deal).collect())
    }

    /// The row of heights, as one juggler's pattern, if just one hand has each beat and the hands take turns.
    ///
    /// ```
    /// let pattern: jugglefest::siteswap::Pattern = "3.5p 3 1".parse().unwrap();
    /// assert_eq!(pattern.as_one_row().unwrap().to_string(), "726");
    /// ```
    pub fn as_one_row(&self) -> Option<Self> {
        let ticks = self.beats_per_throw();
        let hand_on = |beat: usize| self.throws_during(beat as i64..beat as i64 + 1).next().map(|throw| throw.from);
        let takes_turns = |beat: usize| {
            let hands = self.written_throws()[self.on_beat(beat)].chunk_by(WrittenThrow::is_made_with).count();
            hands == 1 && hand_on(beat).map(|hand| self.other_hand(hand)) == hand_on(beat + ticks)
        };
        if ticks == 1 || self.rhythm() != Rhythm::Alternating && !(0..self.period()).all(takes_turns) {
            return None;
        }
        let row = |period: usize| {
            let solo = |t: &WrittenThrow| WrittenThrow { from: t.beat % 2, to: (t.beat + t.height) % 2, ..*t };
            let throws = self.written_throws().iter().take_while(|throw| throw.beat < period).map(solo).collect();
            Pattern::new(1, period, period % 2, throws)
        };
        // Where each juggler does the same, the row repeats as many times as there are jugglers.
        let (whole, short) = (row(self.period()), row(self.written_period()));
        let heights =
            |row: &Pattern| Vec::from_iter(row.throws_during(0..self.period() as i64).map(|throw| throw.height));
        Some(if heights(&short) == heights(&whole) { short } else { whole })
    }

    /// How many passes are too quick to throw, as a four-handed 1 or 3 is.
    pub(super) fn hurried_passes(&self) -> usize {
        let is_hurried =
            |t: &&WrittenThrow| self.is_pass(t.from, t.to) && is_too_quick(t.height, self.beats_per_throw());
        self.written_throws().iter().filter(is_hurried).count()
    }
}

/// For a pass of this height, with so many beats between one juggler's throws.
pub(super) fn is_too_quick(height: usize, ticks: usize) -> bool {
    2 * height <= 3 * ticks
}
