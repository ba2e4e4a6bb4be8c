//! The search for long prime patterns, which goes a whole run of a cycle at a time.
//!
//! A pattern that leaves a cycle misses at least one of its states, and each link rules out those beside it. So the search
//! knows how many more states it can afford to lose, and turns back when that is too few.

mod course;
mod endings;
mod graph;
mod legs;

use super::{Query, Walk};
use graph::Graph;
use legs::{Batch, LegWalker};
use std::ops::Range;

/// With more states than this, making the graph would hold up the first pattern.
const MOST_STATES: f64 = 25_000.0;
/// A cycle's states are the bits of one word.
const MOST_SLOTS: usize = 63;

fn state_count(balls: usize, slots: usize) -> f64 {
    (0..balls).fold(1.0, |states, i| states * slots.saturating_sub(i) as f64 / (i + 1) as f64)
}

pub fn longest_possible(balls: usize, slots: usize) -> Option<usize> {
    if balls == 0 || balls >= slots {
        return Some(1);
    }
    let graph = (slots <= MOST_SLOTS && state_count(balls, slots) <= MOST_STATES)
        .then(|| Graph::new(balls, slots, false, |_| true))?;
    Some((graph.states.len() - graph.cycles).max(slots))
}

/// A pattern begins in its least state. That is in the middle of a run, whose first state is the goal.
pub struct PrimeWalker {
    graph: Graph,
    backwards: bool,
    period: usize,
    /// The least states that are still to be tried, and for the present one, the goals, with how far back each is.
    starts: Range<usize>,
    start: usize,
    goals: Vec<(usize, usize)>,
    /// The search for the present goal, until it is over.
    leg_walker: Option<LegWalker>,
}

impl PrimeWalker {
    /// A short pattern hardly ever meets its own states, and is found sooner by the usual search.
    pub fn suits(query: &Query) -> bool {
        let (balls, slots) = (query.balls, query.highest());
        let is_plain = query.lanes() == 1 && !query.sync && query.include.is_empty() && !query.counts_passes();
        let is_small = slots <= MOST_SLOTS && (1..slots).contains(&balls) && state_count(balls, slots) <= MOST_STATES;
        query.prime && is_plain && is_small && query.period > slots
    }

    pub fn new(query: &Query) -> Self {
        let (balls, slots) = (query.balls, query.highest());
        // Near the longest, the search is several times smaller from the side that has more balls than gaps.
        let backwards = 2 * balls < slots && 2.0 * query.period as f64 > state_count(balls, slots);
        let graph = Graph::new(balls, slots, backwards, |height| query.allows(height));
        let starts = match query.ground {
            _ if query.is_impossible() => 0..0,
            Some(true) => 0..1,
            ground => usize::from(ground.is_some())..(graph.states.len() + 1).saturating_sub(query.period),
        };
        PrimeWalker { graph, backwards, period: query.period, starts, start: 0, goals: Vec::new(), leg_walker: None }
    }

    /// The start itself, and the greater states that lead round its cycle to it.
    fn list_goals(&mut self, start: usize) {
        let states = &self.graph.states;
        let before = |&state: &usize| {
            states[state].ways_in.iter().map(|way| way.to).find(|&from| from > start && states[from].next == state)
        };
        self.start = start;
        self.goals = std::iter::successors(Some(start), before).zip(0..).collect();
    }
}

impl Walk for PrimeWalker {
    fn run(&mut self, steps: usize, output: Option<&mut Vec<u8>>) -> usize {
        let mut batch = Batch { steps, found: 0, output, length: 0 };
        while !batch.is_full() && !self.is_done() {
            if let Some(walker) = &mut self.leg_walker {
                if walker.walk(&self.graph, &mut batch) {
                    self.leg_walker = None;
                }
            } else if let Some((goal, throws_to_start)) = self.goals.pop() {
                self.leg_walker = LegWalker::new(&self.graph, self.start, goal, throws_to_start, self.period);
                batch.steps = batch.steps.saturating_sub(if self.leg_walker.is_some() {
                    self.graph.links.len()
                } else {
                    self.graph.states.len() / 4
                });
            } else if let Some(start) = self.starts.next() {
                self.list_goals(start);
            }
        }
        if let Some(output) = batch.output {
            output.truncate(batch.length);
            if self.backwards {
                output.split_mut(|&byte| byte == b'\n').for_each(<[u8]>::reverse);
            }
        }
        batch.found
    }

    fn is_done(&self) -> bool {
        self.leg_walker.is_none() && self.goals.is_empty() && self.starts.is_empty()
    }
}
