//! A pattern as it runs on for ever: the throws of any beat, on any lap.

use super::{Hand, Pattern, Style, Throw, WrittenThrow, hand_order};
use std::ops::Range;

impl Pattern {
    /// The hand that does, on this lap, what is written for `hand`.
    pub(crate) fn hand_on_lap(&self, hand: Hand, lap: i64) -> Hand {
        match self.shift {
            0 => hand,
            // Mirroring is by far the commonest shift, and needs no division.
            shift if shift == self.jugglers => {
                if lap % 2 == 0 {
                    hand
                } else {
                    self.other_hand(hand)
                }
            }
            shift => self.hand_after(hand, lap * shift as i64),
        }
    }

    /// What a hand does on any beat: the lap, and the indices of the written throws. There are none if it is not that
    /// hand's turn. The throws of one hand on one beat are called a cell.
    pub(crate) fn cell(&self, beat: i64, hand: Hand) -> (i64, Range<usize>) {
        let period = self.period() as i64;
        let lap = if (0..period).contains(&beat) { 0 } else { beat.div_euclid(period) };
        let on_beat = self.on_beat((beat - lap * period) as usize);
        let wanted = hand_order(self.hand_on_lap(hand, -lap), self.jugglers);
        let throws = &self.throws[on_beat.clone()];
        let before =
            |limit| on_beat.start + throws.partition_point(|throw| hand_order(throw.from, self.jugglers) < limit);
        (lap, before(wanted)..before(wanted + 1))
    }

    /// The cell that a written throw lands in.
    pub(crate) fn landing_cell(&self, throw: &WrittenThrow) -> Range<usize> {
        self.cell((throw.beat + throw.height) as i64, throw.to).1
    }

    /// How many balls a cell throws, and so can catch.
    pub(crate) fn room_in(&self, cell: Range<usize>) -> usize {
        if self.throws[cell.clone()].first().is_some_and(|throw| throw.height > 0) { cell.len() } else { 0 }
    }

    /// What the same hand throws next, or the first of those throws, unless it waits very long.
    pub(crate) fn next_turn(&self, throw: &Throw) -> Option<Throw> {
        const FARTHEST: i64 = 64;
        (throw.beat + 1..throw.beat + FARTHEST).find_map(|beat| {
            let (lap, mut cell) = self.cell(beat, throw.from);
            Some(self.throw_on_lap(cell.next()?, lap))
        })
    }

    pub fn throw_on_lap(&self, index: usize, lap: i64) -> Throw {
        let WrittenThrow { beat, height, from, to, .. } = self.throws[index];
        let beat = lap * self.period() as i64 + beat as i64;
        Throw { index, lap, beat, height, from: self.hand_on_lap(from, lap), to: self.hand_on_lap(to, lap) }
    }

    /// Everything written for these beats, zeros too, in order. The pattern runs for ever in both directions.
    pub fn throws_during(&self, beats: Range<i64>) -> impl Iterator<Item = Throw> {
        let number = |beat: i64| {
            let period = self.period() as i64;
            (beat.div_euclid(period), self.beat_starts[beat.rem_euclid(period) as usize])
        };
        Throws { pattern: self, next: number(beats.start), end: number(beats.end) }
    }

    /// The throws made before `beat` that land on it or later, in no particular order.
    ///
    /// The work grows with the number of balls, and not with how far back they were thrown.
    pub fn aloft(&self, beat: i64) -> Vec<Throw> {
        let mut aloft = Vec::with_capacity(self.highest);
        for mut throw in self.throws_during(beat - self.highest.min(self.period()) as i64..beat) {
            while throw.landing() >= beat {
                aloft.push(throw);
                throw = self.throw_on_lap(throw.index, throw.lap - 1);
            }
        }
        aloft
    }

    /// Whether the ball stays in the hand.
    pub fn is_held(&self, index: usize) -> bool {
        let WrittenThrow { beat, height, from, to, style, .. } = self.throws[index];
        let throws_on = |beat: usize| self.cell(beat as i64, from).1.next().is_some_and(|i| self.throws[i].height > 0);
        let by_default = || height == 1 || height == 2 * self.beats_per_throw() && !throws_on(beat + 1);
        height > 0 && from == to && (style == Style::Hold || style == Style::Usual && by_default())
    }
}

/// See [`Pattern::throws_during`].
struct Throws<'a> {
    pattern: &'a Pattern,
    /// A lap, and the index of a throw.
    next: (i64, usize),
    end: (i64, usize),
}

impl Iterator for Throws<'_> {
    type Item = Throw;

    fn next(&mut self) -> Option<Throw> {
        if self.next.1 == self.pattern.throws.len() {
            self.next = (self.next.0 + 1, 0);
        }
        let (lap, index) = self.next;
        self.next.1 += usize::from(self.next < self.end);
        ((lap, index) < self.end).then(|| self.pattern.throw_on_lap(index, lap))
    }
}
