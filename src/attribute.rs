//! The attributes of `<siteswap-player>`. The build writes this list out for the element.

use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Attribute {
    Pattern,
    Src,
    Trick,
    Jugglers,
    View,
    Prop,
    Hands,
    Tempo,
    Dwell,
    Speed,
    Camera,
    Formation,
    Names,
    Label,
    Colors,
    Follow,
    Start,
    Only,
    Throws,
    At,
    Highlight,
    Controls,
    Mirror,
    Paused,
    Editable,
    Sound,
}

impl Attribute {
    /// Whether it is on by being there, whatever its value.
    pub fn is_flag(self) -> bool {
        matches!(self, Attribute::Mirror | Attribute::Paused | Attribute::Editable | Attribute::Sound)
    }
}
