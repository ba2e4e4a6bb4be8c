//! The search: closed walks through the states, one throw at a time, for every rhythm.
//!
//! Time is a row of slots, one for each hand's turn: a synchronous pair is two slots, left then right. A state has
//! `lanes` bits for each coming slot, filled from the lowest, so making a throw is setting a bit.
//!
//! Each pattern is found once, from its first state: the ground state if it has one, and otherwise its least. If that
//! state comes round more than once, the rotation with the higher throws first is the one that counts.

mod dead_ends;
mod steps;

use super::bits::Bits;
use super::starts::Starts;
use super::word::Word;
use super::{Query, Walk};
use dead_ends::DeadEnds;
use steps::bucket;

/// Sizes are powers of two so that an index can be masked, which is cheaper than checking it.
const BITS: usize = 128;
const SLOTS: usize = 1024;
const FRAMES: usize = 8192;
const TEXT: usize = 65_536;
const BUCKETS: usize = 4096;
/// The throw that sets one bit of the state.
#[derive(Clone, Copy, Default)]
struct Move<B> {
    word: Word,
    /// The included heights, less this one.
    leaves_missing: u32,
    is_pass: bool,
    /// The bits of this slot and of earlier ones. The rest of a multiplex goes there, so it comes in one order only.
    no_later: B,
}

/// What the current start state allows in one slot.
#[derive(Clone, Copy, Default)]
struct Slot<B> {
    /// A throw that lands after the period must land on a ball of the start state.
    allowed: B,
    /// The start state's balls that nothing from this slot on could reach, and so must be there already.
    required: B,
    /// The included heights that cannot be thrown from this slot on.
    out_of_reach: u32,
}

/// A place in the search, before a throw.
#[derive(Clone, Copy, Default)]
struct Frame<B> {
    state: B,
    /// The throws still to be tried here.
    options: B,
    slot: u32,
    /// The throws that this hand has yet to make on this beat, and whether it has several in all.
    remaining: u16,
    is_multiplex: bool,
    length: u32,
    /// The slot since which the walk has been repeating its own beginning, or 0 if it has not.
    /// Such a walk may be a rotation of a pattern that is found elsewhere.
    repeats_from: u32,
    missing: u32,
    passes: u16,
}

pub struct Walker<B> {
    query: Query,
    /// The first lane of every slot.
    first_lanes: B,
    /// For the left hand or the only one, and for the right.
    moves: Box<[[Move<B>; BITS]; 2]>,
    heights: [B; 2],
    zero: Option<Move<B>>,
    included: Vec<usize>,
    grounds: Vec<B>,
    grounds_tried: usize,
    starts: Option<Starts>,

    /// Walks through a state below the floor, or a banned one, were found from an earlier start.
    floor: B,
    banned: [B; 2],
    slots: Box<[Slot<B>; SLOTS]>,
    /// The state before each slot.
    states: Box<[B; SLOTS]>,
    /// By a state's hash, a slot that may have it.
    buckets: Box<[u16; BUCKETS]>,
    frames: Box<[Frame<B>; FRAMES]>,
    depth: usize,
    text: Box<[u8; TEXT + 16]>,
    dead_ends: DeadEnds,
}

fn boxed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!())
}

/// A state, from the balls that are due in each slot.
fn packed<B: Bits>(counts: &[usize], lanes: usize) -> B {
    counts.iter().rev().fold(B::ZERO, |state, &count| state << lanes | B::below(count))
}

