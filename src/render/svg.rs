//! Writes shapes as a standalone SVG document.

use super::{BASELINE, DASHES, FONT_FAMILY};
use crate::problem::{OutOfRange, Problem};
use crate::scene::{Color, Paint, Point, Script, Shape, Show};
use serde::Deserialize;
use std::fmt::Write;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SvgOptions {
    /// What a screen reader calls the picture. The pattern, unless given.
    pub title: Option<String>,
    /// 2 reads a plain pattern as four-handed.
    pub jugglers: Option<usize>,
    /// In pixels. Unless given, they suit the pattern.
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub dark: bool,
    /// Draws the causal diagram.
    pub causal: bool,
    /// Colours by orbit, and not by ball.
    pub orbits: bool,
    pub mirror: bool,
}

/// The timeline of a pattern. If the text cannot be read, the picture says why.
///
/// ```
/// use jugglefest::render::svg::{SvgOptions, timeline};
///
/// assert!(timeline("531", &SvgOptions::default()).unwrap().contains("<title>Siteswap 531</title>"));
/// ```
pub fn timeline(pattern: &str, options: &SvgOptions) -> Result<String, OutOfRange> {
    let jugglers = options.jugglers.unwrap_or(1);
    OutOfRange::check("jugglers", jugglers, 1, crate::siteswap::MAX_IN_TURNS)?;
    for (field, pixels) in [("width", options.width), ("height", options.height)] {
        OutOfRange::check(field, pixels.unwrap_or(100), 100, 10_000)?;
    }
    let jugglers = jugglers.to_string();
    let mut attributes = vec![("pattern", pattern), ("jugglers", &jugglers)];
    let flags =
        [(options.causal, ("view", "causal")), (options.orbits, ("colors", "orbit")), (options.mirror, ("mirror", ""))];
    attributes.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1));

    let script = Script::read(&attributes);
    let title = options.title.clone().unwrap_or_else(|| format!("Siteswap {}", script.notation().trim()));
    let Some(show) = Show::new(&script) else { return Ok(refusal(&script.problems[0], options)) };
    let natural = show.still_size();
    let size =
        Point::new(options.width.map_or(natural.x, |x| x as f64), options.height.map_or(natural.y, |y| y as f64));
    let description = format!("{} {}", show.summary(), show.transcript().join(" "));
    Ok(document(size, &title, &description, options.dark, &show.still_timeline(size)))
}

/// A picture of the reason why there is no timeline.
pub fn refusal(problem: &Problem, options: &SvgOptions) -> String {
    let size = Point::new(8.0 * problem.message.chars().count() as f64 + 32.0, 56.0);
    let text = Shape::Text {
        center: size * 0.5,
        text: problem.message.clone(),
        size: 14.0,
        bold: false,
        paint: Color::Danger.solid(),
    };
    document(size, options.title.as_deref().unwrap_or("Not a siteswap"), &problem.message, options.dark, &[text])
}

fn document(size: Point, title: &str, description: &str, dark: bool, shapes: &[Shape]) -> String {
    let (width, height, background) = (size.x, size.y, paint("fill", Color::Background.solid(), dark));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#
    );
    _ = write!(svg, r#"fill="none" stroke-linecap="round" text-anchor="middle" font-family="{FONT_FAMILY}">"#);
    _ = write!(svg, "<title>{}</title><desc>{}</desc>", escape(title), escape(description));
    _ = write!(svg, r#"<rect width="{width}" height="{height}" {background}/>"#);
    shapes.iter().for_each(|shape| svg += &element(shape, dark));
    svg + "</svg>\n"
}

fn element(shape: &Shape, dark: bool) -> String {
    let stroke = |width: f64, with| format!(r#"stroke-width="{width:.1}" {}"#, paint("stroke", with, dark));
    match *shape {
        Shape::Box { center, size, corner, outline, paint: with } => {
            let Point { x, y } = center - size * 0.5;
            let style = outline.map_or_else(|| paint("fill", with, dark), |width| stroke(width, with));
            format!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{:.1}" height="{:.1}" rx="{corner:.1}" {style}/>"#,
                size.x, size.y
            )
        }
        Shape::Stroke { curve, width, dashed, paint: with } => {
            let [from, control, to] =
                [curve.from, curve.control, curve.to].map(|Point { x, y }| format!("{x:.1} {y:.1}"));
            let dashes =
                if dashed { format!(r#" stroke-dasharray="{} {}""#, DASHES[0], DASHES[1]) } else { String::new() };
            format!(r#"<path d="M{from}Q{control} {to}" {}{dashes}/>"#, stroke(width, with))
        }
        Shape::Text { center, ref text, size, bold, paint: with } => {
            let (x, y, weight) = (center.x, center.y + BASELINE * size, if bold { 600 } else { 400 });
            let style = paint("fill", with, dark);
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" {style}>{}</text>"#,
                escape(text)
            )
        }
    }
}

fn paint(property: &str, Paint { color, opacity }: Paint, dark: bool) -> String {
    // Only a moving ball has a label, and a still picture has none of those.
    let css = Color::DEFAULTS.get(color.index()).map_or("#000", |default| default[1 + usize::from(dark)]);
    if opacity < 1.0 {
        format!(r#"{property}="{css}" opacity="{opacity:.2}""#)
    } else {
        format!(r#"{property}="{css}""#)
    }
}

/// Control characters are not allowed in XML, even escaped.
fn escape(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
