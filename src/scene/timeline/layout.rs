//! Where everything on the timeline is. Drawing and pointing both ask here.

use crate::scene::geometry::within;
use crate::scene::{Curve, Point};
use crate::siteswap::{Hand, Throw, Toss, Trace};
use std::ops::Range;

/// How many jugglers get rails.
pub const MAX_ROWS: usize = 8;
/// The hands' names stand in this strip on the left.
pub const GUTTER: f64 = 34.0;
/// The beats' numbers stand in this strip at the bottom.
pub const AXIS: f64 = 24.0;
pub const CHIP_RADIUS: f64 = 10.5;
/// More arcs than this are a blur, and would only slow the frame.
pub const MAX_TOSSES: usize = 1_500;

/// What a pattern needs from its timeline, worked out once.
#[derive(Clone, Copy)]
pub struct Spacing {
    highest: usize,
    /// The widest chip.
    chip: f64,
    /// The most throws from one hand at once that are laid side by side.
    abreast: f64,
}

impl Spacing {
    pub fn new(trace: &Trace) -> Self {
        let pattern = trace.pattern();
        let cells = pattern.throws().chunk_by(Throw::is_made_with);
        let chip = (0..pattern.throws().len()).map(|index| chip_width(&chip_text(trace, index))).fold(0.0, f64::max);
        Spacing { highest: pattern.highest(), chip, abreast: cells.map(<[_]>::len).max().unwrap_or(1).min(4) as f64 }
    }
}

/// A throw's height in decimal, with its `x` and its `p`.
pub fn chip_text(trace: &Trace, index: usize) -> String {
    let (pattern, throw) = (trace.pattern(), &trace.pattern().throws()[index]);
    let mut text = throw.height.to_string();
    text.extend(pattern.takes_x(throw).then_some('x'));
    text.extend(
        (pattern.beats_per_throw() == 1 && pattern.juggler(throw.from) != pattern.juggler(throw.to)).then_some('p'),
    );
    text
}

pub fn chip_width(text: &str) -> f64 {
    (9.0 + 7.5 * text.len() as f64).max(2.0 * CHIP_RADIUS)
}

pub struct Layout<'a> {
    pub trace: &'a Trace,
    pub size: Point,
    /// One line for each juggler, and arrows to the throw that each throw forces.
    pub causal: bool,
    pub rows: usize,
    pub beat_width: f64,
    /// The beat at the edge of the gutter.
    pub left: f64,
    spacing: Spacing,
    band: f64,
    rail_gap: f64,
}

impl<'a> Layout<'a> {
    /// The view follows `time`, less `lag` beats.
    pub fn new(trace: &'a Trace, spacing: Spacing, size: Point, causal: bool, time: f64, lag: f64) -> Self {
        let (rows, unit) = (trace.pattern().jugglers().min(MAX_ROWS), trace.pattern().beats_per_throw() as f64);
        let band = (size.y - AXIS) / rows as f64;
        let roomy = within((size.x - GUTTER) / (spacing.highest as f64 + 5.0).max(9.0), 26.0, 54.0 / unit.sqrt());
        let beat_width = roomy.max((spacing.chip + 2.0) * spacing.abreast / unit + 4.0);
        let visible = (size.x - GUTTER).max(1.0) / beat_width;
        let followed = trace.end().map_or(time, |end| time.min(end as f64 - 0.2 * visible));
        let left = (followed - 0.42 * visible).max(-0.4 - spacing.chip * spacing.abreast / 2.0 / beat_width) - lag;
        let rail_gap = if causal { 0.0 } else { within(band * 0.32, 30.0, 48.0) };
        Layout { trace, size, causal, rows, beat_width, left, spacing, band, rail_gap }
    }

    pub fn x(&self, beat: f64) -> f64 {
        GUTTER + (beat - self.left) * self.beat_width
    }

    pub fn beats(&self) -> Range<i64> {
        let end = self.left + (self.size.x - GUTTER) / self.beat_width;
        (self.left.floor() as i64 - 1).max(0)..end.ceil() as i64 + 1
    }

    /// The right hand's rail is above the left's. Jugglers without a row are below the picture.
    pub fn rail(&self, hand: Hand) -> f64 {
        let pattern = self.trace.pattern();
        let (row, footroom) = (pattern.juggler(hand), if self.causal { self.band * 0.42 } else { 28.0 });
        let below = if row < self.rows { 0.0 } else { 2.0 * AXIS };
        (row.min(self.rows) + 1) as f64 * self.band + below
            - footroom
            - if pattern.is_left(hand) { 0.0 } else { self.rail_gap }
    }

