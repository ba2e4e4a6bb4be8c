//! Juggling Lab's settings strings and links.

mod paths;
mod source;

pub use source::Source;

/// A finite number such as `-32.5`, or `1,2` as much of the world writes it.
pub(crate) fn decimal(text: &[u8]) -> Option<f64> {
    str::from_utf8(text).ok()?.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
