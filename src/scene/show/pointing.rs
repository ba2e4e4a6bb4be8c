//! Choosing a throw on the timeline, and swapping two landings, by pointer or by keys.

use super::Show;
use crate::scene::Point;
use crate::scene::geometry::within;
use crate::scene::timeline::Layout;
use crate::siteswap::{Pattern, Toss};

#[derive(Default)]
pub(super) struct Pointing {
    selected: Option<Toss>,
    pub is_hovering: bool,
    /// How many beats the view has fallen behind the playhead.
    pub lag: f64,
    pub grip: Option<Grip>,
}

/// A throw whose landing has been picked up.
pub(in crate::scene) struct Grip {
    pub toss: Toss,
    /// The throw whose landing it is over.
    pub target: Option<Toss>,
    pub pointer: Option<Point>,
}

/// In pixels. A target is larger than it looks.
const CHIP_REACH: f64 = 19.0;
const ARC_REACH: f64 = 11.0;
const LANDING_REACH: f64 = 34.0;

fn nearest(tosses: &[Toss], reach: f64, distance: impl Fn(&Toss) -> f64) -> Option<Toss> {
    let closer = |best: (f64, Option<Toss>), toss: &Toss| {
        Some((distance(toss), Some(*toss))).filter(|new| new.0 < best.0).unwrap_or(best)
    };
    tosses.iter().fold((reach, None), closer).1
}

/// A landing is the end of an arc, the band that follows it, and the chip of the throw that it leads to.
fn distance_to_landing(layout: &Layout, toss: &Toss, point: Point) -> f64 {
    let catch = layout.landing(toss);
    if layout.causal {
        return catch.distance(point);
    }
    let on_band = Point::new(within(point.x, catch.x, layout.end_of_carry(toss).x), catch.y);
    let to_chip = layout.trace.next(toss).map_or(f64::INFINITY, |next| layout.chip(&next).distance(point));
    on_band.distance(point).min(to_chip)
}

impl Show {
    pub fn selected(&self) -> Option<Toss> {
        self.pointing.selected
    }

    pub(in crate::scene) fn grip(&self) -> Option<&Grip> {
        self.pointing.grip.as_ref()
    }

    /// The throw whose chip or arc is at a point of the timeline.
    fn hit(&self, size: Point, point: Point) -> Option<Toss> {
        let layout = self.layout(size);
        let tosses = layout.tosses();
        let to_arc = |toss: &Toss| {
            let arc = layout.arc(toss);
            // An arc moves sideways at an even pace, so the nearest point is close to the one straight above.
            let share = (point.x - arc.from.x) / (arc.to.x - arc.from.x);
            let near = (-6..=6)
                .map(|i| share + f64::from(i) * 2.0 / (arc.to.x - arc.from.x))
                .filter(|share| (0.0..=1.0).contains(share));
            let to_flight = near.map(|share| arc.at(share).distance(point)).fold(f64::INFINITY, f64::min);
            to_flight.min(distance_to_landing(&layout, toss, point))
        };
        nearest(&tosses, CHIP_REACH, |toss| layout.chip(toss).distance(point))
            .or_else(|| nearest(&tosses, ARC_REACH, to_arc))
    }

    /// Lights the throw under a pointer, or moves the landing that it holds. Says whether it is on a throw.
    pub fn point(&mut self, size: Point, point: Point) -> bool {
        let Some(toss) = self.grip().map(|grip| grip.toss) else {
            self.pointing.selected = self.hit(size, point);
            self.pointing.is_hovering = self.pointing.selected.is_some();
            return self.pointing.is_hovering;
        };
        let (layout, pattern) = (self.layout(size), self.trace.pattern());
        // Throws from before the first beat land in view too.
        let mut tosses = layout.tosses();
        tosses.extend(pattern.aloft(0));
        let target = nearest(&tosses, LANDING_REACH, |other| distance_to_landing(&layout, other, point));
        self.pointing.grip = Some(Grip { toss, target: target.filter(|target| *target != toss), pointer: Some(point) });
        true
    }

    pub fn deselect(&mut self) {
        self.pointing = Pointing { lag: self.pointing.lag, ..Pointing::default() };
    }

