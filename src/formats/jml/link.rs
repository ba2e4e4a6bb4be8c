//! JML inside a link: gzipped, and then in base64.

use crate::problem::{JmlFault, Kind, Problem};
use crate::siteswap::MAX_TEXT;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::bufread::GzEncoder;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use std::io::Read;

/// A link that plays this JML on Juggling Lab's site.
pub fn link(jml: &str) -> String {
    let mut packed = Vec::new();
    GzEncoder::new(jml.as_bytes(), Compression::default()).read_to_end(&mut packed).expect("memory can be read");
    format!("https://jugglinglab.org/anim?jml={}", STANDARD.encode(packed).replace('+', "%2B").replace('/', "%2F"))
}

pub(in crate::formats) fn unpack(packed: &str) -> Result<String, Problem> {
    let broken = || Problem::from(Kind::Jml(JmlFault::BrokenLink));
    let bytes = STANDARD.decode(packed.trim()).map_err(|_| broken())?;
    // Juggling Lab's gzip header has no optional parts.
    let [0x1f, 0x8b, 8, 0, _, _, _, _, _, _, ref deflated @ ..] = bytes[..] else { return Err(broken()) };
    match decompress_to_vec_with_limit(deflated, MAX_TEXT) {
        Ok(text) => String::from_utf8(text).map_err(|_| broken()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Kind::Jml(JmlFault::TooLarge).into()),
        Err(_) => Err(broken()),
    }
}
