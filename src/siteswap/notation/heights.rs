//! A list of heights, as it is typed into a search form.

use super::passers::{Layout, Passing};
use super::reading::{self, Reading};
use super::{expand, landing, parse, parser, words};
use crate::problem::Span;
use crate::siteswap::{MAX_THROWS, Pattern, Rhythm, WrittenThrow};
use crate::text::fold;

/// The heights in a list that is typed as a plain pattern would be, such as `0 2`, `02`, `11` or `5 and 1`.
///
/// Two rising heights with a dash between them are a range.
///
/// ```
/// use jugglefest::siteswap::parse_heights;
///
/// assert_eq!(parse_heights("11"), Some(vec![11]));
/// assert_eq!(parse_heights("02"), Some(vec![0, 2]));
/// assert_eq!(parse_heights("0, 7-9"), Some(vec![0, 7, 8, 9]));
/// ```
pub fn parse_heights(list: &str) -> Option<Vec<usize>> {
    let folded = fold(list).to_ascii_lowercase();
    let groups = folded.split(|&byte| byte != b'-' && reading::is_separator(byte));
    let (mut in_ranges, mut words) = (Vec::new(), Vec::new());
    for group in groups.filter(|group| !matches!(*group, b"" | b"and" | b"&")) {
        let between_dashes: Vec<&[u8]> = group.split(|&byte| byte == b'-').collect();
        match between_dashes[..] {
            [b"", ..] | [.., b""] => return None,
            [first, last] => match (&heights_of_words(&[first])?[..], &heights_of_words(&[last])?[..]) {
                (&[first], &[last]) if first < last => in_ranges.extend(first..=last),
                _ => words.extend(between_dashes),
            },
            _ => words.extend(between_dashes),
        }
        if in_ranges.len() > MAX_THROWS {
            return None;
        }
    }
    Some([heights_of_words(&words)?, in_ranges].concat())
}

fn heights_of_words(words: &[&[u8]]) -> Option<Vec<usize>> {
    // Any other word would be read as a height for each of its letters.
    let is_prose = |word: &&[u8]| word.len() > 1 && word.iter().all(u8::is_ascii_alphabetic);
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"{}".contains(byte);
    if words.iter().any(is_prose) || !words.iter().copied().flatten().all(is_plain) {
        return None;
    }
    match words {
        [] => Some(Vec::new()),
        [[b'1', units @ b'0'..=b'9']] => Some(vec![10 + usize::from(units - b'0')]),
        _ => {
            let pattern = parse(str::from_utf8(&words.join(&b' ')).ok()?, 1).pattern.filter(is_plain_solo)?;
            Some(pattern.written_throws().iter().map(|throw| throw.height).collect())
        }
    }
}

fn is_plain_solo(pattern: &Pattern) -> bool {
    pattern.jugglers() == 1 && pattern.rhythm() == Rhythm::Alternating
}

/// One juggler's four-handed heights, from words, from numbers, or from Prechac.
///
/// ```
/// use jugglefest::siteswap::parse_part;
///
/// assert_eq!(parse_part("single heff self"), Some(vec![7, 8, 6]));
/// assert_eq!(parse_part("3.5p 4 3"), parse_part("786"));
/// ```
pub fn parse_part(part: &str) -> Option<Vec<usize>> {
    let text = fold(part);
    let in_prechac = || {
        let passing = Passing { layout: Layout::Staggered, digit_is_throw: true, words_have_halves: None };
        parser::parse(&text, Reading { passing, ..Reading::default() }).ok().filter(|_| text.contains(&b'.'))
    };
    let Some(tree) = words::parse(&text, true).or_else(in_prechac) else {
        let pattern = parse(part, 1).pattern.filter(|pattern| pattern.jugglers() == 1)?;
        return Some(pattern.written_throws().iter().map(|throw| throw.height).collect());
    };
    let expanded = expand::expand(&tree, Span::default()).ok()?;
    expanded.throws.iter().map(|placed| landing::ticks_of(&placed.throw, 2).ok()).collect()
}

/// A plain pattern's heights, in which a `?` is a blank.
///
/// ```
/// assert_eq!(jugglefest::siteswap::parse_shape("10 ? 6"), Some(vec![Some(10), None, Some(6)]));
/// ```
pub fn parse_shape(shape: &str) -> Option<Vec<Option<usize>>> {
    // Any height would do as a stand-in. It is known again by its place in the text.
    let filled = shape.replace('?', "9").replace('？', "９");
    let pattern = parse(&filled, 1).pattern.filter(is_plain_solo)?;
    let height = |throw: &WrittenThrow| match &shape[throw.span] {
        "?" | "？" => Some(None),
        written => (!written.contains(['?', '？'])).then_some(Some(throw.height)),
    };
    pattern
        .written_throws()
        .iter()
        .map(height)
        .collect::<Option<Vec<_>>>()
        .filter(|shape| shape.len() == pattern.period())
}
