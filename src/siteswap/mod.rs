//! Siteswaps: notation, the pattern model, and what can be worked out from it.

mod analysis;
mod crash;
mod effort;
mod excerpt;
mod follower;
pub mod graph;
mod hand_siteswap;
mod likeness;
mod notation;
mod parts;
mod pattern;
mod permutations;
mod repair;
mod routing;
pub mod search;
mod states;
mod story;
mod swap;
mod trace;
mod transitions;
mod turns;
mod variations;

pub use analysis::{Analysis, MAX_DETAIL, Orbit, Start, analyze};
pub use crash::{Crash, ThrowFacts};
pub use follower::Ball;
pub(crate) use follower::Follower;
pub use hand_siteswap::HandSiteswap;
pub(crate) use notation::{Dialect, name_of, parse_in, stated_jugglers};
pub use notation::{Parsed, parse, parse_heights, parse_part, parse_shape};
pub use parts::{Part, PartThrow, Pass};
pub use pattern::{Form, Hand, Pattern, Rhythm, Style, Throw, WrittenThrow};
pub(crate) use repair::suggest_for;
pub use repair::{Change, Reason, Suggestion, ThrowName, suggest};
pub(crate) use routing::Routing;
pub use story::{Action, ThrowStory};
pub use trace::Trace;
pub use transitions::{Transitions, basic_like, entries, nearest_rotation, transitions};
pub use variations::Variation;

pub const MAX_HEIGHT: usize = 999;
/// The most beats, and the most throws, with repeats played out.
pub const MAX_THROWS: usize = 100_000;
/// How deep repeats may be nested.
pub const MAX_NESTING: usize = 32;
pub const MAX_BALLS: usize = 10_000;
pub const MAX_JUGGLERS: usize = 1_000;
/// The most jugglers who can share a plain pattern in turn.
pub const MAX_IN_TURNS: usize = 20;
/// The longest text of a pattern, in characters.
pub const MAX_TEXT: usize = 4_000_000;

/// `None` if it overflows.
pub(crate) fn lcm(a: usize, b: usize) -> Option<usize> {
    a.checked_mul(b / num_integer::gcd(a, b))
}
