//! The search from one start to one goal: a leg, a link, and so on, until only an ending is left.

use super::course::{Course, Exit, Leg};
use super::endings::{Endings, LONGEST_TEXT};
use super::graph::Graph;
use crate::siteswap::search::BATCH;
use crate::siteswap::search::word::{Word, copy, store};
use std::hint::select_unpredictable;
use std::ops::Range;

/// For each state of the graph, the steps that can find nothing before the search checks that it has a way home.
const PATIENCE: usize = 30;

/// What one call may do, and what it has found.
pub struct Batch<'a> {
    pub steps: usize,
    pub found: usize,
    pub output: Option<&'a mut Vec<u8>>,
    /// How much of the output is lines.
    pub length: usize,
}

impl Batch<'_> {
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.steps == 0 || self.length >= BATCH
    }
}

pub struct LegWalker {
    course: Course,
    to_go: usize,
    trail: Trail,
}

/// All that changes as the search goes on.
struct Trail {
    start: usize,
    /// For each cycle, the states that are used or ruled out.
    closed: Vec<u64>,
    /// The leg and the exit that were taken at each depth.
    taken: Vec<(usize, usize)>,
    /// After a full batch, how many of those to take again to get back to where it stopped.
    retracing: usize,
    endings: Endings,
    /// The patterns that were found since the endings last grew.
    found_lately: usize,
    patience: usize,
    text: Vec<u8>,
    /// For each depth that the text is right for, the leg and the exit that it has, and where they end.
    written: Vec<((usize, usize), usize)>,
    /// The throws from the goal to the start with a line feed, and their length.
    last_run: (Vec<u8>, usize),
}

/// How far a pattern has got.
#[derive(Clone, Copy)]
struct Progress {
    depth: usize,
    spare: usize,
    to_go: usize,
    marks: u128,
}

impl LegWalker {
    /// `None` if it is plain that there is no such pattern.
    pub fn new(graph: &Graph, start: usize, goal: usize, throws_to_start: usize, period: usize) -> Option<Self> {
        let to_go = period - throws_to_start;
        let (course, endings) =
            Course::new(graph, start, goal, &Vec::from_iter(graph.along(goal).take(throws_to_start)), to_go)?;
        let mut last_run = vec![0; 4 * throws_to_start + 32];
        let length = write_run(graph, &mut last_run, 0, goal, throws_to_start);
        last_run[length] = b'\n';
        let trail = Trail {
            start,
            closed: course.closed.clone(),
            taken: vec![(0, 0); period + 1],
            retracing: 0,
            endings,
            found_lately: 0,
            patience: PATIENCE * graph.states.len(),
            text: vec![0; 4 * period + 32],
            written: Vec::new(),
            last_run: (last_run, length + 1),
        };
        Some(LegWalker { course, to_go, trail })
    }

    /// Says whether it has got to the end.
    pub fn walk(&mut self, graph: &Graph, batch: &mut Batch) -> bool {
        let (course, cycle) = (&self.course, graph.states[self.trail.start].cycle);
        let progress = Progress { depth: 0, spare: course.spare, to_go: self.to_go, marks: 0 };
        Search { graph, course, trail: &mut self.trail, batch }.enter(cycle, course.first_legs.clone(), &progress)
    }
}

struct Search<'a, 'b> {
    graph: &'a Graph,
    course: &'a Course,
    trail: &'a mut Trail,
    batch: &'a mut Batch<'b>,
}

impl Search<'_, '_> {
    /// Tries each of these legs, and all that can follow it. Gives false if it stops early, with a full batch.
    fn enter(&mut self, cycle: usize, legs: Range<usize>, before: &Progress) -> bool {
        let (course, closed, depth) = (self.course, self.trail.closed[cycle], before.depth);
        let (mut leg, mut first_exit) =
            if depth < self.trail.retracing { self.trail.taken[depth] } else { (legs.start, 0) };
        while leg < legs.end {
            let Leg { visited, ruled_out, marks, throws, distance, ref exits } = course.legs[leg];
            // A cycle's first loss has been allowed for.
            let lost = ((ruled_out & !closed).count_ones() as usize).saturating_sub(usize::from(closed == 0));
            let marks = before.marks | marks;
            let has_door = (course.doors & !marks != 0) | (before.to_go == throws + 1);
            if (visited & closed == 0) & (lost <= before.spare) & (distance <= before.to_go) & has_door {
                let after =
                    Progress { depth: depth + 1, spare: before.spare - lost, to_go: before.to_go - throws - 1, marks };
                self.trail.closed[cycle] = closed | visited | ruled_out;
                let is_through = self.leave(leg, exits.start.max(first_exit)..exits.end, &after);
                self.trail.closed[cycle] = closed;
                if !is_through {
                    return false;
                }
            }
            leg += 1;
            first_exit = 0;
        }
        true
    }

    /// Once it finds that it is cut off, it asks again at each step back, until it is not.
    #[inline(never)]
    fn is_cut_off(&mut self, leg: usize, to_go: usize) -> bool {
        let exits = &self.course.exits[self.course.legs[leg].exits.clone()];
        let is_cut_off = self.course.is_cut_off(self.graph, &self.trail.closed, exits, to_go);
        self.trail.patience = if is_cut_off { 0 } else { PATIENCE * self.graph.states.len() };
        is_cut_off
    }

