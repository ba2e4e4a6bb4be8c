//! The kinds, sizes and colours of props.

use super::paths::written_out;
use super::{decimal, groups, settings_in};
use strum::EnumString;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Prop {
    /// An image stands for a ball, and is never fetched.
    #[default]
    #[strum(serialize = "ball", serialize = "balls", serialize = "image")]
    Ball,
    #[strum(serialize = "club", serialize = "clubs")]
    Club,
    #[strum(serialize = "ring", serialize = "rings")]
    Ring,
    Square,
}

impl Prop {
    /// What a sentence calls one.
    pub fn noun(self) -> &'static str {
        match self {
            Prop::Ball | Prop::Square => "ball",
            Prop::Club => "club",
            Prop::Ring => "ring",
        }
    }
}

/// How one prop looks. Whatever it leaves out is up to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PropStyle {
    pub kind: Option<Prop>,
    /// In centimetres.
    pub diameter: Option<f64>,
    /// Red, green, blue and opacity.
    pub color: Option<[u8; 4]>,
}

impl PropStyle {
    /// From the `type` and the `mod` of a prop in JML.
    pub(super) fn read(kind: Prop, settings: &str) -> Option<Self> {
        let mut style = PropStyle { kind: Some(kind), ..PropStyle::default() };
        for (name, value) in settings_in(settings) {
            match name.as_str() {
                "color" => style.color = Some(color(groups(value).next()?)?),
                "diam" | "outside" | "width" => {
                    style.diameter = Some(decimal(value.as_bytes()).filter(|size| (0.0..=1000.0).contains(size))?);
                }
                _ => {}
            }
        }
        Some(style)
    }
}

const NAMED_COLORS: [(&str, u32); 12] = [
    ("red", 0xff0000ff),
    ("green", 0x00ff00ff),
    ("blue", 0x0000ffff),
    ("yellow", 0xffff00ff),
    ("cyan", 0x00ffffff),
    ("magenta", 0xff00ffff),
    ("orange", 0xffc800ff),
    ("pink", 0xffafafff),
    ("gray", 0x808080ff),
    ("black", 0x000000ff),
    ("white", 0xffffffff),
    ("transparent", 0),
];

/// A name, or three or four numbers.
fn color(text: &str) -> Option<[u8; 4]> {
    if let Some((_, color)) = NAMED_COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
        return Some(color.to_be_bytes());
    }
    match text.split(',').map(|part| part.trim().parse().ok()).collect::<Option<Vec<u8>>>()?[..] {
        [red, green, blue] => Some([red, green, blue, u8::MAX]),
        [red, green, blue, opacity] => Some([red, green, blue, opacity]),
        _ => None,
    }
}

/// A list such as `{red}({0,128,255})^2`.
pub(crate) fn colors(text: &str) -> Option<Vec<[u8; 4]>> {
    let text = String::from_utf8(written_out(text.as_bytes())?).ok()?;
    groups(&text).map(color).collect::<Option<Vec<_>>>().filter(|colors| !colors.is_empty())
}
