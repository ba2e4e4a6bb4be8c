//! Where everything on the timeline is. Drawing and pointing both ask here.
//!
//! Each hand has a rail. A ball leaves one along an arc, comes down on one where it is caught, and is carried along it
//! to its next throw. The heights stand in a row below the rails, where no ball covers them.

use crate::routine::Timing;
use crate::scene::Scene;
use crate::scene::curves::{arching, bowed, straight};
use crate::siteswap::{Form, Hand, Rhythm, Throw, Trace, WrittenThrow};
use kurbo::{Point, QuadBez, Size, Vec2};
use num_traits::clamp;
use std::ops::Range;

/// How many jugglers get rails.
pub const MAX_ROWS: usize = 8;
/// The hands' names stand in this strip on the left.
pub const GUTTER: f64 = 34.0;
/// The beats' numbers stand in this strip at the bottom.
pub const AXIS: f64 = 24.0;
pub const CHIP_RADIUS: f64 = 10.5;
/// More arcs than this are a blur, and would only slow the frame.
pub const MAX_ARCS: usize = 1_500;
/// From the left hand's rail down to the middle of the chips, and down to the end of the juggler's row.
const CHIP_DROP: f64 = 31.0;
const FOOTROOM: f64 = 58.0;

/// What a pattern needs from its timeline, worked out once.
#[derive(Clone, Copy)]
pub struct Spacing {
    highest: usize,
    /// The widest chip.
    chip: f64,
    /// The most throws from one hand at once that get room of their own.
    multiplex: f64,
    /// The most chips that need room on one beat.
    chips_per_beat: f64,
}

impl Spacing {
    pub fn new(trace: &Trace) -> Self {
        let pattern = trace.pattern();
        let throws = pattern.written_throws();
        let chip = (0..throws.len()).map(|index| chip_width(&chip_text(trace, index))).fold(0.0, f64::max);
        let multiplex = throws.chunk_by(WrittenThrow::is_made_with).map(<[_]>::len).max().unwrap_or(1).min(4) as f64;
        let mut chips_per_beat = 1.0_f64;
        for throw in throws {
            let count = |beat: usize| written_together(trace, beat as i64, throw.from).len().min(6) as f64;
            // Chips are centred on their beat, so they share the room between two beats with their neighbours.
            chips_per_beat = chips_per_beat.max((count(throw.beat) + count(throw.beat + 1)) / 2.0);
        }
        Spacing { highest: pattern.highest(), chip, multiplex, chips_per_beat }
    }
}

/// The throws that a hand's juggler makes on a beat, with either hand.
fn written_together(trace: &Trace, beat: i64, hand: Hand) -> Range<usize> {
    let pattern = trace.pattern();
    let [own, other] = [hand, pattern.other_hand(hand)].map(|hand| pattern.cell(beat, hand).1);
    match (own.is_empty(), other.is_empty()) {
        (_, true) => own,
        (true, false) => other,
        (false, false) => own.start.min(other.start)..own.end.max(other.end),
    }
}

/// A throw's height in decimal, with its `x` and its `p`.
pub fn chip_text(trace: &Trace, index: usize) -> String {
    let (pattern, throw) = (trace.pattern(), &trace.pattern().written_throws()[index]);
    let mut text = pattern.terms().length(throw.height);
    let is_pass = pattern.is_pass(throw.from, throw.to);
    // In one part for everyone, a pass goes to the hand whose turn it is, and needs no x.
    let goes_without = is_pass && pattern.form() == Form::Symmetric && pattern.rhythm() != Rhythm::Synchronous;
    text.extend((pattern.takes_x(throw) && !goes_without).then_some('x'));
    text.extend((is_pass && pattern.form() != Form::InTurns).then_some('p'));
    text
}

pub fn chip_width(text: &str) -> f64 {
    (9.0 + 7.5 * text.len() as f64).max(2.0 * CHIP_RADIUS)
}

pub struct Layout<'a> {
    pub scene: &'a Scene,
    pub trace: &'a Trace,
    pub timing: &'a Timing,
    pub time: f64,
    pub size: Size,
    /// One line for each juggler, and arrows to the throw that each throw forces.
    pub causal: bool,
    pub rows: usize,
    pub beat_width: f64,
    /// The beat at the edge of the gutter.
    pub left: f64,
    spacing: Spacing,
    row_height: f64,
    rail_gap: f64,
}

