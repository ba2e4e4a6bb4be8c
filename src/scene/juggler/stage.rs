//! What a picture has to take in, and the lens that fits it.

use super::props::PropSize;
use super::skeleton::{FLOOR, HEAD_TOP};
use super::{Camera, Lens, View};
use crate::formats::PropStyle;
use crate::routine::{Ending, Event, FARTHEST_ROLL, HAND_HEIGHT, REST, Routine, Stance};
use crate::scene::{Prop, Settings};
use glam::{DVec3, dvec3};
use kurbo::{Point, Rect, Size, Vec2};
use std::sync::{Mutex, PoisonError};

/// How many throws, and how many jugglers, are looked at. Of a longer pattern's throws, the longest are among them.
const MOST_THROWS: usize = 120;
const MOST_JUGGLERS: usize = 24;
/// In pixels.
const MARGIN: f64 = 8.0;
const ROOM_FOR_NAMES: f64 = 18.0;
/// In degrees from straight above: three or more jugglers are seen over each other's heads.
const GROUP_TILT: f64 = 58.0;

/// The places that things get to, worked out once.
pub struct Stage {
    prop: Prop,
    /// That of the largest prop.
    largest: PropStyle,
    /// Where the middles of props and hands go.
    moving: Vec<DVec3>,
    /// The heads and the bodies, down to the feet or the hips.
    figures: Vec<DVec3>,
    pub shows_floor: bool,
    pub natural_camera: Camera,
    /// Fitting goes through every point, and most frames have the camera and the size of the one before.
    last_fit: Mutex<Option<Fit>>,
}

#[derive(Clone, Copy)]
struct Fit {
    camera: Camera,
    size: Size,
    zoom: f64,
    origin: Point,
    prop_size: PropSize,
}

impl Stage {
    pub fn new(routine: &Routine, settings: &Settings) -> Self {
        let prop = settings.prop;
        let events = &routine.round().events;
        let mut moving = flight_points(routine);
        moving.extend(hand_points(routine));
        let heights = || moving.iter().map(|point| point.z);
        let walks = routine.bodies().iter().any(|body| body.duration().is_some());
        let is_tall = heights().any(|z| z > 330.0);
        let lifts_a_leg = events.iter().any(Event::is_under_a_leg);
        let crashes = routine.ending != Ending::Loops;
        let floor_matters =
            routine.jugglers() > 1 || walks || is_tall || crashes || lifts_a_leg || heights().any(|z| z < 45.0);
        let shows_floor = settings.shows_floor.unwrap_or(floor_matters);
        if crashes {
            let rolls = [DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::NEG_Y].map(|way| way * FARTHEST_ROLL);
            for point in moving.clone() {
                for roll in rolls {
                    moving.push(point.with_z(0.0) + roll);
                    if point.z > 0.0 {
                        moving.push(point + roll);
                    }
                }
            }
        }

        let lowest = if shows_floor { FLOOR - 3.0 } else { 72.0 };
        let mut body = vec![dvec3(0.0, 0.0, HEAD_TOP + 3.0)];
        body.extend([(-26.0, 0.0), (26.0, 0.0), (0.0, -18.0), (0.0, 24.0)].map(|(x, y)| dvec3(x, y, lowest)));
        let mut figures = Vec::new();
        for_each_stance(routine, |juggler, time| {
            let stance = routine.bodies()[juggler].at(time);
            figures.extend(body.iter().map(|point| stance.origin + stance.turn(*point - DVec3::Z * HAND_HEIGHT)));
        });

        let goes_behind = events.iter().any(|event| event.place.y < -35.0);
        let (around, down) = match routine.jugglers() {
            1 if goes_behind => (150.0, 80.0),
            1 if prop == Prop::Ring => (45.0, 82.0),
            1 if prop == Prop::Club || lifts_a_leg => (48.0, 82.0),
            1 => (0.0, 82.0),
            2 => (335.0, 70.0),
            _ => (clearest_bearing(routine), GROUP_TILT),
        };
        let reach = |style: PropStyle| PropSize::new(prop, 1.0).styled(style).reach();
        let larger = |a, b| if reach(b) > reach(a) { b } else { a };
        let largest = settings.styles.iter().copied().reduce(larger).unwrap_or_default();
        let natural_camera = Camera::Outside { around, down };
        Stage { prop, largest, moving, figures, shows_floor, natural_camera, last_fit: Mutex::default() }
    }

