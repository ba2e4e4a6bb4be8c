//! Juggling Lab's settings strings and links.

mod source;

pub use source::Source;
