//! The places that a search has been to since it last found a pattern. There is no use in going there again.
//!
//! A filter can rule out everything that lies beyond a place, and without this the search would learn that anew for each
//! way of getting there.

const PLACES: usize = 1 << 16;

#[derive(Default)]
pub struct DeadEnds {
    /// Hashes, each at a place that it picks itself. A newer one takes an older one's place.
    seen: Vec<u64>,
    /// It is part of each hash, so changing it forgets them all.
    era: u64,
    /// What is known holds only while the walk's states up to this slot stay as they are.
    pub depends_on: usize,
}

impl DeadEnds {
    #[inline(always)]
    pub fn forget(&mut self) {
        self.era += 1;
        self.depends_on = 0;
    }

    /// Notes a place, and says whether it was known.
    pub fn revisits(&mut self, place: [u64; 3]) -> bool {
        let mix = |hash: u64, part: &u64| {
            let spread = (hash ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let spread = (spread ^ spread >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            spread ^ spread >> 29
        };
        let hash = place.iter().fold(mix(u64::MAX, &self.era), mix);
        self.seen.resize(PLACES, 0);
        std::mem::replace(&mut self.seen[hash as usize % PLACES], hash) == hash
    }
}
