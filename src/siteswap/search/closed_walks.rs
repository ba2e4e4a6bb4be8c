//! Counting patterns of any rhythm as closed walks through the states, without going through them.
//!
//! It takes one state, counts the walks that come back to it for the first time after each number of beats, and from those
//! all the closed walks that pass through it. Then it takes that state out of the graph, and goes on to the next.

use super::Query;
use super::starts::Starts;
use num_bigint::BigUint;
use std::collections::HashMap;

/// In additions, or their like: about a third of a second's worth.
pub const EFFORT: f64 = 1.2e8;
/// What finding one edge costs, in additions.
const EDGE_COST: f64 = 60.0;
/// Counts are held in limbs of this many bits, so that many can be added up before any carry is made.
const LIMB_BITS: u32 = 32;
const UNREACHED: u16 = u16::MAX;

/// For each number of beats up to the period, how many valid sequences there are, rotations and repeats and all.
///
/// `None` if that would take more than `effort`.
pub fn count(query: &Query, heights: &[usize], only_ground: bool, effort: f64) -> Option<Vec<BigUint>> {
    let graph = Graph::new(query, heights, only_ground, effort)?;
    let mut counter = Counter::new(&graph, query.period);
    let mut sequences = vec![BigUint::ZERO; query.period + 1];
    for root in 0..graph.roots {
        let first_returns = counter.first_returns(root);
        // A sequence begins in one of the loops from the root, on any of that loop's turns.
        let mut through = vec![BigUint::ZERO; query.period + 1];
        for beats in first_returns.first().map_or(0..0, |&(shortest, _)| shortest..query.period + 1) {
            for (length, loops) in first_returns.iter().take_while(|(length, _)| *length <= beats) {
                let more =
                    if *length == beats { loops * (beats / query.hands()) } else { loops * &through[beats - length] };
                through[beats] += more;
            }
            sequences[beats] += &through[beats];
        }
    }
    Some(sequences)
}

/// A state is the balls that are due in each slot, followed by which hand of a pair has the first slot.
struct Graph {
    /// Every walk that is to be counted passes through one of the first so many states.
    roots: usize,
    next: Vec<Vec<u32>>,
}

impl Graph {
    fn new(query: &Query, heights: &[usize], only_ground: bool, effort: f64) -> Option<Self> {
        let (slots, hands, period) = (query.highest(), query.hands(), query.period);
        let mut roots = query.ground_states();
        let limbs = 1.0 + period as f64 * (heights.len().min(query.balls + 1).max(2) as f64).log2() / 80.0;
        let cost_of_edge = |roots: usize| {
            EDGE_COST + slots as f64 / 4.0 + (1.0 + roots as f64 / 16.0) * period as f64 * limbs / hands as f64
        };
        let (mut all, mut count) = (Starts::new(query.balls, slots, query.lanes(), period), 0.0);
        while let Some(counts) = all.advance() {
            // Every walk with a ball in it has a state in which one is about to be thrown.
            if !only_ground && counts.iter().take(hands).any(|&due| due > 0) {
                roots.push(counts.to_vec());
            }
            count += hands as f64;
            // Joining the loops up takes a multiplication for each pair of lengths.
            let joining = roots.len() as f64 * (period as f64 * limbs / hands as f64).powi(2) / 16.0;
            if 2.0 * count * cost_of_edge(roots.len()) + joining > effort {
                return None;
            }
        }

        let mut builder = Builder { query, heights, numbers: HashMap::new(), states: Vec::new() };
        for root in &roots {
            builder.number(&Vec::from_iter(root.iter().map(|&due| due as u8).chain([0, 0])));
        }
        let (roots, mut next, mut edges) = (builder.states.len(), Vec::new(), 0);
        while next.len() < builder.states.len() {
            let successors = builder.successors(next.len());
            edges += successors.len();
            next.push(successors);
            if edges as f64 * cost_of_edge(roots) > effort {
                return None;
            }
        }
        Some(Graph { roots, next })
    }
}

struct Builder<'a> {
    query: &'a Query,
    heights: &'a [usize],
    numbers: HashMap<Vec<u8>, u32>,
    states: Vec<Vec<u8>>,
}

