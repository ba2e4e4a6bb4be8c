//! Valid patterns near to one that crashes.

mod landings;
mod reason;
mod slips;
mod symmetric;
mod tally;

use super::{Form, Pattern, WrittenThrow, parse};
use crate::order::sort_by;
pub use reason::{Change, Reason, ThrowName};
use tally::Tally;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub pattern: String,
    pub reason: Reason,
}

const SUGGESTIONS: usize = 5;
/// How many throws each kind of repair may go through, in all the candidates that it tries.
const EFFORT: usize = 200_000;

/// The cost of a repair that is given only if there is no other.
const LAST_RESORT: usize = 100_000_000;

/// Up to five valid patterns, the nearest first. A text that is valid, or cannot be read, gets none.
///
/// ```
/// assert_eq!(jugglefest::siteswap::suggest("354", 1)[0].pattern, "345");
/// ```
pub fn suggest(text: &str, jugglers: usize) -> Vec<Suggestion> {
    parse(text, jugglers).pattern.map_or_else(Vec::new, |broken| suggest_for(&broken, false))
}

/// The same for a pattern. If it `is_mirrored` on show, the reasons name the hands that are seen.
pub fn suggest_for(broken: &Pattern, is_mirrored: bool) -> Vec<Suggestion> {
    let tally = Tally::of(broken, &[]);
    if tally.strays.is_empty() {
        return Vec::new();
    }
    let mut repairs = Repairs { broken, is_mirrored, found: Vec::new(), effort: 0 };
    for kind in
        [Repairs::for_everyone, Repairs::mirror, Repairs::cross, Repairs::reorder, Repairs::change, Repairs::complete]
    {
        repairs.effort = EFFORT;
        kind(&mut repairs, &tally);
        // Whoever writes one part for everyone does not want a part each.
        if broken.form() == Form::Symmetric && repairs.found.iter().any(|repair| repair.cost < LAST_RESORT) {
            break;
        }
    }
    if repairs.found.is_empty() {
        repairs.effort = EFFORT;
        repairs.rebuild();
    }
    repairs.best()
}

struct Repair {
    pattern: Pattern,
    reason: Reason,
    /// Lower is nearer. Changing one throw costs about 10.
    cost: usize,
}

struct Repairs<'a> {
    broken: &'a Pattern,
    is_mirrored: bool,
    found: Vec<Repair>,
    effort: usize,
}

impl Repairs<'_> {
    /// Whether this kind of repair has any effort left. If so, one candidate's worth is used up.
    fn may_try(&mut self) -> bool {
        let allowed = self.effort > 0;
        self.effort = self.effort.saturating_sub(self.broken.written_throws().len() + 20);
        allowed
    }

    /// Keeps a candidate if it is valid. Other numbers of balls and higher throws cost extra.
    fn offer(&mut self, pattern: Pattern, cost: usize, change: impl FnOnce() -> Change) {
        if !pattern.is_within_limits() || !pattern.is_valid() {
            return;
        }
        let (balls, period) = (pattern.whole_average(), self.broken.period());
        let drift = 6 * (balls as u64 * period as u64).abs_diff(self.broken.total_height() as u64) / period as u64;
        let cost = cost + drift as usize + 2 * pattern.highest().saturating_sub(self.broken.highest());
        let is_hurried = pattern.form() != Form::Parts && pattern.hurried_passes() > self.broken.hurried_passes();
        let cost = cost + if is_hurried { LAST_RESORT } else { 0 };
        self.found.push(Repair { reason: Reason { change: change(), balls, terms: pattern.terms() }, pattern, cost });
    }

    fn with(&self, throws: Vec<WrittenThrow>) -> Pattern {
        self.broken.with(self.broken.period(), self.broken.shift(), throws)
    }

    fn best(mut self) -> Vec<Suggestion> {
        let mut best: Vec<Suggestion> = Vec::new();
        let mut kept: Vec<Vec<(usize, i64)>> = Vec::new();
        sort_by(&mut self.found, |repair| (repair.cost as i64, 0));
        if self.found.first().is_some_and(|best| best.cost < LAST_RESORT) {
            self.found.retain(|repair| repair.cost < LAST_RESORT);
        }
        for Repair { pattern, reason, .. } in &self.found {
            // A rotation of an earlier suggestion is the same trick again.
            let shape = shape(pattern);
            let is_rotation = |other: &Vec<_>| {
                let turns = if shape.len() <= 64 { shape.len() } else { 1 };
                other.len() == shape.len() && (0..turns).any(|by| shape[by..].iter().chain(&shape[..by]).eq(other))
            };
            if best.len() == SUGGESTIONS || kept.iter().any(is_rotation) {
                continue;
            }
            let text = pattern.text();
            if pattern.reads_back(&text) {
                best.push(Suggestion { pattern: text, reason: reason.clone() });
                kept.push(shape);
            }
        }
        best
    }
}

fn name_of(pattern: &Pattern, is_mirrored: bool, index: usize) -> ThrowName {
    let throw = &pattern.written_throws()[index];
    let is_alone = pattern.written_throws()[pattern.on_beat(throw.beat)].iter().all(|other| other.from == throw.from);
    let seen = if is_mirrored { pattern.other_hand(throw.from) } else { throw.from };
    ThrowName {
        text: pattern.text_of(throw),
        beat: throw.beat,
        hand: (!is_alone).then(|| pattern.hand_name(seen)),
        terms: pattern.terms(),
    }
}

/// A pattern's throws, with nothing that a rotation changes.
fn shape(pattern: &Pattern) -> Vec<(usize, i64)> {
    pattern.written_throws().iter().map(|t| (t.height, pattern.steps_between(t.from, t.to))).collect()
}
