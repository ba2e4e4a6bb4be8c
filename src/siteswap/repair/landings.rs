//! Repairs that send balls to the beats where none lands.

use super::tally::{Site, Tally};
use super::{Change, Repairs, name_of};
use crate::order::sort_by;
use crate::siteswap::{Pattern, Rhythm, WrittenThrow};

impl Repairs<'_> {
    /// Changes heights, so that the balls that collide land where no ball does.
    pub(super) fn change(&mut self, tally: &Tally) {
        let (broken, is_mirrored) = (self.broken, self.is_mirrored);
        // Any of the balls that meet can be the one to go elsewhere.
        let (count, suspects) = (tally.strays.len(), &tally.suspects);
        let mut choices = vec![tally.strays.clone()];
        if count == 1 {
            choices.extend(suspects.iter().map(|&suspect| vec![suspect]));
        } else if suspects.len() <= 6 {
            let chosen = |bits: u32| (0..suspects.len()).filter(|i| bits >> i & 1 == 1).map(|i| suspects[i]).collect();
            choices
                .extend((0..1 << suspects.len()).filter(|bits: &u32| bits.count_ones() as usize == count).map(chosen));
        }
        for free in choices.iter().rev() {
            if self.effort == 0 {
                return;
            }
            self.fill(broken, free, &tally.gaps, |throws| {
                let changed = |&i: &usize| throws[i].height.abs_diff(broken.written_throws()[i].height);
                let replaced = |&i: &usize| (name_of(broken, is_mirrored, i), broken.text_of(&throws[i]));
                let change = match free.len() {
                    1..=3 => Change::Replace(free.iter().map(replaced).collect()),
                    throws => Change::ReplaceMany { throws },
                };
                (9 * free.len() + free.iter().map(changed).sum::<usize>(), change)
            });
        }
    }

    /// Appends the fewest beats that lead back to the start.
    pub(super) fn complete(&mut self, _: &Tally) {
        let broken = self.broken;
        let (step, stride) = match broken.rhythm() {
            Rhythm::Synchronous => (2, 0),
            Rhythm::Mixed => return,
            Rhythm::Alternating => (1, broken.stride()),
        };
        let first = &broken.written_throws()[broken.on_beat(0)];
        let usual =
            (broken.total_height() * step).div_ceil(broken.period() * first.chunk_by(|a, b| a.from == b.from).count());
        let (mut throws, known) = (broken.written_throws().to_vec(), self.found.len());
        for beat in (broken.period()..broken.period() + broken.highest() + 2).step_by(step) {
            if self.found.len() > known || !self.may_try() {
                return;
            }
            let hands = first
                .chunk_by(|a, b| a.from == b.from)
                .map(|cell| broken.hand_after(cell[0].from, (beat * stride) as i64));
            throws.extend(hands.map(|hand| WrittenThrow::new(beat, usual, hand, hand)));
            let longer = broken.with(beat + step, (beat + step) * stride % broken.hands(), throws.clone());
            let free: Vec<usize> = (broken.written_throws().len()..throws.len()).collect();
            let tally = Tally::of(&longer, &free);
            if tally.strays.is_empty() {
                let beats = beat + step - broken.period();
                self.fill(&longer, &free, &tally.gaps, |_| (10 + 2 * free.len(), Change::Extend { beats }));
            }
        }
    }

    /// The last resort: every ball lands in the order that it did, on the nearest beat that is free.
    pub(super) fn rebuild(&mut self) {
        let free: Vec<usize> = (0..self.broken.written_throws().len()).collect();
        let gaps = Tally::of(self.broken, &free).gaps;
        self.fill(self.broken, &free, &gaps, |_| (0, Change::SpreadOut));
    }

    /// Offers ways to send the `free` throws to the `gaps`, keeping the order in which they land.
    ///
    /// The gaps come again on every lap, so they form an endless row. Each way gives the throws consecutive gaps, from
    /// some place in that row. `judge` gives a way's cost and says what it changes.
    fn fill(
        &mut self,
        pattern: &Pattern,
        free: &[usize],
        gaps: &[Site],
        judge: impl Fn(&[WrittenThrow]) -> (usize, Change),
    ) {
        let (period, count) = (pattern.period() as i64, gaps.len() as i64);
        let landing = |i: usize| (pattern.written_throws()[i].beat + pattern.written_throws()[i].height) as i64;
        let mut free = free.to_vec();
        sort_by(&mut free, |&i| (landing(i) % period, pattern.written_throws()[i].to as i64));
        let gap = |n: i64| gaps[n.rem_euclid(count) as usize].0 as i64 + n.div_euclid(count) * period;

        // Each step along the row adds one ball, so the nearest start is the one that keeps their number.
        let drift: i64 = free.iter().zip(0..).map(|(&i, n)| landing(i) % period - gap(n)).sum();
        let nearest = (drift + period / 2).div_euclid(period);
        let reaches = |start: i64, (&i, n): (&usize, i64)| {
            gap(start + n) - landing(i) % period + pattern.written_throws()[i].height as i64
        };
        let mut lowest = nearest - 1;
        for throw in free.iter().zip(0..) {
            while reaches(lowest, throw) < 0 {
                lowest += 1;
            }
        }
        for start in lowest..lowest + 3 {
            let mut throws = pattern.written_throws().to_vec();
            let send = |(&i, n): (&usize, i64)| {
                let lap = landing(i) / period + (start + n).div_euclid(count);
                let hand = pattern.hand_on_lap(gaps[(start + n).rem_euclid(count) as usize].1, lap);
                throws[i].sent(reaches(start, (&i, n)), hand).map(|sent| throws[i] = sent)
            };
            if self.may_try() && free.iter().zip(0..).try_for_each(send).is_some() {
                let (cost, change) = judge(&throws);
                self.offer(pattern.with(pattern.period(), pattern.shift(), throws), cost, || change);
            }
        }
    }
}
