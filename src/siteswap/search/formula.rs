//! Counting patterns without going through them.

use super::{Query, closed_walks};
use num_bigint::BigUint;
use std::ops::AddAssign;

/// The most numbers that are held at once.
const MEMORY: f64 = 9e6;

/// `None` if the query asks what only a search can tell, or is too large.
pub fn count(query: &Query) -> Option<BigUint> {
    count_within(query, closed_walks::EFFORT)
}

/// Whether it is quick to see that the query has more patterns than this, since it has with lower throws alone.
pub fn has_more_than(query: &Query, most: usize) -> bool {
    let lower =
        (query.balls / query.lanes() + 1..query.highest()).map(|max_throw| Query { max_throw, ..query.clone() });
    lower.take(8).map_while(|lower| count_within(&lower, closed_walks::EFFORT / 40.0)).any(|count| count > most.into())
}

fn count_within(query: &Query, effort: f64) -> Option<BigUint> {
    if query.has_own_beats() {
        return None;
    }
    if query.is_impossible() || query.included().len() > query.period * query.lanes() {
        return Some(BigUint::ZERO);
    }
    if query.prime || query.no_squeeze && query.lanes() > 1 || *query.passes().start() > 1 || query.max_passes.is_some()
    {
        return None;
    }
    let heights: Vec<usize> =
        (0..=query.highest()).step_by(query.hands()).filter(|&height| query.allows(height)).collect();
    // A pattern must have a height from each of these.
    let mut wanted: Vec<Vec<usize>> = query.included().into_iter().map(|height| vec![height]).collect();
    if query.counts_passes() {
        wanted.push(heights.iter().copied().filter(|&height| query.is_pass(height)).collect());
    }
    let effort = effort / (1u64 << wanted.len()) as f64;
    // Inclusion and exclusion removes the patterns that lack one.
    let mut sums = [BigUint::ZERO, BigUint::ZERO];
    for lacking in 0..1u64 << wanted.len() {
        let is_lacking = |height: &usize| {
            wanted.iter().enumerate().any(|(i, wanted)| lacking >> i & 1 == 1 && wanted.contains(height))
        };
        let heights: Vec<usize> = heights.iter().copied().filter(|height| !is_lacking(height)).collect();
        sums[lacking.count_ones() as usize % 2] += match query.ground {
            None => patterns(query, &heights, false, effort)?,
            Some(true) => patterns(query, &heights, true, effort)?,
            Some(false) => patterns(query, &heights, false, effort)? - patterns(query, &heights, true, effort)?,
        };
    }
    let [added, removed] = sums;
    Some(added - removed)
}

/// Möbius inversion removes the sequences that repeat, and the rest come once for each rotation.
fn patterns(query: &Query, heights: &[usize], only_ground: bool, effort: f64) -> Option<BigUint> {
    let (period, turns) = (query.period, query.period / query.hands());
    let is_plain = query.lanes() == 1 && query.hands() == 1 && !only_ground;
    let by_slots = if is_plain { effort_over_slots(query.balls, heights, period) } else { f64::INFINITY };
    // An addition over the slots takes less than half as long as one over the states.
    let walks = closed_walks::count(query, heights, only_ground, effort.min(by_slots / 2.5));
    if walks.is_none() && by_slots / 2.5 > effort {
        return None;
    }
    let mut sums = [BigUint::ZERO, BigUint::ZERO];
    for repeats in (1..=turns).filter(|&repeats| turns % repeats == 0) {
        let Some(factors) = distinct_prime_factors(repeats) else { continue };
        sums[factors % 2] += match &walks {
            Some(walks) => walks[period / repeats].clone(),
            None => plain_sequences(query.balls, heights, period / repeats),
        };
    }
    let [added, removed] = sums;
    Some((added - removed) / turns as u32)
}

/// `None` if a factor comes twice.
fn distinct_prime_factors(number: usize) -> Option<usize> {
    let is_prime = |factor: &usize| (2..*factor).all(|lesser| !factor.is_multiple_of(lesser));
    let primes = || (2..=number).filter(|&factor| number.is_multiple_of(factor)).filter(is_prime);
    (primes().product::<usize>() == number).then(|| primes().count())
}

fn has_every_height(balls: usize, heights: &[usize], length: usize) -> bool {
    heights.get(balls * length) == Some(&(balls * length))
}

fn fits_a_word(balls: usize, length: usize) -> bool {
    ((balls + 1) as f64).powi(length as i32) < 1e38
}

/// In additions, for [`plain_sequences`].
fn effort_over_slots(balls: usize, heights: &[usize], length: usize) -> f64 {
    let cells = 2f64.powi(length as i32) * (balls + 1) as f64;
    match () {
        _ if has_every_height(balls, heights, length) => 0.0,
        _ if cells > MEMORY => f64::INFINITY,
        _ => cells * (heights.len() + length) as f64 / if fits_a_word(balls, length) { 4.0 } else { 0.5 },
    }
}

/// How many valid sequences of this length there are, rotations and repeats and all.
fn plain_sequences(balls: usize, heights: &[usize], length: usize) -> BigUint {
    if has_every_height(balls, heights, length) {
        // Buhler, Eisenbud, Graham and Wright's count.
        let power = |base: usize| BigUint::from(base).pow(length as u32);
        return power(balls + 1) - power(balls);
    }
    if fits_a_word(balls, length) {
        over_slots::<u128>(balls, heights, length).into()
    } else {
        over_slots(balls, heights, length)
    }
}

trait Number: Clone + Default + PartialEq + From<u8> + for<'a> AddAssign<&'a Self> {}
impl Number for u128 {}
impl Number for BigUint {}

/// For a short period. Beat by beat, it tracks which slots have been landed on, and how many times throws have
/// crossed the end of the period, which at the last is the number of balls.
fn over_slots<N: Number>(balls: usize, heights: &[usize], length: usize) -> N {
    let landings = |beat: usize| {
        Vec::from_iter(heights.iter().map(|height| (1 << ((beat + height) % length), (beat + height) / length)))
    };
    let landings: Vec<Vec<(usize, usize)>> = (0..length).map(landings).collect();
    let (width, zero) = (balls + 1, N::default());
    let mut ways = vec![N::default(); width << length];
    ways[0] = 1.into();
    for taken in 0..(1usize << length) - 1 {
        let (done, later) = ways.split_at_mut((taken + 1) * width);
        for (crossings, here) in done[taken * width..].iter().enumerate().filter(|(_, here)| **here != zero) {
            for &(slot, more) in &landings[taken.count_ones() as usize] {
                if taken & slot == 0 && crossings + more < width {
                    later[(slot - 1) * width + crossings + more] += here;
                }
            }
        }
    }
    ways.pop().unwrap_or_default()
}
