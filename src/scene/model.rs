//! A pattern with its settings: everything about a show that does not change as it plays.

use super::juggler::Stage;
use super::timeline::{MAX_ROWS, Spacing};
use super::{Camera, Coloring, Label, Prop, Settings, View};
use crate::formats::{PropStyle, Source};
use crate::problem::{Collision, Kind, Terms};
use crate::routine::{Beats, Choreography, Routine, Technique, Timing};
use crate::siteswap::{Pattern, Throw, ThrowStory, Trace, lcm};
use std::ops::Range;

/// In beats. Beyond it, an `f64` would start to lose the precision that smooth motion needs.
const LATEST: f64 = 1e9;

/// Times are in beats, and the first throw is made at 0.
pub struct Scene {
    pub(super) trace: Trace,
    pub(super) settings: Settings,
    pub(super) routine: Routine,
    pub(super) timing: Timing,
    /// The pattern's beats a second, in real time.
    pub(super) tempo: f64,
    /// The settings that could not be applied to this pattern.
    pub(super) refusals: Vec<Kind>,
    pub(super) stage: Stage,
    pub(super) spacing: Spacing,
    /// For each ball, or else empty.
    pub(super) styles: Vec<PropStyle>,
    /// The siteswap, where the trace is not simply that: with a hand siteswap, or from JML, which may name none.
    pub(super) notation: Option<String>,
}

/// The pattern in one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub title: Option<String>,
    pub balls: usize,
    /// How many of them are shown.
    pub kept: usize,
    /// How many throws are made before a finish.
    pub throws: Option<usize>,
    /// In beats as they are written.
    pub period: usize,
    pub terms: Terms,
    pub crash: Option<Collision>,
    pub jugglers: usize,
    /// How many of the jugglers the timeline shows.
    pub rows: usize,
}

impl Scene {
    /// The pattern is as it is written: the settings may mirror it.
    pub fn new(pattern: Pattern, settings: Settings) -> Self {
        let trace =
            Trace::new(if settings.mirror { pattern.mirrored() } else { pattern }.with_prop(settings.prop.noun()));
        let passing_distance = if settings.prop == Prop::Ball { 220.0 } else { 290.0 };
        let technique = Technique { passing_distance, is_mirrored: settings.mirror, ..settings.technique.clone() };
        let (choreography, places) = (Choreography::new(&trace, &technique), juggling_lab_order(&trace));
        Scene::assemble(trace, choreography, settings, &places)
    }

    /// `base` is the settings string that the routine was made from, or nothing.
    pub(super) fn of_beats(Beats { trace, choreography, props }: Beats, settings: Settings, base: String) -> Self {
        Scene { notation: Some(base), ..Scene::assemble(trace, choreography, settings, &props) }
    }

    /// `places` has each ball's place in the settings' list of styles.
    fn assemble(trace: Trace, choreography: Choreography, mut settings: Settings, places: &[usize]) -> Self {
        settings.view.get_or_insert(if trace.pattern().has_passes() {
            View::JugglerAndCausal
        } else {
            View::JugglerAndTimeline
        });
        let Choreography { mut routine, timing, tempo, launch, drops_hand_path } = choreography;
        routine.launch = Some(launch);
        let style = |place: &usize| Some(settings.styles[place.checked_rem(settings.styles.len())?]);
        let styles = places.iter().filter_map(style).collect();
        let (stage, spacing) = (Stage::new(&routine, &settings), Spacing::new(&trace));
        let refusals = Vec::from_iter(drops_hand_path.then_some(Kind::HandPathTooLong));
        let mut scene =
            Scene { trace, settings, routine, timing, tempo, refusals, stage, spacing, styles, notation: None };
        scene.cut_to_excerpt();
        scene
    }

    /// Whether two landings can be swapped, to give new notation.
    pub fn is_editable(&self) -> bool {
        self.notation.is_none() && self.trace.end().is_none() && self.trace.is_whole()
    }

    /// What to call it where a picture needs a title.
    pub fn name(&self) -> String {
        self.settings.title.clone().unwrap_or_else(|| format!("Siteswap {}", self.normalized()))
    }

