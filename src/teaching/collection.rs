//! A person's own patterns, as a Juggling Lab list.
//!
//! Juggling Lab has no setting for some attributes, such as clubs. Each line's one tag has them all, so that nothing is
//! lost when the list is opened here again.

use crate::formats::Source;
use crate::formats::jml::{Line, List};
use crate::problem::Problem;
use crate::scene::{Attribute, Prop, Setup};

const TAG: &str = "jugglefest:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub name: String,
    pub note: String,
    /// The player's, with `pattern` among them.
    pub attributes: Vec<(Attribute, String)>,
}

/// What Juggling Lab is given to play.
fn source_of(attributes: &[(Attribute, String)]) -> String {
    let mut setup = Setup::read(attributes);
    if setup.settings.prop == Prop::Club {
        setup.settings.prop = Prop::Ball;
    }
    match attributes.iter().find(|(name, _)| *name == Attribute::Pattern) {
        Some((_, jml)) if setup.source.is_jml() => jml.clone(),
        _ => setup.settings_string(),
    }
}

pub fn write(title: &str, patterns: &[Saved]) -> String {
    let line = |Saved { name, note, attributes }: &Saved| {
        let mut tag = form_urlencoded::Serializer::new(String::new());
        for (name, value) in attributes.iter().filter(|(_, value)| !Source::new(value).is_jml()) {
            tag.append_pair(&name.to_string(), value);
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
        let mut attributes: Vec<_> =
            pairs.filter_map(|(name, value)| Some((name.parse().ok()?, value.into()))).collect();
        if Source::new(&source).is_jml() {
            attributes.insert(0, (Attribute::Pattern, source));
        } else if source_of(&attributes) != source {
            // The line is from elsewhere, or has been edited since.
            attributes = vec![(Attribute::Pattern, source)];
        }
        Some(Saved { name: name.trim().into(), note, attributes })
    };
    Ok((lines.into_iter().filter_map(saved).collect(), problems))
}