    /// Takes in all that the hands can reach, and nothing else, so that the picture holds still while they are moved.
    pub fn frame_hands(&mut self, routine: &Routine, corners: [DVec3; 2]) {
        self.moving = box_around_hands(routine, corners);
        self.last_fit = Mutex::default();
    }

    /// The lens that fills the picture, and how large the props are drawn.
    pub fn frame(&self, routine: &Routine, view: View) -> (Lens, PropSize) {
        let mut last_fit = self.last_fit.lock().unwrap_or_else(PoisonError::into_inner);
        let fit = match *last_fit {
            Some(fit) if fit.camera == view.camera && fit.size == view.size => fit,
            _ => *last_fit.insert(self.fit(routine, view)),
        };
        let mut lens = Lens::new(view.camera, &routine.bodies()[0].at(view.time));
        lens.zoom = fit.zoom;
        lens.origin = fit.origin;
        (lens, fit.prop_size)
    }

    fn fit(&self, routine: &Routine, view: View) -> Fit {
        let lens = Lens::new(view.camera, &routine.bodies()[0].at(0.0));
        // A prop's size decides the room that it needs, which decides the zoom, which decides if it must be enlarged.
        let life_size = PropSize::new(self.prop, 1.0);
        let prop_size = life_size.legible_at(self.fit_lens(lens, routine, view, life_size).zoom);
        let Lens { zoom, origin, .. } = self.fit_lens(lens, routine, view, prop_size);
        Fit { camera: view.camera, size: view.size, zoom, origin, prop_size }
    }

    fn fit_lens(&self, mut lens: Lens, routine: &Routine, view: View, prop_size: PropSize) -> Lens {
        let around = |point: &DVec3, radius: f64| {
            let seen = lens.see(*point);
            Rect::from_center_size(seen.at, (Vec2::new(2.0, 2.0) * radius * seen.scale).to_size())
        };
        let is_first_person = view.camera == Camera::Juggler;
        let moving = self
            .moving
            .iter()
            .filter(|point| lens.faces(**point))
            .map(|point| around(point, prop_size.styled(self.largest).reach()));
        // The first juggler does not see their own body.
        let is_seen = |point: &&DVec3| !is_first_person || lens.see(**point).nearness < -90.0;
        let figures = self.figures.iter().filter(is_seen).map(|point| around(point, 2.0));
        let bounds = moving.chain(figures).reduce(|a, b| a.union(b)).unwrap_or(Rect::new(-50.0, -50.0, 50.0, 50.0));

        let is_cropped = is_first_person || !self.shows_floor && !view.camera.looks_down();
        let below = if is_cropped {
            0.0
        } else if routine.jugglers() > 1 {
            MARGIN + ROOM_FOR_NAMES
        } else {
            MARGIN
        };
        let room = Rect::new(MARGIN, MARGIN, view.size.width - MARGIN, view.size.height - below);
        lens.zoom = (room.width() / bounds.width()).min(room.height() / bounds.height()).max(1e-6);
        let spare = room.height() - bounds.height() * lens.zoom;
        // Arms that are seen from the eyes have to come in from the bottom edge.
        let spare_below = if is_first_person {
            spare.min(12.0 * lens.zoom)
        } else if is_cropped {
            0.45 * spare
        } else {
            0.4 * spare
        };
        lens.origin =
            Point::new(room.center().x - bounds.center().x * lens.zoom, room.y1 - spare_below - bounds.y1 * lens.zoom);
        lens
    }
}

