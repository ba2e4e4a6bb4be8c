//! How each ball looks: its colour, its label, and whether it is lit or faded.

use super::{Coloring, Label, Settings};
use crate::siteswap::{Ball, Throw, Trace};

#[derive(Clone, Copy)]
pub struct Look<'a> {
    trace: &'a Trace,
    coloring: Coloring,
    label: Label,
    /// The ball that is pointed at or followed.
    pub lit: Option<Ball>,
}

impl<'a> Look<'a> {
    pub fn new(trace: &'a Trace, settings: &Settings, selected: Option<Throw>) -> Self {
        let selected = selected.filter(|throw| trace.is_made(throw)).map(|throw| trace.ball(&throw));
        let followed = settings.follow.filter(|ball| (ball.0 as usize) < trace.balls());
        Look { trace, coloring: settings.coloring, label: settings.label, lit: selected.or(followed) }
    }

    /// The number of the ball colour for a ball in the written throw with this index.
    pub fn color(&self, ball: Ball, index: usize) -> usize {
        match (self.coloring, self.trace.orbit(index)) {
            (Coloring::Orbit, Some(orbit)) => orbit,
            _ => ball.0 as usize,
        }
    }

    pub fn label(&self, ball: Ball, index: usize) -> String {
        match self.label {
            Label::Letter => ball.to_string(),
            Label::Height => self.trace.pattern().written_throws()[index].height.to_string(),
            Label::None => String::new(),
        }
    }

    /// The other balls fade while one is lit.
    pub fn opacity(&self, ball: Ball) -> f64 {
        if self.lit.is_none_or(|lit| lit == ball) { 1.0 } else { 0.3 }
    }
}
