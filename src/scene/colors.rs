//! The colours of the pictures, by role.

/// How many balls there can be before colours are used again. Letters never are.
pub const BALL_COLORS: usize = 10;

/// A colour by its role. A renderer's theme says what each one looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Background,
    Ink,
    Muted,
    Line,
    Accent,
    Danger,
    Outline,
    Shirt,
    Skin,
    Hair,
    Ball(usize),
    /// Whichever of black and white can be read on that ball.
    OnBall(usize),
}

impl Color {
    /// Each colour's name in CSS, then its light and dark defaults, in the order of [`Color::index`].
    ///
    /// The first six balls follow the hues of Okabe and Ito's palette, which colour-blind readers can tell apart.
    pub const DEFAULTS: [[&str; 3]; 10 + BALL_COLORS] = [
        ["background", "#ffffff", "#1b1e27"],
        ["ink", "#1d2130", "#eceef4"],
        ["muted", "#5d6476", "#a2a9bb"],
        ["line", "#dcdfe7", "#363b4b"],
        ["accent", "#4338ca", "#a9b2ff"],
        ["danger", "#c0202f", "#ff8c90"],
        ["outline", "#8f98b0", "#6b7593"],
        ["shirt", "#d3d8f2", "#3c4470"],
        ["skin", "#e6bf9c", "#c79e7c"],
        ["hair", "#453a45", "#4a3b38"],
        ["ball-1", "#0068ad", "#3d9be9"],
        ["ball-2", "#e69f00", "#f5b32e"],
        ["ball-3", "#00a478", "#21c493"],
        ["ball-4", "#d177ab", "#f0a1cd"],
        ["ball-5", "#56b4e9", "#a5dcfa"],
        ["ball-6", "#bd4a00", "#f0742a"],
        ["ball-7", "#4b2a91", "#7550d8"],
        ["ball-8", "#b4b52b", "#eeea72"],
        ["ball-9", "#7d1f4c", "#b53468"],
        ["ball-10", "#3e4a52", "#d5d9dc"],
    ];

    /// The place in a theme: [`Color::DEFAULTS`], followed by the colour on each ball.
    pub fn index(self) -> usize {
        match self {
            Color::Background => 0,
            Color::Ink => 1,
            Color::Muted => 2,
            Color::Line => 3,
            Color::Accent => 4,
            Color::Danger => 5,
            Color::Outline => 6,
            Color::Shirt => 7,
            Color::Skin => 8,
            Color::Hair => 9,
            Color::Ball(ball) => 10 + ball % BALL_COLORS,
            Color::OnBall(ball) => 10 + BALL_COLORS + ball % BALL_COLORS,
        }
    }

    pub fn solid(self) -> Paint {
        self.faded(1.0)
    }

    pub fn faded(self, opacity: f64) -> Paint {
        Paint { color: self, opacity }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub color: Color,
    pub opacity: f64,
}
