//! What to show and how, and the attribute that sets each part of it.

use super::HandPaths;
use crate::siteswap::{Ball, MAX_IN_TURNS};
use crate::text::fold;

/// Each attribute that takes a value, and what that value can be.
pub const ATTRIBUTES: [(&str, &str); 13] = [
    ("pattern", "a siteswap"),
    ("jugglers", "a whole number from 1 to 20"),
    ("view", "both, juggler, timeline, causal or “juggler causal”"),
    ("prop", "ball, club or ring"),
    (
        "hands",
        "inside, outside, half-shower, mills-mess, or up to 10,000 characters of points within 200 cm, such as “(10)(32.5).” or “((10)(32.5).)^2”",
    ),
    ("tempo", "from 0.5 to 30 beats a second"),
    ("dwell", "from 0.1 to 1.9 beats"),
    ("speed", "from 0.05 to 4, where 1 is real time"),
    ("label", "letter, height or none"),
    ("colors", "ball or orbit"),
    ("follow", "a ball’s letter"),
    ("start", "running or launch"),
    ("controls", "none, or left out"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prop {
    Ball,
    Club,
    Ring,
}

/// What is written on a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Letter,
    Height,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub jugglers: usize,
    pub shows_juggler: bool,
    pub shows_timeline: bool,
    pub shows_controls: bool,
    /// The timeline is drawn as a causal diagram.
    pub causal: bool,
    pub prop: Prop,
    /// `None` is inside throws, with the shortcuts that jugglers take on a 1.
    pub hands: Option<HandPaths>,
    /// One juggler's beats a second. `None` suits the heights.
    pub tempo: Option<f64>,
    pub dwell: f64,
    pub speed: f64,
    pub label: Label,
    pub colors_by_orbit: bool,
    pub follow: Option<Ball>,
    pub from_launch: bool,
    pub mirror: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            jugglers: 1,
            shows_juggler: true,
            shows_timeline: true,
            shows_controls: true,
            causal: false,
            prop: Prop::Ball,
            hands: None,
            tempo: None,
            dwell: 1.3,
            speed: 0.5,
            label: Label::Letter,
            colors_by_orbit: false,
            follow: None,
            from_launch: false,
            mirror: false,
        }
    }
}

impl Settings {
    /// Changes nothing, and gives `None`, if the value is not one that the attribute takes.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let value = value.trim_ascii();
        let number = |least, most| decimal(&fold(value)).filter(|number| (least..=most).contains(number));
        let choice = |choices: &[&str]| choices.iter().position(|choice| value.eq_ignore_ascii_case(choice));
        match name {
            "jugglers" => self.jugglers = number(1.0, MAX_IN_TURNS as f64).filter(|n| *n == n.floor())? as usize,
            "view" => {
                let view = choice(&["juggler", "both", "juggler timeline", "juggler causal", "timeline", "causal"])?;
                (self.shows_juggler, self.shows_timeline, self.causal) = (view < 4, view > 0, matches!(view, 3 | 5));
            }
            "prop" => {
                self.prop = [Prop::Ball, Prop::Club, Prop::Ring]
                    [choice(&["ball", "club", "ring", "balls", "clubs", "rings"])? % 3]
            }
            "hands" if choice(&["inside"]).is_some() => self.hands = None,
            "hands" => self.hands = Some(HandPaths::parse(value)?),
            "tempo" => self.tempo = Some(number(0.5, 30.0)?),
            "dwell" => self.dwell = number(0.1, 1.9)?,
            "speed" => self.speed = number(0.05, 4.0)?,
            "slowdown" => self.speed = 1.0 / number(0.25, 20.0)?,
            "label" => self.label = [Label::Letter, Label::Height, Label::None][choice(&["letter", "height", "none"])?],
            "colors" => self.colors_by_orbit = choice(&["ball", "orbit"])? == 1,
            "follow" => self.follow = Some(Ball::named(value)?),
            "start" => self.from_launch = choice(&["running", "launch"])? == 1,
            // As on <video>, the bare attribute asks for controls.
            "controls" => self.shows_controls = choice(&["none", "", "controls"])? > 0,
            "mirror" => self.mirror = true,
            _ => {}
        }
        Some(())
    }
}

/// What an attribute may be, in a sentence that calls it by this name.
pub(super) fn rule(name: &str, attribute: &str) -> String {
    // Juggling Lab's slowdown is no attribute of the player.
    let allowed = ATTRIBUTES.iter().find(|(known, _)| *known == attribute).map_or("from 0.25 to 20", |known| known.1);
    format!("“{name}” must be {allowed}.")
}

/// A number such as `-32.5`, or `1,2` as much of the world writes it.
///
/// The standard library's parser also takes exponents and infinities, and would be a fifth of the player's script.
pub(super) fn decimal(text: &[u8]) -> Option<f64> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1.0, text), |rest| (-1.0, rest));
    let (mut value, mut scale) = (None, None);
    for &byte in text {
        match byte {
            b'0'..=b'9' => {
                value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                scale = scale.map(|scale| scale * 10.0);
            }
            b'.' | b',' if scale.is_none() => scale = Some(1.0),
            _ => return None,
        }
    }
    Some(sign * value? / scale.unwrap_or(1.0))
}
