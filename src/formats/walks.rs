//! Juggling Lab's `body` strings, such as `(90,-50,0)...(270,50,0)...`

use super::paths::{numbers, sections};
use crate::routine::{BodyKey, HAND_HEIGHT, Walk};
use glam::dvec3;

/// One for each juggler.
pub(crate) fn walks(text: &str) -> Option<Vec<Walk>> {
    sections(text)?.iter().map(|section| walk(section)).collect()
}

fn walk(mut text: &[u8]) -> Option<Walk> {
    let (mut walk, mut slots) = (Walk { keys: Vec::new(), beats: 0 }, Vec::new());
    while !text.is_empty() || !slots.is_empty() {
        // The last full stop is often left out.
        let (next, rest) = text.split_first().unwrap_or((&b'.', &[]));
        text = rest;
        match next {
            b'-' => slots.push(None),
            b'(' => slots.push(Some(numbers(&mut text, [0.0, 0.0, 0.0, HAND_HEIGHT], 100_000.0)?)),
            b'.' => {
                for (place, slot) in slots.iter().enumerate() {
                    let time = walk.beats as f64 + place as f64 / slots.len() as f64;
                    walk.keys.extend(slot.map(|[angle, x, y, z]| BodyKey { time, origin: dvec3(x, y, z), angle }));
                }
                walk.beats += 1;
                slots.clear();
            }
            _ => return None,
        }
    }
    Some(walk)
}
