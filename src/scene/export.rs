//! A scene as Juggling Lab would want it.

use super::{Camera, Color, Look, Scene, Setup};
use crate::formats::PropStyle;
use crate::formats::jml::{Jml, link};
use crate::problem::{JmlFault, Kind, Problem};
use crate::routine::{MAX_EVENTS, Routine};
use crate::siteswap::{Ball, Dialect, MAX_TEXT, Pattern, Throw, parse_in};

impl Scene {
    /// The motion, the props and their colours. A pattern that crashes has no JML.
    pub fn to_jml(&self) -> Result<String, Problem> {
        if let Some(crash) = self.trace.crash() {
            return Err(Kind::Crash(crash.collision.into()).into());
        }
        let too_large = || Problem::from(Kind::Jml(JmlFault::TooLarge));
        let round = self.routine.whole_round().ok_or_else(too_large)?;
        let walks = self.routine.bodies().iter().filter_map(|body| Some(body.keys().len() as f64 / body.duration()?));
        if walks.sum::<f64>() * round.duration > MAX_EVENTS as f64 {
            return Err(too_large());
        }

        let (look, notation) = (Look::new(self, None), self.normalized());
        let style = |(ball, entry): (usize, &Throw)| PropStyle {
            kind: Some(look.style(Ball(ball as u32)).kind.unwrap_or(self.settings.prop)),
            color: Some(Color::rgba(look.color(Ball(ball as u32), entry.index), false)),
            ..look.style(Ball(ball as u32))
        };
        // Juggling Lab's notation has a part for each juggler, and no fractions. Heights that are shared out would be taken for one's.
        let is_in_step = self.notation.is_none() && self.trace.pattern().beats_per_throw() == 1;
        let base = self
            .trace
            .pattern()
            .as_parts()
            .filter(|_| is_in_step)
            .map_or(notation.clone(), |parts| self.as_written(&parts));
        let is_base = parse_in(Dialect::JugglingLab, &base, 1)
            .pattern
            .is_some_and(|base| base.jugglers() == self.routine.jugglers());
        let jml = Jml {
            title: self.settings.title.clone().unwrap_or_else(|| notation.clone()),
            base: if is_base { format!("pattern={base}") } else { String::new() },
            routine: Routine::new(round, self.routine.bodies().to_vec()),
            styles: self.trace.entries().iter().enumerate().map(style).collect(),
        };
        // What is written can always be read again.
        Some(jml.to_string()).filter(|text| text.len() <= MAX_TEXT).ok_or_else(too_large)
    }

    /// A link that plays it on Juggling Lab's site, at the same speed and from the same side.
    pub fn juggling_lab_link(&self) -> Result<String, Problem> {
        let mut link = format!("{};slowdown={}", link(&self.to_jml()?), self.settings.speed.recip());
        if let Camera::Outside { around, down } = self.camera() {
            link += &format!(";camangle=%28{around}%2C{down}%29");
        }
        Ok(link)
    }
}

impl Setup {
    /// One settings string that has the siteswap, and how it is juggled. It is not for JML.
    pub fn settings_string(&self) -> String {
        let (settings, technique) = (&self.settings, &self.settings.technique);
        let written = Setup::new(self.source.settings_text().unwrap_or("")).settings;
        let pattern = self.source.parse(settings.jugglers).pattern;
        let (row, jugglers) =
            (pattern.as_ref().and_then(Pattern::as_one_row), pattern.as_ref().map_or(1, Pattern::jugglers));
        let mut text = match (self.source.settings_text(), row.clone().or_else(|| pattern?.as_parts())) {
            (Some(_), _) => self.source.with_notation(self.source.notation()).trim().trim_end_matches(';').into(),
            (None, Some(pattern)) => format!("pattern={pattern}"),
            (None, None) => format!("pattern={}", self.source.notation().replace(';', " ")),
        };
        if let Some(hands) = technique.hands.as_ref().filter(|_| technique.hands != written.technique.hands) {
            text += &format!(";hands={hands}");
        }
        if row.is_some() {
            // A hand siteswap of one height gives the beats to that many hands in turn, and counts them all in its tempo.
            let tempo = self.scene().0.map_or(0.0, |scene| (scene.tempo * 100.0).round() / 100.0);
            let hands = Pattern::plain(&[2 * jugglers as u32]).map_or_default(|hands| hands.text());
            text += &format!(";hss={hands};hold=true;bps={tempo}");
        } else if let Some(tempo) = technique.tempo.filter(|_| technique.tempo != written.technique.tempo) {
            text += &format!(";bps={tempo}");
        }
        if technique.dwell != written.technique.dwell {
            text += &format!(";dwell={}", technique.dwell);
        }
        if settings.prop != written.prop {
            text += &format!(";prop={:?}", settings.prop).to_ascii_lowercase();
        }
        text
    }
}
