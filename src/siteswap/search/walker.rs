//! The search: closed walks through the states, one throw at a time, for every rhythm.
//!
//! Time is a row of slots, one for each hand's turn: a synchronous pair is two slots, left then right. A state has
//! `lanes` bits for each coming slot, filled from the lowest, so making a throw is setting a bit.
//!
//! Each pattern is found once, from its first state: the ground state if it has one, and otherwise its least. If that
//! state comes round more than once, the rotation with the higher throws first is the one that counts.

use super::bits::Bits;
use super::starts::Starts;
use super::{Query, Walk};
use crate::siteswap::notation::printer::write_height;
use fastrand::Rng;
use std::hint::select_unpredictable;

/// Sizes are powers of two so that an index can be masked, which is cheaper than checking it.
const SLOTS: usize = 128;
const FRAMES: usize = 1024;
const TEXT: usize = 8192;
const BUCKETS: usize = 1024;
/// Listing stops at about this many bytes, however many steps are left.
const BATCH: usize = 24_000;

/// Up to eight bytes of text, written with one store.
#[derive(Clone, Copy, Default)]
struct Word {
    bytes: [u8; 8],
    length: usize,
}

impl Word {
    fn new(text: &str) -> Self {
        let mut word = Word { bytes: [0; 8], length: text.len() };
        word.bytes[..text.len()].copy_from_slice(text.as_bytes());
        word
    }
}

/// The throw that sets one bit of the state.
#[derive(Clone, Copy, Default)]
struct Move<B> {
    word: Word,
    /// The included heights, less this one.
    leaves_missing: u32,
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
    left: u16,
    is_multiplex: bool,
    length: u32,
    /// While the walk has been repeating its own beginning since this slot, it might be a later rotation. Else 0.
    twin: u32,
    missing: u32,
}

pub struct Walker<B> {
    query: Query,
    /// The first lane of every slot.
    first_lanes: B,
    /// For the left hand or the only one, and for the right.
    moves: Box<[[Move<B>; SLOTS]; 2]>,
    heights: [B; 2],
    zero: Option<Move<B>>,
    included: Vec<usize>,
    grounds: Vec<B>,
    grounds_tried: usize,
    starts: Option<Starts>,

    /// For the current start: no state may be less than the floor, or be one of the banned.
    floor: B,
    banned: [B; 2],
    slots: Box<[Slot<B>; SLOTS]>,
    /// The state before each slot.
    states: Box<[B; SLOTS]>,
    /// By a state's hash, a slot that may have it.
    buckets: Box<[u8; BUCKETS]>,
    frames: Box<[Frame<B>; FRAMES]>,
    depth: usize,
    text: Box<[u8; TEXT + 16]>,
    /// Thins out the choices, for picking a pattern at random.
    scatter: Option<Rng>,
}

fn boxed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!())
}

