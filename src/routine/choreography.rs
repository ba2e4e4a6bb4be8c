//! A siteswap as a routine: each throw gets its times and its places.

use super::timing::{flies, natural_tempo};
use super::*;
use crate::order::sort_by;
use crate::siteswap::{Pattern, Style, Throw, Trace, lcm};
use glam::dvec3;
use std::ops::Range;

/// How far from the middle a hand throws and catches, for heights from 1 to 8 and more.
const THROW_TO_SAME_SIDE: [f64; 8] = [20.0, 25.0, 12.0, 7.0, 7.5, 5.0, 5.0, 5.0];
const THROW_TO_OTHER_SIDE: [f64; 8] = [17.0, 17.0, 7.0, 10.0, 14.0, 25.0, 24.0, 30.0];
const CATCH: [f64; 8] = [17.0, 25.0, 30.0, 40.0, 45.0, 45.0, 50.0, 50.0];

/// A routine that was made from a trace. Its props are the trace's balls, and its tags are indices of written throws.
#[derive(Clone, Debug)]
pub struct Choreography {
    /// Already running, unless the pattern crashes.
    pub routine: Routine,
    pub timing: Timing,
    /// The pattern's beats a second.
    pub tempo: f64,
    pub launch: Launch,
    /// Whether the hand path was left out, because it and the pattern take too long to come round together.
    pub drops_hand_path: bool,
}

impl Choreography {
    pub fn new(trace: &Trace, technique: &Technique) -> Self {
        let pattern = trace.pattern();
        let timing = Timing::new(pattern, technique);
        let beats_with_path = technique.hands.as_ref().and_then(|paths| beats_of_round(trace, paths));
        let paths = technique.hands.as_ref().filter(|_| beats_with_path.is_some());
        let beats = beats_with_path.unwrap_or(pattern.period()) as i64;
        let mut builder = Builder { trace, technique, timing: &timing, paths, tempo: 1.0, events: Vec::new() };
        builder.tempo = builder.choose_tempo(beats);
        let tempo = builder.tempo;
        let round = match trace.end() {
            None => builder.looping_round(beats),
            Some(end) => builder.crashing_round(end),
        };
        let formation = technique.formation.unwrap_or_else(|| Formation::implied_by(pattern));
        let mut bodies = formation.bodies(pattern, technique.passing_distance);
        for (body, walk) in bodies.iter_mut().zip(&technique.walks) {
            if let Some(path) = walk.at_tempo(tempo / pattern.beats_per_throw() as f64) {
                *body = path;
            }
        }
        let mut made = Choreography::timed(Routine::new(round, bodies), pattern, timing, tempo);
        made.drops_hand_path = technique.hands.is_some() && paths.is_none();
        if let Some(end) = trace.end() {
            made.routine.launch = Some(made.launch);
            made.routine.ending = Ending::Crashes(end as f64 / tempo);
        }
        made
    }

    pub(super) fn timed(routine: Routine, pattern: &Pattern, timing: Timing, tempo: f64) -> Self {
        let unit = pattern.beats_per_throw() as f64;
        let opening = pattern.throws_during(0..2 * unit as i64).map(|throw| timing.release(&throw));
        let launch = Launch { wind_up: -1.5 * unit / tempo, first_release: opening.fold(0.0, f64::min) / tempo };
        Choreography { routine, timing, tempo, launch, drops_hand_path: false }
    }
}

/// After how many beats the pattern and its hand path come round together, unless that makes too many events.
fn beats_of_round(trace: &Trace, paths: &HandPaths) -> Option<usize> {
    let pattern = trace.pattern();
    let beats = match trace.end() {
        Some(end) => end as usize + pattern.highest(),
        // Jugglers who take turns change places on each lap, which they cannot do if their paths differ.
        None if pattern.beats_per_throw() > 1 => lcm(
            pattern.period() * pattern.laps_to_repeat(),
            paths.period(pattern.jugglers())?.checked_mul(pattern.beats_per_throw())?,
        )?,
        None => lcm(pattern.period(), paths.period(pattern.jugglers())?)?,
    };
    let throws = beats.div_ceil(pattern.period()).checked_mul(pattern.written_throws().len())?;
    (throws.checked_mul(paths.longest_gesture())? <= MAX_EVENTS).then_some(beats)
}

struct Builder<'a> {
    trace: &'a Trace,
    technique: &'a Technique,
    timing: &'a Timing,
    paths: Option<&'a HandPaths>,
    tempo: f64,
    events: Vec<Event>,
}

