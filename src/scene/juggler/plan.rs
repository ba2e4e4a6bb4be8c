//! A small plan of the floor, in a corner: who stands where, and which passes are in the air.

use super::camera::Lens;
use crate::routine::{Pose, PropState, Routine};
use crate::scene::shapes::Picture;
use crate::scene::{Color, Look};
use crate::siteswap::Ball;
use glam::DVec3;
use kurbo::{Point, Size, Vec2};

/// In pixels. A smaller picture has no room for it.
const LEAST_PICTURE: f64 = 190.0;
const JUGGLER: f64 = 7.5;

/// It is turned as the camera is, so left and right agree with the picture.
pub fn paint(picture: &mut Picture, lens: &Lens, routine: &Routine, pose: &Pose, look: Look, size: Size) {
    if size.min_side() < LEAST_PICTURE {
        return;
    }
    let count = pose.stances.len() as f64;
    let middle = pose.stances.iter().map(|stance| stance.origin).sum::<DVec3>() / count;
    let reach = pose.stances.iter().map(|stance| (stance.origin - middle).truncate().length()).fold(1.0, f64::max);
    let radius = (3.0 * count).max(22.0);
    let center = Point::new(size.width - radius - 2.0 * JUGGLER, radius + 1.5 * JUGGLER);
    let on_plan = |point: DVec3| center + lens.on_floor(point - middle) * (radius / reach);
    for prop in &pose.props {
        if let PropState::Flying { flight, from, to } = prop.state
            && routine.juggler_of(from) != routine.juggler_of(to)
        {
            let paint = look.color(Ball(prop.prop as u32), prop.tag).for_line().solid();
            picture.line(on_plan(flight.position(flight.start)), on_plan(flight.position(flight.end)), 1.2, paint);
            picture.disc(on_plan(prop.place), 2.5, paint);
        }
    }
    for (juggler, stance) in pose.stances.iter().enumerate() {
        let (at, forward): (Point, Vec2) = (on_plan(stance.origin), lens.on_floor(stance.turn(DVec3::Y)));
        picture.disc(at + forward * JUGGLER, 2.5, Color::Muted.solid());
        picture.disc(at, JUGGLER, Color::Shirt(juggler).solid());
        picture.bold(at, (juggler + 1).to_string(), 10.0, Color::Ink.solid());
    }
}
