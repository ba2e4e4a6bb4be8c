//! The search's inner loop. Each step opens a slot, chooses a throw, and judges the state that follows.

use super::{Bits, FRAMES, Frame, SLOTS, Slot, TEXT, Walker, Word};
use std::hint::select_unpredictable;

/// Listing stops at about this many bytes, however many steps are left.
const BATCH: usize = 24_000;

impl<B: Bits> Walker<B> {
    pub(super) fn take_steps(&mut self, steps: usize, mut text: Option<&mut Vec<u8>>) -> usize {
        if let Some(text) = &mut text {
            text.resize(BATCH + TEXT + 16, 0);
        }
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
        // No state may be less than the start state, so the last throw of a beat must be high enough to get there.
        let is_last = (shape.lanes == 1 || frame.remaining == 1) & (!shape.sync || frame.slot % 2 == 1);
        let short =
            select_unpredictable(is_last & (frame.state < self.floor), self.floor, frame.state + B::ONE) - frame.state;
        options & !B::ZERO << (short - B::ONE).length()
    }

    /// Takes up the balls that are due in a slot. If there are none, it writes a 0.
    #[inline(always)]
    fn open(&mut self, frame: &mut Frame<B>, shape: Shape) -> Step {
        frame.remaining = (frame.state & B::below(shape.lanes)).ones() as u16;
        frame.state = frame.state >> shape.lanes;
        if shape.sync {
            self.write_if(frame, true, if frame.slot.is_multiple_of(2) { b'(' } else { b',' });
        }
        if frame.remaining == 0 {
            let Some(zero) = self.zero else { return Step::Dead };
            self.write_if(frame, true, b'0');
            frame.missing &= zero.leaves_missing;
            return Step::Closing;
        }
        if shape.lanes > 1 {
            frame.is_multiplex = frame.remaining > 1;
            self.write_if(frame, frame.remaining > 1, b'[');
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
            frame.remaining -= 1;
            if frame.remaining > 0 {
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
        if frame.repeats_from != 0 {
            let rival = self.states[(slot - frame.repeats_from as usize) % SLOTS];
            if state > rival || state == rival && slot == shape.period {
                return Step::Dead;
            }
            frame.repeats_from = if state == rival { frame.repeats_from } else { 0 };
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
        frame.repeats_from =
            select_unpredictable((frame.repeats_from == 0) & (state == self.states[0]), frame.slot, frame.repeats_from);
        Step::Opening
    }

    /// Whether this walk has been in the same state before.
    ///
    /// Buckets are never cleared. One left by an abandoned walk names a later slot, or a state with another hash.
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
        if let Some(output) = output {
            output.truncate(written);
        }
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
pub(super) fn bucket(state: impl Bits) -> usize {
    (state.folded().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54) as usize
}
