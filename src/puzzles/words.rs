//! The reader that all three puzzles share: text to integers, each with its place.

use crate::problem::{Kind, Report, Span};
use crate::text::{Folded, is_space};

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub struct Word {
    /// [`Word::NOT_A_NUMBER`] if it is none. A number beyond ±[`Word::HUGE`] counts as that.
    pub value: i32,
    /// The offset in the folded text, doubled, plus 1 for the first word of a line.
    place: u32,
}

impl Word {
    pub const NOT_A_NUMBER: i32 = i32::MIN;
    pub const HUGE: i32 = i32::MAX;

    fn new(value: i32, start: usize, starts_line: bool) -> Self {
        Word { value, place: (start as u32) << 1 | u32::from(starts_line) }
    }

    pub fn is_number(self) -> bool {
        self.value != Self::NOT_A_NUMBER
    }

    /// Its offset in the folded text.
    pub fn start(self) -> usize {
        self.place as usize >> 1
    }

    pub fn starts_line(self) -> bool {
        self.place & 1 == 1
    }

    pub fn span(self, text: &Folded) -> Span {
        text.span(self.start(), end_of_word(text, self.start()))
    }

    pub fn report_not_a_number(self, text: &Folded, report: &mut Report) {
        report.add(Kind::NotANumber, self.span(text));
    }
}

/// Semicolons and quotation marks are what spreadsheets put around their cells.
fn is_separator(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b',' | b';' | b'"')
}

fn end_of_word(text: &[u8], start: usize) -> usize {
    text[start..].iter().position(|&byte| is_separator(byte)).map_or(text.len(), |length| start + length)
}

/// Splits folded text into words.
pub fn read(text: &[u8]) -> Vec<Word> {
    let mut words = Vec::with_capacity(text.len() / 2 + 1);
    // Excel may begin a file with a line that names its separator.
    let has_preamble = text.trim_ascii_start().starts_with(b"sep=");
    let first_line = || text.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
    let (mut at, mut starts_line) = (if has_preamble { first_line() } else { 0 }, true);
    while at < text.len() {
        while let Some((value, length, ends_line)) = text.get(at..at + 4).and_then(short_number) {
            words.push(Word::new(value, at, starts_line));
            at += length;
            starts_line = ends_line;
        }
        if is_separator(text[at]) {
            starts_line |= matches!(text[at], b'\n' | b'\r');
            at += 1;
        } else {
            let end = end_of_word(text, at);
            words.push(Word::new(value_of(&text[at..end]), at, starts_line));
            (at, starts_line) = (end, false);
        }
    }
    words
}

/// One or two digits and a space or a line feed, which is nearly all of a judge's input.
///
/// Which of the two lengths comes next cannot be predicted, so it is worked out without a branch.
#[inline(always)]
fn short_number(bytes: &[u8]) -> Option<(i32, usize, bool)> {
    let bytes = u32::from_le_bytes(bytes.try_into().ok()?);
    // Bit 4 is set in every digit, and in neither separator.
    let extra = bytes >> 12 & 1;
    let (first, last) = ((bytes & 0xff) ^ 0x30, (bytes >> (8 * extra) & 0xff) ^ 0x30);
    let after = (bytes >> (8 + 8 * extra)) as u8;
    let well_formed = (first < 10) & (last < 10) & ((after == b' ') | (after == b'\n'));
    well_formed.then_some(((first * 10 * extra + last) as i32, 2 + extra as usize, after == b'\n'))
}

fn value_of(word: &[u8]) -> i32 {
    // A spreadsheet may write 3 as 3.0 or 3.00. Three zeros could be a thousand, and are not guessed at.
    let word = word.strip_suffix(b".0").or(word.strip_suffix(b".00")).unwrap_or(word);
    let (sign, digits) = match word {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Word::NOT_A_NUMBER;
    }
    let push_digit = |value: i64, digit: &u8| (value * 10 + i64::from(digit - b'0')).min(Word::HUGE.into());
    sign * digits.iter().fold(0, push_digit) as i32
}
