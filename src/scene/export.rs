//! A scene as Juggling Lab would want it.

use super::{Camera, Color, Look, Scene};
use crate::formats::PropStyle;
use crate::formats::jml::{Jml, link};
use crate::problem::{JmlFault, Kind, Problem};
use crate::routine::{MAX_EVENTS, Routine};
use crate::siteswap::{Ball, MAX_TEXT, Throw, parse};

impl Scene {
    /// The motion, the props and their colours. A pattern that crashes has no JML.
    pub fn to_jml(&self) -> Result<String, Problem> {
        if let Some(crash) = self.trace.crash() {
            return Err(Kind::Crash(crash.collision).into());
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
        // Heights that are shared out would be taken for one juggler's.
        let is_base = parse(&notation, 1).pattern.is_some_and(|base| base.jugglers() == self.routine.jugglers());
        let jml = Jml {
            title: self.settings.title.clone().unwrap_or_else(|| notation.clone()),
            base: if is_base { format!("pattern={notation}") } else { String::new() },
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
