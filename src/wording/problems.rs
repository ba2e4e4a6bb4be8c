//! What is wrong with a text or an option.

use super::juggling_lab::allowed_setting;
use super::{counted, large, listed};
use crate::problem::*;
use std::fmt::{Display, Formatter, Result};

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let text = format!("“{}”", self.excerpt);
        f.write_str(&match &self.kind {
            Kind::NoPattern => "There is no pattern yet. Type some heights, such as 531.".into(),
            Kind::Unexpected(expected) => format!("{text} cannot stand here. Expected {expected}."),
            Kind::EndsEarly(expected) => format!("The pattern stops too early. Expected {expected}."),
            Kind::RepeatWithoutBrackets => "A repeat goes in brackets, with its ^ inside: (531^3).".into(),
            Kind::RepeatedZeroTimes => "A repeat must be played at least once.".into(),
            Kind::ZeroIsSent => format!("{text} has no ball to send anywhere: a 0 is an empty hand."),
            Kind::PassToJugglerZero => format!("{text} passes to nobody: jugglers are numbered from 1."),
            Kind::OnlyHandMarkers => "L and R only choose a hand. The pattern needs a throw as well.".into(),
            Kind::OutsidePassingGroup => format!("{text} belongs to nobody: in a passing pattern, it goes inside < >."),
            Kind::GroupSizeDiffers { jugglers, first } => {
                format!("This group has {}, but the first has {first}.", counted(*jugglers, "juggler"))
            }
            Kind::PartLengthDiffers { juggler, beats, first } => {
                format!("Juggler {} has {} here, but juggler 1 has {first}.", juggler + 1, counted(*beats, "beat"))
            }
            Kind::Wildcard => "A ? is a height to be filled in, so this is a search and not yet a pattern.".into(),
            Kind::FractionalHeight => "Only a pass can have a fraction, as in 3.5p.".into(),
            Kind::FractionDoesNotFit { jugglers } => {
                format!("With {jugglers} jugglers, the fraction in {text} must be a multiple of 1/{jugglers}. For 3 jugglers, begin with “3:”.")
            }
            Kind::TextTooLong { max } => {
                format!("The text is over {} characters long, which is more than can be read.", large(*max))
            }
            Kind::TooHigh { max } => format!("{text} is too high: heights go up to {max}."),
            Kind::TooManyThrows { max } => format!(
                "The pattern is too long: with its repeats played out, it can have {} beats or throws.",
                large(*max)
            ),
            Kind::TooManyJugglers { max } => format!("A pattern can have at most {} jugglers.", large(*max)),
            Kind::TooManyBalls { max } => format!("A pattern can have at most {} balls.", large(*max)),
            Kind::NestedTooDeep { max } => format!("Repeats can be nested at most {max} deep."),
            Kind::TooLargeToJoin => "Joined up, the two patterns would be too long or too high.".into(),
            Kind::TooManyLetters { max } => {
                format!("A paper holds at most {} letters. This is where they run out.", large(*max))
            }

            Kind::JugglersOutOfRange { max } => format!("From 1 to {max} jugglers can share a pattern in turn."),
            Kind::CannotBeShared { jugglers } => {
                format!("To be shared by {jugglers} jugglers in turn, a pattern must be plain: no pairs, x or < >.")
            }
            Kind::WrappedPass { jugglers } => format!(
                "{text} names a juggler, counting round the {}. If a height was meant, put a space after the p.",
                counted(*jugglers, "juggler")
            ),
            Kind::OtherReading { reading, pattern } => {
                let pattern = if pattern.len() > 40 { "another pattern" } else { pattern };
                format!("With {reading}, this would be {pattern}, which is valid.")
            }
            Kind::Crash(collision) => collision.to_string(),
            Kind::FractionalAverage { total, period } => format!(
                "The heights add up to {total} over {period} beats. \
                 Their average is the number of balls, so it must be whole."
            ),
            Kind::JugglersDiffer { first, second } => format!(
                "The first pattern has {} and the second has {second}, so no throws can join them.",
                counted(*first, "juggler")
            ),
            Kind::BallsDiffer { first, second } => format!(
                "The first pattern has {} and the second has {second}, so no throws can join them.",
                counted(*first, "ball")
            ),
            Kind::BeatsDiffer => "The jugglers take turns differently in the two patterns, so no throws can join them.".into(),
            Kind::InPattern(Which::First, problem) => format!("In the first pattern: {problem}"),
            Kind::InPattern(Which::Second, problem) => format!("In the second pattern: {problem}"),

            Kind::InvalidAttribute(attribute) => format!("“{attribute}” must be {}.", allowed_values(*attribute)),
            Kind::HandPathTooLong => {
                "“hands” was not applied: it and the pattern take too long to come round together.".into()
            }
            Kind::NoSuchBallToFollow => "“follow” must be one of this pattern’s balls.".into(),
            Kind::SettingsNotApplied { names, refused: None } => {
                format!("These Juggling Lab settings were not applied: {}.", names.join(", "))
            }
            Kind::SettingsNotApplied { names, refused: Some(name) } => format!(
                "These Juggling Lab settings were not applied: {}. “{name}” must be {}.",
                names.join(", "),
                allowed_setting(name)
            ),
            Kind::Jml(
                fault @ (JmlFault::BrokenLink | JmlFault::IsList | JmlFault::NoSiteswap | JmlFault::TooLarge),
            ) => fault.to_string(),
            Kind::Jml(fault) => format!("Line {} of the JML: {fault}", self.line),
            Kind::ClubsWrittenAsBalls => "Juggling Lab has no clubs, so they are written as balls.".into(),

            Kind::More { count, .. } => format!("…and {count} more, from here on."),
            // The rest are the puzzles', and the engines that have no puzzles need not carry them.
            _ if cfg!(all(feature = "wasm", not(feature = "puzzles"))) => String::new(),
            Kind::NotANumber => format!("{text} is not a whole number."),
            Kind::BadCount(value) => {
                format!("A case begins with the number of {}s in it, which cannot be {text}.", noun(*value))
            }
            Kind::Miscounted { value, promised, found: 0 } => {
                format!("This case promises {}, but has none.", counted(*promised, noun(*value)))
            }
            Kind::Miscounted { value, promised, found } => format!(
                "This case promises {}, but has {found}. Its first number must count the rest.",
                counted(*promised, noun(*value))
            ),
            Kind::ValueOutOfRange(Value::Height) => {
                format!("{text} cannot be a height: every throw goes at least 1 high.")
            }
            Kind::ValueOutOfRange(Value::Age) => format!("{text} is not an age in this family: ages go from 1 to 100."),
            Kind::CaseLaidOutDifferently => {
                "Most lines here are one case each, but this is not. It is read by its counts.".into()
            }
            Kind::CaseTakesInWholeLine => {
                "This case takes in a line that could be a case of its own. Check its count.".into()
            }
            Kind::TextAfterTheEnd => "A lone 0 ends the input, so the text after it is not read.".into(),
            Kind::PeriodPastTheContest { max } => {
                format!("The contest has no period over {max}. This case is answered by the same rule.")
            }
            Kind::HeightPastTheContest { max } => {
                format!("The contest has no throw over {max}. This case is answered by the same rule.")
            }
            Kind::FamilyPastTheContest { max } => {
                format!("The contest has no family over {max}. This one is answered by the same rule.")
            }
            Kind::PaperSizePastTheContest { min, max } => {
                format!(
                    "The contest's papers have {min} to {} integers. This one is read by the same rule.",
                    large(*max)
                )
            }
            Kind::WrongPaperSize { found } => {
                format!("The paper begins with its size, {text}, but has {} after that.", counted(*found, "integer"))
            }
            Kind::SkipBeforeTheStart { cell } => {
                format!("The skip in cell {} goes back past the start of the paper.", cell + 1)
            }
            Kind::SkipPastTheEnd { cell, cells } => format!(
                "The skip in cell {} goes past the end of the paper, which has {}.",
                cell + 1,
                counted(*cells, "cell")
            ),
            Kind::NotALetter { cell } => {
                format!("A skip lands on cell {}, which is no letter: letters are 1 to 26.", cell + 1)
            }
            Kind::NoNextSkip { cell } => {
                format!("The letter in cell {} is the last integer, so no skip follows it.", cell + 1)
            }
            Kind::EndlessLoop { cell } => {
                format!("The skip in cell {} is used a second time, so the message would never end.", cell + 1)
            }
            Kind::CharactersDropped => format!("{text} is left out: the cipher has only A to Z."),
            Kind::WhiteSpaceDropped => "White space is left out: the cipher has only A to Z.".into(),

        })
    }
}

