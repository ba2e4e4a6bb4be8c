//! Paints shapes on a browser's canvas.

use super::{BASELINE, DASHES, FONT_FAMILY, font_weight};
use crate::scene::{Color, Geometry, Shape};
use js_sys::{Array, JsString};
use kurbo::{Circle, PathEl};
use std::borrow::Cow;
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen]
extern "C" {
    /// web-sys sets a colour only from a Rust string, which would be decoded again on every call.
    type Styles;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styles, color: &JsString);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styles, color: &JsString);
}

/// Paints the shapes. `theme` has a CSS colour for each [`Color::index`].
///
/// The context is expected to be scaled so that one unit is one CSS pixel. If the background's colour is the empty
/// string, shapes in it rub out what is under them, and the page shows through.
pub fn paint(context: &CanvasRenderingContext2d, theme: &[JsString], shapes: &[Shape]) -> Result<(), JsValue> {
    let mut brush = Brush { context, theme, fill: None, stroke: None, opacity: None, width: None, font: None };
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_align("center");
    shapes.chunk_by(are_painted_alike).try_for_each(|run| brush.paint_run(run))
}

/// Neighbouring shapes that are painted alike become one path, which saves most of the calls.
fn are_painted_alike(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Fill { paint: a, .. }, Shape::Fill { paint: b, .. }) => a == b,
        (
            Shape::Stroke { width, dashed, paint, .. },
            Shape::Stroke { width: b_width, dashed: b_dashed, paint: b_paint, .. },
        ) => (width, dashed, paint) == (b_width, b_dashed, b_paint),
        _ => false,
    }
}

/// Remembers the context's state, since each change to it is a call out of WebAssembly and a string to parse.
struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    theme: &'a [JsString],
    fill: Option<Color>,
    stroke: Option<Color>,
    opacity: Option<f64>,
    width: Option<f64>,
    /// Its size, and whether it is bold.
    font: Option<(f64, bool)>,
}

impl Brush<'_> {
    fn paint_run(&mut self, run: &[Shape]) -> Result<(), JsValue> {
        let (Shape::Fill { paint, .. }
        | Shape::Solid { paint, .. }
        | Shape::Stroke { paint, .. }
        | Shape::Text { paint, .. }) = run[0];
        if self.opacity.replace(paint.opacity) != Some(paint.opacity) {
            self.context.set_global_alpha(paint.opacity);
        }
        let erases = paint.color == Color::Background && self.theme[Color::Background.index()].length() == 0;
        if !erases {
            return self.paint_run_in(run, paint.color);
        }
        self.context.set_global_composite_operation("destination-out")?;
        self.paint_run_in(run, Color::Ink)?;
        self.context.set_global_composite_operation("source-over")
    }

    fn paint_run_in(&mut self, run: &[Shape], color: Color) -> Result<(), JsValue> {
        let context = self.context;
        match run[0] {
            Shape::Fill { .. } => {
                self.trace(run)?;
                self.set_fill(color);
                context.fill();
            }
            Shape::Solid { edge, .. } => {
                self.trace(run)?;
                self.set_fill(color);
                context.fill();
                self.set_stroke(Color::Edge, edge);
                context.stroke();
            }
            Shape::Stroke { width, dashed, .. } => {
                self.trace(run)?;
                self.set_stroke(color, width);
                if dashed {
                    context.set_line_dash(&Array::of2(&DASHES[0].into(), &DASHES[1].into()))?;
                }
                context.stroke();
                if dashed {
                    context.set_line_dash(&Array::new())?;
                }
            }
            Shape::Text { center, ref text, size, bold, .. } => {
                if self.font.replace((size, bold)) != Some((size, bold)) {
                    context.set_font(&format!("{} {}px {FONT_FAMILY}", font_weight(bold), size.round() as u32));
                }
                self.set_fill(color);
                context.fill_text(text, center.x, center.y + BASELINE * size)?;
            }
        }
        Ok(())
    }

    fn css(&self, color: Color) -> Cow<'_, JsString> {
        match color {
            Color::Fixed(rgba) => Cow::Owned(format!("#{:08x}", u32::from_be_bytes(rgba)).into()),
            _ => Cow::Borrowed(&self.theme[color.index()]),
        }
    }

    fn set_fill(&mut self, color: Color) {
        if self.fill.replace(color) != Some(color) {
            self.context.unchecked_ref::<Styles>().set_fill(&self.css(color));
        }
    }

    fn set_stroke(&mut self, color: Color, width: f64) {
        if self.stroke.replace(color) != Some(color) {
            self.context.unchecked_ref::<Styles>().set_stroke(&self.css(color));
        }
        if self.width.replace(width) != Some(width) {
            self.context.set_line_width(width);
        }
    }

    /// Makes the shapes the context's path.
    fn trace(&self, run: &[Shape]) -> Result<(), JsValue> {
        let context = self.context;
        context.begin_path();
        for shape in run {
            let (Shape::Fill { geometry, .. } | Shape::Solid { geometry, .. } | Shape::Stroke { geometry, .. }) = shape
            else {
                continue;
            };
            match geometry {
                Geometry::Circle(Circle { center, radius }) => {
                    context.move_to(center.x + radius, center.y);
                    context.arc(center.x, center.y, *radius, 0.0, TAU)?;
                }
                Geometry::Rect(rect) => {
                    let (origin, corner) = (rect.origin(), rect.radii().top_left);
                    context.round_rect_with_f64(origin.x, origin.y, rect.width(), rect.height(), corner)?;
                }
                Geometry::Path(path) => {
                    for element in path.elements() {
                        match *element {
                            PathEl::MoveTo(to) => context.move_to(to.x, to.y),
                            PathEl::LineTo(to) => context.line_to(to.x, to.y),
                            PathEl::QuadTo(a, to) => context.quadratic_curve_to(a.x, a.y, to.x, to.y),
                            PathEl::CurveTo(a, b, to) => context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                            PathEl::ClosePath => context.close_path(),
                        }
                    }
                }
                Geometry::Curve(curve) => {
                    context.move_to(curve.p0.x, curve.p0.y);
                    context.quadratic_curve_to(curve.p1.x, curve.p1.y, curve.p2.x, curve.p2.y);
                }
            }
        }
        Ok(())
    }
}
