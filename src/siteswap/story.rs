//! What happens in one throw, for a caption.

use super::{Ball, Style, Throw, Trace};
use crate::problem::{HandName, Terms};

/// Where a ball came from, what is done with it, and where it lands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThrowStory {
    EmptyHand {
        beat: i64,
        hand: HandName,
        terms: Terms,
    },
    /// `previous` is the same ball's throw before, unless it enters here.
    Made {
        throw: Throw,
        ball: Ball,
        previous: Option<Throw>,
        action: Action,
        from: HandName,
        to: HandName,
        terms: Terms,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hold,
    Pass,
    Bounce,
    Throw,
}

impl Trace {
    pub fn story(&self, throw: &Throw) -> ThrowStory {
        let pattern = self.pattern();
        let (from, to) = (pattern.hand_name(throw.from), pattern.hand_name(throw.to));
        if !self.is_made(throw) {
            return ThrowStory::EmptyHand { beat: throw.beat, hand: from, terms: pattern.terms() };
        }
        let action = match pattern.written_throws()[throw.index].style {
            _ if pattern.is_held(throw.index) => Action::Hold,
            _ if from.juggler != to.juggler => Action::Pass,
            Style::Bounce { .. } => Action::Bounce,
            _ => Action::Throw,
        };
        ThrowStory::Made {
            throw: *throw,
            ball: self.ball(throw),
            previous: self.previous(throw),
            action,
            from,
            to,
            terms: pattern.terms(),
        }
    }
}
