//! A source and its settings, read together.

use super::juggling_lab::Applied;
use super::{Attribute, Recipe, Scene, Settings};
use crate::formats::Source;
use crate::formats::jml::Jml;
use crate::problem::{JmlFault, Kind, Problem};
use crate::routine::{Beats, DwellRule};
use crate::siteswap::{Analysis, HandSiteswap, Parsed, Pattern};

/// Everything that a player's attributes say, before the notation is parsed.
#[derive(Clone, Debug)]
pub struct Setup {
    pub source: Source,
    pub settings: Settings,
    /// What is wrong with the settings.
    pub problems: Vec<Problem>,
    hand_siteswap: Option<HandSiteswap>,
    jml: Option<Result<Jml, Problem>>,
}

impl Setup {
    /// A source with its own Juggling Lab settings, if it has any.
    pub fn new(source: &str) -> Self {
        let source = Source::new(source);
        let Applied { mut settings, hand_siteswap, note, .. } = Applied::new(&source);
        let jml = source.is_jml().then(|| source.jml());
        if let Some(Ok(jml)) = &jml {
            settings.set_title(&jml.title);
            settings.styles.clone_from(&jml.styles);
            settings.prop = jml.styles.first().and_then(|style| style.kind).unwrap_or_default();
        }
        let problems = Vec::from_iter(note.map(Problem::from));
        Setup { source, settings, problems, hand_siteswap, jml }
    }

    /// The attributes that a source's own settings stand for.
    pub fn attributes_set_by(source: &Source) -> Vec<Attribute> {
        Applied::new(source).attributes
    }

