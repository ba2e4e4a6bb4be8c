//! The state graph around a pattern: states, and the throws that lead from one to another.

mod moves;

use super::notation::printer::Printer;
use super::states::State;
use super::{Pattern, Rhythm};
use moves::Moves;
use std::ops::Range;

/// How many states can be read in one drawing.
struct Room {
    /// For a graph of every state.
    whole: usize,
    /// For the pattern's path and the states near it.
    neighbourhood: usize,
}

/// A pair of throws or a multiplex has a wider label than a plain throw, and a state has more of them.
const PLAIN: Room = Room { whole: 15, neighbourhood: 12 };
const WIDE: Room = Room { whole: 7, neighbourhood: 6 };
const WIDEST: Room = Room { whole: 4, neighbourhood: 4 };
/// Beyond this many edges, only one of the moves between two states is given.
const MOST_EDGES: usize = 24;
/// A longer pattern's path is cut short.
const LONGEST_PATH: usize = 30;
const MOST_BEATS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// In notation. The throws of a closed walk, with spaces between them, are a pattern.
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
    /// For one juggler's valid pattern, with throws up to `height`. A mixed rhythm gets only its own path.
    pub fn around(pattern: &Pattern, height: usize) -> Option<Self> {
        if pattern.jugglers() > 1 || !pattern.is_valid() {
            return None;
        }
        let moves = Moves::like(pattern);
        let depth = moves.map_or(pattern.highest(), |Moves { hands, .. }| {
            // Heights that are far above the pattern's would only make every label longer.
            height.min(pattern.highest() + 9).max(pattern.highest()).max(hands) / hands * hands
        });
        let (mut state, mut builder) = (State::looking_ahead(pattern, depth), Builder::default());
        builder.trace(pattern, &mut state);
        if let Some(moves) = moves.filter(|_| builder.graph.path.len() == pattern.period()) {
            builder.widen(moves);
            builder.connect(moves);
        }
        Some(StateGraph {
            states: builder.windows.iter().map(|window| state.text_of(window)).collect(),
            ..builder.graph
        })
    }
}

#[derive(Default)]
struct Builder {
    graph: StateGraph,
    windows: Vec<Vec<u16>>,
}

/// The item's place in the list, to which it is added if it is new.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// The throws of these beats, in a form that reads the same wherever in a walk it comes.
fn label(pattern: &Pattern, beats: Range<usize>) -> String {
    let first = pattern.written_throws()[pattern.on_beat(beats.start)].first();
    let text = Printer::new(pattern).stretch(beats, false);
    let text = text.trim_start_matches(['L', 'R']);
    match first.filter(|_| pattern.rhythm() == Rhythm::Mixed && !text.starts_with('(')) {
        Some(throw) => format!("{}{text}", if pattern.is_left(throw.from) { 'L' } else { 'R' }),
        None => text.into(),
    }
}

impl Builder {
    fn trace(&mut self, pattern: &Pattern, state: &mut State) {
        let (mut from, mut beat) = (place_in(&mut self.windows, state.window().into()), 0);
        while beat < pattern.period().min(MOST_BEATS) && self.windows.len() <= LONGEST_PATH {
            // A synchronous pair and the silent beat after it are one edge.
            let end = beat + 1 + usize::from(beat + 1 < pattern.period() && pattern.on_beat(beat + 1).is_empty());
            (beat..end).for_each(|_| state.step());
            let to = if end == pattern.period() { 0 } else { place_in(&mut self.windows, state.window().into()) };
            let edge = place_in(&mut self.graph.edges, Edge { from, to, throw: label(pattern, beat..end) });
            self.graph.path.resize(end, edge);
            (from, beat) = (to, end);
        }
    }

    /// Adds every state if there are few, and otherwise those that are a short detour from the path.
    fn widen(&mut self, moves: Moves) {
        let room = match (moves.hands, moves.multiplex) {
            (1, 1) => PLAIN,
            (1, _) | (_, 1) => WIDE,
            _ => WIDEST,
        };
        let on_path = self.windows.len();
        self.spread(moves, room.whole + 1, false);
        self.graph.is_whole = self.windows.len() <= room.whole;
        if !self.graph.is_whole {
            self.windows.truncate(on_path);
            self.spread(moves, room.neighbourhood.max(on_path + room.neighbourhood / 3), true);
        }
    }

    /// Adds the states that follow those already there, until there are `most`.
    fn spread(&mut self, moves: Moves, most: usize, must_lead_back: bool) {
        let mut from = 0;
        while from < self.windows.len() && self.windows.len() < most {
            for next in moves.successors(&self.windows[from]) {
                let leads_back = || self.windows.iter().any(|known| !moves.between(&next, known).is_empty());
                if self.windows.len() < most && (!must_lead_back || leads_back()) {
                    place_in(&mut self.windows, next);
                }
            }
            from += 1;
        }
    }

    fn connect(&mut self, moves: Moves) {
        let (edges, mut twins) = (&mut self.graph.edges, Vec::new());
        for (from, before) in self.windows.iter().enumerate() {
            for (to, after) in self.windows.iter().enumerate() {
                let mut throws = moves.between(before, after);
                // A move that the pattern makes keeps the pattern's spelling, such as [45] or 2H.
                let is_on_path = edges.iter().any(|edge| (edge.from, edge.to) == (from, to));
                if is_on_path && throws.len() == 1 {
                    continue;
                }
                let plainest = (0..throws.len()).min_by_key(|&i| throws[i].len()).filter(|_| !is_on_path);
                edges.extend(plainest.map(|i| Edge { from, to, throw: throws.remove(i) }));
                twins.extend(
                    throws.into_iter().map(|throw| Edge { from, to, throw }).filter(|twin| !edges.contains(twin)),
                );
            }
        }
        if edges.len() + twins.len() <= MOST_EDGES {
            edges.append(&mut twins);
        }
    }
}
