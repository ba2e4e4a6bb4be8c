//! Shapes to pixels or to SVG text.

#[cfg(feature = "wasm")]
pub(crate) mod canvas;
pub mod svg;

const FONT_FAMILY: &str = "Inter, system-ui, sans-serif";
/// The lengths of a dash and of the gap after it.
const DASHES: [f64; 2] = [5.0, 6.0];
/// How far the baseline is below the middle of a capital or a digit, as a share of the font's size.
const BASELINE: f64 = 0.36;

fn font_weight(bold: bool) -> u32 {
    if bold { 600 } else { 400 }
}
