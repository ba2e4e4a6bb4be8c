//! Where the balls are on the timeline at one moment.

use super::layout::{Layout, MAX_ARCS};
use crate::order::sort_by;
use crate::routine::ease;
use crate::siteswap::{Hand, Throw};
use kurbo::{ParamCurve, Point};
use num_traits::clamp;

pub const RADIUS: f64 = 10.5;
/// More balls than this are drawn where their arcs put them, since they could not all be seen in any case.
const MOST_KEPT_APART: usize = 64;

pub struct PlacedBall {
    /// Its latest throw, or its first while it is new.
    pub throw: Throw,
    pub center: Point,
    pub radius: f64,
    /// The hand that it is in.
    pub hand: Option<Hand>,
    /// Whether it has yet to be thrown for the first time.
    pub is_new: bool,
    /// From 0 to 1, as a new ball fades in.
    pub presence: f64,
}

/// The balls that are in play, in alphabetical order. None covers another.
pub fn place(layout: &Layout, time: f64) -> Vec<PlacedBall> {
    let trace = layout.trace;
    let unit = trace.pattern().beats_per_throw() as i64;
    let next = (time.floor() as i64 + 1).min(trace.end().unwrap_or(i64::MAX));
    let mut throws = trace.aloft(next);
    throws.extend(trace.thrown(next..next + 3 * unit).filter(|throw| trace.previous(throw).is_none()));
    throws.extend(layout.gathered_before(next));
    throws.truncate(MAX_ARCS);
    sort_by(&mut throws, |throw| (trace.ball(throw).0.into(), 0));

    let balls_per_row = trace.balls() as f64 / trace.pattern().jugglers() as f64;
    let radius = clamp(RADIUS * 9.0 / balls_per_row, 6.0, RADIUS);
    let mut balls: Vec<PlacedBall> =
        throws.into_iter().filter_map(|throw| on_its_path(layout, throw, time, radius)).collect();
    if balls.len() <= MOST_KEPT_APART {
        move_apart(&mut balls, 2.0 * radius + 1.0);
    }
    balls
}

fn on_its_path(layout: &Layout, throw: Throw, time: f64, radius: f64) -> Option<PlacedBall> {
    let (trace, timing) = (layout.trace, layout.timing);
    // A ball can leave the hand before the beat that it is written on.
    let early = trace.next(&throw).filter(|next| trace.is_made(next) && timing.release(next) <= time);
    let throw = early.unwrap_or(throw);
    let (release, catch) = (timing.release(&throw), timing.catch(&throw));
    let on_rail = |place: Point| Point::new(layout.x(time), place.y);
    let mut ball = PlacedBall {
        throw,
        center: on_rail(layout.landing(&throw)),
        radius,
        hand: Some(throw.to),
        is_new: false,
        presence: 1.0,
    };
    if time < release {
        let taken_up = timing.pick_up(&throw);
        ball.presence = ease(time, taken_up - 0.4, taken_up - 0.1);
        ball.center = on_rail(layout.release(&throw));
        ball.hand = Some(throw.from);
        ball.is_new = true;
    } else if time < catch && !trace.pattern().is_held(throw.index) {
        ball.center = layout.arc(&throw).eval((time - release) / (catch - release));
        ball.hand = None;
    }
    (ball.presence > 0.0).then_some(ball)
}

/// Every ball is on the playhead, so two of them meet wherever their arcs cross. This lets them pass side by side.
///
/// The earlier letter always keeps to the left, which makes the movement smooth.
fn move_apart(balls: &mut [PlacedBall], distance: f64) {
    // A parabola lies outside the circle of this radius, and has no sudden edge.
    let needed = |a: usize, b: usize| distance - (balls[a].center.y - balls[b].center.y).powi(2) / (2.0 * distance);
    let count = balls.len();
    let (mut pushed_right, mut pushed_left) = (vec![0.0; count], vec![0.0; count]);
    for ball in 0..count {
        pushed_right[ball] = (0..ball).map(|other| pushed_right[other] + needed(ball, other)).fold(0.0, f64::max);
    }
    for ball in (0..count).rev() {
        pushed_left[ball] = (ball + 1..count).map(|other| pushed_left[other] + needed(ball, other)).fold(0.0, f64::max);
    }
    for (i, ball) in balls.iter_mut().enumerate() {
        ball.center.x += (pushed_right[i] - pushed_left[i]) / 2.0;
    }
}
