//! The text that share links are stored as: `v=1&sum=16250398&pattern=531`.
//!
//! After the version and the checksum come the fields, URL-encoded. The checksum stands before them, so that a link
//! that was cut short still has it. A link written by hand may leave out both.

use serde::Serialize;

const VERSION: &str = "1";

/// The fields that could be read, and what was wrong if that may not be all of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Unpacked {
    pub fields: Vec<(String, String)>,
    pub damage: Option<Damage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Damage {
    /// Cut short or changed.
    Altered,
    /// From a later release.
    Newer,
}

/// ```
/// use jugglefest::share::{pack, unpack};
///
/// let fields = vec![("pattern".to_string(), "<3p|3p>".to_string())];
/// assert_eq!(unpack(&pack(&fields)).fields, fields);
/// ```
pub fn pack(fields: &[(String, String)]) -> String {
    let encoded = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    // Chat programs take a final * for emphasis or punctuation, and leave it out of the link.
    format!("v={VERSION}&sum={}&{}", checksum(fields), encoded.replace('*', "%2A"))
}

pub fn unpack(text: &str) -> Unpacked {
    let mut fields: Vec<(String, String)> = form_urlencoded::parse(text.as_bytes()).into_owned().collect();
    let mut take = |name: &str| fields.iter().position(|field| field.0 == name).map(|place| fields.remove(place).1);
    let (version, sum) = (take("v"), take("sum"));
    // What is left of a link that was cut within the word "sum".
    fields.retain(|(name, _)| !"sum".starts_with(name.as_str()));
    let damage = match version.as_deref() {
        Some(VERSION) | None if sum.as_ref().map_or(!fields.is_empty(), |sum| *sum == checksum(&fields)) => None,
        Some(version) if version.parse::<u32>().is_ok_and(|version| version > 1) => Some(Damage::Newer),
        _ => Some(Damage::Altered),
    };
    Unpacked { fields, damage }
}

/// Over the decoded fields, since programs that pass a link on may encode it in their own way.
fn checksum(fields: &[(String, String)]) -> String {
    let mut sum = adler2::Adler32::new();
    fields.iter().flat_map(|(name, value)| [name, value]).for_each(|text| sum.write_slice(text.as_bytes()));
    format!("{:08x}", sum.checksum())
}
