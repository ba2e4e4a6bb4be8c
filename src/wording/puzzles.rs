//! The explanations in the three puzzles.

use super::{counted, large, listed};
use crate::problem::Problem;
use crate::puzzles::compare::{Diagnosis, Verdict};
use crate::puzzles::practice::Focus;
use crate::puzzles::{candles, cipher, jugglefest};
use crate::siteswap::MAX_HEIGHT;
use std::fmt::{Display, Formatter, Result};

impl Display for jugglefest::Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let last_beat = jugglefest::THROWS;
        match self {
            Self::TooLargeToDraw => {
                write!(f, "This case is too large to draw: the timeline takes heights up to {MAX_HEIGHT}.")
            }
            Self::NeverCollides { balls } => {
                write!(f, "These heights never collide: {} can go on for ever.", counted(*balls, "ball"))
            }
            Self::Crashes(collision) => {
                write!(f, "{collision} The judge watches up to beat {last_beat}, so the answer is CRASH.")
            }
            Self::CollidesLater(collision) => {
                write!(f, "{collision} That is after beat {last_beat}, so it does not count as a crash.")
            }
        }
    }
}

impl Display for candles::Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let size = |digits: &str| counted(digits.len(), "candle");
        match self {
            Self::CannotShow { ages } => write!(f, "These candles cannot show {}.", listed(ages)),
            Self::IsTheAnswer { answer } => write!(
                f,
                "{answer} is the answer: no smaller set shows every age, and no other set of {} makes a smaller number.",
                size(answer)
            ),
            Self::TooMany { candles, answer } => {
                write!(f, "{candles} shows every age, but {answer} does it with only {}.", size(answer))
            }
            Self::LosesTheTie { candles, answer } => write!(
                f,
                "{candles} shows every age with {}, but so does {answer}, which is the smaller number.",
                size(answer)
            ),
        }
    }
}

impl Display for cipher::Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Letter { from, to, letter } => {
                let (distance, way) = (to.abs_diff(from), if to > from { "forward" } else { "back" });
                let (from, to, value) = (from + 1, to + 1, u32::from(letter) - u32::from('A') + 1);
                write!(f, "Cell {from} skips {distance} {way}, to cell {to}. It holds {value}, which is {letter}.")
            }
            Self::End(ref ending) => ending.fmt(f),
        }
    }
}

impl Display for cipher::Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Empty => f.write_str("The paper is empty."),
            Self::ZeroSkip(0) => f.write_str("The first integer is 0, so the message is empty."),
            Self::ZeroSkip(cell) => write!(f, "The skip in cell {} is 0, which ends the message.", cell + 1),
            Self::ZeroLetter(cell) => {
                write!(f, "The last skip lands on the 0 in cell {}, which ends the message.", cell + 1)
            }
            Self::NotANumber(cell) => write!(f, "The reading reaches cell {}, which is not a whole number.", cell + 1),
            Self::Unfinished(cell) => {
                write!(f, "The reading has got as far as cell {}, and waits for the rest of the paper.", cell + 1)
            }
            Self::Fault(_, kind) => Problem::from(kind.clone()).fmt(f),
        }
    }
}

impl Display for cipher::Unfinished {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "The paper is unfinished: it has {} of its {} integers.", large(self.found), large(self.promised))
    }
}

impl Display for Diagnosis {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Diagnosis::Throws(explanation) => explanation.fmt(f),
            Diagnosis::Candles { digits, explanation: candles::Explanation::CannotShow { ages } } => {
                write!(f, "Your {digits} cannot show {}.", listed(ages))
            }
            Diagnosis::Candles { explanation: candles::Explanation::IsTheAnswer { .. }, .. } => f.write_str(
                "Those are the right candles. Write each once, in descending order, after the case’s number.",
            ),
            Diagnosis::Candles { explanation, .. } => explanation.fmt(f),
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Verdict::InputHasError { line } => {
                write!(f, "The input has an error on line {line}, so its answers cannot be compared yet.")
            }
            Verdict::Unfinished(paper) => write!(f, "{paper} Its message cannot be compared yet."),
            Verdict::Same { answers } => write!(f, "Your output is right: {} checked.", counted(*answers, "answer")),
            Verdict::SpacingDiffers { row } => write!(
                f,
                "The answers are right, and only white space differs, first on line {}. A strict judge may refuse that.",
                row + 1
            ),
            Verdict::TooLong { answers } => {
                write!(f, "Your output goes on after the {} expected.", counted(*answers, "answer"))
            }
            Verdict::LetterDiffers { letter, step } => {
                write!(f, "Letter {} is the first that differs. {step}", letter + 1)
            }
            Verdict::CaseDiffers { row } => write!(f, "Case {} is the first that differs.", row + 1),
            Verdict::CaseMissing { row } => write!(f, "Case {} is the first with no answer in your output.", row + 1),
        }
    }
}

impl Display for Focus {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Focus::LateCollisions => {
                "It has collisions on beat 20, which count, and on beat 21, which do not, \
                 among valid patterns and early crashes."
            }
            Focus::AwkwardAges => {
                "It has ages with a double digit, such as 11, ages that tempt a 6 to stand in for a 9, and 100."
            }
            Focus::EmptyMessage => {
                "Its first integer is 0, so the message is empty. The next two seeds end on the other two kinds of 0."
            }
            Focus::SkipOfZero => "It ends with a skip of 0. The next two seeds end on the other two kinds of 0.",
            Focus::LandingOnZero => "It ends by landing on a 0. The next two seeds end on the other two kinds of 0.",
        })
    }
}
