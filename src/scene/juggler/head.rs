//! A head, with hair and a face that hold up from any side.

use super::skeleton::Skeleton;
use super::solids::{Ellipsoid, Solids, end, polygon};
use crate::scene::curves::bowed;
use crate::scene::{Color, Geometry};
use glam::{DVec3, dvec3};
use kurbo::{Circle, Point, Vec2};
use std::f64::consts::TAU;

/// Of the skull, in centimetres.
const RADIUS: f64 = 10.0;

/// How high the hairline is, in degrees, at every fifteenth degree round the head from the front towards the left.
const HAIRLINE: [f64; 24] = [
    31.0, 36.0, 38.0, 30.0, 13.0, -6.0, 8.0, 2.0, -22.0, -36.0, -43.0, -46.0, -47.0, -46.0, -43.0, -36.0, -22.0, 2.0,
    8.0, -6.0, 11.0, 19.0, 23.0, 27.0,
];

pub fn add(solids: &mut Solids, skeleton: &Skeleton) {
    let (center, frame, skin) = (skeleton.head, skeleton.head_frame, Color::Skin.solid());
    let at = |offset: DVec3| center + frame * offset;
    let towards_camera = frame.transpose() * solids.lens.back;
    solids.joined_limb(
        end(at(dvec3(0.0, -1.5, -6.0)), 4.3),
        end(skeleton.chest + skeleton.chest_frame * dvec3(0.0, 1.0, 8.0), 4.6),
        skin,
    );

    let ear = |solids: &mut Solids, side: f64| {
        solids.limb(end(at(dvec3(side * 9.3, -0.8, -0.8)), 1.7), end(at(dvec3(side * 8.9, -0.2, -2.8)), 1.3), skin)
    };
    let nose = |solids: &mut Solids| {
        solids.joined_limb(end(at(dvec3(0.0, 8.0, -1.2)), 1.5), end(at(dvec3(0.0, 10.0, -3.2)), 1.3), skin)
    };
    let is_in_front = |side: f64| side * towards_camera.x > 0.3;
    for side in [-1.0, 1.0].into_iter().filter(|&side| !is_in_front(side)) {
        ear(solids, side);
    }
    nose(solids);
    let outline = solids.hull(&[
        Ellipsoid { center, frame, radii: dvec3(RADIUS - 0.9, RADIUS - 0.2, RADIUS) },
        Ellipsoid { center: at(dvec3(0.0, 3.2, -6.4)), frame, radii: dvec3(6.2, 6.0, 6.0) },
    ]);
    solids.outlined(outline, skin);
    if solids.lens.see(center).scale > 0.45 {
        face(solids, skeleton, towards_camera);
    }
    hair(solids, skeleton, towards_camera);
    for side in [-1.0, 1.0].into_iter().filter(|&side| is_in_front(side)) {
        ear(solids, side);
    }
}

fn face(solids: &mut Solids, skeleton: &Skeleton, towards_camera: DVec3) {
    let lens = solids.lens;
    let scale = lens.see(skeleton.head).scale;
    let point = |offset: DVec3| lens.see(skeleton.head + skeleton.head_frame * offset).at;
    let (ink, dismay) = (Color::Edge.solid(), skeleton.dismay);
    let line = (0.6 * scale).max(0.8);
    for side in [-1.0, 1.0].into_iter().filter(|side| dvec3(side * 0.5, 0.86, 0.0).dot(towards_camera) > 0.3) {
        let eye = dvec3(side * 3.7, 8.3, 0.0);
        let pupil = eye + skeleton.gaze.with_y(0.0) * 1.5;
        if scale > 1.3 {
            solids.picture.disc(point(eye), 1.7 * scale, Color::White.solid());
        }
        solids.picture.disc(point(pupil), 1.05 * scale, ink);
        if scale > 0.9 {
            let [inner, outer] =
                [dvec3(side * 2.3, 8.9, 3.0 + dismay), dvec3(side * 5.4, 7.3, 2.8 - 0.3 * dismay)].map(point);
            solids.picture.curve(bowed(inner, outer, Vec2::new(0.0, -0.35 * scale)), line, Color::Hair.solid());
        }
    }
    if towards_camera.y > 0.1 {
        let [left, right] = [-2.6, 2.6].map(|x| point(dvec3(x, 8.0, -6.2 - dismay)));
        solids.picture.curve(bowed(left, right, Vec2::new(0.0, (0.9 - 1.8 * dismay) * scale)), line, ink);
    }
    if towards_camera.y > 0.55 && scale > 0.9 {
        let [from, to] = [-0.9, 0.9].map(|x| point(dvec3(x, 10.0, -3.4)));
        solids.picture.curve(bowed(from, to, Vec2::new(0.0, 0.45 * scale)), line, Color::Edge.faded(0.55));
    }
}

/// The hair is the part of a ball that is above the hairline, and on the camera's side.
fn hair(solids: &mut Solids, skeleton: &Skeleton, towards_camera: DVec3) {
    let frame = skeleton.head_frame;
    let seen = solids.lens.see(skeleton.head + frame * dvec3(0.0, -0.4, 0.9));
    let radius = (RADIUS + 0.6) * seen.scale;
    let hairline: Vec<DVec3> = HAIRLINE
        .iter()
        .enumerate()
        .map(|(step, height)| {
            let ((left, forward), (up, level)) =
                ((TAU * step as f64 / HAIRLINE.len() as f64).sin_cos(), height.to_radians().sin_cos());
            dvec3(-left * level, forward * level, up)
        })
        .collect();
    let count = hairline.len();
    let facing = |step: usize| hairline[step % count].dot(towards_camera);
    let Some(first) = (0..count).find(|&step| facing(step) <= 0.0 && facing(step + 1) > 0.0) else {
        return solids.picture.solid(Geometry::Circle(Circle::new(seen.at, radius)), solids.edge, Color::Hair.solid());
    };

    let flat = |direction: DVec3| solids.lens.flatten(frame * direction);
    // Where the hairline goes over the edge of the head, between this step and the next.
    let on_edge = |step: usize| {
        let share = facing(step) / (facing(step) - facing(step + 1));
        flat(hairline[step % count].lerp(hairline[(step + 1) % count], share)).atan2()
    };
    let mut points: Vec<Point> = Vec::new();
    let mut left_at = None;
    for step in first..=first + count {
        match (facing(step) > 0.0, facing(step + 1) > 0.0) {
            (true, true) => points.push(seen.at + flat(hairline[step % count]) * radius),
            (true, false) => {
                points.push(seen.at + flat(hairline[step % count]) * radius);
                left_at = Some(on_edge(step));
            }
            // While the hairline is out of sight, the outline follows the edge of the head, anticlockwise.
            (false, true) => {
                let Some(from) = left_at.take() else { continue };
                let mut sweep = (from - on_edge(step)).rem_euclid(TAU);
                // A ripple that only dips out of sight does not go all the way round.
                if sweep > TAU - 0.9 && step < first + count && facing(first + 1).max(facing(step + 1)) < 0.3 {
                    sweep -= TAU;
                }
                let steps = (sweep.abs() / 0.25).ceil().max(1.0);
                points.extend(
                    (0..=steps as u8).map(|i| seen.at + Vec2::from_angle(from - sweep * f64::from(i) / steps) * radius),
                );
            }
            (false, false) => {}
        }
    }
    solids.outlined(polygon(points), Color::Hair.solid());
}
