//! The reasons for repairs, and the captions of a pattern's pictures.

use super::{counted, listed};
use crate::problem::Terms;
use crate::scene::{Caption, Summary};
use crate::siteswap::{Action, Change, PartThrow, Reason, Throw, ThrowName, ThrowStory, name_of};
use std::fmt::{Display, Formatter, Result};

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let balls = counted(self.balls, self.terms.prop);
        match &self.change {
            Change::AddStar => write!(f, "Add *, so that the pattern repeats on the other side, for {balls}."),
            Change::RemoveStar => {
                write!(f, "Leave out the *, since the pattern already ends where it began, for {balls}.")
            }
            Change::AddX(throw) => write!(f, "Add an x to {throw}, so that it lands in the other hand, for {balls}."),
            Change::RemoveX(throw) => {
                write!(f, "Take the x off {throw}, so that it lands in the other hand, for {balls}.")
            }
            Change::ToggleX { throws } => {
                write!(f, "Add or remove the x on {throws} throws, so that they land in the other hand, for {balls}.")
            }
            Change::Exchange(first, second) => write!(f, "Exchange {first} and {second}, for {balls}."),
            Change::Reorder => write!(f, "Make the same throws in another order, for {balls}."),
            Change::Replace(throws) => {
                let changes: Vec<String> = throws.iter().map(|(throw, new)| format!("{throw} into {new}")).collect();
                write!(f, "Change {}, for {balls}.", listed(&changes))
            }
            Change::ReplaceMany { throws } => {
                write!(f, "Change the {throws} throws that have nowhere to land, for {balls}.")
            }
            Change::Extend { beats } => {
                let beats = counted(*beats, "more beat");
                write!(f, "Keep every throw, and add {beats} to get back to the start, for {balls}.")
            }
            Change::SpreadOut => {
                write!(f, "Spread out the landings, so that each ball has a beat of its own, for {balls}.")
            }
        }
    }
}

impl Display for ThrowName {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (text, beat) = (&self.text, self.terms.beat(self.beat as i64));
        match self.hand {
            Some(hand) => write!(f, "the {text} from {hand} on beat {beat}"),
            None => write!(f, "the {text} on beat {beat}"),
        }
    }
}

impl Display for ThrowStory {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            ThrowStory::EmptyHand { beat, hand, terms } => write!(f, "Beat {}: {hand} is empty.", terms.beat(*beat)),
            ThrowStory::Made { throw, ball, previous, action, from, to, terms } => {
                let verb = match action {
                    Action::Hold => "holds",
                    Action::Pass => "passes",
                    Action::Bounce => "bounces",
                    Action::Throw => "throws",
                };
                let origin = match previous {
                    Some(previous) => format!(
                        "comes from the {} on beat {}",
                        terms.length(previous.height),
                        terms.beat(previous.beat)
                    ),
                    None => "enters".into(),
                };
                let (beat, height, landing) =
                    (terms.beat(throw.beat), terms.length(throw.height), terms.beat(throw.landing()));
                let prop = terms.prop;
                write!(
                    f,
                    "Beat {beat}: {prop} {ball} {origin}, and {from} {verb} it with height {height}, \
                     to land in {to} on beat {landing}."
                )
            }
        }
    }
}

impl Display for Caption {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let name = |(throw, terms): &(Throw, Terms)| {
            format!("the {} that lands on beat {}", terms.length(throw.height), terms.beat(throw.landing()))
        };
        match self {
            Caption::Selected(story) => story.fmt(f),
            Caption::Dragging(throw) => {
                write!(f, "Holding {}. Choose another throw’s landing to swap with.", name(throw))
            }
            Caption::CannotSwap(other) => write!(
                f,
                "It cannot swap with {}: both must land later than they are thrown, in new places.",
                name(other)
            ),
            Caption::Swap { other, result } if result.len() > 40 => write!(f, "Swap with {}.", name(other)),
            Caption::Swap { other, result } => write!(f, "Swap with {}, to make {result}.", name(other)),
        }
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let mut balls = counted(self.balls, self.terms.prop);
        if self.kept < self.balls {
            balls = format!("{} of {balls}", self.kept);
        }
        if let Some(title) = &self.title {
            write!(f, "“{title}”: ")?;
        }
        match (&self.crash, self.throws, self.period) {
            (Some(collision), ..) => write!(f, "This pattern crashes: {collision}")?,
            (None, Some(throws), _) => write!(f, "{balls}, for {} and a finish.", counted(throws, "throw"))?,
            (None, None, 1) => write!(f, "{balls}, repeating every beat.")?,
            (None, None, period) => write!(f, "{balls}, repeating every {period} beats.")?,
        }
        if self.jugglers > self.rows {
            write!(f, " The timeline shows the first {} of {} jugglers.", self.rows, self.jugglers)?;
        }
        Ok(())
    }
}

/// What passers call it.
impl Display for PartThrow {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match name_of(self.height / self.ticks, self.pass.is_some()) {
            Some(name) => f.write_str(name),
            None => f.write_str(&self.prechac()),
        }
    }
}
