//! A rough measure of how hard a pattern is, for putting a list in order.

use super::{Pattern, states};

impl Pattern {
    /// For a valid pattern. It grows with the heights, and with how much there is to remember.
    ///
    /// ```
    /// let effort = |text: &str| text.parse::<jugglefest::siteswap::Pattern>().unwrap().effort();
    /// assert!(effort("3") < effort("423") && effort("423") < effort("531") && effort("531") < effort("801"));
    /// ```
    pub fn effort(&self) -> f64 {
        let ticks = self.beats_per_throw() as f64;
        let mut heights: Vec<usize> = self.written_throws().iter().map(|throw| throw.height).collect();
        let squares: f64 = heights.iter().map(|&height| (height as f64 / ticks).powi(2)).sum();
        let typical = (squares / heights.len() as f64).sqrt();
        // A pass that is lower than a single has to be caught in a hurry.
        let is_low_pass =
            |throw: &&super::WrittenThrow| self.is_pass(throw.from, throw.to) && (throw.height as f64) < 3.0 * ticks;
        let low_passes = self.written_throws().iter().filter(is_low_pass).count() as f64 / heights.len() as f64;
        heights.sort_unstable();
        heights.dedup();
        let to_remember = 0.15 * heights.len() as f64 + 0.05 * self.written_period() as f64;
        typical + low_passes + to_remember + if states::walk(self).ground { 0.0 } else { 0.2 }
    }
}
