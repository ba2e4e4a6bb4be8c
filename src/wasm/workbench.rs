//! What the page's puzzle tabs call.

use super::player::Theme;
use super::{plain, text_within};
use crate::puzzles::cipher::Paper;
use crate::puzzles::{MAX_INPUT, Puzzle, Solution, candles, compare, jugglefest, practice};
use crate::render::canvas;
use crate::scene::Point;
use crate::scene::paper::PaperView;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[wasm_bindgen(js_name = maxInput)]
pub fn max_input() -> usize {
    MAX_INPUT
}

#[wasm_bindgen(js_name = makeTest, unchecked_return_type = "PracticeTest")]
pub fn make_test(puzzle: Puzzle, seed: u32, large: bool) -> JsValue {
    plain(&practice::make(puzzle, seed, large))
}

/// A puzzle's text, copied in once for its answers and for every move of the caret. It is `None` if too long.
#[wasm_bindgen]
pub struct PuzzleInput(Option<String>);

#[wasm_bindgen]
impl PuzzleInput {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &JsString) -> PuzzleInput {
        PuzzleInput(text_within(text, MAX_INPUT))
    }

    /// A text that is too long has nothing to explain.
    fn text(&self) -> &str {
        self.0.as_deref().unwrap_or("")
    }

    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solve(&self, puzzle: Puzzle) -> JsValue {
        plain(&self.0.as_ref().map_or_else(Solution::too_long, |text| puzzle.solve(text)))
    }

    #[wasm_bindgen(js_name = explainJugglefest, unchecked_return_type = "JugglefestCase | null")]
    pub fn explain_jugglefest(&self, caret: usize) -> JsValue {
        plain(&jugglefest::explain(self.text(), caret))
    }

    #[wasm_bindgen(js_name = explainCandles, unchecked_return_type = "CandlesCase | null")]
    pub fn explain_candles(&self, caret: usize, own: Option<String>) -> JsValue {
        plain(&candles::explain(self.text(), caret, own.as_deref()))
    }

    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&self, puzzle: Puzzle, output: &JsString) -> JsValue {
        plain(&compare::compare(puzzle, self.text(), PuzzleInput::new(output).text()))
    }
}

/// A cipher's paper, kept between frames.
#[wasm_bindgen]
pub struct CipherPaper(PaperView);

#[wasm_bindgen]
impl CipherPaper {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &PuzzleInput) -> CipherPaper {
        CipherPaper(PaperView::new(Paper::read(input.text())))
    }

    /// How many hops there are, and one more for the ending.
    pub fn steps(&self) -> usize {
        self.0.paper().hops.len() + 1
    }

    pub fn failed(&self) -> bool {
        self.0.paper().ending.fault().is_some()
    }

    pub fn describe(&self, step: usize) -> String {
        self.0.paper().describe(step)
    }

    /// Where a step's skip and its letter are in the text.
    #[wasm_bindgen(unchecked_return_type = "Span[]")]
    pub fn spans(&self, step: usize) -> JsValue {
        plain(&self.0.paper().spans(step))
    }

    /// The step that uses the integer at this offset of the text.
    #[wasm_bindgen(js_name = stepAtOffset)]
    pub fn step_at_offset(&self, offset: usize) -> Option<usize> {
        self.0.step_of(self.0.paper().cell_at(offset)?)
    }

    #[wasm_bindgen(js_name = stepAtPoint)]
    pub fn step_at_point(&self, x: f64, y: f64, width: f64) -> Option<usize> {
        self.0.step_at(Point::new(x, y), width)
    }

    pub fn height(&self, width: f64) -> f64 {
        self.0.height(width)
    }

    /// How far down the paper the reading is.
    pub fn focus(&self, progress: f64, width: f64) -> f64 {
        self.0.focus(progress, width).y
    }

    pub fn draw(
        &self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        theme: &Theme,
        scroll: f64,
        progress: f64,
    ) {
        canvas::paint(context, &theme.0, &self.0.draw(Point::new(width, height), scroll, progress));
    }
}
