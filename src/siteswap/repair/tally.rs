//! What is wrong with a pattern, as a repair needs to know it.

use crate::siteswap::{Hand, Pattern};

/// A hand on a beat of the period.
pub type Site = (usize, Hand);

/// Where a pattern has too many balls, and where too few. A 0 counts as a throw that lands where it is.
pub struct Tally {
    /// The throws that land where there is no room left.
    pub strays: Vec<usize>,
    /// The strays, and the throws that they collide with.
    pub suspects: Vec<usize>,
    /// The sites that lack a ball, once for each that they lack, in order of time.
    pub gaps: Vec<Site>,
}

impl Tally {
    /// The `free` throws, in ascending order, are taken to land nowhere yet.
    pub fn of(pattern: &Pattern, free: &[usize]) -> Self {
        let throws = pattern.written_throws();
        let fixed = || (0..throws.len()).filter(|i| free.binary_search(i).is_err());
        let landing = |i: usize| pattern.cell((throws[i].beat + throws[i].height) as i64, throws[i].to).1;
        let mut arrivals = vec![0; throws.len()];
        let mut is_stray = |i: &usize| {
            let cell = landing(*i);
            cell.is_empty() || {
                arrivals[cell.start] += 1;
                arrivals[cell.start] > cell.len()
            }
        };
        let strays: Vec<usize> = fixed().filter(&mut is_stray).collect();
        let suspects =
            fixed().filter(|&i| landing(i).is_empty() || arrivals[landing(i).start] > landing(i).len()).collect();
        let is_gap = |i: &usize| {
            let start = pattern.cell(throws[*i].beat as i64, throws[*i].from).1.start;
            i - start >= arrivals[start]
        };
        Tally {
            strays,
            suspects,
            gaps: (0..throws.len()).filter(is_gap).map(|i| (throws[i].beat, throws[i].from)).collect(),
        }
    }
}
