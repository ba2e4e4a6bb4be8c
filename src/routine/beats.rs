//! Finds beats in a routine that has none, so that it can have a timeline and be stepped through.
//!
//! The motion stays as it is. Each throw belongs to the beat that it is made on, or else to the next.

use super::timing::Cue;
use super::tracks::{Occurrence, Track};
use super::{ActionKind, Choreography, Flight, Routine, Timing};
use crate::siteswap::{MAX_THROWS, Style, Trace, WrittenThrow};
use num_traits::clamp;

/// In beats: a throw that is no later than this is on the beat.
const LATE: f64 = 0.05;

/// A routine, and the pattern that its throws make.
#[derive(Clone, Debug)]
pub struct Beats {
    pub trace: Trace,
    /// Its props are now the trace's balls.
    pub choreography: Choreography,
    /// For each ball, the number that its prop had.
    pub props: Vec<usize>,
}

/// A throw or a hold, on the way of an orbit's first prop.
struct Stop {
    beat: i64,
    hand: usize,
    style: Style,
    cue: Cue,
    /// The steps of the track that belong to it start here.
    first_step: i64,
}

impl Beats {
    /// The routine must be one [whole round](Routine::whole_round). `None` if the pattern would be past a limit.
    ///
    /// If the throws allow it, a round's beats are a multiple of `hint`.
    pub fn find(routine: &Routine, hint: usize) -> Option<Self> {
        let busiest = routine.most_throws_by_one_hand();
        let fitting = |step: usize| routine.fitting_period(2 * busiest, step);
        let mut period = fitting(hint).or_else(|| fitting(1)).unwrap_or(2 * busiest);
        // A prop cannot be thrown twice on one beat.
        while period <= MAX_THROWS {
            let orbits = routine.stops(period, clamp(period / busiest, 2, 2 * routine.jugglers()))?;
            if orbits.iter().all(|(_, stops)| stops.is_sorted_by(|a, b| a.beat < b.beat)) {
                return Beats::new(routine, period, &orbits);
            }
            period *= 2;
        }
        None
    }

    /// Each orbit's stops end with its first one again.
    fn new(routine: &Routine, period: usize, orbits: &[(usize, Vec<Stop>)]) -> Option<Self> {
        let (mut throws, mut next, mut stops_in_order) = (Vec::new(), Vec::new(), Vec::new());
        for (_, stops) in orbits {
            let first = throws.len();
            for (number, pair @ [from, to]) in stops.array_windows().enumerate() {
                let (beat, height) = (from.beat.rem_euclid(period as i64), to.beat - from.beat);
                let throw = WrittenThrow::new(beat as usize, height as usize, from.hand, to.hand);
                throws.push(WrittenThrow { style: from.style, ..throw });
                next.push(first + (number + 1) % (stops.len() - 1));
                stops_in_order.push(pair);
            }
        }
        let (trace, indices) = Trace::of_throws(routine.jugglers(), period, &throws, &next)?;

        let mut round = routine.round.clone();
        let (mut cues, mut balls) = (vec![Cue::default(); throws.len()], vec![0; routine.prop_count()]);
        let tempo = period as f64 / round.duration;
        let mut numbered = indices.iter().zip(stops_in_order);
        for (first_prop, stops) in orbits {
            let track = routine.props.of(*first_prop)?;
            for (number, (&index, pair)) in numbered.by_ref().take(stops.len() - 1).enumerate() {
                cues[index] = pair[0].cue;
                for step in (pair[0].first_step..pair[1].first_step).map(|number| track.step(number)) {
                    let action = &mut round.events[step.event].actions[step.action];
                    action.tag = index;
                    if let ActionKind::Throw { lead, .. } = &mut action.kind {
                        *lead = (pair[0].beat as f64 / tempo - routine.time_of(step)).max(0.0);
                    }
                }
                // The orbit's other props make its first throw on the rounds that follow.
                for later in (0..track.rounds()).filter(|_| number == 0) {
                    let throw = trace.pattern().throw_on_lap(index, pair[0].beat.div_euclid(period as i64) + later);
                    balls[routine.props.relabelled(*first_prop, later)] = trace.ball(&throw).0 as usize;
                }
            }
        }

        let mut props = vec![0; balls.len()];
        for (prop, &ball) in balls.iter().enumerate() {
            props[ball] = prop;
            round.next_prop[ball] = balls[routine.round.next_prop[prop]];
        }
        for action in round.events.iter_mut().flat_map(|event| &mut event.actions) {
            action.prop = balls[action.prop];
        }
        let routine = Routine::new(round, routine.bodies.clone());
        let choreography = Choreography::timed(routine, trace.pattern(), Timing { cues }, tempo);
        Some(Beats { trace, choreography, props })
    }
}

