//! Moving through a show's time.

use super::Show;
use crate::scene::geometry::within;
use crate::scene::{Label, Point};
use crate::siteswap::lcm;

/// In beats. Beyond it, an `f64` would start to lose the precision that smooth motion needs.
const LATEST: f64 = 1e9;

impl Show {
    fn unit(&self) -> f64 {
        self.trace.pattern().beats_per_throw() as f64
    }

    /// When every ball is still in a hand.
    pub fn launch(&self) -> f64 {
        -1.5 * self.unit()
    }

    /// A time by which every ball has entered.
    pub(super) fn running(&self) -> f64 {
        self.trace.entries().last().map_or(0.0, |entry| entry.beat as f64 + 0.5)
    }

    /// The moment that says most, for a picture that does not move: the crash, or else the pattern in full flight.
    pub fn poster(&self) -> f64 {
        self.trace.end().map_or(self.running(), |end| end as f64 + 0.4)
    }

    /// A crash is left to be looked at for a few seconds, and then the pattern starts again.
    fn last(&self) -> f64 {
        self.trace.end().map_or(LATEST, |end| end as f64 + 1.8 * self.plan.tempo)
    }

    /// Beats a second, as played. A very high pattern is slowed, or its timeline would be a blur.
    pub fn rate(&self) -> f64 {
        self.settings.speed
            * if self.settings.tempo.is_some() { self.plan.tempo } else { self.plan.tempo.min(6.0 * self.unit()) }
    }

    pub fn seek(&mut self, time: f64) {
        self.time = within(time, self.launch(), self.last());
        self.pointing.lag = 0.0;
    }

    /// Goes to the next whole beat, or some number of them forward or back.
    pub fn step(&mut self, beats: i32) {
        self.seek(if beats < 0 { self.time.ceil() } else { self.time.floor() } + f64::from(beats));
    }

    /// Moves time along with a drag of the timeline.
    pub fn drag(&mut self, size: Point, pixels: f64) {
        self.seek(self.time - pixels / self.layout(size).beat_width);
    }

    /// Plays on. `size` is the timeline's.
    pub fn advance(&mut self, seconds: f64, size: Point) {
        if self.pointing.grip.is_some() {
            return;
        }
        let left = self.layout(size).left;
        self.time += seconds * self.rate();
        if self.time > self.last() {
            self.seek(self.launch());
        }
        // The view holds still under a pointer, for as long as the playhead is in sight.
        let layout = self.layout(size);
        let holds = self.pointing.is_hovering && layout.x(self.time) < size.x - 20.0;
        let lag =
            if holds { self.pointing.lag + layout.left - left } else { self.pointing.lag / (1.0 + 5.0 * seconds) };
        (self.pointing.lag, self.pointing.is_hovering) = (lag, holds);
    }

    /// The stretch of time that a scrubber covers: all of a crash, or else the current few laps.
    pub fn chapter(&self) -> (f64, f64) {
        if self.trace.end().is_some() {
            return (self.launch(), self.last());
        }
        let period = self.trace.pattern().period();
        let length = (period * 32usize.div_ceil(period)) as f64;
        let start = (self.time / length).floor().max(0.0) * length;
        (if start == 0.0 { self.launch() } else { start }, start + length - 0.02)
    }

    /// A stretch of time, at most this many beats long, after which the jugglers look exactly as they did.
    pub fn seamless_loop(&self, most: usize) -> Option<(f64, f64)> {
        if self.trace.end().is_some() {
            return Some((self.launch(), self.last())).filter(|(start, end)| end - start <= most as f64);
        }
        let (pattern, settings) = (self.trace.pattern(), &self.settings);
        let balls_look_alike = settings.colors_by_orbit && settings.label != Label::Letter && settings.follow.is_none();
        let laps = if balls_look_alike { pattern.laps_to_repeat() } else { self.trace.laps_to_return(most)? };
        let mut beats = laps.checked_mul(pattern.period())?;
        for gestures in settings.hands.iter().flat_map(|paths| paths.lengths()) {
            beats = lcm(beats, gestures * pattern.beats_per_throw())?;
        }
        // Late enough that no hand or trail remembers the launch.
        let start = self.running() + self.trace.pattern().highest() as f64 + 4.0 * self.unit();
        (beats <= most).then_some((start, start + beats as f64))
    }
}
