//! Writes shapes as a standalone SVG document.

use super::{BASELINE, DASHES, FONT_FAMILY};
use crate::problem::{OutOfRange, Problem};
use crate::scene::{Color, Paint, Point, Script, Shape, Show};
use serde::Deserialize;
use std::fmt::{self, Write};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    let background =
        Shape::Box { center: size * 0.5, size, corner: 0.0, outline: None, paint: Color::Background.solid() };
    let text = Shape::Text {
        center: size * 0.5,
        text: problem.message.clone(),
        size: 14.0,
        bold: false,
        paint: Color::Danger.solid(),
    };
    document(
        size,
        options.title.as_deref().unwrap_or("Not a siteswap"),
        &problem.message,
        options.dark,
        &[background, text],
    )
}

/// A number to two decimal places. The standard formatting of floats would be a twentieth of the page's download.
struct Rounded(f64);

impl fmt::Display for Rounded {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, hundredths) = (if self.0 < 0.0 { "-" } else { "" }, (self.0.abs() * 100.0).round() as u64);
        write!(formatter, "{sign}{}", hundredths / 100)?;
        if hundredths % 100 > 0 { write!(formatter, ".{:02}", hundredths % 100) } else { Ok(()) }
    }
}

fn document(size: Point, title: &str, description: &str, dark: bool, shapes: &[Shape]) -> String {
    let [width, height] = [size.x, size.y].map(Rounded);
    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#);
    _ = write!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#);
    _ = write!(svg, r#"fill="none" stroke-linecap="round" text-anchor="middle" font-family="{FONT_FAMILY}">"#);
    _ = write!(svg, "<title>{}</title><desc>{}</desc>", escape(title), escape(description));

    shapes.iter().for_each(|shape| svg += &element(shape, dark));
    svg + "</svg>\n"
}

fn element(shape: &Shape, dark: bool) -> String {
    let stroke = |width: f64, with| format!(r#"stroke-width="{}" {}"#, Rounded(width), paint("stroke", with, dark));
    match *shape {
        Shape::Box { center, size, corner, outline, paint: with } => {
            let top_left = center - size * 0.5;
            let [x, y, width, height, corner] = [top_left.x, top_left.y, size.x, size.y, corner].map(Rounded);
            let style = outline.map_or_else(|| paint("fill", with, dark), |width| stroke(width, with));
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" {style}/>"#)
        }
        Shape::Stroke { curve, width, dashed, paint: with } => {
            let pair = |x, y| format!("{} {}", Rounded(x), Rounded(y));
            let [from, control, to] = [curve.from, curve.control, curve.to].map(|point| pair(point.x, point.y));
            let dashes =
                if dashed { format!(r#" stroke-dasharray="{}""#, pair(DASHES[0], DASHES[1])) } else { String::new() };
            format!(r#"<path d="M{from}Q{control} {to}" {}{dashes}/>"#, stroke(width, with))
        }
        Shape::Text { center, ref text, size, bold, paint: with } => {
            let [x, y, size] = [center.x, center.y + BASELINE * size, size].map(Rounded);
            let (weight, style, text) = (if bold { 600 } else { 400 }, paint("fill", with, dark), escape(text));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" {style}>{text}</text>"#)
        }
    }
}

fn paint(property: &str, Paint { color, opacity }: Paint, dark: bool) -> String {
    // Only a moving ball has a label, and a still picture has none of those.
    let css = Color::DEFAULTS.get(color.index()).map_or("#000", |default| default[1 + usize::from(dark)]);
    let opacity = if opacity < 1.0 { format!(r#" opacity="{}""#, Rounded(opacity)) } else { String::new() };
    format!(r#"{property}="{css}"{opacity}"#)
}

/// Control characters are not allowed in XML, even escaped.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
