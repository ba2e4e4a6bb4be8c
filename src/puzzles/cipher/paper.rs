//! A paper as the page shows it: the whole path through it, even while it is still being typed.

use super::{CONTEST_SIZES, Ending, Hop, Step, decode, report_faults, walk};
use crate::problem::{Kind, Span};
use crate::puzzles::Solution;
use crate::puzzles::words::{self, Word};
use crate::text::{Folded, fold};

/// A paper that has fewer integers than its size says, as one does while it is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub found: usize,
    pub promised: usize,
}

impl Unfinished {
    pub fn of(input: &str) -> Option<Self> {
        let text = fold(input);
        let words = words::read(&text);
        let (size, cells) = words.split_first()?;
        // A minus at the very end is the beginning of a number.
        let is_begun = text.ends_with(b"-") && cells.last().is_some_and(|last| last.start() + 1 == text.len());
        let (found, promised) = (cells.len() - usize::from(is_begun), usize::try_from(size.value).ok()?);
        (found < promised && promised <= *CONTEST_SIZES.end()).then_some(Unfinished { found, promised })
    }
}

/// As [`decode`], but with only the problems that typing the rest of the paper would not mend.
///
/// ```
/// use jugglefest::puzzles::cipher::decode_as_typed;
///
/// let (solution, unfinished) = decode_as_typed("9  2 22 5 -2 10");
/// assert_eq!((solution.output.as_str(), solution.problems.len()), ("EV\n", 0));
/// assert_eq!(unfinished.unwrap().to_string(), "The paper is unfinished: it has 5 of its 9 integers.");
/// ```
pub fn decode_as_typed(input: &str) -> (Solution, Option<Unfinished>) {
    let whole = decode(input);
    let Some(unfinished) = whole.problems.first().and_then(|_| Unfinished::of(input)) else { return (whole, None) };
    let paper = Paper::as_typed(input);
    let solution = Solution::of(input, |text, output, report| {
        output.extend(whole.output.bytes());
        report_faults(&paper.cells, paper.ending, text, report);
    });
    (solution, Some(unfinished))
}

/// A paper with the whole path through it, for showing how the message is read.
pub struct Paper {
    text: Folded<'static>,
    cells: Vec<Word>,
    /// How many cells are promised, and have yet to be typed.
    missing: usize,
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
        Paper { text, cells, missing: 0, hops, ending }
    }

    /// The same, except that a paper with fewer integers than its size is unfinished, and not wrong.
    pub fn as_typed(input: &str) -> Self {
        let mut paper = Paper::read(input);
        let Some(Unfinished { found, promised }) = Unfinished::of(input) else { return paper };
        paper.cells.truncate(found);
        paper.missing = promised - found;
        paper.hops.clear();
        paper.ending = walk(&paper.cells, |hop| paper.hops.push(hop));
        // With nothing after it, the last number may be only the beginning of one.
        let is_open = paper.cells.last().is_some_and(|last| last.span(&paper.text).end == input.len());
        let uses_last = |hop: &Hop| hop.from.max(hop.to) + 1 == found;
        let could_change = is_open && (paper.hops.iter().any(uses_last) || paper.ending.cell() == Some(found - 1));
        paper.ending = match paper.ending {
            Ending::Fault(..) if could_change => Ending::Unfinished(found - 1),
            Ending::Fault(cell, Kind::NoNextSkip { .. }) => Ending::Unfinished(cell),
            Ending::Fault(cell, Kind::SkipPastTheEnd { .. })
                if cell + (paper.cells[cell].value as usize) < promised =>
            {
                Ending::Unfinished(cell)
            }
            Ending::Fault(cell, Kind::SkipPastTheEnd { .. }) => {
                Ending::Fault(cell, Kind::SkipPastTheEnd { cell, cells: promised })
            }
            ending => ending,
        };
        paper
    }

    /// How many cells have yet to be typed.
    pub fn missing(&self) -> usize {
        self.missing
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
        self.cells.partition_point(|word| word.start() <= self.text.index_of(offset)).checked_sub(1)
    }

    /// The hop that begins the endless loop, if there is one.
    pub fn loop_start(&self) -> Option<usize> {
        let Ending::Fault(cell, Kind::EndlessLoop { .. }) = self.ending else { return None };
        self.hops.iter().position(|hop| hop.from == cell)
    }

    /// One hop, or the ending for any step after the last letter.
    pub fn step(&self, step: usize) -> Step {
        match self.hops.get(step) {
            Some(&Hop { from, to, letter: Some(letter) }) => Step::Letter { from, to, letter },
            _ => Step::End(self.ending.clone()),
        }
    }
}
