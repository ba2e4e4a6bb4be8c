//! The skip cipher (DMOJ tsoc15c2p1): a message hidden in a paper of integers.

use super::Solution;
use super::words::{self, Word};
use crate::problem::{Report, Span};
use crate::text::{counted, fold};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Empty,
    ZeroSkip(usize),
    ZeroLetter(usize),
    NotANumber(usize),
    OffThePaper(usize),
    NotALetter(usize),
    NoNextSkip(usize),
    /// This skip was used before.
    Loop(usize),
}

impl Ending {
    pub fn cell(self) -> Option<usize> {
        use Ending::*;
        match self {
            Empty => None,
            ZeroSkip(cell) | ZeroLetter(cell) | NotANumber(cell) | OffThePaper(cell) | NotALetter(cell)
            | NoNextSkip(cell) | Loop(cell) => Some(cell),
        }
    }

    /// The problem's kind, if this ending is a fault.
    pub fn fault(self) -> Option<&'static str> {
        match self {
            Ending::Empty | Ending::ZeroSkip(_) | Ending::ZeroLetter(_) => None,
            Ending::NotANumber(_) => Some("not-a-number"),
            Ending::OffThePaper(_) => Some("off-the-paper"),
            Ending::NotALetter(_) => Some("not-a-letter"),
            Ending::NoNextSkip(_) => Some("no-next-skip"),
            Ending::Loop(_) => Some("endless-loop"),
        }
    }

    fn sentence(self, cells: &[Word]) -> String {
        let Some(cell) = self.cell() else { return "The paper is empty.".into() };
        let (value, place) = (cells[cell].value, cell + 1);
        match self {
            Ending::ZeroSkip(0) => "The first integer is 0, so the message is empty.".into(),
            Ending::ZeroSkip(_) => format!("The skip in cell {place} is 0, which ends the message."),
            Ending::ZeroLetter(_) => format!("The last skip lands on the 0 in cell {place}, which ends the message."),
            Ending::OffThePaper(_) if value < 0 => {
                format!("The skip in cell {place} goes back past the start of the paper.")
            }
            Ending::OffThePaper(_) => {
                format!(
                    "The skip in cell {place} goes past the end of the paper, which has {}.",
                    counted(cells.len(), "cell")
                )
            }
            Ending::NotALetter(_) => format!("A skip lands on cell {place}, which is no letter: letters are 1 to 26."),
            Ending::NoNextSkip(_) => format!("The letter in cell {place} is the last integer, so no skip follows it."),
            Ending::Loop(_) => {
                format!("The skip in cell {place} is used a second time, so the message would never end.")
            }
            _ => format!("The reading reaches cell {place}, which is not a whole number."),
        }
    }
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
            _ if std::mem::replace(&mut used[from], true) => return Ending::Loop(from),
            skip => match from.checked_add_signed(skip as isize) {
                Some(to) if to < cells.len() => to,
                _ => return Ending::OffThePaper(from),
            },
        };
        let value = cells[to].value;
        visit(Hop { from, to, letter: (1..=26).contains(&value).then(|| char::from(b'A' - 1 + value as u8)) });
        match value {
            0 => return Ending::ZeroLetter(to),
            Word::NOT_A_NUMBER => return Ending::NotANumber(to),
            ..0 | 27.. => return Ending::NotALetter(to),
            _ if to + 1 == cells.len() => return Ending::NoNextSkip(to),
            _ => from = to + 1,
        }
    }
}

/// Reads the message. After a mistake, the letters up to it are still given.
///
/// ```
/// let solution = jugglefest::puzzles::cipher::decode("4\n1 2 9 0");
/// assert_eq!(solution.output, "B\n");
/// assert_eq!(solution.problems[0].kind, "off-the-paper");
/// ```
pub fn decode(input: &str) -> Solution {
    Solution::of(input, |text, output, report| {
        let words = words::read(text);
        let Some((&size, cells)) = words.split_first() else { return };
        check_size(size, cells.len(), text, report);
        cells.iter().filter(|word| !word.is_number()).for_each(|word| word.report_not_a_number(text, report));

        let ending = walk(cells, |hop| output.extend(hop.letter.map(|letter| letter as u8)));
        output.push(b'\n');
        if let (Some(kind), Some(cell)) = (ending.fault(), ending.cell())
            && cells[cell].is_number()
        {
            report.error(kind, cells[cell].span(text), |_| ending.sentence(cells));
        }
    })
}

fn check_size(size: Word, found: usize, text: &[u8], report: &mut Report) {
    let span = size.span(text);
    if usize::try_from(size.value) != Ok(found) {
        report.error("miscounted", span, |word| {
            format!("The paper begins with its size, {word}, but has {} after that.", counted(found, "integer"))
        });
    } else if !CONTEST_SIZES.contains(&found) {
        report.note("past-the-contest", span, |_| {
            "The contest's papers have 3 to 10,000 integers. This one is read by the same rule.".into()
        });
    }
}

/// A paper with the whole path through it, for showing how the message is read.
pub struct Paper {
    text: Vec<u8>,
    cells: Vec<Word>,
    pub hops: Vec<Hop>,
    pub ending: Ending,
}

impl Paper {
    pub fn read(input: &str) -> Self {
        let text = fold(input).into_owned();
        let mut cells = words::read(&text);
        cells.drain(..cells.len().min(1));
        let mut hops = Vec::new();
        let ending = walk(&cells, |hop| hops.push(hop));
        Paper { text, cells, hops, ending }
    }

    /// How many cells there are.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// `None` for a cell that holds something other than an integer.
    pub fn value(&self, cell: usize) -> Option<i32> {
        self.cells.get(cell).filter(|word| word.is_number()).map(|word| word.value)
    }

    /// Where the cells of one hop are in the text. After the last hop, it is the cell on which the reading ends.
    pub fn spans(&self, step: usize) -> Vec<Span> {
        let cells = self.hops.get(step).map_or(Vec::from_iter(self.ending.cell()), |hop| vec![hop.from, hop.to]);
        cells.into_iter().map(|cell| self.cells[cell].span(&self.text)).collect()
    }

    /// The last cell that begins at or before this offset of the text.
    pub fn cell_at(&self, offset: usize) -> Option<usize> {
        self.cells.partition_point(|word| word.start() <= offset).checked_sub(1)
    }

    /// The hop that begins the endless loop, if there is one.
    pub fn loop_start(&self) -> Option<usize> {
        let Ending::Loop(cell) = self.ending else { return None };
        self.hops.iter().position(|hop| hop.from == cell)
    }

    /// One hop in words, or the ending for any step after the last hop.
    pub fn describe(&self, step: usize) -> String {
        let Some(&Hop { from, to, letter: Some(letter) }) = self.hops.get(step) else {
            return self.ending.sentence(&self.cells);
        };
        let way = if to > from { "forward" } else { "back" };
        let (distance, value) = (to.abs_diff(from), self.cells[to].value);
        format!("Cell {} skips {distance} {way}, to cell {}. It holds {value}, which is {letter}.", from + 1, to + 1)
    }
}