/// The direction from which the two jugglers who are closest in the picture are farthest apart.
fn clearest_bearing(routine: &Routine) -> f64 {
    let stances: Vec<Stance> = routine.bodies().iter().take(MOST_JUGGLERS).map(|body| body.at(0.0)).collect();
    let clearance = |around: f64| {
        let lens = Lens::new(Camera::Outside { around, down: GROUP_TILT }, &stances[0]);
        let pairs = (0..stances.len()).flat_map(|first| (0..first).map(move |second| (first, second)));
        // A juggler takes up about twice as much height as width.
        let gap = |(first, second): (usize, usize)| {
            let between = lens.flatten(stances[first].origin - stances[second].origin);
            between.x.abs().max(between.y.abs() / 2.0)
        };
        pairs.map(gap).fold(f64::INFINITY, f64::min)
    };
    let mut best = 0.0;
    for around in [345.0, 15.0, 330.0, 30.0, 315.0, 45.0, 60.0] {
        if clearance(around) > clearance(best) + 1.0 {
            best = around;
        }
    }
    best
}

/// Calls `visit` with some jugglers, and times that take each of them round their path.
fn for_each_stance(routine: &Routine, mut visit: impl FnMut(usize, f64)) {
    for (juggler, body) in routine.bodies().iter().enumerate().step_by(routine.jugglers().div_ceil(MOST_JUGGLERS)) {
        let samples = if body.duration().is_some() { 32 } else { 1 };
        for sample in 0..samples {
            visit(juggler, body.duration().unwrap_or(0.0) * f64::from(sample) / f64::from(samples));
        }
    }
}

/// The corners of the box that each juggler's hands work in.
fn hand_points(routine: &Routine) -> Vec<DVec3> {
    const SCOOP: f64 = 11.0;
    let places = || routine.round().events.iter().map(|event| event.place).chain([REST]);
    let (low, high) = (places().fold(REST, DVec3::min), places().fold(REST, DVec3::max));
    let width = high.x.max(-low.x).max(if routine.ending == Ending::Loops { 0.0 } else { 38.0 });
    box_around_hands(routine, [dvec3(-width - 2.0, low.y, low.z - SCOOP), dvec3(width + 2.0, high.y, high.z + SCOOP)])
}

/// The corners of a box, for each juggler. The two that are given are places as in an event.
fn box_around_hands(routine: &Routine, [low, high]: [DVec3; 2]) -> Vec<DVec3> {
    let mut points = Vec::new();
    for_each_stance(routine, |juggler, time| {
        for x in [low.x, high.x] {
            for y in [low.y, high.y] {
                for z in [low.z, high.z] {
                    points.push(routine.in_world(juggler, dvec3(x, y, z), time));
                }
            }
        }
    });
    points
}

/// Points along the flights.
fn flight_points(routine: &Routine) -> Vec<DVec3> {
    let round = routine.round();
    let mut events: Vec<usize> = (0..round.events.len()).filter(|&event| round.events[event].has_throw()).collect();
    if events.len() > MOST_THROWS {
        let seconds =
            |&event: &usize| routine.flights_from(event, 0).map(|flight| flight.end - flight.start).fold(0.0, f64::max);
        let longest = events.iter().map(|event| (seconds(event), *event)).max_by(|a, b| a.0.total_cmp(&b.0));
        events = events
            .iter()
            .copied()
            .step_by(events.len().div_ceil(MOST_THROWS))
            .chain(longest.map(|(_, event)| event))
            .collect();
    }
    let walk = routine.bodies().iter().filter_map(|body| body.duration()).fold(0.0, f64::max);
    let rounds = routine.rounds_for_hands().unwrap_or(1).max((walk / round.duration).ceil() as usize);
    let mut points = Vec::new();
    for round in (0..rounds).step_by((rounds * events.len()).div_ceil(4 * MOST_THROWS).max(1)) {
        for flight in events.iter().flat_map(|&event| routine.flights_from(event, round as i64).take(8)) {
            let samples = if flight.bounces() { 24 } else { 8 };
            let time =
                |sample: i32| flight.start + (flight.end - flight.start) * f64::from(sample) / f64::from(samples);
            points.extend((1..samples).map(|sample| flight.position(time(sample))));
            if flight.bounces() {
                points.push(flight.position(time(samples / 2)).with_z(0.0));
            }
        }
    }
    points
}
