//! A prop between two hands: one parabola, or several with bounces between them.

use super::GRAVITY;
use glam::DVec3;

/// The laws that a thrown prop follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trajectory {
    pub gravity: f64,
    pub bounce: Option<Bounce>,
}

impl Default for Trajectory {
    fn default() -> Self {
        Trajectory { gravity: GRAVITY, bounce: None }
    }
}

impl Trajectory {
    /// Nothing bounces where it would hardly fall.
    pub(super) fn possible_bounce(self) -> Option<Bounce> {
        self.bounce.filter(|_| self.gravity >= 1.0)
    }
}

/// A lift is thrown up and caught rising. A forced bounce is thrown down and caught falling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    pub count: u8,
    pub forced: bool,
    /// Caught the other way than usual.
    pub hyper: bool,
    /// The height of the prop's centre when it bounces.
    pub floor: f64,
    /// The share of its energy that a prop keeps in a bounce.
    pub energy_kept: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub start: f64,
    pub end: f64,
    from: DVec3,
    velocity: DVec3,
    gravity: f64,
    bounce: Option<Bounce>,
}

impl Flight {
    /// The flight that leaves and arrives at these times and places.
    ///
    /// If the time forbids the bounce that is asked for, it keeps the direction of the throw, then takes any kind,
    /// then fewer bounces.
    pub fn between((start, from): (f64, DVec3), (end, to): (f64, DVec3), trajectory: Trajectory) -> Self {
        let (duration, gravity) = ((end - start).max(1e-9), trajectory.gravity);
        let velocity = (to - from) / duration + DVec3::Z * (gravity * duration / 2.0);
        let toss = Flight { start, end, from, velocity, gravity, bounce: None };
        let Some(wanted) = trajectory.possible_bounce() else { return toss };
        for count in (1..=wanted.count).rev() {
            for (forced, hyper) in [(false, false), (false, true), (true, false), (true, true)] {
                let bounce = Bounce { count, forced: wanted.forced ^ forced, hyper: wanted.hyper ^ hyper, ..wanted };
                let descent = Descent { gravity, bounce, from: from.z - bounce.floor, to: to.z - bounce.floor };
                if let Some(rise) = descent.rise_for(duration) {
                    return Flight { velocity: velocity.with_z(rise), bounce: Some(bounce), ..toss };
                }
            }
        }
        toss
    }

    /// A dropped prop, which bounces feebly and comes to rest.
    pub(super) fn dropped(start: f64, from: DVec3, velocity: DVec3) -> Self {
        let bounce = Bounce { count: 6, forced: false, hyper: false, floor: 0.0, energy_kept: 0.15 };
        Flight { start, end: f64::INFINITY, from, velocity, gravity: GRAVITY, bounce: Some(bounce) }
    }

    pub fn bounces(&self) -> bool {
        self.bounce.is_some()
    }

    pub fn position(&self, time: f64) -> DVec3 {
        self.at(time).0
    }

    pub fn velocity(&self, time: f64) -> DVec3 {
        self.at(time).1
    }

    fn at(&self, time: f64) -> (DVec3, DVec3) {
        let (mut elapsed, mut height, mut rise) = (time - self.start, self.from.z, self.velocity.z);
        let position = self.from + self.velocity * elapsed;
        let mut lowest = f64::NEG_INFINITY;
        if let Some(Bounce { count, floor, energy_kept, .. }) = self.bounce {
            lowest = floor;
            let mut impact = (rise * rise + 2.0 * self.gravity * (height - floor)).max(0.0).sqrt();
            for _ in 0..count {
                let to_floor = (rise + impact) / self.gravity;
                if elapsed < to_floor {
                    break;
                }
                impact *= energy_kept.sqrt();
                elapsed -= to_floor;
                height = floor;
                rise = impact;
            }
        }
        let z = height + elapsed * (rise - self.gravity * elapsed / 2.0);
        (position.with_z(z.max(lowest)), self.velocity.with_z(rise - self.gravity * elapsed))
    }
}

impl Bounce {
    /// The least time that this kind of bounce can take, between two heights above the floor.
    pub(super) fn least_duration(self, gravity: f64, from: f64, to: f64) -> f64 {
        let descent = Descent { gravity, bounce: self, from, to };
        descent.speeds(3.0).map(|speed| descent.duration(speed)).fold(f64::INFINITY, f64::min)
    }
}

/// The vertical part of a bounce. Heights are above the floor.
struct Descent {
    gravity: f64,
    bounce: Bounce,
    from: f64,
    to: f64,
}

impl Descent {
    /// How long it takes if the prop leaves the hand at this speed, up or down.
    fn duration(&self, speed: f64) -> f64 {
        let Bounce { count, forced, hyper, energy_kept, .. } = self.bounce;
        let mut impact = (speed * speed + 2.0 * self.gravity * self.from).sqrt();
        // Each stretch takes its change of vertical speed, over gravity.
        let mut change = if forced { impact - speed } else { impact + speed };
        for _ in 1..count {
            impact *= energy_kept.sqrt();
            change += 2.0 * impact;
        }
        let rebound = impact * energy_kept.sqrt();
        let at_catch = (rebound * rebound - 2.0 * self.gravity * self.to).max(0.0).sqrt();
        let is_caught_falling = forced != hyper;
        (change + if is_caught_falling { rebound + at_catch } else { rebound - at_catch }) / self.gravity
    }

    /// Speeds to try, from the least that gets the prop back up to the hand. They are closest where the time changes fastest.
    fn speeds(&self, duration: f64) -> impl Iterator<Item = f64> + use<> {
        const STEPS: u8 = 40;
        let kept = self.bounce.energy_kept.powi(self.bounce.count.into());
        let least = (2.0 * self.gravity * (self.to / kept - self.from)).max(0.0).sqrt();
        let range = self.gravity * duration + 2.0 * f64::from(self.bounce.count) * (self.from + self.to) / duration;
        (0..=STEPS).map(move |step| least + range * (f64::from(step) / f64::from(STEPS)).powi(3))
    }

    /// The upward velocity at the throw for which it takes this long. Of two, it is the faster.
    fn rise_for(&self, duration: f64) -> Option<f64> {
        if self.from < 0.0 || self.to < 0.0 {
            return None;
        }
        let is_too_long = |speed: f64| self.duration(speed) > duration;
        let speeds: Vec<(f64, bool)> = self.speeds(duration).map(|speed| (speed, is_too_long(speed))).collect();
        let mut crossings = speeds.array_windows().filter(|[(_, before), (_, after)]| before != after);
        let [(mut slow, slow_is_too_long), (mut fast, _)] = *crossings.next_back()?;
        for _ in 0..36 {
            let middle = slow.midpoint(fast);
            if is_too_long(middle) == slow_is_too_long {
                slow = middle;
            } else {
                fast = middle;
            }
        }
        Some(if self.bounce.forced { -slow } else { slow })
    }
}
