//! The one model that every notation is read into.

mod hands;
mod laps;
mod throws;

use super::{MAX_BALLS, MAX_HEIGHT, MAX_THROWS};
use crate::order::sort_by;
use crate::problem::{Span, Terms};
pub use hands::Hand;
use hands::hand_order;
use std::ops::Range;
pub use throws::{Style, Throw, WrittenThrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rhythm {
    /// Right, left, right, left, with no `x`: every juggler at once, or one after another.
    Alternating,
    /// Both hands together, on every other beat.
    Synchronous,
    Mixed,
}

/// How a pattern was written, and so how it is printed where it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each juggler's own throws: `531`, or `<4p 3|3 4p>`.
    Parts,
    /// Four-handed, six-handed and so on: one row of heights, which go to the hands in turn.
    InTurns,
    /// One part, which every juggler does: `3.5p 3 1`.
    Symmetric,
}

/// A siteswap, valid or not, with its repeats and mirrors expanded.
///
/// Heights are whole numbers. Where jugglers are out of step, as in `3.5p` or a four-handed `7`, the beats here are ticks:
/// each juggler throws on every second one, or every third, from a phase of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    jugglers: usize,
    /// In order of beat, then juggler, then left before right.
    throws: Vec<WrittenThrow>,
    /// Where each beat's throws begin, and one more for the end.
    beat_starts: Vec<usize>,
    /// What each lap adds to the hands' numbers.
    shift: usize,
    rhythm: Rhythm,
    /// How many beats pass between one juggler's throws.
    ticks: usize,
    form: Form,
    prop: &'static str,
    highest: usize,
    /// Whether it was written with a final `*`, and so printed with one.
    pub(crate) starred: bool,
    /// The text that a staggered part was read from. Some can be written in no other way.
    pub(super) as_typed: Option<String>,
}

impl Pattern {
    /// Throws may come in any order. A 0 beside another throw from the same hand says nothing, and is left out.
    pub(super) fn new(jugglers: usize, period: usize, shift: usize, mut throws: Vec<WrittenThrow>) -> Self {
        let cell = |throw: &WrittenThrow| (throw.beat, hand_order(throw.from, jugglers));
        if !throws.is_sorted_by(|a, b| cell(a) < cell(b)) {
            let place_in_beat = |throw: &WrittenThrow| 2 * cell(throw).1 + usize::from(throw.height == 0);
            sort_by(&mut throws, |throw| (throw.beat as i64, place_in_beat(throw) as i64));
            throws.dedup_by(|later, earlier| later.height == 0 && cell(later) == cell(earlier));
        }
        let mut beat_starts = Vec::with_capacity(period + 1);
        for (i, throw) in throws.iter().enumerate() {
            beat_starts.resize(throw.beat + 1, i);
        }
        beat_starts.resize(period + 1, throws.len());
        let highest = throws.iter().map(|throw| throw.height).max().unwrap_or(0);
        let mut pattern = Pattern {
            jugglers,
            throws,
            beat_starts,
            shift,
            highest,
            rhythm: Rhythm::Mixed,
            ticks: 1,
            form: Form::Parts,
            prop: Terms::default().prop,
            starred: false,
            as_typed: None,
        };
        pattern.rhythm = pattern.find_rhythm();
        pattern
    }

    /// A pattern of throws that have no text, none of them a 0, and the index that each has in it.
    pub(super) fn of_throws(jugglers: usize, period: usize, throws: &[WrittenThrow]) -> (Self, Vec<usize>) {
        // Each span carries its throw's number through the sorting.
        let numbered =
            |(number, throw): (usize, &WrittenThrow)| WrittenThrow { span: Span::new(number, number), ..*throw };
        let mut pattern = Pattern::new(jugglers, period, 0, throws.iter().enumerate().map(numbered).collect());
        let mut indices = vec![0; throws.len()];
        for (index, throw) in pattern.throws.iter_mut().enumerate() {
            indices[std::mem::take(&mut throw.span).start] = index;
        }
        (pattern, indices)
    }

    /// One juggler's pattern from its heights, unless it is empty or past a limit.
    ///
    /// ```
    /// assert_eq!(jugglefest::siteswap::Pattern::plain(&[11, 1]).unwrap().to_string(), "b1");
    /// ```
    pub fn plain(heights: &[u32]) -> Option<Self> {
        if heights.is_empty() || heights.len() > MAX_THROWS || heights.iter().any(|&h| h as usize > MAX_HEIGHT) {
            return None;
        }
        let throw = |(beat, &height): (usize, &u32)| {
            WrittenThrow::new(beat, height as usize, beat % 2, (beat + height as usize) % 2)
        };
        Some(Pattern::new(1, heights.len(), heights.len() % 2, heights.iter().enumerate().map(throw).collect()))
    }

