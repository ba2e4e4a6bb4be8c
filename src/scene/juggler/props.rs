//! Where every ball, club or ring is: waiting, in a hand, in the air, or dropped.

use super::flight::Flight;
use super::{Choreography, Motion, heading, outwards};
use crate::scene::Prop;
use crate::scene::curves::ease;
use crate::siteswap::{Ball, Hand, Throw};
use glam::{DVec2, dvec2};

/// A prop at one moment.
#[derive(Clone, Copy, Debug)]
pub struct PlacedProp {
    pub ball: Ball,
    /// Its latest throw, or its first while it waits.
    pub throw: Throw,
    /// Its centre of mass.
    pub at: DVec2,
    /// Which way a club points, in turns from upright.
    pub angle: f64,
    /// The hand that it is in.
    pub hand: Option<Hand>,
}

/// In ball radii.
pub(super) const RING_RADIUS: f64 = 2.3;
const CLUB_GRIP: f64 = 2.6;
/// How a hand's props are stacked, in ball radii: to the right, and up.
const PILE: [(f64, f64); 8] =
    [(0.0, 0.0), (1.7, 0.5), (-1.7, 0.5), (0.0, 1.8), (1.7, 2.3), (-1.7, 2.3), (0.0, 3.6), (3.3, 1.4)];

impl Choreography {
    /// A ball's radius, or the like for another prop, when it is not enlarged.
    pub(super) fn life_size(&self) -> f64 {
        if self.prop == Prop::Ball { 5.6 } else { 5.0 }
    }

    /// How far a prop can stick out from a bare hand's place, in ball radii: sideways, and up.
    pub(super) fn measure_overhang(&self) -> DVec2 {
        let slots = self.cues.iter().map(|cue| cue.slot.max(cue.landing_slot)).max().unwrap_or(0);
        let pile = PILE.iter().take(slots + 1).fold(DVec2::ZERO, |most, &(x, y)| dvec2(most.x.max(x), most.y.max(y)));
        pile + if self.prop == Prop::Ball { dvec2(1.5, 1.8) } else { dvec2(4.0, 6.0) }
    }
}

