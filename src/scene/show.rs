//! A pattern in performance: one clock for the juggler and the timeline.

use super::geometry::within;
use super::juggler::{self, Camera, Choreography, Motion};
use super::pointing::{Grip, Pointing};
use super::timeline::{self, Layout, MAX_ROWS, Spacing};
use super::{Label, Point, Script, Settings, Shape};
use crate::problem::{Problem, Severity};
use crate::siteswap::{Ball, ThrowInfo, Toss, Trace, lcm};
use crate::text::counted;

/// Time is in beats, and the first throw is made at 0.
pub struct Show {
    pub(super) trace: Trace,
    pub(super) settings: Settings,
    plan: Choreography,
    spacing: Spacing,
    time: f64,
    pub(super) pointing: Pointing,
}

/// What a backdrop was drawn for.
pub struct Backdrop {
    left: f64,
    beat: f64,
    selected: Option<Toss>,
    margin: f64,
}

/// In beats. Beyond it, an `f64` would start to lose the precision that smooth motion needs.
const LATEST: f64 = 1e9;

impl Show {
    /// `None` if the script has no pattern.
    pub fn new(script: &Script) -> Option<Self> {
        let (trace, settings) = (Trace::new(script.pattern.clone()?), script.settings.clone());
        let (plan, spacing) = (Choreography::new(&trace, &settings), Spacing::new(&trace));
        let mut show = Show { trace, settings, plan, spacing, time: 0.0, pointing: Pointing::default() };
        show.time =
            if show.settings.from_launch || show.trace.end().is_some() { show.launch() } else { show.running() };
        Some(show)
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    fn unit(&self) -> f64 {
        self.trace.pattern().beats_per_throw() as f64
    }

    /// When every ball is still in a hand.
    pub fn launch(&self) -> f64 {
        -1.5 * self.unit()
    }

    /// A time by which every ball has entered.
    fn running(&self) -> f64 {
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

    /// The throws made on a beat.
    pub fn throws(&self, beat: i64) -> Vec<ThrowInfo> {
        self.trace.thrown(beat..beat + 1).map(|toss| self.trace.info(&toss)).collect()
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

    /// The motion and its camera, for a picture of this size.
    pub fn stage(&self, size: Point) -> (Motion<'_>, Camera) {
        let camera = Camera::new(&self.plan, size);
        (Motion { trace: &self.trace, plan: &self.plan, radius: camera.radius }, camera)
    }

    pub fn juggler(&self, size: Point) -> Vec<Shape> {
        juggler::draw(self, size)
    }

    pub(super) fn layout(&self, size: Point) -> Layout<'_> {
        Layout::new(&self.trace, self.spacing, size, self.settings.causal, self.time, self.pointing.lag)
    }

    /// The time on the timeline, which stops at a crash.
    fn playhead(&self) -> f64 {
        self.trace.end().map_or(self.time, |end| self.time.min(end as f64))
    }

    /// The timeline's lower layer, `margin` wider than the picture so that it can be slid along and used again.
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
        let layout = Layout::new(&self.trace, self.spacing, size, self.settings.causal, 0.0, 0.0);
        [timeline::backdrop, timeline::overlay].iter().flat_map(|layer| layer(self, &layout, f64::INFINITY)).collect()
    }

    /// A size for [`Show::still_timeline`] that has room for the crash, or for two laps and the highest throw.
    pub fn still_size(&self) -> Point {
        let pattern = self.trace.pattern();
        let beats =
            self.trace.end().map_or(2 * pattern.period() + pattern.highest(), |end| end as usize + 2).clamp(12, 120);
        let height = 130.0 + 130.0 * self.rows() as f64;
        let layout = Layout::new(&self.trace, self.spacing, Point::new(1000.0, height), self.settings.causal, 0.0, 0.0);
        Point::new(layout.x(beats as f64 - 0.5).round(), height)
    }

    /// How many jugglers the timeline shows.
    pub fn rows(&self) -> usize {
        self.trace.pattern().jugglers().min(MAX_ROWS)
    }

    /// What only juggling the script shows to be wrong with it.
    pub fn problem(&self, script: &Script) -> Option<Problem> {
        let no_such_ball = self.settings.follow.is_some_and(|ball| ball.0 as usize >= self.trace.balls());
        let mistake =
            || Problem::general(Severity::Error, "attribute", "“follow” must be one of this pattern’s balls.".into());
        self.trace.crash().map(|crash| crash.problem(script.notation())).or_else(|| no_such_ball.then(mistake))
    }

    /// The pattern in one sentence.
    pub fn summary(&self) -> String {
        let pattern = self.trace.pattern();
        let mut summary = match self.trace.crash() {
            Some(crash) => format!("This pattern crashes: {}", crash.message),
            None => format!(
                "{}, repeating every {}.",
                counted(self.trace.balls(), "ball"),
                counted(pattern.period(), "beat")
            ),
        };
        if pattern.jugglers() > MAX_ROWS {
            summary += &format!(" The timeline shows the first {MAX_ROWS} of {} jugglers.", pattern.jugglers());
        }
        summary
    }

    /// The opening throws in words, for those who cannot see the timeline.
    pub fn transcript(&self) -> Vec<String> {
        let beats = self.trace.end().unwrap_or((self.trace.pattern().period() + self.trace.pattern().highest()) as i64);
        self.trace.pattern().tosses(0..beats).take(24).map(|toss| self.trace.describe(&toss)).collect()
    }

    pub(super) fn color_of(&self, toss: &Toss) -> usize {
        self.trace
            .orbit(toss.index)
            .filter(|_| self.settings.colors_by_orbit)
            .unwrap_or(self.trace.ball(toss).0 as usize)
    }

    pub(super) fn label_of(&self, toss: &Toss) -> String {
        match self.settings.label {
            Label::Letter => self.trace.ball(toss).to_string(),
            Label::Height => toss.height.to_string(),
            Label::None => String::new(),
        }
    }

    /// The ball that is pointed at or followed.
    pub(super) fn lit_ball(&self) -> Option<Ball> {
        let selected = self.selected().filter(|toss| self.trace.is_made(toss)).map(|toss| self.trace.ball(&toss));
        selected.or(self.settings.follow.filter(|ball| (ball.0 as usize) < self.trace.balls()))
    }

    /// The other balls fade while one is lit.
    pub(super) fn emphasis(&self, ball: Ball) -> f64 {
        if self.lit_ball().is_none_or(|lit| lit == ball) { 1.0 } else { 0.3 }
    }

    pub(super) fn is_caught(&self, toss: &Toss) -> bool {
        let motion = Motion { trace: &self.trace, plan: &self.plan, radius: 0.0 };
        self.trace.pattern().is_held(toss.index) || self.time >= motion.catch_time(toss.to, toss.landing())
    }

    pub(super) fn grip(&self) -> Option<&Grip> {
        self.pointing.grip.as_ref()
    }
}
