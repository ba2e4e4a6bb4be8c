//! Text as people paste it, folded to the ASCII that the parsers read.

use crate::problem::Span;
use std::borrow::Cow;
use std::ops::Deref;

/// What [`fold`] gives for a character that has no ASCII twin.
pub const UNKNOWN: u8 = 0x7f;

/// A text with each character replaced by one byte, its ASCII twin.
pub struct Folded<'a> {
    bytes: Cow<'a, [u8]>,
    offsets: Offsets,
}

pub fn fold(text: &str) -> Folded<'_> {
    let bytes = if text.is_ascii() { Cow::Borrowed(text.as_bytes()) } else { text.chars().map(twin).collect() };
    let offsets = if bytes.len() == text.len() { Offsets::default() } else { Offsets::new(text, |_| 1) };
    Folded { bytes, offsets }
}

impl Folded<'_> {
    /// Where these folded bytes stand in the original text.
    pub fn span(&self, start: usize, end: usize) -> Span {
        Span { start: self.offsets.to_bytes(start), end: self.offsets.to_bytes(end) }
    }

    /// The folded byte for a byte offset of the original text.
    pub fn index_of(&self, offset: usize) -> usize {
        self.offsets.to_units(offset)
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes.to_mut()
    }

    pub fn into_owned(self) -> Folded<'static> {
        Folded { bytes: Cow::Owned(self.bytes.into_owned()), offsets: self.offsets }
    }
}

impl Deref for Folded<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Converts between a text's byte offsets and offsets in some other unit, such as characters or UTF-16.
#[derive(Default)]
pub struct Offsets {
    /// The offset in bytes and in units after each character that is not ASCII. Between them, the two keep step.
    steps: Vec<(u32, u32)>,
}

impl Offsets {
    pub fn new(text: &str, units_of: fn(char) -> usize) -> Self {
        let mut offsets = Offsets::default();
        if text.is_ascii() {
            return offsets;
        }
        let mut units = 0;
        for (start, character) in text.char_indices() {
            units += units_of(character);
            if !character.is_ascii() {
                offsets.steps.push(((start + character.len_utf8()) as u32, units as u32));
            }
        }
        offsets
    }

    pub fn to_units(&self, bytes: usize) -> usize {
        let (step_bytes, step_units) = self.last_step(|&(step_bytes, _)| step_bytes as usize <= bytes);
        step_units + (bytes - step_bytes)
    }

    pub fn to_bytes(&self, units: usize) -> usize {
        let (step_bytes, step_units) = self.last_step(|&(_, step_units)| step_units as usize <= units);
        step_bytes.saturating_add(units - step_units)
    }

    fn last_step(&self, is_passed: impl Fn(&(u32, u32)) -> bool) -> (usize, usize) {
        let passed = &self.steps[..self.steps.partition_point(is_passed)];
        passed.last().map_or((0, 0), |&(bytes, units)| (bytes as usize, units as usize))
    }
}

fn twin(character: char) -> u8 {
    let code = u32::from(character);
    match code {
        0..=0x7f => code as u8,
        0xff01..=0xff5e => (code - 0xfee0) as u8,
        0x660..=0x669 | 0x6f0..=0x6f9 => b'0' + (code & 0xf) as u8,
        0x85 | 0x2028 | 0x2029 => b'\n',
        0xa0 | 0x1680 | 0x2000..=0x200a | 0x202f | 0x205f | 0x3000 => b' ',
        // Invisible marks, which come along when text is copied from a page.
        0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfe0e | 0xfe0f | 0xfeff => b' ',
        0x2010..=0x2015 | 0x2043 | 0x2212 | 0x2e3a | 0x2e3b | 0x30fc | 0xfe58 | 0xfe63 => b'-',
        0xd7 | 0x445 | 0x2715 | 0x2716 | 0x2a2f => b'x',
        0x60c | 0x201a | 0x3001 => b',',
        0x2044 | 0x2215 => b'/',
        0x204e | 0x2217 | 0x2731 => b'*',
        0x2039 | 0x27e8 | 0x3008 => b'<',
        0x203a | 0x27e9 | 0x3009 => b'>',
        0xa6 | 0x2223 | 0x2502 => b'|',
        0x201c | 0x201d => b'"',
        0x2c6 => b'^',
        _ => UNKNOWN,
    }
}

/// Whether this byte of folded text is white space. DOS editors end a file with 0x1a.
pub const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_agree_with_counting_afresh() {
        let text = "a×🤹 ５é3";
        let offsets = Offsets::new(text, char::len_utf16);
        for (bytes, _) in text.char_indices().chain([(text.len(), ' ')]) {
            let units = text[..bytes].encode_utf16().count();
            assert_eq!((offsets.to_units(bytes), offsets.to_bytes(units)), (units, bytes));
        }
    }

    #[test]
    fn a_span_of_folded_text_slices_the_original() {
        let text = "（４，２×）";
        let folded = fold(text);
        assert_eq!((&*folded, &text[folded.span(3, 5)]), (&b"(4,2x)"[..], "２×"));
    }
}
