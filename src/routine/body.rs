//! Where a juggler stands and which way they face, over time.

use super::hands::{Knot, least_acceleration};
use glam::{DVec2, DVec3};

/// The height of a juggler's origin, which is that of the hands, and how far in front of it the hands work.
pub const HAND_HEIGHT: f64 = 100.0;
pub const HAND_REACH: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodyKey {
    pub time: f64,
    pub origin: DVec3,
    /// In degrees, anticlockwise from above. At 0 the juggler faces +y, with +x on their right.
    pub angle: f64,
}

/// A path that loops. It goes smoothly through its keys, and turns evenly the short way round.
#[derive(Clone, Debug, PartialEq)]
pub struct BodyPath {
    keys: Vec<BodyKey>,
    velocities: Vec<DVec3>,
    duration: f64,
    /// For a juggler who never moves.
    fixed: Option<Stance>,
}

/// A path whose times are in beats. With no keys, the juggler stands in their usual place.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub keys: Vec<BodyKey>,
    pub beats: usize,
}

impl Walk {
    pub(super) fn at_tempo(&self, tempo: f64) -> Option<BodyPath> {
        let keys: Vec<BodyKey> = self.keys.iter().map(|key| BodyKey { time: key.time / tempo, ..*key }).collect();
        (!keys.is_empty()).then(|| BodyPath::new(keys, self.beats as f64 / tempo))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub origin: DVec3,
    /// The direction of the juggler's right side, seen from above.
    pub right: DVec2,
    pub velocity: DVec3,
}

impl Stance {
    /// From the juggler's own directions (right, forward and up) to the world's.
    pub fn turn(&self, direction: DVec3) -> DVec3 {
        self.right.rotate(direction.truncate()).extend(direction.z)
    }

    pub fn turn_back(&self, direction: DVec3) -> DVec3 {
        self.right.with_y(-self.right.y).rotate(direction.truncate()).extend(direction.z)
    }

    /// A place that is measured from the middle of the hands, with x to the right.
    pub fn hand_point(&self, place: DVec3) -> DVec3 {
        self.origin + self.turn(place + DVec3::Y * HAND_REACH)
    }
}

impl BodyPath {
    pub fn standing(at: DVec2, angle: f64) -> Self {
        BodyPath::new(vec![BodyKey { time: 0.0, origin: at.extend(HAND_HEIGHT), angle }], 1.0)
    }

    /// There must be a key, and their times must rise within the duration.
    pub fn new(keys: Vec<BodyKey>, duration: f64) -> Self {
        let first = keys[0];
        let is_fixed = keys.iter().all(|key| (key.origin, key.angle) == (first.origin, first.angle));
        let right = DVec2::from_angle(first.angle.to_radians());
        let fixed = is_fixed.then_some(Stance { origin: first.origin, right, velocity: DVec3::ZERO });
        let mut path = BodyPath { velocities: vec![DVec3::ZERO; keys.len()], keys, duration, fixed };
        // Each sweep at least halves the error.
        for _ in 0..if is_fixed { 0 } else { 30 } {
            for i in 0..path.keys.len() as i64 {
                path.velocities[i as usize] = least_acceleration(path.knot(i - 1), path.knot(i), path.knot(i + 1));
            }
        }
        path
    }

    pub(super) fn mirrored(&self) -> Self {
        let mirror = |key: &BodyKey| BodyKey { origin: key.origin.with_x(-key.origin.x), angle: -key.angle, ..*key };
        BodyPath::new(self.keys.iter().map(mirror).collect(), self.duration)
    }

    pub fn keys(&self) -> &[BodyKey] {
        &self.keys
    }

    /// How long one loop takes, unless the juggler stands still.
    pub fn duration(&self) -> Option<f64> {
        self.fixed.is_none().then_some(self.duration)
    }

    fn key_index(&self, number: i64) -> usize {
        number.rem_euclid(self.keys.len() as i64) as usize
    }

    fn knot(&self, number: i64) -> Knot {
        let key = self.keys[self.key_index(number)];
        let time = key.time + number.div_euclid(self.keys.len() as i64) as f64 * self.duration;
        Knot { time, place: key.origin, velocity: self.velocities[self.key_index(number)] }
    }

    pub fn at(&self, time: f64) -> Stance {
        if let Some(fixed) = self.fixed {
            return fixed;
        }
        let time = time.rem_euclid(self.duration);
        let number = self.keys.partition_point(|key| key.time <= time) as i64 - 1;
        let (from, to) = (self.knot(number), self.knot(number + 1));
        let [from_angle, to_angle] = [number, number + 1].map(|number| self.keys[self.key_index(number)].angle);
        let mut turn = (to_angle - from_angle) % 360.0;
        if turn.abs() > 180.0 {
            turn -= 360.0 * turn.signum();
        }
        let angle = from_angle + turn * from.share_of(to, time);
        const INSTANT: f64 = 1e-4;
        let origin = from.cubic_to(to, time);
        let velocity = (from.cubic_to(to, time + INSTANT) - origin) / INSTANT;
        Stance { origin, right: DVec2::from_angle(angle.to_radians()), velocity }
    }
}
