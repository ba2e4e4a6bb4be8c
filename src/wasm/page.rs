//! What only the page calls.

use super::player::Theme;
use super::{plain, text_within};

use crate::puzzles::cipher::Paper;
use crate::puzzles::{MAX_INPUT, Puzzle, candles, compare, jugglefest, practice};
use crate::render::canvas;
use crate::scene::paper::PaperView;
use crate::scene::{Point, Script, graph};
use crate::share;
use crate::siteswap::{self, graph::StateGraph};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// A text that is too long has already been refused by its solver, and has nothing to explain.
fn copied(text: &JsString) -> String {
    text_within(text, MAX_INPUT).unwrap_or_default()
}

#[wasm_bindgen(js_name = packFields)]
pub fn pack_fields(names: Vec<String>, values: Vec<String>) -> String {
    share::pack(&Vec::from_iter(names.into_iter().zip(values)))
}

#[wasm_bindgen(js_name = unpackFields, unchecked_return_type = "Unpacked")]
pub fn unpack_fields(text: &str) -> JsValue {
    plain(&share::unpack(text))
}

/// The `pattern` attribute with other notation in it, keeping any Juggling Lab settings.
#[wasm_bindgen(js_name = withNotation)]
pub fn with_notation(attribute: &str, notation: &str) -> String {
    Script::read(&[("pattern", attribute)]).rewritten(notation)
}

#[wasm_bindgen(unchecked_return_type = "Transitions | null")]
pub fn entries(pattern: &str) -> JsValue {
    plain(&siteswap::entries(pattern))
}

#[wasm_bindgen(js_name = stateGraph, unchecked_return_type = "GraphDrawing | null")]
pub fn state_graph(pattern: &str, height: usize) -> JsValue {
    let pattern = siteswap::parse(pattern, 1).pattern;
    plain(&pattern.and_then(|pattern| StateGraph::around(&pattern, height)).map(graph::lay_out))
}

/// The heights in a list that is typed as a pattern would be.
#[wasm_bindgen(js_name = heightsIn)]
pub fn heights_in(text: &str) -> Option<Vec<usize>> {
    Some(siteswap::parse(text, 1).pattern?.throws().iter().map(|throw| throw.height).collect())
}

#[wasm_bindgen(js_name = maxInput)]
pub fn max_input() -> usize {
    MAX_INPUT
}

#[wasm_bindgen(js_name = explainJugglefest, unchecked_return_type = "JugglefestCase | null")]
pub fn explain_jugglefest(input: &JsString, caret: usize) -> JsValue {
    plain(&jugglefest::explain(&copied(input), caret))
}

#[wasm_bindgen(js_name = explainCandles, unchecked_return_type = "CandlesCase | null")]
pub fn explain_candles(input: &JsString, caret: usize, own: Option<String>) -> JsValue {
    plain(&candles::explain(&copied(input), caret, own.as_deref()))
}

#[wasm_bindgen(js_name = compareOutput, unchecked_return_type = "Comparison")]
pub fn compare_output(puzzle: Puzzle, input: &JsString, output: &JsString) -> JsValue {
    plain(&compare::compare(puzzle, &copied(input), &copied(output)))
}

#[wasm_bindgen(js_name = makeTest, unchecked_return_type = "PracticeTest")]
pub fn make_test(puzzle: Puzzle, seed: u32, large: bool) -> JsValue {
    plain(&practice::make(puzzle, seed, large))
}

/// A cipher's paper, kept between frames.
#[wasm_bindgen]
pub struct CipherPaper(PaperView);

#[wasm_bindgen]
impl CipherPaper {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &JsString) -> CipherPaper {
        CipherPaper(PaperView::new(Paper::read(&copied(input))))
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
