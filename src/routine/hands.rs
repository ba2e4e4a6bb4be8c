//! Each hand's path: a smooth curve through its events that accelerates as little as it can.
//!
//! A hand has the prop's velocity at a throw or a soft catch, and its direction at an ordinary catch.

use super::tracks::{Occurrence, Track};
use super::{ActionKind, CatchStyle, Ending, Event, Routine, ease};
use crate::siteswap::Hand;
use glam::{DVec3, dvec3};

/// Where an idle hand rests.
pub const REST: DVec3 = dvec3(25.0, 0.0, 0.0);
/// In centimetres: how far a hand's speed at one event may carry it out of its way to the next.
const DEEPEST_SWING: f64 = 10.0;
/// How many events on each side have a say in the velocity at one. The say of each is a quarter of the last's.
const NEIGHBOURS: i64 = 2;

/// A moment that a smooth path goes through.
#[derive(Clone, Copy, Debug)]
pub(super) struct Knot {
    pub time: f64,
    pub place: DVec3,
    pub velocity: DVec3,
}

impl Knot {
    fn time_to(self, next: Knot) -> f64 {
        (next.time - self.time).max(1e-9)
    }

    pub fn share_of(self, next: Knot, time: f64) -> f64 {
        (time - self.time) / self.time_to(next)
    }

    /// The cubic that has both knots' places and velocities.
    pub fn cubic_to(self, next: Knot, time: f64) -> DVec3 {
        self.curve_to(next, time, |_| 2.0)
    }

    /// The same, except that a speed which would swing the hand too far dies away sooner.
    pub fn swing_to(self, next: Knot, time: f64) -> DVec3 {
        // The greatest value of s·(1-s)^n is close to 1 / (e·(n + 1/2)).
        self.curve_to(next, time, |distance| (distance / (std::f64::consts::E * DEEPEST_SWING) - 0.5).max(2.0))
    }

    /// `decay` is given how far a knot's velocity would carry in the whole time.
    fn curve_to(self, next: Knot, time: f64, decay: impl Fn(f64) -> f64) -> DVec3 {
        let share = self.share_of(next, time);
        let drift = |velocity: DVec3, share: f64| {
            let carry = velocity * self.time_to(next);
            carry * share * (1.0 - share).abs().powf(decay(carry.length()))
        };
        self.place.lerp(next.place, share * share * (3.0 - 2.0 * share)) + drift(self.velocity, share)
            - drift(next.velocity, 1.0 - share)
    }
}

/// The velocity at the middle knot that makes the two cubics accelerate least.
pub(super) fn least_acceleration(before: Knot, knot: Knot, after: Knot) -> DVec3 {
    let [early, late] = [before.time_to(knot), knot.time_to(after)].map(f64::recip);
    let pull = 3.0 * ((knot.place - before.place) * early * early + (after.place - knot.place) * late * late);
    (pull - before.velocity * early - after.velocity * late) / (2.0 * (early + late))
}

/// What an event asks of the hand's velocity.
#[derive(Clone, Copy)]
enum Constraint {
    Free,
    Direction(DVec3),
    Velocity(DVec3),
}

impl Routine {
    /// Where a hand is.
    pub fn hand(&self, hand: Hand, time: f64) -> DVec3 {
        if let Ending::Crashes(crash) = self.ending
            && time > crash
        {
            let shrug = self.in_world(hand, dvec3(38.0, -8.0, 10.0), time);
            return self.hand(hand, crash).lerp(shrug, ease(time, crash, crash + 0.4));
        }
        let rest = || self.in_world(hand, REST, time);
        if let Some(finish) = self.finish.as_ref().filter(|finish| time > finish.start) {
            return finish.hand(hand, time).unwrap_or_else(rest);
        }
        let Some(track) = self.hands.of(hand) else { return rest() };
        let number = track.last_until(time);
        let place = self.knot(track, number).swing_to(self.knot(track, number + 1), time)
            + self.carried_by_body(hand, [track.step(number), track.step(number + 1)], time);
        match self.launch {
            Some(launch) if time < launch.first_release => {
                rest().lerp(place, ease(time, launch.wind_up, launch.first_release))
            }
            _ => place,
        }
    }

    /// How far a walking juggler has taken a hand from the way between two events. It is nothing at either.
    fn carried_by_body(&self, hand: Hand, [from, to]: [Occurrence; 2], time: f64) -> DVec3 {
        const BLEND_SECONDS: f64 = 0.15;
        if self.bodies[self.juggler_of(hand)].duration().is_none() {
            return DVec3::ZERO;
        }
        let (start, end) = (self.time_of(from), self.time_of(to));
        let share = ease(time, start, end);
        let with_body = self.in_world(hand, self.event(from).place.lerp(self.event(to).place, share), time);
        let without = self.place_of(from).lerp(self.place_of(to), share);
        (with_body - without) * ease(time, start, start + BLEND_SECONDS) * ease(time, end, end - BLEND_SECONDS)
    }

