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
mod closed_walks;
mod completions;
mod cycles;
mod filler;
mod formula;
mod query;
mod starts;
mod walker;
mod word;

use crate::problem::InvalidOption;
pub use completions::completions;
use cycles::PrimeWalker;
use filler::Filler;
use num_bigint::BigUint;
pub use query::{MAX_PERIOD, Query};
use walker::Walker;

/// The steps that [`count`] may search for: about half a second's worth.
const COUNT_STEPS: usize = 24_000_000;
/// The widest word that a state is held in.
const MOST_STATE_BITS: usize = 128;
/// Listing stops at about this many bytes, however many steps are left.
const BATCH: usize = 24_000;

/// A search that can be run a little at a time. As an iterator, it gives each pattern's text.
pub struct Search {
    walker: Box<dyn Walk>,
    /// Lines that the iterator has found and not yet given.
    lines: std::vec::IntoIter<String>,
}

/// One way of searching.
trait Walk {
    /// Takes about this many steps, adds a line to the text for each pattern, and says how many it found.
    fn run(&mut self, steps: usize, text: Option<&mut Vec<u8>>) -> usize;
    fn is_done(&self) -> bool;
}

/// Whether [`generate`] would take the query. It answers at once.
pub fn check(query: &Query) -> Result<(), InvalidOption> {
    query.check()?;
    let fits = query.state_bits() <= MOST_STATE_BITS || query.has_own_beats() || PrimeWalker::suits(query);
    if fits { Ok(()) } else { Err(InvalidOption::TooHighToSearch { most: MOST_STATE_BITS / query.lanes() - 1 }) }
}

/// Each pattern of the query once, in the rotation that starts from the ground state or else nearest to it.
pub fn generate(query: &Query) -> Result<Search, InvalidOption> {
    check(query)?;
    let walker: Box<dyn Walk> = match query.state_bits() {
        _ if query.has_own_beats() => Box::new(Filler::new(query)),
        _ if PrimeWalker::suits(query) => Box::new(PrimeWalker::new(query)),
        ..64 => Box::new(Walker::<u64>::new(query)),
        _ => Box::new(Walker::<u128>::new(query)),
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
    if formula::has_more_than(query, COUNT_STEPS) {
        return Err(InvalidOption::TooLargeToCount);
    }
    let found = search.tally(COUNT_STEPS);
    if search.is_done() { Ok(found.into()) } else { Err(InvalidOption::TooLargeToCount) }
}

/// No prime pattern of one juggler's plain throws is longer than this, unless that is more than can be searched.
///
/// ```
/// assert_eq!(jugglefest::siteswap::search::longest_prime_bound(4, 9), Some(112));
/// ```
pub fn longest_prime_bound(balls: usize, max_throw: usize) -> Option<usize> {
    cycles::longest_possible(balls, max_throw).filter(|&bound| bound <= MAX_PERIOD)
}
