//! The named tricks. `notes.txt` has a paragraph for each recipe, in the same order:
//!
//! ```text
//! name|difficulty|what to learn first, with commas
//! a few sentences
//! a step's attributes|its words, on any further lines
//! ```
//!
//! The difficulties are model-labelled.

use crate::routine::HandPaths;
use crate::scene::{Recipe, Setup};
use crate::siteswap::Pattern;
use serde::Serialize;
use std::sync::LazyLock;
use strum::EnumString;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub enum Difficulty {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Debug)]
pub struct Trick {
    pub recipe: Recipe,
    pub pattern: Pattern,
    pub difficulty: Difficulty,
    pub about: &'static str,
    pub learn_first: Vec<Recipe>,
    /// The attributes and the words of each step, where they are not left to be worked out.
    pub(super) steps: Vec<(&'static str, &'static str)>,
    setup: Setup,
}

impl Trick {
    fn read(recipe: Recipe, note: &'static str, all: &[Recipe]) -> Option<Self> {
        let mut lines = note.lines();
        let mut heading = lines.next()?.strip_prefix(recipe.name)?.strip_prefix('|')?.split('|');
        let setup = Setup::of_recipe(recipe);
        let named = |name: &str| all.iter().copied().find(|other| other.is_named(name));
        Some(Trick {
            recipe,
            pattern: setup.source.parse(setup.settings.jugglers).pattern?,
            difficulty: heading.next()?.parse().ok()?,
            learn_first: heading.next()?.split_terminator(',').map(named).collect::<Option<_>>()?,
            about: lines.next()?,
            steps: lines.map(|line| line.split_once('|')).collect::<Option<_>>()?,
            setup,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn hands(&self) -> Option<&HandPaths> {
        self.setup.settings.technique.hands.as_ref()
    }
}

/// In order of the number of balls, with passing last.
pub fn library() -> &'static [Trick] {
    static LIBRARY: LazyLock<Vec<Trick>> = LazyLock::new(|| {
        let all: Vec<Recipe> = Recipe::all().collect();
        let read = |(&recipe, note)| Trick::read(recipe, note, &all).expect("each recipe has its note");
        all.iter().zip(include_str!("notes.txt").split("\n\n")).map(read).collect()
    });
    &LIBRARY
}

/// What the library knows of a pattern.
#[derive(Clone, Debug, Default)]
pub struct Recognized {
    pub trick: Option<&'static Trick>,
    /// Whether the pattern is written just as that trick's is, so that its balls have the same letters.
    pub is_as_written: bool,
    /// The tricks that have the same throws, and other hands or props.
    pub relatives: Vec<&'static Trick>,
}

/// A trick with no hand path is known in any rotation. With one, the path says where it begins.
pub fn recognize(setup: &Setup) -> Recognized {
    let Some(pattern) = setup.source.parse(setup.settings.jugglers).pattern else { return Recognized::default() };
    let mut relatives: Vec<&Trick> = library().iter().filter(|trick| pattern.is_rotation_of(&trick.pattern)).collect();
    let (hands, text) = (setup.settings.technique.hands.as_ref(), pattern.text());
    let is_as_written = |trick: &Trick| trick.pattern.text() == text;
    let fits =
        |trick: &&Trick| trick.hands() == hands && (hands.is_none() || is_as_written(trick)) && !setup.source.is_jml();
    let fitting = relatives.iter().copied().filter(fits);
    let trick = fitting.min_by_key(|trick| trick.setup.settings.prop != setup.settings.prop);
    relatives.retain(|relative| trick.is_none_or(|trick| trick.recipe != relative.recipe));
    Recognized { trick, is_as_written: trick.is_some_and(is_as_written), relatives }
}
