//! Finding and counting the patterns that fit a query.
//!
//! ```
//! use jugglefest::siteswap::search::{Query, count, generate};
//!
//! let query = Query { balls: 3, max_throw: 5, period: 3, ..Query::default() };
//! assert_eq!(generate(&query).unwrap().collect::<Vec<_>>(), ["423", "441", "522", "531", "450"]);
//! assert_eq!(count(&query).unwrap(), 5u32.into());
//! ```

mod bits;
mod formula;
mod query;
mod starts;
mod walker;

use crate::problem::InvalidOption;
use num_bigint::BigUint;
pub use query::{MAX_PERIOD, Query};
use walker::Walker;

/// The steps that [`count`] may search for: about half a second's worth.
const COUNT_STEPS: usize = 24_000_000;

/// A search that can be run a little at a time. As an iterator, it gives each pattern's text.
pub struct Search {
    walker: Box<dyn Walk>,
    /// Lines that the iterator has found and not yet given.
    lines: std::vec::IntoIter<String>,
}

/// A [`Walker`], whatever the width of its states.
trait Walk {
    fn run(&mut self, steps: usize, text: Option<&mut Vec<u8>>) -> usize;
    fn is_done(&self) -> bool;
    fn scatter(&mut self, rng: &mut fastrand::Rng);
}

/// Each pattern of the query once, in the rotation that starts from the ground state or else nearest to it.
pub fn generate(query: &Query) -> Result<Search, InvalidOption> {
    query.check()?;
    let walker: Box<dyn Walk> = match query.state_bits() {
        ..64 => Box::new(Walker::<u64>::new(query)),
        64..=128 => Box::new(Walker::<u128>::new(query)),
        _ => return Err(InvalidOption::TooHighToSearch { most: 120 }),
    };
    Ok(Search { walker, lines: Vec::new().into_iter() })
}

impl Search {
    pub fn is_done(&self) -> bool {
        self.walker.is_done()
    }

    /// Searches for about this many steps, and gives what it finds, each pattern ending in a line feed.
    pub fn lines(&mut self, steps: usize) -> String {
        let mut text = Vec::new();
        self.walker.run(steps, Some(&mut text));
        String::from_utf8(text).unwrap_or_default()
    }

    /// Searches for about this many steps, and only counts what it finds.
    pub fn tally(&mut self, steps: usize) -> usize {
        self.walker.run(steps, None)
    }
}

impl Iterator for Search {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.lines.len() == 0 && !self.is_done() {
            self.lines = Vec::from_iter(self.lines(10_000).lines().map(String::from)).into_iter();
        }
        self.lines.next()
    }
}

/// The number of patterns, if it can be worked out without going through them.
pub fn count_by_formula(query: &Query) -> Result<Option<BigUint>, InvalidOption> {
    query.check().map(|()| formula::count(query))
}

/// The exact number of patterns. A query that has no formula, and is too large to search quickly, is refused.
pub fn count(query: &Query) -> Result<BigUint, InvalidOption> {
    if let Some(count) = count_by_formula(query)? {
        return Ok(count);
    }
    let mut search = generate(query)?;
    let found = search.tally(COUNT_STEPS);
    if !search.is_done() {
        return Err(InvalidOption::TooLargeToCount);
    }
    Ok(found.into())
}

/// One of the query's patterns, picked by the seed, unless none turns up quickly. Not all are equally likely.
pub fn random(query: &Query, seed: u64) -> Result<Option<String>, InvalidOption> {
    const TRIES: usize = 200;
    let mut rng = fastrand::Rng::with_seed(seed);
    for tried in 0..=TRIES {
        let mut search = generate(query)?;
        if tried < TRIES {
            search.walker.scatter(&mut rng);
        }
        let found = search.lines(3_000);
        let count = found.lines().count() as u32;
        if count > 0 {
            return Ok(found.lines().nth(rng.u32(..count) as usize).map(String::from));
        }
    }
    Ok(None)
}
