//! A list of heights, as it is typed into a search form.

use super::{parse, reading};
use crate::text::fold;

/// The heights in a list that is typed as a plain pattern would be, such as `0 2`, `02`, `11` or `5 and 1`.
///
/// ```
/// use jugglefest::siteswap::parse_heights;
///
/// assert_eq!(parse_heights("11"), Some(vec![11]));
/// assert_eq!(parse_heights("02"), Some(vec![0, 2]));
/// ```
pub fn parse_heights(list: &str) -> Option<Vec<usize>> {
    let folded = fold(list).to_ascii_lowercase();
    let is_word = |word: &&[u8]| !matches!(*word, b"" | b"and" | b"&");
    let words: Vec<&[u8]> = folded.split(|&byte| reading::is_separator(byte)).filter(is_word).collect();
    // Any other word would be read as a height for each of its letters.
    let is_prose = |word: &&[u8]| word.len() > 1 && word.iter().all(u8::is_ascii_alphabetic);
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"{}".contains(byte);
    if words.iter().any(is_prose) || !words.iter().copied().flatten().all(is_plain) {
        return None;
    }
    match words[..] {
        [] => Some(Vec::new()),
        [[b'1', units @ b'0'..=b'9']] => Some(vec![10 + usize::from(units - b'0')]),
        _ => {
            let pattern = parse(str::from_utf8(&words.join(&b' ')).ok()?, 1).pattern?;
            Some(pattern.written_throws().iter().map(|throw| throw.height).collect())
        }
    }
}
