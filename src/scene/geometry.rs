//! Points and curves.

use serde::Serialize;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Point { x, y }
    }

    /// One long, this many turns clockwise from straight up, with y upwards.
    ///
    /// Bhaskara's sine is right to a fifth of a degree, and the exact one would be a twentieth of the player's script.
    pub fn heading(turns: f64) -> Self {
        let sine = |turns: f64| {
            let halves = 2.0 * (turns - (turns + 0.5).floor());
            let arch = halves * (1.0 - halves.abs());
            16.0 * arch / (5.0 - 4.0 * arch.abs())
        };
        Point::new(sine(turns), sine(turns + 0.25)).unit()
    }

    pub fn moved(self, x: f64, y: f64) -> Self {
        self + Point { x, y }
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn distance(self, other: Point) -> f64 {
        (self - other).length()
    }

    pub fn lerp(self, other: Point, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// The same direction, but no longer than this.
    pub fn capped(self, length: f64) -> Self {
        self.unit() * self.length().min(length)
    }

    pub fn quarter_turned(self) -> Self {
        Point { x: -self.y, y: self.x }
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;
    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// A quadratic Bézier curve, which is a stretch of a parabola.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Curve::bowed(from, to, Point::default())
    }

    /// Its middle lies `bow` away from the middle of the straight line.
    pub fn bowed(from: Point, to: Point, bow: Point) -> Self {
        Curve { from, control: from.lerp(to, 0.5) + bow * 2.0, to }
    }

    /// Its highest point, on a screen, is at `top`.
    pub fn arching(from: Point, to: Point, top: f64) -> Self {
        let y = top - ((from.y - top) * (to.y - top)).max(0.0).sqrt();
        Curve { from, control: Point::new((from.x + to.x) / 2.0, y), to }
    }

    pub fn at(&self, share: f64) -> Point {
        self.until(share).to
    }

    /// The first part of it.
    pub fn until(&self, share: f64) -> Curve {
        let control = self.from.lerp(self.control, share);
        Curve { from: self.from, control, to: control.lerp(self.control.lerp(self.to, share), share) }
    }

    /// Stops about this far before its end.
    pub fn shortened(&self, by: f64) -> Curve {
        let share = |speed: f64| (1.0 - by / speed.max(1e-9)).max(0.5);
        let guess = share(2.0 * self.to.distance(self.control));
        self.until(share(self.at(guess).distance(self.to) / (1.0 - guess)))
    }
}

/// Goes smoothly from 0 to 1 as `value` goes from `from` to `to`.
pub fn ease(value: f64, from: f64, to: f64) -> f64 {
    let share = within((value - from) / (to - from).max(1e-9), 0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// `f64::clamp` without its panic, whose message alone would add float formatting to the player's script.
pub fn within(value: f64, least: f64, most: f64) -> f64 {
    value.min(most).max(least)
}
