//! When, around its beat, each hand lets go and catches. The rules are Juggling Lab's, and times are in beats.
//!
//! Where jugglers take turns, the rules apply to each juggler's own beats.

use super::{DwellRule, Technique};
use crate::order::sort_by;
use crate::siteswap::{Hand, Pattern, Throw};
use num_traits::clamp;

/// The least time from a catch to that hand's throw, and from a throw to that hand's catch.
const SHORTEST_CARRY: f64 = 0.02;
const SHORTEST_REACH: f64 = 0.05;
/// A 1 is in the air for at least this long. The rest of the dwell makes it leave early.
const SHORTEST_FLIGHT: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Timing {
    /// For each written throw.
    pub(super) cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cue {
    /// How long before its beat it leaves the hand.
    pub lead: f64,
    /// How long before its beat its hand makes the first of its catches.
    pub dwell: f64,
    /// How long before its landing beat it is caught.
    pub catch: f64,
}

impl Cue {
    pub const HELD: Cue = Cue { lead: 0.0, dwell: 1.0, catch: 0.0 };
}

/// Whether a written throw is a ball that leaves the hand.
pub(super) fn flies(pattern: &Pattern, index: usize) -> bool {
    pattern.written_throws()[index].height > 0 && !pattern.is_held(index)
}

impl Timing {
    pub fn new(pattern: &Pattern, technique: &Technique) -> Self {
        let mut timing = Timing { cues: vec![Cue::default(); pattern.written_throws().len()] };
        if technique.dwell_rule == DwellRule::Usual {
            timing.set_leads(pattern, technique.dwell);
        }
        timing.set_catches(pattern, technique);
        timing
    }

    /// A hand that throws a 1 lets go of everything early, so that the catches stay even.
    fn set_leads(&mut self, pattern: &Pattern, dwell: f64) {
        let (written, unit) = (pattern.written_throws(), pattern.beats_per_throw());
        for (index, throw) in
            written.iter().enumerate().filter(|&(index, throw)| throw.height <= unit && flies(pattern, index))
        {
            let mut lead = (dwell - 1.0 + SHORTEST_FLIGHT).max(0.0);
            if has_throw(pattern, throw.beat as i64 - unit as i64, throw.from) {
                // It cannot leave before the same hand's last throw.
                lead = lead.min(0.85);
            }
            for cue in &mut self.cues[pattern.cell(written[index].beat as i64, throw.from).1] {
                cue.lead = lead * unit as f64;
            }
        }
    }

    fn set_catches(&mut self, pattern: &Pattern, technique: &Technique) {
        let (written, unit) = (pattern.written_throws(), pattern.beats_per_throw() as f64);
        // For the first throw of each cell, the throws that fly into it. A stray with no cell is caught on its beat.
        let mut arrivals = vec![Vec::new(); written.len()];
        for (index, throw) in written.iter().enumerate().filter(|&(index, _)| flies(pattern, index)) {
            if let Some(first) = pattern.cell((throw.beat + throw.height) as i64, throw.to).1.next() {
                arrivals[first].push(index);
            }
        }
        let shared_dwells = match technique.dwell_rule {
            DwellRule::Usual => None,
            DwellRule::Shared { longest } => Some(shared_dwells(pattern, (!longest).then_some(technique.dwell))),
        };
        let mut first = 0;
        for cell in written.chunk_by(|a, b| a.is_made_with(b)) {
            let (beat, hand) = (cell[0].beat as i64, cell[0].from);
            let since_last = if has_throw(pattern, beat - unit as i64, hand) { unit } else { 2.0 * unit };
            let last_lead =
                pattern.cell(beat - since_last as i64, hand).1.next().map_or(0.0, |index| self.cues[index].lead);
            let mut dwell = (technique.dwell * unit).min(since_last + last_lead - SHORTEST_REACH * unit);
            for &index in &arrivals[first] {
                let (height, lead) = (written[index].height as f64, self.cues[index].lead);
                let shortest = if height <= unit { SHORTEST_FLIGHT * height } else { SHORTEST_REACH * unit };
                dwell = dwell.min(height + lead - shortest);
            }
            if let Some(dwells) = &shared_dwells {
                dwell = dwells[beat as usize];
            }
            let least = self.cues[first].lead + SHORTEST_CARRY;
            for cue in &mut self.cues[first..first + cell.len()] {
                cue.dwell = dwell.max(least);
            }

            // Of several catches, the longest flight comes first, then the farthest juggler, then the same side.
            let arrivals = &mut arrivals[first];
            sort_by(arrivals, |&index| {
                let (from, to) = (written[index].from, written[index].to);
                let distance = pattern.juggler(from).abs_diff(pattern.juggler(to)) as i64;
                (
                    -(written[index].height as i64),
                    i64::from(pattern.is_left(from) != pattern.is_left(to)) - 2 * distance,
                )
            });
            for (place, &index) in arrivals.iter().enumerate() {
                let delay = technique.squeeze * unit * place as f64 / (arrivals.len() - 1).max(1) as f64;
                let flight = written[index].height as f64 + self.cues[index].lead;
                self.cues[index].catch = (dwell - delay).max(least).min(0.99 * flight);
            }
            first += cell.len();
        }
    }

    /// When a throw leaves the hand.
    pub fn release(&self, throw: &Throw) -> f64 {
        throw.beat as f64 - self.cues[throw.index].lead
    }

    /// When a throw is caught. One that is held is taken to arrive on its landing beat.
    pub fn catch(&self, throw: &Throw) -> f64 {
        throw.landing() as f64 - self.cues[throw.index].catch
    }

    /// When the hand makes its first catch for this throw, or would.
    pub fn pick_up(&self, throw: &Throw) -> f64 {
        throw.beat as f64 - self.cues[throw.index].dwell
    }
}

/// The dwell on each beat of a hand siteswap, where one hand at most has a turn. With none `fixed`, it is the longest.
fn shared_dwells(pattern: &Pattern, fixed: Option<f64>) -> Vec<f64> {
    /// The least time for which a hand is empty, or a ball is in the air.
    const GAP: f64 = 0.7;
    const NUDGE: f64 = 0.3;
    let (period, written) = (pattern.period(), pattern.written_throws());
    let mut dwells = vec![fixed.unwrap_or(NUDGE); period];
    // The beats that no hand has count as one more hand's.
    let mut last_turns = vec![0; pattern.hands() + 1];
    for beat in (0..2 * period).filter(|_| fixed.is_none()) {
        let hand =
            pattern.throws_during(beat as i64..beat as i64 + 1).next().map_or(pattern.hands(), |throw| throw.from);
        dwells[beat % period] = (beat - std::mem::replace(&mut last_turns[hand], beat)) as f64 - GAP;
    }
    for throw in written.iter().filter(|throw| throw.height > 0) {
        let dwell = &mut dwells[(throw.beat + throw.height) % period];
        if *dwell >= throw.height as f64 {
            *dwell = throw.height as f64 - GAP;
        }
    }
    // Catches that would be made at the same moment are spread out. As in Juggling Lab, rounding can part them first.
    for beat in 0..period {
        let gap = |later: usize| dwells[(beat + later) % period] - dwells[beat] - later as f64;
        let coincides = |later: &usize| gap(*later) % period as f64 == 0.0;
        let others: Vec<usize> = (1..period.min(64)).filter(coincides).collect();
        for (done, later) in others.iter().enumerate() {
            dwells[(beat + later) % period] += NUDGE / (others.len() - done) as f64;
        }
    }
    dwells
}

fn has_throw(pattern: &Pattern, beat: i64, hand: Hand) -> bool {
    pattern.cell(beat, hand).1.next().is_some_and(|index| pattern.written_throws()[index].height > 0)
}

/// One juggler's beats a second, faster for higher patterns as in life.
pub(super) fn natural_tempo(pattern: &Pattern, dwell: f64) -> f64 {
    /// For heights from 3 to 9 and more.
    const TEMPOS: [f64; 7] = [2.9, 3.4, 4.1, 4.25, 5.0, 5.0, 5.5];
    const LONGEST_FLIGHT_SECONDS: f64 = 2.6;
    let unit = pattern.beats_per_throw() as f64;
    let (mut sum, mut count) = (0.0, 0.0);
    // Juggling Lab averages over this many beats, so its patterns keep their tempo here.
    let beats = pattern.period() + pattern.highest() + 1;
    for throw in pattern.written_throws().iter().filter(|throw| throw.height as f64 > 2.0 * unit) {
        let height = clamp(throw.height as f64 / unit, 3.0, 9.0);
        let tempo = TEMPOS[height.floor() as usize - 3].midpoint(TEMPOS[height.ceil() as usize - 3]);
        let times = (beats - throw.beat).div_ceil(pattern.period()) as f64;
        sum += tempo * times;
        count += times;
    }
    let usual = if count > 0.0 { sum / count } else { 2.0 };
    usual.max((pattern.highest() as f64 / unit - dwell) / LONGEST_FLIGHT_SECONDS)
}
