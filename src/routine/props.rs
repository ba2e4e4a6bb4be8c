//! Where each prop is: waiting, in a hand, in the air, or dropped.

use super::tracks::{Occurrence, Track};
use super::{ActionKind, Attitude, Ending, Flight, Routine, Trajectory};
use crate::siteswap::Hand;
use glam::{DVec2, DVec3};

#[derive(Clone, Copy, Debug)]
pub struct PropPose {
    pub prop: usize,
    /// A prop that is held is exactly at the hand.
    pub place: DVec3,
    pub state: PropState,
    pub attitude: Attitude,
    /// That of its latest throw, or of its first while it waits.
    pub tag: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum PropState {
    Held(Hand),
    Flying { flight: Flight, from: Hand, to: Hand },
    Dropped,
}

impl PropPose {
    pub fn hand(&self) -> Option<Hand> {
        match self.state {
            PropState::Held(hand) => Some(hand),
            _ => None,
        }
    }
}

impl Routine {
    /// One prop's pose. `place_of_hand` says where a hand is at this time.
    pub fn prop(&self, prop: usize, time: f64, place_of_hand: impl Fn(Hand) -> DVec3) -> PropPose {
        match self.ending {
            Ending::Crashes(crash) if time > crash => {
                let last = self.juggled_prop(prop, crash, &|hand| self.hand(hand, crash));
                dropped(last, crash, time)
            }
            _ => self.juggled_prop(prop, time, &place_of_hand),
        }
    }

    pub(super) fn prop_track(&self, prop: usize) -> Track<'_> {
        self.props.of(prop).expect("every prop has an event")
    }

    fn juggled_prop(&self, prop: usize, time: f64, place_of_hand: &dyn Fn(Hand) -> DVec3) -> PropPose {
        let track = self.prop_track(prop);
        let last = self.finish.as_ref().map_or(i64::MAX, |finish| finish.last_steps[prop]);
        let mut number = track.last_until(time).min(last);
        let first = self.first_step(track);
        let is_waiting = first.is_some_and(|first| number < first);
        number = number.max(first.unwrap_or(number));
        let step = track.step(number);
        let (hand, action) = (self.hand_of(step), self.action(step));
        if is_waiting || !matches!(action.kind, ActionKind::Throw { .. }) {
            let attitude = self.held_attitude(
                track,
                if is_waiting { number - 1 } else { number },
                first.unwrap_or(i64::MIN)..=last,
                time,
            );
            return PropPose {
                prop,
                place: place_of_hand(hand),
                state: PropState::Held(hand),
                attitude,
                tag: action.tag,
            };
        }
        let catch = track.step(number + 1);
        let flight = self.flight_between(step, catch);
        let state = PropState::Flying { flight, from: hand, to: self.hand_of(catch) };
        PropPose {
            prop,
            place: flight.position(time),
            state,
            attitude: self.flying_attitude(step, catch, time),
            tag: action.tag,
        }
    }

    /// The number of a prop's first throw or hold after a launch.
    fn first_step(&self, track: Track) -> Option<i64> {
        const ROUNDING: f64 = 1e-9;
        let before = track.last_until(self.launch?.wind_up);
        (before..=before + track.length() + 1).find(|&number| match self.action(track.step(number)).kind {
            ActionKind::Throw { lead, .. } => self.time_of(track.step(number)) + lead > -ROUNDING,
            ActionKind::Hold => self.time_of(track.step(number)) > -ROUNDING,
            ActionKind::Catch(_) => false,
        })
    }

    /// The flight that an action begins, or the one that it ends.
    pub(super) fn flight_of(&self, step: Occurrence) -> Flight {
        let action = self.action(step);
        let track = self.prop_track(self.props.relabelled(action.prop, step.round));
        // Rounding can leave the step that is found by its time one short.
        let near = track.last_until(self.time_of(step));
        let number = (near - 1..=near + 1).find(|&number| track.step(number) == step).unwrap_or(near);
        match action.kind {
            ActionKind::Throw { .. } => self.flight_between(step, track.step(number + 1)),
            _ => self.flight_between(track.step(number - 1), step),
        }
    }

    fn flight_between(&self, throw: Occurrence, catch: Occurrence) -> Flight {
        let trajectory = match self.action(throw).kind {
            ActionKind::Throw { trajectory, .. } => trajectory,
            _ => Trajectory::default(),
        };
        let [from, to] = [throw, catch].map(|step| (self.time_of(step), self.place_of(step)));
        Flight::between(from, to, trajectory)
    }

    /// The flights that an event begins on one round.
    pub fn flights_from(&self, event: usize, round: i64) -> impl Iterator<Item = Flight> {
        let actions = self.round.events[event].actions.iter().enumerate();
        let throws = actions.filter(|(_, action)| matches!(action.kind, ActionKind::Throw { .. }));
        throws.map(move |(action, _)| self.flight_of(Occurrence { event, action, round }))
    }
}

/// How far a dropped prop can roll, in centimetres.
pub const FARTHEST_ROLL: f64 = 45.0;

fn dropped(last: PropPose, crash: f64, time: f64) -> PropPose {
    let velocity = match last.state {
        PropState::Flying { flight, .. } => flight.velocity(crash),
        // Knocked out of the hand, each in its own direction.
        _ => (DVec2::from_angle(2.4 * last.prop as f64) * 70.0).extend(90.0),
    };
    let height = Flight::dropped(crash, last.place, velocity).position(time).z;
    let seconds = time - crash;
    let roll = (velocity.truncate() * 0.5).clamp_length_max(FARTHEST_ROLL) * seconds / (seconds + 0.5);
    let place = (last.place.truncate() + roll).extend(height);
    PropPose { place, state: PropState::Dropped, attitude: last.attitude.falling(seconds), ..last }
}
