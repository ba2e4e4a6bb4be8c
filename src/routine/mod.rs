//! Juggling as motion: timed throws and catches in three dimensions, and the pose at any time.
//!
//! The world is Juggling Lab's. Lengths are in centimetres and times in seconds, z is up, and a lone juggler stands at
//! the origin facing +y. A routine knows no notation.
//!
//! ```
//! use jugglefest::routine::{Choreography, Technique};
//! use jugglefest::siteswap::Trace;
//!
//! let routine = Choreography::new(&Trace::new("3".parse()?), &Technique::default()).routine;
//! assert_eq!(routine.pose(0.0).props[0].place.to_array(), [7.0, 30.0, 100.0]);
//! # Ok::<(), jugglefest::problem::Problem>(())
//! ```

mod beats;
mod body;
mod choreography;
mod finish;
mod flight;
mod formation;
mod hand_paths;
mod hands;
mod props;
mod rounds;
mod shaping;
mod spin;
mod technique;
#[cfg(test)]
mod tests;
mod timing;
mod tracks;

pub use beats::Beats;
pub use body::{BodyKey, BodyPath, HAND_HEIGHT, Stance, Walk};
pub use choreography::Choreography;
pub use flight::{Bounce, Flight, Trajectory};
pub use formation::Formation;
pub use glam::DVec3;
pub(crate) use hand_paths::GestureAddress;
pub use hand_paths::{Gesture, HandPaths};
pub use hands::REST;
pub use props::{FARTHEST_ROLL, PropPose, PropState};
pub use spin::Attitude;
pub use technique::{DwellRule, Technique};
pub use timing::Timing;

use crate::siteswap::Hand;
use finish::Finish;
use num_traits::clamp;
use tracks::{Occurrence, Tracks};

/// In centimetres a second squared.
pub const GRAVITY: f64 = 980.0;

/// The share of its energy that a ball usually keeps in a bounce.
pub const ENERGY_KEPT: f64 = 0.9;

/// The most events in one round.
pub const MAX_EVENTS: usize = 400_000;

/// A moment at which a hand is at a known place.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// It can lie outside the first round.
    pub time: f64,
    /// Numbered as in a pattern: the right hands, then the left.
    pub hand: Hand,
    /// From the middle of the juggler's hands: x is towards this hand's own side, y is forward and z is up.
    pub place: DVec3,
    pub actions: Vec<Action>,
}

impl Event {
    pub fn has_throw(&self) -> bool {
        self.actions.iter().any(|action| matches!(action.kind, ActionKind::Throw { .. }))
    }
}

/// What a hand does with one prop.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub prop: usize,
    pub kind: ActionKind,
    /// Whatever the routine's maker wants to know this throw by.
    pub tag: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActionKind {
    /// `lead` is how long before its beat it is made. `spins` is a club's whole turns, unless the flight decides.
    Throw {
        trajectory: Trajectory,
        lead: f64,
        spins: Option<u8>,
    },
    Catch(CatchStyle),
    Hold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CatchStyle {
    /// The hand moves in the prop's direction.
    #[default]
    Natural,
    /// The hand moves at the prop's velocity.
    Soft,
    /// The hand snatches the prop, from any direction.
    Grab,
}

/// One round of events, and how it repeats.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub duration: f64,
    pub events: Vec<Event>,
    /// For each hand, and for each prop, the one that does its part in the next round.
    pub next_hand: Vec<Hand>,
    pub next_prop: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Loops,
    /// At this time everything is dropped.
    Crashes(f64),
}

/// A start from standing. The throws from time 0 on are made, and until then every prop waits in a hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    /// When the hands begin to move, and when the first prop leaves one.
    pub wind_up: f64,
    pub first_release: f64,
}

#[derive(Clone, Debug)]
pub struct Routine {
    round: Round,
    bodies: Vec<BodyPath>,
    hands: Tracks,
    props: Tracks,
    /// With none, it has always been running.
    pub launch: Option<Launch>,
    pub ending: Ending,
    finish: Option<Finish>,
    /// The props that a pose has. The hands move as if the others were there too.
    pub(crate) shown: Vec<usize>,
}

