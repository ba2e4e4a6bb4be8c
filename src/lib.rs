//! Reads, explains, repairs and draws siteswaps, and solves three contest problems.
//!
//! Data flows one way: text, [`siteswap::Pattern`], [`siteswap::Trace`], shapes, pixels.
//!
//! ```
//! let analysis = jugglefest::siteswap::analyze("(4,2x)*", 1);
//! assert_eq!((analysis.valid, analysis.balls, analysis.period), (true, Some(3), 4));
//! ```

pub mod formats;
mod order;
pub mod problem;
pub mod puzzles;
pub mod render;
pub mod scene;
pub mod share;
pub mod siteswap;
mod text;
#[cfg(feature = "wasm")]
pub mod wasm;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiExamples;
