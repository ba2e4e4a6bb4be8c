//! Which throw each ball goes on to, for one period.

use super::{Pattern, Throw, WrittenThrow};
use crate::order::sort_by;

/// The links between a pattern's written throws.
///
/// Where a hand throws several balls at once, the ball from the lowest throw takes the lowest throw. The rule looks
/// only at heights and hands, so it gives the same orbits however the pattern is rotated, mirrored or repeated.
#[derive(Clone, Debug)]
pub struct Routing {
    next: Vec<Option<usize>>,
    previous: Vec<Option<usize>>,
    /// The throws whose ball lands in a hand that has no throw left for it.
    strays: Vec<usize>,
}

impl Routing {
    pub fn new(pattern: &Pattern) -> Self {
        let throws = pattern.written_throws();
        let mut routing =
            Routing { next: vec![None; throws.len()], previous: vec![None; throws.len()], strays: Vec::new() };

        // Each hand's throws, lowest first, in the places that they take up in the pattern.
        let mut lowest_first = Vec::with_capacity(throws.len());
        for cell in throws.chunk_by(WrittenThrow::is_made_with) {
            let start = lowest_first.len();
            lowest_first.extend(start..start + cell.len());
            sort_by(&mut lowest_first[start..], |&i| rank(pattern, i));
        }
        let mut taken = vec![0; throws.len() + 1];
        let mut by_rank: Vec<usize> = (0..throws.len()).filter(|&i| throws[i].height > 0).collect();
        sort_by(&mut by_rank, |&i| rank(pattern, i));
        for i in by_rank {
            let cell = pattern.landing_cell(&throws[i]);
            if taken[cell.start] < pattern.room_in(cell.clone()) {
                let next = lowest_first[cell.start + taken[cell.start]];
                taken[cell.start] += 1;
                (routing.next[i], routing.previous[next]) = (Some(next), Some(i));
            } else {
                routing.strays.push(i);
            }
        }
        routing
    }

    /// From each throw's index and the next one's.
    pub fn linked(links: impl ExactSizeIterator<Item = (usize, usize)>) -> Self {
        let mut routing =
            Routing { next: vec![None; links.len()], previous: vec![None; links.len()], strays: Vec::new() };
        for (index, next) in links {
            routing.next[index] = Some(next);
            routing.previous[next] = Some(index);
        }
        routing
    }

    /// Whether every hand catches as many balls as it throws.
    pub fn is_valid(&self) -> bool {
        self.strays.is_empty()
    }

    pub fn next(&self, index: usize) -> Option<usize> {
        self.next[index]
    }

    pub fn previous(&self, index: usize) -> Option<usize> {
        self.previous[index]
    }

    /// The stray that lands first, which is where the pattern crashes.
    pub fn first_stray(&self, pattern: &Pattern) -> Option<Throw> {
        self.strays.iter().map(|&i| pattern.throw_on_lap(i, 0)).min_by_key(|throw| (throw.landing(), throw.to))
    }

    /// The cycles of throws that balls go round, in order of their first throw.
    pub fn orbits(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.next.len()];
        let mut orbits = Vec::new();
        for first in (0..self.next.len()).filter(|&i| self.next[i].is_some()) {
            let walk = std::iter::successors(Some(first), |&i| self.next[i]);
            let orbit: Vec<usize> = walk.take_while(|&i| !std::mem::replace(&mut seen[i], true)).collect();
            orbits.extend((!orbit.is_empty()).then_some(orbit));
        }
        orbits
    }
}

/// Height, then how far round the hands the throw goes.
fn rank(pattern: &Pattern, index: usize) -> (i64, i64) {
    let throw = &pattern.written_throws()[index];
    (throw.height as i64, pattern.steps_between(throw.from, throw.to))
}
