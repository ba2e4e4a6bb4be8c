//! Where jugglers stand.

use super::BodyPath;
use crate::siteswap::Pattern;
use glam::{DVec2, dvec2};
use std::f64::consts::{PI, TAU};
use strum::EnumString;

/// In centimetres, between two jugglers who stand side by side.
const ELBOW_ROOM: f64 = 130.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Formation {
    /// All face the middle. A pair and a triangle are small rings.
    #[strum(serialize = "ring", serialize = "pair", serialize = "triangle", serialize = "circle")]
    Ring,
    /// The others stand side by side, facing the one who passes most.
    Feed,
    /// Side by side, facing the front.
    Line,
    /// The tight ring in which Juggling Lab stands them.
    #[strum(disabled)]
    JugglingLab,
}

/// The two jugglers of each pass.
fn passes(pattern: &Pattern) -> impl Iterator<Item = [usize; 2]> {
    let beats = pattern.period() * if pattern.beats_per_throw() > 1 { pattern.laps_to_repeat() } else { 1 };
    let jugglers =
        pattern.throws_during(0..beats as i64).map(|throw| [throw.from, throw.to].map(|hand| pattern.juggler(hand)));
    jugglers.filter(|[from, to]| from != to)
}

/// The juggler who takes part in most passes, and in how many.
fn busiest(pattern: &Pattern) -> (usize, usize) {
    let mut counts = vec![0; pattern.jugglers()];
    for juggler in passes(pattern).flatten() {
        counts[juggler] += 1;
    }
    counts.into_iter().enumerate().rev().max_by_key(|&(_, count)| count).unwrap_or_default()
}

impl Formation {
    /// The formation that a pattern's passes imply.
    pub fn implied_by(pattern: &Pattern) -> Self {
        if pattern.jugglers() == 1 {
            return Formation::Line;
        }
        match passes(pattern).count() {
            0 => Formation::Line,
            passes if pattern.jugglers() > 2 && busiest(pattern).1 == passes => Formation::Feed,
            _ => Formation::Ring,
        }
    }

    /// `distance` is how far apart two jugglers like to pass.
    pub(super) fn bodies(self, pattern: &Pattern, distance: f64) -> Vec<BodyPath> {
        let count = pattern.jugglers();
        let half_angle = PI / count as f64;
        match self {
            _ if count == 1 => vec![BodyPath::standing(DVec2::ZERO, 0.0)],
            Formation::JugglingLab => Formation::juggling_lab_ring(count),
            Formation::Ring => ring(
                count,
                (distance / 2.0 * if count == 2 { 1.0 } else { 1.15 }).max(1.2 * ELBOW_ROOM / 2.0 / half_angle.sin()),
            ),
            Formation::Feed => feed(count, busiest(pattern).0, distance),
            Formation::Line => {
                let x = |juggler: usize| ((count - 1) as f64 / 2.0 - juggler as f64) * ELBOW_ROOM;
                (0..count).map(|juggler| BodyPath::standing(dvec2(x(juggler), 0.0), 0.0)).collect()
            }
        }
    }

    pub(crate) fn juggling_lab_ring(count: usize) -> Vec<BodyPath> {
        if count == 1 {
            return vec![BodyPath::standing(DVec2::ZERO, 0.0)];
        }
        ring(count, (65.0 / (PI / count as f64).sin()).max(70.0))
    }
}

/// At this bearing and distance from a centre, facing it.
fn facing(center: DVec2, bearing: f64, distance: f64) -> BodyPath {
    BodyPath::standing(center + DVec2::from_angle(bearing) * distance, bearing.to_degrees() + 90.0)
}

fn ring(count: usize, radius: f64) -> Vec<BodyPath> {
    (0..count).map(|juggler| facing(DVec2::ZERO, TAU * juggler as f64 / count as f64, radius)).collect()
}

fn feed(count: usize, feeder: usize, distance: f64) -> Vec<BodyPath> {
    // The others keep to the third of a circle that is in front of the feeder.
    let width = (count - 2) as f64 * ELBOW_ROOM;
    let radius = distance.max(width / (TAU / 3.0));
    let center = dvec2(radius / 2.0, 0.0);
    let bearing = |place: usize| PI + (width / 2.0 - place as f64 * ELBOW_ROOM) / radius;
    let mut bodies: Vec<BodyPath> = (0..count - 1).map(|place| facing(center, bearing(place), radius)).collect();
    bodies.insert(feeder, BodyPath::standing(center, 90.0));
    bodies
}
