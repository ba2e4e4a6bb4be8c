//! What the Cipher tab calls to draw its paper.

use super::data::Span;
use super::list_to_js;
use super::text::Places;
use super::theme::Theme;
use super::workbench::PuzzleInput;
use crate::puzzles::cipher::Paper;
use crate::render::canvas;
use crate::scene::paper::PaperView;
use kurbo::{Point, Size};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// A cipher's paper, kept between frames.
#[wasm_bindgen]
pub struct CipherPaper {
    view: PaperView,
    places: Places,
}

#[wasm_bindgen]
impl CipherPaper {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &PuzzleInput) -> CipherPaper {
        CipherPaper { view: PaperView::new(Paper::as_typed(&input.text)), places: Places::new(&input.text) }
    }

    /// How many hops there are, and one more for the ending.
    pub fn steps(&self) -> usize {
        self.view.paper().hops.len() + 1
    }

    pub fn failed(&self) -> bool {
        self.view.paper().ending.is_error()
    }

    pub fn describe(&self, step: usize) -> String {
        self.view.paper().step(step).to_string()
    }

    /// Where a step's skip and its letter are in the text.
    pub fn spans(&self, step: usize) -> Result<Vec<Ts<Span>>, JsValue> {
        list_to_js(self.view.paper().spans(step).into_iter().map(|span| self.places.span(span)))
    }

    /// The step that uses the integer at this offset of the text.
    #[wasm_bindgen(js_name = stepAtOffset)]
    pub fn step_at_offset(&self, offset: usize) -> Option<usize> {
        self.view.step_of(self.view.paper().cell_at(self.places.to_bytes(offset))?)
    }

    #[wasm_bindgen(js_name = stepAtPoint)]
    pub fn step_at_point(&self, x: f64, y: f64, width: f64) -> Option<usize> {
        self.view.step_at(Point::new(x, y), width)
    }

    pub fn height(&self, width: f64) -> f64 {
        self.view.height(width)
    }

    /// How far down the paper the reading is.
    pub fn focus(&self, progress: f64, width: f64) -> f64 {
        self.view.focus(progress, width).y
    }

    pub fn draw(
        &self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        theme: &Theme,
        scroll: f64,
        progress: f64,
    ) -> Result<(), JsValue> {
        canvas::paint(context, &theme.0, &self.view.draw(Size::new(width, height), scroll, progress))
    }
}
