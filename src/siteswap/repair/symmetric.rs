//! Repairs to a symmetric pattern, in which every juggler makes the same change.

use super::tally::Tally;
use super::{Change, Repairs, ThrowName, name_of};
use crate::siteswap::{Form, Pattern};

/// In beats: how far a height is moved.
const FARTHEST: usize = 3;

/// A throw of the first juggler's, its new height, and how many places on it is to go.
type Edit = (usize, i64, usize);

impl Repairs<'_> {
    /// Exchanges two throws of the part, or changes one, or else two.
    pub(super) fn for_everyone(&mut self, _: &Tally) {
        let broken = self.broken;
        if broken.form() != Form::Symmetric {
            return;
        }
        let throws = broken.written_throws();
        let part: Vec<usize> = (0..throws.len()).filter(|&index| broken.juggler(throws[index].from) == 0).collect();
        let like = |index: usize, other: usize| (index, throws[other].height as i64, broken.juggler(throws[other].to));
        let pairs = || {
            part.iter()
                .enumerate()
                .flat_map(|(place, &later)| part[..place].iter().map(move |&earlier| (earlier, later)))
        };
        for (a, b) in pairs() {
            if !self.try_edits(&[like(a, b), like(b, a)], Some(Change::Exchange(self.part_name(a), self.part_name(b))))
            {
                return;
            }
        }
        for edit in part.iter().flat_map(|&index| nearby(broken, index)) {
            if !self.try_edits(&[edit], None) {
                return;
            }
        }
        for (a, b) in pairs().take(if self.found.is_empty() { usize::MAX } else { 0 }) {
            for edits in nearby(broken, a).flat_map(|first| nearby(broken, b).map(move |second| [first, second])) {
                if !self.try_edits(&edits, None) {
                    return;
                }
            }
        }
    }

    fn part_name(&self, index: usize) -> ThrowName {
        ThrowName { hand: None, ..name_of(self.broken, self.is_mirrored, index) }
    }

    /// Says whether there was effort left to try them.
    fn try_edits(&mut self, edits: &[Edit], exchange: Option<Change>) -> bool {
        if !self.may_try() {
            return false;
        }
        let (broken, before) = (self.broken, self.broken.written_throws());
        let mut throws = before.to_vec();
        if edits.iter().all(|&(index, height, places_on)| {
            broken.send_for_everyone(&mut throws, index, height, places_on).is_some()
        }) {
            let distance = |&(index, ..): &Edit| {
                let changes_kind = (broken.juggler(throws[index].to) == 0) != (broken.juggler(before[index].to) == 0);
                9 + throws[index].height.abs_diff(before[index].height) / broken.beats_per_throw()
                    + 4 * usize::from(changes_kind)
            };
            let cost = if exchange.is_some() { 7 } else { edits.iter().map(distance).sum() };
            let replaced = |&(index, ..): &Edit| (self.part_name(index), broken.text_of(&throws[index]));
            let change = exchange.unwrap_or_else(|| Change::Replace(edits.iter().map(replaced).collect()));
            let pattern = self.with(throws);
            if pattern.has_passes() {
                self.offer(pattern, cost, || change);
            }
        }
        true
    }
}

/// The other heights and catchers that a throw could have. Most land on no beat of the catcher's, and are soon refused.
fn nearby(pattern: &Pattern, index: usize) -> impl Iterator<Item = Edit> {
    let (throw, reach) = (pattern.written_throws()[index], FARTHEST * pattern.beats_per_throw());
    let heights = throw.height.saturating_sub(reach)..=throw.height + reach;
    let edits =
        heights.flat_map(move |height| (0..pattern.jugglers()).map(move |places_on| (index, height as i64, places_on)));
    edits.filter(move |&(_, height, places_on)| {
        let lands = |hand| !pattern.cell(throw.beat as i64 + height, hand).1.is_empty();
        (height as usize, places_on) != (throw.height, pattern.juggler(throw.to))
            && (lands(places_on) || lands(pattern.other_hand(places_on)))
    })
}
