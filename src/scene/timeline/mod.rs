//! The timeline: beats from left to right, a rail for each hand, and an arc for each throw.

mod balls;
mod drawing;
mod layout;

pub(super) use drawing::{backdrop, overlay};
pub use layout::GUTTER;
pub(super) use layout::{Layout, MAX_ROWS, Spacing};
