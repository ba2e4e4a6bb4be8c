//! The things that the same characters can mean, and the order in which they are tried.

use super::passers::Passing;
use crate::text::is_space;

/// Whose rules a text is read by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// As people type it, which can have several readings.
    Typed,
    /// As in Juggling Lab's settings and links, where every digit is a height.
    JugglingLab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// `10 8 6` is three heights.
    pub whole_numbers: bool,
    /// `B` is 11, and not a bounce.
    pub capitals_are_heights: bool,
    /// The `x` of `fox` is 33, and does not make the `o` cross.
    pub x_is_height: bool,
    /// Any run of capitals after a throw is its modifier, and only the first letter has to mean something.
    pub any_modifier: bool,
    pub passing: Passing,
}

impl Reading {
    /// Every reading that could make a difference to this folded text, the usual one first.
    pub fn all(text: &[u8], dialect: Dialect) -> Vec<Reading> {
        if dialect == Dialect::JugglingLab {
            return vec![Reading { any_modifier: true, ..Reading::default() }];
        }
        let choices = |is_possible: bool| if is_possible { &[false, true][..] } else { &[false] };
        let has_capital = text.iter().any(u8::is_ascii_uppercase);
        let has_x = text.iter().skip(1).any(|byte| byte.eq_ignore_ascii_case(&b'x'));
        let number_choices = number_choices(text);
        let mut readings = Vec::new();
        for &x_is_height in choices(has_x) {
            for &whole_numbers in number_choices {
                for &capitals_are_heights in choices(has_capital) {
                    readings.push(Reading { whole_numbers, capitals_are_heights, x_is_height, ..Reading::default() });
                }
            }
        }
        readings
    }
}

pub fn is_separator(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b',' | b'/' | b'-')
}

/// The values of [`Reading::whole_numbers`] to try, in order.
fn number_choices(text: &[u8]) -> &'static [bool] {
    let (mut any_apart, mut all_are_teens_apart) = (false, true);
    let mut end = 0;
    for run in text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let before = &text[..end];
        end += run.len();
        let after = &text[end..];
        if run.len() < 2 || !run[0].is_ascii_digit() || is_not_a_height(before) {
            continue;
        }
        // A leading zero is a throw, or it would be dropped.
        if run[0] == b'0' {
            return &[false];
        }
        let is_lone = last_sign(before) == Some(b'[') && first_sign(after) == Some(b']');
        let is_apart = !is_lone && stands_apart(before, after);
        any_apart |= is_apart;
        all_are_teens_apart &= matches!(run, [b'1', _]) && (is_apart || is_lone);
    }
    match (any_apart, all_are_teens_apart) {
        (false, _) => &[false],
        (true, true) => &[true, false],
        (true, false) => &[false, true],
    }
}

/// Whether the digits after this text count repeats, name a juggler, are a fraction, or are in braces.
fn is_not_a_height(before: &[u8]) -> bool {
    matches!(before.last(), Some(b'p' | b'P' | b'.')) || matches!(last_sign(before), Some(b'^' | b'{'))
}

/// Whether separators part a number from the throw before or after it, and it touches no other height.
fn stands_apart(before: &[u8], after: &[u8]) -> bool {
    let fraction =
        after.strip_prefix(b".").map_or(0, |digits| 1 + digits.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let after = &after[fraction..];
    let is_suffix = |byte: &&u8| byte.is_ascii_uppercase() || matches!(byte, b'x' | b'p');
    let mut rest = &after[after.iter().take_while(is_suffix).count()..];
    if matches!(after, [b'p', ..] | [b'x', b'p', ..]) {
        rest = &rest[rest.iter().take_while(|byte| byte.is_ascii_digit()).count()..];
    }
    let begins_throw = |byte: u8| byte.is_ascii_digit() || byte.is_ascii_lowercase() || b"[({".contains(&byte);
    let touches_before = before.last().is_some_and(|&byte| byte.is_ascii_lowercase() || byte == b'}');
    let touches_after = rest.first().is_some_and(|&byte| begins_throw(byte));
    let follows_throw = before.last().is_some_and(|&byte| is_separator(byte))
        && last_sign(before).is_some_and(|byte| !b"[(<|LR".contains(&byte));
    let precedes_throw = first_sign(rest).is_some_and(begins_throw);
    !touches_before && !touches_after && (follows_throw || precedes_throw)
}

/// The first byte that is not a separator.
pub fn first_sign(text: &[u8]) -> Option<u8> {
    text.iter().copied().find(|&byte| !is_separator(byte))
}

fn last_sign(text: &[u8]) -> Option<u8> {
    text.iter().copied().rfind(|&byte| !is_separator(byte))
}
