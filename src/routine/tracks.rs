//! The endless list of events for each hand, or for each prop.
//!
//! On each round, hands and props take over each other's parts. Those that do so form a cycle, and all of them go
//! through the same events, each one round after the last. So one list serves a whole cycle.

use crate::order::sort_by_number;
use crate::siteswap::lcm;

/// One action of one event, on one particular round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub event: usize,
    pub action: usize,
    pub round: i64,
}

/// A hand or a prop is called a member here.
#[derive(Clone, Debug)]
pub struct Tracks {
    round_duration: f64,
    cycles: Vec<Cycle>,
    /// For each member, its cycle and its place in it.
    places: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, Default)]
struct Cycle {
    members: Vec<usize>,
    /// What the first member does, in order of time, until it has its own part again.
    steps: Vec<(f64, Occurrence)>,
}

impl Tracks {
    /// `next` gives the member that does each one's part in the next round. A step is a member, a time, an event and
    /// an action of that event.
    pub fn new(next: &[usize], round_duration: f64, steps: impl Iterator<Item = (usize, f64, usize, usize)>) -> Self {
        let mut places = vec![None; next.len()];
        let mut cycles: Vec<Cycle> = Vec::new();
        for first in 0..next.len() {
            let mut members = Vec::new();
            let mut member = first;
            while places[member].is_none() {
                places[member] = Some((cycles.len(), members.len()));
                members.push(member);
                member = next[member];
            }
            if !members.is_empty() {
                cycles.push(Cycle { members, steps: Vec::new() });
            }
        }
        let places: Vec<(usize, usize)> = places.into_iter().flatten().collect();

        for (member, time, event, action) in steps {
            let (cycle, place) = places[member];
            let rounds = cycles[cycle].members.len() as i64;
            // The first member has this one's part on round -place, and every `rounds` rounds from there.
            let own_round = (time / round_duration).floor() as i64;
            let round = (own_round - place as i64).rem_euclid(rounds) - own_round;
            cycles[cycle].steps.push((time + round as f64 * round_duration, Occurrence { event, action, round }));
        }
        for cycle in &mut cycles {
            sort_by_number(&mut cycle.steps, |step| step.0);
        }
        Tracks { round_duration, cycles, places }
    }

    /// The lowest member of each cycle, in order.
    pub fn first_members(&self) -> impl Iterator<Item = usize> {
        self.cycles.iter().map(|cycle| cycle.members[0])
    }

    pub fn rounds_to_repeat(&self) -> Option<usize> {
        self.cycles.iter().map(|cycle| cycle.members.len()).try_fold(1, lcm)
    }

    /// The member that does, on this round, what `member` does on round 0.
    pub fn relabelled(&self, member: usize, round: i64) -> usize {
        let (cycle, place) = self.places[member];
        let members = &self.cycles[cycle].members;
        members[(place as i64 + round).rem_euclid(members.len() as i64) as usize]
    }

    /// `None` if the member has no events.
    pub fn of(&self, member: usize) -> Option<Track<'_>> {
        let (cycle, place) = self.places[member];
        let cycle = &self.cycles[cycle];
        (!cycle.steps.is_empty()).then_some(Track { cycle, delay: place as i64, round_duration: self.round_duration })
    }
}

/// One member's events. They are numbered in order of time, for ever in both directions.
#[derive(Clone, Copy)]
pub struct Track<'a> {
    cycle: &'a Cycle,
    /// How many rounds it is behind its cycle's first member.
    delay: i64,
    round_duration: f64,
}

impl Track<'_> {
    /// How many steps there are before they repeat.
    pub fn length(&self) -> i64 {
        self.cycle.steps.len() as i64
    }

    /// How many rounds those steps take.
    pub fn rounds(&self) -> i64 {
        self.cycle.members.len() as i64
    }

    pub fn step(&self, number: i64) -> Occurrence {
        let (_, step) = self.cycle.steps[number.rem_euclid(self.length()) as usize];
        let rounds = number.div_euclid(self.length()) * self.cycle.members.len() as i64;
        Occurrence { round: step.round + rounds + self.delay, ..step }
    }

    /// The number of the last step at or before this time.
    pub fn last_until(&self, time: f64) -> i64 {
        let duration = self.cycle.members.len() as f64 * self.round_duration;
        let time = time - self.delay as f64 * self.round_duration;
        let repeats = (time / duration).floor();
        let within = time - repeats * duration;
        repeats as i64 * self.length() + self.cycle.steps.partition_point(|step| step.0 <= within) as i64 - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_member_gets_the_events_that_relabelling_gives_it() {
        let next = [2, 1, 3, 0];
        let events = [(0, 0.25), (3, -0.5), (1, 0.5), (2, 3.75)];
        let tracks =
            Tracks::new(&next, 1.0, events.iter().enumerate().map(|(i, &(member, time))| (member, time, i, 0)));
        for member in 0..4 {
            let track = tracks.of(member).unwrap();
            let mut expected = Vec::new();
            for (owner, time) in events {
                let owners = std::iter::successors(Some(owner), |&owner| Some(next[owner]));
                expected.extend(
                    owners.zip(0..20).filter(|&(owner, _)| owner == member).map(|(_, round)| time + f64::from(round)),
                );
            }
            expected.retain(|time| (5.0..15.0).contains(time));
            expected.sort_by(f64::total_cmp);
            let found = (track.last_until(5.0) + 1..=track.last_until(15.0)).map(|number| track.step(number));
            assert_eq!(Vec::from_iter(found.map(|step| events[step.event].1 + step.round as f64)), expected);
        }
    }
}
