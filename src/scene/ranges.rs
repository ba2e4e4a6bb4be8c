//! Lists of balls or of beats, such as `A C-E` or `1, 3`.

use crate::text::{fold, is_space};

/// A list has no more parts than this.
const MOST_PARTS: usize = 200;

/// The first and the last number of each part of a list, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranges(pub(super) Vec<(usize, usize)>);

impl Ranges {
    /// `number` reads one end of a part.
    pub(super) fn parse(text: &str, number: fn(&str) -> Option<usize>) -> Option<Self> {
        let (text, mut ranges) = (fold(text), Vec::new());
        for part in text.split(|&byte| is_space(byte) || byte == b',' || byte == b';').filter(|part| !part.is_empty()) {
            let part = str::from_utf8(part).ok()?;
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last) = (number(first)?, number(last)?);
            if last < first || ranges.len() == MOST_PARTS {
                return None;
            }
            ranges.push((first, last));
        }
        Some(Ranges(ranges))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, number: usize) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&number))
    }

    /// Whether every number is below this one.
    pub(super) fn is_below(&self, count: usize) -> bool {
        self.0.iter().all(|&(_, last)| last < count)
    }
}
