//! The words of a lesson's steps, and of a pattern's throws.

use super::{counted, listed};
use crate::scene::ThrowKind;
use crate::siteswap::Action;
use crate::teaching::{Advice, Manner, Move, Step};
use std::fmt::{Display, Formatter, Result};

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let prop = self.terms.prop;
        match &self.advice {
            Advice::OneBall { ball, moves } => {
                let are_alike = |a: &Move, b: &Move| a.hand == b.hand && is_plain(a) && is_plain(b);
                let moves: Vec<String> = moves.chunk_by(are_alike).map(from_one_hand).collect();
                write!(
                    f,
                    "Take {prop} {ball} alone: {}. Move your hands as if the others were there.",
                    moves.join(", then ")
                )
            }
            Advice::Orbit { balls } => {
                write!(f, "{} make the same throws, one after another. Keep just those {prop}s going.", listed(balls))
            }
            Advice::MoreBalls { balls, throws } => {
                write!(f, "Take {prop}s {}. Make {}, catch, and stop.", listed(balls), counted(*throws, "throw"))
            }
            Advice::FirstPass { throw } => {
                write!(f, "Start together, and stop after the first pass: {throw}. Agree on its height and its place.")
            }
            Advice::Highest { throw, beat } => write!(
                f,
                "Look at the highest throw, made on beat {} and now at its top: {throw}. Get this one right, and the rest has time.",
                self.terms.beat(*beat)
            ),
            Advice::Flash { throws, is_once_each } => {
                let name = if *is_once_each { " This is a flash." } else { "" };
                write!(f, "Now with every {prop}: {}, and gather them.{name}", counted(*throws, "throw"))
            }
            Advice::Twice { throws } => write!(f, "Twice as long: {throws} throws, and a clean finish."),
            Advice::Whole => f.write_str("Keep it going. If it falls apart, go back a step."),
            Advice::Written(words) => f.write_str(words),
        }
    }
}

fn is_plain(made: &Move) -> bool {
    made.action == Action::Throw && made.manner.is_none()
}

/// "a 4x", "an 8".
fn called(made: &Move) -> String {
    let article = if matches!(made.height / made.terms.ticks, 8 | 11 | 18 | 80..=89 | 800..=899) { "an" } else { "a" };
    format!("{article} {}{}", made.terms.length(made.height), if made.has_x { "x" } else { "" })
}

/// "a 4, a 4 and a 1 from the right hand".
fn from_one_hand(moves: &[Move]) -> String {
    match moves {
        [only] => only.to_string(),
        _ => format!("{} from {}", listed(&Vec::from_iter(moves.iter().map(called))), moves[0].hand),
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (throw, hand) = (called(self), self.hand);
        match self.action {
            Action::Hold => write!(f, "a hold in {hand}"),
            Action::Pass => write!(f, "{throw} passed from {hand}"),
            Action::Bounce => write!(f, "{throw} bounced from {hand}"),
            Action::Throw => write!(f, "{throw} from {hand}"),
        }?;
        f.write_str(match self.manner {
            None => "",
            Some(Manner::BehindTheBack) => " behind the back",
            Some(Manner::UnderTheLeg) => " under the leg",
            Some(Manner::AcrossTheBody) => " crossed over",
            Some(Manner::HighUp) => " held high",
            Some(Manner::Outside) => " on the outside",
        })
    }
}

/// What the throw does, such as "crosses, 1.2 m high".
impl Display for ThrowKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let metres = self.rise / 100.0;
        let decimals = if metres < 1.0 { 2 } else { 1 };
        match (self.action, self.changes_side) {
            (None, _) => f.write_str("an empty hand"),
            (Some(Action::Hold), _) => f.write_str("held"),
            (Some(Action::Bounce), true) => f.write_str("bounces across"),
            (Some(Action::Bounce), false) => f.write_str("bounces to the same hand"),
            (Some(Action::Throw), true) if self.rise < 8.0 => f.write_str("handed across"),
            (Some(Action::Throw), true) => write!(f, "crosses, {metres:.decimals$} m high"),
            (Some(Action::Throw), false) => write!(f, "to the same hand, {metres:.decimals$} m high"),
            (Some(Action::Pass), _) => write!(f, "a pass, {metres:.decimals$} m high"),
        }
    }
}