impl<'a> Layout<'a> {
    /// The view follows `time`, less `lag` beats.
    pub fn new(scene: &'a Scene, size: Size, time: f64, lag: f64) -> Self {
        let (trace, timing, spacing, causal) =
            (&scene.trace, &scene.timing, scene.spacing, scene.settings.view.unwrap_or_default().is_causal());
        let (rows, unit) = (trace.pattern().jugglers().min(MAX_ROWS), trace.pattern().beats_per_throw() as f64);
        let row_height = (size.height - AXIS) / rows as f64;
        let roomy = ((size.width - GUTTER) / (spacing.highest as f64 + 5.0).max(9.0)).min(54.0 / unit.sqrt()).max(26.0);
        let abreast = if causal { spacing.multiplex } else { spacing.chips_per_beat };
        let beat_width = roomy.max((spacing.chip + 2.0) * abreast / unit + 4.0);
        let visible = (size.width - GUTTER).max(1.0) / beat_width;
        let followed = match (trace.end(), trace.finish()) {
            (Some(crash), _) => time.min(crash as f64 - 0.2 * visible),
            (None, Some(finish)) => time.min(finish as f64 - 0.5 * visible),
            (None, None) => time,
        };
        // There is room before the first beat for the hands to take up their balls.
        let earliest = if causal { -0.4 - spacing.chip * abreast / 2.0 / beat_width } else { -1.5 * unit - 0.5 };
        let left = (followed - 0.42 * visible).max(earliest) - lag;
        let rail_gap = if causal { 0.0 } else { clamp(row_height * 0.2, 33.0, 48.0) };
        Layout { scene, trace, timing, time, size, causal, rows, beat_width, left, spacing, row_height, rail_gap }
    }

    pub fn x(&self, beat: f64) -> f64 {
        GUTTER + (beat - self.left) * self.beat_width
    }

    /// The time that the timeline shows, which stops at a crash or a finish.
    pub fn playhead(&self) -> f64 {
        self.trace.end().or(self.trace.finish()).map_or(self.time, |end| self.time.min(end as f64))
    }

    /// A hand for each rail.
    pub fn hands(&self) -> impl Iterator<Item = Hand> + use<> {
        let (jugglers, sides) = (self.trace.pattern().jugglers(), if self.causal { 1 } else { 2 });
        (0..self.rows * sides).map(move |rail| rail / sides + rail % sides * jugglers)
    }

    pub fn beats(&self) -> Range<i64> {
        let end = self.left + (self.size.width - GUTTER) / self.beat_width;
        (self.left.floor() as i64 - 1).max(0)..end.ceil() as i64 + 1
    }

    /// The right hand's rail is above the left's. Jugglers without a row are below the picture.
    pub fn rail(&self, hand: Hand) -> f64 {
        let pattern = self.trace.pattern();
        let row = pattern.juggler(hand);
        let bottom =
            if row < self.rows { (row + 1) as f64 * self.row_height } else { self.size.height + 2.0 * FOOTROOM };
        let footroom = if self.causal { self.row_height * 0.42 } else { FOOTROOM };
        bottom - footroom - if pattern.is_left(hand) { 0.0 } else { self.rail_gap }
    }

    /// The middle of the chips for a hand's throws on a beat.
    pub fn site(&self, beat: i64, hand: Hand) -> Point {
        let pattern = self.trace.pattern();
        let y = if !self.causal {
            self.rail(pattern.other_hand(pattern.juggler(hand))) + CHIP_DROP
        } else if pattern.cell(beat, pattern.other_hand(hand)).1.is_empty() {
            self.rail(hand)
        } else {
            self.rail(hand) + if pattern.is_left(hand) { 11.5 } else { -11.5 }
        };
        Point::new(self.x(beat as f64), y)
    }

    /// The middle of the box that has a throw's height in it.
    pub fn chip(&self, throw: &Throw) -> Point {
        let (together, room) = if self.causal {
            (self.trace.pattern().cell(throw.beat, throw.from).1, self.spacing.multiplex)
        } else {
            (written_together(self.trace, throw.beat, throw.from), 6.0)
        };
        let pitch = (self.spacing.chip + 2.0) * (room / together.len() as f64).min(1.0);
        let place = (throw.index - together.start) as f64 - (together.len() - 1) as f64 / 2.0;
        self.site(throw.beat, throw.from) + (place * pitch, 0.0)
    }

    /// How far below its rail a ball is carried to this throw, so that the balls of a multiplex can be told apart.
    fn lane(&self, throw: &Throw) -> f64 {
        let (_, cell) = self.trace.pattern().cell(throw.beat, throw.from);
        let pitch = (14.0 / cell.len() as f64).min(6.0);
        ((throw.index - cell.start) as f64 - (cell.len() - 1) as f64 / 2.0) * pitch
    }

    /// Where a throw's arc begins.
    pub fn release(&self, throw: &Throw) -> Point {
        if self.causal {
            return self.chip(throw);
        }
        Point::new(self.x(self.timing.release(throw)), self.rail(throw.from) + self.lane(throw))
    }

