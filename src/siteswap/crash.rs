//! Where a pattern that is not valid first goes wrong.

use super::{Ball, Throw, Trace};
use crate::order::sort_by;
use crate::problem::{Collision, HandName, Kind, Problem, Span, Terms};

/// The first beat on which a hand is due more balls than it throws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub collision: Collision,
    /// The throws that send the balls there, in the order of the collision's balls.
    pub throws: Vec<ThrowFacts>,
}

/// One throw of one ball.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThrowFacts {
    pub beat: i64,
    pub height: usize,
    pub ball: Ball,
    pub hand: HandName,
    /// Where it is written in the pattern's text.
    pub span: Span,
    pub terms: Terms,
}

impl Crash {
    /// The crash as an error at the last of its throws to be made.
    pub fn problem(&self, text: &str) -> Problem {
        let last = self.throws.iter().max_by_key(|throw| throw.beat);
        Problem::at(Kind::Crash(self.collision.clone().into()), text, last.map_or(Span::default(), |throw| throw.span))
    }
}

impl Trace {
    /// `None` if the pattern is valid.
    pub fn crash(&self) -> Option<Crash> {
        let pattern = self.pattern();
        let stray = self.routing().first_stray(pattern)?;
        let (beat, hand) = (stray.landing(), stray.to);
        let mut due = pattern.aloft(beat);
        due.retain(|throw| throw.beat >= 0 && (throw.landing(), throw.to) == (beat, hand));
        sort_by(&mut due, |throw| (self.ball(throw).0.into(), 0));
        let throws: Vec<ThrowFacts> = due.iter().map(|throw| self.facts(throw)).collect();
        let collision = Collision {
            beat: beat as usize,
            hand: pattern.hand_name(hand),
            balls: throws.iter().map(|throw| throw.ball.to_string()).collect(),
            thrown: pattern.cell(beat, hand).1.filter(|&i| pattern.written_throws()[i].height > 0).count(),
            terms: pattern.terms(),
        };
        Some(Crash { collision, throws })
    }

    /// For a throw that [is made](Self::is_made).
    pub fn facts(&self, throw: &Throw) -> ThrowFacts {
        ThrowFacts {
            beat: throw.beat,
            height: throw.height,
            ball: self.ball(throw),
            hand: self.pattern().hand_name(throw.from),
            span: self.pattern().written_throws()[throw.index].span,
            terms: self.pattern().terms(),
        }
    }
}