    /// The siteswap in standard notation. It is empty for JML that names none.
    pub fn normalized(&self) -> String {
        match &self.notation {
            Some(notation) => Source::new(notation).notation().trim().into(),
            None => self.as_written(self.trace.pattern()),
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn routine(&self) -> &Routine {
        &self.routine
    }

    /// When a throw leaves the hand, in seconds.
    pub fn release(&self, throw: &Throw) -> f64 {
        self.timing.release(throw) / self.tempo
    }

    /// The pattern's beats a second, in real time.
    pub fn tempo(&self) -> f64 {
        self.tempo
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The motion as if it had always been running, unless the pattern crashes or finishes.
    pub fn into_running_routine(mut self) -> Routine {
        if !self.stops() {
            self.routine.launch = None;
        }
        self.routine
    }

    /// The camera that the settings ask for, or else one that suits the pattern and the prop.
    pub fn camera(&self) -> Camera {
        self.settings.camera.unwrap_or(self.stage.natural_camera)
    }

    /// A pattern of this scene, as a person would write it.
    pub(super) fn as_written(&self, pattern: &Pattern) -> String {
        if self.settings.mirror { pattern.mirrored().text() } else { pattern.text() }
    }

    fn beats_per_throw(&self) -> f64 {
        self.trace.pattern().beats_per_throw() as f64
    }

    /// Whether it crashes or finishes.
    pub fn stops(&self) -> bool {
        self.trace.end().is_some() || self.gathered().is_some()
    }

    /// From when every ball is still in a hand. A crash, or a finish, is left to be looked at for a while.
    pub fn duration(&self) -> Range<f64> {
        let end = match (self.trace.end(), self.gathered()) {
            (Some(crash), _) => crash as f64 + 1.8 * self.tempo,
            (None, Some(gathered)) => gathered + 0.5 * self.tempo,
            (None, None) => LATEST,
        };
        -1.5 * self.beats_per_throw()..end
    }

    /// A time by which every ball has entered.
    pub fn all_entered(&self) -> f64 {
        self.trace.entries().last().map_or(0.0, |entry| entry.beat as f64 + 0.5)
    }

    /// The best moment for a picture that does not move: the crash, the last throw, or else the pattern in full flight.
    pub fn still_moment(&self) -> f64 {
        let moment = match (self.trace.end(), self.trace.last_throws().last()) {
            (Some(crash), _) => crash as f64 + 0.4,
            (None, Some(last)) => last.beat as f64 + 0.5,
            (None, None) => self.all_entered(),
        };
        self.opens_at().unwrap_or(moment)
    }

    /// As played. A very high pattern is slowed, or its timeline would be a blur.
    pub fn beats_per_second(&self) -> f64 {
        let tempo = self.tempo;
        self.settings.speed
            * if self.settings.technique.tempo.is_some() { tempo } else { tempo.min(6.0 * self.beats_per_throw()) }
    }

    /// What a scrubber covers at this time: all of a crash or a finish, or else the current few laps.
    pub fn scrubber_range(&self, time: f64) -> Range<f64> {
        if self.stops() {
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
        if self.stops() {
            return Some(self.duration()).filter(|all| all.end - all.start <= most as f64);
        }
        let (pattern, settings) = (self.trace.pattern(), &self.settings);
        let balls_look_alike = settings.coloring == Coloring::Orbit
            && settings.label != Label::Letter
            && settings.follow.is_none()
            && self.trace.is_whole()
            && self.styles.iter().all(|style| style.color.is_none());
        let laps = if balls_look_alike { pattern.laps_to_repeat() } else { self.trace.laps_to_return(most)? };
        let beats =
            lcm(laps.checked_mul(pattern.period())?, self.cycle().checked_mul(self.routine.rounds_for_jugglers()?)?)?;
        // Late enough that no hand or trail remembers the launch.
        let start = self.all_entered() + pattern.highest() as f64 + 4.0 * self.beats_per_throw();
        (beats <= most).then_some(start..start + beats as f64)
    }

    pub fn summary(&self) -> Summary {
        let pattern = self.trace.pattern();
        Summary {
            title: self.settings.title.clone(),
            balls: self.trace.balls(),
            kept: self.routine.shown.len(),
            throws: self.gathered().and(self.settings.throws),
            period: pattern.written_period(),
            terms: pattern.terms(),
            crash: self.trace.crash().map(|crash| crash.collision),
            jugglers: pattern.jugglers(),
            rows: pattern.jugglers().min(MAX_ROWS),
        }
    }

    /// The opening throws, for those who cannot see the timeline.
    pub fn transcript(&self) -> Vec<ThrowStory> {
        let pattern = self.trace.pattern();
        let beats = self.trace.end().unwrap_or((pattern.period() + pattern.highest()) as i64);
        pattern
            .throws_during(0..self.trace.finish().unwrap_or(beats))
            .filter(|throw| self.trace.shows(throw))
            .take(24)
            .map(|throw| self.trace.story(&throw))
            .collect()
    }
}

/// Each ball's place when they are in order of their first throws, with a juggler's right hand before the left.
fn juggling_lab_order(trace: &Trace) -> Vec<usize> {
    let (pattern, mut places) = (trace.pattern(), Vec::new());
    let moment = |throw: &Throw| (throw.beat, pattern.juggler(throw.from));
    for together in trace.entries().chunk_by(|a, b| moment(a) == moment(b)) {
        // Here the left hand's balls come first.
        let (first, left) = (places.len(), together.iter().filter(|throw| pattern.is_left(throw.from)).count());
        places.extend((0..together.len()).map(|place| first + (place + together.len() - left) % together.len()));
    }
    places
}
