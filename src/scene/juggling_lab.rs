//! Juggling Lab's settings, applied to ours.

use super::{Attribute, Camera, Coloring, Prop, Settings};
use crate::formats::{PropStyle, Source, colors, decimal, flag, groups, ordinal, walks};
use crate::problem::Kind;
use crate::routine::{DwellRule, Formation, HandPaths};
use crate::siteswap::{Dialect, HandSiteswap, parse_in};
use std::ops::RangeInclusive;

/// The names that are applied, in the order in which they must be, with any attribute that stands for the same.
const APPLIED: [(&str, Option<Attribute>); 24] = [
    ("tps", Some(Attribute::Tempo)),
    ("bps", Some(Attribute::Tempo)),
    ("dratio", Some(Attribute::Dwell)),
    ("dwell", Some(Attribute::Dwell)),
    ("hands", Some(Attribute::Hands)),
    ("body", Some(Attribute::Formation)),
    ("hss", Some(Attribute::Jugglers)),
    ("handspec", None),
    ("hold", None),
    ("dwellmax", None),
    ("g", None),
    ("gravity", None),
    ("bouncefrac", None),
    ("squeezebeats", None),
    ("prop", Some(Attribute::Prop)),
    ("colors", Some(Attribute::Colors)),
    ("balldiam", None),
    ("propdiam", None),
    ("title", None),
    ("slowdown", Some(Attribute::Speed)),
    ("camangle", Some(Attribute::Camera)),
    ("showground", None),
    ("hidejugglers", None),
    ("startpaused", None),
];

/// These concern only Juggling Lab's window.
const IGNORED: [&str; 11] = [
    "avatar",
    "stereo",
    "mousepause",
    "catchsound",
    "bouncesound",
    "width",
    "height",
    "border",
    "fps",
    "view",
    "redirect",
];

/// What a source's settings came to.
#[derive(Default)]
pub struct Applied {
    pub settings: Settings,
    pub hand_siteswap: Option<HandSiteswap>,
    pub attributes: Vec<Attribute>,
    pub note: Option<Kind>,
}

impl Applied {
    pub fn new(source: &Source) -> Self {
        const MOST_NAMED: usize = 20;
        let mut applied = Applied::default();
        if source.has_settings() {
            applied.settings.technique.formation = Some(Formation::JugglingLab);
        }
        let (mut values, mut names, mut refused) = ([None; APPLIED.len()], Vec::new(), None);
        for (name, value) in source.settings() {
            match APPLIED.iter().position(|(known, _)| *known == name) {
                Some(place) => values[place] = Some(value),
                None if IGNORED.contains(&name.as_str()) || names.len() == MOST_NAMED || names.contains(&name) => {}
                None => names.push(name),
            }
        }
        for (&(name, attribute), value) in APPLIED.iter().zip(values) {
            match value.map(|value| applied.apply(name, value)) {
                Some(Some(())) => applied.attributes.extend(attribute),
                Some(None) => {
                    refused.get_or_insert(name.to_string());
                    names.push(name.into());
                }
                None => {}
            }
        }
        applied.note = (!names.is_empty()).then_some(Kind::SettingsNotApplied { names, refused });
        applied
    }

    fn apply(&mut self, name: &str, value: &str) -> Option<()> {
        let number_in = |range: RangeInclusive<f64>| decimal(value.as_bytes()).filter(|number| range.contains(number));
        let settings = &mut self.settings;
        let technique = &mut settings.technique;
        match name {
            "bps" | "tps" if number_in(f64::MIN..=0.0).is_some() => technique.tempo = None,
            "bps" | "tps" => technique.tempo = Some(number_in(0.05..=200.0)?),
            "dratio" => technique.dwell = 2.0 * number_in(1e-6..=1.0 - 1e-6)?,
            "dwell" => technique.dwell = number_in(1e-6..=2.0 - 1e-6)?,
            "hands" => technique.hands = Some(HandPaths::parse(value)?),
            "body" => technique.walks = walks(value)?,
            "hss" => {
                self.hand_siteswap = Some(HandSiteswap::new(parse_in(Dialect::JugglingLab, value, 1).pattern?)?);
                technique.dwell_rule = DwellRule::Shared { longest: true };
            }
            "handspec" => self.hand_siteswap.as_mut()?.assign(&groups(value).map(pair).collect::<Option<Vec<_>>>()?)?,
            "hold" => self.hand_siteswap.as_mut()?.holds = flag(value)?,
            "dwellmax" => {
                let (hurries, longest) = (self.hand_siteswap.as_ref()?.hurries(), flag(value)?);
                technique.dwell_rule = DwellRule::Shared { longest };
                if hurries && !longest {
                    technique.dwell = 0.3;
                }
            }
            "g" | "gravity" => technique.gravity = number_in(-1e6..=1e6)?,
            "bouncefrac" => technique.energy_kept = number_in(0.001..=10.0)?,
            "squeezebeats" => technique.squeeze = number_in(0.0..=100.0)?,
            "prop" => settings.prop = value.parse().ok()?,
            "colors" if value.eq_ignore_ascii_case("mixed") => settings.coloring = Coloring::Ball,
            "colors" if value.eq_ignore_ascii_case("orbits") => settings.coloring = Coloring::Orbit,
            "colors" => {
                let style = |color| PropStyle { color: Some(color), ..PropStyle::default() };
                settings.styles = colors(value)?.into_iter().map(style).collect();
            }
            "balldiam" | "propdiam" => {
                let diameter = number_in(0.0..=1000.0)?;
                let diameter = (settings.prop != Prop::Ring).then_some(diameter);
                settings.styles.resize(settings.styles.len().max(1), PropStyle::default());
                settings.styles.iter_mut().for_each(|style| style.diameter = diameter);
            }
            "title" => settings.set_title(value),
            "slowdown" => settings.speed = number_in(0.01..=100.0)?.recip(),
            "camangle" => settings.camera = Some(Camera::parse(value)?),
            "showground" if value.eq_ignore_ascii_case("auto") => settings.shows_floor = None,
            "showground" => settings.shows_floor = Some(flag(value)?),
            "hidejugglers" if value.eq_ignore_ascii_case("none") => {}
            "hidejugglers" => {
                let numbers = groups(value).flat_map(|list| list.split(',')).take(crate::siteswap::MAX_JUGGLERS);
                settings.hidden_jugglers = numbers.map(ordinal).collect::<Option<_>>()?;
            }
            "startpaused" => settings.starts_paused = flag(value)?,
            _ => return None,
        }
        Some(())
    }
}

/// A left and a right hand, such as `2,1`. Either may be left out.
fn pair(text: &str) -> Option<[Option<usize>; 2]> {
    let hand = |text: &str| if text.trim().is_empty() { Some(None) } else { ordinal(text).map(Some) };
    let (left, right) = text.split_once(',')?;
    Some([hand(left)?, hand(right)?])
}
