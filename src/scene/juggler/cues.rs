//! When, around its beat, each hand catches and lets go.

use crate::siteswap::{Trace, WrittenThrow};

/// The timing of one written throw, and its ball's place in the hand.
#[derive(Clone, Copy, Default)]
pub struct Cue {
    /// How long before the beat the hand catches.
    pub dwell: f64,
    /// How long before the beat it lets go. A 1 leaves early, so that the catches stay even.
    pub early: f64,
    /// The lowest throw that flies into this hand for this beat, and the first that flies out.
    pub incoming: Option<usize>,
    pub outgoing: Option<usize>,
    /// Where in the hand the ball lies before this throw, and after it.
    pub slot: usize,
    pub landing_slot: usize,
}

/// The shortest flight, in one juggler's beats.
const QUICKEST: f64 = 0.4;

pub fn cues(trace: &Trace, dwell: f64) -> Vec<Cue> {
    let (pattern, throws) = (trace.pattern(), trace.pattern().written_throws());
    let unit = pattern.beats_per_throw() as f64;
    let flies = |i: &usize| throws[*i].height > 0 && !pattern.is_held(*i);
    let cell_of = |beat: usize, hand| pattern.cell(beat as i64, hand).1;

    // The first throw of each hand on each beat carries the cue for all of them, until it is copied at the end.
    let mut cues = vec![Cue::default(); throws.len()];
    for (i, &WrittenThrow { beat, from, height, .. }) in throws.iter().enumerate() {
        let acted_just_before = unit == 1.0 && !pattern.cell(beat as i64 - 1, from).1.is_empty();
        let cue = &mut cues[cell_of(beat, from).start];
        cue.dwell = dwell * if acted_just_before { 0.5 } else { unit };
        if flies(&i) {
            cue.outgoing = cue.outgoing.or(Some(i));
            cue.early = cue.early.max(((dwell + QUICKEST) * unit - height as f64).min(0.55 * cue.dwell));
        }
    }
    let mut strays = vec![0; throws.len() + 1];
    let mut landing_slots = vec![0; throws.len()];
    for (i, &WrittenThrow { beat, from, to, height, .. }) in
        throws.iter().enumerate().filter(|(_, throw)| throw.height > 0)
    {
        let landing = cell_of(beat + height, to);
        landing_slots[i] = trace.routing().next(i).map(|next| next - landing.start).unwrap_or_else(|| {
            strays[landing.start] += 1;
            landing.len() + strays[landing.start] - 1
        });
        if flies(&i) && !landing.is_empty() {
            let latest = height as f64 + cues[cell_of(beat, from).start].early - QUICKEST * unit.min(height as f64);
            let cue = &mut cues[landing.start];
            cue.dwell = cue.dwell.min(latest);
            cue.incoming = Some(cue.incoming.filter(|&lowest| throws[lowest].height <= height).unwrap_or(i));
        }
    }
    let complete = |(i, throw): (usize, &WrittenThrow)| {
        let first = cell_of(throw.beat, throw.from).start;
        Cue { slot: i - first, landing_slot: landing_slots[i], ..cues[first] }
    };
    throws.iter().enumerate().map(complete).collect()
}
