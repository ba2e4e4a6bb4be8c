//! Paints shapes on a browser's canvas.

use super::{BASELINE, DASHES, FONT_FAMILY};
use crate::scene::{Color, Paint, Point, Shape};
use js_sys::Array;
use web_sys::CanvasRenderingContext2d;

/// Covers the canvas with the background, and paints the shapes. `theme` has a CSS colour for each [`Color::index`].
///
/// The context is expected to be scaled so that one unit is one CSS pixel.
pub fn paint(context: &CanvasRenderingContext2d, size: Point, theme: &[String], shapes: &[Shape]) {
    let mut brush = Brush { context, theme, fill: None, stroke: None, opacity: -1.0, font: (0.0, false) };
    context.set_line_cap("round");
    context.set_text_align("center");
    context.clear_rect(0.0, 0.0, size.x, size.y);
    brush.fill_with(Color::Background.solid());
    context.fill_rect(0.0, 0.0, size.x, size.y);
    shapes.iter().for_each(|shape| brush.shape(shape));
}

/// Remembers the context's state, since each change to it is a call out of WebAssembly and a string to parse.
struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    theme: &'a [String],
    fill: Option<Color>,
    stroke: Option<Color>,
    opacity: f64,
    font: (f64, bool),
}

impl Brush<'_> {
    fn css(&self, color: Color) -> &str {
        self.theme.get(color.index()).map_or("gray", String::as_str)
    }

    fn fade(&mut self, opacity: f64) {
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.context.set_global_alpha(opacity);
        }
    }

    fn fill_with(&mut self, paint: Paint) {
        self.fade(paint.opacity);
        if self.fill.replace(paint.color) != Some(paint.color) {
            self.context.set_fill_style_str(self.css(paint.color));
        }
    }

    fn stroke_path(&mut self, width: f64, paint: Paint) {
        self.fade(paint.opacity);
        if self.stroke.replace(paint.color) != Some(paint.color) {
            self.context.set_stroke_style_str(self.css(paint.color));
        }
        self.context.set_line_width(width);
        self.context.stroke();
    }

    // The calls that return a result fail only on a negative radius, which no scene makes.
    fn shape(&mut self, shape: &Shape) {
        let context = self.context;
        match *shape {
            Shape::Box { center, size, corner, outline, paint } => {
                context.begin_path();
                _ = context.round_rect_with_f64(
                    center.x - size.x / 2.0,
                    center.y - size.y / 2.0,
                    size.x,
                    size.y,
                    corner,
                );
                if let Some(width) = outline {
                    self.stroke_path(width, paint);
                } else {
                    self.fill_with(paint);
                    context.fill();
                }
            }
            Shape::Stroke { curve, width, dashed, paint } => {
                context.begin_path();
                context.move_to(curve.from.x, curve.from.y);
                context.quadratic_curve_to(curve.control.x, curve.control.y, curve.to.x, curve.to.y);
                if dashed {
                    _ = context.set_line_dash(&Array::of2(&DASHES[0].into(), &DASHES[1].into()));
                }
                self.stroke_path(width, paint);
                if dashed {
                    _ = context.set_line_dash(&Array::new());
                }
            }
            Shape::Text { center, ref text, size, bold, paint } => {
                if std::mem::replace(&mut self.font, (size, bold)) != (size, bold) {
                    context.set_font(&format!("{} {}px {FONT_FAMILY}", if bold { 600 } else { 400 }, size as usize));
                }
                self.fill_with(paint);
                _ = context.fill_text(text, center.x, center.y + BASELINE * size);
            }
        }
    }
}
