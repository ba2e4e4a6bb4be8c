//! Test inputs that are rich in the cases that people get wrong.

use super::Puzzle;
use super::candles::{CONTEST_FAMILY, OLDEST};
use super::encoder::{self, MAX_LETTERS};
use super::jugglefest::{CONTEST_HEIGHT, CONTEST_PERIOD, THROWS};
use crate::siteswap::{Pattern, Routing};
use fastrand::Rng;

/// Candles has under 10,000 cases. Jugglefest states no limit, and gets as many.
const MOST_CASES: usize = 9_999;
const FEW_CASES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeTest {
    pub input: String,
    pub focus: Focus,
}

/// The mistake that a test is meant to catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    LateCollisions,
    AwkwardAges,
    EmptyMessage,
    SkipOfZero,
    LandingOnZero,
}

/// A valid input within the contest's limits, small or as `large` as they allow. The same seed gives the same test.
pub fn make(puzzle: Puzzle, seed: u32, large: bool) -> PracticeTest {
    let mut rng = Rng::with_seed(seed.into());
    let count = if large { MOST_CASES } else { FEW_CASES };
    match puzzle {
        Puzzle::Jugglefest => {
            PracticeTest { input: cases(count, |number| throws(number, &mut rng)), focus: Focus::LateCollisions }
        }
        Puzzle::Candles => {
            PracticeTest { input: cases(count, |number| family(number, large, &mut rng)), focus: Focus::AwkwardAges }
        }
        Puzzle::Cipher => paper(seed, large, &mut rng),
    }
}

fn cases(count: usize, mut case: impl FnMut(usize) -> Vec<u32>) -> String {
    let mut input = String::new();
    for values in (0..count).map(&mut case) {
        input += &values.len().to_string();
        for value in values {
            input += &format!(" {value}");
        }
        input.push('\n');
    }
    input + "0\n"
}

fn throws(number: usize, rng: &mut Rng) -> Vec<u32> {
    let mut any = |most: u32, highest: u32| Vec::from_iter((0..rng.u32(1..=most)).map(|_| rng.u32(1..=highest)));
    let collision = |heights: &[u32]| {
        let pattern = Pattern::plain(heights)?;
        Routing::new(&pattern).first_stray(&pattern).map(|stray| stray.landing() as usize + 1)
    };
    let (wanted, highest) = match number % 4 {
        0 => (Some(THROWS), CONTEST_HEIGHT as u32),
        1 => (Some(THROWS + 1), CONTEST_HEIGHT as u32),
        2 => (None, 9),
        _ => return any(CONTEST_PERIOD as u32, CONTEST_HEIGHT as u32),
    };
    loop {
        let heights = any(4, highest);
        if collision(&heights) == wanted && heights.len() > 1 {
            return heights;
        }
    }
}

fn family(number: usize, large: bool, rng: &mut Rng) -> Vec<u32> {
    const AWKWARD: [u32; 16] = [11, 100, 22, 99, 69, 1, 66, 10, 96, 33, 44, 55, 77, 88, 9, 2];
    let size = match number % 3 {
        0 => 1,
        _ if large => CONTEST_FAMILY as u32,
        _ => rng.u32(2..=4),
    };
    let age = |i: u32| match i {
        // Each awkward age comes alone once, where nothing else can hide a mistake.
        0 if size == 1 => AWKWARD[number / 3 % AWKWARD.len()],
        _ if rng.u8(..3) == 0 => AWKWARD[rng.u32(..AWKWARD.len() as u32) as usize],
        _ => rng.u32(1..=OLDEST as u32),
    };
    (0..size).map(age).collect()
}

/// A paper has one ending, so the seeds take the three in turn.
fn paper(seed: u32, large: bool, rng: &mut Rng) -> PracticeTest {
    let count = if large { MAX_LETTERS } else { 8 };
    let letters: Vec<i32> = (0..count).map(|i| if i < 2 { 1 + 25 * i as i32 } else { rng.i32(1..=26) }).collect();
    let focus = [Focus::EmptyMessage, Focus::SkipOfZero, Focus::LandingOnZero][seed as usize % 3];
    let mut cells = encoder::scramble(&letters, focus == Focus::LandingOnZero, rng);
    if focus == Focus::EmptyMessage {
        cells[0] = 0;
    }
    let mut input = Vec::new();
    encoder::write(&cells, &mut input);
    PracticeTest { input: String::from_utf8(input).unwrap_or_default(), focus }
}
