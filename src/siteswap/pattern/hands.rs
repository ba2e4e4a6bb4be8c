//! How hands are numbered, and whose turn comes next.

use super::{Form, Pattern};
use crate::problem::{HandName, Side};

/// A hand's number. The jugglers' right hands come first, then their left hands.
///
/// In this order, adding the number of jugglers mirrors a hand, and adding 1 gives a four-handed pattern's next hand.
pub type Hand = usize;

/// A hand's place among the throws of one beat: by juggler, and then left before right.
pub(super) fn hand_order(hand: Hand, jugglers: usize) -> usize {
    if hand < jugglers { 2 * hand + 1 } else { 2 * (hand - jugglers) }
}

impl Pattern {
    /// From 0.
    pub fn juggler(&self, hand: Hand) -> usize {
        if self.is_left(hand) { hand - self.jugglers } else { hand }
    }

    pub fn is_left(&self, hand: Hand) -> bool {
        hand >= self.jugglers
    }

    pub fn hand_name(&self, hand: Hand) -> HandName {
        let side = if self.is_left(hand) { Side::Left } else { Side::Right };
        HandName { juggler: (self.jugglers > 1).then(|| self.juggler(hand)), side }
    }

    pub fn other_hand(&self, hand: Hand) -> Hand {
        if self.is_left(hand) { hand - self.jugglers } else { hand + self.jugglers }
    }

    /// In an alternating pattern, how many hands on each beat's hands are from the last beat's.
    pub(in crate::siteswap) fn stride(&self) -> usize {
        self.jugglers / self.ticks
    }

    /// The hand that is this many on, in the order of [`Hand`] or else of the turns.
    pub(in crate::siteswap) fn hand_after(&self, hand: Hand, steps: i64) -> Hand {
        self.in_turn_order((self.in_turn_order(hand) as i64 + steps).rem_euclid(self.hands() as i64) as Hand)
    }

    /// How many hands on one is from another.
    pub(in crate::siteswap) fn steps_between(&self, from: Hand, to: Hand) -> i64 {
        (self.in_turn_order(to) as i64 - self.in_turn_order(from) as i64).rem_euclid(self.hands() as i64)
    }

    /// An odd number of jugglers take turns right, left, right, so every other one begins with the left. Doing this twice undoes it.
    fn in_turn_order(&self, hand: Hand) -> Hand {
        let begins_left = self.form == Form::InTurns && self.jugglers % 2 == 1 && self.juggler(hand) % 2 == 1;
        if begins_left { self.other_hand(hand) } else { hand }
    }
}
