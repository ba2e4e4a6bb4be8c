//! The search's inner loop. Each step opens a slot, chooses a throw, and judges the state that follows.

use super::{BITS, Bits, FRAMES, Frame, SLOTS, Slot, TEXT, Walker, Word};
use crate::siteswap::search::BATCH;
use crate::siteswap::search::word::{copy, store};
use std::hint::select_unpredictable;

/// How many steps must find nothing before dead ends are noted. A search that finds plenty does not pay for them.
const PATIENCE: usize = 48;

impl<B: Bits> Walker<B> {
    pub(super) fn take_steps(&mut self, steps: usize, mut text: Option<&mut Vec<u8>>) -> usize {
        if let Some(text) = &mut text {
            text.resize(BATCH + self.query.period * (6 * self.query.lanes() + 4) + 32, 0);
        }
        let query = &self.query;
        // Low throws first is the friendlier order. But over a long period they use up the states on the way home, or
        // put off a wanted height until it cannot be fitted in, and the first pattern would be a long time coming.
        let highest_first = query.period > 12 && (query.prime || !query.include.is_empty());
        let shape = Shape {
            lanes: query.lanes(),
            period: query.period,
            sync: query.sync,
            prime: query.prime,
            highest_first,
            no_squeeze: query.no_squeeze && query.lanes() > 1,
            counts_passes: query.counts_passes(),
        };
        let simple = |lanes| Shape {
            lanes,
            sync: false,
            prime: false,
            highest_first: false,
            no_squeeze: false,
            counts_passes: false,
            ..shape
        };
        // The same loop, compiled again for the commonest shapes, with the tests that they do not need folded away.
        match shape {
            _ if B::WIDTH > 64 => self.walk(shape, steps, text),
            _ if shape == simple(1) => self.walk(simple(1), steps, text),
            _ if shape == simple(2) => self.walk(simple(2), steps, text),
            Shape { lanes: 1, sync: false, prime: true, counts_passes: false, .. } => {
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
            options = options & !(self.moves[0][(lacking.length() - 1) % BITS].no_later >> shape.lanes);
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

        let made = self.moves[usize::from(shape.sync) & frame.slot as usize][bit % BITS];
        frame.state = frame.state | (frame.options ^ others);
        frame.missing &= made.leaves_missing;
        frame.passes += u16::from(shape.counts_passes & made.is_pass);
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
        if shape.counts_passes {
            let (made, wanted) = (usize::from(frame.passes), self.query.passes());
            if made > *wanted.end() || made + (shape.period - slot) * shape.lanes < *wanted.start() {
                return Step::Dead;
            }
        }
        self.states[slot % SLOTS] = state;
        if shape.no_squeeze
            && (slot > 1 && self.squeezes(slot - 1, slot - 2, shape)
                || slot == shape.period && self.squeezes(0, slot - 1, shape))
        {
            return Step::Dead;
        }
        if frame.repeats_from != 0 {
            let rival_slot = slot - frame.repeats_from as usize;
            let rival = self.states[rival_slot % SLOTS];
            self.dead_ends.depends_on = self.dead_ends.depends_on.max(rival_slot);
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
        self.buckets[bucket(state)] = slot as u16;
        false
    }

    /// Whether a ball is already in the air for the slot after next, as this state has it.
    #[inline(always)]
    fn has_flyer(&self, slot: usize, shape: Shape) -> bool {
        self.states[slot % SLOTS] >> (2 * shape.lanes) & B::ONE != B::ZERO
    }

    /// Whether a slot's throws make the next slot catch two balls. Higher throws are never allowed to, but a 1 or a 2x can.
    #[inline(always)]
    fn squeezes(&self, slot: usize, slot_before: usize, shape: Shape) -> bool {
        let thrown = self.states[(slot + 1) % SLOTS] & !(self.states[slot % SLOTS] >> shape.lanes);
        (thrown & B::below(shape.lanes)).ones() + usize::from(self.has_flyer(slot_before, shape)) > 1
    }

    fn is_dead_end(&mut self, frame: &Frame<B>, shape: Shape) -> bool {
        // The first slot's throws are checked for a squeeze only at the end.
        self.dead_ends.depends_on = self.dead_ends.depends_on.max(shape.no_squeeze.into());
        let has_flyer = shape.no_squeeze && self.has_flyer(frame.slot as usize - 1, shape);
        let rest = u64::from(frame.missing) << 32 | u64::from(frame.passes) << 16 | u64::from(frame.slot) << 1;
        let [low, high] = frame.state.halves();
        self.dead_ends.revisits([low, high, rest | u64::from(has_flyer)])
    }

    #[inline(always)]
    fn walk(&mut self, shape: Shape, steps: usize, mut output: Option<&mut Vec<u8>>) -> usize {
        let (mut found, mut taken, mut depth) = (0, 0, self.depth);
        let mut written = 0;
        let mut patient_until = PATIENCE;
        while taken < steps && written < BATCH {
            let (mut frame, mut step) = if depth > 0 {
                depth -= 1;
                if (self.frames[depth % FRAMES].slot as usize) < self.dead_ends.depends_on {
                    self.dead_ends.forget();
                }
                (self.frames[depth % FRAMES], Step::Choosing)
            } else {
                let Some(start) = self.next_start() else { break };
                self.dead_ends.forget();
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
                // Where a prime pattern can go depends on all of its way there.
                if taken > patient_until
                    && !shape.prime
                    && step == Step::Opening
                    && frame.repeats_from == 0
                    && self.is_dead_end(&frame, shape)
                {
                    step = Step::Dead;
                }
                if matches!(step, Step::Dead | Step::Found) {
                    break;
                }
            }
            if step == Step::Dead {
                continue;
            }
            found += 1;
            patient_until = taken + PATIENCE;
            self.dead_ends.forget();
            if let Some(output) = &mut output {
                self.write_if(&mut frame, true, b'\n');

                copy(&*self.text, frame.length as usize, output, written);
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
    no_squeeze: bool,
    counts_passes: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Opening,
    Choosing,
    Closing,
    Found,
    Dead,
}

#[inline(always)]
pub(super) fn bucket(state: impl Bits) -> usize {
    let [low, high] = state.halves();
    ((low ^ high).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52) as usize
}
