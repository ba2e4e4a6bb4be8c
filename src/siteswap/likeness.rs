//! Whether two patterns are the same juggling, begun at another place.

use super::{Hand, Pattern, Style, lcm};

/// A pattern that is longer than this is not compared.
const LONGEST: usize = 120;

impl Pattern {
    /// Whether it is the other pattern begun on another beat, with the other hand or by another juggler, or repeated.
    ///
    /// ```
    /// let pattern = |text: &str| text.parse::<jugglefest::siteswap::Pattern>().unwrap();
    /// assert!(pattern("153153").is_rotation_of(&pattern("531")));
    /// assert!(!pattern("513").is_rotation_of(&pattern("531")));
    /// ```
    pub fn is_rotation_of(&self, other: &Pattern) -> bool {
        if let (Some(row), Some(other_row)) = (self.as_one_row(), other.as_one_row()) {
            return self.jugglers() == other.jugglers() && row.is_rotation_of(&other_row);
        }
        let average_differs = self.total_height() * other.period() != other.total_height() * self.period();
        if self.jugglers() != other.jugglers() || self.highest() != other.highest() || average_differs {
            return false;
        }
        let whole = |pattern: &Pattern| pattern.period() * pattern.laps_to_repeat();
        let Some(beats) = lcm(whole(self), whole(other)).filter(|&beats| beats <= LONGEST) else { return false };
        let wanted = other.outline(0, beats, |hand| hand);
        let jugglers = self.jugglers();
        (0..whole(self)).any(|first| {
            (0..2 * jugglers).any(|turn| {
                let renamed = |hand| {
                    let is_left = self.is_left(hand) != (turn >= jugglers);
                    (self.juggler(hand) + turn) % jugglers + usize::from(is_left) * jugglers
                };
                self.outline(first, beats, renamed) == wanted
            })
        })
    }

    /// The throws of some beats, in an order that does not depend on how they were written.
    fn outline(&self, first: usize, beats: usize, renamed: impl Fn(Hand) -> Hand) -> Vec<[usize; 5]> {
        let throws = self.throws_during(first as i64..(first + beats) as i64).filter(|throw| throw.height > 0);
        let mut outline: Vec<[usize; 5]> = throws
            .map(|throw| {
                let way = match self.written_throws()[throw.index].style {
                    Style::Bounce { count, forced, .. } => 2 * usize::from(count) + usize::from(forced),
                    _ => usize::from(self.is_held(throw.index)),
                };
                [throw.beat as usize - first, renamed(throw.from), throw.height, renamed(throw.to), way]
            })
            .collect();
        outline.sort_unstable();
        outline
    }
}
