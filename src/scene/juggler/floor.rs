//! What lies on the floor: shadows, the lanes of passes, and the jugglers' names.

use super::camera::Lens;
use super::skeleton::FLOOR;
use super::{Camera, View};
use crate::routine::{Pose, PropState, Routine, ease};
use crate::scene::curves::straight;
use crate::scene::shapes::Picture;
use crate::scene::{Color, Geometry, Settings};
use glam::DVec3;
use kurbo::{Affine, Circle, Point, Shape, Size};

/// `is_in_sight` says whether the picture was framed to show the floor.
pub fn paint(picture: &mut Picture, lens: &Lens, routine: &Routine, pose: &Pose, hidden: &[usize], is_in_sight: bool) {
    // Rings of shade, one inside another, make a soft edge. Their shades differ, or the canvas would merge them.
    for (radius, opacity) in [(38.0, 0.03), (31.0, 0.04), (24.0, 0.05)] {
        for (_, stance) in pose.stances.iter().enumerate().filter(|(juggler, _)| !hidden.contains(juggler)) {
            shadow(picture, lens, stance.origin + stance.turn(DVec3::Y * 4.0), radius, opacity);
        }
    }
    if !is_in_sight || pose.props.len() > super::MOST_DETAILED_PROPS {
        return;
    }
    for prop in &pose.props {
        // The lane of a pass shows whether it goes straight or crosses.
        if let PropState::Flying { flight, from, to } = prop.state
            && routine.juggler_of(from) != routine.juggler_of(to)
        {
            let ends = [flight.start, flight.end].map(|time| flight.position(time).with_z(FLOOR));
            if ends.iter().all(|end| lens.faces(*end)) {
                picture.dashed_curve(
                    straight(lens.see(ends[0]).at, lens.see(ends[1]).at),
                    1.5,
                    Color::Outline.faded(0.7),
                );
            }
        }
    }
    for prop in &pose.props {
        let height = ease(prop.place.z, 0.0, 250.0);
        shadow(picture, lens, prop.place, 6.0 + 4.0 * height, 0.3 - 0.2 * height);
    }
}

fn shadow(picture: &mut Picture, lens: &Lens, above: DVec3, radius: f64, opacity: f64) {
    let center = above.with_z(FLOOR);
    if !lens.faces(center + lens.back * 2.0 * radius) {
        return;
    }
    let middle = lens.see(center).at;
    let [x, y] = [DVec3::X, DVec3::Y].map(|axis| lens.see(center + axis * radius).at - middle);
    let ellipse = Affine::new([x.x, x.y, y.x, y.y, middle.x, middle.y]) * Circle::new(Point::ZERO, 1.0).to_path(0.01);
    picture.fill(Geometry::Path(ellipse), Color::Outline.faded(1.6 * opacity));
}

/// Each juggler's name, under their feet. It has their number too, which is how the timeline knows them.
pub fn names(picture: &mut Picture, lens: &Lens, pose: &Pose, settings: &Settings, view: View) {
    for (juggler, stance) in pose.stances.iter().enumerate().skip(usize::from(view.camera == Camera::Juggler)) {
        let feet = stance.origin.with_z(FLOOR);
        let name = match settings.names.get(juggler).filter(|name| !name.is_empty()) {
            Some(name) if pose.stances.len() == 1 => name.clone(),
            Some(name) => format!("{} · {name}", juggler + 1),
            None if lens.zoom > 0.6 && pose.stances.len() <= 3 => format!("Juggler {}", juggler + 1),
            None => (juggler + 1).to_string(),
        };
        let seen = lens.see(feet);
        let half_width = (3.4 * name.chars().count() as f64 + 2.0).min(view.size.width / 2.0);
        let x = seen.at.x.min(view.size.width - half_width).max(half_width);
        let y = (seen.at.y + 10.0 + 26.0 * seen.scale * lens.back.z).min(view.size.height - 8.0);
        if lens.faces(feet) && !settings.hidden_jugglers.contains(&juggler) {
            // It may lie over someone who stands nearer.
            picture.filled_box(
                Point::new(x, y),
                Size::new(2.0 * half_width + 4.0, 15.0),
                7.0,
                Color::Background.faded(0.8),
            );
            picture.bold(Point::new(x, y), name, 12.0, Color::Muted.solid());
        }
    }
}
