//! A show's two pictures. Each has a layer that changes seldom, under one that changes on every frame.

use super::Show;
use crate::scene::juggler::{self, Camera, Motion};
use crate::scene::timeline::{self, Layout, MAX_ROWS};
use crate::scene::{Label, Point, Shape};
use crate::siteswap::{Ball, Toss};

/// What a backdrop was drawn for.
pub struct Backdrop {
    left: f64,
    beat: f64,
    selected: Option<Toss>,
    margin: f64,
}

impl Show {
    /// The motion and its camera, for a picture of this size.
    pub fn stage(&self, size: Point) -> (Motion<'_>, Camera) {
        let camera = Camera::new(&self.plan, size);
        (Motion { trace: &self.trace, plan: &self.plan, radius: camera.radius }, camera)
    }

    /// The jugglers' picture whole.
    pub fn juggler(&self, size: Point) -> Vec<Shape> {
        [self.figures(size), self.juggling(size)].concat()
    }

    /// The jugglers' lower layer, which is the same at every time.
    pub fn figures(&self, size: Point) -> Vec<Shape> {
        juggler::figures(self, size)
    }

    /// The jugglers' upper layer.
    pub fn juggling(&self, size: Point) -> Vec<Shape> {
        juggler::juggling(self, size)
    }

    pub(in crate::scene) fn layout(&self, size: Point) -> Layout<'_> {
        Layout::new(self.timing(), self.spacing, size, self.settings.causal, self.time, self.pointing.lag)
    }

    /// The time on the timeline, which stops at a crash.
    fn playhead(&self) -> f64 {
        self.trace.end().map_or(self.time, |end| self.time.min(end as f64))
    }

    /// The timeline's lower layer, `margin` wider than the picture so that it can be slid along and used again.
    ///
    /// Its first [`GUTTER`](crate::scene::GUTTER) pixels do not slide, and lie over the upper layer.
    pub fn backdrop(&self, size: Point, margin: f64) -> (Vec<Shape>, Backdrop) {
        let mut layout = self.layout(size);
        layout.size.x += margin;
        let drawn = Backdrop { left: layout.left, beat: self.time.floor(), selected: self.selected(), margin };
        (timeline::backdrop(self, &layout, self.playhead()), drawn)
    }

    /// How far to the left a backdrop has slid, if it is still good.
    pub fn slide(&self, size: Point, drawn: &Backdrop) -> Option<f64> {
        let layout = self.layout(size);
        let is_current = (drawn.beat, drawn.selected) == (self.time.floor(), self.selected());
        Some((layout.left - drawn.left) * layout.beat_width)
            .filter(|slide| is_current && (0.0..=drawn.margin).contains(slide))
    }

    /// The timeline's upper layer.
    pub fn overlay(&self, size: Point) -> Vec<Shape> {
        timeline::overlay(self, &self.layout(size), self.playhead())
    }

    /// The first beats of the timeline, with nothing in motion.
    pub fn still_timeline(&self, size: Point) -> Vec<Shape> {
        let layout = Layout::new(self.timing(), self.spacing, size, self.settings.causal, 0.0, 0.0);
        timeline::backdrop(self, &layout, f64::INFINITY)
    }

    /// A size for [`Show::still_timeline`] that has room for the crash, or for two laps and the highest throw.
    pub fn still_size(&self) -> Point {
        let pattern = self.trace.pattern();
        let beats =
            self.trace.end().map_or(2 * pattern.period() + pattern.highest(), |end| end as usize + 2).clamp(12, 120);
        let height = 110.0 + 170.0 * self.rows() as f64;
        let layout =
            Layout::new(self.timing(), self.spacing, Point::new(1000.0, height), self.settings.causal, 0.0, 0.0);
        Point::new(layout.x(beats as f64 - 0.5).round(), height)
    }

    /// How many jugglers the timeline shows.
    pub fn rows(&self) -> usize {
        self.trace.pattern().jugglers().min(MAX_ROWS)
    }

    pub(in crate::scene) fn color_of(&self, toss: &Toss) -> usize {
        self.trace
            .orbit(toss.index)
            .filter(|_| self.settings.colors_by_orbit)
            .unwrap_or(self.trace.ball(toss).0 as usize)
    }

    pub(in crate::scene) fn label_of(&self, toss: &Toss) -> String {
        match self.settings.label {
            Label::Letter => self.trace.ball(toss).to_string(),
            Label::Height => toss.height.to_string(),
            Label::None => String::new(),
        }
    }

    /// The ball that is pointed at or followed.
    pub(in crate::scene) fn lit_ball(&self) -> Option<Ball> {
        let selected = self.selected().filter(|toss| self.trace.is_made(toss)).map(|toss| self.trace.ball(&toss));
        selected.or(self.settings.follow.filter(|ball| (ball.0 as usize) < self.trace.balls()))
    }

    /// The other balls fade while one is lit.
    pub(in crate::scene) fn emphasis(&self, ball: Ball) -> f64 {
        if self.lit_ball().is_none_or(|lit| lit == ball) { 1.0 } else { 0.3 }
    }

    /// The motion, for when only its times matter.
    fn timing(&self) -> Motion<'_> {
        Motion { trace: &self.trace, plan: &self.plan, radius: 0.0 }
    }
}
