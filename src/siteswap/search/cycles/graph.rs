//! The states of plain patterns, grouped into the cycles that the highest throw and the 0 lead round.

use crate::siteswap::search::starts::Starts;
use crate::siteswap::search::word::Word;
use std::ops::Range;

/// States are numbered from the least, which is the ground state.
pub struct State {
    pub cycle: usize,
    /// Its own bit among its cycle's.
    pub bit: u64,
    /// The next state of its cycle, and the throw that leads there, if that is allowed.
    pub next: usize,
    pub onward: Option<Word>,
    pub links: Range<usize>,
    /// The states that one throw leads here from, each with that throw.
    pub ways_in: Vec<Link>,
    /// The runs that begin here, the longest first.
    pub runs: Range<usize>,
}

/// Any other throw, which is the only way out of a cycle.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    pub word: Word,
}

/// Coming into a cycle by a link, following it for some throws, and being about to leave it by another.
#[derive(Clone, Copy)]
pub struct Run {
    pub throws: usize,
    pub exit: usize,
    pub visited: u64,
    /// The states before it, which only a 0 could leave, and those after it, which only the highest throw could reach.
    pub before: u64,
    pub after: u64,
}

pub struct Graph {
    pub states: Vec<State>,
    pub links: Vec<Link>,
    pub runs: Vec<Run>,
    pub cycles: usize,
    /// No cycle is longer.
    pub slots: usize,
}

impl Graph {
    /// There are from 1 to 63 slots, and no more balls than that.
    ///
    /// A graph that goes `backwards` is that of the gaps. Its walks are the same patterns, with their text last byte first.
    pub fn new(balls: usize, slots: usize, backwards: bool, allows: impl Fn(usize) -> bool) -> Self {
        let mut all = Starts::new(balls, slots, 1, slots);
        let packed = |counts: &[usize]| counts.iter().rev().fold(0, |bits, &due| bits << 1 | due as u64);
        let mut in_order: Vec<u64> = std::iter::from_fn(|| all.advance().map(packed)).collect();
        in_order.sort_unstable();
        // Doing this twice undoes it.
        let seen = |state: u64| if backwards { (!state).reverse_bits() >> (64 - slots) } else { state };
        let number = |state: u64| in_order.partition_point(|&other| other < seen(state));
        let bits: Vec<u64> = in_order.iter().map(|&state| seen(state)).collect();
        let word = |height: usize| {
            let height = if backwards { slots - height } else { height };
            let mut word = Word::of_throw(height, false);
            word.bytes[..if backwards { word.length } else { 0 }].reverse();
            allows(height).then_some(word)
        };
        let words: Vec<Option<Word>> = (0..=slots).map(word).collect();

        let mut graph = Graph { states: Vec::new(), links: Vec::new(), runs: Vec::new(), cycles: 0, slots };
        for &state in &bits {
            let (first, has_ball, waited) = (graph.links.len(), state & 1 == 1, state >> 1);
            // High throws first, since they keep clear of the way home.
            for height in (1..slots).rev().filter(|height| has_ball && waited >> (height - 1) & 1 == 0) {
                graph.links.extend(words[height].map(|word| Link { to: number(waited | 1 << (height - 1)), word }));
            }
            let (next, onward) = (number(waited | (state & 1) << (slots - 1)), words[if has_ball { slots } else { 0 }]);
            graph.states.push(State {
                cycle: 0,
                bit: 0,
                next,
                onward,
                links: first..graph.links.len(),
                runs: 0..0,
                ways_in: Vec::new(),
            });
        }
        for first in 0..bits.len() {
            if graph.states[first].bit == 0 {
                graph.add_cycle(first, |state| bits[state] & 1 == 1);
            }
        }
        for from in 0..bits.len() {
            let State { next, onward, ref links, .. } = graph.states[from];
            let along = onward.map(|word| Link { to: next, word });
            for Link { to, word } in graph.links[links.clone()].iter().copied().chain(along) {
                graph.states[to].ways_in.push(Link { to: from, word });
            }
        }
        graph
    }

    /// A state, and those that follow it round its cycle, for ever.
    pub fn along(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&state| Some(self.states[state].next))
    }

    fn add_cycle(&mut self, first: usize, has_ball: impl Fn(usize) -> bool) {
        let after = |state: &usize| Some(self.states[*state].next).filter(|&next| next != first);
        let members: Vec<usize> = std::iter::successors(Some(first), after).collect();
        let length = members.len();
        let bits = |places: &mut dyn Iterator<Item = usize>| places.fold(0, |bits, place| bits | 1 << (place % length));
        for (entry, &state) in members.iter().enumerate() {
            let mut earlier =
                (1..length).map(|back| entry + length - back).take_while(|place| !has_ball(members[place % length]));
            let before = bits(&mut earlier);
            let can_go_on =
                (entry..entry + length - 1).take_while(|place| self.states[members[place % length]].onward.is_some());
            let (farthest, first_run) = (entry + can_go_on.count(), self.runs.len());
            for exit in (entry..=farthest).rev().filter(|exit| !self.states[members[exit % length]].links.is_empty()) {
                // A state ends in a ball if the one before it began with one.
                let mut later = (exit + 1..exit + length).take_while(|place| has_ball(members[(place - 1) % length]));
                let visited = bits(&mut (entry..=exit));
                let (before, after) = (before & !visited, bits(&mut later) & !visited);
                self.runs.push(Run { throws: exit - entry, exit: members[exit % length], visited, before, after });
            }
            let state = &mut self.states[state];
            state.cycle = self.cycles;
            state.bit = 1 << entry;
            state.runs = first_run..self.runs.len();
        }
        self.cycles += 1;
    }
}
