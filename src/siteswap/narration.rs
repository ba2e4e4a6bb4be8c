//! Throws and crashes in a juggler's words.

use super::{Hand, Pattern, Style, Toss, Trace};
use crate::order::order_by;
use crate::problem::{Problem, Report, Span};
use crate::text::{counted, listed};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Side {
    Left,
    Right,
}

/// One throw of one ball, with beats and jugglers counted from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ThrowInfo {
    pub beat: f64,
    pub height: usize,
    pub ball: String,
    pub juggler: usize,
    pub hand: Side,
    /// Where it is written in the pattern's text.
    pub span: Span,
}

/// The first beat on which a hand is due more balls than it throws.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Crash {
    /// From 1.
    pub beat: usize,
    /// From 1.
    pub juggler: usize,
    pub hand: Side,
    /// The balls that are due, in alphabetical order.
    pub balls: Vec<String>,
    /// The throws that send them there, in the same order.
    pub throws: Vec<ThrowInfo>,
    pub message: String,
}

impl Crash {
    pub(super) fn new(trace: &Trace, stray: &Toss) -> Self {
        let (pattern, beat, hand) = (trace.pattern(), stray.landing(), stray.to);
        let mut due = trace.aloft(beat);
        due.retain(|toss| (toss.landing(), toss.to) == (beat, hand));
        let throws: Vec<ThrowInfo> =
            order_by(due.len(), |i| trace.ball(&due[i]).0.into()).iter().map(|&i| trace.info(&due[i])).collect();
        let balls: Vec<String> = throws.iter().map(|throw| throw.ball.clone()).collect();

        let room = pattern.cell(beat, hand).1.filter(|&i| pattern.throws()[i].height > 0).count();
        let (who, beat, place) = (listed(&balls), beat as usize + 1, pattern.hand_name(hand));
        let message = match (balls.len(), room) {
            (1, _) => format!("{who} is due in {place} on beat {beat}, but that hand makes no throw then."),
            (_, 0) => format!("{who} meet in {place} on beat {beat}, when it makes no throw."),
            _ => format!("{who} meet in {place} on beat {beat}, when it throws only {}.", counted(room, "ball")),
        };
        Crash { beat, juggler: pattern.juggler(hand) + 1, hand: pattern.side(hand), balls, throws, message }
    }

    /// The crash as an error at the last of its throws to be made.
    pub fn problem(&self, text: &str) -> Problem {
        let last = self.throws.iter().max_by_key(|throw| throw.beat as i64);
        let mut report = Report::new(text);
        report.error("crash", last.map_or(Span::default(), |throw| throw.span), |_| self.message.clone());
        report.finish().remove(0)
    }
}

impl Pattern {
    fn side(&self, hand: Hand) -> Side {
        if self.is_left(hand) { Side::Left } else { Side::Right }
    }

    /// "the left hand", or "juggler 2’s left hand".
    pub fn hand_name(&self, hand: Hand) -> String {
        let side = if self.is_left(hand) { "left" } else { "right" };
        match self.jugglers() {
            1 => format!("the {side} hand"),
            _ => format!("juggler {}’s {side} hand", self.juggler(hand) + 1),
        }
    }
}

impl Trace {
    pub fn info(&self, toss: &Toss) -> ThrowInfo {
        let pattern = self.pattern();
        ThrowInfo {
            beat: (toss.beat + 1) as f64,
            height: toss.height,
            ball: self.ball(toss).to_string(),
            juggler: pattern.juggler(toss.from) + 1,
            hand: pattern.side(toss.from),
            span: pattern.throws()[toss.index].span,
        }
    }

    /// Where the ball came from, what is done with it, and where it lands.
    pub fn describe(&self, toss: &Toss) -> String {
        let pattern = self.pattern();
        let (beat, hand) = (toss.beat + 1, pattern.hand_name(toss.from));
        if !self.is_made(toss) {
            return format!("Beat {beat}: {hand} is empty.");
        }
        let origin = match self.previous(toss) {
            Some(previous) => format!("comes from the {} on beat {}", previous.height, previous.beat + 1),
            None => "enters".into(),
        };
        let verb = match pattern.throws()[toss.index].style {
            _ if pattern.is_held(toss.index) => "holds",
            _ if pattern.juggler(toss.from) != pattern.juggler(toss.to) => "passes",
            Style::Bounce { .. } => "bounces",
            _ => "throws",
        };
        let (ball, height, landing) = (self.ball(toss), toss.height, toss.landing() + 1);
        let target = pattern.hand_name(toss.to);
        format!(
            "Beat {beat}: ball {ball} {origin}, and {hand} {verb} it with height {height}, to land in {target} on beat {landing}."
        )
    }
}
