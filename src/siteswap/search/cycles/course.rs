//! The graph as it stands for one start and one goal, with all that could never be used taken out.

use super::endings::Endings;
use super::graph::{Graph, Run};
use std::ops::Range;

const UNREACHED: usize = usize::MAX;

/// A run that can be used.
pub struct Leg {
    pub visited: u64,
    pub ruled_out: u64,
    /// Of both of those, as the endings mark them.
    pub marks: u128,
    pub throws: usize,
    /// The fewest throws from its first state to the goal, by way of it.
    pub distance: usize,
    pub exits: Range<usize>,
}

/// A link that can be used, and what there is to know of the state that it leads to.
pub struct Exit {
    pub link: usize,
    pub to: usize,
    pub cycle: usize,
    pub bit: u64,
    /// What every leg from there rules out, and the fewest states that one loses if it is the cycle's first.
    pub ruled_out: u64,
    pub least_loss: usize,
    pub legs: Range<usize>,
}

#[derive(Default)]
pub struct Course {
    pub legs: Vec<Leg>,
    pub exits: Vec<Exit>,
    pub first_legs: Range<usize>,
    /// For each cycle, the states that cannot be used.
    pub closed: Vec<u64>,
    /// How many more states a pattern can afford to lose.
    pub spare: usize,
    /// The marks of the states from which a link leads to the goal.
    pub doors: u128,
    door_states: Vec<usize>,
    distances: Vec<usize>,
}

impl Course {
    /// From the start to the goal in `to_go` throws. `last_run` leads on from the goal to the start.
    ///
    /// `None` if too few states lead to the goal.
    pub fn new(graph: &Graph, start: usize, goal: usize, last_run: &[usize], to_go: usize) -> Option<(Self, Endings)> {
        let states = &graph.states;
        let ways_in = states[goal].ways_in.iter().map(|way| way.to);
        let doors: Vec<usize> =
            ways_in.filter(|&from| from >= start && states[from].next != goal && !last_run.contains(&from)).collect();
        if doors.is_empty() {
            return None;
        }
        let (distances, nearest) = distances_to(graph, &doors, |state| state >= start && !last_run.contains(&state));
        let mut course = Course { closed: vec![0; graph.cycles], distances, door_states: doors, ..Course::default() };
        // What the last link rules out, it rules out from the beginning.
        let before_goal =
            states[goal].runs.clone().next_back().map_or(0, |run| graph.runs[run].before) & !states[start].bit;
        let mut open: usize = 0;
        for (state, &distance) in states.iter().zip(&course.distances) {
            let is_open = distance != UNREACHED && (state.cycle != states[goal].cycle || state.bit & before_goal == 0);
            course.closed[state.cycle] |= if is_open { 0 } else { state.bit };
            open += usize::from(is_open);
        }
        let whole_cycles = course.closed.iter().filter(|&&closed| closed == 0).count();
        course.spare = open.checked_sub(whole_cycles + to_go)?;

        let endings = Endings::new(graph, goal, &nearest);
        course.doors = course.door_states.iter().fold(0, |all, &door| all | endings.marks[door]);
        course.add_legs(graph, start, goal, &endings.marks);
        Some((course, endings))
    }

    pub fn can_use(&self, graph: &Graph, state: usize) -> bool {
        self.closed[graph.states[state].cycle] & graph.states[state].bit == 0
    }

    /// Whether, with these states closed, there is no way from the exits to the goal that could take this many throws.
    pub fn is_cut_off(&self, graph: &Graph, closed: &[u64], exits: &[Exit], to_go: usize) -> bool {
        let is_open = |state: usize| closed[graph.states[state].cycle] & graph.states[state].bit == 0;
        let (distances, reached) = distances_to(graph, &self.door_states, is_open);
        to_go > 0 && (reached.len() < to_go || exits.iter().all(|exit| distances[exit.to] > to_go))
    }

    fn add_legs(&mut self, graph: &Graph, start: usize, goal: usize, marks: &[u128]) {
        let states = &graph.states;
        let (mut legs_from, mut last_states) = (Vec::new(), Vec::new());
        for (entry, state) in states.iter().enumerate() {
            let (first, closed) = (self.legs.len(), self.closed[state.cycle]);
            let can_be_entered =
                entry == start || state.ways_in.iter().any(|way| way.to >= start && states[way.to].next != entry);
            for &Run { throws, exit, visited, before, after } in
                graph.runs[state.runs.clone()].iter().filter(|_| can_be_entered)
            {
                // The start is not come into by a link.
                let ruled_out = (after | if entry == start { 0 } else { before }) & !closed;
                // Whichever run of the cycle comes first, all that this one rules out is lost in the end.
                if visited & closed == 0 && ruled_out.count_ones() as usize <= self.spare + usize::from(closed == 0) {
                    let members = graph
                        .along(entry)
                        .take(graph.slots)
                        .filter(|&member| states[member].bit & (visited | ruled_out) != 0);
                    let marks = members.fold(0, |all, member| all | marks[member]);
                    self.legs.push(Leg {
                        visited,
                        ruled_out,
                        marks,
                        throws,
                        distance: throws + self.distances[exit],
                        exits: 0..0,
                    });
                    last_states.push(exit);
                }
            }
            legs_from.push(first..self.legs.len());
        }
        let mut exits_from = Vec::new();
        for state in states {
            let first = self.exits.len();
            for link in state.links.clone() {
                let to = graph.links[link].to;
                if to == goal || to != start && !legs_from[to].is_empty() {
                    let legs = legs_from[to].clone();
                    let ruled_out = self.legs[legs.clone()].iter().map(|leg| leg.ruled_out);
                    let least_loss = ruled_out
                        .clone()
                        .map(|states| states.count_ones().saturating_sub(1) as usize)
                        .min()
                        .unwrap_or(0);
                    let ruled_out = ruled_out.reduce(|all, states| all & states).unwrap_or(0);
                    self.exits.push(Exit {
                        link,
                        to,
                        cycle: states[to].cycle,
                        bit: states[to].bit,
                        ruled_out,
                        least_loss,
                        legs,
                    });
                }
            }
            exits_from.push(first..self.exits.len());
        }
        for (leg, last) in self.legs.iter_mut().zip(last_states) {
            leg.exits = exits_from[last].clone();
        }
        self.first_legs = legs_from[start].clone();
    }
}

/// The fewest throws from each state to the goal, through open ones, and the states that get there, the nearest first.
fn distances_to(graph: &Graph, doors: &[usize], is_open: impl Fn(usize) -> bool) -> (Vec<usize>, Vec<usize>) {
    let mut distances = vec![UNREACHED; graph.states.len()];
    let (mut reached, mut done) = (Vec::from_iter(doors.iter().copied().filter(|&door| is_open(door))), 0);
    reached.iter().for_each(|&door| distances[door] = 1);
    while let Some(&state) = reached.get(done) {
        for from in graph.states[state].ways_in.iter().map(|way| way.to) {
            if distances[from] == UNREACHED && is_open(from) {
                distances[from] = distances[state] + 1;
                reached.push(from);
            }
        }
        done += 1;
    }
    (distances, reached)
}
