//! Jugglefest (ICPC Mid-Central 2012, problem G): which ball makes each of the first 20 throws?

use super::Solution;
use super::cases::{self, Place, Rules, Target};
use super::words::Word;
use crate::problem::{Collision, Kind, Value};
use crate::siteswap::{Follower, Pattern, Trace};
use std::hint::select_unpredictable;

/// How many throws the judge watches.
pub const THROWS: usize = 20;
pub(super) const CONTEST_PERIOD: usize = 7;
pub(super) const CONTEST_HEIGHT: i32 = 19;

pub(super) const RULES: Rules = Rules { value: Value::Height, allowed: 1..=Word::HUGE };

/// Answers every case.
///
/// ```
/// let solution = jugglefest::puzzles::jugglefest::solve("3 3 4 5\n0\n");
/// assert_eq!(solution.output, "ABCADBACDABCADBACDAB\n");
/// ```
pub fn solve(input: &str) -> Solution {
    Solution::of(input, |text, output, report| {
        // Answers are written in place, since appending each would take as long as working it out.
        let mut length = 0;
        cases::each(text, &RULES, report, |case, report| {
            if case.values.len() > CONTEST_PERIOD {
                report.add(Kind::PeriodPastTheContest { max: CONTEST_PERIOD }, case.count.span(text));
            } else if case.highest > CONTEST_HEIGHT
                && let Some(high) = case.values.iter().find(|word| word.value > CONTEST_HEIGHT)
            {
                report.add(Kind::HeightPastTheContest { max: CONTEST_HEIGHT as usize }, high.span(text));
            }
            if output.len() <= length + THROWS {
                output.resize(length + text.len() / 2 + THROWS + 1, b'\n');
            }
            let line = &mut output[length..];
            if letters(case.values.len(), |i| case.values[i].value as u32, line).is_some() {
                line[THROWS] = b'\n';
                length += THROWS + 1;
            } else if let Some(line) = line.first_chunk_mut() {
                *line = *b"CRASH\n";
                length += line.len();
            }
        });
        output.truncate(length);
    })
}

/// Writes the letters, unless there is a crash.
#[inline(always)]
fn letters(period: usize, height: impl Fn(usize) -> u32, line: &mut [u8]) -> Option<()> {
    let mut due = [0u8; THROWS + 1];
    let (mut follower, mut place) = (Follower::new(&mut due), 0);
    for (beat, letter) in line[..THROWS].iter_mut().enumerate() {
        *letter = b'A' + follower.throw(beat, beat + height(place) as usize)?.0 as u8;
        place = select_unpredictable(place + 1 == period, 0, place + 1);
    }
    Some(())
}

/// One case, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub place: Place,
    /// The heights as a pattern, unless they are past what can be drawn.
    pub pattern: Option<Pattern>,
    /// The letters of the throws that are made, up to the 20th or to the crash.
    pub letters: String,
    pub crashes: bool,
    pub explanation: Explanation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    TooLargeToDraw,
    NeverCollides {
        balls: usize,
    },
    Crashes(Collision),
    /// After the throws that the judge watches.
    CollidesLater(Collision),
}

/// Explains the case at this byte offset, unless it has an error.
pub fn explain(input: &str, caret: usize) -> Option<Case> {
    let (place, heights) = cases::find(input, &RULES, Target::Caret(caret))?;
    let mut line = [0; THROWS];
    let crashes = letters(heights.len(), |i| heights[i], &mut line).is_none();
    let Some(pattern) = Pattern::plain(&heights) else {
        let letters = if crashes { String::new() } else { line.iter().map(|&letter| char::from(letter)).collect() };
        return Some(Case { place, pattern: None, letters, crashes, explanation: Explanation::TooLargeToDraw });
    };
    let trace = Trace::new(pattern.clone());
    let explanation = match trace.crash() {
        None => Explanation::NeverCollides { balls: trace.balls() },
        Some(crash) if crashes => Explanation::Crashes(crash.collision),
        Some(crash) => Explanation::CollidesLater(crash.collision),
    };
    let letters = trace.thrown(0..THROWS as i64).map(|throw| trace.ball(&throw).to_string()).collect();
    Some(Case { place, pattern: Some(pattern), letters, crashes, explanation })
}
