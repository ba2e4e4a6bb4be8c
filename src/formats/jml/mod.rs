//! JML, Juggling Lab's XML for a pattern's motion, and for lists of patterns.
//!
//! ```
//! use jugglefest::formats::jml::Jml;
//! use jugglefest::scene::Setup;
//!
//! let text = Setup::new("441").scene().0.unwrap().to_jml()?;
//! assert_eq!(Jml::read(&text)?.routine.prop_count(), 3);
//! # Ok::<(), jugglefest::problem::Problem>(())
//! ```

mod link;
mod list;
mod read;
mod symmetry;
mod write;
mod xml;

pub use link::link;
pub(super) use link::unpack;
pub use list::{Line, List};

use super::{PropStyle, Source};
use crate::problem::{JmlFault, Kind, Problem, Span};
use crate::routine::Routine;
use crate::siteswap::{Dialect, Parsed, Pattern, parse_in};

#[derive(Clone, Debug)]
pub struct Jml {
    pub title: String,
    /// The settings string that it was made from, or nothing. The motion may have been edited since.
    pub base: String,
    /// One whole round.
    pub routine: Routine,
    /// For each prop.
    pub styles: Vec<PropStyle>,
}

impl Jml {
    /// The valid siteswap that JML was made from, or else why there is none.
    pub(crate) fn base_of(read: &Result<Jml, Problem>) -> Parsed {
        let refusal = |problem| Parsed { pattern: None, problems: vec![problem] };
        let base = match read {
            Ok(jml) => Source::new(&jml.base),
            Err(problem) => return refusal(problem.clone()),
        };
        let pattern = if base.is_jml() { None } else { parse_in(Dialect::JugglingLab, base.notation(), 1).pattern };
        match pattern.filter(Pattern::is_valid) {
            None => refusal(Kind::Jml(JmlFault::NoSiteswap).into()),
            pattern => Parsed { pattern, problems: Vec::new() },
        }
    }

    /// The beats in the siteswap that its base or its title names, or else 1.
    pub fn likely_period(&self) -> usize {
        const LONGEST: usize = 1_000;
        let named = |text: &&String| {
            let pattern = Source::new(text).parse_notation(1).pattern?;
            let period = pattern.period() * pattern.laps_to_repeat();
            (pattern.balls() == Some(self.routine.prop_count()) && period <= LONGEST).then_some(period)
        };
        [&self.base, &self.title].iter().find_map(named).unwrap_or(1)
    }
}

/// What is wrong, and where in the text.
struct Fault(JmlFault, Span);

impl Fault {
    fn in_text(self, text: &str) -> Problem {
        Problem::at(Kind::Jml(self.0), text, self.1)
    }
}

/// Passing notation begins with `<` too, but never like this.
pub(super) fn is_jml(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    ["<?xml", "<!", "<jml version"].iter().any(|start| text.starts_with(start)) || text.trim_end().ends_with("</jml>")
}