impl Motion<'_> {
    fn held_angle(&self, hand: Hand, slot: usize) -> f64 {
        0.03 * PILE[slot % PILE.len()].0 - 0.045 * outwards(self.trace, hand)
    }

    /// How high a prop's middle is when it touches the floor at this angle, in ball radii.
    pub(super) fn clearance(&self, angle: f64) -> f64 {
        match self.plan.prop {
            Prop::Ball => 1.0,
            Prop::Ring => RING_RADIUS + 0.3,
            Prop::Club => 0.8 + 3.8 * heading(angle).y.abs(),
        }
    }

    /// From the hand to the middle of the prop in this slot.
    pub(super) fn grip(&self, hand: Hand, slot: usize) -> DVec2 {
        // Both hands stack the same way round, so that balls which are thrown together fly side by side.
        let (right, up) = PILE[slot % PILE.len()];
        let pile = dvec2(right, up);
        let offset = match self.plan.prop {
            Prop::Ball => pile + dvec2(0.0, 0.75),
            Prop::Ring => (pile * 0.6) + dvec2(0.0, RING_RADIUS),
            Prop::Club => pile * 0.45 + heading(self.held_angle(hand, slot)) * CLUB_GRIP,
        };
        offset * self.radius
    }

    /// In the hand, and `moved` of the way from one slot to another.
    fn in_hand(&self, throw: Throw, hand: Hand, slots: [usize; 2], moved: f64, time: f64) -> PlacedProp {
        let at = self.hand(hand, time) + self.grip(hand, slots[0]).lerp(self.grip(hand, slots[1]), moved);
        let [from, to] = slots.map(|slot| self.held_angle(hand, slot));
        PlacedProp { ball: self.trace.ball(&throw), throw, at, angle: from + (to - from) * moved, hand: Some(hand) }
    }

    /// The prop of this throw, at any time from this throw's release until the crash.
    fn after(&self, mut throw: Throw, time: f64) -> PlacedProp {
        while let Some(next) =
            self.trace.next(&throw).filter(|next| self.trace.is_made(next) && self.release_time(next) <= time)
        {
            throw = next;
        }
        let (pattern, cue) = (self.trace.pattern(), &self.plan.cues[throw.index]);
        let (release, catch) = (self.release_time(&throw), self.catch_time(throw.to, throw.landing()));
        let is_met = !pattern.cell(throw.landing(), throw.to).1.is_empty();
        if pattern.is_held(throw.index) || time >= catch && is_met {
            return self.in_hand(throw, throw.to, [cue.slot, cue.landing_slot], ease(time, release, catch), time);
        }
        // A club turns over once for a 3, twice for a 4 or a 5, and so on.
        let spins = match throw.height / pattern.beats_per_throw() {
            0..=2 => 0,
            height => height / 2,
        };
        let (from, to) = (self.held_angle(throw.from, cue.slot), self.held_angle(throw.to, cue.landing_slot));
        let turns = to - from + outwards(self.trace, throw.from) * spins as f64;
        let angle = from + turns * (time - release) / (catch - release);
        PlacedProp { ball: self.trace.ball(&throw), throw, at: self.flight(&throw).at(time).0, angle, hand: None }
    }

    /// Every prop, in no particular order.
    pub fn props(&self, time: f64) -> Vec<PlacedProp> {
        let crash = self.trace.end().map_or(f64::INFINITY, |end| end as f64);
        let mut props = self.juggled(time.min(crash));
        if time > crash {
            props.iter_mut().for_each(|prop| *prop = self.dropped(*prop, crash, time));
        }
        props
    }

    fn juggled(&self, time: f64) -> Vec<PlacedProp> {
        let next_beat = (time.floor() as i64 + 1).min(self.trace.end().unwrap_or(i64::MAX));
        let mut props: Vec<PlacedProp> =
            self.trace.aloft(next_beat).iter().map(|&throw| self.after(throw, time)).collect();
        if props.len() == self.trace.balls() {
            return props;
        }
        let mut waiting = vec![0; self.trace.pattern().hands()];
        for &entry in self.trace.entries() {
            // Slot 0 is left free for the balls that pass through the hand meanwhile.
            let goes_first = entry.beat < 2 * self.trace.pattern().beats_per_throw() as i64;
            let slot = waiting[entry.from].max(usize::from(!goes_first));
            waiting[entry.from] = slot + 1;
            let (ready, release) = (self.catch_time(entry.from, entry.beat), self.release_time(&entry));
            if entry.beat >= next_beat {
                let slots = [slot, self.plan.cues[entry.index].slot];
                let waits = || self.in_hand(entry, entry.from, slots, ease(time, ready, release), time);
                props.push(if time < release { waits() } else { self.after(entry, time) });
            }
        }
        props
    }

    fn dropped(&self, prop: PlacedProp, crash: f64, time: f64) -> PlacedProp {
        let gravity = self.plan.gravity;
        let velocity = match prop.hand {
            // Knocked out of the hand, each in its own direction.
            Some(_) => dvec2([-4.0, 3.0, -1.5, 4.5, 1.0][prop.ball.0 as usize % 5], 3.0) * gravity.sqrt(),
            None => self.flight(&prop.throw).at(crash).1,
        };
        let floor = self.floor(&prop.throw);
        let y =
            Flight::dropped(crash, prop.at, velocity, gravity, floor + self.radius * self.clearance(0.25)).at(time).0.y;
        // It slows as it rolls, and stops short of the edge.
        let seconds = (time - crash) / self.plan.tempo;
        let edge = self.plan.extent.x.max(prop.at.x.abs());
        let roll = (prop.at.x + velocity.x * self.plan.tempo * 0.5).clamp(-edge, edge) - prop.at.x;
        let lying = (2.0 * prop.angle).floor() / 2.0 + 0.25;
        let angle = prop.angle + (lying - prop.angle) * ease(seconds, 0.0, 0.5);
        let at =
            dvec2(prop.at.x + roll * seconds / (seconds + 0.5), y.max(floor + self.radius * self.clearance(angle)));
        PlacedProp { at, angle, hand: None, ..prop }
    }

    /// Where a prop was at an earlier time, back to its first throw.
    pub(super) fn earlier(&self, prop: &PlacedProp, time: f64) -> Option<DVec2> {
        let mut throws = std::iter::successors(Some(prop.throw), |throw| self.trace.previous(throw));
        let throw = throws.find(|throw| self.release_time(throw) <= time)?;
        self.trace.end().is_none_or(|end| time <= end as f64).then(|| self.after(throw, time).at)
    }
}
