//! A person's own patterns, as a Juggling Lab list.
//!
//! Juggling Lab has no setting for some attributes, such as clubs. Each line's one tag has them all, so that nothing is
//! lost when the list is opened here again.

use crate::formats::Source;
use crate::formats::jml::{Line, List};
use crate::problem::Problem;
use crate::scene::{Attribute, Prop, Setup};

const TAG: &str = "jugglefest:";
const STEPS: &str = "steps";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub name: String,
    pub note: String,
    /// The player's, with `pattern` among them.
    pub attributes: Vec<(Attribute, String)>,
    /// The steps of a lesson as the page keeps them, if someone has edited them.
    pub steps: String,
}

/// What Juggling Lab is given to play.
fn source_of(attributes: &[(Attribute, String)]) -> String {
    let mut setup = Setup::read(attributes);
    if setup.settings.prop == Prop::Club {
        setup.settings.prop = Prop::Ball;
    }
    let pattern = setup.source.parse(setup.settings.jugglers).pattern;
    let is_out_of_step = pattern.is_some_and(|pattern| pattern.beats_per_throw() > 1 && pattern.as_one_row().is_none());
    match attributes.iter().find(|(name, _)| *name == Attribute::Pattern) {
        Some((_, jml)) if setup.source.is_jml() => jml.clone(),
        // Where some jugglers are in step and some are not, Juggling Lab has no notation for it.
        _ if is_out_of_step => {
            setup.scene().0.and_then(|scene| scene.to_jml().ok()).unwrap_or_else(|| setup.settings_string())
        }
        _ => setup.settings_string(),
    }
}

pub fn write(title: &str, patterns: &[Saved]) -> String {
    let line = |Saved { name, note, attributes, steps }: &Saved| {
        let mut tag = form_urlencoded::Serializer::new(String::new());
        for (name, value) in attributes.iter().filter(|(_, value)| !Source::new(value).is_jml()) {
            tag.append_pair(&name.to_string(), value);
        }
        if !steps.is_empty() {
            tag.append_pair(STEPS, steps);
        }
        Line {
            name: name.clone(),
            source: Some(source_of(attributes)),
            note: note.clone(),
            tags: format!("{TAG}{}", tag.finish()),
        }
    };
    List { title: title.into(), lines: patterns.iter().map(line).collect(), problems: Vec::new() }.to_string()
}

/// The patterns of any list, without its headings, and what is wrong with the lines that cannot be used.
pub fn read(text: &str) -> Result<(Vec<Saved>, Vec<Problem>), Problem> {
    let List { lines, problems, .. } = List::read(text)?;
    let saved = |Line { name, source, note, tags }: Line| {
        let source = source?;
        let tag = tags.split(',').find_map(|tag| tag.trim().strip_prefix(TAG)).unwrap_or("");
        let pairs = form_urlencoded::parse(tag.as_bytes());
        let steps = pairs.clone().find(|(name, _)| name == STEPS).map_or_default(|(_, steps)| steps.into());
        let mut attributes: Vec<_> =
            pairs.filter_map(|(name, value)| Some((name.parse().ok()?, value.into()))).collect();
        if Source::new(&source).is_jml() && attributes.iter().all(|(name, _)| *name != Attribute::Pattern) {
            attributes.insert(0, (Attribute::Pattern, source));
        } else if !Source::new(&source).is_jml() && source_of(&attributes) != source {
            // The line is from elsewhere, or has been edited since.
            attributes = vec![(Attribute::Pattern, source)];
        }
        Some(Saved { name: name.trim().into(), note, attributes, steps })
    };
    Ok((lines.into_iter().filter_map(saved).collect(), problems))
}