    /// Where a throw's arc ends.
    pub fn landing(&self, throw: &Throw) -> Point {
        if self.causal {
            return self.site(self.caused(throw), throw.to);
        }
        let lane = self.trace.next(throw).map_or(0.0, |next| self.lane(&next));
        // A ball that is held has no catch, so its landing is where the hand would make one.
        let held_on = self.trace.next(throw).filter(|_| self.trace.pattern().is_held(throw.index));
        let time = held_on.map_or(self.timing.catch(throw), |next| self.timing.pick_up(&next));
        Point::new(self.x(time), self.rail(throw.to) + lane)
    }

    /// Where the hand has carried a throw's ball to, by its next throw, the crash or the finish.
    pub fn end_of_carry(&self, throw: &Throw) -> Point {
        match self.trace.next(throw) {
            Some(next) if self.trace.is_made(&next) => self.release(&next),
            _ => Point::new(self.x(self.trace.finish().unwrap_or(throw.landing()) as f64), self.landing(throw).y),
        }
    }

    /// The beat on which the catching hand must throw, to be empty for this throw.
    fn caused(&self, throw: &Throw) -> i64 {
        throw.landing() - 2 * self.trace.pattern().beats_per_throw() as i64
    }

    pub fn is_pass(&self, throw: &Throw) -> bool {
        self.trace.pattern().is_pass(throw.from, throw.to)
    }

    pub fn arc(&self, throw: &Throw) -> QuadBez {
        self.arc_to(throw, throw.height, self.landing(throw))
    }

    /// The arc that a throw would have with another height and end.
    pub fn arc_to(&self, throw: &Throw, height: usize, to: Point) -> QuadBez {
        let (pattern, from) = (self.trace.pattern(), self.release(throw));
        // Throws that would share an arc are drawn one above another.
        let (_, cell) = pattern.cell(throw.beat, throw.from);
        let same_way = |i: &usize| {
            (pattern.written_throws()[*i].height, pattern.written_throws()[*i].to)
                == (throw.height, pattern.written_throws()[throw.index].to)
        };
        let twin = (cell.start..throw.index).rev().take(3).filter(same_way).count() as f64;
        let raised_by = |bow: f64| bowed(from, to, Vec2::new(0.0, -bow - 20.0 * twin));

        let unit = pattern.beats_per_throw();
        let changes_row = (from.y - to.y).abs() > self.rail_gap + 24.0;
        if self.causal {
            let beats = (to.x - from.x) / self.beat_width / unit as f64;
            let is_straight = changes_row || beats > 0.0 && beats < 1.5;
            return raised_by(if is_straight { 0.0 } else { (beats * 11.0).min(self.row_height * 0.45).max(-24.0) });
        }
        if changes_row {
            // Leaving upwards keeps a pass clear of its own height.
            return arching(from, to, from.y.min(to.y) - 14.0 - 20.0 * twin);
        }
        if height == throw.height && pattern.is_held(throw.index) {
            return straight(from, to);
        }
        if height <= unit {
            return raised_by(if (from.y - to.y).abs() < 16.0 { 12.0 } else { 0.0 });
        }
        const LOWEST: f64 = 18.0;
        let top_rail = self.rail(pattern.juggler(throw.from));
        let twins = 20.0 * (self.spacing.multiplex - 1.0).min(2.0);
        let headroom = (self.row_height - FOOTROOM - self.rail_gap - 14.0 - twins).max(LOWEST + 8.0);
        let share = (height - unit) as f64 / (self.spacing.highest.max(height).max(5 * unit) - unit) as f64;
        arching(from, to, top_rail - LOWEST - (headroom - LOWEST) * share - 20.0 * twin)
    }

    /// The last throws of the balls that have come to rest before this beat.
    pub fn gathered_before(&self, beat: i64) -> impl Iterator<Item = Throw> {
        self.trace.last_throws().iter().copied().filter(move |throw| throw.landing() < beat)
    }

    /// The zeros and throws that are in view, or whose arcs cross it.
    pub fn visible_throws(&self) -> Vec<Throw> {
        let (pattern, beats) = (self.trace.pattern(), self.beats());
        let until = (beats.end + 2 * pattern.beats_per_throw() as i64).min(self.trace.end().unwrap_or(i64::MAX));
        let has_rail = |throw: &Throw| pattern.juggler(throw.from).min(pattern.juggler(throw.to)) < self.rows;
        pattern
            .throws_during(beats.start..until)
            .filter(|throw| self.trace.shows(throw))
            .chain(self.trace.aloft(beats.start))
            .chain(self.gathered_before(beats.start))
            .filter(has_rail)
            .take(MAX_ARCS)
            .collect()
    }
}
