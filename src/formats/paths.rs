//! Juggling Lab's `hands` strings, such as `(10)(32.5).`

use super::decimal;
use crate::routine::{Gesture, HandPaths};
use crate::text::{fold, is_space};
use glam::dvec3;
use std::fmt;

/// The paths that have names.
const NAMED: [(&str, &str); 7] = [
    ("inside", "(11)(33)."),
    ("outside", "(33)(11)."),
    ("half-shower", "(33)(11).(11)(33)."),
    // The arm that throws first is on top, and the one that throws third is underneath.
    ("mills-mess", "(-22,20,4)(8,6,-2).(28,10)(-2,22,4).(-22,0,-6)(-4,3,-5)."),
    ("backcrosses", "(-14,0,-52)(20,0,-46)C(34,14,-6)(30,-4,-44)."),
    // Every fifth throw, so that the legs take turns.
    ("under-the-leg", "(4,-30,-10)(33).((11)(33).)^4"),
    // For (4x,2)(4,2x): the right hand claws a ball, carries it over the top, and drops it.
    ("factory", "(-22)(0).(13,54)(-8,54).(0)(22).(-22,42)(8,56)(23,42)."),
];

/// In centimetres. It is far more than an arm's length, since some people's patterns are not meant for people.
const FARTHEST: f64 = 2_000.0;
const LONGEST_TEXT: usize = 200_000;

impl HandPaths {
    /// Reads a name or a `hands` string.
    pub fn parse(text: &str) -> Option<Self> {
        let name = text.to_ascii_lowercase().replace(' ', "-");
        let text = NAMED.iter().find(|(known, _)| *known == name).map_or(text, |(_, path)| path);
        Some(HandPaths { jugglers: sections(text)?.iter().map(|section| gestures(section)).collect::<Option<_>>()? })
    }
}

/// As a `hands` string, to the nearest half centimetre.
impl fmt::Display for HandPaths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (juggler, gestures) in self.jugglers.iter().enumerate() {
            f.write_str(if juggler > 0 { "|" } else { "" })?;
            for Gesture { slots, throw, catch } in gestures {
                for (slot, place) in slots.iter().enumerate() {
                    f.write_str(if slot == *throw && slot > 0 { "T" } else { "" })?;
                    f.write_str(if slot == *catch && slot + 1 < slots.len() { "C" } else { "" })?;
                    // Adding 0 takes the sign from -0.
                    match place.map(|place| ((place * 2.0).round() / 2.0 + 0.0).to_array()) {
                        None => f.write_str("-"),
                        Some([across, 0.0, 0.0]) => write!(f, "({across})"),
                        Some([across, 0.0, up]) => write!(f, "({across},{up})"),
                        Some([across, forward, up]) => write!(f, "({across},{up},{forward})"),
                    }?;
                }
                f.write_str(".")?;
            }
        }
        Ok(())
    }
}

/// Each juggler's part of a `hands` or a `body` string, without its repeats or anything that is ignored.
pub(super) fn sections(text: &str) -> Option<Vec<Vec<u8>>> {
    let mut bytes = fold(text).to_vec();
    bytes.retain(|&byte| !is_space(byte) && !b"<>{}".contains(&byte));
    Some(written_out(&bytes)?.split(|byte| b"|!".contains(byte)).map(<[u8]>::to_vec).collect())
}

/// The text with each `(…)^n` replaced by its repeats, unless that is too long.
pub(super) fn written_out(mut text: &[u8]) -> Option<Vec<u8>> {
    let (mut written, mut opened) = (Vec::new(), Vec::new());
    while written.len().max(text.len()) <= LONGEST_TEXT {
        match *text {
            [] => return Some(written),
            [b')', b'^', ref rest @ ..] => {
                let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let (part, times) = (written.split_off(opened.pop()?), decimal(&rest[..digits])?);
                let length = ((part.len() - 1) as f64 * times) as usize;
                written.extend(part[1..].iter().cycle().take(length.min(LONGEST_TEXT + 1)));
                text = &rest[digits..];
            }
            [byte, ref rest @ ..] => {
                match byte {
                    b'(' => opened.push(written.len()),
                    b')' => {
                        opened.pop();
                    }
                    _ => {}
                }
                written.push(byte);
                text = rest;
            }
        }
    }
    None
}

fn gestures(mut text: &[u8]) -> Option<Vec<Gesture>> {
    let mut gestures = Vec::new();
    let (mut slots, mut throw, mut catch) = (Vec::new(), 0, None);
    while !text.is_empty() || !slots.is_empty() {
        // The last full stop is often left out.
        let (next, rest) = text.split_first().unwrap_or((&b'.', &[]));
        text = rest;
        match next.to_ascii_uppercase() {
            b'T' => throw = slots.len(),
            b'C' => catch = Some(slots.len()),
            b'-' => slots.push(None),
            b'(' => {
                let [across, up, forward] = numbers(&mut text, [0.0; 3], FARTHEST)?;
                slots.push(Some(dvec3(across, forward, up)));
            }
            b'.' => {
                let has_place = |from: usize| (from..slots.len()).find(|&slot| slots[slot].is_some());
                let catch = catch.take().map_or_else(|| slots.iter().rposition(Option::is_some), has_place)?;
                let throw = has_place(std::mem::take(&mut throw)).filter(|&throw| throw < catch)?;
                gestures.push(Gesture { slots: std::mem::take(&mut slots), throw, catch });
            }
            _ => return None,
        }
    }
    (!gestures.is_empty()).then_some(gestures)
}

/// Takes the numbers of a point, and its closing bracket, from the start of the text. The rest keep their defaults.
pub(super) fn numbers<const COUNT: usize>(
    text: &mut &[u8],
    mut parts: [f64; COUNT],
    largest: f64,
) -> Option<[f64; COUNT]> {
    let end = text.iter().position(|&byte| byte == b')')?;
    for (i, part) in text[..end].split(|&byte| byte == b',').enumerate() {
        *parts.get_mut(i)? = decimal(part).filter(|value| value.abs() <= largest)?;
    }
    *text = &text[end + 1..];
    Some(parts)
}