fn noun(value: Value) -> &'static str {
    match value {
        Value::Height => "height",
        Value::Age => "age",
    }
}

fn allowed_values(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Pattern => "a siteswap",
        Attribute::Src => "the address of a JML file. This one is missing or empty, or this page may not load it",
        Attribute::Jugglers => "a whole number from 1 to 20",
        Attribute::View => "both, juggler, timeline, causal or “juggler causal”",
        Attribute::Prop => "ball, club, ring or square",
        Attribute::Hands => {
            "inside, outside, half-shower, mills-mess, backcrosses, under-the-leg, factory, or points within 20 m, \
             such as “(10)(32.5).” or “((10)(32.5).)^2”"
        }
        Attribute::Tempo => "from 0.5 to 30 beats a second",
        Attribute::Dwell => "from 0.1 to 1.9 beats",
        Attribute::Speed => "from 0.05 to 4, where 1 is real time",
        Attribute::Camera => "front, side, back, top, juggler, or two angles in degrees, such as “30 80”",
        Attribute::Formation => "pair, feed, triangle, ring or line",
        Attribute::Names => "names of up to 24 characters, with commas between them",
        Attribute::Label => "letter, height or none",
        Attribute::Colors => "ball or orbit",
        Attribute::Follow => "a ball’s letter",
        Attribute::Start => "running or launch",
        Attribute::Trick => "the name of a trick in the library, such as mills-mess",
        Attribute::Only => "letters of this pattern’s balls, such as “A B” or “A-C”",
        Attribute::Throws => "a whole number from 1 to 1,000",
        Attribute::At => "a beat, such as 1 or 2.5",
        Attribute::Highlight => "beats within the period, such as “1 3” or “2-4”",
        Attribute::Controls => "none, or left out",
        Attribute::Mirror | Attribute::Paused | Attribute::Editable | Attribute::Sound => "present, or left out",
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Expected::Throw => "a height (0 to 9, a to z), or one of ( [ { <",
            Expected::Height => "a height",
            Expected::HeightInBraces => "a height in digits, as in {49}",
            Expected::HeightOrEndOfMultiplex => "a height or ]",
            Expected::DigitOr(bracket) => return write!(f, "a digit or {bracket}"),
            Expected::RepeatCount => "the number of repeats",
            Expected::PairOrRepeat => "two throws with a comma between them, as in (4,4), or a repeat, as in (531^3)",
            Expected::EndOfPair => ") to close the pair",
            Expected::Part => "this juggler's throws",
            Expected::HeightOrEndOfPart => "a height, | before the next juggler, or > to close",
            Expected::NothingAfterStar => "nothing more, since * ends the pattern",
        })
    }
}

