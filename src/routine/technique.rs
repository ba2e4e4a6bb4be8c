//! The choices that turn a siteswap into motion.

use super::{ENERGY_KEPT, Formation, GRAVITY, HandPaths, Walk};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DwellRule {
    #[default]
    Usual,
    /// For a hand siteswap, in which nothing is released early. `longest` keeps each ball for as long as the hand can.
    Shared { longest: bool },
}

/// How a pattern is juggled.
#[derive(Clone, Debug, PartialEq)]
pub struct Technique {
    /// One juggler's beats a second. `None` suits the heights.
    pub tempo: Option<f64>,
    /// The beats from a catch to the throw.
    pub dwell: f64,
    pub dwell_rule: DwellRule,
    /// The beats over which one hand's several catches are spread.
    pub squeeze: f64,
    /// `None` is inside throws, at widths that suit the heights.
    pub hands: Option<HandPaths>,
    /// `None` is the one that the passes imply.
    pub formation: Option<Formation>,
    /// For each juggler, a path that takes the place of the formation's.
    pub walks: Vec<Walk>,
    /// In centimetres, between two jugglers who pass.
    pub passing_distance: f64,
    pub gravity: f64,
    /// The share of its energy that a ball keeps in a bounce.
    pub energy_kept: f64,
    /// The trace is of a mirror image, so a pair's hands exchange their gestures too.
    pub is_mirrored: bool,
}

impl Default for Technique {
    fn default() -> Self {
        Technique {
            tempo: None,
            dwell: 1.3,
            dwell_rule: DwellRule::Usual,
            walks: Vec::new(),
            squeeze: 0.4,
            hands: None,
            formation: None,
            passing_distance: 220.0,
            gravity: GRAVITY,
            energy_kept: ENERGY_KEPT,
            is_mirrored: false,
        }
    }
}
