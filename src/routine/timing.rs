//! When, around its beat, each hand lets go and catches. The rules are Juggling Lab's, and times are in beats.
//!
//! Where jugglers take turns, the rules apply to each juggler's own beats.

use super::Technique;
use crate::siteswap::{Hand, Pattern, Throw};

/// The least time from a catch to that hand's throw, and from a throw to that hand's catch.
const SHORTEST_CARRY: f64 = 0.02;
const SHORTEST_REACH: f64 = 0.05;
/// A 1 is in the air for at least this long. The rest of the dwell makes it leave early.
const SHORTEST_FLIGHT: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Timing {
    /// For each written throw.
    cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Cue {
    /// How long before its beat it leaves the hand.
    lead: f64,
    /// How long before its beat its hand makes the first of its catches.
    dwell: f64,
    /// How long before its landing beat it is caught.
    catch: f64,
}

/// Whether a written throw is a ball that leaves the hand.
pub(super) fn flies(pattern: &Pattern, index: usize) -> bool {
    pattern.written_throws()[index].height > 0 && !pattern.is_held(index)
}

impl Timing {
    pub fn new(pattern: &Pattern, technique: &Technique) -> Self {
        let mut timing = Timing { cues: vec![Cue::default(); pattern.written_throws().len()] };
        timing.set_leads(pattern, technique.dwell);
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
            let least = self.cues[first].lead + SHORTEST_CARRY;
            for cue in &mut self.cues[first..first + cell.len()] {
                cue.dwell = dwell.max(least);
            }

            // Of several catches, the longest flight comes first, then the farthest juggler, then the same side.
            let arrivals = &mut arrivals[first];
            arrivals.sort_by_key(|&index| {
                let (from, to) = (written[index].from, written[index].to);
                let distance = pattern.juggler(from).abs_diff(pattern.juggler(to));
                (
                    usize::MAX - written[index].height,
                    usize::MAX - distance,
                    pattern.is_left(from) != pattern.is_left(to),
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
        let height = (throw.height as f64 / unit).clamp(3.0, 9.0);
        let tempo = TEMPOS[height.floor() as usize - 3].midpoint(TEMPOS[height.ceil() as usize - 3]);
        let times = (beats - throw.beat).div_ceil(pattern.period()) as f64;
        sum += tempo * times;
        count += times;
    }
    let usual = if count > 0.0 { sum / count } else { 2.0 };
    usual.max((pattern.highest() as f64 / unit - dwell) / LONGEST_FLIGHT_SECONDS)
}