impl Display for OtherReading {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            OtherReading::XAsHeight => "x as a height of 33",
            OtherReading::CapitalsAsHeights => "the capitals as heights",
            OtherReading::WholeNumbers => "each number as one height",
            OtherReading::Digits => "each digit as a height",
            OtherReading::PAsHeight => "p as a height of 25",
            OtherReading::DigitAsJuggler => "the digit after p as a juggler",
            OtherReading::DigitAsThrow => "the digit after p as the next throw",
            OtherReading::CommasBetweenParts => "commas between the jugglers",
            OtherReading::InPhase => "everyone starting together",
            OtherReading::Staggered => "the jugglers starting one after another",
        })
    }
}

impl Display for HandName {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let side = if self.side == Side::Left { "left" } else { "right" };
        match self.juggler {
            None => write!(f, "the {side} hand"),
            Some(juggler) => write!(f, "juggler {}’s {side} hand", juggler + 1),
        }
    }
}

impl Display for Collision {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (balls, hand, beat) = (listed(&self.balls), self.hand, self.terms.beat(self.beat as i64));
        match (self.balls.len(), self.thrown) {
            (1, _) => write!(f, "{balls} is due in {hand} on beat {beat}, but that hand makes no throw then."),
            (_, 0) => write!(f, "{balls} meet in {hand} on beat {beat}, when it makes no throw."),
            (_, thrown) => {
                write!(
                    f,
                    "{balls} meet in {hand} on beat {beat}, when it throws only {}.",
                    counted(thrown, self.terms.prop)
                )
            }
        }
    }
}

impl Display for InvalidOption {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            InvalidOption::OutOfRange { option: option @ (OptionName::Include | OptionName::Exclude), least, most } => {
                write!(f, "each of {option} must be a whole number from {least} to {most}")
            }
            InvalidOption::OutOfRange { option, least, most } => {
                write!(f, "{option} must be a whole number from {least} to {most}")
            }
            InvalidOption::TooManyIncluded { most } => write!(f, "include can have at most {most} heights"),
            InvalidOption::TooHighToSearch { most } => {
                write!(f, "maxThrow is too high to search: with this multiplex, it can be at most {most}")
            }
            InvalidOption::Conflict { option, with } => write!(f, "{option} cannot be used with {with}"),
            InvalidOption::NotAShape => {
                f.write_str("like must be heights and blanks, such as 97?31, one for each beat of the period")
            }
            InvalidOption::TooLargeToCount => {
                f.write_str("This query is too large to count quickly. Use generate to go through its patterns.")
            }
        }
    }
}
