//! Repairs for a slip of the pen, which keep every height.

use super::tally::Tally;
use super::{Change, Repairs, name_of};
use crate::siteswap::permutations::next_permutation;
use crate::siteswap::{Form, Rhythm, WrittenThrow};

impl Repairs<'_> {
    /// Adds `*`, or takes it away.
    pub(super) fn mirror(&mut self, _: &Tally) {
        let broken = self.broken;
        if broken.form() != Form::Parts || broken.beats_per_throw() > 1 {
            return;
        }
        let text = broken.text();
        let (text, change) = match text.strip_suffix('*') {
            Some(once) => (once.into(), Change::RemoveStar),
            None => (text + "*", Change::AddStar),
        };
        if let Ok(pattern) = text.parse() {
            self.offer(pattern, 4, || change);
        }
    }

    /// Sends throws to the other hand: each suspect alone, then every stray at once.
    pub(super) fn cross(&mut self, tally: &Tally) {
        let (broken, is_mirrored) = (self.broken, self.is_mirrored);
        if broken.beats_per_throw() > 1 {
            return;
        }
        for chosen in tally.suspects.chunks(1).chain([&tally.strays[..]]) {
            // In a starred pattern, one written x is two throws.
            let mut spans: Vec<_> = chosen.iter().map(|&i| broken.written_throws()[i].span.start).collect();
            spans.sort_unstable();
            spans.dedup();
            if !self.may_try() {
                return;
            }
            let cross = |t: &WrittenThrow| match spans.binary_search(&t.span.start) {
                Ok(_) => t.sent(t.height as i64, broken.other_hand(t.to)),
                Err(_) => Some(*t),
            };
            let Some(throws) = broken.written_throws().iter().map(cross).collect() else { continue };
            // With its last x gone, an odd period is mirrored on each lap again.
            let crossed = self.with(throws);
            let plain = broken.with(
                broken.period(),
                broken.period() % 2 * broken.jugglers(),
                crossed.written_throws().to_vec(),
            );
            self.offer(if plain.rhythm() == Rhythm::Alternating { plain } else { crossed }, 6 * spans.len(), || {
                let name = name_of(broken, is_mirrored, chosen[0]);
                match (spans.len(), broken.takes_x(&broken.written_throws()[chosen[0]])) {
                    (1, true) => Change::RemoveX(name),
                    (1, false) => Change::AddX(name),
                    (throws, _) => Change::ToggleX { throws },
                }
            });
        }
    }

    /// The same throws in another order: two of them exchanged, or any order of a few.
    pub(super) fn reorder(&mut self, tally: &Tally) {
        let (broken, count) = (self.broken, self.broken.written_throws().len());
        let is_mirrored = self.is_mirrored;
        if broken.total_height() % broken.period() != 0 {
            return;
        }
        // An exchange moves two landings, so it is no use unless they fill the gaps. Most fail this quick test.
        let lands = |place: usize, i: usize| {
            (broken.written_throws()[place].beat + broken.written_throws()[i].height) % broken.period()
        };
        let fills = |a, b| tally.gaps.iter().take(3).all(|gap| gap.0 == lands(a, b) || gap.0 == lands(b, a));
        // Nearest partners first, and later suspects first, so that the start of the pattern is kept.
        for distance in 1..count {
            for &a in tally.suspects.iter().rev() {
                for b in [a.checked_sub(distance), Some(a + distance).filter(|&b| b < count)].into_iter().flatten() {
                    if self.effort > 0 && !fills(a, b) {
                        self.effort -= 1;
                        continue;
                    }
                    if !self.may_try() {
                        return;
                    }
                    let mut order: Vec<usize> = (0..count).collect();
                    order.swap(a, b);
                    let name = |i: usize| name_of(broken, is_mirrored, i);
                    self.offer_order(&order, 7, || Change::Exchange(name(a.min(b)), name(a.max(b))));
                }
            }
        }
        let mut order: Vec<usize> = (0..count).collect();
        while count <= 8 && next_permutation(&mut order[1..]) && self.may_try() {
            let moved = order.iter().enumerate().filter(|(place, i)| place != *i).count();
            self.offer_order(&order, 5 + 2 * moved, || Change::Reorder);
        }
    }

    fn offer_order(&mut self, order: &[usize], cost: usize, change: impl FnOnce() -> Change) {
        let (broken, throws) = (self.broken, self.broken.written_throws());
        let moved = |(place, &i): (&WrittenThrow, &usize)| WrittenThrow {
            beat: place.beat,
            from: place.from,
            to: broken.hand_after(place.from, broken.steps_between(throws[i].from, throws[i].to)),
            ..throws[i]
        };
        self.offer(self.with(throws.iter().zip(order).map(moved).collect()), cost, change);
    }
}
