//! A ball between two hands: one parabola, or several with bounces between them.

use crate::siteswap::Style;
use glam::{DVec2, dvec2};

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub start: f64,
    pub end: f64,
    from: DVec2,
    velocity: DVec2,
    gravity: f64,
    floor: f64,
    bounces: u8,
    /// How much of its speed the ball keeps in a bounce.
    liveliness: f64,
}

impl Flight {
    /// The flight that leaves and arrives at these times and places.
    pub fn between(
        (start, from): (f64, DVec2),
        (end, to): (f64, DVec2),
        gravity: f64,
        floor: f64,
        style: Style,
    ) -> Self {
        let duration = end - start;
        let velocity = ((to - from) * (1.0 / duration)) + dvec2(0.0, gravity * duration / 2.0);
        let mut flight = Flight { start, end, from, velocity, gravity, floor, bounces: 0, liveliness: 0.0 };
        if let Style::Bounce { count, forced, hyper } = style {
            (flight.bounces, flight.liveliness) = (count, 1.0 - 0.07 / f64::from(count));
            // Not every kind of bounce can take every time, but one of the two forced kinds always can.
            let kinds = [(forced, forced != hyper), (forced, forced == hyper), (true, false), (true, true)];
            let speed = kinds.iter().find_map(|&(forced, falling)| flight.bounce_speed(to.y, forced, falling));
            flight.velocity.y = speed.unwrap_or(0.0);
        }
        flight
    }

    /// A dropped ball, which bounces feebly and comes to rest.
    pub fn dropped(start: f64, from: DVec2, velocity: DVec2, gravity: f64, floor: f64) -> Self {
        Flight { start, end: f64::INFINITY, from, velocity, gravity, floor, bounces: 5, liveliness: 0.4 }
    }

    fn impact_speed(&self, rise: f64) -> f64 {
        (rise * rise + 2.0 * self.gravity * (self.from.y - self.floor)).max(0.0).sqrt()
    }

    /// The upward speed at release for which the ball is at `catch_height`, falling or rising, when the flight ends.
    fn bounce_speed(&self, catch_height: f64, forced: bool, falling: bool) -> Option<f64> {
        let (gravity, duration) = (self.gravity, self.end - self.start);
        let climb = 2.0 * gravity * (catch_height - self.floor);
        let sign = if forced { -1.0 } else { 1.0 };
        let is_too_long = |speed: f64| {
            let mut impact = self.impact_speed(speed);
            let mut time = sign * speed + impact;
            for _ in 1..self.bounces {
                impact *= self.liveliness;
                time += 2.0 * impact;
            }
            let rebound = impact * self.liveliness;
            let spare = (rebound * rebound - climb).max(0.0).sqrt();
            (time + rebound + if falling { spare } else { -spare }) / gravity > duration
        };
        let kept = (0..self.bounces).fold(1.0, |kept, _| kept * self.liveliness * self.liveliness);
        let mut slow = (climb / kept - 2.0 * gravity * (self.from.y - self.floor)).max(0.0).sqrt();
        let distance = f64::from(self.bounces) * (self.from.y + catch_height - 2.0 * self.floor);
        let mut fast = slow + 2.0 * gravity * duration + 4.0 * distance / duration;
        let slow_is_too_long = is_too_long(slow);
        (slow_is_too_long != is_too_long(fast)).then(|| {
            for _ in 0..44 {
                let middle = (slow + fast) / 2.0;
                *(if is_too_long(middle) == slow_is_too_long { &mut slow } else { &mut fast }) = middle;
            }
            sign * slow
        })
    }

    /// The position and the velocity.
    pub fn at(&self, time: f64) -> (DVec2, DVec2) {
        let (mut elapsed, mut height, mut rise) = (time - self.start, self.from.y, self.velocity.y);
        let x = self.from.x + self.velocity.x * elapsed;
        let mut impact = self.impact_speed(rise);
        for _ in 0..self.bounces {
            let to_floor = (rise + impact) / self.gravity;
            if elapsed < to_floor {
                break;
            }
            impact *= self.liveliness;
            (elapsed, height, rise) = (elapsed - to_floor, self.floor, impact);
        }
        let y = height + elapsed * (rise - self.gravity * elapsed / 2.0);
        (dvec2(x, y.max(self.floor)), dvec2(self.velocity.x, rise - self.gravity * elapsed))
    }

    /// The highest that the ball gets.
    pub fn top(&self) -> f64 {
        let climb = |speed: f64| speed.max(0.0) * speed / (2.0 * self.gravity);
        let rebound = self.floor + climb(self.impact_speed(self.velocity.y) * self.liveliness);
        let (last, velocity) = self.at(self.end);
        match self.bounces {
            _ if velocity.y > 0.0 && (self.bounces == 0 || self.velocity.y < 0.0) => last.y.max(self.from.y),
            0 => self.from.y + climb(self.velocity.y),
            _ => rebound.max(self.from.y + climb(self.velocity.y)),
        }
    }
}