impl Routine {
    /// At least 1.
    fn most_throws_by_one_hand(&self) -> usize {
        let mut counts = vec![0; 2 * self.jugglers()];
        for event in self.round.events.iter().filter(|event| event.has_throw()) {
            counts[event.hand] += 1;
        }
        counts.into_iter().max().unwrap_or(0).max(1)
    }

    /// The fewest beats in a round that nearly all the throws fall on, among the multiples of `step`.
    fn fitting_period(&self, least: usize, step: usize) -> Option<usize> {
        const SAMPLE: usize = 100;
        let first_flights = (0..self.round.events.len()).filter_map(|event| self.flights_from(event, 0).next());
        let sample: Vec<Flight> = first_flights.take(SAMPLE).collect();
        let fits = |period: &usize| {
            let tempo = *period as f64 / self.round.duration;
            // A quick hand-across leaves early, and says nothing of the beat.
            let mut beats = sample
                .iter()
                .filter(|flight| (flight.end - flight.start) * tempo > 0.4)
                .map(|flight| flight.start * tempo);
            let first = beats.next().unwrap_or(0.0);
            8 * beats.filter(|beat| (beat - first - (beat - first).round()).abs() > LATE).count() <= sample.len()
        };
        let most = ((self.jugglers() + 2).min(8) * least + 4).max(step);
        (least.next_multiple_of(step)..=most).step_by(step).take(2_000).find(fits)
    }

    /// For each orbit, its first prop and that prop's stops, once round. `None` if there are too many.
    ///
    /// A long carry is written as holds of `hold_beats` each, as the 2s of a siteswap are.
    fn stops(&self, period: usize, hold_beats: usize) -> Option<Vec<(usize, Vec<Stop>)>> {
        let (mut orbits, mut total) = (Vec::new(), 0);
        for prop in self.first_of_each_orbit() {
            let room = MAX_THROWS.checked_sub(total)?;
            let stops = self.stops_along(self.props.of(prop)?, period, hold_beats as i64, room);
            total += stops.len();
            orbits.push((prop, stops));
        }
        (total <= MAX_THROWS).then_some(orbits)
    }

    fn stops_along(&self, track: Track, period: usize, hold_beats: i64, most: usize) -> Vec<Stop> {
        let beat_of = |step: Occurrence| self.time_of(step) * period as f64 / self.round.duration;
        let is_throw = |number: &i64| matches!(self.action(track.step(*number)).kind, ActionKind::Throw { .. });
        let hold = |beat, hand, first_step| Stop { beat, hand, style: Style::Hold, cue: Cue::HELD, first_step };
        let beats_round = track.rounds() * period as i64;
        let Some(first) = (0..track.length()).find(is_throw) else {
            let hand = self.hand_of(track.step(0));
            return vec![hold(0, hand, 0), hold(beats_round, hand, track.length())];
        };

        let mut stops: Vec<Stop> = Vec::new();
        for number in (first..=first + track.length()).filter(is_throw) {
            let (step, hand) = (track.step(number), self.hand_of(track.step(number)));
            let is_first_again = number == first + track.length();
            let beat = if is_first_again { stops[0].beat + beats_round } else { (beat_of(step) - LATE).ceil() as i64 };
            let mut dwell = 0.0;
            if let Some(before) = stops.len().checked_sub(1) {
                let caught = beat_of(track.step(stops[before].first_step + 1));
                let holds = (((beat as f64 - caught - LATE) / hold_beats as f64) as i64)
                    .clamp(0, most.saturating_sub(stops.len()) as i64);
                stops[before].cue.catch = (beat - hold_beats * holds) as f64 - caught;
                dwell = if holds == 0 { beat as f64 - caught } else { Cue::HELD.dwell };
                stops.extend((0..holds).map(|done| hold(beat - hold_beats * (holds - done), hand, number)));
            }
            if is_first_again {
                stops[0].cue.dwell = dwell;
            }
            let style = match self.action(step).kind {
                ActionKind::Throw { trajectory, .. } if trajectory.bounce.is_some() => {
                    Style::Bounce { count: 1, forced: false, hyper: false }
                }
                _ => Style::Thrown,
            };
            let cue = Cue { lead: (beat as f64 - beat_of(step)).max(0.0), dwell, catch: 0.0 };
            stops.push(Stop { beat, hand, style, cue, first_step: number });
        }
        stops
    }
}
