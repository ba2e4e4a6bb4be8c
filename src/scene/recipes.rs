//! How each trick of the library is played. What there is to say about it is in `teaching/`, which the player leaves out.

use super::Attribute;
use crate::formats::settings_in;

/// One line of `recipes.txt`: a name, a colon, and the player's attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub name: &'static str,
    attributes: &'static str,
}

impl Recipe {
    pub fn all() -> impl Iterator<Item = Recipe> {
        let lines = include_str!("recipes.txt").split('\n').filter_map(|line| line.split_once(':'));
        lines.map(|(name, attributes)| Recipe { name, attributes })
    }

    pub fn named(name: &str) -> Option<Recipe> {
        Recipe::all().find(|recipe| recipe.is_named(name))
    }

    /// By its id or its name. Only the letters and the digits count, in either case.
    pub fn is_named(self, name: &str) -> bool {
        fn plain(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
        }
        plain(self.name).eq(plain(name))
    }

    /// Such as `burkes-barrage`.
    pub fn id(self) -> String {
        self.name.replace(['’', '?', ','], "").replace(' ', "-").to_ascii_lowercase()
    }

    pub fn attributes(self) -> impl Iterator<Item = (Attribute, &'static str)> {
        attributes_in(self.attributes)
    }
}

/// The attributes in a text such as `only=A;throws=2`. A first one without a name is the pattern.
pub(crate) fn attributes_in(text: &str) -> impl Iterator<Item = (Attribute, &str)> {
    settings_in(text).filter_map(|(name, value)| Some((name.parse().ok()?, value)))
}
