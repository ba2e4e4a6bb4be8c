//! What a picture is made of, and its colours.

use super::{Curve, Point};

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

/// In CSS pixels, with y downwards. Lines have round ends, and text is centred on its point.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Filled, or with an `outline` of that width. A disc is a box with full corners.
    Box {
        center: Point,
        size: Point,
        corner: f64,
        outline: Option<f64>,
        paint: Paint,
    },
    Stroke {
        curve: Curve,
        width: f64,
        dashed: bool,
        paint: Paint,
    },
    Text {
        center: Point,
        text: String,
        size: f64,
        bold: bool,
        paint: Paint,
    },
}

/// Shapes in the order in which they are painted.
#[derive(Default)]
pub(super) struct Picture(pub Vec<Shape>);

impl Picture {
    pub fn on_background(size: Point) -> Self {
        let mut picture = Picture::default();
        picture.slab(size * 0.5, size, 0.0, Color::Background.solid());
        picture
    }

    pub fn slab(&mut self, center: Point, size: Point, corner: f64, paint: Paint) {
        self.0.push(Shape::Box { center, size, corner, outline: None, paint });
    }

    pub fn frame(&mut self, center: Point, size: Point, corner: f64, width: f64, paint: Paint) {
        self.0.push(Shape::Box { center, size, corner, outline: Some(width), paint });
    }

    pub fn disc(&mut self, center: Point, radius: f64, paint: Paint) {
        self.slab(center, Point::new(2.0, 2.0) * radius, radius, paint);
    }

    pub fn ring(&mut self, center: Point, radius: f64, width: f64, paint: Paint) {
        self.frame(center, Point::new(2.0, 2.0) * radius, radius, width, paint);
    }

    pub fn stroke(&mut self, curve: Curve, width: f64, dashed: bool, paint: Paint) {
        self.0.push(Shape::Stroke { curve, width, dashed, paint });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, paint: Paint) {
        self.stroke(Curve::straight(from, to), width, false, paint);
    }

    pub fn arrowhead(&mut self, curve: &Curve, width: f64, paint: Paint) {
        let back = (curve.control - curve.to).unit() * (3.5 + width);
        for side in [-0.62, 0.62] {
            self.line(curve.to + back + back.quarter_turned() * side, curve.to, width, paint);
        }
    }

    pub fn text(&mut self, center: Point, text: String, size: f64, paint: Paint) {
        self.0.push(Shape::Text { center, text, size, bold: false, paint });
    }

    pub fn bold(&mut self, center: Point, text: String, size: f64, paint: Paint) {
        self.0.push(Shape::Text { center, text, size, bold: true, paint });
    }

    /// A ball in one of the ball colours, with a rim that parts it from whatever is behind.
    pub fn ball(&mut self, center: Point, radius: f64, color: usize, label: String, opacity: f64) {
        self.disc(center, radius + (radius / 7.0).min(1.5), Color::Background.faded(opacity));
        self.disc(center, radius, Color::Ball(color).faded(opacity));
        if radius >= 5.5 && !label.is_empty() {
            let size = radius * if label.len() == 1 { 1.25 } else { 1.9 / label.len() as f64 };
            self.bold(center, label, size.round(), Color::OnBall(color).faded(opacity));
        }
    }
}
