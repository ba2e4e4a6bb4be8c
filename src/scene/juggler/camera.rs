//! Where the picture is taken from, and how the world falls on it.

use crate::formats::decimal;
use crate::routine::{HAND_HEIGHT, Stance};
use crate::text::fold;
use glam::{DVec3, dvec3};
use kurbo::{Point, Vec2};
use num_traits::clamp;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Camera {
    /// From far away. In degrees, as in Juggling Lab: `around` is 0 in front and 90 on a lone juggler's right, and
    /// `down` is 0 straight above and 90 level.
    Outside { around: f64, down: f64 },
    /// Through the first juggler's eyes.
    Juggler,
}

/// The presets look down a little, so that the floor has depth.
const PRESETS: [(&str, Camera); 5] = [
    ("front", Camera::FRONT),
    ("side", Camera::Outside { around: 90.0, down: 82.0 }),
    ("back", Camera::Outside { around: 180.0, down: 82.0 }),
    ("top", Camera::Outside { around: 180.0, down: 0.0 }),
    ("juggler", Camera::Juggler),
];

impl Camera {
    pub const FRONT: Camera = Camera::Outside { around: 0.0, down: 82.0 };

    /// Reads a preset's name, or one or two angles such as `30 80` or `(30,80)`.
    pub fn parse(text: &str) -> Option<Self> {
        if let Some((_, preset)) = PRESETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Some(*preset);
        }
        let text = fold(text);
        let numbers = text.split(|byte| b" ,()".contains(byte)).filter(|number| !number.is_empty());
        match numbers.map(decimal).collect::<Option<Vec<f64>>>()?[..] {
            [around] => Some(Camera::Outside { around, down: 90.0 }),
            [around, down] if (0.0..=180.0).contains(&down) => Some(Camera::Outside { around, down }),
            _ => None,
        }
    }

    /// The preset after this one, or the first.
    pub fn next_preset(self) -> Self {
        let next = PRESETS.iter().position(|(_, preset)| *preset == self).map_or(0, |place| place + 1);
        PRESETS[next % PRESETS.len()].1
    }

    /// Moved by these degrees, but not below the floor. From the juggler's eyes, it steps out behind them.
    pub fn turned(self, by_around: f64, by_down: f64) -> Self {
        let (around, down) = match self {
            Camera::Outside { around, down } => (around, down),
            Camera::Juggler => (180.0, 82.0),
        };
        Camera::Outside { around: (around + by_around).rem_euclid(360.0), down: clamp(down + by_down, 0.0, 90.0) }
    }

    pub(super) fn looks_down(self) -> bool {
        matches!(self, Camera::Outside { down, .. } if down < 50.0)
    }
}

/// As the `camera` attribute.
impl fmt::Display for Camera {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (PRESETS.iter().find(|(_, preset)| preset == self), self) {
            (None, Camera::Outside { around, down }) => {
                write!(formatter, "{} {}", around.round() as i32, down.round() as i32)
            }
            (preset, _) => formatter.write_str(preset.map_or("juggler", |(name, _)| name)),
        }
    }
}

/// A world point as the camera sees it.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub at: Point,
    /// In centimetres towards the camera.
    pub nearness: f64,
    /// Pixels for each centimetre there.
    pub scale: f64,
}

/// A camera, set to fill a picture.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    right: DVec3,
    up: DVec3,
    /// From the scene towards the camera.
    pub back: DVec3,
    /// Only a lens with perspective has an eye.
    eye: Option<DVec3>,
    pub zoom: f64,
    pub origin: Point,
}

/// With perspective, things are life size at this distance, and are not seen nearer than the second.
const FOCUS: f64 = 60.0;
const NEAREST: f64 = 22.0;

impl Lens {
    /// With a zoom of 1. `stance` is the first juggler's.
    pub fn new(camera: Camera, stance: &Stance) -> Self {
        let (right, back, eye) = match camera {
            Camera::Outside { around, down } => {
                let ((sine, cosine), (level, above)) = (around.to_radians().sin_cos(), down.to_radians().sin_cos());
                (dvec3(-cosine, sine, 0.0), dvec3(sine * level, cosine * level, above), None)
            }
            // Real eyes take in more than any flat picture, so these are set back.
            Camera::Juggler => {
                let eye = stance.origin + stance.turn(dvec3(0.0, -32.0, 156.0 - HAND_HEIGHT));
                (stance.turn(DVec3::X), stance.turn(DVec3::NEG_Y), Some(eye))
            }
        };
        Lens { right, up: back.cross(right), back, eye, zoom: 1.0, origin: Point::ZERO }
    }

    pub fn see(&self, point: DVec3) -> Seen {
        let point = point - self.eye.unwrap_or_default();
        let nearness = point.dot(self.back);
        let scale = if self.eye.is_some() { self.zoom * FOCUS / (-nearness).max(NEAREST) } else { self.zoom };
        Seen { at: self.origin + self.flatten(point) * scale, nearness, scale }
    }

    /// Whether a point is in front of the camera.
    pub fn faces(&self, point: DVec3) -> bool {
        self.eye.is_none_or(|eye| (eye - point).dot(self.back) > NEAREST)
    }

    /// The movement in the world, square to the camera, that moves a point this far on the screen.
    pub fn movement(&self, point: DVec3, pixels: Vec2) -> DVec3 {
        (self.right * pixels.x - self.up * pixels.y) / self.see(point).scale
    }

    /// A direction as seen from straight above, with the camera at the bottom of the picture.
    pub fn on_floor(&self, direction: DVec3) -> Vec2 {
        Vec2::new(direction.dot(self.right), direction.dot(self.right.cross(DVec3::Z)))
    }

    /// A direction on the screen, in centimetres.
    pub fn flatten(&self, direction: DVec3) -> Vec2 {
        Vec2::new(direction.dot(self.right), -direction.dot(self.up))
    }
}
