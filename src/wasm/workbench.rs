//! What the page's puzzle tabs call.

use super::data::Span;
use super::player::Theme;
use super::puzzles::Solution;
use super::text::{Places, copy_in};
use super::{list_to_js, to_js};
use crate::puzzles::cipher::Paper;
use crate::puzzles::compare::{self, Verdict};
use crate::puzzles::{self, MAX_INPUT, Puzzle, candles, jugglefest, practice};
use crate::render::canvas;
use crate::scene::paper::PaperView;
use js_sys::JsString;
use kurbo::{Point, Size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

#[derive(Serialize, Tsify)]
pub struct PracticeTest {
    input: String,
    /// What it is meant to catch.
    about: String,
}

#[wasm_bindgen(js_name = makeTest)]
pub fn make_test(puzzle: Ts<Puzzle>, seed: u32, large: bool) -> Result<Ts<PracticeTest>, JsValue> {
    let test = practice::make(puzzle.to_rust().map_err(JsError::from)?, seed, large);
    to_js(PracticeTest { input: test.input, about: test.focus.to_string() })
}

/// Where a case and its answer are.
#[derive(Serialize, Tsify)]
pub struct CasePlace {
    /// The case's number, from 1.
    number: usize,
    /// Its line of the output, from 0.
    row: usize,
    span: Span,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct JugglefestCase {
    place: CasePlace,
    /// The heights in siteswap notation, unless they are past what can be drawn.
    pattern: Option<String>,
    letters: String,
    crashes: bool,
    explanation: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CandlesCase {
    place: CasePlace,
    answer: String,
    /// The digits on show: the person's own, or else the answer.
    candles: String,
    cakes: Vec<Cake>,
    explanation: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Cake {
    age: usize,
    /// "30" or "6+4", if the candles can show the age.
    display: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Agreement {
    Same,
    /// The answers are right, but the white space is not.
    Spacing,
    Different,
    /// The input has errors.
    Unjudged,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Comparison {
    verdict: Agreement,
    message: String,
    /// The two answers where they first differ.
    expected: String,
    actual: String,
    /// That case in the input, or for the cipher that letter's integer.
    span: Option<Span>,
}

/// A puzzle's text, copied in once for its answers and for every move of the caret.
#[wasm_bindgen]
pub struct PuzzleInput {
    puzzle: Puzzle,
    /// Empty if it is too long.
    text: String,
    is_too_long: bool,
    places: Places,
}

#[wasm_bindgen]
impl PuzzleInput {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<Puzzle>, text: &JsString) -> Result<PuzzleInput, JsError> {
        let copied = copy_in(text, MAX_INPUT);
        let is_too_long = copied.is_err();
        let text = copied.unwrap_or_default();
        Ok(PuzzleInput { puzzle: puzzle.to_rust()?, places: Places::new(&text), text, is_too_long })
    }

    fn place(&self, place: puzzles::Place) -> CasePlace {
        CasePlace { number: place.number, row: place.row, span: self.places.span(place.span) }
    }

    pub fn solve(&self) -> Result<Ts<Solution>, JsValue> {
        let solution = if self.is_too_long { puzzles::Solution::too_long() } else { self.puzzle.solve(&self.text) };
        to_js(Solution::new(solution, &self.text))
    }

    #[wasm_bindgen(js_name = explainJugglefest)]
    pub fn explain_jugglefest(&self, caret: usize) -> Result<Option<Ts<JugglefestCase>>, JsValue> {
        let convert = |case: jugglefest::Case| JugglefestCase {
            place: self.place(case.place),
            pattern: case.pattern.map(|pattern| pattern.to_string()),
            letters: case.letters,
            crashes: case.crashes,
            explanation: case.explanation.to_string(),
        };
        jugglefest::explain(&self.text, self.places.to_bytes(caret)).map(convert).map(to_js).transpose()
    }

    #[wasm_bindgen(js_name = explainCandles)]
    pub fn explain_candles(&self, caret: usize, own: Option<String>) -> Result<Option<Ts<CandlesCase>>, JsValue> {
        let convert = |case: candles::Case| CandlesCase {
            place: self.place(case.place),
            answer: case.answer,
            candles: case.candles,
            cakes: case.cakes.into_iter().map(|cake| Cake { age: cake.age, display: cake.display }).collect(),
            explanation: case.explanation.to_string(),
        };
        candles::explain(&self.text, self.places.to_bytes(caret), own.as_deref()).map(convert).map(to_js).transpose()
    }

    pub fn compare(&self, output: &JsString) -> Result<Ts<Comparison>, JsValue> {
        let comparison = compare::compare(self.puzzle, &self.text, &copy_in(output, MAX_INPUT).unwrap_or_default());
        to_js(Comparison {
            verdict: match comparison.verdict {
                Verdict::Same { .. } => Agreement::Same,
                Verdict::SpacingDiffers { .. } => Agreement::Spacing,
                Verdict::InputHasError { .. } => Agreement::Unjudged,
                _ => Agreement::Different,
            },
            message: comparison.verdict.to_string(),
            expected: comparison.expected.unwrap_or_default(),
            actual: comparison.actual.unwrap_or_default(),
            span: comparison.span.map(|span| self.places.span(span)),
        })
    }
}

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
        CipherPaper { view: PaperView::new(Paper::read(&input.text)), places: Places::new(&input.text) }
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
