//! The state graph around a pattern: states, and the throws that lead from one to another.

use super::notation::printer::{Printer, write_height};
use super::states::State;
use super::{Pattern, Rhythm, Routing};

/// The most states that can be read in a whole graph, and in a neighbourhood.
const WHOLE: usize = 15;
const NEIGHBOURHOOD: usize = 12;
/// A longer pattern's path is cut short.
const LONGEST_PATH: usize = 30;
const MOST_BEATS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// In notation. The throws of a closed walk, joined, are a pattern.
    pub throw: String,
}

#[derive(Clone, Debug, Default)]
pub struct StateGraph {
    pub states: Vec<String>,
    pub edges: Vec<Edge>,
    /// The edge that the pattern takes on each beat.
    pub path: Vec<usize>,
    /// Every state for these balls and this height is here.
    pub is_whole: bool,
}

impl StateGraph {
    /// For one juggler's valid pattern. Only a plain one gets more than its own path, with throws up to `height`.
    pub fn around(pattern: &Pattern, height: usize) -> Option<Self> {
        if pattern.jugglers() > 1 || !Routing::new(pattern).is_valid() {
            return None;
        }
        let is_plain = pattern.rhythm() == Rhythm::Alternating && pattern.throws().len() == pattern.period();
        // Heights that are far above the pattern's would only make every label longer.
        let height = if is_plain { height.min(pattern.highest() + 9).max(pattern.highest()).max(1) } else { 0 };
        let mut graph = StateGraph::default();
        graph.trace(pattern, height);
        if is_plain && graph.path.len() == pattern.period() {
            graph.widen(height);
        }
        Some(graph)
    }

    fn state(&mut self, text: String) -> usize {
        self.find(&text).unwrap_or_else(|| {
            self.states.push(text);
            self.states.len() - 1
        })
    }

    fn find(&self, text: &str) -> Option<usize> {
        self.states.iter().position(|state| state == text)
    }

    fn edge(&mut self, edge: Edge) -> usize {
        self.edges.iter().position(|known| *known == edge).unwrap_or_else(|| {
            self.edges.push(edge);
            self.edges.len() - 1
        })
    }

    fn trace(&mut self, pattern: &Pattern, height: usize) {
        let (mut state, mut printer) = (State::new(pattern), Printer::new(pattern));
        let text = |state: &State| state.text() + &"0".repeat(height.saturating_sub(pattern.highest()));
        let (mut from, mut beat) = (self.state(text(&state)), 0);
        while beat < pattern.period().min(MOST_BEATS) && self.states.len() <= LONGEST_PATH {
            // A synchronous pair and the silent beat after it are one edge.
            let end = beat + 1 + usize::from(beat + 1 < pattern.period() && pattern.on_beat(beat + 1).is_empty());
            (beat..end).for_each(|_| state.step());
            let to = if end == pattern.period() { 0 } else { self.state(text(&state)) };
            let edge = self.edge(Edge { from, to, throw: printer.stretch(beat..end, false) });
            self.path.resize(end, edge);
            (from, beat) = (to, end);
        }
    }

    /// Adds every state if there are few, and otherwise those that are a short detour from the path.
    fn widen(&mut self, height: usize) {
        let on_path = self.states.len();
        let mut reached = 0;
        while reached < self.states.len() && self.states.len() <= WHOLE {
            successors(&self.states[reached], height).into_iter().for_each(|(_, next)| _ = self.state(next));
            reached += 1;
        }
        self.is_whole = self.states.len() <= WHOLE;
        if !self.is_whole {
            self.states.truncate(on_path);
            let mut from = 0;
            while from < self.states.len() {
                for (_, next) in successors(&self.states[from], height) {
                    let leads_back = || successors(&next, height).iter().any(|(_, after)| self.find(after).is_some());
                    if self.states.len() < NEIGHBOURHOOD.max(on_path + 4) && leads_back() {
                        self.state(next);
                    }
                }
                from += 1;
            }
        }
        for from in 0..self.states.len() {
            for (height, next) in successors(&self.states[from], height) {
                let mut throw = String::new();
                write_height(&mut throw, height);
                let is_known = |to: &usize| self.edges.iter().any(|edge| (edge.from, edge.to) == (from, *to));
                self.edges.extend(self.find(&next).filter(|to| !is_known(to)).map(|to| Edge { from, to, throw }));
            }
        }
    }
}

/// Each throw that can be made from a plain state, and the state that it leads to.
fn successors(state: &str, height: usize) -> Vec<(usize, String)> {
    let shifted = format!("{}0", &state[1..]);
    if state.starts_with('0') {
        return vec![(0, shifted)];
    }
    let throw = |to: usize| (to, format!("{}1{}", &shifted[..to - 1], &shifted[to..]));
    (1..=height).filter(|&to| shifted.as_bytes()[to - 1] == b'0').map(throw).collect()
}
