//! The skip cipher (DMOJ tsoc15c2p1): a message hidden in a paper of integers.

mod paper;

use super::Solution;
use super::words::{self, Word};
use crate::problem::{Kind, Report};
use crate::text::Folded;
pub use paper::{Paper, Unfinished, decode_as_typed};

/// The sizes of paper that the contest allows.
pub const CONTEST_SIZES: std::ops::RangeInclusive<usize> = 3..=10_000;

/// One skip, between two cells of the paper, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    pub from: usize,
    pub to: usize,
    /// The letter read there. The last hop may have none.
    pub letter: Option<char>,
}

/// How the reading stopped, and on which cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Empty,
    ZeroSkip(usize),
    ZeroLetter(usize),
    NotANumber(usize),
    /// Where the reading goes from this cell depends on what has not been typed yet.
    Unfinished(usize),
    /// The integer there cannot be followed, for this reason.
    Fault(usize, Kind),
}

impl Ending {
    pub fn cell(&self) -> Option<usize> {
        match *self {
            Ending::Empty => None,
            Ending::ZeroSkip(cell) | Ending::ZeroLetter(cell) => Some(cell),
            Ending::NotANumber(cell) | Ending::Unfinished(cell) | Ending::Fault(cell, _) => Some(cell),
        }
    }

    pub fn is_error(&self) -> bool {
        matches!(self, Ending::NotANumber(_) | Ending::Fault(..))
    }
}

/// One step of the reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Letter { from: usize, to: usize, letter: char },
    End(Ending),
}

/// Follows the skips from the first cell.
#[inline(always)]
fn walk(cells: &[Word], mut visit: impl FnMut(Hop)) -> Ending {
    if cells.is_empty() {
        return Ending::Empty;
    }
    let mut used = vec![false; cells.len()];
    let mut from = 0;
    loop {
        let to = match cells[from].value {
            0 => return Ending::ZeroSkip(from),
            Word::NOT_A_NUMBER => return Ending::NotANumber(from),
            _ if std::mem::replace(&mut used[from], true) => {
                return Ending::Fault(from, Kind::EndlessLoop { cell: from });
            }
            skip => match from.checked_add_signed(skip as isize) {
                Some(to) if to < cells.len() => to,
                Some(_) => return Ending::Fault(from, Kind::SkipPastTheEnd { cell: from, cells: cells.len() }),
                None => return Ending::Fault(from, Kind::SkipBeforeTheStart { cell: from }),
            },
        };
        let value = cells[to].value;
        visit(Hop { from, to, letter: (1..=26).contains(&value).then(|| char::from(b'A' - 1 + value as u8)) });
        match value {
            0 => return Ending::ZeroLetter(to),
            Word::NOT_A_NUMBER => return Ending::NotANumber(to),
            ..0 | 27.. => return Ending::Fault(to, Kind::NotALetter { cell: to }),
            _ if to + 1 == cells.len() => return Ending::Fault(to, Kind::NoNextSkip { cell: to }),
            _ => from = to + 1,
        }
    }
}

/// Reads the message. After a mistake, the letters up to it are still given.
///
/// ```
/// let solution = jugglefest::puzzles::cipher::decode("4\n1 2 9 0");
/// assert_eq!(solution.output, "B\n");
/// assert_eq!(solution.problems[0].to_string(), "The skip in cell 3 goes past the end of the paper, which has 4 cells.");
/// ```
pub fn decode(input: &str) -> Solution {
    Solution::of(input, |text, output, report| {
        let words = words::read(text);
        let Some((&size, cells)) = words.split_first() else { return };
        check_size(size, cells.len(), text, report);
        let ending = walk(cells, |hop| output.extend(hop.letter.map(|letter| letter as u8)));
        output.push(b'\n');
        report_faults(cells, ending, text, report);
    })
}

fn report_faults(cells: &[Word], ending: Ending, text: &Folded, report: &mut Report) {
    cells.iter().filter(|word| !word.is_number()).for_each(|word| word.report_not_a_number(text, report));
    if let Ending::Fault(cell, kind) = ending {
        report.add(kind, cells[cell].span(text));
    }
}

fn check_size(size: Word, found: usize, text: &Folded, report: &mut Report) {
    let span = size.span(text);
    if usize::try_from(size.value) != Ok(found) {
        report.add(Kind::WrongPaperSize { found }, span);
    } else if !CONTEST_SIZES.contains(&found) {
        report.add(Kind::PaperSizePastTheContest { min: *CONTEST_SIZES.start(), max: *CONTEST_SIZES.end() }, span);
    }
}
