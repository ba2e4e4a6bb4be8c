//! What a step of a lesson does to a scene: it keeps some balls, stops after some throws, and marks some beats.

use super::{Attribute, Ranges, Scene};
use crate::problem::Kind;
use crate::siteswap::{Ball, Throw};

/// In beats. A throw that JML times by hand can be this late for its beat.
const SLACK: f64 = 0.06;

impl Scene {
    /// A setting that does not fit the pattern is refused, and the others still apply.
    pub(super) fn cut_to_excerpt(&mut self) {
        match balls_named(&self.settings.only, self.trace.balls()) {
            None => self.refusals.push(Kind::InvalidAttribute(Attribute::Only)),
            Some(only) if only.is_empty() => {}
            Some(only) => {
                self.trace.keep_only(|ball| only.contains(ball.0 as usize));
                self.routine.shown.retain(|&ball| only.contains(ball));
            }
        }
        if let Some(throws) = self.settings.throws.filter(|_| self.trace.end().is_none() && self.trace.balls() > 0) {
            self.trace.stop_after(throws);
            let timed = |throw: &Throw| (self.trace.ball(throw).0 as usize, self.timing.release(throw) / self.tempo);
            let last_throws: Vec<(usize, f64)> = self.trace.last_throws().iter().map(timed).collect();
            self.routine.finish_after(&last_throws, SLACK / self.tempo);
        }
        if !self.settings.highlight.is_below(self.cycle() / self.trace.pattern().terms().ticks) {
            self.refusals.push(Kind::InvalidAttribute(Attribute::Highlight));
            self.settings.highlight = Ranges::default();
        }
    }

    /// The beats after which the pattern and its hand path come round together.
    pub fn cycle(&self) -> usize {
        match self.trace.end() {
            Some(_) => self.trace.pattern().period(),
            None => (self.routine.round().duration * self.tempo).round() as usize,
        }
    }

    /// The time that `at` names.
    pub fn opens_at(&self) -> Option<f64> {
        Some(self.settings.at? * self.trace.pattern().terms().ticks as f64)
    }

    /// The time at which a finish is over, with every ball in a hand.
    pub fn gathered(&self) -> Option<f64> {
        Some(self.routine.gathered()? * self.tempo)
    }

    pub(super) fn marks(&self, throw: &Throw) -> bool {
        let highlight = &self.settings.highlight;
        !highlight.is_empty()
            && highlight
                .contains(throw.beat.rem_euclid(self.cycle() as i64) as usize / self.trace.pattern().terms().ticks)
    }

    /// The balls that are in a marked throw at this time, from just before it leaves the hand until it is caught.
    pub(super) fn marked_balls(&self, time: f64) -> Vec<Ball> {
        const LEAD_IN: f64 = 0.25;
        let (beat, mut balls) = (time.floor() as i64, Vec::new());
        if self.settings.highlight.is_empty() {
            return balls;
        }
        let soon = beat + 3 * self.trace.pattern().beats_per_throw() as i64;
        for throw in self.trace.aloft(beat).into_iter().chain(self.trace.thrown(beat..soon)) {
            if self.marks(&throw) && (self.timing.release(&throw) - LEAD_IN..self.timing.catch(&throw)).contains(&time)
            {
                balls.push(self.trace.ball(&throw));
            }
        }
        balls
    }
}

/// `None` if a ball is not in the pattern. Letters that are run together, as in `AB`, are a ball each if no ball has both.
fn balls_named(only: &Ranges, balls: usize) -> Option<Ranges> {
    let mut named = Ranges::default();
    for &(first, last) in &only.0 {
        if first == last && last >= balls {
            let letters = Ball(last as u32).to_string();
            named.0.extend(letters.bytes().map(|letter| usize::from(letter - b'A')).map(|ball| (ball, ball)));
        } else {
            named.0.push((first, last));
        }
    }
    named.is_below(balls).then_some(named)
}