    /// Reads attributes. They take precedence over those of a `trick`, and over any Juggling Lab settings in `pattern`.
    pub fn read(given: &[(Attribute, impl AsRef<str>)]) -> Self {
        let mut attributes: Vec<(Attribute, &str)> =
            given.iter().map(|(name, value)| (*name, value.as_ref())).collect();
        let value_of =
            |attributes: &[(Attribute, &'_ str)], wanted| attributes.iter().rposition(|(name, _)| *name == wanted);
        let trick = value_of(&attributes, Attribute::Trick).map_or("", |place| attributes[place].1.trim());
        let recipe = if trick.is_empty() { None } else { Recipe::named(trick) };
        for attribute in recipe.into_iter().flat_map(Recipe::attributes) {
            attributes.insert(0, attribute);
        }
        let mut setup = Setup::new(value_of(&attributes, Attribute::Pattern).map_or("", |place| attributes[place].1));
        match recipe {
            Some(recipe) if given.iter().all(|(name, _)| *name != Attribute::Pattern) => {
                setup.settings.set_title(recipe.name)
            }
            None if !trick.is_empty() => setup.problems.push(Kind::InvalidAttribute(Attribute::Trick).into()),
            _ => {}
        }
        for (attribute, value) in attributes {
            if let Err(kind) = setup.settings.set(attribute, value) {
                setup.problems.push(kind.into());
            }
        }
        setup
    }

    /// The same as reading a `trick` attribute, without looking the trick up.
    pub(crate) fn of_recipe(recipe: Recipe) -> Self {
        let mut setup = Setup::read(&Vec::from_iter(recipe.attributes()));
        setup.settings.set_title(recipe.name);
        setup
    }

    /// The scene, unless the source has an error, and every problem. Spans count from the start of the notation.
    pub fn scene(&self) -> (Option<Scene>, Vec<Problem>) {
        let (scene, mut problems) = match &self.jml {
            Some(Ok(jml)) => self.scene_of_jml(jml),
            Some(Err(problem)) => (None, vec![problem.clone()]),
            None => self.scene_of_notation(),
        };
        // A file that could not be loaded, or an unknown trick, is the reason why there is no pattern.
        let is_missing =
            |problem: &Problem| matches!(problem.kind, Kind::InvalidAttribute(Attribute::Src | Attribute::Trick));
        if self.problems.iter().any(is_missing) {
            problems.retain(|problem| problem.kind != Kind::NoPattern);
        }
        problems.extend_from_slice(&self.problems);
        if let Some(scene) = &scene {
            problems.extend(scene.refusals.iter().cloned().map(Problem::from));
            if let Some(crash) = scene.trace().crash() {
                problems.push(crash.problem(self.source.notation()));
            } else if self.lacks_followed_ball(scene.trace().balls()) {
                problems.push(Kind::NoSuchBallToFollow.into());
            }
        }
        (scene, problems)
    }

    fn scene_of_jml(&self, jml: &Jml) -> (Option<Scene>, Vec<Problem>) {
        let routine = if self.settings.mirror { &jml.routine.mirrored() } else { &jml.routine };
        match Beats::find(routine, jml.likely_period()) {
            Some(beats) => (Some(Scene::of_beats(beats, self.settings.clone(), jml.base.clone())), Vec::new()),
            None => (None, vec![Kind::Jml(JmlFault::TooLarge).into()]),
        }
    }

    fn scene_of_notation(&self) -> (Option<Scene>, Vec<Problem>) {
        let Parsed { pattern, mut problems } = self.source.parse_notation(self.settings.jugglers);
        let Some(pattern) = pattern else { return (None, problems) };
        let mut settings = self.settings.clone();
        let dealt = self.dealt(&pattern, &mut problems);
        if self.leaves_a_juggler_standing(dealt.as_ref().unwrap_or(&pattern)) {
            settings.technique.walks.clear();
        }
        let scene = match dealt {
            Some(dealt) => Scene { notation: Some(pattern.text()), ..Scene::new(dealt, settings) },
            None => {
                settings.technique.dwell_rule = DwellRule::Usual;
                Scene::new(pattern, settings)
            }
        };
        (Some(scene), problems)
    }

    /// The facts about the pattern, with the hands that its settings give it. Spans count from the start of the source.
    pub fn analyze(&self) -> Analysis {
        let mut analysis = match &self.jml {
            Some(read) => Analysis::of(Jml::base_of(read), self.source.notation()),
            None => self.source.analyze(self.settings.jugglers),
        };
        self.share_out(&mut analysis, &mut Vec::new());
        analysis
    }

    /// With a hand siteswap, the balls start in its hands. The other facts are those of the heights as written.
    pub(super) fn share_out(&self, analysis: &mut Analysis, problems: &mut Vec<Problem>) {
        if let Some(dealt) = analysis.pattern.as_ref().and_then(|pattern| self.dealt(pattern, problems)) {
            let pattern = Some(if self.settings.mirror { dealt.mirrored() } else { dealt });
            analysis.start = Analysis::of(Parsed { pattern, problems: Vec::new() }, self.source.notation()).start;
        }
    }

    /// The pattern as a hand siteswap deals it out, if there is one. Settings that do not fit it are added to the problems.
    fn dealt(&self, pattern: &Pattern, problems: &mut Vec<Problem>) -> Option<Pattern> {
        let mut refuse = |name: &str| {
            problems.push(Kind::SettingsNotApplied { names: vec![name.into()], refused: Some(name.into()) }.into());
        };
        // A pattern that crashes is shown as it is written, where the reason is easiest to see.
        let hand_siteswap = self.hand_siteswap.as_ref().filter(|_| pattern.is_valid());
        let dealt = hand_siteswap.and_then(|hands| hands.deal(pattern));
        if hand_siteswap.is_some() && dealt.is_none() {
            refuse("hss");
        }
        if self.leaves_a_juggler_standing(dealt.as_ref().unwrap_or(pattern)) {
            refuse("body");
        }
        dealt
    }

    /// Whether `body` has a path for only some of the jugglers.
    fn leaves_a_juggler_standing(&self, pattern: &Pattern) -> bool {
        (1..pattern.jugglers()).contains(&self.settings.technique.walks.len())
    }

    pub(super) fn lacks_followed_ball(&self, balls: usize) -> bool {
        self.settings.follow.is_some_and(|ball| ball.0 as usize >= balls)
    }

    /// Whether only the look has changed, so that the clock can run on.
    pub fn continues(&self, earlier: &Setup) -> bool {
        self.source.identity() == earlier.source.identity()
            && self.settings.jugglers == earlier.settings.jugglers
            && self.settings.start == earlier.settings.start
            && self.settings.throws == earlier.settings.throws
            && self.settings.at == earlier.settings.at
    }
}
