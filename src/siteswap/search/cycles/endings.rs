//! Every way to make the last few throws, worked out once. Most of a search that finds plenty would be spent on them.

use super::graph::Graph;
use crate::siteswap::search::word::Word;
use std::ops::Range;

/// The most endings of one length. More would not stay in the processor's cache.
const MOST: usize = 30_000;
/// In bytes.
pub const LONGEST_TEXT: usize = 16;

/// The endings that take one number of throws, in order of their first states.
#[derive(Default)]
pub struct Level {
    /// Where those from each state begin, and one more for the end.
    firsts: Vec<usize>,
    /// The marks of each ending's states.
    pub marks: Vec<u128>,
    pub texts: Vec<([u8; LONGEST_TEXT], usize)>,
}

impl Level {
    #[inline(always)]
    pub fn from(&self, state: usize) -> Range<usize> {
        self.firsts[state]..self.firsts[state + 1]
    }
}

#[derive(Default)]
pub struct Endings {
    /// By their number of throws.
    pub levels: Vec<Level>,
    /// A bit for each of the states that are nearest to the goal. No ending has any other.
    pub marks: Vec<u128>,
    is_full: bool,
}

impl Endings {
    /// `nearest` has the states that can be used, in order of their distance from the goal.
    pub fn new(graph: &Graph, goal: usize, nearest: &[usize]) -> Self {
        let mut marks = vec![0; graph.states.len()];
        for (bit, &state) in nearest.iter().enumerate().take(128) {
            marks[state] = 1 << bit;
        }
        let firsts = (0..=graph.states.len()).map(|state| usize::from(state > goal)).collect();
        let arrived = Level { firsts, marks: vec![0], texts: vec![Default::default()] };
        Endings { levels: vec![arrived], marks, is_full: false }
    }

    /// In patterns that could have been found instead.
    pub fn cost_of_growing(&self) -> usize {
        let last = &self.levels[self.levels.len() - 1];
        if self.is_full { usize::MAX } else { 4 * last.texts.len() + last.firsts.len() }
    }

    /// Adds the endings that are one throw longer, through the states that can be used, unless there is no room.
    pub fn grow(&mut self, graph: &Graph, can_be_used: impl Fn(usize) -> bool) {
        let (shorter, mut level) = (&self.levels[self.levels.len() - 1], Level::default());
        for (number, state) in graph.states.iter().enumerate() {
            level.firsts.push(level.texts.len());
            let links = graph.links[state.links.clone()].iter().map(|link| (link.to, link.word));
            // The goal is come into by a link.
            let along = state.onward.filter(|_| self.levels.len() > 1).map(|word| (state.next, word));
            for (to, Word { bytes, length }) in links.chain(along).filter(|_| can_be_used(number)) {
                for ending in shorter.from(to).filter(|&ending| shorter.marks[ending] & self.marks[number] == 0) {
                    let (rest, rest_length) = shorter.texts[ending];
                    if self.marks[number] == 0 || level.texts.len() == MOST || length + rest_length > LONGEST_TEXT {
                        self.is_full = true;
                        return;
                    }
                    let text = u128::from(u64::from_le_bytes(bytes)) | u128::from_le_bytes(rest) << (8 * length);
                    level.texts.push((text.to_le_bytes(), length + rest_length));
                    level.marks.push(shorter.marks[ending] | self.marks[number]);
                }
            }
        }
        level.firsts.push(level.texts.len());
        self.is_full = level.texts.is_empty();
        self.levels.push(level);
    }
}
