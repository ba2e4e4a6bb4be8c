//! What a `pattern` attribute holds: notation, or a Juggling Lab link or string such as `pattern=531;bps=4`.

use super::Settings;
use super::settings::rule;
use crate::problem::{Problem, Severity};
use crate::siteswap::MAX_TEXT;
use percent_encoding::percent_decode_str;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Source {
    /// The attribute, or the settings string that it links to.
    text: String,
    notation: Range<usize>,
    has_settings: bool,
}

impl Source {
    /// Finds the notation, and does not parse it.
    pub fn of(attribute: &str) -> Self {
        let Some(text) = settings_string(attribute).filter(|_| attribute.len() <= MAX_TEXT) else {
            return Source { text: attribute.into(), notation: 0..attribute.len(), has_settings: false };
        };
        let mut notation = 0..0;
        for (name, value, start) in entries(&text) {
            if name == "pattern" && notation.is_empty() {
                notation = start..start + value.len();
            }
        }
        Source { text, notation, has_settings: true }
    }

    pub fn notation(&self) -> &str {
        &self.text[self.notation.clone()]
    }

    /// The UTF-16 offset of the notation in an attribute, unless it is encoded in a link.
    pub fn notation_start(attribute: &str) -> Option<usize> {
        let source = Source::of(attribute);
        let onwards = source.text[source.notation.start..].trim_ascii_end();
        Some(attribute.trim_ascii_end().strip_suffix(onwards)?.encode_utf16().count())
    }

    /// The attribute for other notation, with the same settings.
    pub fn rewritten(&self, notation: &str) -> String {
        format!("{}{notation}{}", &self.text[..self.notation.start], &self.text[self.notation.end..])
    }

    /// Gives a note of any settings that could not be applied.
    pub(super) fn apply_to(&self, settings: &mut Settings) -> Option<Problem> {
        let (mut ignored, mut reason) = (String::new(), String::new());
        for (name, value, start) in entries(if self.has_settings { &self.text } else { "" }) {
            let is_notation = name == "pattern" && start <= self.notation.start;
            let ours = attribute(&name, value.trim_ascii());
            if is_notation || ours.is_some_and(|(attribute, value)| settings.set(attribute, value).is_some()) {
                continue;
            }
            ignored += &format!("{}{name}", if ignored.is_empty() { "" } else { ", " });
            if let Some((attribute, _)) = ours {
                reason = format!(" {}", rule(&name, attribute));
            }
        }
        let message = format!("These Juggling Lab settings were not applied: {ignored}.{reason}");
        (!ignored.is_empty()).then(|| Problem::general(Severity::Note, "setting", message))
    }
}

/// The settings string in a link, or the text itself if it is one. An ordinary pattern gives `None`.
fn settings_string(text: &str) -> Option<String> {
    let text = text.trim_ascii();
    let link = text.split_once('?').filter(|(address, _)| address.contains('.') && address.contains('/'));
    if let Some((_, query)) = link {
        return Some(percent_decode_str(query).decode_utf8_lossy().into_owned());
    }
    (text.contains('=') && entries(text).any(|(name, ..)| name == "pattern")).then(|| text.to_string())
}

/// Each setting's name in lower case, its value, and the byte offset of the value. A bare value is the pattern.
fn entries(settings: &str) -> impl Iterator<Item = (String, &str, usize)> {
    let mut end = 0;
    settings.split([';', '&']).filter_map(move |entry| {
        end += entry.len() + 1;
        let (name, value) = entry.split_once('=').unwrap_or(("pattern", entry));
        (!entry.trim_ascii().is_empty()).then(|| (name.trim_ascii().to_ascii_lowercase(), value, end - 1 - value.len()))
    })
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
