//! How each ball looks: its colour, its label, and whether it is lit or faded.

use super::{Color, Coloring, Label, Scene};
use crate::formats::PropStyle;
use crate::siteswap::{Ball, Throw, Trace};

#[derive(Clone, Copy)]
pub struct Look<'a> {
    trace: &'a Trace,
    styles: &'a [PropStyle],
    coloring: Coloring,
    label: Label,
    /// The ball that is pointed at or followed.
    pub lit: Option<Ball>,
}

impl<'a> Look<'a> {
    pub fn new(Scene { trace, settings, styles, .. }: &'a Scene, selected: Option<Throw>) -> Self {
        let selected = selected.filter(|throw| trace.is_made(throw)).map(|throw| trace.ball(&throw));
        let followed = settings.follow.filter(|&ball| (ball.0 as usize) < trace.balls() && trace.keeps(ball));
        Look { trace, styles, coloring: settings.coloring, label: settings.label, lit: selected.or(followed) }
    }

    pub fn style(&self, ball: Ball) -> PropStyle {
        self.styles.get(ball.0 as usize).copied().unwrap_or_default()
    }

    /// The colour of a ball in the written throw with this index.
    pub fn color(&self, ball: Ball, index: usize) -> Color {
        match (self.style(ball).color, self.coloring, self.trace.orbit(index)) {
            (Some(rgba), ..) => Color::Fixed(rgba),
            (None, Coloring::Orbit, Some(orbit)) => Color::Ball(orbit),
            _ => Color::Ball(ball.0 as usize),
        }
    }

    pub fn label(&self, ball: Ball, index: usize) -> String {
        match self.label {
            Label::Letter => ball.to_string(),
            Label::Height => self.trace.pattern().terms().length(self.trace.pattern().written_throws()[index].height),
            Label::None => String::new(),
        }
    }

    /// The other balls fade while one is lit.
    pub fn opacity(&self, ball: Ball) -> f64 {
        if self.lit.is_none_or(|lit| lit == ball) { 1.0 } else { 0.3 }
    }
}
