//! Valid patterns near to one that crashes.

mod tally;

use super::{Pattern, Rhythm, Routing, Throw, parse};
use crate::order::{next_permutation, order_by};
use crate::text::{counted, listed};
use serde::Serialize;
use tally::{Site, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Suggestion {
    pub pattern: String,
    pub reason: String,
}

const SUGGESTIONS: usize = 5;
/// How many throws each kind of repair may go through, in all the candidates that it tries.
const EFFORT: usize = 200_000;

/// Up to five valid patterns, the nearest first. A text that is valid, or cannot be read, gets none.
///
/// ```
/// assert_eq!(jugglefest::siteswap::suggest("354", 1)[0].pattern, "345");
/// ```
pub fn suggest(text: &str, jugglers: usize) -> Vec<Suggestion> {
    let Some(broken) = parse(text, jugglers).pattern else { return Vec::new() };
    let tally = Tally::of(&broken, &[]);
    if tally.strays.is_empty() {
        return Vec::new();
    }
    let mut repairs = Repairs { broken: &broken, found: Vec::new(), effort: 0 };
    for kind in [Repairs::mirror, Repairs::cross, Repairs::reorder, Repairs::change, Repairs::complete] {
        repairs.effort = EFFORT;
        kind(&mut repairs, &tally);
    }
    if repairs.found.is_empty() {
        repairs.effort = EFFORT;
        repairs.rebuild();
    }
    repairs.best()
}

struct Repair {
    pattern: Pattern,
    reason: String,
    /// Lower is nearer. Changing one throw costs about 10.
    cost: usize,
}

struct Repairs<'a> {
    broken: &'a Pattern,
    found: Vec<Repair>,
    effort: usize,
}

