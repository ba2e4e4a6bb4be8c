//! Everything that can be wrong with a text, each with the data that its sentence needs.

use super::{Attribute, JmlFault, Problem, Severity, Terms};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    // Notation that cannot be read.
    NoPattern,
    Unexpected(Expected),
    EndsEarly(Expected),
    RepeatWithoutBrackets,
    RepeatedZeroTimes,
    ZeroIsSent,
    PassToJugglerZero,
    OnlyHandMarkers,
    OutsidePassingGroup,
    GroupSizeDiffers {
        jugglers: usize,
        first: usize,
    },
    PartLengthDiffers {
        juggler: usize,
        beats: usize,
        first: usize,
    },
    Wildcard,
    /// Only a pass can have a fraction.
    FractionalHeight,
    FractionDoesNotFit {
        jugglers: usize,
    },

    // Limits.
    TextTooLong {
        max: usize,
    },
    TooHigh {
        max: usize,
    },
    TooManyThrows {
        max: usize,
    },
    TooManyJugglers {
        max: usize,
    },
    TooManyBalls {
        max: usize,
    },
    NestedTooDeep {
        max: usize,
    },
    TooLargeToJoin,
    TooManyLetters {
        max: usize,
    },

    // Patterns.
    JugglersOutOfRange {
        max: usize,
    },
    CannotBeShared {
        jugglers: usize,
    },
    WrappedPass {
        jugglers: usize,
    },
    /// `pattern` is what the text would be by that reading. It is valid.
    OtherReading {
        reading: OtherReading,
        pattern: String,
    },
    Crash(Box<Collision>),
    FractionalAverage {
        total: usize,
        period: usize,
    },
    JugglersDiffer {
        first: usize,
        second: usize,
    },
    BallsDiffer {
        first: usize,
        second: usize,
    },
    BeatsDiffer,
    /// A problem in one of two patterns that were to be joined.
    InPattern(Which, Box<Problem>),

    // Settings.
    InvalidAttribute(Attribute),
    NoSuchBallToFollow,
    HandPathTooLong,
    /// Juggling Lab's names. `refused` is one of them that is known, but whose value cannot be used.
    SettingsNotApplied {
        names: Vec<String>,
        refused: Option<String>,
    },
    Jml(JmlFault),
    /// Juggling Lab has no clubs.
    ClubsWrittenAsBalls,

    // The puzzles.
    NotANumber,
    BadCount(Value),
    Miscounted {
        value: Value,
        promised: usize,
        found: usize,
    },
    ValueOutOfRange(Value),
    CaseLaidOutDifferently,
    CaseTakesInWholeLine,
    TextAfterTheEnd,
    PeriodPastTheContest {
        max: usize,
    },
    HeightPastTheContest {
        max: usize,
    },
    FamilyPastTheContest {
        max: usize,
    },
    PaperSizePastTheContest {
        min: usize,
        max: usize,
    },
    WrongPaperSize {
        found: usize,
    },
    SkipBeforeTheStart {
        cell: usize,
    },
    SkipPastTheEnd {
        cell: usize,
        cells: usize,
    },
    NotALetter {
        cell: usize,
    },
    NoNextSkip {
        cell: usize,
    },
    EndlessLoop {
        cell: usize,
    },
    CharactersDropped,
    WhiteSpaceDropped,

    /// Stands for the problems that are not listed.
    More {
        count: usize,
        severity: Severity,
    },
}

/// The name of a group of kinds, which is a problem's `kind` in JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Category {
    Syntax,
    Unsupported,
    Limit,
    Jugglers,
    Balls,
    WrappedPass,
    OtherReading,
    Crash,
    Average,
    Attribute,
    Setting,
    NotANumber,
    BadCount,
    Miscounted,
    OutOfRange,
    Layout,
    AfterTheEnd,
    PastTheContest,
    OffThePaper,
    NotALetter,
    NoNextSkip,
    EndlessLoop,
    Dropped,
    More,
}

