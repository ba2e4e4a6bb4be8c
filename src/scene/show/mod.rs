//! A pattern in performance: one clock for the juggler and the timeline.

mod clock;
mod pictures;
mod pointing;
mod words;

use super::juggler::Choreography;
use super::timeline::Spacing;
use super::{Script, Settings};
use crate::siteswap::{ThrowInfo, Trace};
pub use pictures::Backdrop;
use pointing::Pointing;

/// Time is in beats, and the first throw is made at 0.
pub struct Show {
    trace: Trace,
    settings: Settings,
    plan: Choreography,
    spacing: Spacing,
    time: f64,
    pointing: Pointing,
}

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

    /// The throws made on a beat.
    pub fn throws(&self, beat: i64) -> Vec<ThrowInfo> {
        self.trace.thrown(beat..beat + 1).map(|toss| self.trace.info(&toss)).collect()
    }
}
