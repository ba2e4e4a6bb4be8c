//! The passers' ways of writing: which of them a text could be in, and how many jugglers it says that it is for.

use super::reading::is_separator;
use super::words;
use crate::text::is_space;

/// How the jugglers' throws are laid out in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Parts are inside `< >`, and outside them `p` is 25.
    #[default]
    Standard,
    /// Parts with this between them, and no brackets.
    BareParts(u8),
    /// One part, which everyone begins together.
    InPhase,
    /// One part, which the jugglers begin one after another, evenly spaced through its period.
    Staggered,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Passing {
    pub layout: Layout,
    /// `3p3` is two throws, and not a pass to juggler 3.
    pub digit_is_throw: bool,
    /// For a text in words: whether a pass takes half a beat more, as in a four-handed pattern.
    pub words_have_halves: Option<bool>,
}

impl Passing {
    /// Every way that could suit this folded text, in the order in which they are tried.
    pub fn all(text: &[u8], Stated { jugglers, says_so }: Stated) -> Vec<Passing> {
        let has = |wanted: u8| text.iter().any(|byte| byte.to_ascii_lowercase() == wanted);
        if let Some(has_halves) = words::suggest_halves(text) {
            let way = |layout, halves| Passing { layout, words_have_halves: Some(halves), ..Passing::default() };
            let mut ways = vec![way(Layout::InPhase, false), way(Layout::Staggered, false)];
            ways.insert(if has_halves { 0 } else { 2 }, way(Layout::Staggered, true));
            return ways;
        }
        let is_p = |byte: u8| byte.eq_ignore_ascii_case(&b'p');
        let passes_after_digit = |at: usize| {
            let before = &text[..at];
            let before = if matches!(before.last(), Some(b'x' | b'X')) { &before[..at - 1] } else { before };
            is_p(text[at]) && (says_so || before.last().is_some_and(u8::is_ascii_digit))
        };
        let layouts: &[Layout] = match () {
            _ if has(b'<') => &[Layout::Standard],
            _ if has(b'|') => &[Layout::BareParts(b'|')],
            _ if !(0..text.len()).any(passes_after_digit) => &[Layout::Standard],
            _ if says_so => &[Layout::Staggered],
            _ if has(b'.') => &[Layout::BareParts(b','), Layout::Staggered],
            _ => &[Layout::BareParts(b','), Layout::InPhase, Layout::Staggered],
        };
        let (mut has_digit_after_p, mut could_be_places_on) = (false, true);
        for at in 1..text.len() {
            if is_p(text[at - 1]) && text[at].is_ascii_digit() {
                has_digit_after_p = true;
                could_be_places_on &= (1..jugglers).contains(&leading_number(&text[at..]));
            }
        }
        let is_spaced = text.trim_ascii().iter().any(|&byte| is_separator(byte));
        let mut ways = Vec::new();
        for &layout in layouts.iter().filter(|&&layout| layout != Layout::BareParts(b',') || has(b',')) {
            let choices: &[bool] = match layout {
                _ if !has_digit_after_p => &[false],
                Layout::Standard if !has(b'<') => &[false],
                Layout::Standard | Layout::BareParts(b'|') => &[false, true],
                _ if jugglers <= 2 || !could_be_places_on => &[true],
                _ if is_spaced => &[false],
                _ => &[true, false],
            };
            ways.extend(choices.iter().map(|&digit_is_throw| Passing {
                layout,
                digit_is_throw,
                words_have_halves: None,
            }));
        }
        ways
    }
}

/// How many jugglers a text is for.
#[derive(Clone, Copy, Debug)]
pub struct Stated {
    pub jugglers: usize,
    /// Whether the text itself says so. One part is then staggered.
    pub says_so: bool,
}

/// Reads the number of jugglers from `2:4p 3`, or from a link to passist or prech.ac, and blanks out all but the pattern.
pub fn take_jugglers(text: &mut [u8]) -> Option<usize> {
    let find = |text: &[u8], wanted: &[u8]| {
        (0..text.len()).find(|&at| text[at..].starts_with(wanted)).map(|at| at + wanted.len())
    };
    let (passist, prechac) = (find(text, b"passist.org/siteswap/"), find(text, b"prech.ac/"));
    let (start, jugglers) = match passist {
        Some(start) => (start, find(text, b"jugglers=").map_or(2, |at| leading_number(&text[at..]))),
        None => {
            let first = prechac.or_else(|| text.iter().position(|&byte| !is_space(byte)))?;
            let digits = text[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            (digits > 0 && text.get(first + digits) == Some(&b':'))
                .then(|| (first + digits + 1, leading_number(&text[first..])))?
        }
    };
    if passist.or(prechac).is_some() {
        let end = (start..text.len()).find(|&at| b"?#".contains(&text[at])).unwrap_or(text.len());
        text[end..].fill(b' ');
        for at in start..end {
            let length = if text[at..].starts_with(b"%20") { 3 } else { usize::from(text[at] == b'+') };
            text[at..at + length].fill(b' ');
        }
    }
    text[..start].fill(b' ');
    Some(jugglers)
}

/// Four digits are enough to be past any limit on jugglers.
fn leading_number(text: &[u8]) -> usize {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).take(4);
    digits.fold(0, |sum, digit| 10 * sum + usize::from(digit - b'0'))
}
