//! Everything that the Juggle tab says about a pattern and its settings.

use super::{Setup, Summary, ThrowKind};
use crate::problem::{Kind, Problem};
use crate::siteswap::{Analysis, Parsed, Pattern, Suggestion, Transitions, entries, suggest_for};

#[derive(Clone, Debug)]
pub struct Briefing {
    /// Its hands are those of the picture, and its spans count from the start of the source.
    pub analysis: Analysis,
    pub repairs: Vec<Suggestion>,
    /// The ways in from the basic pattern, and out again.
    pub entries: Option<Transitions>,
    pub settings_problems: Vec<Problem>,
    /// For JML that plays. Its analysis is empty, since its motion may be no siteswap's.
    pub jml: Option<Summary>,
    /// Empty unless it can be juggled.
    pub throws: Vec<ThrowKind>,
}

impl Briefing {
    pub fn new(setup: &Setup) -> Self {
        let Setup { source, settings, .. } = setup;
        if source.is_jml() {
            return Briefing::of_jml(setup);
        }
        let mut parsed = source.parse(settings.jugglers);
        parsed.pattern = parsed.pattern.map(|pattern| pattern.with_prop(settings.prop.noun()));
        let mut analysis = Analysis::of(parsed.clone(), source.notation());
        if settings.mirror {
            // Notation stays as it was written, and whatever names a hand follows the picture.
            let mirrored = Parsed { pattern: parsed.pattern.as_ref().map(Pattern::mirrored), ..parsed };
            let seen = Analysis::of(mirrored, source.notation());
            analysis = Analysis { pattern: analysis.pattern, orbits: analysis.orbits, loops: analysis.loops, ..seen };
        }
        let mut settings_problems = setup.problems.clone();
        setup.share_out(&mut analysis, &mut settings_problems);
        if analysis.balls.is_some_and(|balls| setup.lacks_followed_ball(balls)) {
            settings_problems.push(Kind::NoSuchBallToFollow.into());
        }
        let (repairs, entries) = match &analysis.pattern {
            Some(pattern) if analysis.is_valid() => (Vec::new(), entries(pattern)),
            Some(broken) => (suggest_for(broken, settings.mirror), None),
            None => (Vec::new(), None),
        };
        let scene = analysis.is_valid().then(|| setup.scene().0).flatten();
        let throws = scene.map_or_default(|scene| scene.throw_kinds());
        Briefing { analysis: source.placed(analysis), repairs, entries, settings_problems, jml: None, throws }
    }

    fn of_jml(setup: &Setup) -> Self {
        let (scene, problems) = setup.scene();
        let (problems, settings_problems) =
            problems.into_iter().partition(|problem| matches!(problem.kind, Kind::Jml(_)));
        let analysis = Analysis { problems, ..Analysis::default() };
        Briefing {
            analysis,
            repairs: Vec::new(),
            entries: None,
            settings_problems,
            throws: scene.as_ref().map_or_default(|scene| scene.throw_kinds()),
            jml: scene.map(|scene| scene.summary()),
        }
    }
}
