//! Where the hands throw and catch, when that is not left to the heights.

use crate::siteswap::{Hand, Pattern};
use glam::DVec3;

/// One hand's movement around one throw and the catch after it. Places are as in an [`Event`](super::Event).
#[derive(Clone, Debug, PartialEq)]
pub struct Gesture {
    /// Evenly timed from the throw to the catch, and from the catch to the next throw. `None` fixes no place.
    pub slots: Vec<Option<DVec3>>,
    /// Which slots are the throw and the catch. Both have a place, and the throw comes first.
    pub throw: usize,
    pub catch: usize,
}

impl Gesture {
    pub(crate) fn place(&self, slot: usize) -> DVec3 {
        self.slots[slot].unwrap_or_default()
    }
}

/// For each juggler, a gesture for each beat. Both lists loop, and neither is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct HandPaths {
    pub(crate) jugglers: Vec<Vec<Gesture>>,
}

/// Which juggler's list a gesture is in, and where in it.
pub(crate) type GestureAddress = (usize, usize);

impl HandPaths {
    pub(crate) fn gesture(&self, (juggler, beat): GestureAddress) -> &Gesture {
        &self.jugglers[juggler][beat]
    }

    /// The gesture for a hand's throw on a beat, or with an `offset` of -2, for the catch before it.
    ///
    /// `is_mirrored` says that the pattern is a mirror image of the one that the path was written for.
    pub(crate) fn address(
        &self,
        pattern: &Pattern,
        is_mirrored: bool,
        (beat, hand): (i64, Hand),
        offset: i64,
    ) -> GestureAddress {
        let (period, juggler) = (pattern.period() as i64, pattern.juggler(hand) % self.jugglers.len());
        // After a *, the hands mirror their places too, unless the path is longer than the pattern.
        let is_mirrored_half = pattern.starred
            && beat.rem_euclid(period) >= period / 2
            && self.period(pattern.jugglers()).is_some_and(|beats| pattern.period().is_multiple_of(beats));
        // The hands of a pair take the gestures of its two beats, left first.
        let is_pair = !pattern.cell(beat, pattern.other_hand(hand)).1.is_empty();
        let is_second = is_pair && !(pattern.is_left(hand) ^ is_mirrored_half ^ is_mirrored);
        let beat = if is_mirrored_half { beat - period / 2 } else { beat };
        let own_beat = beat.div_euclid(pattern.beats_per_throw() as i64) + i64::from(is_second) + offset;
        (juggler, own_beat.rem_euclid(self.jugglers[juggler].len() as i64) as usize)
    }

    /// After how many beats every juggler's list has come round, unless that is too many to count.
    pub(super) fn period(&self, jugglers: usize) -> Option<usize> {
        self.jugglers.iter().take(jugglers).map(Vec::len).try_fold(1, crate::siteswap::lcm)
    }

    /// The most slots in one gesture.
    pub(super) fn longest_gesture(&self) -> usize {
        self.jugglers.iter().flatten().map(|gesture| gesture.slots.len()).max().unwrap_or(0)
    }
}
