//! Siteswaps: notation, the pattern model, and what can be worked out from it.

mod analysis;
mod follower;
pub mod graph;
mod narration;
mod notation;
mod pattern;
mod repair;
mod routing;
pub mod search;
mod states;
mod swap;
mod trace;
mod transitions;

pub use analysis::{Analysis, MAX_DETAIL, Orbit, Start, analyze};
pub use follower::Ball;
pub(crate) use follower::Follower;
pub use narration::{Crash, Side, ThrowInfo};
pub use notation::{Dialect, Parsed, parse, parse_heights, parse_in};
pub use pattern::{Hand, Pattern, Rhythm, Style, Throw, Toss, Tosses};
pub use repair::{Suggestion, suggest, suggest_for};
pub use routing::Routing;
pub use trace::Trace;
pub use transitions::{Transitions, entries, transitions, transitions_between};

pub const MAX_HEIGHT: usize = 999;
/// The most beats, and the most throws, with repeats played out.
pub const MAX_THROWS: usize = 100_000;
/// How deep repeats may be nested.
pub const MAX_NESTING: usize = 32;
pub const MAX_BALLS: usize = 10_000;
pub const MAX_JUGGLERS: usize = 1_000;
/// The most jugglers who can share a plain pattern in turn.
pub const MAX_IN_TURNS: usize = 20;
/// The longest text of a pattern, in UTF-16 units.
pub const MAX_TEXT: usize = 4_000_000;

pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// `None` if it overflows.
pub(crate) fn lcm(a: usize, b: usize) -> Option<usize> {
    a.checked_mul(b / gcd(a, b))
}
