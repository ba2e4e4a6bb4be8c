//! Reads, explains, repairs and draws siteswaps, and solves three contest problems.
//!
//! Data flows one way: text, [`siteswap::Pattern`], [`siteswap::Trace`], [`routine::Routine`], pose, shapes, pixels. Throughout the crate, beats
//! and jugglers count from 0, and places in a text are byte offsets. Only sentences for people count from 1.
//!
//! ```
//! let pattern: jugglefest::siteswap::Pattern = "(4,2x)*".parse()?;
//! assert_eq!((pattern.balls(), pattern.period()), (Some(3), 4));
//! # Ok::<(), jugglefest::problem::Problem>(())
//! ```

mod attribute;
pub mod formats;
mod order;
pub mod problem;
pub mod puzzles;
pub mod render;
pub mod routine;
pub mod scene;
pub mod share;
pub mod siteswap;
pub mod teaching;
mod text;
#[cfg(feature = "wasm")]
pub mod wasm;
mod wording;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiExamples;

// The unit tests share their patterns with those in tests/, which know the crate by its name.
#[cfg(test)]
extern crate self as jugglefest;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod test_patterns;
