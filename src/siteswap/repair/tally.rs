//! What is wrong with a pattern, as a repair needs to know it.

use crate::siteswap::{Hand, Pattern, WrittenThrow};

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
        let landings: Vec<_> = throws.iter().map(|throw| pattern.landing_cell(throw)).collect();
        let mut arrivals = vec![0; throws.len()];
        let mut is_stray = |&i: &usize| {
            let cell = &landings[i];
            cell.is_empty() || {
                arrivals[cell.start] += 1;
                arrivals[cell.start] > cell.len()
            }
        };
        let strays: Vec<usize> = fixed().filter(&mut is_stray).collect();
        let is_suspect = |&i: &usize| landings[i].is_empty() || arrivals[landings[i].start] > landings[i].len();
        let suspects = fixed().filter(is_suspect).collect();

        let (mut gaps, mut start) = (Vec::new(), 0);
        for cell in throws.chunk_by(WrittenThrow::is_made_with) {
            for throw in cell.iter().skip(arrivals[start]) {
                gaps.push((throw.beat, throw.from));
            }
            start += cell.len();
        }
        Tally { strays, suspects, gaps }
    }
}
