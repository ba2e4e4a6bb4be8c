//! An ending in which the throws stop, the props that are still in the air are caught, and the hands come to rest.

use super::hands::Knot;
use super::tracks::Occurrence;
use super::{ActionKind, REST, Routine};
use crate::order::sort_by_number;
use crate::siteswap::Hand;
use glam::DVec3;

/// How long a hand takes to come to rest after its last throw or catch.
const SETTLING_SECONDS: f64 = 0.5;
/// How much of a prop's speed a hand gives way with, when it has no throw to make next.
const GIVE: f64 = 0.35;

#[derive(Clone, Debug)]
pub(super) struct Finish {
    /// When the last throw is made.
    pub start: f64,
    /// For each prop, the number of the last step that it takes.
    pub last_steps: Vec<i64>,
    /// For each hand: where it is at the start, each catch that it has yet to make, and its rest.
    ways: Vec<Vec<Knot>>,
}

impl Finish {
    /// Whether a hand really does what an event at this time has for it.
    pub fn includes(&self, hand: Hand, time: f64) -> bool {
        time <= self.start + 1e-6 || self.ways[hand].iter().any(|knot| knot.time == time)
    }

    /// Where a hand is after the start. Once it is at rest, it has no place of its own.
    pub fn hand(&self, hand: Hand, time: f64) -> Option<DVec3> {
        let way = &self.ways[hand];
        let next = way.partition_point(|knot| knot.time < time);
        Some(way[next.checked_sub(1)?].swing_to(*way.get(next)?, time))
    }
}

impl Routine {
    /// Stops each of these props after the throw that it makes at this time, or within `slack` of it. No other is thrown.
    pub(crate) fn finish_after(&mut self, last_throws: &[(usize, f64)], slack: f64) {
        let mut last_steps = vec![i64::MIN; self.prop_count()];
        let mut catches: Vec<Occurrence> = Vec::new();
        let mut start = f64::NEG_INFINITY;
        for &(prop, time) in last_throws {
            let track = self.prop_track(prop);
            let number = track.last_until(time + slack);
            let is_thrown = matches!(self.action(track.step(number)).kind, ActionKind::Throw { .. });
            last_steps[prop] = number + i64::from(is_thrown);
            catches.extend(is_thrown.then(|| track.step(number + 1)));
            start = start.max(time).max(self.time_of(track.step(number)));
        }
        sort_by_number(&mut catches, |&catch| self.time_of(catch));

        let mut ways: Vec<Vec<Knot>> = (0..2 * self.jugglers()).map(|hand| vec![self.knot_at(hand, start)]).collect();
        for catch in catches.into_iter().filter(|&catch| self.time_of(catch) > start) {
            let time = self.time_of(catch);
            let velocity = self.flight_of(catch).velocity(time) * GIVE;
            ways[self.hand_of(catch)].push(Knot { time, place: self.place_of(catch), velocity });
        }
        for (hand, way) in ways.iter_mut().enumerate() {
            let time = way[way.len() - 1].time + SETTLING_SECONDS;
            way.push(Knot { time, place: self.in_world(hand, REST, time), velocity: DVec3::ZERO });
        }
        self.finish = Some(Finish { start, last_steps, ways });
    }

    /// If it finishes, the time by which every prop is in a hand and every hand is at rest.
    pub fn gathered(&self) -> Option<f64> {
        self.finish.as_ref()?.ways.iter().flatten().map(|knot| knot.time).reduce(f64::max)
    }

    fn knot_at(&self, hand: Hand, time: f64) -> Knot {
        const MOMENT: f64 = 1e-4;
        let place = self.hand(hand, time);
        Knot { time, place, velocity: (place - self.hand(hand, time - MOMENT)) / MOMENT }
    }
}