impl Kind {
    pub fn category(&self) -> Category {
        use Kind::*;
        match self {
            NoPattern | Unexpected(_) | EndsEarly(_) | RepeatWithoutBrackets | RepeatedZeroTimes | ZeroIsSent => {
                Category::Syntax
            }
            PassToJugglerZero | OnlyHandMarkers | OutsidePassingGroup => Category::Syntax,
            GroupSizeDiffers { .. } | PartLengthDiffers { .. } => Category::Syntax,
            Jml(JmlFault::TooLarge) => Category::Limit,
            Jml(JmlFault::LaterVersion | JmlFault::NoSiteswap) => Category::Unsupported,
            Jml(_) => Category::Syntax,
            Wildcard | FractionalHeight | FractionDoesNotFit { .. } => Category::Unsupported,
            TextTooLong { .. } | TooHigh { .. } | TooManyThrows { .. } | TooManyJugglers { .. } => Category::Limit,
            TooManyBalls { .. } | NestedTooDeep { .. } | TooLargeToJoin | HandPathTooLong | TooManyLetters { .. } => {
                Category::Limit
            }
            JugglersOutOfRange { .. } | CannotBeShared { .. } | JugglersDiffer { .. } | BeatsDiffer => {
                Category::Jugglers
            }
            BallsDiffer { .. } => Category::Balls,
            WrappedPass { .. } => Category::WrappedPass,
            OtherReading { .. } => Category::OtherReading,
            Crash(_) => Category::Crash,
            FractionalAverage { .. } => Category::Average,
            InPattern(_, problem) => problem.kind.category(),
            InvalidAttribute(_) | NoSuchBallToFollow => Category::Attribute,
            SettingsNotApplied { .. } | ClubsWrittenAsBalls => Category::Setting,
            NotANumber => Category::NotANumber,
            BadCount(_) => Category::BadCount,
            Miscounted { .. } | WrongPaperSize { .. } => Category::Miscounted,
            ValueOutOfRange(_) => Category::OutOfRange,
            CaseLaidOutDifferently | CaseTakesInWholeLine => Category::Layout,
            TextAfterTheEnd => Category::AfterTheEnd,
            PeriodPastTheContest { .. } | HeightPastTheContest { .. } => Category::PastTheContest,
            FamilyPastTheContest { .. } | PaperSizePastTheContest { .. } => Category::PastTheContest,
            SkipBeforeTheStart { .. } | SkipPastTheEnd { .. } => Category::OffThePaper,
            NotALetter { .. } => Category::NotALetter,
            NoNextSkip { .. } => Category::NoNextSkip,
            EndlessLoop { .. } => Category::EndlessLoop,
            CharactersDropped | WhiteSpaceDropped => Category::Dropped,
            More { .. } => Category::More,
        }
    }

    pub fn severity(&self) -> Severity {
        use Category::*;
        if let Kind::More { severity, .. } = self {
            return *severity;
        }
        match self.category() {
            WrappedPass | OtherReading | Average | Setting | Layout | AfterTheEnd | PastTheContest | Dropped => {
                Severity::Note
            }
            _ => Severity::Error,
        }
    }
}

/// What could have stood where the notation goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Throw,
    Height,
    HeightInBraces,
    HeightOrEndOfMultiplex,
    DigitOr(char),
    RepeatCount,
    PairOrRepeat,
    EndOfPair,
    Part,
    HeightOrEndOfPart,
    NothingAfterStar,
}

/// How another reading differs from the one that was used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherReading {
    XAsHeight,
    CapitalsAsHeights,
    WholeNumbers,
    Digits,
    PAsHeight,
    DigitAsJuggler,
    DigitAsThrow,
    CommasBetweenParts,
    InPhase,
    Staggered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    First,
    Second,
}

/// What the numbers in a puzzle's case are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Height,
    Age,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Side {
    Left,
    Right,
}

/// A hand as a person would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HandName {
    /// `None` if there is only one.
    pub juggler: Option<usize>,
    pub side: Side,
}

/// A hand that is due more balls than it throws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collision {
    pub beat: usize,
    pub hand: HandName,
    /// The letters of the balls that are due, in alphabetical order.
    pub balls: Vec<String>,
    /// How many balls the hand throws on that beat.
    pub thrown: usize,
    pub terms: Terms,
}
