//! The jugglers: when each ball is thrown and caught, how hands and balls move, and how they are drawn.
//!
//! Lengths are in centimetres, with y upwards from the floor. Times are in beats.

mod cues;
mod drawing;
mod flight;
mod hands;
mod props;
#[cfg(test)]
mod tests;

use super::hand_paths::{HandPaths, Spot};
use super::{Prop, Settings};
use crate::siteswap::{Hand, Style, Trace};
use cues::Cue;
#[cfg(test)]
pub(super) use drawing::stage;
pub(super) use drawing::{figures, juggling};
use glam::{DVec2, dvec2};
use props::PlacedProp;

const GRAVITY: f64 = 980.0;
const WAIST: f64 = 68.0;
const HEAD_TOP: f64 = 146.0;
/// The height of each row of a crowd above the row in front.
const TIER: f64 = 165.0;

/// Where a juggler stands.
#[derive(Clone, Copy)]
struct Stance {
    feet: DVec2,
    /// From -1, turned to the viewer's left, to 1.
    turn: f64,
}

/// What is worked out once for a pattern and its settings.
pub(super) struct Choreography {
    cues: Vec<Cue>,
    paths: HandPaths,
    has_own_paths: bool,
    prop: Prop,
    stances: Vec<Stance>,
    /// In centimetres per beat squared.
    gravity: f64,
    /// The pattern's beats a second, in real time.
    pub tempo: f64,
    /// Half the width, and the height, that the middles of the balls and the figures stay within.
    extent: DVec2,
    overhang: DVec2,
}

/// A pattern being juggled with props of a certain size.
#[derive(Clone, Copy)]
pub struct Motion<'a> {
    pub(super) trace: &'a Trace,
    pub(super) plan: &'a Choreography,
    /// A ball's radius. It is larger than life in a tall pattern, so that its letter can still be read.
    pub radius: f64,
}

impl Choreography {
    pub fn new(trace: &Trace, settings: &Settings) -> Self {
        let pattern = trace.pattern();
        let tempo =
            settings.tempo.unwrap_or_else(|| natural_tempo(trace, settings.dwell)) * pattern.beats_per_throw() as f64;
        let mut plan = Choreography {
            cues: cues::cues(trace, settings.dwell),
            paths: settings.hands.clone().unwrap_or_else(HandPaths::inside),
            has_own_paths: settings.hands.is_some(),
            prop: settings.prop,
            stances: stances(pattern.jugglers()),
            gravity: GRAVITY / (tempo * tempo),
            tempo,
            extent: DVec2::ZERO,
            overhang: DVec2::ZERO,
        };
        (plan.extent, plan.overhang) = (plan.measure(trace), plan.measure_overhang());
        plan
    }

    fn measure(&self, trace: &Trace) -> DVec2 {
        let reach = |measure: fn(&Spot) -> f64| self.paths.spots().map(measure).fold(0.0, f64::max);
        let (across, raised) = (reach(|spot| spot.at.x.abs() + spot.forward.abs()), reach(|spot| spot.at.y.abs()));
        let farthest = |measure: fn(&Stance) -> f64| self.stances.iter().map(measure).fold(0.0, f64::max);
        let motion = Motion { trace, plan: self, radius: self.life_size() };
        let pattern = trace.pattern();
        let flying = pattern
            .throws_during(0..pattern.period() as i64)
            .filter(|throw| throw.height > 0 && !pattern.is_held(throw.index));
        let top = flying
            .map(|throw| motion.flight(&throw).top())
            .fold(farthest(|stance| stance.feet.y) + WAIST + 30.0, f64::max);
        // Later laps may use other gestures, so their whole range is allowed for.
        dvec2(farthest(|stance| stance.feet.x) + across + 16.0, top + 2.0 * raised)
    }

    /// A spot near a juggler, as the viewer sees it. The juggler faces us, so their right hand is on our left.
    fn place(&self, trace: &Trace, hand: Hand, spot: Spot) -> DVec2 {
        let Stance { feet, turn } = self.stances[trace.pattern().juggler(hand)];
        let across = spot.at.x * outwards(trace, hand) * (1.0 - 0.2 * turn.abs());
        feet + dvec2(across + turn * 0.55 * (25.0 + spot.forward), (WAIST + spot.at.y).max(24.0))
    }
}

/// Which way on the screen is away from the body, for this hand.
fn outwards(trace: &Trace, hand: Hand) -> f64 {
    if trace.pattern().is_left(hand) { 1.0 } else { -1.0 }
}

/// Jugglers stand side by side and turn to the middle, as on a stage. A crowd stands in tiers.
fn stances(jugglers: usize) -> Vec<Stance> {
    let columns = jugglers.min((jugglers * 3 / 2).isqrt().max(4));
    let middle = (columns - 1) as f64 / 2.0;
    let stance = |juggler: usize| {
        let offset = (juggler % columns) as f64 - middle;
        let feet = dvec2(offset * if jugglers == 2 { 160.0 } else { 125.0 }, (juggler / columns) as f64 * TIER);
        Stance { feet, turn: -offset / middle.max(0.5) }
    };
    (0..jugglers).map(stance).collect()
}

/// One juggler's beats a second: faster for higher patterns, as in life, and slow enough for a lifted bounce.
fn natural_tempo(trace: &Trace, dwell: f64) -> f64 {
    /// In seconds. It keeps the highest throw to about four metres.
    const LONGEST_FLIGHT: f64 = 1.8;
    let pattern = trace.pattern();
    let unit = pattern.beats_per_throw() as f64;
    let (mut sum, mut count, mut fastest) = (0.0, 0.0, 5.5_f64);
    for throw in pattern.written_throws() {
        let height = throw.height as f64 / unit;
        if height > 2.0 {
            (sum, count) = (sum + height, count + 1.0);
            if let Style::Bounce { count, forced: false, .. } = throw.style {
                fastest = fastest.min((height - dwell) / (0.25 + 0.8 * f64::from(count)));
            }
        }
    }
    let usual = if count > 0.0 { 2.8 + 0.56 * (sum / count - 3.0) } else { 2.2 };
    usual.min(fastest).max((pattern.highest() as f64 / unit - dwell) / LONGEST_FLIGHT).max(1.0)
}

/// One long, this many turns clockwise from straight up.
fn heading(turns: f64) -> DVec2 {
    let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
    dvec2(sine, cosine)
}
