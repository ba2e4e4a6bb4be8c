//! Where the hands throw and catch, when that is not left to the heights.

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
    pub(super) fn place(&self, slot: usize) -> DVec3 {
        self.slots[slot].unwrap_or_default()
    }
}

/// For each juggler, a gesture for each beat. Both lists loop, and neither is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct HandPaths {
    pub(crate) jugglers: Vec<Vec<Gesture>>,
}

impl HandPaths {
    pub(super) fn gesture(&self, juggler: usize, beat: i64) -> &Gesture {
        let gestures = &self.jugglers[juggler % self.jugglers.len()];
        &gestures[beat.rem_euclid(gestures.len() as i64) as usize]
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
