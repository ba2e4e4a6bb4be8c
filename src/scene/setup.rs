//! A source and its settings, read together.

use super::settings::SPEEDS;
use super::{Attribute, Coloring, Scene, Settings};
use crate::formats::{Source, decimal};
use crate::problem::{Kind, Problem};
use crate::routine::Formation;
use crate::siteswap::Parsed;

/// Everything that a player's attributes say, before the notation is parsed.
#[derive(Clone, Debug)]
pub struct Setup {
    pub source: Source,
    pub settings: Settings,
    /// The attributes that the source's own settings stand for.
    pub set_by_source: Vec<Attribute>,
    /// What is wrong with the settings.
    pub problems: Vec<Problem>,
}

impl Setup {
    /// A source with its own Juggling Lab settings, if it has any.
    pub fn new(source: &str) -> Self {
        let source = Source::new(source);
        let mut settings = Settings::default();
        if source.has_settings() {
            settings.technique.formation = Some(Formation::JugglingLab);
        }
        let (mut set_by_source, mut names, mut refused) = (Vec::new(), Vec::new(), None);
        for (name, value) in source.settings() {
            match apply(&name, value, &mut settings) {
                Applied::As(attribute) => set_by_source.push(attribute),
                Applied::Unknown => names.push(name),
                Applied::Refused(attribute) => {
                    refused = Some((name.clone(), attribute));
                    names.push(name);
                }
            }
        }
        let problems =
            if names.is_empty() { Vec::new() } else { vec![Kind::SettingsNotApplied { names, refused }.into()] };
        Setup { source, settings, set_by_source, problems }
    }

    /// Reads attributes. They take precedence over any Juggling Lab settings in `pattern`.
    pub fn read(attributes: &[(Attribute, impl AsRef<str>)]) -> Self {
        let pattern = attributes.iter().find(|(attribute, _)| *attribute == Attribute::Pattern);
        let mut setup = Setup::new(pattern.map_or("", |(_, value)| value.as_ref()));
        for (attribute, value) in attributes {
            if let Err(kind) = setup.settings.set(*attribute, value.as_ref()) {
                setup.problems.push(kind.into());
            }
        }
        setup
    }

    /// The scene, unless the notation has an error, and every problem. Spans count from the start of the notation.
    pub fn scene(&self) -> (Option<Scene>, Vec<Problem>) {
        let Parsed { pattern, mut problems } = self.source.parse(self.settings.jugglers);
        problems.extend_from_slice(&self.problems);
        let scene = pattern.map(|pattern| Scene::new(pattern, self.settings.clone()));
        if let Some(scene) = &scene {
            if scene.drops_hand_path {
                problems.push(Kind::HandPathTooLong.into());
            }
            if let Some(crash) = scene.trace().crash() {
                problems.push(crash.problem(self.source.notation()));
            } else if self.lacks_followed_ball(scene.trace().balls()) {
                problems.push(Kind::NoSuchBallToFollow.into());
            }
        }
        (scene, problems)
    }

    pub(super) fn lacks_followed_ball(&self, balls: usize) -> bool {
        self.settings.follow.is_some_and(|ball| ball.0 as usize >= balls)
    }

    /// Whether only the look has changed, so that the clock can run on.
    pub fn continues(&self, earlier: &Setup) -> bool {
        self.source.notation() == earlier.source.notation()
            && self.settings.jugglers == earlier.settings.jugglers
            && self.settings.start == earlier.settings.start
    }
}

enum Applied {
    As(Attribute),
    Refused(Attribute),
    Unknown,
}

/// Applies one of Juggling Lab's settings, where we have an attribute for it.
fn apply(name: &str, value: &str, settings: &mut Settings) -> Applied {
    let attribute = match name {
        "bps" => Attribute::Tempo,
        "dwell" => Attribute::Dwell,
        "hands" => Attribute::Hands,
        "prop" => Attribute::Prop,
        "slowdown" => {
            let speed = decimal(value.as_bytes()).map(f64::recip).filter(|speed| SPEEDS.contains(speed));
            let Some(speed) = speed else { return Applied::Refused(Attribute::Speed) };
            settings.speed = speed;
            return Applied::As(Attribute::Speed);
        }
        "colors" => {
            settings.coloring = match value.to_ascii_lowercase().as_str() {
                "mixed" => Coloring::Ball,
                "orbits" => Coloring::Orbit,
                _ => return Applied::Unknown,
            };
            return Applied::As(Attribute::Colors);
        }
        _ => return Applied::Unknown,
    };
    match settings.set(attribute, value) {
        Ok(()) => Applied::As(attribute),
        Err(_) => Applied::Refused(attribute),
    }
}
