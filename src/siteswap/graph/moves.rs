//! Which state can follow which, and by what throws.

use crate::siteswap::notation::printer::Printer;
use crate::siteswap::{Pattern, Rhythm, WrittenThrow};

/// The most balls in one hand at once, and the most states, that are looked for after one state.
const WIDEST_MULTIPLEX: usize = 3;
const MOST_SUCCESSORS: usize = 500;

/// What one juggler may do. A state is a [`State::window`](crate::siteswap::states::State::window).
#[derive(Clone, Copy)]
pub struct Moves {
    /// How many hands throw together, which is also how many beats a move takes.
    pub hands: usize,
    /// The most balls that one hand throws at once.
    pub multiplex: usize,
}

impl Moves {
    /// Moves of the kind that the pattern makes, if its rhythm is steady.
    pub fn like(pattern: &Pattern) -> Option<Self> {
        let hands = match pattern.rhythm() {
            Rhythm::Alternating => 1,
            Rhythm::Synchronous => 2,
            Rhythm::Mixed => return None,
        };
        let multiplex =
            pattern.written_throws().chunk_by(WrittenThrow::is_made_with).map(<[WrittenThrow]>::len).max()?;
        (multiplex <= WIDEST_MULTIPLEX).then_some(Moves { hands, multiplex })
    }

    /// The state after a move, without the balls that the move throws.
    fn waited(self, state: &[u16]) -> Vec<u16> {
        (0..state.len()).map(|place| state.get(place + self.hands * self.hands).map_or(0, |&due| due)).collect()
    }

    /// The lowest throws come first.
    pub fn successors(self, state: &[u16]) -> Vec<Vec<u16>> {
        // Each with the place of its last ball, so that no choice of places is made twice.
        let mut found = vec![(self.waited(state), 0)];
        for _ in 0..state[..self.hands].iter().sum() {
            for (partial, last) in std::mem::take(&mut found) {
                for place in last..partial.len() {
                    let is_thrown_on = (place / self.hands).is_multiple_of(self.hands);
                    if is_thrown_on && usize::from(partial[place]) < self.multiplex && found.len() < MOST_SUCCESSORS {
                        let mut next = partial.clone();
                        next[place] += 1;
                        found.push((next, place));
                    }
                }
            }
        }
        found.into_iter().map(|(next, _)| next).collect()
    }

    /// Every move from one state to the other, in notation. Two hands can often share out the same landings in two ways.
    pub fn between(self, from: &[u16], to: &[u16]) -> Vec<String> {
        let mut landings = Vec::new();
        for (place, (&due, &waiting)) in to.iter().zip(&self.waited(from)).enumerate().rev() {
            let Some(thrown) = due.checked_sub(waiting) else { return Vec::new() };
            landings.resize(landings.len() + usize::from(thrown), place);
        }
        let from_left = if self.hands == 2 { from[1] } else { 0 };
        let mut moves = Vec::new();
        for lefts in (0..1u32 << landings.len()).filter(|lefts| lefts.count_ones() == from_left.into()) {
            // A hand that is left with only this throw is empty.
            let mut throws: Vec<WrittenThrow> =
                (0..self.hands).map(|hand| WrittenThrow::new(0, 0, hand, hand)).collect();
            for (i, place) in landings.iter().enumerate() {
                let height = place / self.hands + self.hands;
                let to = if self.hands == 2 { place % 2 } else { height % 2 };
                throws.push(WrittenThrow::new(0, height, (lefts >> i & 1) as usize, to));
            }
            let text = Printer::new(&Pattern::new(1, self.hands, self.hands % 2, throws)).stretch(0..self.hands, false);
            if !moves.contains(&text) {
                moves.push(text);
            }
        }
        moves
    }
}
