//! Juggling Lab's settings strings, links, JML and pattern lists.

pub mod jml;
mod paths;
mod props;
mod source;
mod walks;

pub(crate) use props::colors;
pub use props::{Prop, PropStyle};
pub use source::Source;
pub(crate) use source::settings_in;
pub(crate) use walks::walks;

use lexical_parse_float::FromLexical;

/// A finite number such as `-32.5`, or `1,2` as much of the world writes it.
pub(crate) fn decimal(text: &[u8]) -> Option<f64> {
    // The standard library's reader would add 10 kB of tables to the player.
    let text = str::from_utf8(text).ok()?.trim().replace(',', ".");
    f64::from_lexical(text.as_bytes()).ok().filter(|number| number.is_finite())
}

pub(crate) fn flag(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Some(true),
        "false" | "off" | "no" => Some(false),
        _ => None,
    }
}

/// A number that is written from 1, as one from 0.
pub(crate) fn ordinal(text: &str) -> Option<usize> {
    text.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// What is inside each pair of brackets in a text such as `(1,2)(3)`. Text with no brackets is one group.
pub(crate) fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(['(', ')', '{', '}']).filter(|group| !group.trim().is_empty())
}
