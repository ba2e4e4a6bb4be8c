//! The states that a pattern of a given period can start from.

/// Goes through the ways to spread balls over slots, earliest first, as counts of the balls due in each slot.
///
/// A ball that is due more than a period away is still due when the state comes round again, so no slot holds more
/// than the one a period before it.
pub struct Starts {
    counts: Vec<usize>,
    balls: usize,
    lanes: usize,
    period: usize,
    has_begun: bool,
}

impl Starts {
    pub fn new(balls: usize, slots: usize, lanes: usize, period: usize) -> Self {
        Starts { counts: vec![0; slots], balls, lanes, period, has_begun: false }
    }

    /// Spreads balls as early as possible from this slot on, and says whether they all fit.
    fn fill(&mut self, from: usize, mut balls: usize) -> bool {
        for slot in from..self.counts.len() {
            let room = slot.checked_sub(self.period).map_or(self.lanes, |before| self.counts[before]);
            self.counts[slot] = room.min(balls);
            balls -= self.counts[slot];
        }
        balls == 0
    }

    pub fn advance(&mut self) -> Option<&[usize]> {
        if !std::mem::replace(&mut self.has_begun, true) {
            return self.fill(0, self.balls).then_some(&self.counts);
        }
        let mut later = self.balls - self.counts.iter().sum::<usize>();
        for slot in (0..self.counts.len()).rev() {
            let here = self.counts[slot];
            if here > 0 {
                self.counts[slot] -= 1;
                if self.fill(slot + 1, later + 1) {
                    return Some(&self.counts);
                }
            }
            later += here;
        }
        None
    }
}
