//! Which way a club or a ring points: it swings from the wrist, and turns end over end in the plane of its throw.

use super::tracks::{Occurrence, Track};
use super::{ActionKind, Routine, ease};
use glam::{DVec2, DVec3};
use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::ops::RangeInclusive;

/// Angles above the horizontal, in radians.
const RELEASE_PITCH: f64 = 0.5;
const CATCH_PITCH: f64 = 0.55;
/// A pass is caught upright.
const PASS_CATCH_PITCH: f64 = FRAC_PI_2;
/// How far a club dips between a catch and a throw.
const SWING: f64 = 0.85;
/// How far from straight ahead a club points, towards the hand that will catch it.
const SPLAY: f64 = 0.26;

#[derive(Clone, Copy, Debug)]
pub struct Attitude {
    /// The direction of the upright plane that the prop turns in, seen from above.
    pub heading: DVec2,
    /// The angle above the heading, in radians.
    pub pitch: f64,
    /// From a prop's place to its middle, for each centimetre between its grip and its middle.
    ///
    /// In a hand, this is the prop's direction. In flight it changes evenly, so that the middle keeps to a parabola.
    pub to_middle: DVec3,
    /// From 0 to 1, as a dropped prop comes to lie flat.
    pub fallen: f64,
}

impl Attitude {
    fn held(heading: DVec2, pitch: f64) -> Self {
        let attitude = Attitude { heading, pitch, to_middle: DVec3::ZERO, fallen: 0.0 };
        Attitude { to_middle: attitude.direction(), ..attitude }
    }

    /// From the grip towards the far end.
    pub fn direction(&self) -> DVec3 {
        let (up, along) = self.pitch.sin_cos();
        (self.heading * along).extend(up)
    }

    pub(super) fn falling(self, seconds: f64) -> Self {
        let (fallen, flat) = (ease(seconds, 0.0, 0.5), (self.pitch / PI).round() * PI);
        let to_middle = self.to_middle.lerp(self.to_middle.with_z(0.0), fallen);
        Attitude { pitch: self.pitch + (flat - self.pitch) * fallen, to_middle, fallen, ..self }
    }
}

impl Routine {
    fn is_pass(&self, throw: Occurrence, catch: Occurrence) -> bool {
        self.juggler_of(self.hand_of(throw)) != self.juggler_of(self.hand_of(catch))
    }

    /// The way that the juggler faces, turned towards this step's hand.
    fn splayed_towards(&self, step: Occurrence, time: f64) -> DVec2 {
        let hand = self.hand_of(step);
        let forward = self.bodies[self.juggler_of(hand)].at(time).right.perp();
        DVec2::from_angle(if self.is_left(hand) { SPLAY } else { -SPLAY }).rotate(forward)
    }

    fn at_release(&self, throw: Occurrence, catch: Occurrence) -> Attitude {
        let ahead = self.splayed_towards(catch, self.time_of(throw));
        let across = || (self.place_of(catch) - self.place_of(throw)).truncate().normalize_or(ahead);
        Attitude::held(if self.is_pass(throw, catch) { across() } else { ahead }, RELEASE_PITCH)
    }

    fn at_catch(&self, throw: Occurrence, catch: Occurrence) -> Attitude {
        let pitch = if self.is_pass(throw, catch) { PASS_CATCH_PITCH } else { CATCH_PITCH };
        Attitude::held(self.splayed_towards(catch, self.time_of(catch)), pitch)
    }

    pub(super) fn flying_attitude(&self, throw: Occurrence, catch: Occurrence, time: f64) -> Attitude {
        let (from, to) = (self.at_release(throw, catch), self.at_catch(throw, catch));
        let duration = (self.time_of(catch) - self.time_of(throw)).max(1e-9);
        let share = (time - self.time_of(throw)) / duration;
        let spins = match self.action(throw).kind {
            ActionKind::Throw { spins: Some(spins), .. } => f64::from(spins),
            // About one turn for a cascade's throw, and two for twice the height.
            _ => (duration / 0.38).floor(),
        };
        // A pass stays in its plane. It is upright when caught, so the catcher can take it from there in any direction.
        let heading = if self.is_pass(throw, catch) { from.heading } else { turned(from.heading, to.heading, share) };
        let pitch = from.pitch + (to.pitch + TAU * spins - from.pitch) * share;
        Attitude { heading, pitch, to_middle: from.to_middle.lerp(to.to_middle, share), fallen: 0.0 }
    }

    /// For a prop that is held after the step with this number. `taken` has the steps that it takes.
    pub(super) fn held_attitude(&self, track: Track, number: i64, taken: RangeInclusive<i64>, time: f64) -> Attitude {
        /// How many holds in a row are looked through.
        const LOOK: i64 = 12;
        const SWING_SECONDS: f64 = 0.45;
        let kind = |number: i64| self.action(track.step(number)).kind;
        let earliest = (number - LOOK).max(*taken.start());
        let caught = (earliest..=number).rev().find(|&number| matches!(kind(number), ActionKind::Catch(_)));
        let thrown = (number + 1..(number + LOOK).min(*taken.end()))
            .find(|&number| matches!(kind(number), ActionKind::Throw { .. }));
        let caught = caught.map(|number| (track.step(number - 1), track.step(number)));
        let thrown = thrown.map(|number| (track.step(number), track.step(number + 1)));
        let catch_time = caught.map_or(f64::NEG_INFINITY, |(_, catch)| self.time_of(catch));
        let throw_time = thrown.map_or(f64::INFINITY, |(throw, _)| self.time_of(throw));

        // It dips from the catch to its lowest, waits there if the hold is long, and rises to the throw.
        let swing = SWING_SECONDS.min((throw_time - catch_time) / 2.0);
        let holder = track.step(number.max(*taken.start()));
        let lowest = Attitude::held(self.splayed_towards(holder, time), RELEASE_PITCH - SWING * (swing / 0.2).min(1.0));
        let (nearest, share) = match (caught, thrown) {
            (Some((throw, catch)), _) if time < catch_time + swing => {
                (self.at_catch(throw, catch), ease(time, catch_time + swing, catch_time - swing) * 2.0)
            }
            (_, Some((throw, catch))) if time > throw_time - swing => {
                (self.at_release(throw, catch), ease(time, throw_time - swing, throw_time + swing) * 2.0)
            }
            _ => return lowest,
        };
        Attitude::held(
            turned(lowest.heading, nearest.heading, share),
            lowest.pitch + (nearest.pitch - lowest.pitch) * share,
        )
    }
}

/// Part of the way from one direction to another, the short way round.
fn turned(from: DVec2, to: DVec2, share: f64) -> DVec2 {
    DVec2::from_angle(from.perp_dot(to).atan2(from.dot(to)) * share).rotate(from)
}