    /// The same in straight lines from event to event, which is quicker, for a hand that is too small to see.
    pub fn rough_hand(&self, hand: Hand, time: f64) -> DVec3 {
        let Some(track) = self.hands.of(hand).filter(|_| self.finish.is_none()) else { return self.hand(hand, time) };
        let number = track.last_until(time);
        let [from, to] = [number, number + 1].map(|number| self.still_knot(track.step(number)));
        from.place.lerp(to.place, from.share_of(to, time))
    }

    fn still_knot(&self, step: Occurrence) -> Knot {
        Knot { time: self.time_of(step), place: self.place_of(step), velocity: DVec3::ZERO }
    }

    fn knot(&self, track: Track, number: i64) -> Knot {
        let constrained = |number: i64| {
            let (knot, constraint) = (self.still_knot(track.step(number)), self.constraint(track.step(number)));
            match constraint {
                Constraint::Velocity(velocity) => (Knot { velocity, ..knot }, constraint),
                _ => (knot, constraint),
            }
        };
        let own = constrained(number);
        if matches!(own.1, Constraint::Velocity(_)) {
            return own.0;
        }
        let mut chain: Vec<(Knot, Constraint)> = (number - NEIGHBOURS..=number + NEIGHBOURS).map(constrained).collect();
        for _ in 0..4 {
            for i in 1..chain.len() - 1 {
                let best = least_acceleration(chain[i - 1].0, chain[i].0, chain[i + 1].0);
                chain[i].0.velocity = match chain[i].1 {
                    Constraint::Free => best,
                    Constraint::Direction(direction) => direction * best.dot(direction).max(0.0),
                    Constraint::Velocity(velocity) => velocity,
                };
            }
        }
        chain[NEIGHBOURS as usize].0
    }

    fn constraint(&self, step: Occurrence) -> Constraint {
        let mut constraint = Constraint::Free;
        for (action, made) in self.event(step).actions.iter().enumerate() {
            let velocity = || self.flight_of(Occurrence { action, ..step }).velocity(self.time_of(step));
            match (made.kind, constraint) {
                (ActionKind::Throw { .. } | ActionKind::Catch(CatchStyle::Soft), _) => {
                    return Constraint::Velocity(velocity());
                }
                (ActionKind::Catch(CatchStyle::Natural), Constraint::Free) => {
                    constraint = Constraint::Direction(velocity().normalize_or_zero());
                }
                _ => {}
            }
        }
        constraint
    }

    /// From 0 to 1: how near a hand is, in time, to an event that `counts`. That is also given the event before it.
    fn nearness(&self, hand: Hand, time: f64, seconds: f64, counts: impl Fn(&Event, &Event) -> bool) -> f64 {
        const MOST_EVENTS: i64 = 24;
        let Some(track) = self.hands.of(hand) else { return 0.0 };
        let first = track.last_until(time - seconds) + 1;
        let numbers = first..=track.last_until(time + seconds).min(first + MOST_EVENTS);
        let counted =
            numbers.filter(|&number| counts(self.event(track.step(number)), self.event(track.step(number - 1))));
        counted
            .map(|number| self.time_of(track.step(number)))
            .filter(|&then| self.finish.as_ref().is_none_or(|finish| finish.includes(hand, then)))
            .map(|then| ease((then - time).abs(), seconds, 0.3 * seconds))
            .fold(0.0, f64::max)
    }

    /// From 0 to 1: how far a hand has turned over to snatch a prop from above.
    pub fn claw(&self, hand: Hand, time: f64) -> f64 {
        self.nearness(hand, time, 0.3, |event, before| {
            let comes_down = before.actions.is_empty() && before.place.z > event.place.z + 8.0;
            let snatches = |kind| {
                kind == ActionKind::Catch(CatchStyle::Grab) || comes_down && matches!(kind, ActionKind::Catch(_))
            };
            event.actions.iter().any(|action| snatches(action.kind))
        })
    }

    /// From 0 to 1: how far a leg is lifted for a throw or a catch under it. Each leg has its hand's number.
    pub fn leg_lift(&self, leg: Hand, time: f64) -> f64 {
        const SECONDS: f64 = 0.55;
        let other_hand = self.other_hand(leg);
        let is_crossed = |event: &Event| event.place.x < -8.0;
        let under_own = self.nearness(leg, time, SECONDS, |event, _| event.is_under_a_leg() && !is_crossed(event));
        under_own.max(self.nearness(other_hand, time, SECONDS, |event, _| event.is_under_a_leg() && is_crossed(event)))
    }
}

impl Event {
    /// Whether it is a throw or a catch so low, and so near the legs, that one must be in the way.
    pub fn is_under_a_leg(&self) -> bool {
        let place = self.place;
        let lets_go_or_catches = self.actions.iter().any(|action| match action.kind {
            ActionKind::Throw { trajectory, .. } => trajectory.bounce.is_none(),
            ActionKind::Catch(_) => true,
            ActionKind::Hold => false,
        });
        lets_go_or_catches
            && (-60.0..=-28.0).contains(&place.z)
            && place.x.abs() <= 25.0
            && (-30.0..=5.0).contains(&place.y)
    }
}
