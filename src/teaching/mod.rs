//! For those who teach and those who learn: a library of tricks, the steps of a lesson, and a person's own patterns.
//!
//! ```
//! use jugglefest::scene::{Attribute, Setup};
//!
//! let steps = jugglefest::teaching::steps(&Setup::new("531"));
//! assert_eq!(steps[0].attributes[0], (Attribute::Only, "A".to_string()));
//! ```

pub mod collection;
mod library;
mod steps;

pub use library::{Difficulty, Recognized, Trick, library, recognize};
pub use steps::{Advice, Manner, Move, Step, steps};
