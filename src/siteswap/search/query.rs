//! What to search for.

use crate::problem::{InvalidOption, OptionName};
use crate::siteswap::MAX_HEIGHT;
use num_integer::gcd;
use serde::Deserialize;

pub const MAX_PERIOD: usize = 100;
const MAX_MULTIPLEX: usize = 8;
/// Each included height is one bit of a word.
const MAX_INCLUDED: usize = 32;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Query {
    pub balls: usize,
    pub max_throw: usize,
    /// The least period: repeats of a shorter pattern are left out.
    pub period: usize,
    /// Both hands throw together. Heights and the period are then even.
    #[serde(default)]
    pub sync: bool,
    /// The most throws from one hand at once. 1 unless given.
    #[serde(default)]
    pub multiplex: Option<usize>,
    /// Only prime patterns.
    #[serde(default)]
    pub prime: bool,
    /// Only ground-state patterns if true, and only excited ones if false.
    #[serde(default)]
    pub ground: Option<bool>,
    /// No hand catches two balls at once.
    #[serde(default)]
    pub no_squeeze: bool,
    /// Heights that must all occur.
    #[serde(default)]
    pub include: Vec<usize>,
    /// Heights that must not occur.
    #[serde(default)]
    pub exclude: Vec<usize>,
}

impl Query {
    pub(super) fn check(&self) -> Result<(), InvalidOption> {
        OptionName::Balls.check(self.balls, 0..=MAX_HEIGHT)?;
        OptionName::MaxThrow.check(self.max_throw, 0..=MAX_HEIGHT)?;
        OptionName::Period.check(self.period, 1..=MAX_PERIOD)?;
        OptionName::Multiplex.check(self.lanes(), 1..=MAX_MULTIPLEX)?;
        for (option, heights) in [(OptionName::Include, &self.include), (OptionName::Exclude, &self.exclude)] {
            heights.iter().try_for_each(|&height| option.check(height, 0..=MAX_HEIGHT))?;
        }
        if self.included().len() > MAX_INCLUDED {
            return Err(InvalidOption::TooManyIncluded { most: MAX_INCLUDED });
        }
        Ok(())
    }

    /// How many balls one hand can be due on one beat.
    pub(super) fn lanes(&self) -> usize {
        self.multiplex.unwrap_or(1)
    }

    /// How many hands throw together.
    pub(super) fn hands(&self) -> usize {
        if self.sync { 2 } else { 1 }
    }

    /// The highest throw that is both allowed and possible: no throw is higher than the sum of them all.
    pub(super) fn highest(&self) -> usize {
        let highest = self.max_throw.min(self.balls * self.period);
        highest - highest % self.hands()
    }

    pub(super) fn state_bits(&self) -> usize {
        (self.highest() + 1) * self.lanes()
    }

    pub(super) fn allows(&self, height: usize) -> bool {
        height <= self.highest() && !self.exclude.contains(&height)
    }

    /// Each once, in ascending order.
    pub(super) fn included(&self) -> Vec<usize> {
        let mut included = self.include.clone();
        included.sort_unstable();
        included.dedup();
        included
    }

    /// Whether it is plain from the query alone that nothing fits.
    pub(super) fn is_impossible(&self) -> bool {
        let heights: Vec<usize> =
            (0..=self.highest()).step_by(self.hands()).filter(|&height| self.allows(height)).collect();
        let (Some(&lowest), Some(&highest)) = (heights.first(), heights.last()) else { return true };
        // The heights must add up to the balls times the period, and their sum can only change in steps.
        let base = if self.lanes() == 1 { lowest } else { 0 };
        let step = heights.iter().fold(0, |step, height| gcd(step, height - base));
        !self.period.is_multiple_of(self.hands())
            || !(lowest..=highest * self.lanes()).contains(&self.balls)
            || !((self.balls - base) * self.period).is_multiple_of(step)
            || !self.included().iter().all(|height| heights.contains(height))
    }
}