impl<B: Bits> Walker<B> {
    pub fn new(query: &Query) -> Self {
        let (lanes, hands, included) = (query.lanes(), query.hands(), query.included());
        let slots = query.highest();
        let new_move = |height: usize, crosses: bool, no_later: B| {
            let mut text = String::new();
            write_height(&mut text, height);
            text.extend(crosses.then_some('x'));
            let bit = included.iter().position(|&wanted| wanted == height).map_or(0, |place| 1 << place);
            Move { word: Word::new(&text), leaves_missing: !bit, no_later }
        };

        let (mut moves, mut heights, mut first_lanes) =
            (Box::new([[Move::default(); SLOTS]; 2]), [B::ZERO; 2], B::ZERO);
        for (side, bit) in (0..hands).flat_map(|side| (0..query.state_bits()).map(move |bit| (side, bit))) {
            let target = side + 1 + bit / lanes;
            let height = target - target % hands;
            moves[side][bit] = new_move(height, target % hands != side, B::below((bit / lanes + 1) * lanes));
            let squeezes = query.no_squeeze && height > 2 && bit % lanes > 0;
            if height > 0 && query.allows(height) && !squeezes {
                heights[side] = heights[side] | B::ONE << bit;
            }
            first_lanes = first_lanes | B::ONE << (bit - bit % lanes);
        }

        // With an odd number of balls in pairs, either hand may have the last.
        let ground =
            |last: usize| first_lanes & B::below(query.balls.saturating_sub(1) * lanes) | B::ONE << (last * lanes);
        let lasts = query.balls.saturating_sub(1)..(query.balls.div_ceil(hands) * hands).min(slots);
        let grounds = if query.balls == 0 { vec![B::ZERO] } else { lasts.map(ground).collect() };
        Walker {
            query: query.clone(),
            first_lanes,
            moves,
            heights,
            zero: query.allows(0).then(|| new_move(0, false, B::ZERO)),
            grounds,
            grounds_tried: 0,
            starts: (!query.is_hopeless()).then(|| Starts::new(query.balls, slots, lanes, query.period)),
            included,
            floor: B::ZERO,
            banned: [!B::ZERO; 2],
            slots: boxed(),
            states: boxed(),
            buckets: boxed(),
            frames: boxed(),
            depth: 0,
            text: boxed(),
            scatter: None,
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
        let start =
            counts.map(|counts| counts.iter().rev().fold(B::ZERO, |state, &count| state << lanes | B::below(count)));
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
            let mut allowed = self.heights[slot % hands] & (B::below(to_go * lanes) | ahead(to_go));
            if let Some(rng) = self.scatter.as_mut().filter(|_| 2 * slot < period) {
                allowed =
                    (0..B::WIDTH).filter(|_| rng.u8(..5) < 2).fold(allowed, |allowed, bit| allowed & !(B::ONE << bit));
            }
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
        true
    }

    #[inline(always)]
    fn write(&mut self, frame: &mut Frame<B>, word: Word) {
        store(&mut *self.text, frame.length as usize % TEXT, &word.bytes);
        frame.length += word.length as u32;
    }

    #[inline(always)]
    fn write_if(&mut self, frame: &mut Frame<B>, is_wanted: bool, byte: u8) {
        self.text[frame.length as usize % TEXT] = byte;
        frame.length += u32::from(is_wanted);
    }

    /// The bits that can be set now: in each slot, the lowest free lane.
    #[inline(always)]
    fn options(&self, frame: &Frame<B>, shape: Shape) -> B {
        let free = if shape.lanes == 1 { !frame.state } else { !frame.state & (frame.state << 1 | self.first_lanes) };
        let mut options = free & self.slots[frame.slot as usize % SLOTS].allowed;
        // A multiplex is thrown highest first, so whatever the next slot will ask for must not be passed over.
        let lacking = self.slots[(frame.slot as usize + 1) % SLOTS].required & !frame.state;
        if shape.lanes == 1 {
            options = options & select_unpredictable(lacking == B::ZERO, options, lacking);
        } else if lacking != B::ZERO {
            options = options & !(self.moves[0][(lacking.length() - 1) % SLOTS].no_later >> shape.lanes);
        }
        // The last throw before a new state must bring it up to the floor.
        let is_last = (shape.lanes == 1 || frame.left == 1) & (!shape.sync || frame.slot % 2 == 1);
        let short =
            select_unpredictable(is_last & (frame.state < self.floor), self.floor, frame.state + B::ONE) - frame.state;
        options & !B::ZERO << (short - B::ONE).length()
    }

    /// Takes up the balls that are due in a slot. If there are none, it writes a 0.
    #[inline(always)]
    fn open(&mut self, frame: &mut Frame<B>, shape: Shape) -> Step {
        frame.left = (frame.state & B::below(shape.lanes)).ones() as u16;
        frame.state = frame.state >> shape.lanes;
        if shape.sync {
            self.write_if(frame, true, if frame.slot.is_multiple_of(2) { b'(' } else { b',' });
        }
        if frame.left == 0 {
            let Some(zero) = self.zero else { return Step::Dead };
            self.write_if(frame, true, b'0');
            frame.missing &= zero.leaves_missing;
            return Step::Closing;
        }
        if shape.lanes > 1 {
            frame.is_multiplex = frame.left > 1;
            self.write_if(frame, frame.left > 1, b'[');
        }
        frame.options = self.options(frame, shape);
        Step::Choosing
    }

    /// Makes one of the frame's throws, and keeps the others for later.
    #[inline(always)]
    fn choose(&mut self, frame: &mut Frame<B>, depth: &mut usize, shape: Shape) -> Step {
        if frame.options == B::ZERO {
            return Step::Dead;
        }
        let bit = if shape.highest_first { frame.options.length() - 1 } else { frame.options.lowest() };
        let others = frame.options ^ B::ONE << bit;
        self.frames[*depth % FRAMES] = Frame { options: others, ..*frame };
        *depth += usize::from(others != B::ZERO);

        let made = self.moves[usize::from(shape.sync) & frame.slot as usize][bit % SLOTS];
        frame.state = frame.state | (frame.options ^ others);
        frame.missing &= made.leaves_missing;
        self.write(frame, made.word);
        if shape.lanes > 1 {
            frame.left -= 1;
            if frame.left > 0 {
                frame.options = self.options(frame, shape) & made.no_later;
                return Step::Choosing;
            }
            self.write_if(frame, frame.is_multiplex, b']');
        }
        Step::Closing
    }

    /// Judges the state that a slot's throws have led to.
    #[inline(always)]
    fn close(&mut self, frame: &mut Frame<B>, shape: Shape) -> Step {
        frame.slot += 1;
        let (slot, state) = (frame.slot as usize, frame.state);
        let Slot { required, out_of_reach, .. } = self.slots[slot % SLOTS];
        let too_many_missing = || frame.missing.count_ones() as usize > (shape.period - slot) * shape.lanes;
        if required & !state != B::ZERO
            || frame.missing != 0 && (frame.missing & out_of_reach != 0 || too_many_missing())
        {
            return Step::Dead;
        }
        self.states[slot % SLOTS] = state;
        if frame.twin != 0 {
            let rival = self.states[(slot - frame.twin as usize) % SLOTS];
            if state > rival || state == rival && slot == shape.period {
                return Step::Dead;
            }
            frame.twin = if state == rival { frame.twin } else { 0 };
        }
        if shape.sync {
            if slot % 2 == 1 {
                return Step::Opening;
            }
            self.write_if(frame, true, b')');
        }
        if slot == shape.period {
            return Step::Found;
        }
        // Without multiplexes, the ground states are the least, and the floor alone keeps them out.
        let is_banned = (shape.lanes > 1 || shape.sync) && (self.banned[0] == state) | (self.banned[1] == state);
        if state < self.floor || is_banned || shape.prime && self.is_seen(slot, shape) {
            return Step::Dead;
        }
        frame.twin = select_unpredictable((frame.twin == 0) & (state == self.states[0]), frame.slot, frame.twin);
        Step::Opening
    }

    /// Whether the state before this slot has come before. Entries from abandoned walks are known by being out of date.
    #[inline(always)]
    fn is_seen(&mut self, slot: usize, shape: Shape) -> bool {
        let state = self.states[slot % SLOTS];
        let earlier = usize::from(self.buckets[bucket(state)]) % SLOTS;
        let (is_current, known) = (earlier < slot, self.states[earlier]);
        if is_current & (known == state) {
            return true;
        }
        if is_current & (bucket(known) == bucket(state)) {
            return self.states[..slot % SLOTS]
                .iter()
                .step_by(1 + usize::from(shape.sync))
                .any(|&other| other == state);
        }
        self.buckets[bucket(state)] = slot as u8;
        false
    }

    /// Whether some hand catches two balls at once. Higher throws never get this far, but a 1 or a 2x can.
    fn squeezes(&self) -> bool {
        let (lanes, period) = (self.query.lanes(), self.query.period);
        let mut catches = [0; SLOTS];
        for slot in 0..period {
            let thrown = self.states[slot + 1] & !(self.states[slot] >> lanes);
            // Two slots on is the same hand's next turn, and a ball that goes there is held.
            for bit in (0..self.query.state_bits()).filter(|&bit| thrown >> bit & B::ONE != B::ZERO && bit / lanes != 1)
            {
                catches[(slot + 1 + bit / lanes) % period] += 1;
            }
        }
        catches.iter().any(|&balls| balls > 1)
    }

    #[inline(always)]
    fn walk(&mut self, shape: Shape, steps: usize, mut output: Option<&mut Vec<u8>>) -> usize {
        let (mut found, mut taken, mut depth) = (0, 0, self.depth);
        let mut written = 0;
        let checks_squeezes = shape.lanes > 1 && self.query.no_squeeze;
        while taken < steps && written < BATCH {
            let (mut frame, mut step) = if depth > 0 {
                depth -= 1;
                (self.frames[depth % FRAMES], Step::Choosing)
            } else {
                let Some(start) = self.next_start() else { break };
                taken += shape.period + self.query.highest();
                let frame = Frame { state: start, missing: u64::below(self.included.len()) as u32, ..Frame::default() };
                (frame, if self.prepare(start) { Step::Opening } else { Step::Dead })
            };
            loop {
                taken += 1;
                if step == Step::Opening {
                    step = self.open(&mut frame, shape);
                }
                if step == Step::Choosing {
                    step = self.choose(&mut frame, &mut depth, shape);
                }
                if step == Step::Closing {
                    step = self.close(&mut frame, shape);
                }
                if matches!(step, Step::Dead | Step::Found) {
                    break;
                }
            }
            if step == Step::Dead || checks_squeezes && self.squeezes() {
                continue;
            }
            found += 1;
            if let Some(output) = &mut output {
                self.write_if(&mut frame, true, b'\n');

                let mut at = 0;
                while at < frame.length as usize {
                    store(output, written + at, self.text[at % TEXT..].first_chunk::<16>().unwrap_or(&[0; 16]));
                    at += 16;
                }
                written += frame.length as usize;
            }
        }
        self.depth = depth;
        output.into_iter().for_each(|output| output.truncate(written));
        found
    }
}

/// The parts of the query that the inner loop depends on.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    lanes: usize,
    period: usize,
    sync: bool,
    prime: bool,
    highest_first: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Opening,
    Choosing,
    Closing,
    Found,
    Dead,
}

