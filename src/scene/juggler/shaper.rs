//! Shaping a hand path on the juggler: the points of one throw as handles, and what moving one does to the path.

use super::camera::Lens;
use super::{Camera, View};
use crate::routine::{GestureAddress, HandPaths};
use crate::scene::shapes::Picture;
use crate::scene::timeline::chip_text;
use crate::scene::{Color, Geometry, Label, Look, Scene, Setup, Shape};
use crate::siteswap::{Throw, ThrowName};
use glam::{DVec3, dvec3};
use kurbo::{BezPath, Point, Size};

/// The corners of the box that a point can be dragged in: about as far as an arm goes.
const REACH: [DVec3; 2] = [dvec3(-55.0, -60.0, -40.0), dvec3(55.0, 25.0, 76.0)];
/// Of a longer path, only the first throws can be shaped.
const MOST_THROWS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub enum HandleKind {
    Throw,
    /// On the empty hand's way to the catch.
    Reach,
    Catch,
    /// On the way from the catch to the next throw.
    Carry,
}

/// One point of a gesture.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub kind: HandleKind,
    /// As in a `hands` string's gesture: across, forward and up.
    pub place: DVec3,
    /// On the screen.
    pub at: Point,
    slot: usize,
    /// In seconds.
    time: f64,
}

/// A scene that stands still, in a picture that does not zoom as its path changes.
pub struct Shaper {
    scene: Scene,
    pub paths: HandPaths,
    /// The first throw that is made with each gesture.
    throws: Vec<(Throw, GestureAddress)>,
    pub camera: Camera,
    pub size: Size,
    /// Which of the throws has the handles.
    chosen: usize,
}

impl Shaper {
    /// `None` for a text that is not a valid siteswap. JML has its own events, and no path.
    pub fn new(mut setup: Setup) -> Option<Self> {
        let settings = &mut setup.settings;
        settings.only = Default::default();
        settings.throws = None;
        settings.label = Label::None;
        settings.follow = None;
        let is_mirrored = settings.mirror;
        let mut scene = setup.scene().0.filter(|scene| !scene.stops() && !setup.source.is_jml())?;
        scene.routine.launch = None;
        scene.stage.frame_hands(&scene.routine, REACH);

        let pattern = scene.trace.pattern();
        let given = scene.settings.technique.hands.clone();
        let paths = given.unwrap_or_else(|| HandPaths::followed_by(&scene.routine, pattern, is_mirrored));
        let mut throws: Vec<(Throw, GestureAddress)> = Vec::new();
        let beats = scene.cycle().max(paths.beats() * pattern.beats_per_throw());
        for throw in pattern.throws_during(0..beats as i64).take(10 * MOST_THROWS) {
            let address = paths.address(pattern, is_mirrored, (throw.beat, throw.from), 0);
            if throws.len() < MOST_THROWS && throws.iter().all(|(_, known)| *known != address) {
                throws.push((throw, address));
            }
        }
        let shaper = Shaper { scene, paths, throws, camera: Camera::FRONT, size: Size::ZERO, chosen: 0 };
        (!shaper.throws.is_empty()).then_some(shaper)
    }

    /// The throws that can be chosen.
    pub fn throws(&self) -> impl Iterator<Item = ThrowName> {
        let trace = &self.scene.trace;
        self.throws.iter().map(|(throw, _)| ThrowName {
            text: chip_text(trace, throw.index),
            beat: throw.beat as usize,
            hand: Some(trace.pattern().hand_name(throw.from)),
            terms: trace.pattern().terms(),
        })
    }

    /// The throw that has the same gesture as the first one on or after this beat.
    pub fn throw_near(&self, beat: i64) -> usize {
        let (pattern, is_mirrored) = (self.scene.trace.pattern(), self.scene.settings.mirror);
        let throw = pattern.throws_during(beat..beat + 2).next();
        let address = throw.map(|throw| self.paths.address(pattern, is_mirrored, (throw.beat, throw.from), 0));
        self.throws.iter().position(|(_, known)| Some(*known) == address).unwrap_or(0)
    }

    /// Past the last throw, it chooses the last.
    pub fn choose(&mut self, throw: usize) {
        self.chosen = throw.min(self.throws.len() - 1);
    }

    fn view(&self, time: f64) -> View {
        View { camera: self.camera, size: self.size, time }
    }

