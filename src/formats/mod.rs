//! Juggling Lab's settings strings, links, JML and pattern lists.

pub mod jml;
mod paths;
mod props;
mod source;
mod walks;

pub(crate) use props::colors;
pub use props::{Prop, PropStyle};
pub use source::Source;
pub(crate) use source::settings_in;
pub(crate) use walks::walks;

/// A finite number such as `-32.5`, or `1,2` as much of the world writes it.
pub(crate) fn decimal(text: &[u8]) -> Option<f64> {
    let text = str::from_utf8(text).ok()?.trim().replace(',', ".");
    let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    is_plain.then(|| number(&text)).filter(|number| number.is_finite())
}

/// The browser has a reader of its own, and the standard library's would add 10 kB to the player.
#[cfg(all(target_arch = "wasm32", feature = "wasm"))]
fn number(text: &str) -> f64 {
    wasm_bindgen::JsValue::from_str(text).unchecked_into_f64()
}

#[cfg(not(all(target_arch = "wasm32", feature = "wasm")))]
fn number(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

pub(crate) fn flag(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Some(true),
        "false" | "off" | "no" => Some(false),
        _ => None,
    }
}

/// A number that is written from 1, as one from 0.
pub(crate) fn ordinal(text: &str) -> Option<usize> {
    text.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// What is inside each pair of brackets in a text such as `(1,2)(3)`. Text with no brackets is one group.
pub(crate) fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(['(', ')', '{', '}']).filter(|group| !group.trim().is_empty())
}

/// Text for an element or an attribute. Some characters are not allowed in XML even when escaped, and become spaces.
pub(crate) fn xml_text(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_forbidden, " ")).into()
}
