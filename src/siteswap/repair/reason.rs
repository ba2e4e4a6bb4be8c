//! What a repair changes.

use crate::problem::{HandName, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub change: Change,
    /// How many balls the repaired pattern has.
    pub balls: usize,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    AddStar,
    RemoveStar,
    AddX(ThrowName),
    RemoveX(ThrowName),
    ToggleX {
        throws: usize,
    },
    Exchange(ThrowName, ThrowName),
    Reorder,
    /// Each throw, and the notation that takes its place.
    Replace(Vec<(ThrowName, String)>),
    ReplaceMany {
        throws: usize,
    },
    Extend {
        beats: usize,
    },
    SpreadOut,
}

/// Enough to tell one written throw from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThrowName {
    /// As it is written: `4x`.
    pub text: String,
    pub beat: usize,
    /// `None` if no other hand throws on that beat.
    pub hand: Option<HandName>,
    pub terms: Terms,
}
