//! A player's attributes, read together into a pattern and its settings.

use super::Settings;
use super::settings::rule;
use crate::formats::Source;
use crate::problem::{Problem, Severity};
use crate::siteswap::{Parsed, Pattern};

/// Everything that a player's attributes say.
#[derive(Clone, Debug)]
pub struct Script {
    pub settings: Settings,
    /// `None` if the notation has an error.
    pub pattern: Option<Pattern>,
    pub problems: Vec<Problem>,
    pub source: Source,
    /// The attributes that the source's own settings stand for.
    pub set_by_source: Vec<&'static str>,
    /// The attributes whose values were refused, each with the reason.
    pub refused: Vec<(String, String)>,
}

impl Script {
    /// Reads attributes by name. They take precedence over any Juggling Lab settings in `pattern`.
    pub fn read(attributes: &[(&str, &str)]) -> Self {
        let source = Source::new(attributes.iter().find(|(name, _)| *name == "pattern").map_or("", |(_, value)| value));
        let mut settings = Settings::default();
        let (set_by_source, note) = apply(&source, &mut settings);
        let mut refused = Vec::new();
        for (name, value) in attributes {
            if settings.set(name, value).is_none() {
                refused.push((name.to_string(), rule(name, name)));
            }
        }
        let Parsed { pattern, mut problems, .. } = source.parse(settings.jugglers);
        problems.extend(note);
        problems.extend(refused.iter().map(|(_, rule)| Problem::general(Severity::Error, "attribute", rule.clone())));
        let pattern = pattern.map(|pattern| if settings.mirror { pattern.mirrored() } else { pattern });
        Script { settings, pattern, problems, source, set_by_source, refused }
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
        self.source.with_notation(notation)
    }
}

/// Applies a source's settings. It gives the attributes that they stand for, and a note of any that were not applied.
fn apply(source: &Source, settings: &mut Settings) -> (Vec<&'static str>, Option<Problem>) {
    let (mut applied, mut ignored, mut reason) = (Vec::new(), Vec::new(), String::new());
    for (name, value) in source.settings() {
        match attribute(&name, value) {
            Some((attribute, value)) if settings.set(attribute, value).is_some() => {
                applied.push(if attribute == "slowdown" { "speed" } else { attribute });
                continue;
            }
            Some((attribute, _)) => reason = format!(" {}", rule(&name, attribute)),
            None => {}
        }
        ignored.push(name);
    }
    let message = format!("These Juggling Lab settings were not applied: {}.{reason}", ignored.join(", "));
    (applied, (!ignored.is_empty()).then(|| Problem::general(Severity::Note, "setting", message)))
}

/// Our attribute for one of Juggling Lab's settings, where we have one.
fn attribute<'a>(name: &str, value: &'a str) -> Option<(&'static str, &'a str)> {
    Some(match name {
        "bps" => ("tempo", value),
        "dwell" => ("dwell", value),
        "hands" => ("hands", value),
        "prop" => ("prop", value),
        "slowdown" => ("slowdown", value),
        "colors" if value.eq_ignore_ascii_case("mixed") => ("colors", "ball"),
        "colors" if value.eq_ignore_ascii_case("orbits") => ("colors", "orbit"),
        _ => return None,
    })
}
