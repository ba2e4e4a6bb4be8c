//! Writing a search's text without the cost of a call for each throw.

use crate::siteswap::notation::printer::write_height;

/// Up to eight bytes of text, written with one store.
#[derive(Clone, Copy, Default)]
pub struct Word {
    pub bytes: [u8; 8],
    pub length: usize,
}

impl Word {
    pub fn of_throw(height: usize, crosses: bool) -> Self {
        let mut text = String::new();
        write_height(&mut text, height);
        text.extend(crosses.then_some('x'));
        let mut word = Word { bytes: [0; 8], length: text.len() };
        word.bytes[..text.len()].copy_from_slice(text.as_bytes());
        word
    }
}

/// A copy of fixed size is a few instructions. One of the exact size would be a call, and cost more than the search.
#[inline(always)]
pub fn store<const N: usize>(text: &mut [u8], at: usize, bytes: &[u8; N]) {
    if let Some(place) = text[at..].first_chunk_mut() {
        *place = *bytes;
    }
}

/// Copies the start of one text into another, and up to 15 bytes more, for which both must have room.
#[inline(always)]
pub fn copy(from: &[u8], length: usize, to: &mut [u8], at: usize) {
    let mut done = 0;
    while done < length {
        store(to, at + done, from[done..].first_chunk::<16>().unwrap_or(&[0; 16]));
        done += 16;
    }
}
