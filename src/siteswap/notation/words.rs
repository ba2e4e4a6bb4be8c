//! A part in words, such as `pps` or "heff zip single self single".

use super::reading::is_separator;
use super::tree::{Item, ParsedThrow, Pass, Sequence};
use crate::problem::Span;
use crate::siteswap::Style;

/// Each word's height in whole beats, and whether it is a pass.
const WORDS: [(&str, usize, bool); 13] = [
    ("empty", 0, false),
    ("zip", 1, false),
    ("flip", 2, false),
    ("hold", 2, false),
    ("self", 3, false),
    ("heff", 4, false),
    ("trelf", 5, false),
    ("zap", 2, true),
    ("single", 3, true),
    ("pass", 3, true),
    ("double", 4, true),
    ("triple", 5, true),
    ("quad", 6, true),
];

/// What passers call a throw of this many whole beats, if they have a word for it.
pub fn name_of(beats: usize, is_pass: bool) -> Option<&'static str> {
    WORDS.iter().find(|word| (word.1, word.2) == (beats, is_pass)).map(|word| word.0)
}

/// Each word's place in [`WORDS`] and in the text, if the text has nothing else. In `pps`, each letter is a word.
fn words_in(text: &[u8]) -> Option<Vec<(usize, Span)>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for word in text.split(|&byte| is_separator(byte)) {
        let place = |word: &[u8]| WORDS.iter().position(|known| known.0.as_bytes().eq_ignore_ascii_case(word));
        match place(word) {
            Some(place) => words.push((place, Span::new(start, start + word.len()))),
            None => {
                for (at, letter) in (start..).zip(word) {
                    let word: &[u8] = match letter.to_ascii_lowercase() {
                        b'p' => b"pass",
                        b's' => b"self",
                        _ => return None,
                    };
                    words.push((place(word)?, Span::new(at, at + 1)));
                }
            }
        }
        start += word.len() + 1;
    }
    Some(words)
}

/// For a passing pattern in words: whether they are more likely those of a four-handed one. A lone `p` is a height.
pub fn suggest_halves(text: &[u8]) -> Option<bool> {
    let words =
        words_in(text).filter(|words| words.iter().any(|word| WORDS[word.0].2) && text.trim_ascii().len() > 1)?;
    Some(words.iter().all(|word| WORDS[word.0].0 != "pass"))
}

/// `None` unless the text is all words.
pub fn parse(text: &[u8], has_halves: bool) -> Option<Sequence> {
    let item = |(place, span): (usize, Span)| {
        let (_, height, is_pass) = WORDS[place];
        let (fraction, pass) = (if is_pass && has_halves { 50 } else { 0 }, is_pass.then_some(Pass::Next));
        (Item::Throw(ParsedThrow { height, fraction, x: false, pass, style: Style::Usual, span }), span)
    };
    Some(Sequence { items: words_in(text)?.into_iter().map(item).collect(), mirrored: false })
}
