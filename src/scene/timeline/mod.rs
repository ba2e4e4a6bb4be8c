//! The timeline: beats from left to right, a rail for each hand, and an arc for each throw.
//!
//! It has a lower layer that changes once a beat, under one that changes on every frame.

mod backdrop;
mod balls;
mod layout;
mod overlay;
mod pointing;
mod scroll;
#[cfg(test)]
mod tests;

pub use backdrop::Backdrop;
pub(super) use backdrop::backdrop;
pub use layout::GUTTER;
pub(super) use layout::{Layout, MAX_ROWS, Spacing, chip_text};
pub(super) use overlay::overlay;
pub(super) use scroll::Scroll;