    fn find_rhythm(&self) -> Rhythm {
        let (jugglers, period) = (self.jugglers, self.period());
        let first = self.throws.first().is_some_and(|throw| self.is_left(throw.from));
        let side = |beat: usize| first ^ (beat % 2 == 1);
        let alternates =
            |t: &WrittenThrow| self.is_left(t.from) == side(t.beat) && self.is_left(t.to) == side(t.beat + t.height);
        let hands_on = |beat: usize| self.throws[self.on_beat(beat)].chunk_by(|a, b| a.from == b.from).count();
        if self.shift == period % 2 * jugglers && self.throws.iter().all(alternates) {
            Rhythm::Alternating
        } else if period % 2 == 0 && (0..period).all(|beat| hands_on(beat) == (1 - beat % 2) * 2 * jugglers) {
            Rhythm::Synchronous
        } else {
            Rhythm::Mixed
        }
    }

    /// Says how it was written, and how many beats pass between one juggler's throws.
    pub(super) fn written_as(self, form: Form, ticks: usize) -> Self {
        let rhythm = match form {
            Form::InTurns => Rhythm::Alternating,
            _ if ticks > 1 => Rhythm::Mixed,
            _ => self.rhythm,
        };
        Pattern { form, ticks, rhythm, ..self }
    }

    /// Says what sentences are to call its balls.
    pub(crate) fn with_prop(self, prop: &'static str) -> Self {
        Pattern { prop, ..self }
    }

    /// The same kind of pattern with other throws, over a period that may differ.
    pub(super) fn with(&self, period: usize, shift: usize, throws: Vec<WrittenThrow>) -> Self {
        let pattern = Pattern::new(self.jugglers, period, shift, throws).written_as(self.form, self.ticks);
        Pattern { starred: self.starred, prop: self.prop, ..pattern }
    }

    /// This many laps as one period.
    pub(super) fn repeated(&self, laps: usize) -> Self {
        let written = |throw: Throw| WrittenThrow {
            beat: throw.beat as usize,
            from: throw.from,
            to: throw.to,
            ..self.throws[throw.index]
        };
        let period = self.period() * laps;
        self.with(period, self.shift * laps % self.hands(), self.throws_during(0..period as i64).map(written).collect())
    }

    /// With left and right exchanged.
    pub fn mirrored(&self) -> Self {
        let mirror = |t: &WrittenThrow| WrittenThrow { from: self.other_hand(t.from), to: self.other_hand(t.to), ..*t };
        self.with(self.period(), self.shift, self.throws.iter().map(mirror).collect())
    }

    pub fn jugglers(&self) -> usize {
        self.jugglers
    }

    pub fn hands(&self) -> usize {
        2 * self.jugglers
    }

    /// In beats.
    pub fn period(&self) -> usize {
        self.beat_starts.len() - 1
    }

    pub fn rhythm(&self) -> Rhythm {
        self.rhythm
    }

    pub fn written_throws(&self) -> &[WrittenThrow] {
        &self.throws
    }

    pub(super) fn shift(&self) -> usize {
        self.shift
    }

    /// How many of the pattern's beats pass between one juggler's throws.
    pub fn beats_per_throw(&self) -> usize {
        self.ticks
    }

    pub fn form(&self) -> Form {
        self.form
    }

    pub fn terms(&self) -> Terms {
        Terms { ticks: if self.form == Form::InTurns { 1 } else { self.ticks }, prop: self.prop }
    }

    /// In beats as they are written.
    pub fn written_period(&self) -> usize {
        self.period() / self.terms().ticks
    }

    pub fn is_pass(&self, from: Hand, to: Hand) -> bool {
        self.juggler(from) != self.juggler(to)
    }

    pub fn has_passes(&self) -> bool {
        self.throws.iter().any(|throw| self.is_pass(throw.from, throw.to))
    }

    /// After how many laps the same hands make the same throws again.
    pub fn laps_to_repeat(&self) -> usize {
        self.hands() / num_integer::gcd(self.hands(), self.shift)
    }

    pub fn highest(&self) -> usize {
        self.highest
    }

    /// The sum of the heights.
    pub fn total_height(&self) -> usize {
        self.throws.iter().map(|throw| throw.height).sum()
    }

    /// Whether every hand, on every beat, catches as many balls as it throws.
    pub fn is_valid(&self) -> bool {
        let mut arrivals = vec![0; self.throws.len() + 1];
        self.throws.iter().filter(|throw| throw.height > 0).all(|throw| {
            let cell = self.landing_cell(throw);
            arrivals[cell.start] += 1;
            arrivals[cell.start] <= self.room_in(cell)
        })
    }

    /// `None` unless the pattern is valid.
    pub fn balls(&self) -> Option<usize> {
        self.is_valid().then(|| self.whole_average())
    }

    /// The number of balls, for a pattern that is known to be valid.
    pub(crate) fn whole_average(&self) -> usize {
        self.total_height() / self.period()
    }

    pub(super) fn is_within_limits(&self) -> bool {
        self.highest() <= MAX_HEIGHT
            && self.throws.len().max(self.period()) <= MAX_THROWS
            && self.total_height() <= MAX_BALLS * self.period()
    }

    /// The throws written on a beat of the period.
    pub(crate) fn on_beat(&self, beat: usize) -> Range<usize> {
        self.beat_starts[beat]..self.beat_starts[beat + 1]
    }
}