impl Builder<'_> {
    fn number(&mut self, state: &[u8]) -> u32 {
        if let Some(&number) = self.numbers.get(state) {
            return number;
        }
        self.numbers.insert(state.to_vec(), self.states.len() as u32);
        self.states.push(state.to_vec());
        self.states.len() as u32 - 1
    }

    fn successors(&mut self, number: usize) -> Vec<u32> {
        let (hands, state) = (self.query.hands(), &self.states[number]);
        let (thrown, side) = (state[0], usize::from(state[state.len() - 1]));
        let mut after = [&state[1..state.len() - 1], &[0, ((side + 1) % hands) as u8]].concat();
        let slots_for = |&height: &usize| (0..hands).map(move |catcher| height + catcher - side - 1);
        let slots: Vec<usize> = self.heights.iter().filter(|&&height| height > 0).flat_map(slots_for).collect();
        let mut successors = Vec::new();
        if thrown > 0 || self.heights.contains(&0) {
            self.throw(thrown, &slots, &mut after, &mut successors);
        }
        successors
    }

    /// Sends this many balls to these slots, in every way that there is, but in one order only.
    fn throw(&mut self, balls: u8, slots: &[usize], state: &mut [u8], successors: &mut Vec<u32>) {
        if balls == 0 {
            // No slot can have more than the one a period before it, or the state would never come round.
            let due = &state[..state.len() - 1];
            if due.iter().zip(due.iter().skip(self.query.period)).all(|(sooner, later)| later <= sooner) {
                successors.push(self.number(state));
            }
            return;
        }
        for (place, &slot) in slots.iter().enumerate() {
            if usize::from(state[slot]) < self.query.lanes() {
                state[slot] += 1;
                self.throw(balls - 1, &slots[place..], state, successors);
                state[slot] -= 1;
            }
        }
    }
}

struct Counter<'a> {
    graph: &'a Graph,
    previous: Vec<Vec<u32>>,
    period: usize,
    /// From each state to the root, for those that are near enough to matter.
    distances: Vec<u16>,
    /// For each state, its place among those that walks have just reached.
    places: Vec<u32>,
}

impl<'a> Counter<'a> {
    fn new(graph: &'a Graph, period: usize) -> Self {
        let states = graph.next.len();
        let mut previous = vec![Vec::new(); states];
        for (from, next) in graph.next.iter().enumerate() {
            next.iter().for_each(|&to| previous[to as usize].push(from as u32));
        }
        Counter { graph, previous, period, distances: vec![UNREACHED; states], places: vec![0; states] }
    }

    /// Gives the states that it reached. Earlier roots are out of the graph.
    fn measure_distances(&mut self, root: usize) -> Vec<u32> {
        self.distances[root] = 0;
        let (mut reached, mut done) = (vec![root as u32], 0);
        while let Some(&state) =
            reached.get(done).filter(|&&state| usize::from(self.distances[state as usize]) < self.period)
        {
            for &before in &self.previous[state as usize] {
                if before as usize > root && self.distances[before as usize] == UNREACHED {
                    self.distances[before as usize] = self.distances[state as usize] + 1;
                    reached.push(before);
                }
            }
            done += 1;
        }
        reached
    }

    /// Each number of beats after which some walks first come back to the root, and how many do.
    fn first_returns(&mut self, root: usize) -> Vec<(usize, BigUint)> {
        let near = self.measure_distances(root);
        let mut returns = Vec::new();
        // The states that walks have reached, and for each of them a count in so many limbs.
        let (mut states, mut counts, mut limbs) = (vec![root as u32], vec![1u64], 1);
        let (mut next_states, mut next_counts): (Vec<u32>, Vec<u64>) = Default::default();
        for beats in 1..=self.period {
            let is_full = counts.chunks_exact(limbs).any(|count| count[limbs - 1] >> LIMB_BITS != 0);
            let next_limbs = limbs + usize::from(is_full);
            next_states.clear();
            next_counts.clear();
            for (&state, count) in states
                .iter()
                .zip(counts.chunks_exact(limbs))
                .filter(|(state, _)| beats == 1 || **state as usize != root)
            {
                for &to in &self.graph.next[state as usize] {
                    if usize::from(self.distances[to as usize]) > self.period - beats {
                        continue;
                    }
                    let place = &mut self.places[to as usize];
                    if next_states.get(*place as usize) != Some(&to) {
                        *place = next_states.len() as u32;
                        next_states.push(to);
                        (0..next_limbs).for_each(|_| next_counts.push(0));
                    }
                    let sums = &mut next_counts[*place as usize * next_limbs..];
                    sums.iter_mut().zip(count).for_each(|(sum, limb)| *sum += limb);
                }
            }
            std::mem::swap(&mut states, &mut next_states);
            std::mem::swap(&mut counts, &mut next_counts);
            limbs = next_limbs;
            counts.chunks_exact_mut(limbs).for_each(carry);
            let place = self.places[root] as usize;
            if states.get(place) == Some(&(root as u32)) {
                let count = counts[place * limbs..][..limbs].iter().rev();
                returns.push((beats, count.fold(BigUint::ZERO, |high, &limb| (high << LIMB_BITS) + limb)));
            }
        }
        near.into_iter().for_each(|state| self.distances[state as usize] = UNREACHED);
        returns
    }
}

/// The top limb keeps all that it has.
fn carry(limbs: &mut [u64]) {
    for place in 1..limbs.len() {
        limbs[place] += limbs[place - 1] >> LIMB_BITS;
        limbs[place - 1] &= (1 << LIMB_BITS) - 1;
    }
}
