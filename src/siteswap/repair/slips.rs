//! Repairs for a slip of the pen, which keep every height.

use super::tally::Tally;
use super::{Repairs, name_of};
use crate::order::{next_permutation, order_by};
use crate::siteswap::{Rhythm, Throw, parse};

impl Repairs<'_> {
    /// Adds `*`, or takes it away.
    pub(super) fn mirror(&mut self, _: &Tally) {
        let broken = self.broken;
        if broken.rhythm() == Rhythm::InTurns {
            return;
        }
        let text = broken.text();
        let (text, reason) = match text.strip_suffix('*') {
            Some(once) => (once.into(), "Leave out the *, since the pattern already ends where it began"),
            None => (text + "*", "Add *, so that the pattern repeats on the other side"),
        };
        parse(&text, 1).pattern.into_iter().for_each(|pattern| self.offer(pattern, 4, || reason.into()));
    }

    /// Sends throws to the other hand: each suspect alone, then every stray at once.
    pub(super) fn cross(&mut self, tally: &Tally) {
        let (broken, is_mirrored) = (self.broken, self.is_mirrored);
        if matches!(broken.rhythm(), Rhythm::InTurns) {
            return;
        }
        for chosen in tally.suspects.chunks(1).chain([&tally.strays[..]]) {
            // In a starred pattern, one written x is two throws.
            let start = |i: usize| broken.throws()[chosen[i]].span.start;
            let mut spans: Vec<u32> = order_by(chosen.len(), |i| start(i).into()).into_iter().map(start).collect();
            spans.dedup();
            if !self.may_try() {
                return;
            }
            let cross = |t: &Throw| match spans.binary_search(&t.span.start) {
                Ok(_) => t.sent(t.height as i64, broken.other_hand(t.to)),
                Err(_) => Some(*t),
            };
            let Some(throws) = broken.throws().iter().map(cross).collect() else { continue };
            // With its last x gone, an odd period is mirrored on each lap again.
            let crossed = self.with(throws);
            let plain =
                broken.with(broken.period(), broken.period() % 2 * broken.jugglers(), crossed.throws().to_vec());
            self.offer(if plain.rhythm() == Rhythm::Alternating { plain } else { crossed }, 6 * spans.len(), || {
                let name = name_of(broken, is_mirrored, chosen[0]);
                match (spans.len(), broken.takes_x(&broken.throws()[chosen[0]])) {
                    (1, true) => format!("Take the x off {name}, so that it lands in the other hand"),
                    (1, false) => format!("Add an x to {name}, so that it lands in the other hand"),
                    (count, _) => format!("Add or remove the x on {count} throws, so that they land in the other hand"),
                }
            });
        }
    }

    /// The same throws in another order: two of them exchanged, or any order of a few.
    pub(super) fn reorder(&mut self, tally: &Tally) {
        let (broken, count) = (self.broken, self.broken.throws().len());
        let is_mirrored = self.is_mirrored;
        if broken.total_height() % broken.period() != 0 {
            return;
        }
        // An exchange moves two landings, so it is no use unless they fill the gaps. Most fail this quick test.
        let lands =
            |place: usize, i: usize| (broken.throws()[place].beat + broken.throws()[i].height) % broken.period();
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
                    self.offer_order(&order, 7, || format!("Exchange {} and {}", name(a.min(b)), name(a.max(b))));
                }
            }
        }
        let mut order: Vec<usize> = (0..count).collect();
        while count <= 8 && next_permutation(&mut order[1..]) && self.may_try() {
            let moved = order.iter().enumerate().filter(|(place, i)| place != *i).count();
            self.offer_order(&order, 5 + 2 * moved, || "Make the same throws in another order".into());
        }
    }

    fn offer_order(&mut self, order: &[usize], cost: usize, reason: impl FnOnce() -> String) {
        let (throws, hands) = (self.broken.throws(), self.broken.hands());
        let moved = |(place, &i): (&Throw, &usize)| Throw {
            beat: place.beat,
            from: place.from,
            to: (place.from + throws[i].to + hands - throws[i].from) % hands,
            ..throws[i]
        };
        self.offer(self.with(throws.iter().zip(order).map(moved).collect()), cost, reason);
    }
}
