//! A player's attributes, read together into a pattern and its settings.

use super::settings::rule;
use super::{Settings, Source};
use crate::problem::{Problem, Severity};
use crate::siteswap::{Parsed, Pattern, parse};

/// Everything that a player's attributes say.
#[derive(Clone, Debug)]
pub struct Script {
    pub settings: Settings,
    /// `None` if the notation has an error.
    pub pattern: Option<Pattern>,
    pub problems: Vec<Problem>,
    source: Source,
}

impl Script {
    /// Reads attributes by name. They take precedence over any Juggling Lab settings in `pattern`.
    pub fn read(attributes: &[(&str, &str)]) -> Self {
        let source = Source::of(attributes.iter().find(|(name, _)| *name == "pattern").map_or("", |(_, value)| value));
        let mut settings = Settings::default();
        let mut mistakes = Vec::from_iter(source.apply_to(&mut settings));
        for (name, value) in attributes {
            if settings.set(name, value).is_none() {
                mistakes.push(Problem::general(Severity::Error, "attribute", rule(name, name)));
            }
        }
        let Parsed { pattern, mut problems, .. } = parse(source.notation(), settings.jugglers);
        problems.append(&mut mistakes);
        let pattern = pattern.map(|pattern| if settings.mirror { pattern.mirrored() } else { pattern });
        Script { settings, pattern, problems, source }
    }

    /// Whether only the look has changed, so that the clock can run on.
    pub fn continues(&self, earlier: &Script) -> bool {
        let essence = |script: &Script| (script.settings.jugglers, script.settings.from_launch);
        self.notation() == earlier.notation() && essence(self) == essence(earlier)
    }

    /// The siteswap alone. Spans count from its start.
    pub fn notation(&self) -> &str {
        self.source.notation()
    }

    /// The `pattern` attribute for other notation, keeping any Juggling Lab settings.
    pub fn rewritten(&self, notation: &str) -> String {
        self.source.rewritten(notation)
    }
}