    fn lens(&self, time: f64) -> Lens {
        self.scene.stage.frame(&self.scene.routine, self.view(time)).0
    }

    /// In seconds: when the chosen throw is made, when its hand catches next, and when it throws again.
    fn times(&self) -> [f64; 3] {
        let (Scene { timing, trace, tempo, .. }, (throw, _)) = (&self.scene, self.throws[self.chosen]);
        let next = trace.pattern().next_turn(&throw).unwrap_or(throw);
        [timing.release(&throw), timing.pick_up(&next), timing.release(&next)].map(|beat| beat / tempo)
    }

    fn time_of_slot(&self, slot: f64) -> f64 {
        let gesture = self.paths.gesture(self.throws[self.chosen].1);
        let [throw, catch, end] = [gesture.throw, gesture.catch, gesture.slots.len()].map(|slot| slot as f64);
        let [thrown, caught, thrown_again] = self.times();
        if slot <= catch {
            thrown + (caught - thrown) * (slot - throw) / (catch - throw)
        } else {
            caught + (thrown_again - caught) * (slot - catch) / (end - catch)
        }
    }

    /// In the order in which the hand passes them.
    pub fn handles(&self) -> Vec<Handle> {
        let (throw, address) = self.throws[self.chosen];
        let gesture = self.paths.gesture(address);
        let handle = |(slot, place): (usize, &Option<DVec3>)| {
            let kind = match slot {
                _ if slot == gesture.throw => HandleKind::Throw,
                _ if slot == gesture.catch => HandleKind::Catch,
                _ if (gesture.throw..gesture.catch).contains(&slot) => HandleKind::Reach,
                _ => HandleKind::Carry,
            };
            let (place, time) = ((*place)?, self.time_of_slot(slot as f64));
            let at = self.lens(time).see(self.scene.routine.in_world(throw.from, place, time)).at;
            Some(Handle { kind, place, at, slot, time })
        };
        gesture.slots.iter().enumerate().filter_map(handle).take(32).collect()
    }

    /// The juggler at the moment of a handle, with a line for the hand's way from this throw to its next.
    pub fn picture(&self, handle: &Handle) -> Vec<Shape> {
        const STEPS: u8 = 48;
        let Scene { routine, stage, settings, .. } = &self.scene;
        let shapes = super::paint(routine, stage, Look::new(&self.scene, None), &[], settings, self.view(handle.time));
        let ([start, _, end], hand, lens) = (self.times(), self.throws[self.chosen].0.from, self.lens(handle.time));
        let point =
            |step: u8| lens.see(routine.hand(hand, start + (end - start) * f64::from(step) / f64::from(STEPS))).at;
        let mut way = BezPath::new();
        way.move_to(point(0));
        (1..=STEPS).for_each(|step| way.line_to(point(step)));
        let mut picture = Picture { shapes };
        picture.outline(Geometry::Path(way), 2.5, Color::Accent.faded(0.8));
        picture.shapes
    }

    /// The path with a handle moved to a point of the screen. It stays as near to the camera as it was.
    pub fn moved(&self, handle: &Handle, to: Point) -> HandPaths {
        let (throw, address) = self.throws[self.chosen];
        let point = self.scene.routine.in_world(throw.from, handle.place, handle.time);
        let moved = point + self.lens(handle.time).movement(point, to - handle.at);
        // A point that was written beyond the box is not pulled into it.
        let place = self
            .scene
            .routine
            .in_event(throw.from, moved, handle.time)
            .round()
            .clamp(REACH[0].min(handle.place), REACH[1].max(handle.place));
        let mut paths = self.paths.clone();
        paths.place(address, handle.slot, place);
        paths
    }

    /// The path with one more point, where the hand now is halfway from this handle to the next.
    pub fn with_point_after(&self, handle: &Handle) -> HandPaths {
        let (routine, (throw, address)) = (&self.scene.routine, self.throws[self.chosen]);
        let time = self.time_of_slot(handle.slot as f64 + 0.5);
        let mut paths = self.paths.clone();
        paths.add_after(
            address,
            handle.slot,
            routine.in_event(throw.from, routine.hand(throw.from, time), time).round(),
        );
        paths
    }

    pub fn without(&self, handle: &Handle) -> HandPaths {
        let mut paths = self.paths.clone();
        paths.remove(self.throws[self.chosen].1, handle.slot);
        paths
    }
}
