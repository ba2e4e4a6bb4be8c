//! The skip cipher the other way: a paper that hides a message.

use super::Solution;
use super::cipher::CONTEST_SIZES;
use crate::problem::Span;
use fastrand::Rng;
use std::io::Write;

/// Each letter takes two cells, and the first skip one more.
pub const MAX_LETTERS: usize = (*CONTEST_SIZES.end() - 1) / 2;

/// Hides a message in a paper. The same seed gives the same paper.
///
/// ```
/// use jugglefest::puzzles::{cipher, encoder};
///
/// let paper = encoder::encode("Hello", 1).output;
/// assert_eq!(cipher::decode(&paper).output, "HELLO\n");
/// ```
pub fn encode(message: &str, seed: u64) -> Solution {
    Solution::of(message, |text, output, report| {
        let mut letters = Vec::new();
        let mut at = 0;
        for run in text.chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic()) {
            if !run[0].is_ascii_alphabetic() {
                report.note("dropped", Span::new(at, at + run.len()), |dropped| {
                    let blank = run.iter().all(|&byte| crate::text::is_space(byte));
                    format!("{} is left out: the cipher has only A to Z.", if blank { "White space" } else { dropped })
                });
            } else if letters.len() + run.len() > MAX_LETTERS {
                let span = Span::new(at + MAX_LETTERS - letters.len(), text.len());
                return report.error("limit", span, |_| {
                    "A paper holds at most 4,999 letters. This is where they run out.".into()
                });
            } else {
                letters.extend(run.iter().map(|byte| i32::from(byte.to_ascii_uppercase() - b'A') + 1));
            }
            at += run.len();
        }
        let mut rng = Rng::with_seed(seed);
        let lands_on_zero = rng.bool();
        write(&scramble(&letters, lands_on_zero, &mut rng), output);
    })
}

/// The paper as the judge writes it: its size, then one integer to a line.
pub(super) fn write(cells: &[i32], output: &mut Vec<u8>) {
    for value in std::iter::once(cells.len() as i32).chain(cells.iter().copied()) {
        let _ = writeln!(output, "{value}");
    }
}

/// Cells that stay side by side when the paper is shuffled.
#[derive(Clone, Copy)]
enum Block {
    /// This letter of the message, and the skip after it.
    Letter(usize),
    FinalZero,
    Decoy,
}

/// The cells of a paper that ends by landing on a 0, or else with a skip of 0.
pub(super) fn scramble(letters: &[i32], lands_on_zero: bool, rng: &mut Rng) -> Vec<i32> {
    let needed = 1 + 2 * letters.len() + usize::from(lands_on_zero);
    let size = (needed + letters.len() / 2 + 3).min(*CONTEST_SIZES.end());
    let mut blocks: Vec<Block> = (0..letters.len()).map(Block::Letter).collect();
    blocks.extend(lands_on_zero.then_some(Block::FinalZero));
    blocks.extend(std::iter::repeat_n(Block::Decoy, size - needed));
    loop {
        // Ranges of u32 give the same numbers on every platform, which ranges of usize do not.
        for i in 1..blocks.len() {
            blocks.swap(i, rng.u32(..=i as u32) as usize);
        }
        let mut cells = vec![0];
        let mut landings = vec![0; letters.len() + usize::from(lands_on_zero)];
        for block in &blocks {
            match *block {
                Block::Letter(i) => {
                    landings[i] = cells.len() as i32;
                    cells.extend([letters[i], 0]);
                }
                Block::FinalZero => {
                    landings[letters.len()] = cells.len() as i32;
                    cells.push(0);
                }
                Block::Decoy if rng.bool() => cells.push(rng.i32(1..=26)),
                Block::Decoy => cells.push(rng.i32(0..size as i32) - cells.len() as i32),
            }
        }
        let mut from = 0;
        for &to in &landings {
            cells[from as usize] = to - from;
            from = to + 1;
        }
        // A paper that only goes forward gives its message away.
        if landings.len() < 2 || !landings.is_sorted() {
            return cells;
        }
    }
}
