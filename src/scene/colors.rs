//! The colours of the pictures, by role.

/// How many balls there can be before colours are used again. Letters never are.
pub const BALL_COLORS: usize = 10;

const SHIRTS: usize = 6;
const FIRST_SHIRT: usize = 12;
const FIRST_BALL: usize = FIRST_SHIRT + SHIRTS;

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
    Skin,
    Hair,
    Trousers,
    /// The line round a figure or a prop.
    Edge,
    /// Eyes, shoes and the handles of clubs.
    White,
    /// By the juggler's number.
    Shirt(usize),
    Ball(usize),
    /// Whichever of black and white can be read on that ball.
    OnBall(usize),
    /// Red, green, blue and opacity, which an author has chosen for a prop. No theme changes it.
    Fixed([u8; 4]),
}

impl Color {
    /// Each colour's name in CSS, then its light and dark defaults, in the order of [`Color::index`].
    ///
    /// The first six balls follow the hues of Okabe and Ito's palette, which colour-blind readers can tell apart.
    pub const DEFAULTS: [[&str; 3]; FIRST_BALL + BALL_COLORS] = [
        ["background", "#ffffff", "#1b1e27"],
        ["ink", "#1d2130", "#eceef4"],
        ["muted", "#5d6476", "#a2a9bb"],
        ["line", "#dcdfe7", "#363b4b"],
        ["accent", "#4338ca", "#a9b2ff"],
        ["danger", "#c0202f", "#ff8c90"],
        ["outline", "#8f98b0", "#6b7593"],
        ["skin", "#f0c8a4", "#dcae88"],
        ["hair", "#4a362f", "#5b4237"],
        ["trousers", "#59627f", "#485170"],
        ["edge", "#33303f", "#0e1017"],
        ["white", "#fbfaf7", "#e8e7e3"],
        ["shirt", "#d3d9f5", "#7480b5"],
        ["shirt-2", "#bfe3cb", "#5f9279"],
        ["shirt-3", "#f5c6cf", "#a86c7c"],
        ["shirt-4", "#f4e69e", "#9d9060"],
        ["shirt-5", "#e0c6ee", "#94729f"],
        ["shirt-6", "#b5e0ec", "#588e9e"],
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

    /// Red, green, blue and opacity in the default theme.
    pub fn rgba(self, dark: bool) -> [u8; 4] {
        match self {
            Color::Fixed(rgba) => rgba,
            Color::OnBall(ball) => Color::Fixed(Color::Ball(ball).rgba(dark)).for_label().rgba(dark),
            _ => rgba_of(Color::DEFAULTS[self.index()][1 + usize::from(dark)]),
        }
    }

    /// Whichever of black and white can be read on this prop's colour.
    pub fn for_label(self) -> Color {
        match self {
            Color::Ball(ball) => Color::OnBall(ball),
            Color::Fixed(rgba @ [.., opacity]) if is_dark(rgba) => Color::Fixed([255, 255, 255, opacity]),
            Color::Fixed([.., opacity]) => Color::Fixed([0, 0, 0, opacity]),
            _ => Color::Background,
        }
    }

    /// The same, unless a thin line in it could be lost against a light or a dark background.
    pub fn for_line(self) -> Color {
        match self {
            Color::Fixed(rgba) if rgba[3] < 128 || !(20.0..235.0).contains(&brightness(rgba)) => Color::Muted,
            _ => self,
        }
    }

    /// The place in a theme: [`Color::DEFAULTS`], followed by the colour on each ball. A fixed colour has ink's.
    pub fn index(self) -> usize {
        match self {
            Color::Background => 0,
            Color::Ink | Color::Fixed(_) => 1,
            Color::Muted => 2,
            Color::Line => 3,
            Color::Accent => 4,
            Color::Danger => 5,
            Color::Outline => 6,
            Color::Skin => 7,
            Color::Hair => 8,
            Color::Trousers => 9,
            Color::Edge => 10,
            Color::White => 11,
            Color::Shirt(juggler) => FIRST_SHIRT + juggler % SHIRTS,
            Color::Ball(ball) => FIRST_BALL + ball % BALL_COLORS,
            Color::OnBall(ball) => FIRST_BALL + BALL_COLORS + ball % BALL_COLORS,
        }
    }

    pub fn solid(self) -> Paint {
        self.faded(1.0)
    }

    pub fn faded(self, opacity: f64) -> Paint {
        Paint { color: self, opacity }
    }
}

/// For a colour such as `#0068ad`.
pub fn rgba_of(css: &str) -> [u8; 4] {
    (u32::from_str_radix(&css[1..], 16).unwrap_or(0) << 8 | 0xff).to_be_bytes()
}

/// Whether white can be read on it better than black.
pub fn is_dark(rgba: [u8; 4]) -> bool {
    brightness(rgba) < 108.0
}

/// From 0 to 255.
fn brightness([red, green, blue, _]: [u8; 4]) -> f64 {
    0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub color: Color,
    pub opacity: f64,
}
