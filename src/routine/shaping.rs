//! Changes to a hand path, as a person makes them: one point at a time, or its width and its scoop as wholes.

use super::{ActionKind, Gesture, GestureAddress, HandPaths, REST, Routine};
use crate::siteswap::Pattern;
use glam::{DVec3, dvec3};

/// A longer pattern starts from one plain gesture for all its beats.
const LONGEST_COPIED: usize = 24;

impl HandPaths {
    /// The path that has the hands throw and catch where a routine with no path has them.
    pub(crate) fn followed_by(routine: &Routine, pattern: &Pattern, is_mirrored: bool) -> Self {
        let gesture =
            |throw: DVec3, catch: DVec3| Gesture { slots: vec![Some(throw), Some(catch)], throw: 0, catch: 1 };
        if pattern.period() > LONGEST_COPIED || pattern.jugglers() > 1 {
            return HandPaths { jugglers: vec![vec![gesture(DVec3::X * 11.0, DVec3::X * 33.0)]] };
        }
        let beats = if pattern.starred { pattern.period() / 2 } else { pattern.period() };
        let mut paths = HandPaths { jugglers: vec![vec![gesture(REST, REST); beats]] };
        for event in &routine.round().events {
            for action in &event.actions {
                let throw = pattern.throw_on_lap(action.tag, 0);
                let (site, offset, slot) = match action.kind {
                    ActionKind::Catch(_) => ((throw.landing(), throw.to), -2, 1),
                    _ => ((throw.beat, throw.from), 0, 0),
                };
                let address = paths.address(pattern, is_mirrored, site, offset);
                paths.place(address, slot, event.place);
            }
        }
        paths
    }

    pub(crate) fn place(&mut self, (juggler, beat): GestureAddress, slot: usize, place: DVec3) {
        self.jugglers[juggler][beat].slots[slot] = Some(place);
    }

    /// Puts a point into the way from this slot to the next.
    pub(crate) fn add_after(&mut self, (juggler, beat): GestureAddress, slot: usize, place: DVec3) {
        let gesture = &mut self.jugglers[juggler][beat];
        gesture.slots.insert(slot + 1, Some(place));
        gesture.throw += usize::from(slot < gesture.throw);
        gesture.catch += usize::from(slot < gesture.catch);
    }

    /// The throw and the catch stay.
    pub(crate) fn remove(&mut self, (juggler, beat): GestureAddress, slot: usize) {
        let gesture = &mut self.jugglers[juggler][beat];
        if slot != gesture.throw && slot != gesture.catch {
            gesture.slots.remove(slot);
            gesture.throw -= usize::from(slot < gesture.throw);
            gesture.catch -= usize::from(slot < gesture.catch);
        }
    }

    /// How many beats the first juggler's list has.
    pub fn beats(&self) -> usize {
        self.jugglers[0].len()
    }

    /// Cuts each juggler's list short, or goes on from its start.
    pub fn set_beats(&mut self, beats: usize) {
        for gestures in &mut self.jugglers {
            *gestures = gestures.iter().cycle().take(beats.max(1)).cloned().collect();
        }
    }

    /// In centimetres, from the middle to the farthest point.
    pub fn width(&self) -> f64 {
        let places = self.jugglers.iter().flatten().flat_map(|gesture| gesture.slots.iter().flatten());
        places.map(|place| place.x.abs()).fold(0.0, f64::max)
    }

    pub fn set_width(&mut self, width: f64) {
        let scale = width / self.width().max(1.0);
        for place in self.jugglers.iter_mut().flatten().flat_map(|gesture| gesture.slots.iter_mut().flatten()) {
            place.x *= scale;
        }
    }

    /// In centimetres: how far, on average, a ball is carried below the straight way from its catch to its throw.
    ///
    /// `None` if no carry has a point, so that each is left to the hand's own swing.
    pub fn scoop(&self) -> Option<f64> {
        let mut depths = Vec::new();
        for gestures in &self.jugglers {
            for (beat, gesture) in gestures.iter().enumerate() {
                let level = middle_of_carry(gestures, beat).z;
                depths.extend(gesture.slots[gesture.catch + 1..].iter().flatten().map(|place| level - place.z));
            }
        }
        (!depths.is_empty()).then(|| depths.iter().sum::<f64>() / depths.len() as f64)
    }

    /// Every carry gets a point if it has none, and all of them move up or down together.
    pub fn set_scoop(&mut self, scoop: f64) {
        let before = self.scoop().unwrap_or(0.0);
        for gestures in &mut self.jugglers {
            for beat in 0..gestures.len() {
                let middle = middle_of_carry(gestures, beat);
                let Gesture { slots, catch, .. } = &mut gestures[beat];
                if slots[*catch + 1..].iter().all(Option::is_none) {
                    slots.push(Some(middle - dvec3(0.0, 0.0, before)));
                }
                slots[*catch + 1..].iter_mut().flatten().for_each(|place| place.z -= scoop - before);
            }
        }
    }
}

/// Halfway from a gesture's catch to the same hand's next throw.
fn middle_of_carry(gestures: &[Gesture], beat: usize) -> DVec3 {
    let (gesture, next) = (&gestures[beat], &gestures[(beat + 2) % gestures.len()]);
    gesture.place(gesture.catch).midpoint(next.place(next.throw))
}