/// Where everything is at one moment.
#[derive(Clone, Debug)]
pub struct Pose {
    pub stances: Vec<Stance>,
    /// The right hands, then the left.
    pub hands: Vec<DVec3>,
    pub props: Vec<PropPose>,
}

impl Routine {
    /// There is a body for each juggler. Every prop must have an event, and each of its throws must have a catch next.
    pub(crate) fn new(round: Round, bodies: Vec<BodyPath>) -> Self {
        let events = || round.events.iter().enumerate();
        let hands =
            Tracks::new(&round.next_hand, round.duration, events().map(|(i, event)| (event.hand, event.time, i, 0)));
        let actions = events().flat_map(|(i, event)| {
            event.actions.iter().enumerate().map(move |(action, made)| (made.prop, event.time, i, action))
        });
        let props = Tracks::new(&round.next_prop, round.duration, actions);
        let shown = (0..round.next_prop.len()).collect();
        Routine { round, bodies, hands, props, launch: None, ending: Ending::Loops, finish: None, shown }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn bodies(&self) -> &[BodyPath] {
        &self.bodies
    }

    pub fn jugglers(&self) -> usize {
        self.bodies.len()
    }

    pub fn prop_count(&self) -> usize {
        self.round.next_prop.len()
    }

    pub fn is_left(&self, hand: Hand) -> bool {
        hand >= self.jugglers()
    }

    fn other_hand(&self, hand: Hand) -> Hand {
        (hand + self.jugglers()) % (2 * self.jugglers())
    }

    pub fn juggler_of(&self, hand: Hand) -> usize {
        hand % self.jugglers()
    }

    /// After how many rounds every hand is doing its own part again.
    pub fn rounds_for_hands(&self) -> Option<usize> {
        self.hands.rounds_to_repeat()
    }

    /// One prop of each orbit. The props of an orbit take each other's parts, and so go through the same events.
    fn first_of_each_orbit(&self) -> impl Iterator<Item = usize> {
        self.props.first_members()
    }

    /// The work does not depend on the time, and hardly on the length of a round.
    pub fn pose(&self, time: f64) -> Pose {
        let hands: Vec<DVec3> = (0..2 * self.jugglers()).map(|hand| self.hand(hand, time)).collect();
        Pose {
            stances: self.bodies.iter().map(|body| body.at(time)).collect(),
            props: self.shown.iter().map(|&prop| self.prop(prop, time, |hand| hands[hand])).collect(),
            hands,
        }
    }

    fn event(&self, occurrence: Occurrence) -> &Event {
        &self.round.events[occurrence.event]
    }

    fn action(&self, occurrence: Occurrence) -> &Action {
        &self.event(occurrence).actions[occurrence.action]
    }

    fn time_of(&self, occurrence: Occurrence) -> f64 {
        self.event(occurrence).time + occurrence.round as f64 * self.round.duration
    }

    fn hand_of(&self, occurrence: Occurrence) -> Hand {
        self.hands.relabelled(self.event(occurrence).hand, occurrence.round)
    }

    fn place_of(&self, occurrence: Occurrence) -> DVec3 {
        self.in_world(self.hand_of(occurrence), self.event(occurrence).place, self.time_of(occurrence))
    }

    /// Where an event's place is, for this hand at this time.
    pub fn in_world(&self, hand: Hand, place: DVec3, time: f64) -> DVec3 {
        let x = if self.is_left(hand) { -place.x } else { place.x };
        self.bodies[self.juggler_of(hand)].at(time).hand_point(place.with_x(x))
    }

    /// The reverse of [`Routine::in_world`].
    pub fn in_event(&self, hand: Hand, point: DVec3, time: f64) -> DVec3 {
        let stance = self.bodies[self.juggler_of(hand)].at(time);
        let place = stance.turn_back(point - stance.hand_point(DVec3::ZERO));
        place.with_x(if self.is_left(hand) { -place.x } else { place.x })
    }
}

/// Goes smoothly from 0 to 1 as `value` goes from `from` to `to`, which can be the lower of the two.
pub(crate) fn ease(value: f64, from: f64, to: f64) -> f64 {
    let share = if from == to { f64::from(value >= to) } else { clamp((value - from) / (to - from), 0.0, 1.0) };
    share * share * (3.0 - 2.0 * share)
}