impl Repairs<'_> {
    /// Pays for one more candidate, if this kind of repair can.
    fn may_try(&mut self) -> bool {
        let allowed = self.effort > 0;
        self.effort = self.effort.saturating_sub(self.broken.throws().len() + 20);
        allowed
    }

    /// Keeps a candidate if it is valid. Other numbers of balls and higher throws cost extra.
    fn offer(&mut self, pattern: Pattern, cost: usize, reason: impl FnOnce() -> String) {
        if !pattern.is_within_limits() || !Routing::new(&pattern).is_valid() {
            return;
        }
        let (balls, period) = (pattern.balls(), self.broken.period());
        let drift = 6 * (balls as u64 * period as u64).abs_diff(self.broken.total_height() as u64) / period as u64;
        let cost = cost + drift as usize + 2 * pattern.highest().saturating_sub(self.broken.highest());
        self.found.push(Repair { reason: format!("{}, for {}.", reason(), counted(balls, "ball")), pattern, cost });
    }

    fn with(&self, throws: Vec<Throw>) -> Pattern {
        self.broken.with(self.broken.period(), self.broken.shift(), throws)
    }

    fn best(self) -> Vec<Suggestion> {
        let mut best: Vec<Suggestion> = Vec::new();
        let mut kept: Vec<Vec<(usize, usize)>> = Vec::new();
        for i in order_by(self.found.len(), |i| self.found[i].cost as u64) {
            let Repair { pattern, reason, .. } = &self.found[i];
            // A rotation of an earlier suggestion is the same trick again.
            let shape = shape(pattern);
            let is_rotation = |other: &Vec<_>| {
                let turns = if shape.len() <= 64 { shape.len() } else { 1 };
                other.len() == shape.len() && (0..turns).any(|by| shape[by..].iter().chain(&shape[..by]).eq(other))
            };
            if best.len() < SUGGESTIONS && !kept.iter().any(is_rotation) {
                best.push(Suggestion { pattern: pattern.text(), reason: reason.clone() });
                kept.push(shape);
            }
        }
        best
    }

    /// Adds `*`, or takes it away.
    fn mirror(&mut self, _: &Tally) {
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
    fn cross(&mut self, tally: &Tally) {
        let broken = self.broken;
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
                let name = name_of(broken, chosen[0]);
                match (spans.len(), broken.takes_x(&broken.throws()[chosen[0]])) {
                    (1, true) => format!("Take the x off {name}, so that it lands in the other hand"),
                    (1, false) => format!("Add an x to {name}, so that it lands in the other hand"),
                    (count, _) => format!("Add or remove the x on {count} throws, so that they land in the other hand"),
                }
            });
        }
    }

    /// The same throws in another order: two of them exchanged, or any order of a few.
    fn reorder(&mut self, tally: &Tally) {
        let (broken, count) = (self.broken, self.broken.throws().len());
        if broken.total_height() % broken.period() != 0 {
            return;
        }
        // Nearest partners first, and later suspects first, so that the start of the pattern is kept.
        for distance in 1..count {
            for &a in tally.suspects.iter().rev() {
                for b in [a.checked_sub(distance), Some(a + distance).filter(|&b| b < count)].into_iter().flatten() {
                    if !self.may_try() {
                        return;
                    }
                    let mut order: Vec<usize> = (0..count).collect();
                    order.swap(a, b);
                    let name = |i: usize| name_of(broken, i);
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

    /// Sends the balls that are too many to where there are too few.
    fn change(&mut self, tally: &Tally) {
        let broken = self.broken;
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
                let changed = |&i: &usize| throws[i].height.abs_diff(broken.throws()[i].height);
                let name = |&i: &usize| format!("{} into {}", name_of(broken, i), broken.text_of(&throws[i]));
                let reason = match free.len() {
                    1..=3 => format!("Change {}", listed(&Vec::from_iter(free.iter().map(name)))),
                    count => format!("Change the {count} throws that have nowhere to land"),
                };
                (9 * free.len() + free.iter().map(changed).sum::<usize>(), reason)
            });
        }
    }

    /// Appends the fewest beats that lead back to the start.
    fn complete(&mut self, _: &Tally) {
        let broken = self.broken;
        let (step, stride) = match broken.rhythm() {
            Rhythm::Synchronous => (2, 0),
            Rhythm::Mixed => return,
            _ => (1, broken.jugglers() / broken.beats_per_throw()),
        };
        let first = &broken.throws()[broken.on_beat(0)];
        let usual =
            (broken.total_height() * step).div_ceil(broken.period() * first.chunk_by(|a, b| a.from == b.from).count());
        let (mut throws, known) = (broken.throws().to_vec(), self.found.len());
        for beat in (broken.period()..broken.period() + broken.highest() + 2).step_by(step) {
            if self.found.len() > known || !self.may_try() {
                return;
            }
            let hands =
                first.chunk_by(|a, b| a.from == b.from).map(|cell| (cell[0].from + beat * stride) % broken.hands());
            throws.extend(hands.map(|hand| Throw::new(beat, usual, hand, hand)));
            let longer = broken.with(beat + step, (beat + step) * stride % broken.hands(), throws.clone());
            let free: Vec<usize> = (broken.throws().len()..throws.len()).collect();
            let tally = Tally::of(&longer, &free);
            if tally.strays.is_empty() {
                let beats = counted(beat + step - broken.period(), "more beat");
                self.fill(&longer, &free, &tally.gaps, |_| {
                    (10 + 2 * free.len(), format!("Keep every throw, and add {beats} to get back to the start"))
                });
            }
        }
    }

    /// The last resort: every ball lands in the order that it did, on the nearest beat that is free.
    fn rebuild(&mut self) {
        let free: Vec<usize> = (0..self.broken.throws().len()).collect();
        let gaps = Tally::of(self.broken, &free).gaps;
        self.fill(self.broken, &free, &gaps, |_| {
            (0, "Spread out the landings, so that each ball has a beat of its own".into())
        });
    }

    /// Offers ways to send the `free` throws to the `gaps`, keeping the order in which they land.
    ///
    /// The gaps recur on every lap, so they form an endless row, and a way is a choice of where in it to begin.
    fn fill(&mut self, pattern: &Pattern, free: &[usize], gaps: &[Site], judge: impl Fn(&[Throw]) -> (usize, String)) {
        let (period, count) = (pattern.period() as i64, gaps.len() as i64);
        let landing = |i: usize| (pattern.throws()[i].beat + pattern.throws()[i].height) as i64;
        let site = |i: usize| ((landing(free[i]) % period) as u64) << 11 | pattern.throws()[free[i]].to as u64;
        let free: Vec<usize> = order_by(free.len(), site).into_iter().map(|i| free[i]).collect();
        let gap = |n: i64| gaps[n.rem_euclid(count) as usize].0 as i64 + n.div_euclid(count) * period;

        // Each step along the row adds one ball, so the nearest start is the one that keeps their number.
        let drift: i64 = free.iter().zip(0..).map(|(&i, n)| landing(i) % period - gap(n)).sum();
        let nearest = (drift + period / 2).div_euclid(period);
        let reaches = |start: i64, (&i, n): (&usize, i64)| {
            gap(start + n) - landing(i) % period + pattern.throws()[i].height as i64
        };
        let mut lowest = nearest - 1;
        for throw in free.iter().zip(0..) {
            while reaches(lowest, throw) < 0 {
                lowest += 1;
            }
        }
        for start in lowest..lowest + 3 {
            let mut throws = pattern.throws().to_vec();
            let send = |(&i, n): (&usize, i64)| {
                let lap = landing(i) / period + (start + n).div_euclid(count);
                let hand = pattern.hand_on_lap(gaps[(start + n).rem_euclid(count) as usize].1, lap);
                throws[i].sent(reaches(start, (&i, n)), hand).map(|sent| throws[i] = sent)
            };
            if self.may_try() && free.iter().zip(0..).try_for_each(send).is_some() {
                let (cost, reason) = judge(&throws);
                self.offer(pattern.with(pattern.period(), pattern.shift(), throws), cost, || reason);
            }
        }
    }
}

/// "the 5 on beat 2", with its hand where the beat has more than one.
fn name_of(pattern: &Pattern, index: usize) -> String {
    let throw = &pattern.throws()[index];
    let is_alone = pattern.throws()[pattern.on_beat(throw.beat)].iter().all(|other| other.from == throw.from);
    let hand = if is_alone { String::new() } else { format!(" from {}", pattern.hand_name(throw.from)) };
    format!("the {}{hand} on beat {}", pattern.text_of(throw), throw.beat + 1)
}

/// A pattern's throws, with nothing that a rotation changes.
fn shape(pattern: &Pattern) -> Vec<(usize, usize)> {
    pattern.throws().iter().map(|t| (t.height, (t.to + pattern.hands() - t.from) % pattern.hands())).collect()
}
