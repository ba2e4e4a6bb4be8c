//! The different throws that a pattern has, and how high each goes.

use super::Scene;
use super::timeline::chip_text;
use crate::order::sort_by_number;
use crate::routine::PropState;
use crate::siteswap::{Action, Throw, ThrowStory};

/// All the throws that are written alike.
#[derive(Clone, Debug, PartialEq)]
pub struct ThrowKind {
    /// As on the timeline, such as `4x`.
    pub text: String,
    /// As it is written.
    pub height: f64,
    /// A 0 has none.
    pub action: Option<Action>,
    /// Whether it goes from a right hand to a left one, or the reverse.
    pub changes_side: bool,
    /// How far it rises above the hand, in centimetres.
    pub rise: f64,
}

impl Scene {
    /// The highest first, and no more than a dozen. A pattern that crashes has none.
    pub fn throw_kinds(&self) -> Vec<ThrowKind> {
        const MOST: usize = 12;
        let pattern = self.trace.pattern();
        let mut kinds: Vec<ThrowKind> = Vec::new();
        // Late enough for a launch to be over.
        let lap = (pattern.highest() / pattern.period() + 1) as i64;
        for index in (0..pattern.written_throws().len()).take_while(|_| !self.stops()) {
            let (throw, text) = (pattern.throw_on_lap(index, lap), chip_text(&self.trace, index));
            let action = match self.trace.story(&throw) {
                ThrowStory::Made { action, .. } => Some(action),
                ThrowStory::EmptyHand { .. } => None,
            };
            if kinds.iter().all(|kind| (&kind.text, kind.action) != (&text, action)) {
                let changes_side = pattern.is_left(throw.from) != pattern.is_left(throw.to);
                let rise = if action.is_some() { self.rise_of(&throw) } else { 0.0 };
                kinds.push(ThrowKind {
                    text,
                    height: pattern.terms().in_beats(throw.height as f64),
                    action,
                    changes_side,
                    rise,
                });
            }
            if kinds.len() == MOST {
                break;
            }
        }
        sort_by_number(&mut kinds, |kind| -kind.height);
        kinds
    }

    fn rise_of(&self, throw: &Throw) -> f64 {
        const SAMPLES: u8 = 64;
        let time = self.timing.release(throw).midpoint(self.timing.catch(throw)) / self.tempo;
        let pose = self.routine.prop(self.trace.ball(throw).0 as usize, time, |hand| self.routine.hand(hand, time));
        let PropState::Flying { flight, .. } = pose.state else { return 0.0 };
        let height = |step: u8| {
            flight.position(flight.start + (flight.end - flight.start) * f64::from(step) / f64::from(SAMPLES)).z
        };
        (0..=SAMPLES).map(height).fold(f64::MIN, f64::max) - height(0)
    }
}
