//! The curves that the pictures need.

use kurbo::{ParamCurve, ParamCurveArclen, Point, QuadBez, Vec2};

pub fn straight(from: Point, to: Point) -> QuadBez {
    bowed(from, to, Vec2::ZERO)
}

/// A curve whose middle lies `bow` away from the middle of the straight line.
pub fn bowed(from: Point, to: Point, bow: Vec2) -> QuadBez {
    QuadBez::new(from, from.midpoint(to) + bow * 2.0, to)
}

/// A parabola whose highest point, on a screen, is at `top`.
pub fn arching(from: Point, to: Point, top: f64) -> QuadBez {
    let y = top - ((from.y - top) * (to.y - top)).max(0.0).sqrt();
    QuadBez::new(from, Point::new(from.midpoint(to).x, y), to)
}

/// The curve, stopped this far before its end. It never loses more than half of itself.
pub fn shortened(curve: QuadBez, by: f64) -> QuadBez {
    const ACCURACY: f64 = 0.1;
    let backwards = QuadBez::new(curve.p2, curve.p1, curve.p0);
    curve.subsegment(0.0..1.0 - backwards.inv_arclen(by, ACCURACY).min(0.5))
}
