//! Where the hands throw and catch, from Juggling Lab's `hands` strings.

use super::settings::decimal;
use glam::{DVec2, dvec2};

/// Centimetres from the middle of the waist: `x` is towards the hand's own side, and `y` is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub at: DVec2,
    pub forward: f64,
}

/// One hand's movement around one throw and the catch after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Gesture {
    pub spots: Vec<Spot>,
    pub throw: usize,
    pub catch: usize,
}

/// For each juggler, a gesture for each beat. Both lists loop.
#[derive(Clone, Debug, PartialEq)]
pub struct HandPaths {
    jugglers: Vec<Vec<Gesture>>,
}

const NAMED: [(&str, &str); 4] = [
    ("inside", "(11)(33)."),
    ("outside", "(33)(11)."),
    ("half-shower", "(33)(11).(11)(33)."),
    ("mills-mess", "(-30)(2.5).(30)(-2.5).(-30)(0)."),
];

/// No arm is longer, in centimetres.
const FARTHEST: f64 = 200.0;
const LONGEST_TEXT: usize = 10_000;

impl HandPaths {
    pub fn inside() -> Self {
        Self::parse("inside").unwrap_or(HandPaths { jugglers: Vec::new() })
    }

    /// Reads a name or a `hands` string.
    pub fn parse(text: &str) -> Option<Self> {
        let spelt = || text.bytes().map(|byte| if byte == b' ' { b'-' } else { byte.to_ascii_lowercase() });
        let text = NAMED.iter().find(|(name, _)| spelt().eq(name.bytes())).map_or(text, |(_, path)| path);
        let mut bytes = crate::text::fold(text).to_vec();
        bytes.retain(|&byte| !crate::text::is_space(byte) && !b"<>{}".contains(&byte));
        let jugglers = written_out(&bytes)?.split(|byte| b"|!".contains(byte)).map(gestures).collect::<Option<_>>()?;
        Some(HandPaths { jugglers })
    }

    pub(super) fn gesture(&self, juggler: usize, beat: i64) -> &Gesture {
        let gestures = &self.jugglers[juggler % self.jugglers.len()];
        &gestures[beat.rem_euclid(gestures.len() as i64) as usize]
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.jugglers.iter().flatten().flat_map(|gesture| &gesture.spots)
    }

    /// How many gestures each juggler has.
    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> {
        self.jugglers.iter().map(Vec::len)
    }
}

/// The text with each `(…)^n` replaced by its repeats, unless that is too long.
fn written_out(mut text: &[u8]) -> Option<Vec<u8>> {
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
                    b')' => _ = opened.pop(),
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
    let (mut spots, mut throw, mut catch) = (Vec::new(), 0, None);
    while !text.is_empty() || !spots.is_empty() {
        // The last full stop is often left out.
        let (next, rest) = text.split_first().unwrap_or((&b'.', &[]));
        text = rest;
        match next.to_ascii_uppercase() {
            b'T' => throw = spots.len(),
            b'C' => catch = Some(spots.len()),
            b'-' => {}
            b'(' => {
                let end = text.iter().position(|&byte| byte == b')')?;
                spots.push(spot(&text[..end])?);
                text = &text[end + 1..];
            }
            b'.' => {
                let catch = catch.take().unwrap_or(spots.len().checked_sub(1)?);
                if catch <= throw || catch >= spots.len() {
                    return None;
                }
                gestures.push(Gesture { spots: std::mem::take(&mut spots), throw: std::mem::take(&mut throw), catch });
            }
            _ => return None,
        }
    }
    (!gestures.is_empty()).then_some(gestures)
}

fn spot(text: &[u8]) -> Option<Spot> {
    let mut parts = [0.0; 3];
    for (i, part) in text.split(|&byte| byte == b',').enumerate() {
        *parts.get_mut(i)? = decimal(part).filter(|value| value.abs() <= FARTHEST)?;
    }
    Some(Spot { at: dvec2(parts[0], parts[1]), forward: parts[2] })
}
