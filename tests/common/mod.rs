//! Seeded patterns in every notation, built by construction so that their validity is known.
#![allow(dead_code, reason = "each test file uses its own share")]

use fastrand::Rng;
use jugglefest::siteswap::{Pattern, parse};

pub fn pattern(text: &str) -> Pattern {
    shared(text, 1)
}

pub fn shared(text: &str, jugglers: usize) -> Pattern {
    let parsed = parse(text, jugglers);
    parsed.pattern.unwrap_or_else(|| panic!("{text}: {:?}", parsed.problems))
}

pub fn digits(heights: &[usize]) -> String {
    heights.iter().map(|height| if *height < 10 { height.to_string() } else { format!("{{{height}}}") }).collect()
}

/// Every list of this length whose values are below `base`.
pub fn all_lists(length: usize, base: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..base.pow(length as u32)).map(move |n| (0..length).map(|place| n / base.pow(place as u32) % base).collect())
}

/// The throws of each beat, as text that can be rotated and joined.
pub struct Made {
    /// For each juggler, each step's text.
    pub steps: Vec<Vec<String>>,
}

impl Made {
    pub fn text(&self) -> String {
        self.rotated(0, 1)
    }

    pub fn rotated(&self, by: usize, times: usize) -> String {
        let part = |steps: &Vec<String>| {
            let by = by % steps.len();
            [&steps[by..], &steps[..by]]
                .concat()
                .iter()
                .map(|step| format!("{step}/"))
                .collect::<String>()
                .repeat(times)
        };
        match &self.steps[..] {
            [solo] => part(solo),
            parts => format!("<{}>", parts.iter().map(part).collect::<Vec<_>>().join("|")),
        }
    }
}

/// Alternating or synchronous, with or without multiplexes and partners. Unless `broken`, it is valid.
pub fn random_pattern(rng: &mut Rng, broken: bool) -> Made {
    let (jugglers, sync, steps) = ([1, 1, 2, 3][rng.usize(..4)], rng.bool(), rng.usize(1..=5));
    let sides = if sync { 2 } else { 1 };
    let mut sources = Vec::new();
    for site in 0..steps * jugglers * sides {
        let balls = [0, 1, 1, 1, 1, 1, 2, 2][rng.usize(..8)];
        sources.extend(vec![(site / sides / jugglers, site / sides % jugglers, site % sides); balls]);
    }
    let mut targets = sources.clone();
    rng.shuffle(&mut targets);
    if broken && let Some(target) = targets.first_mut() {
        *target = (rng.usize(..steps), rng.usize(..jugglers), rng.usize(..sides));
    }

    let mut hand = |site: (usize, usize, usize)| {
        let mut throws = Vec::new();
        for (_, &(step, catcher, side)) in sources.iter().zip(&targets).filter(|(source, _)| **source == site) {
            let ahead = (step + steps - site.0 - 1) % steps + 1 + steps * rng.usize(..2);
            let pass = if catcher == site.1 { String::new() } else { format!("p{}", catcher + 1) };
            throws.push(format!("{{{}}}{}{pass}", ahead * sides, if side == site.2 { "" } else { "x" }));
        }
        if throws.is_empty() { "0".into() } else { format!("[{}]", throws.join(" ")) }
    };
    let mut step = |step, juggler| match sync {
        true => format!("({},{})", hand((step, juggler, 0)), hand((step, juggler, 1))),
        false => hand((step, juggler, 0)),
    };
    Made { steps: (0..jugglers).map(|juggler| (0..steps).map(|at| step(at, juggler)).collect()).collect() }
}

/// Patterns that between them use every part of the notation.
pub const SHOWCASE: &[&str] = &[
    "3",
    "441",
    "51",
    "(4,2x)*",
    "[54]24",
    "97531",
    "300",
    "3B",
    "<3p 3|3p 3>",
    "423",
    "(4,4)",
    "1x",
    "0",
    "2",
    "1",
    "552",
    "5BB",
    "3BF",
    "7BHL",
    "5BHF",
    "42T3",
    "4H0",
    "4x1(4x,3x)*",
    "(4,3x)!(2,0)!(3x,0)!",
    "R3R3xL3L3x",
    "(7,7)07770*",
    "<R|L><4xp 3|3 4xp>",
    "<3p2|3p3|3p1>",
    "[33][33][33]",
    "22[32]3",
    "([44],[44])(0,0)",
    "{49}1",
    "<3pB|3pB>",
];