    fn select(&mut self, toss: Toss) {
        self.seek(toss.beat as f64);
        self.pointing.selected = Some(toss);
        if let Some(grip) = &mut self.pointing.grip {
            grip.target = Some(toss).filter(|target| *target != grip.toss);
        }
    }

    /// Selects the first throw on or after this beat, from 0.
    pub fn select_beat(&mut self, beat: i64) {
        let beat = beat.min(self.trace.end().map_or(1 << 30, |end| end - 1)).max(0);
        let first = self.trace.pattern().tosses(beat..beat + 2).next();
        first.into_iter().for_each(|toss| self.select(toss));
    }

    /// Selects the next throw, or the one before. With none selected, it starts at the playhead.
    pub fn select_next(&mut self, forward: bool) {
        let Some(Toss { index, lap, .. }) = self.selected() else { return self.select_beat(self.time() as i64) };
        let count = self.trace.pattern().throws().len() as i64;
        let number = (lap * count + index as i64 + if forward { 1 } else { -1 }).max(0);
        let toss = self.trace.pattern().toss((number % count) as usize, number / count);
        if self.trace.end().is_none_or(|end| toss.beat < end) {
            self.select(toss);
        }
    }

    /// Selects the throw that is written at this offset of the notation, or else the one before it, on the current lap.
    pub fn select_written(&mut self, offset: u32) {
        let pattern = self.trace.pattern();
        let distance = |index: &usize| offset.wrapping_sub(pattern.throws()[*index].span.start);
        let index =
            (0..pattern.throws().len()).min_by_key(distance).filter(|index| distance(index) <= offset).unwrap_or(0);
        let lap = if self.trace.end().is_some() { 0 } else { self.time().max(0.0) as i64 / pattern.period() as i64 };
        let toss = pattern.toss(index, lap);
        if self.trace.end().is_none_or(|end| toss.beat < end) {
            self.select(toss);
        }
    }

    /// Picks up the landing at a point of the timeline, or with `by_arc` that of the arc there. Says whether it did.
    pub fn grab_at(&mut self, size: Point, point: Point, by_arc: bool) -> bool {
        let layout = self.layout(size);
        let landing = nearest(&layout.tosses(), CHIP_REACH, |toss| distance_to_landing(&layout, toss, point));
        self.grab(landing.or_else(|| self.hit(size, point).filter(|_| by_arc)))
    }

    /// Picks up the landing of the selected throw. Says whether it did.
    pub fn grab_selected(&mut self) -> bool {
        self.grab(self.selected())
    }

    fn grab(&mut self, toss: Option<Toss>) -> bool {
        self.pointing.grip =
            toss.filter(|_| self.trace.end().is_none()).map(|toss| Grip { toss, target: None, pointer: None });
        self.pointing.grip.is_some()
    }

    pub fn is_gripping(&self) -> bool {
        self.pointing.grip.is_some()
    }

    /// The pattern that letting go would give, as it should be written.
    fn swapped(&self) -> Option<Pattern> {
        let grip = self.grip()?;
        let swapped = self.trace.pattern().swap(&grip.toss, &grip.target?)?;
        Some(if self.settings.mirror { swapped.mirrored() } else { swapped })
    }

    /// Lets go, and gives the new notation if two landings were swapped.
    pub fn release(&mut self) -> Option<String> {
        let swapped = self.swapped();
        self.pointing.grip = None;
        swapped.map(|pattern| pattern.text())
    }

    /// What is selected, or what letting go would do, in words.
    pub fn caption(&self) -> Option<String> {
        let Some(Grip { toss, target, .. }) = self.grip() else { return Some(self.trace.describe(&self.selected()?)) };
        let name = |toss: &Toss| format!("the {} that lands on beat {}", toss.height, toss.landing() + 1);
        Some(match (target, self.swapped().map(|pattern| pattern.text())) {
            (None, _) => format!("Holding {}. Choose another throw’s landing to swap with.", name(toss)),
            (Some(other), None) => format!(
                "It cannot swap with {}: both balls must land later than they are thrown, in new places.",
                name(other)
            ),
            (Some(other), Some(text)) if text.len() > 40 => format!("Swap with {}.", name(other)),
            (Some(other), Some(text)) => format!("Swap with {}, to make {text}.", name(other)),
        })
    }
}
