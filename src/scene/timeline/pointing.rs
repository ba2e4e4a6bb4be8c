//! What is under a pointer on the timeline.

use super::Layout;
use crate::siteswap::Throw;
use kurbo::{Line, ParamCurveNearest, Point};

/// In pixels. A target is larger than it looks.
const CHIP_REACH: f64 = 19.0;
const ARC_REACH: f64 = 11.0;
const DROP_REACH: f64 = 34.0;
const ACCURACY: f64 = 0.01;

fn nearest(throws: Vec<Throw>, reach: f64, distance: impl Fn(&Throw) -> f64) -> Option<Throw> {
    let in_reach = throws.into_iter().map(|throw| (distance(&throw), throw)).filter(|(distance, _)| *distance < reach);
    in_reach.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, throw)| throw)
}

impl Layout<'_> {
    /// The throw whose chip, arc or band is at a point.
    pub fn throw_at(&self, point: Point) -> Option<Throw> {
        let to_path = |throw: &Throw| {
            let to_arc = self.arc(throw).nearest(point, ACCURACY).distance_sq.sqrt();
            to_arc.min(self.distance_to_landing(throw, point))
        };
        nearest(self.visible_throws(), CHIP_REACH, |throw| self.chip(throw).distance(point))
            .or_else(|| nearest(self.visible_throws(), ARC_REACH, to_path))
    }

    /// The throw whose landing can be picked up at a point.
    pub fn landing_at(&self, point: Point) -> Option<Throw> {
        nearest(self.visible_throws(), CHIP_REACH, |throw| self.distance_to_landing(throw, point))
    }

    /// The throw whose landing another can be dropped on at a point.
    pub fn drop_target_at(&self, point: Point) -> Option<Throw> {
        // Throws from before the first beat land in view too.
        let throws = [self.visible_throws(), self.trace.pattern().aloft(0)].concat();
        nearest(throws, DROP_REACH, |throw| self.distance_to_landing(throw, point))
    }

    /// A landing is the end of an arc, the band that follows it, and the chip of the throw that it leads to.
    fn distance_to_landing(&self, throw: &Throw, point: Point) -> f64 {
        let catch = self.landing(throw);
        if self.causal {
            return catch.distance(point);
        }
        let to_band = Line::new(catch, self.end_of_carry(throw)).nearest(point, ACCURACY).distance_sq.sqrt();
        self.trace
            .next(throw)
            .filter(|next| self.trace.shows(next))
            .map_or(to_band, |next| to_band.min(self.chip(&next).distance(point)))
    }
}
