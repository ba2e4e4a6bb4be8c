//! The skip cipher the other way: a paper that hides a message.

use super::Solution;
use super::cipher::CONTEST_SIZES;
use crate::problem::{Kind, Report, Span};
use crate::text::fold;
use core::fmt::NumBuffer;
use fastrand::Rng;
use std::ops::RangeInclusive;
use unicode_normalization::char::decompose_canonical;

/// Each letter takes two cells, and the first skip one more.
pub const MAX_LETTERS: usize = (*CONTEST_SIZES.end() - 1) / 2;

/// Marks that combine with the letter before them.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// Hides a message in a paper, with the accents taken off its letters. The same seed gives the same paper.
///
/// ```
/// use jugglefest::puzzles::{cipher, encoder};
///
/// let paper = encoder::encode("Hello", 1).output;
/// assert_eq!(cipher::decode(&paper).output, "HELLO\n");
/// ```
pub fn encode(message: &str, seed: u64) -> Solution {
    Solution::of(message, |_, output, report| {
        let Some(letters) = letters_of(message, report) else { return };
        let mut rng = Rng::with_seed(seed);
        let lands_on_zero = rng.bool();
        write(&scramble(&letters, lands_on_zero, &mut rng), output);
    })
}

/// The message's letters, from 1 for A, unless there are too many.
fn letters_of(message: &str, report: &mut Report) -> Option<Vec<i32>> {
    let mut letters = Vec::new();
    // The characters since the last letter, and whether they are all white space.
    let mut dropped: Option<(Span, bool)> = None;
    for (start, character) in message.char_indices() {
        let end = start + character.len_utf8();
        if let Some(letter) = plain_letter(character) {
            report_dropped(dropped.take(), report);
            if letters.len() == MAX_LETTERS {
                report.add(Kind::TooManyLetters { max: MAX_LETTERS }, Span::new(start, message.len()));
                return None;
            }
            letters.push(i32::from(letter - b'A') + 1);
        } else if !ACCENTS.contains(&character) || dropped.is_some() {
            let (span, is_blank) = dropped.get_or_insert((Span::new(start, end), true));
            span.end = end;
            *is_blank &= character.is_whitespace() || character == '\u{feff}';
        }
    }
    report_dropped(dropped, report);
    Some(letters)
}

/// The capital from A to Z that a character is, once any accent is taken off.
fn plain_letter(character: char) -> Option<u8> {
    let mut base = None;
    decompose_canonical(character, |part| base = base.or(Some(part)));
    let letter = match base? {
        letter @ ('A'..='Z' | 'a'..='z') => letter as u8,
        letter @ ('Ａ'..='Ｚ' | 'ａ'..='ｚ') => fold(&letter.to_string())[0],
        _ => return None,
    };
    Some(letter.to_ascii_uppercase())
}

fn report_dropped(dropped: Option<(Span, bool)>, report: &mut Report) {
    if let Some((span, is_blank)) = dropped {
        report.add(if is_blank { Kind::WhiteSpaceDropped } else { Kind::CharactersDropped }, span);
    }
}

/// The paper as the judge writes it: its size, then one integer to a line.
pub(super) fn write(cells: &[i32], output: &mut Vec<u8>) {
    for value in std::iter::once(cells.len() as i32).chain(cells.iter().copied()) {
        output.extend(value.format_into(&mut NumBuffer::new()).bytes());
        output.push(b'\n');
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