/// A copy of fixed size is a few instructions. One of the exact size would be a call, and cost more than the search.
#[inline(always)]
fn store<const N: usize>(text: &mut [u8], at: usize, bytes: &[u8; N]) {
    if let Some(place) = text[at..].first_chunk_mut() {
        *place = *bytes;
    }
}

#[inline(always)]
fn bucket(state: impl Bits) -> usize {
    (state.folded().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize
}

impl<B: Bits> Walk for Walker<B> {
    fn run(&mut self, steps: usize, mut text: Option<&mut Vec<u8>>) -> usize {
        text.iter_mut().for_each(|text| text.resize(BATCH + TEXT + 16, 0));
        let query = &self.query;
        // Low throws first is the friendlier order. But over a long period they use up the states on the way home, or
        // put off a wanted height until it cannot be fitted in, and the first pattern would be a long time coming.
        let highest_first = query.period > 12 && (query.prime || !query.include.is_empty());
        let shape =
            Shape { lanes: query.lanes(), period: query.period, sync: query.sync, prime: query.prime, highest_first };
        let simple = |lanes| Shape { lanes, sync: false, prime: false, highest_first: false, ..shape };
        // The same loop, compiled again for the commonest shapes, with the tests that they do not need folded away.
        match shape {
            _ if B::WIDTH > 64 => self.walk(shape, steps, text),
            _ if shape == simple(1) => self.walk(simple(1), steps, text),
            _ if shape == simple(2) => self.walk(simple(2), steps, text),
            Shape { lanes: 1, sync: false, prime: true, .. } => {
                self.walk(Shape { prime: true, highest_first, ..simple(1) }, steps, text)
            }
            _ => self.walk(shape, steps, text),
        }
    }

    fn is_done(&self) -> bool {
        self.depth == 0 && self.starts.is_none()
    }

    fn scatter(&mut self, rng: &mut Rng) {
        // The first few start states are the easiest to get into, so they are the likeliest.
        let range = 1 << rng.u32(..7);
        (0..rng.u32(..range)).for_each(|_| _ = self.next_start());
        self.scatter = Some(rng.fork());
    }
}