    /// The middle of a hand's place on a beat.
    pub fn site(&self, beat: i64, hand: Hand) -> Point {
        let pattern = self.trace.pattern();
        let shares_line = self.causal && !pattern.cell(beat, pattern.other_hand(hand)).1.is_empty();
        let apart = if !shares_line {
            0.0
        } else if pattern.is_left(hand) {
            11.5
        } else {
            -11.5
        };
        Point::new(self.x(beat as f64), self.rail(hand) + apart)
    }

    pub fn chip(&self, toss: &Toss) -> Point {
        let (_, cell) = self.trace.pattern().cell(toss.beat, toss.from);
        let pitch = (self.spacing.chip + 2.0) * (self.spacing.abreast / cell.len() as f64).min(1.0);
        let place = (toss.index - cell.start) as f64 - (cell.len() - 1) as f64 / 2.0;
        self.site(toss.beat, toss.from).moved(place * pitch, 0.0)
    }

    /// Where a toss's arc ends.
    pub fn landing(&self, toss: &Toss) -> Point {
        if self.causal {
            return self.site(self.caused(toss), toss.to);
        }
        self.trace.next(toss).map_or_else(|| self.site(toss.landing(), toss.to), |next| self.chip(&next))
    }

    /// The beat on which the catching hand must throw, to be empty for this toss.
    fn caused(&self, toss: &Toss) -> i64 {
        toss.landing() - 2 * self.trace.pattern().beats_per_throw() as i64
    }

    pub fn is_pass(&self, toss: &Toss) -> bool {
        self.trace.pattern().juggler(toss.from) != self.trace.pattern().juggler(toss.to)
    }

    pub fn arc(&self, toss: &Toss) -> Curve {
        self.arc_to(toss, toss.height, self.landing(toss))
    }

    /// The arc that a toss would have with another height and end.
    pub fn arc_to(&self, toss: &Toss, height: usize, to: Point) -> Curve {
        let (pattern, from) = (self.trace.pattern(), self.chip(toss));
        // Throws that would share an arc are drawn one above another.
        let (_, cell) = pattern.cell(toss.beat, toss.from);
        let same_way = |i: &usize| {
            (pattern.throws()[*i].height, pattern.throws()[*i].to) == (toss.height, pattern.throws()[toss.index].to)
        };
        let twin = (cell.start..toss.index).rev().take(3).filter(same_way).count() as f64;
        let bowed = |bow: f64| Curve::bowed(from, to, Point::new(0.0, -bow - 20.0 * twin));

        let unit = pattern.beats_per_throw();
        if (from.y - to.y).abs() > self.rail_gap + 24.0 {
            return bowed(0.0);
        } else if self.causal {
            let beats = (to.x - from.x) / self.beat_width / unit as f64;
            return bowed(if beats.abs() < 1.5 && beats > 0.0 {
                0.0
            } else {
                within(beats * 11.0, -24.0, self.band * 0.45)
            });
        } else if height == toss.height && pattern.is_held(toss.index) {
            return bowed(0.0);
        } else if height <= unit {
            return bowed(if from.y == to.y { 12.0 } else { 2.0 });
        }
        let top_rail = self.rail(pattern.juggler(toss.from));
        let twins = 20.0 * (self.spacing.abreast - 1.0).min(2.0);
        let headroom = (self.band - 28.0 - self.rail_gap - 16.0 - twins).max(24.0);
        let share = (height - unit) as f64 / (self.spacing.highest.max(height).max(5 * unit) - unit) as f64;
        Curve::arching(from, to, top_rail - 16.0 - (headroom - 16.0) * share - 20.0 * twin)
    }

    /// The zeros and throws that are in view, or whose arcs cross it.
    pub fn tosses(&self) -> Vec<Toss> {
        let (pattern, beats) = (self.trace.pattern(), self.beats());
        let until = (beats.end + 2 * pattern.beats_per_throw() as i64).min(self.trace.end().unwrap_or(i64::MAX));
        let has_rail = |toss: &Toss| pattern.juggler(toss.from).min(pattern.juggler(toss.to)) < self.rows;
        pattern
            .tosses(beats.start..until)
            .chain(self.trace.aloft(beats.start))
            .filter(has_rail)
            .take(MAX_TOSSES)
            .collect()
    }
}
