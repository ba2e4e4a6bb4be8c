//! Writes shapes as a standalone SVG document.

use super::{BASELINE, DASHES, FONT_FAMILY, font_weight};
use crate::formats::xml_text;
use crate::problem::{InvalidOption, OptionName, Problem};
use crate::scene::{Color, Coloring, Geometry, Paint, Scene, Setup, Shape, Show, View};
use crate::siteswap::MAX_IN_TURNS;
use kurbo::{Circle, PathEl, Point, QuadBez, Size};
use serde::Deserialize;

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
pub fn timeline(source: &str, options: &SvgOptions) -> Result<String, InvalidOption> {
    let mut setup = Setup::new(source);
    let settings = &mut setup.settings;
    settings.jugglers = options.jugglers.unwrap_or(1);
    OptionName::Jugglers.check(settings.jugglers, 1..=MAX_IN_TURNS)?;
    for (option, pixels) in [(OptionName::Width, options.width), (OptionName::Height, options.height)] {
        pixels.map_or(Ok(()), |pixels| option.check(pixels, 100..=10_000))?;
    }
    settings.view = Some(if options.causal { View::Causal } else { View::Timeline });
    settings.mirror = options.mirror;
    if options.orbits {
        settings.coloring = Coloring::Orbit;
    }

    let scene = match setup.scene() {
        (Some(scene), _) => scene,
        (None, problems) => return Ok(refusal(&problems[0], options)),
    };
    let natural = scene.still_timeline_size();
    let given_or = |given: Option<usize>, natural: f64| given.map_or(natural, |pixels| pixels as f64);
    let size = Size::new(given_or(options.width, natural.width), given_or(options.height, natural.height));
    let title = options.title.clone().unwrap_or_else(|| match setup.source.is_jml() {
        true => scene.name(),
        false => format!("Siteswap {}", setup.source.notation().trim()),
    });
    let mut description = scene.summary().to_string();
    for story in scene.transcript() {
        description += &format!(" {story}");
    }
    Ok(document(size, &title, &description, options.dark, &scene.still_timeline(size)))
}

/// A scene's timeline from its first beat, as wide as a sheet of paper.
pub fn for_paper(scene: &Scene) -> String {
    let size = Size::new(900.0, scene.still_timeline_size().height - 70.0);
    document(size, &scene.name(), &scene.summary().to_string(), false, &scene.still_timeline(size))
}

/// The jugglers, as a show has them now.
pub fn pose(show: &Show, size: Size, dark: bool) -> String {
    let title = show.scene.name();
    document(size, &title, &show.scene.summary().to_string(), dark, &show.juggling(size))
}

/// A picture of the reason why there is no timeline.
pub(crate) fn refusal(problem: &Problem, options: &SvgOptions) -> String {
    let message = problem.to_string();
    let size = Size::new(8.0 * message.chars().count() as f64 + 32.0, 56.0);
    let area = size.to_rect();
    let shapes = [
        Shape::Fill { geometry: Geometry::Rect(area.to_rounded_rect(0.0)), paint: Color::Background.solid() },
        Shape::Text {
            center: area.center(),
            text: message.clone(),
            size: 14.0,
            bold: false,
            paint: Color::Danger.solid(),
        },
    ];
    document(size, options.title.as_deref().unwrap_or("Not a siteswap"), &message, options.dark, &shapes)
}

fn document(size: Size, title: &str, description: &str, dark: bool, shapes: &[Shape]) -> String {
    let Size { width, height } = size;
    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#);
    svg += &format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" "#);
    svg +=
        &format!(r#"stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="{FONT_FAMILY}">"#);
    svg += &format!("<title>{}</title><desc>{}</desc>\n", xml_text(title), xml_text(description));
    for shape in shapes {
        svg += &element(shape, dark);
        svg.push('\n');
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape, dark: bool) -> String {
    match *shape {
        Shape::Fill { ref geometry, paint: fill } => format!("<{} {}/>", outline(geometry), paint("fill", fill, dark)),
        Shape::Solid { ref geometry, edge, paint: fill } => {
            let (fill, stroke) = (paint("fill", fill, dark), paint("stroke", Color::Edge.solid(), dark));
            format!(r#"<{} {fill} {stroke} stroke-width="{edge:.1}"/>"#, outline(geometry))
        }
        Shape::Stroke { ref geometry, width, dashed, paint: stroke } => {
            let [dash, gap] = DASHES;
            let dashes = if dashed { format!(r#" stroke-dasharray="{dash} {gap}""#) } else { String::new() };
            format!(r#"<{} stroke-width="{width:.1}" {}{dashes}/>"#, outline(geometry), paint("stroke", stroke, dark))
        }
        Shape::Text { center, ref text, size, bold, paint: fill } => {
            let Point { x, y } = center + (0.0, BASELINE * size);
            let (weight, style, text) = (font_weight(bold), paint("fill", fill, dark), xml_text(text));
            format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" {style}>{text}</text>"#)
        }
    }
}

/// An element's name, and the attributes that give its geometry.
fn outline(geometry: &Geometry) -> String {
    match geometry {
        Geometry::Circle(Circle { center: Point { x, y }, radius }) => {
            format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)
        }
        Geometry::Rect(rect) => {
            let (Point { x, y }, corner) = (rect.origin(), rect.radii().top_left);
            let (width, height) = (rect.width(), rect.height());
            format!(r#"rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{corner:.1}""#)
        }
        Geometry::Path(path) => {
            let point = |point: &Point| format!("{:.1} {:.1}", point.x, point.y);
            let command = |element: &PathEl| match element {
                PathEl::MoveTo(to) => format!("M{}", point(to)),
                PathEl::LineTo(to) => format!("L{}", point(to)),
                PathEl::QuadTo(a, to) => format!("Q{} {}", point(a), point(to)),
                PathEl::CurveTo(a, b, to) => format!("C{} {} {}", point(a), point(b), point(to)),
                PathEl::ClosePath => "Z".into(),
            };
            format!(r#"path d="{}""#, path.elements().iter().map(command).collect::<String>())
        }
        Geometry::Curve(QuadBez { p0, p1, p2 }) => {
            format!(r#"path d="M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}""#, p0.x, p0.y, p1.x, p1.y, p2.x, p2.y)
        }
    }
}

fn paint(property: &str, Paint { color, opacity }: Paint, dark: bool) -> String {
    let [red, green, blue, alpha] = color.rgba(dark);
    let opacity = opacity * f64::from(alpha) / 255.0;
    let opacity = if opacity < 1.0 { format!(r#" opacity="{opacity:.2}""#) } else { String::new() };
    format!(r##"{property}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
}
