//! Juggling Lab's links and settings strings, such as `pattern=531;bps=4;dwell=1.2`.

use percent_encoding::percent_decode_str;

/// The settings string in a link, or the text itself if it is one. An ordinary pattern gives `None`.
pub fn settings_string(text: &str) -> Option<String> {
    let text = text.trim_ascii();
    let link = text.split_once('?').filter(|(address, _)| address.contains('.') && address.contains('/'));
    if let Some((_, query)) = link {
        return Some(percent_decode_str(query).decode_utf8_lossy().into_owned());
    }
    (text.contains('=') && entries(text).any(|(name, ..)| name == "pattern")).then(|| text.to_string())
}

/// Each setting's name in lower case, its value, and the byte offset of the value. A bare value is the pattern.
pub fn entries(settings: &str) -> impl Iterator<Item = (String, &str, usize)> {
    let mut end = 0;
    settings.split([';', '&']).filter_map(move |entry| {
        end += entry.len() + 1;
        let (name, value) = entry.split_once('=').unwrap_or(("pattern", entry));
        (!entry.trim_ascii().is_empty()).then(|| (name.trim_ascii().to_ascii_lowercase(), value, end - 1 - value.len()))
    })
}

/// Our attribute for one of its settings, where we have one.
pub fn attribute<'a>(name: &str, value: &'a str) -> Option<(&'static str, &'a str)> {
    Some(match name {
        "bps" => ("tempo", value),
        "dwell" => ("dwell", value),
        "hands" => ("hands", value),
        "prop" => ("prop", value),
        "slowdown" => ("slowdown", value),
        "colors" if value.eq_ignore_ascii_case("mixed") => ("colors", "ball"),
        "colors" if value.eq_ignore_ascii_case("orbits") => ("colors", "orbit"),
        _ => return None,
    })
}
