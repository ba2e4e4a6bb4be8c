//! What to search for.

use crate::problem::{InvalidOption, OptionName};
use crate::siteswap::turns::is_too_quick;
use crate::siteswap::{MAX_HEIGHT, MAX_IN_TURNS, parse_shape};
use num_integer::gcd;
use serde::Deserialize;
use std::ops::RangeInclusive;

pub const MAX_PERIOD: usize = 1_000;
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
    #[serde(default)]
    pub min_throw: usize,
    /// Heights and blanks, such as `97?31`. Every way to fill the blanks is kept as it is written.
    #[serde(default)]
    pub like: Option<String>,
    /// With 2, the patterns are four-handed, with 3 six-handed, and so on.
    #[serde(default)]
    pub jugglers: Option<usize>,
    /// Staggered patterns in which every juggler does the same part. There are 2 jugglers unless given.
    #[serde(default)]
    pub symmetric: bool,
    /// The passes as written. With several jugglers there is at least one, unless this is 0 and they take turns.
    #[serde(default)]
    pub min_passes: Option<usize>,
    #[serde(default)]
    pub max_passes: Option<usize>,
    /// For each juggler who takes turns, the only heights that they may throw.
    #[serde(default)]
    pub throws: Vec<Vec<usize>>,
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
        OptionName::MinThrow.check(self.min_throw, 0..=MAX_HEIGHT)?;
        OptionName::Jugglers.check(self.juggler_count(), 1 + usize::from(self.symmetric)..=MAX_IN_TURNS)?;
        if self.like.as_ref().is_some_and(|like| parse_shape(like).is_none_or(|shape| shape.len() != self.period)) {
            return Err(InvalidOption::NotAShape);
        }
        self.check_conflicts()
    }

    fn check_conflicts(&self) -> Result<(), InvalidOption> {
        use OptionName::*;
        let is_given = |option: OptionName| match option {
            Sync => self.sync,
            Multiplex => self.lanes() > 1,
            Prime => self.prime,
            Ground => self.ground.is_some(),
            Like => self.like.is_some(),
            Throws => !self.throws.is_empty(),
            Symmetric => self.symmetric,
            _ => self.juggler_count() > 1,
        };
        let conflicts: [(OptionName, &[OptionName]); 4] = [
            (Symmetric, &[Sync, Multiplex, Prime, Ground, Like, Throws]),
            (Like, &[Sync, Multiplex]),
            (Throws, &[Sync, Multiplex]),
            (Jugglers, &[Sync]),
        ];
        for (option, others) in conflicts.into_iter().filter(|&(option, _)| is_given(option)) {
            if let Some(&with) = others.iter().find(|&&other| is_given(other)) {
                return Err(InvalidOption::Conflict { option, with });
            }
        }
        if is_given(Throws) && self.throws.len() != self.juggler_count() {
            return Err(InvalidOption::Conflict { option: Throws, with: Jugglers });
        }
        Ok(())
    }

    pub(super) fn juggler_count(&self) -> usize {
        self.jugglers.unwrap_or(1 + usize::from(self.symmetric))
    }

    /// For a pattern in which the jugglers take turns.
    pub(super) fn is_pass(&self, height: usize) -> bool {
        !height.is_multiple_of(self.juggler_count())
    }

    pub(super) fn passes(&self) -> RangeInclusive<usize> {
        let least = self.min_passes.unwrap_or(usize::from(self.juggler_count() > 1));
        least.max(self.symmetric.into())..=self.max_passes.unwrap_or(usize::MAX)
    }

    /// Whether the number of passes rules anything out.
    pub(super) fn counts_passes(&self) -> bool {
        self.passes() != (0..=usize::MAX)
    }

    /// Whether each beat has choices of its own, and not every height that is allowed.
    pub(super) fn has_own_beats(&self) -> bool {
        self.symmetric || self.like.is_some() || !self.throws.is_empty()
    }

    /// As the balls that are due in each slot. With an odd number of balls in pairs, either hand may have the last.
    pub(super) fn ground_states(&self) -> Vec<Vec<usize>> {
        let Some(others) = self.balls.checked_sub(1) else { return vec![vec![0; self.highest()]] };
        let ground = |last: usize| (0..self.highest()).map(|slot| usize::from(slot < others || slot == last)).collect();
        (others..self.balls.next_multiple_of(self.hands()).min(self.highest())).map(ground).collect()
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
        // A four-handed 1 or 3 has to be asked for.
        let is_hurried = self.jugglers == Some(2) && self.is_pass(height) && is_too_quick(height, 2);
        (self.min_throw..=self.highest()).contains(&height)
            && !self.exclude.contains(&height)
            && (!is_hurried || self.include.contains(&height))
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
            || self.passes().is_empty()
            || *self.passes().start() > 0 && !heights.iter().any(|&height| self.is_pass(height))
            || !(lowest..=highest * self.lanes()).contains(&self.balls)
            || !((self.balls - base) * self.period).is_multiple_of(step)
            || !self.included().iter().all(|height| heights.contains(height))
    }
}
