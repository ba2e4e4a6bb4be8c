//! A pattern with its settings: everything about a show that does not change as it plays.

use super::juggler::{Choreography, Motion};
use super::timeline::{MAX_ROWS, Spacing};
use super::{Coloring, Label, Settings};
use crate::problem::Collision;
use crate::siteswap::{Pattern, ThrowStory, Trace, lcm};
use std::ops::Range;

/// In beats. Beyond it, an `f64` would start to lose the precision that smooth motion needs.
const LATEST: f64 = 1e9;

/// Times are in beats, and the first throw is made at 0.
pub struct Scene {
    pub(super) trace: Trace,
    pub(super) settings: Settings,
    pub(super) choreography: Choreography,
    pub(super) spacing: Spacing,
}

/// The pattern in one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub balls: usize,
    pub period: usize,
    pub crash: Option<Collision>,
    pub jugglers: usize,
    /// How many of the jugglers the timeline shows.
    pub rows: usize,
}

impl Scene {
    /// The pattern is as it is written: the settings may mirror it.
    pub fn new(pattern: Pattern, settings: Settings) -> Self {
        let trace = Trace::new(if settings.mirror { pattern.mirrored() } else { pattern });
        Scene { choreography: Choreography::new(&trace, &settings), spacing: Spacing::new(&trace), trace, settings }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The motion, for when only its times matter.
    pub(super) fn timing(&self) -> Motion<'_> {
        Motion { trace: &self.trace, plan: &self.choreography, radius: 0.0 }
    }

    /// A pattern of this scene, as a person would write it.
    pub fn as_written(&self, pattern: &Pattern) -> String {
        if self.settings.mirror { pattern.mirrored().text() } else { pattern.text() }
    }

    fn beats_per_throw(&self) -> f64 {
        self.trace.pattern().beats_per_throw() as f64
    }

    /// From when every ball is still in a hand. A crash is left to be looked at for a few seconds.
    pub fn duration(&self) -> Range<f64> {
        let end = self.trace.end().map_or(LATEST, |end| end as f64 + 1.8 * self.choreography.tempo);
        -1.5 * self.beats_per_throw()..end
    }

    /// A time by which every ball has entered.
    pub fn all_entered(&self) -> f64 {
        self.trace.entries().last().map_or(0.0, |entry| entry.beat as f64 + 0.5)
    }

    /// The best moment for a picture that does not move: the crash, or else the pattern in full flight.
    pub fn still_moment(&self) -> f64 {
        self.trace.end().map_or(self.all_entered(), |end| end as f64 + 0.4)
    }

    /// As played. A very high pattern is slowed, or its timeline would be a blur.
    pub fn beats_per_second(&self) -> f64 {
        let tempo = self.choreography.tempo;
        self.settings.speed
            * if self.settings.tempo.is_some() { tempo } else { tempo.min(6.0 * self.beats_per_throw()) }
    }

    /// What a scrubber covers at this time: all of a crash, or else the current few laps.
    pub fn scrubber_range(&self, time: f64) -> Range<f64> {
        if self.trace.end().is_some() {
            return self.duration();
        }
        let period = self.trace.pattern().period();
        let length = (period * 32usize.div_ceil(period)) as f64;
        let start = (time / length).floor().max(0.0) * length;
        let first = if start == 0.0 { self.duration().start } else { start };
        first..start + length - 0.02
    }

    /// A stretch of time, at most this many beats long, after which the jugglers look exactly as they did.
    pub fn seamless_loop(&self, most: usize) -> Option<Range<f64>> {
        if self.trace.end().is_some() {
            return Some(self.duration()).filter(|all| all.end - all.start <= most as f64);
        }
        let (pattern, settings) = (self.trace.pattern(), &self.settings);
        let balls_look_alike =
            settings.coloring == Coloring::Orbit && settings.label != Label::Letter && settings.follow.is_none();
        let laps = if balls_look_alike { pattern.laps_to_repeat() } else { self.trace.laps_to_return(most)? };
        let mut beats = laps.checked_mul(pattern.period())?;
        for gestures in settings.hands.iter().flat_map(|paths| paths.lengths()) {
            beats = lcm(beats, gestures * pattern.beats_per_throw())?;
        }
        // Late enough that no hand or trail remembers the launch.
        let start = self.all_entered() + pattern.highest() as f64 + 4.0 * self.beats_per_throw();
        (beats <= most).then_some(start..start + beats as f64)
    }

    pub fn summary(&self) -> Summary {
        let pattern = self.trace.pattern();
        Summary {
            balls: self.trace.balls(),
            period: pattern.period(),
            crash: self.trace.crash().map(|crash| crash.collision),
            jugglers: pattern.jugglers(),
            rows: pattern.jugglers().min(MAX_ROWS),
        }
    }

    /// The opening throws, for those who cannot see the timeline.
    pub fn transcript(&self) -> Vec<ThrowStory> {
        let pattern = self.trace.pattern();
        let beats = self.trace.end().unwrap_or((pattern.period() + pattern.highest()) as i64);
        pattern.throws_during(0..beats).take(24).map(|throw| self.trace.story(&throw)).collect()
    }
}
