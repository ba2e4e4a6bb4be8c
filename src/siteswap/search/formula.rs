//! Counting plain patterns without going through them.

use super::Query;
use super::starts::Starts;

use num_bigint::BigUint;
use std::ops::AddAssign;

/// The most additions that are worth trying: about half a second's worth.
const EFFORT: f64 = 3e8;
/// The most numbers that are held at once.
const MEMORY: f64 = 9e6;

/// `None` if the query is not plain, or is too large for either method.
pub fn count(query: &Query) -> Option<BigUint> {
    let (included, period) = (query.included(), query.period);
    if query.is_impossible() || included.len() > period * query.lanes() {
        return Some(BigUint::ZERO);
    }
    if query.lanes() > 1 || query.hands() > 1 || query.prime || query.ground.is_some() {
        return None;
    }
    let effort = EFFORT / (1u64 << included.len()) as f64;
    // Inclusion and exclusion removes the sequences that lack a wanted height, and Möbius inversion those that repeat.
    let mut sums = [BigUint::ZERO, BigUint::ZERO];
    for repeats in (1..=period).filter(|&repeats| period % repeats == 0) {
        let Some(factors) = distinct_prime_factors(repeats) else { continue };
        for lacking in 0..1u64 << included.len() {
            let is_lacking = |height: &usize| {
                included.iter().enumerate().any(|(i, wanted)| lacking >> i & 1 == 1 && wanted == height)
            };
            let heights: Vec<usize> =
                (0..=query.highest()).filter(|height| query.allows(*height) && !is_lacking(height)).collect();
            sums[(factors + lacking.count_ones() as usize) % 2] +=
                sequences(query.balls, &heights, period / repeats, effort)?;
        }
    }
    let [added, removed] = sums;
    Some((added - removed) / period as u32)
}

/// `None` if a factor comes twice.
fn distinct_prime_factors(number: usize) -> Option<usize> {
    let is_prime = |factor: &usize| (2..*factor).all(|lesser| !factor.is_multiple_of(lesser));
    let primes = || (2..=number).filter(|&factor| number.is_multiple_of(factor)).filter(is_prime);
    (primes().product::<usize>() == number).then(|| primes().count())
}

/// How many valid sequences of this length there are, rotations and repeats and all.
fn sequences(balls: usize, heights: &[usize], length: usize, effort: f64) -> Option<BigUint> {
    let highest = heights.last().copied().unwrap_or(0).min(balls * length);
    if highest < balls || heights.is_empty() {
        return Some(BigUint::ZERO);
    }
    if heights.get(balls * length) == Some(&(balls * length)) {
        // Buhler, Eisenbud, Graham and Wright's count, for when every height is allowed.
        let power = |base: usize| (0..length).fold(BigUint::from(1u32), |power, _| power * base as u32);
        return Some(power(balls + 1) - power(balls));
    }
    let states = (0..balls).fold(1.0, |states, i| states * (highest - i) as f64 / (i + 1) as f64);
    let branching = balls.min(highest - balls) + 1;
    let cells = (1u128 << length) as f64 * (balls + 1) as f64;
    let by_slots = if cells > MEMORY { f64::INFINITY } else { cells * (highest + length) as f64 / 4.0 };
    let by_walks = states * states * (length * (1 + highest / (highest - balls + 1).max(balls + 1))) as f64;

    let fits = (0..length).fold(states, |bound, _| bound * branching as f64) < 1e38;
    if by_slots.min(by_walks) * if fits { 1.0 } else { 8.0 } > effort {
        return None;
    }
    Some(match (by_slots < by_walks, fits) {
        (true, true) => over_slots::<u128>(balls, heights, length).into(),
        (true, false) => over_slots(balls, heights, length),
        (false, true) => over_states::<u128>(balls, heights, highest, length).into(),
        (false, false) => over_states(balls, heights, highest, length),
    })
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

/// For low throws. A sequence is a closed walk through the states, so it counts the walks from each state to itself.
fn over_states<N: Number>(balls: usize, heights: &[usize], highest: usize, length: usize) -> N {
    let mut starts = Starts::new(balls, highest + 1, 1, highest + 1);
    let all = std::iter::from_fn(|| starts.advance().map(<[usize]>::to_vec));
    // In descending order, with a spare slot at the end for a throw to be made before time moves on.
    let states: Vec<Vec<usize>> = all.filter(|state| state[highest] == 0).collect();
    let after = |state: &Vec<usize>, height: usize| {
        let mut next = state.clone();
        let has_ball = state[0] == 1;
        if *next.get(height)? != 0 || has_ball != (height > 0) {
            return None;
        }
        next[height] = state[0];
        next[0] = 0;
        next.rotate_left(1);
        states.binary_search_by(|other| next.cmp(other)).ok()
    };
    let edges: Vec<Vec<usize>> =
        states.iter().map(|state| heights.iter().filter_map(|&height| after(state, height)).collect()).collect();

    let (mut total, zero) = (N::default(), N::default());
    let [mut walks, mut next] = [(); 2].map(|()| vec![N::default(); states.len()]);
    for start in 0..states.len() {
        walks.fill(N::default());
        walks[start] = 1.into();
        for _ in 0..length {
            next.iter_mut().for_each(|count| count.clone_from(&zero));
            for (count, edges) in walks.iter().zip(&edges).filter(|(count, _)| **count != zero) {
                edges.iter().for_each(|&to| next[to] += count);
            }
            std::mem::swap(&mut walks, &mut next);
        }
        total += &walks[start];
    }
    total
}
