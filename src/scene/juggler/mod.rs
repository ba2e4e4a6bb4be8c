//! The picture of the jugglers: a pose becomes figures and props, which a camera turns into shapes in depth order.

mod camera;
mod figure;
mod floor;
mod head;
mod plan;
mod props;
mod shaper;
mod skeleton;
mod solids;
mod stage;
#[cfg(test)]
mod tests;

pub use camera::Camera;
pub use shaper::{Handle, HandleKind, Shaper};
pub(super) use stage::Stage;

use super::shapes::Picture;
use super::{Color, Look, Settings, Shape};
use crate::routine::{Pose, Routine};
use crate::siteswap::Ball;
use camera::Lens;
use kurbo::Size;
use skeleton::Skeleton;
use solids::Solids;

/// With more jugglers than this, each is a stick figure.
const MOST_FIGURES: usize = 16;
/// With more props than this, each is a plain dot.
const MOST_DETAILED_PROPS: usize = 100;

/// From where, how large and when.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub camera: Camera,
    pub size: Size,
    /// In seconds.
    pub time: f64,
}

pub(super) fn paint(
    routine: &Routine,
    stage: &Stage,
    look: Look,
    marked: &[Ball],
    settings: &Settings,
    view: View,
) -> Vec<Shape> {
    let (lens, prop_size) = stage.frame(routine, view);
    let mut picture = Picture::on_background(view.size);
    let is_crowd = routine.jugglers() > MOST_FIGURES;
    let pose = if is_crowd { rough_pose(routine, view.time) } else { routine.pose(view.time) };
    let mut solids = Solids::new(lens);

    if is_crowd {
        figure::stick_figures(&mut picture, &lens, &pose.stances);
    } else {
        if settings.shows_floor != Some(false) {
            let is_in_sight = stage.shows_floor || view.camera.looks_down();
            floor::paint(&mut picture, &lens, routine, &pose, &settings.hidden_jugglers, is_in_sight);
        }
        for juggler in (0..routine.jugglers()).filter(|juggler| !settings.hidden_jugglers.contains(juggler)) {
            let skeleton = Skeleton::new(routine, &pose, juggler, prop_size, view.time);
            if view.camera == Camera::Juggler && juggler == 0 {
                figure::own_arms(&mut solids, &skeleton);
            } else {
                figure::add(&mut solids, &skeleton, Color::Shirt(juggler));
            }
        }
    }
    if pose.props.len() <= MOST_DETAILED_PROPS {
        props::trail(&mut solids, routine, look, prop_size, view.time);
        props::marks(&mut solids, &pose, marked, prop_size);
        props::add(&mut solids, &pose, look, prop_size);
    }
    solids.paint(&mut picture);
    if pose.props.len() > MOST_DETAILED_PROPS {
        props::dots(&mut picture, &lens, &pose, look, prop_size);
    }
    if !is_crowd && (routine.jugglers() > 1 || !settings.names.is_empty()) {
        floor::names(&mut picture, &lens, &pose, settings, view);
    }
    if !is_crowd && routine.jugglers() > 1 {
        plan::paint(&mut picture, &lens, routine, &pose, look, view.size);
    }
    picture.shapes
}

/// A pose in which only the hands that hold something are worked out, and those roughly.
fn rough_pose(routine: &Routine, time: f64) -> Pose {
    Pose {
        stances: routine.bodies().iter().map(|body| body.at(time)).collect(),
        hands: Vec::new(),
        props: routine
            .shown
            .iter()
            .map(|&prop| routine.prop(prop, time, |hand| routine.rough_hand(hand, time)))
            .collect(),
    }
}
