//! What to show and how, and the attribute that sets each part of it.

use super::{Attribute, Camera, Ranges};
use crate::formats::{Prop, PropStyle, decimal, ordinal};
use crate::problem::Kind;
use crate::routine::{Formation, HandPaths, Technique};
use crate::siteswap::{Ball, MAX_IN_TURNS};
use crate::text::fold;
use std::ops::RangeInclusive;
use strum::EnumString;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum View {
    #[default]
    #[strum(serialize = "both", serialize = "juggler timeline")]
    JugglerAndTimeline,
    #[strum(serialize = "juggler causal")]
    JugglerAndCausal,
    Juggler,
    Timeline,
    Causal,
}

impl View {
    pub fn has_juggler(self) -> bool {
        !matches!(self, View::Timeline | View::Causal)
    }

    /// Whether it has the timeline in either form.
    pub fn has_timeline(self) -> bool {
        self != View::Juggler
    }

    /// Whether the timeline is drawn as a causal diagram.
    pub fn is_causal(self) -> bool {
        matches!(self, View::JugglerAndCausal | View::Causal)
    }
}

/// What is written on a prop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Label {
    #[default]
    Letter,
    Height,
    None,
}

/// What has a colour of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Coloring {
    #[default]
    Ball,
    Orbit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Start {
    #[default]
    Running,
    /// With every ball in a hand.
    Launch,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// How many jugglers share a plain pattern in turn.
    pub jugglers: usize,
    /// `None` is the juggler with the timeline, or with the causal diagram if there are passes.
    pub view: Option<View>,
    pub has_controls: bool,
    pub prop: Prop,
    /// For each prop in Juggling Lab's order, and then again from the start. There may be none.
    pub styles: Vec<PropStyle>,
    pub technique: Technique,
    /// `None` suits the pattern and the prop.
    pub camera: Option<Camera>,
    /// The first jugglers' names.
    pub names: Vec<String>,
    /// 1 is real time.
    pub speed: f64,
    pub label: Label,
    pub coloring: Coloring,
    pub follow: Option<Ball>,
    pub start: Start,
    /// The balls to keep. With none, all are kept.
    pub only: Ranges,
    /// How many throws are made before the balls are gathered.
    pub throws: Option<usize>,
    /// The time to open at, in beats from 0.
    pub at: Option<f64>,
    /// The beats of the period whose throws are marked.
    pub highlight: Ranges,
    pub mirror: bool,
    pub title: Option<String>,
    /// `None` shows the floor when it matters.
    pub shows_floor: Option<bool>,
    pub hidden_jugglers: Vec<usize>,
    pub starts_paused: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            jugglers: 1,
            view: None,
            has_controls: true,
            prop: Prop::default(),
            technique: Technique::default(),
            camera: None,
            names: Vec::new(),
            speed: 0.5,
            label: Label::default(),
            coloring: Coloring::default(),
            follow: None,
            start: Start::default(),
            only: Ranges::default(),
            throws: None,
            at: None,
            highlight: Ranges::default(),
            mirror: false,
            styles: Vec::new(),
            title: None,
            shows_floor: None,
            hidden_jugglers: Vec::new(),
            starts_paused: false,
        }
    }
}

const LONGEST_NAME: usize = 24;
const LONGEST_TITLE: usize = 200;
/// For the `throws` attribute.
pub const MAX_COUNTED_THROWS: usize = 1_000;
const SPEEDS: RangeInclusive<f64> = 0.05..=4.0;

impl Settings {
    /// Reads one attribute's value. If it is not one that the attribute takes, nothing changes.
    pub fn set(&mut self, attribute: Attribute, value: &str) -> Result<(), Kind> {
        self.try_set(attribute, value.trim()).ok_or(Kind::InvalidAttribute(attribute))
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.title = (!title.is_empty()).then(|| title.chars().take(LONGEST_TITLE).collect());
    }

    fn try_set(&mut self, attribute: Attribute, value: &str) -> Option<()> {
        let number_in = |range: RangeInclusive<f64>| decimal(&fold(value)).filter(|number| range.contains(number));
        let whole_up_to =
            |most: usize| Some(number_in(1.0..=most as f64).filter(|number| number.fract() == 0.0)? as usize);
        match attribute {
            Attribute::Jugglers => self.jugglers = whole_up_to(MAX_IN_TURNS)?,
            Attribute::View => self.view = Some(value.parse().ok()?),
            Attribute::Prop => {
                self.prop = value.parse().ok()?;
                self.styles
                    .iter_mut()
                    .for_each(|style| *style = PropStyle { color: style.color, ..PropStyle::default() });
            }
            Attribute::Hands if value.eq_ignore_ascii_case("inside") => self.technique.hands = None,
            Attribute::Hands => self.technique.hands = Some(HandPaths::parse(value)?),
            Attribute::Tempo => self.technique.tempo = Some(number_in(0.5..=30.0)?),
            Attribute::Dwell => self.technique.dwell = number_in(0.1..=1.9)?,
            Attribute::Speed => self.speed = number_in(SPEEDS)?,
            Attribute::Camera => self.camera = Some(Camera::parse(value)?),
            Attribute::Formation => {
                self.technique.formation = Some(value.parse::<Formation>().ok()?);
                self.technique.walks.clear();
            }
            Attribute::Names => {
                let names: Vec<String> = value.split(',').map(|name| name.trim().into()).collect();
                if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
                    return None;
                }
                self.names = names;
            }
            Attribute::Label => self.label = value.parse().ok()?,
            Attribute::Colors => {
                self.coloring = value.parse().ok()?;
                self.styles.iter_mut().for_each(|style| style.color = None);
            }
            Attribute::Follow => self.follow = Some(Ball::named(value)?),
            Attribute::Start => self.start = value.parse().ok()?,
            Attribute::Only => self.only = Ranges::parse(value, |letters| Some(Ball::named(letters)?.0 as usize))?,
            Attribute::Highlight => self.highlight = Ranges::parse(value, ordinal)?,
            Attribute::Throws | Attribute::At if value.is_empty() => {}
            Attribute::Throws => self.throws = Some(whole_up_to(MAX_COUNTED_THROWS)?),
            Attribute::At => self.at = Some(number_in(0.0..=1e6)? - 1.0),
            Attribute::Controls => match value.to_ascii_lowercase().as_str() {
                "none" => self.has_controls = false,
                // As on <video>, the bare attribute asks for controls.
                "" | "controls" => self.has_controls = true,
                _ => return None,
            },
            Attribute::Mirror => self.mirror = true,
            // The element loads the file, and hands this attribute on only if it could not.
            Attribute::Src => return None,
            // These choose the pattern, or are the element's own business.
            Attribute::Pattern | Attribute::Trick | Attribute::Paused | Attribute::Editable | Attribute::Sound => {}
        }
        Some(())
    }
}
