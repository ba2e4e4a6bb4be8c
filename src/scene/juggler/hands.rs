//! Each hand's path: it meets a ball moving the way the ball moves, scoops, and leaves it moving the way it is thrown.

use super::Motion;
use super::cues::Cue;
use super::flight::Flight;
use crate::scene::curves::ease;
use crate::scene::hand_paths::{Gesture, Spot};
use crate::siteswap::{Hand, Throw};
use glam::{DVec2, dvec2};

/// A hand's greatest speed at a catch or a throw, in centimetres per beat of one juggler.
const SWIFTEST: f64 = 42.0;
/// Bounds a scoop's depth, which is a quarter of this, however long the scoop takes.
const LONGEST_SWING: f64 = 60.0;

/// A moment that a hand's path goes through.
#[derive(Clone, Copy)]
struct Key {
    time: f64,
    at: DVec2,
    velocity: DVec2,
}

impl Motion<'_> {
    fn unit(&self) -> i64 {
        self.trace.pattern().beats_per_throw() as i64
    }

    fn cue(&self, hand: Hand, beat: i64) -> Option<&Cue> {
        self.trace.pattern().cell(beat, hand).1.next().map(|index| &self.plan.cues[index])
    }

    /// Whether the hand has something written for this beat, or has nothing near it and rests.
    fn acts(&self, hand: Hand, beat: i64) -> bool {
        let has_cue = |offset: i64| self.cue(hand, beat + offset).is_some();
        has_cue(0) || self.unit() == 1 && !has_cue(-1) && !has_cue(1)
    }

    /// The nearest beat in one direction on which the hand acts.
    fn neighbour(&self, hand: Hand, beat: i64, direction: i64) -> i64 {
        (1..).map(|distance| beat + distance * direction).find(|&beat| self.acts(hand, beat)).unwrap_or(beat)
    }

    fn gesture(&self, hand: Hand, beat: i64) -> &Gesture {
        let pattern = self.trace.pattern();
        // The hands of a pair take the gestures of its two beats, left first.
        let second_of_pair = !pattern.is_left(hand) && self.cue(pattern.other_hand(hand), beat).is_some();
        self.plan.paths.gesture(pattern.juggler(hand), beat.div_euclid(self.unit()) + i64::from(second_of_pair))
    }

    fn place(&self, hand: Hand, spot: Spot) -> DVec2 {
        self.plan.place(self.trace, hand, spot)
    }

    fn throw_point(&self, hand: Hand, beat: i64) -> DVec2 {
        let gesture = self.gesture(hand, beat);
        self.place(hand, gesture.spots[gesture.throw])
    }

    fn catch_point(&self, hand: Hand, beat: i64) -> DVec2 {
        let gesture = self.gesture(hand, self.neighbour(hand, beat, -1));
        let point = self.place(hand, gesture.spots[gesture.catch]);
        let incoming = self.cue(hand, beat).and_then(|cue| cue.incoming);
        let is_handed =
            incoming.is_some_and(|index| self.trace.pattern().written_throws()[index].height as i64 <= self.unit());
        // The hands come together for a 1.
        if is_handed && !self.plan.has_own_paths { point.lerp(self.throw_point(hand, beat), 0.7) } else { point }
    }

    fn rest_point(&self, hand: Hand, beat: i64) -> DVec2 {
        let gesture = self.gesture(hand, beat);
        self.throw_point(hand, beat).lerp(self.place(hand, gesture.spots[gesture.catch]), 0.6) + dvec2(0.0, -3.0)
    }

    pub(in crate::scene) fn release_time(&self, throw: &Throw) -> f64 {
        throw.beat as f64 - self.plan.cues[throw.index].early
    }

    pub(in crate::scene) fn catch_time(&self, hand: Hand, beat: i64) -> f64 {
        beat as f64 - self.cue(hand, beat).map_or(0.0, |cue| cue.dwell)
    }

    pub(super) fn flight(&self, throw: &Throw) -> Flight {
        let (pattern, cue) = (self.trace.pattern(), &self.plan.cues[throw.index]);
        let from = self.throw_point(throw.from, throw.beat) + self.grip(throw.from, cue.slot);
        let to = self.catch_point(throw.to, throw.landing()) + self.grip(throw.to, cue.landing_slot);
        let floor = self.floor(throw) + self.plan.life_size() * self.clearance(0.0);
        let (release, catch) = (self.release_time(throw), self.catch_time(throw.to, throw.landing()));
        Flight::between(
            (release, from),
            (catch, to),
            self.plan.gravity,
            floor,
            pattern.written_throws()[throw.index].style,
        )
    }

    /// The floor under the lower end of a throw.
    pub(super) fn floor(&self, throw: &Throw) -> f64 {
        let under = |hand| self.plan.stances[self.trace.pattern().juggler(hand)].feet.y;
        under(throw.from).min(under(throw.to))
    }

    /// The hand meeting a throw, if it is really thrown, and otherwise at rest.
    fn key(&self, (hand, beat): (Hand, i64), time: f64, point: DVec2, throw: Option<(usize, i64)>) -> Key {
        let pattern = self.trace.pattern();
        let Some((index, thrown)) = throw.filter(|&(_, thrown)| thrown >= 0) else {
            return Key { time, at: self.rest_point(hand, beat), velocity: DVec2::ZERO };
        };
        let (_, velocity) = self.flight(&pattern.throw_on_lap(index, thrown / pattern.period() as i64)).at(time);
        Key { time, at: point, velocity: velocity.clamp_length_max(SWIFTEST / self.unit() as f64) }
    }

    fn catch_key(&self, hand: Hand, beat: i64) -> Key {
        let incoming = self.cue(hand, beat).and_then(|cue| cue.incoming);
        let throw = incoming.map(|index| (index, beat - self.trace.pattern().written_throws()[index].height as i64));
        self.key((hand, beat), self.catch_time(hand, beat), self.catch_point(hand, beat), throw)
    }

    fn throw_key(&self, hand: Hand, beat: i64) -> Key {
        let cue = self.cue(hand, beat).copied().unwrap_or_default();
        self.key(
            (hand, beat),
            beat as f64 - cue.early,
            self.throw_point(hand, beat),
            cue.outgoing.map(|index| (index, beat)),
        )
    }

    /// Where a hand is.
    pub fn hand(&self, hand: Hand, time: f64) -> DVec2 {
        let Some(crash) = self.trace.end().map(|end| end as f64).filter(|&crash| time > crash) else {
            return self.juggling_hand(hand, time);
        };
        let shrug = self.place(hand, Spot { at: dvec2(40.0, 14.0), forward: 0.0 });
        self.juggling_hand(hand, crash).lerp(shrug, ease(time, crash, crash + self.unit() as f64))
    }

    fn juggling_hand(&self, hand: Hand, time: f64) -> DVec2 {
        let mut next = self.neighbour(hand, time.floor() as i64, 1);
        while next as f64 - self.cue(hand, next).map_or(0.0, |cue| cue.early) <= time {
            next = self.neighbour(hand, next, 1);
        }
        let last = self.neighbour(hand, next, -1);
        let (before, after, catch) = (self.gesture(hand, last), self.gesture(hand, next), self.catch_key(hand, next));
        let (from, spots, to) = if time < catch.time {
            (self.throw_key(hand, last), [&before.spots[before.throw + 1..before.catch], &[]], catch)
        } else {
            (catch, [&before.spots[before.catch + 1..], &after.spots[..after.throw]], self.throw_key(hand, next))
        };
        let mut points = vec![from.at];
        points.extend(spots.into_iter().flatten().map(|&spot| self.place(hand, spot)));
        points.push(to.at);
        spline(from, &points, to, time)
    }
}

/// A smooth path through evenly timed points, with the keys' velocities at its ends.
fn spline(from: Key, points: &[DVec2], to: Key, time: f64) -> DVec2 {
    let last = points.len() - 1;
    let step = (to.time - from.time) / last as f64;
    let progress = (time - from.time) / step.max(1e-9);
    let i = (progress as usize).min(last - 1);
    let tangent = |i: usize| match i {
        0 => from.velocity * step,
        _ if i == last => to.velocity * step,
        _ => (points[i + 1] - points[i - 1]) * 0.5,
    };
    let (share, [leaving, arriving]) =
        (progress - i as f64, [i, i + 1].map(|i| tangent(i).clamp_length_max(LONGEST_SWING)));
    let bulge = (leaving * (1.0 - share) - arriving * share) * (share * (1.0 - share));
    points[i].lerp(points[i + 1], ease(share, 0.0, 1.0)) + bulge
}
