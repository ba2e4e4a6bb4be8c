//! The player's attributes, read into what to show and how.

use super::{HandPaths, juggling_lab};
use crate::problem::{Problem, Severity};
use crate::siteswap::{Ball, MAX_IN_TURNS, MAX_TEXT, Parsed, Pattern, parse};
use crate::text::fold;
use std::ops::Range;

/// Each attribute that takes a value, and what that value can be.
pub const ATTRIBUTES: [(&str, &str); 13] = [
    ("pattern", "a siteswap"),
    ("jugglers", "a whole number from 1 to 20"),
    ("view", "both, juggler, timeline, causal or “juggler causal”"),
    ("prop", "ball, club or ring"),
    ("hands", "inside, outside, half-shower, mills-mess, or points such as “(10)(32.5).”"),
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
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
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

/// Everything that a player's attributes say.
#[derive(Clone, Debug)]
pub struct Script {
    pub settings: Settings,
    /// `None` if the notation has an error.
    pub pattern: Option<Pattern>,
    pub problems: Vec<Problem>,
    /// The `pattern` attribute, or the settings string that it links to, and where in that the notation is.
    source: String,
    notation: Range<usize>,
}

impl Script {
    /// Reads attributes by name. They take precedence over any Juggling Lab settings in `pattern`.
    pub fn read(attributes: &[(&str, &str)]) -> Self {
        let text = attributes.iter().find(|(name, _)| *name == "pattern").map_or("", |(_, value)| value);
        let mut script = Script {
            settings: Settings::default(),
            pattern: None,
            problems: Vec::new(),
            source: text.into(),
            notation: 0..text.len(),
        };
        if let Some(source) = juggling_lab::settings_string(text).filter(|_| text.len() <= MAX_TEXT) {
            script.apply_juggling_lab(source);
        }
        for (name, value) in attributes {
            if script.settings.set(name, value).is_none() {
                let allowed = ATTRIBUTES.iter().find(|(known, _)| known == name).map_or("", |(_, allowed)| allowed);
                script.problems.push(Problem::general(
                    Severity::Error,
                    "attribute",
                    format!("“{name}” must be {allowed}."),
                ));
            }
        }
        let Parsed { pattern, problems, .. } = parse(script.notation(), script.settings.jugglers);
        script.problems.splice(..0, problems);
        script.pattern = pattern.map(|pattern| if script.settings.mirror { pattern.mirrored() } else { pattern });
        script
    }

    fn apply_juggling_lab(&mut self, source: String) {
        let mut ignored = String::new();
        self.notation = 0..0;
        for (name, value, start) in juggling_lab::entries(&source) {
            let apply = |(attribute, value)| self.settings.set(attribute, value);
            if name == "pattern" && self.notation.is_empty() {
                self.notation = start..start + value.len();
            } else if juggling_lab::attribute(&name, value.trim_ascii()).and_then(apply).is_none() {
                ignored += &format!("{}{name}", if ignored.is_empty() { "" } else { ", " });
            }
        }
        if !ignored.is_empty() {
            let message = format!("These Juggling Lab settings were not applied: {ignored}.");
            self.problems.push(Problem::general(Severity::Note, "setting", message));
        }
        self.source = source;
    }

    /// Whether only the look has changed, so that the clock can run on.
    pub fn continues(&self, earlier: &Script) -> bool {
        let essence = |script: &Script| (script.settings.jugglers, script.settings.from_launch);
        self.notation() == earlier.notation() && essence(self) == essence(earlier)
    }

    /// The siteswap alone. Spans count from its start.
    pub fn notation(&self) -> &str {
        &self.source[self.notation.clone()]
    }

    /// The `pattern` attribute for other notation, keeping any Juggling Lab settings.
    pub fn rewritten(&self, notation: &str) -> String {
        format!("{}{notation}{}", &self.source[..self.notation.start], &self.source[self.notation.end..])
    }
}
