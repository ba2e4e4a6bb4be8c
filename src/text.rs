//! Text as people paste it, folded to the ASCII that the parsers read.

use std::borrow::Cow;

/// What [`fold`] gives for a character that has no ASCII twin.
pub const UNKNOWN: u8 = 0x7f;

/// The text with each character replaced by its ASCII twin.
///
/// There is one byte for each UTF-16 unit, so an index into the result is also an offset into the JavaScript string.
pub fn fold(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() { Cow::Borrowed(text.as_bytes()) } else { Cow::Owned(text.encode_utf16().map(twin).collect()) }
}

fn twin(unit: u16) -> u8 {
    match unit {
        0..=0x7f => unit as u8,
        0xff01..=0xff5e => (unit - 0xfee0) as u8,
        0x660..=0x669 | 0x6f0..=0x6f9 => b'0' + (unit & 0xf) as u8,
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

/// "A", "A and B", "A, B and C". A long list ends in how many more there are.
pub fn listed(items: &[String]) -> String {
    const SHOWN: usize = 8;
    let count = items.len();
    let mut list = String::new();
    for (i, item) in items.iter().take(SHOWN).enumerate() {
        if i > 0 {
            list += if i + 1 == count { " and " } else { ", " };
        }
        list += item;
    }
    if count > SHOWN {
        list += &format!(" and {} more", count - SHOWN);
    }
    list
}

/// "1 ball", "3 balls".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
