//! What a pattern with a `?` in it could be.

use super::{Filler, Query, Walk};
use crate::siteswap::{Pattern, parse_shape};

/// The ways to fill a shape's blanks, with any number of balls, the easiest first. With many blanks, only some are tried.
///
/// ```
/// assert_eq!(jugglefest::siteswap::search::completions("5?1", 1)[..2], ["501", "531"]);
/// ```
pub fn completions(like: &str, jugglers: usize) -> Vec<String> {
    const STEPS: usize = 20_000;
    const MOST_FOR_EACH: usize = 60;
    let has_blanks = like.contains(['?', '？']);
    let Some(shape) = has_blanks.then(|| parse_shape(like)).flatten().filter(|shape| shape.len() <= 60) else {
        return Vec::new();
    };
    let given = shape.iter().flatten();
    let max_throw = given.clone().copied().max().unwrap_or(0).max(7 + 2 * jugglers).min(60);
    let (known, blanks) = (given.sum::<usize>(), shape.iter().filter(|height| height.is_none()).count());
    let mut found: Vec<Pattern> = Vec::new();
    for balls in (known.div_ceil(shape.len()).max(1)..=(known + blanks * max_throw) / shape.len()).take(12) {
        let query = Query {
            balls,
            max_throw,
            period: shape.len(),
            like: Some(like.into()),
            jugglers: Some(jugglers),
            ..Query::default()
        };
        let mut text = Vec::new();
        Filler::new(&query).run(STEPS, Some(&mut text));
        let lines = str::from_utf8(&text).unwrap_or_default().lines().take(MOST_FOR_EACH);
        found.extend(lines.filter_map(|line| crate::siteswap::parse(line, jugglers).pattern));
    }
    crate::order::sort_by_number(&mut found, Pattern::effort);
    found.iter().map(Pattern::text).collect()
}
