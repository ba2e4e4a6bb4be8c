//! Everything that the Juggle tab says about a pattern and its settings.

use super::Script;
use crate::problem::Problem;
use crate::siteswap::{Analysis, Parsed, Suggestion, Transitions, entries, suggest_for};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Briefing {
    /// Its hands are those of the picture, and its spans count from the start of the source.
    pub analysis: Analysis,
    pub notation: String,
    /// How many jugglers share a plain pattern in turn, or 1.
    pub jugglers_in_turn: usize,
    /// The valid patterns that the text could also mean, one for each `other-reading` note.
    pub alternatives: Vec<String>,
    pub repairs: Vec<Suggestion>,
    /// The ways in from the basic pattern, and out again.
    pub entries: Option<Transitions>,
    /// A note of the Juggling Lab settings that were not applied.
    pub settings_note: Option<Problem>,
    /// The attributes whose values were refused, each with the reason.
    pub refused: Vec<(String, String)>,
}

impl Briefing {
    pub fn new(script: Script) -> Self {
        let (source, settings) = (&script.source, &script.settings);
        let parsed = source.parse(settings.jugglers);
        let alternatives = parsed.alternatives.clone();
        let repairs = parsed.pattern.as_ref().map_or_else(Vec::new, |written| suggest_for(written, settings.mirror));
        let mut analysis = Analysis::of(parsed.clone(), source.notation());
        if settings.mirror {
            // Notation stays as it was written, and whatever names a hand follows the picture.
            let seen = Analysis::of(Parsed { pattern: script.pattern.clone(), ..parsed }, source.notation());
            analysis =
                Analysis { normalized: analysis.normalized, orbits: analysis.orbits, loops: analysis.loops, ..seen };
        }
        let mut refused = script.refused.clone();
        if settings.follow.zip(analysis.balls).is_some_and(|(ball, balls)| ball.0 as usize >= balls) {
            refused.push(("follow".into(), "“follow” must be one of this pattern’s balls.".into()));
        }
        Briefing {
            notation: source.notation().into(),
            jugglers_in_turn: if analysis.normalized.starts_with('<') { 1 } else { settings.jugglers },
            alternatives,
            repairs,
            entries: if analysis.valid { entries(&analysis.normalized) } else { None },
            settings_note: script.problems.iter().find(|problem| problem.kind == "setting").cloned(),
            refused,
            analysis: source.placed(analysis),
        }
    }
}
