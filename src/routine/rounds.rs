//! A routine's rounds as wholes: whether one makes sense, and several as one.

use super::{Action, ActionKind, BodyPath, Event, MAX_EVENTS, Round, Routine};
use crate::problem::JmlFault;
use crate::siteswap::lcm;

impl Routine {
    /// The first prop that does something impossible, with the event at fault if there is one.
    pub(crate) fn fault(&self) -> Option<(JmlFault, Option<usize>)> {
        for prop in self.first_of_each_orbit() {
            let Some(track) = self.props.of(prop) else { return Some((JmlFault::UnusedPath(prop + 1), None)) };
            for (step, next) in (0..track.length()).map(|number| (track.step(number), track.step(number + 1))) {
                let is_thrown = matches!(self.action(step).kind, ActionKind::Throw { .. });
                let is_caught = matches!(self.action(next).kind, ActionKind::Catch(_));
                let (fault, at): (fn(usize) -> JmlFault, _) = match (is_thrown, is_caught) {
                    (true, false) => (JmlFault::ThrowWithoutCatch, step),
                    (false, true) => (JmlFault::CatchWithoutThrow, next),
                    (false, false) if self.hand_of(step) != self.hand_of(next) => (JmlFault::ChangesHands, next),
                    _ => continue,
                };
                return Some((fault(self.action(at).prop + 1), Some(at.event)));
            }
        }
        None
    }

    /// With left and right exchanged.
    pub fn mirrored(&self) -> Routine {
        let other = |hand| self.other_hand(hand);
        let mut round = self.round.clone();
        for event in &mut round.events {
            event.hand = other(event.hand);
        }
        round.next_hand = (0..round.next_hand.len()).map(|hand| other(round.next_hand[other(hand)])).collect();
        Routine::new(round, self.bodies.iter().map(BodyPath::mirrored).collect())
    }

    /// After how many rounds every hand does its own part again, and every juggler is back where they were.
    pub fn rounds_for_jugglers(&self) -> Option<usize> {
        let rounds_for = |walk: f64| {
            let is_whole = |rounds: &usize| {
                let loops = *rounds as f64 * self.round.duration / walk;
                loops > 0.5 && (loops - loops.round()).abs() < 1e-6
            };
            (1..=10_000).find(is_whole)
        };
        let mut walks = self.bodies.iter().filter_map(|body| body.duration());
        walks.try_fold(self.rounds_for_hands()?, |rounds, walk| lcm(rounds, rounds_for(walk)?))
    }

    /// One round in which the jugglers do everything once, with all its events inside it. `None` if that is too long.
    pub fn whole_round(&self) -> Option<Round> {
        let Round { duration, ref events, .. } = self.round;
        let rounds =
            self.rounds_for_jugglers().filter(|rounds| rounds.saturating_mul(events.len()) <= MAX_EVENTS)? as i64;
        let copy = |event: &Event, round: i64| {
            let round = round - (event.time / duration).floor() as i64;
            let relabelled = |action: &Action| Action { prop: self.props.relabelled(action.prop, round), ..*action };
            Event {
                time: event.time + round as f64 * duration,
                hand: self.hands.relabelled(event.hand, round),
                place: event.place,
                actions: event.actions.iter().map(relabelled).collect(),
            }
        };
        Some(Round {
            duration: rounds as f64 * duration,
            events: (0..rounds).flat_map(|round| events.iter().map(move |event| copy(event, round))).collect(),
            next_hand: (0..2 * self.jugglers()).collect(),
            next_prop: (0..self.prop_count()).map(|prop| self.props.relabelled(prop, rounds)).collect(),
        })
    }
}
