//! A bad option or query: the calling program's mistake, where a [`Problem`](super::Problem) is a person's.

use serde::Serialize;
use std::ops::RangeInclusive;
use strum::Display;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum InvalidOption {
    /// For a list, it is one of its numbers that is out of range.
    OutOfRange {
        option: OptionName,
        least: usize,
        most: usize,
    },
    TooManyIncluded {
        most: usize,
    },
    /// With this multiplex, the highest throw can be no more than `most`.
    TooHighToSearch {
        most: usize,
    },
    TooLargeToCount,
    /// The first cannot be used with the second.
    Conflict {
        option: OptionName,
        with: OptionName,
    },
    /// `like` is not a plain pattern of the query's period.
    NotAShape,
}

/// The options that have a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
#[strum(serialize_all = "camelCase")]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum OptionName {
    Balls,
    MaxThrow,
    MinThrow,
    Period,
    Multiplex,
    Include,
    Exclude,
    Jugglers,
    Sync,
    Prime,
    Ground,
    Symmetric,
    Like,
    Throws,
    Width,
    Height,
}

impl OptionName {
    pub(crate) fn check(self, value: usize, range: RangeInclusive<usize>) -> Result<(), InvalidOption> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(InvalidOption::OutOfRange { option: self, least: *range.start(), most: *range.end() })
    }
}

impl std::error::Error for InvalidOption {}