impl<B: Bits> Walker<B> {
    pub fn new(query: &Query) -> Self {
        let (lanes, hands, included) = (query.lanes(), query.hands(), query.included());
        let slots = query.highest();
        let new_move = |height: usize, crosses: bool, no_later: B| {
            let bit = included.iter().position(|&wanted| wanted == height).map_or(0, |place| 1 << place);
            Move {
                word: Word::of_throw(height, crosses),
                leaves_missing: !bit,
                is_pass: query.is_pass(height),
                no_later,
            }
        };

        let (mut moves, mut heights, mut first_lanes) = (Box::new([[Move::default(); BITS]; 2]), [B::ZERO; 2], B::ZERO);
        for (side, bit) in (0..hands).flat_map(|side| (0..query.state_bits()).map(move |bit| (side, bit))) {
            let target = side + 1 + bit / lanes;
            let height = target - target % hands;
            moves[side][bit] = new_move(height, target % hands != side, B::below((bit / lanes + 1) * lanes));
            // Two slots on is the same hand's next turn. A ball that goes farther is a catch, and comes before any that is held.
            let squeezes = query.no_squeeze && bit / lanes >= 2 && bit % lanes > 0;
            if height > 0 && query.allows(height) && !squeezes {
                heights[side] = heights[side] | B::ONE << bit;
            }
            first_lanes = first_lanes | B::ONE << (bit - bit % lanes);
        }

        let grounds = query.ground_states().iter().map(|counts| packed(counts, lanes)).collect();
        Walker {
            query: query.clone(),
            first_lanes,
            moves,
            heights,
            zero: query.allows(0).then(|| new_move(0, false, B::ZERO)),
            grounds,
            grounds_tried: 0,
            starts: (!query.is_impossible()).then(|| Starts::new(query.balls, slots, lanes, query.period)),
            included,
            floor: B::ZERO,
            banned: [!B::ZERO; 2],
            slots: boxed(),
            states: boxed(),
            buckets: boxed(),
            frames: boxed(),
            depth: 0,
            text: boxed(),
            dead_ends: DeadEnds::default(),
        }
    }

    /// Moves on to the next start state: the ground states, and then the others.
    fn next_start(&mut self) -> Option<B> {
        let (lanes, hands) = (self.query.lanes(), self.query.hands());
        let starts = self.starts.as_mut()?;
        let grounds = self.grounds.iter().copied().chain([!B::ZERO; 2]);
        if self.query.ground != Some(false) && self.grounds_tried < self.grounds.len() {
            self.banned[0] = if self.grounds_tried == 1 { self.grounds[0] } else { !B::ZERO };
            self.grounds_tried += 1;
            return Some(self.grounds[self.grounds_tried - 1]);
        }
        self.banned.iter_mut().zip(grounds).for_each(|(banned, ground)| *banned = ground);
        // A state that begins with nothing due leads to a lesser one, and all of those come last.
        let begins_with_a_throw = |counts: &&[usize]| counts.iter().take(hands).any(|&count| count > 0);
        let counts = starts.advance().filter(begins_with_a_throw).filter(|_| self.query.ground != Some(true));
        let start = counts.map(|counts| packed(counts, lanes));
        match start {
            Some(start) => self.floor = start,
            None => self.starts = None,
        }
        start
    }

    /// Works out what each slot allows, and says whether this state is worth starting from.
    fn prepare(&mut self, start: B) -> bool {
        let (lanes, hands, period) = (self.query.lanes(), self.query.hands(), self.query.period);
        // The start state as it is seen from this many slots before the end.
        let ahead = |slots: usize| if slots * lanes < B::WIDTH { start << (slots * lanes) } else { B::ZERO };
        let comes_round = period * lanes >= B::WIDTH || (start >> (period * lanes)) & !start == B::ZERO;
        if !comes_round || self.banned.contains(&start) {
            return false;
        }
        let (mut unreached, mut out_of_reach) = (start, !self.zero.map_or(0, |zero| !zero.leaves_missing));
        self.states[0] = start;
        self.slots[period] = Slot { allowed: B::ZERO, required: start, out_of_reach: !0 };
        for slot in (0..period).rev() {
            let to_go = period - slot - 1;
            let allowed = self.heights[slot % hands] & (B::below(to_go * lanes) | ahead(to_go));
            unreached = unreached & !if to_go * lanes < B::WIDTH { allowed >> (to_go * lanes) } else { B::ZERO };
            for bit in (0..self.query.state_bits()).take_while(|_| !self.included.is_empty()) {
                if allowed >> bit & B::ONE != B::ZERO {
                    out_of_reach &= self.moves[slot % hands][bit].leaves_missing;
                }
            }
            let required = if (to_go + 1) * lanes < B::WIDTH { unreached << ((to_go + 1) * lanes) } else { B::ZERO };
            self.slots[slot] = Slot { allowed, required, out_of_reach };
        }
        self.buckets[bucket(start)] = 0;
        // A ball that no throw can bring has to be left over from the start.
        let left_over = if period * lanes < B::WIDTH { start >> (period * lanes) } else { B::ZERO };
        unreached & !left_over == B::ZERO
    }
}

impl<B: Bits> Walk for Walker<B> {
    fn run(&mut self, steps: usize, text: Option<&mut Vec<u8>>) -> usize {
        self.take_steps(steps, text)
    }

    fn is_done(&self) -> bool {
        self.depth == 0 && self.starts.is_none()
    }
}
