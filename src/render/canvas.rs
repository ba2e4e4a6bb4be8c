//! Paints shapes on a browser's canvas.

use super::{BASELINE, DASHES, FONT_FAMILY};
use crate::scene::{Color, Paint, Shape};
use js_sys::{Array, JsString};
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
pub fn paint(context: &CanvasRenderingContext2d, theme: &[JsString], shapes: &[Shape]) {
    let mut brush = Brush { context, theme, fill: None, stroke: None, opacity: -1.0, width: 0.0, font: (0.0, false) };
    context.set_line_cap("round");
    context.set_text_align("center");

    for run in shapes.chunk_by(|a, b| Pen::of(a).is_some() && Pen::of(a) == Pen::of(b)) {
        brush.run(run);
    }
}

/// How a path is painted. Neighbouring shapes with the same pen are one path, which saves most of the calls.
#[derive(PartialEq)]
struct Pen {
    paint: Paint,
    /// `None` fills.
    width: Option<f64>,
    dashed: bool,
}

impl Pen {
    fn of(shape: &Shape) -> Option<Pen> {
        match *shape {
            Shape::Box { outline, paint, .. } => Some(Pen { paint, width: outline, dashed: false }),
            Shape::Stroke { width, dashed, paint, .. } => Some(Pen { paint, width: Some(width), dashed }),
            Shape::Text { .. } => None,
        }
    }
}

/// Remembers the context's state, since each change to it is a call out of WebAssembly and a string to parse.
struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    theme: &'a [JsString],
    fill: Option<Color>,
    stroke: Option<Color>,
    opacity: f64,
    width: f64,
    font: (f64, bool),
}

// The calls that return a result fail only on a negative radius, which no scene makes.
impl Brush<'_> {
    fn fade(&mut self, opacity: f64) {
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.context.set_global_alpha(opacity);
        }
    }

    fn fill_with(&mut self, paint: Paint) {
        self.fade(paint.opacity);
        if self.fill.replace(paint.color) != Some(paint.color) {
            self.context.unchecked_ref::<Styles>().set_fill(&self.theme[paint.color.index()]);
        }
    }

    fn run(&mut self, shapes: &[Shape]) {
        let (context, pen) = (self.context, Pen::of(&shapes[0]));
        if pen.is_some() {
            context.begin_path();
        }
        shapes.iter().for_each(|shape| self.trace(shape));
        let Some(mut pen) = pen else { return };
        let erases = pen.paint.color == Color::Background && self.theme[Color::Background.index()].length() == 0;
        if erases {
            pen.paint.color = Color::Ink;
            _ = context.set_global_composite_operation("destination-out");
        }
        self.finish(pen);
        if erases {
            _ = context.set_global_composite_operation("source-over");
        }
    }

    fn finish(&mut self, Pen { paint, width, dashed }: Pen) {
        let context = self.context;
        let Some(width) = width else {
            self.fill_with(paint);
            return context.fill();
        };
        self.fade(paint.opacity);
        if self.stroke.replace(paint.color) != Some(paint.color) {
            context.unchecked_ref::<Styles>().set_stroke(&self.theme[paint.color.index()]);
        }
        if std::mem::replace(&mut self.width, width) != width {
            context.set_line_width(width);
        }
        if dashed {
            _ = context.set_line_dash(&Array::of2(&DASHES[0].into(), &DASHES[1].into()));
        }
        context.stroke();
        if dashed {
            _ = context.set_line_dash(&Array::new());
        }
    }

    fn trace(&mut self, shape: &Shape) {
        let context = self.context;
        match *shape {
            Shape::Box { center, size, corner, .. } => {
                let top_left = center - size * 0.5;
                _ = context.round_rect_with_f64(top_left.x, top_left.y, size.x, size.y, corner);
            }
            Shape::Stroke { curve, .. } => {
                context.move_to(curve.from.x, curve.from.y);
                context.quadratic_curve_to(curve.control.x, curve.control.y, curve.to.x, curve.to.y);
            }
            Shape::Text { center, ref text, size, bold, paint } => {
                if std::mem::replace(&mut self.font, (size, bold)) != (size, bold) {
                    context.set_font(&format!(
                        "{} {}px {FONT_FAMILY}",
                        if bold { "600" } else { "400" },
                        size as usize
                    ));
                }
                self.fill_with(paint);
                _ = context.fill_text(text, center.x, center.y + BASELINE * size);
            }
        }
    }
}