    /// Tries each of a leg's exits.
    #[inline(always)]
    fn leave(&mut self, leg: usize, exits: Range<usize>, after: &Progress) -> bool {
        let course = self.course;
        let has_endings = after.to_go < self.trail.endings.levels.len() && after.depth >= self.trail.retracing;
        // Finding which are open, and then going through those, is far quicker than choosing for each.
        let (mut open, mut bit_of_exit, closed) = (0u64, 1, &self.trail.closed[..]);
        for &Exit { cycle, bit, ruled_out, least_loss, .. } in &course.exits[exits.clone()] {
            let closed = closed[cycle];
            let lost = select_unpredictable(closed == 0, least_loss, (ruled_out & !closed).count_ones() as usize);
            open |= select_unpredictable((closed & bit == 0) & (lost <= after.spare), bit_of_exit, 0);
            bit_of_exit <<= 1;
        }
        if after.to_go == 0 {
            open = (1 << exits.len()) - 1;
        }
        while open != 0 {
            let index = exits.start + open.trailing_zeros() as usize;
            open &= open - 1;
            self.trail.taken[after.depth - 1] = (leg, index);
            if after.depth >= self.trail.retracing {
                self.trail.retracing = 0;
                if self.batch.is_full() {
                    self.trail.retracing = after.depth;
                    return false;
                }
                self.batch.steps -= 1;
                if self.trail.patience > 0 {
                    self.trail.patience -= 1;
                } else if self.is_cut_off(leg, after.to_go) {
                    return true;
                }
            }
            let exit = &course.exits[index];
            if has_endings {
                self.finish_from(exit.to, after);
            } else if !self.enter(exit.cycle, exit.legs.clone(), after) {
                return false;
            }
        }
        true
    }

    /// Counts, and writes out, the endings from a state whose own states are all open.
    #[inline(never)]
    fn finish_from(&mut self, state: usize, &Progress { depth, to_go, marks, .. }: &Progress) {
        let mut endings = self.trail.endings.levels[to_go].from(state);
        let so_far = if self.batch.output.is_some() && !endings.is_empty() { self.write_legs(depth) } else { 0 };
        let (Trail { text, last_run: (last_run, last_length), .. }, batch) = (&*self.trail, &mut *self.batch);
        let (level, found_before) = (&self.trail.endings.levels[to_go], batch.found);
        if let Some(output) = &mut batch.output {
            let room = batch.length + endings.len() * (so_far + LONGEST_TEXT + last_length) + 32;
            if output.len() < room {
                output.resize(room + BATCH, 0);
            }
        }
        while !endings.is_empty() {
            let (first, mut open) = (endings.start, 0u64);
            endings.start = endings.end.min(first + 64);
            for &ending in level.marks[first..endings.start].iter().rev() {
                open = open << 1 | u64::from(ending & marks == 0);
            }
            batch.found += open.count_ones() as usize;
            if let Some(output) = batch.output.as_deref_mut().map(Vec::as_mut_slice) {
                let mut at = batch.length;
                while open != 0 {
                    let (ending, ending_length) = &level.texts[first + open.trailing_zeros() as usize];
                    copy(text, so_far, output, at);
                    store(output, at + so_far, ending);
                    copy(last_run, *last_length, output, at + so_far + ending_length);
                    at += so_far + ending_length + last_length;
                    open &= open - 1;
                }
                batch.length = at;
            }
        }
        let found = batch.found - found_before;
        batch.steps = batch.steps.saturating_sub(found);
        self.trail.found_lately = self.trail.found_lately.saturating_add(found);
        if self.trail.found_lately > self.trail.endings.cost_of_growing() {
            let start = self.trail.start;
            self.trail.found_lately = 0;
            self.trail.endings.grow(self.graph, |state| state > start && self.course.can_use(self.graph, state));
        }
    }

    /// Brings the text of the legs so far up to date, and gives its length.
    fn write_legs(&mut self, depth: usize) -> usize {
        let (course, Trail { start, taken, written, text, .. }) = (self.course, &mut *self.trail);
        let unchanged = written.iter().zip(&taken[..depth]).take_while(|((was, _), is)| was == *is).count();
        written.truncate(unchanged);
        let (mut state, mut at) = written.last().map_or((*start, 0), |&((_, exit), end)| (course.exits[exit].to, end));
        for &(leg, exit) in &taken[unchanged..depth] {
            at = write_run(self.graph, text, at, state, course.legs[leg].throws);
            at = write(text, at, self.graph.links[course.exits[exit].link].word);
            state = course.exits[exit].to;
            written.push(((leg, exit), at));
        }
        at
    }
}

#[inline(always)]
fn write(text: &mut [u8], at: usize, word: Word) -> usize {
    store(text, at, &word.bytes);
    at + word.length
}

fn write_run(graph: &Graph, text: &mut [u8], at: usize, first: usize, throws: usize) -> usize {
    graph
        .along(first)
        .take(throws)
        .fold(at, |at, state| write(text, at, graph.states[state].onward.unwrap_or_default()))
}