impl<'a> Builder<'a> {
    fn pattern(&self) -> &'a Pattern {
        self.trace.pattern()
    }

    fn unit(&self) -> i64 {
        self.pattern().beats_per_throw() as i64
    }

    /// The tempo that was asked for, or else the natural one, slowed until every bounce is possible.
    fn choose_tempo(&self, beats: i64) -> f64 {
        const SPARE: f64 = 1.01;
        const MOST_BOUNCES: usize = 1_000;
        let unit = self.unit() as f64;
        if let Some(tempo) = self.technique.tempo {
            return tempo * unit;
        }
        let natural = natural_tempo(self.pattern(), self.technique.dwell) * unit;
        let bounces = self
            .pattern()
            .throws_during(0..beats)
            .filter_map(|throw| Some((throw, self.trajectory(&throw).possible_bounce()?)));
        let fastest = bounces.take(MOST_BOUNCES).map(|(throw, bounce)| {
            let from = self.gesture(throw.beat, throw.from, 0).map_or(0.0, |gesture| gesture.place(gesture.throw).z);
            let to = self.gesture(throw.landing(), throw.to, -2).map_or(0.0, |gesture| gesture.place(gesture.catch).z);
            let [from, to] = [from, to].map(|height| (height + HAND_HEIGHT).max(0.0));
            let seconds = bounce.least_duration(self.technique.gravity, from, to);
            (self.timing.catch(&throw) - self.timing.release(&throw)) / seconds
        });
        let fastest = fastest.fold(f64::INFINITY, f64::min);
        if fastest < natural { (fastest / SPARE).max(0.05) } else { natural }
    }

    fn looping_round(mut self, beats: i64) -> Round {
        let (pattern, trace) = (self.pattern(), self.trace);
        self.add_throws(0..beats);
        let arrivals = pattern.throws_during(0..beats).map(|throw| {
            // The same throw on the round in which it lands within this one.
            let laps = throw.landing().div_euclid(beats) * beats / pattern.period() as i64;
            pattern.throw_on_lap(throw.index, throw.lap - laps)
        });
        self.add_catches(arrivals.filter(|throw| throw.height > 0), 0..beats);

        let laps = beats / pattern.period() as i64;
        let next_ball = |entry: &Throw| trace.ball(&pattern.throw_on_lap(entry.index, entry.lap + laps)).0 as usize;
        Round {
            duration: beats as f64 / self.tempo,
            events: self.events,
            next_hand: (0..pattern.hands()).map(|hand| pattern.hand_on_lap(hand, laps)).collect(),
            next_prop: trace.entries().iter().map(next_ball).collect(),
        }
    }

    /// One round that is long enough for everything to land. Nothing after the crash is ever seen.
    fn crashing_round(mut self, end: i64) -> Round {
        let margin = 4 * self.unit();
        self.add_throws(-margin..end + margin);
        self.add_catches(self.trace.thrown(0..end), -margin..end + margin);
        Round {
            duration: (end + self.pattern().highest() as i64 + 3 * margin) as f64 / self.tempo,
            next_hand: (0..self.pattern().hands()).collect(),
            next_prop: (0..self.trace.balls()).collect(),
            events: self.events,
        }
    }

    fn has_ball(&self, throw: &Throw) -> bool {
        throw.height > 0 && (self.trace.end().is_none() || self.trace.is_made(throw))
    }

    /// The throws of each hand on each beat.
    fn cells(&self, beats: Range<i64>) -> Vec<Vec<Throw>> {
        let throws: Vec<Throw> = self.pattern().throws_during(beats).collect();
        throws.chunk_by(|a, b| (a.beat, a.from) == (b.beat, b.from)).map(<[Throw]>::to_vec).collect()
    }

    fn add(&mut self, beat: f64, hand: Hand, place: DVec3, actions: Vec<Action>) {
        self.events.push(Event { time: beat / self.tempo, hand, place, actions });
    }

    fn action(&self, throw: &Throw, kind: ActionKind) -> Action {
        Action { prop: self.trace.ball(throw).0 as usize, kind, tag: throw.index }
    }

    fn add_throws(&mut self, beats: Range<i64>) {
        for cell in self.cells(beats) {
            let (first, release) = (cell[0], self.timing.release(&cell[0]));
            let made = || cell.iter().filter(|throw| self.has_ball(throw));
            let actions: Vec<Action> = made().map(|throw| self.action(throw, self.kind_of(throw))).collect();
            let widths = made().filter(|throw| flies(self.pattern(), throw.index)).map(|throw| self.throw_width(throw));
            let place = match (self.gesture(first.beat, first.from, 0), average(widths)) {
                (Some(gesture), _) => gesture.place(gesture.throw),
                (None, Some(width)) => dvec3(width, 0.0, 0.0),
                (None, None) if actions.is_empty() && self.is_busy_near(&first) => continue,
                (None, None) => REST,
            };
            self.add(release, first.from, place, actions);
            self.add_way_to_catch(&first);
        }
    }

    /// Whether an empty hand has no time to go and rest.
    fn is_busy_near(&self, zero: &Throw) -> bool {
        let throws_on = |beat: i64| self.pattern().cell(beat, zero.from).1.any(|index| flies(self.pattern(), index));
        throws_on(zero.beat - 1)
            || throws_on(zero.beat + 1)
            || self.technique.dwell > 1.5 && throws_on(zero.beat + 2 * self.unit())
    }

    fn kind_of(&self, throw: &Throw) -> ActionKind {
        if !flies(self.pattern(), throw.index) {
            return ActionKind::Hold;
        }
        // A club turns once for a 3, twice for a 4 or a 5, and so on.
        let spins = match throw.height / self.pattern().beats_per_throw() {
            ..3 => 0,
            height => (height / 2).min(9) as u8,
        };
        let lead = (throw.beat as f64 - self.timing.release(throw)) / self.tempo;
        ActionKind::Throw { trajectory: self.trajectory(throw), lead, spins: Some(spins) }
    }

    fn trajectory(&self, throw: &Throw) -> Trajectory {
        let Technique { gravity, energy_kept, .. } = *self.technique;
        let bounce = match self.pattern().written_throws()[throw.index].style {
            Style::Bounce { count, forced, hyper } if throw.height > 0 => {
                Some(Bounce { count, forced, hyper, floor: 0.0, energy_kept })
            }
            _ => None,
        };
        Trajectory { gravity, bounce }
    }

    fn width_from(&self, table: &[f64; 8], throw: &Throw) -> f64 {
        table[(throw.height / self.pattern().beats_per_throw()).clamp(1, 8) - 1]
    }

    fn throw_width(&self, throw: &Throw) -> f64 {
        let is_same_side = self.pattern().is_left(throw.from) == self.pattern().is_left(throw.to);
        self.width_from(if is_same_side { &THROW_TO_SAME_SIDE } else { &THROW_TO_OTHER_SIDE }, throw)
    }

    /// `thrown` are the throws that land within the round. A hand path is followed on these beats, catch or no catch.
    fn add_catches(&mut self, thrown: impl Iterator<Item = Throw>, beats: Range<i64>) {
        let mut arrivals: Vec<Throw> = thrown.filter(|throw| flies(self.trace.pattern(), throw.index)).collect();
        let site = |throw: &Throw| (throw.landing(), throw.to);
        sort_by(&mut arrivals, |throw| (throw.landing(), throw.to as i64));
        for throws in arrivals.chunk_by(|a, b| site(a) == site(b)) {
            let (beat, hand) = site(&throws[0]);
            let width = average(throws.iter().map(|throw| self.width_from(&CATCH, throw))).unwrap_or_default();
            let place =
                self.gesture(beat, hand, -2).map_or(dvec3(width, 0.0, 0.0), |gesture| gesture.place(gesture.catch));
            let first_event = self.events.len();
            for throw in throws {
                let action = self.action(throw, ActionKind::Catch(CatchStyle::Natural));
                let time = self.timing.catch(throw) / self.tempo;
                match self.events[first_event..].iter_mut().rev().take(8).find(|event| event.time == time) {
                    Some(event) => event.actions.push(action),
                    None => self.events.push(Event { time, hand, place, actions: vec![action] }),
                }
            }
        }
        for cell in if self.paths.is_some() { self.cells(beats) } else { Vec::new() } {
            let here = (cell[0].beat, cell[0].from);
            let caught = arrivals[arrivals.partition_point(|throw| site(throw) < here)..].iter();
            let last_catch =
                caught.take_while(|throw| site(throw) == here).map(|throw| self.timing.catch(throw)).reduce(f64::max);
            self.add_way_to_throw(&cell[0], last_catch);
        }
    }

    /// The gesture for a hand's throw on a beat, or with an `offset` of -2, for the catch before it.
    fn gesture(&self, beat: i64, hand: Hand, offset: i64) -> Option<&'a Gesture> {
        let paths = self.paths?;
        Some(paths.gesture(paths.address(self.pattern(), self.technique.is_mirrored, (beat, hand), offset)))
    }

    /// The places that a hand path goes through between a throw and that hand's next catch.
    fn add_way_to_catch(&mut self, throw: &Throw) {
        let Some(gesture) = self.gesture(throw.beat, throw.from, 0) else { return };
        if let Some(next) = self.pattern().next_turn(throw) {
            let slots = &gesture.slots[gesture.throw + 1..gesture.catch];
            self.add_evenly(slots, throw.from, self.timing.release(throw)..self.timing.pick_up(&next));
        }
    }

    /// The same between a catch, or the place for one if nothing comes, and this throw.
    fn add_way_to_throw(&mut self, throw: &Throw, last_catch: Option<f64>) {
        let (Some(before), Some(own)) =
            (self.gesture(throw.beat, throw.from, -2), self.gesture(throw.beat, throw.from, 0))
        else {
            return;
        };
        if last_catch.is_none() {
            self.add(self.timing.pick_up(throw), throw.from, before.place(before.catch), Vec::new());
        }
        let slots = [&before.slots[before.catch + 1..], &own.slots[..own.throw]].concat();
        self.add_evenly(
            &slots,
            throw.from,
            last_catch.unwrap_or(self.timing.pick_up(throw))..self.timing.release(throw),
        );
    }

    fn add_evenly(&mut self, slots: &[Option<DVec3>], hand: Hand, beats: Range<f64>) {
        for (i, slot) in slots.iter().enumerate().filter(|_| !beats.is_empty()) {
            let share = (i + 1) as f64 / (slots.len() + 1) as f64;
            if let Some(place) = *slot {
                self.add(beats.start + (beats.end - beats.start) * share, hand, place, Vec::new());
            }
        }
    }
}

fn average(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
