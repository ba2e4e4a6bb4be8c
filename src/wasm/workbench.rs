//! What the page's puzzle tabs call.

use super::data::Span;
use super::puzzles::Solution;
use super::text::{Places, copy_in};
use super::to_js;
use crate::puzzles::compare::{self, Diagnosis, Verdict};
use crate::puzzles::{self, MAX_INPUT, Puzzle, candles, cipher, jugglefest, practice};
use js_sys::JsString;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct JugglefestCase {
    place: CasePlace,
    /// The heights in siteswap notation, unless they are past what can be drawn.
    pattern: Option<String>,
    letters: String,
    crashes: bool,
    /// Whether balls meet after the throws that the judge watches.
    collides_later: bool,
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
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Comparison {
    verdict: Agreement,
    message: String,
    /// Why that case has the answer that it has. It can be empty.
    diagnosis: String,
    /// The candles that the program chose for it.
    candles: Option<String>,
    /// The two answers where they first differ.
    expected: String,
    actual: String,
    /// That case in the input, or for the cipher that letter's integer.
    span: Option<Span>,
    /// Where the program's output goes wrong.
    output_span: Option<Span>,
}

#[derive(Serialize, Tsify)]
pub struct Answers {
    solution: Solution,
    /// For a paper that is still being typed, how far it has got. Otherwise it is empty.
    unfinished: String,
}

/// A puzzle's text, copied in once for its answers and for every move of the caret.
#[wasm_bindgen]
pub struct PuzzleInput {
    puzzle: Puzzle,
    /// Empty if it is too long.
    pub(super) text: String,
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

    pub fn solve(&self) -> Result<Ts<Answers>, JsValue> {
        let (solution, unfinished) = match self.puzzle {
            _ if self.is_too_long => (puzzles::Solution::too_long(), None),
            Puzzle::Cipher => cipher::decode_as_typed(&self.text),
            puzzle => (puzzle.solve(&self.text), None),
        };
        let unfinished = unfinished.map_or_default(|unfinished| unfinished.to_string());
        to_js(Answers { solution: Solution::new(solution, &self.text), unfinished })
    }

    #[wasm_bindgen(js_name = explainJugglefest)]
    pub fn explain_jugglefest(&self, caret: usize) -> Result<Option<Ts<JugglefestCase>>, JsValue> {
        let convert = |case: jugglefest::Case| JugglefestCase {
            place: self.place(case.place),
            pattern: case.pattern.map(|pattern| pattern.to_string()),
            letters: case.letters,
            crashes: case.crashes,
            collides_later: matches!(case.explanation, jugglefest::Explanation::CollidesLater(_)),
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

    #[wasm_bindgen(js_name = caseOnRow)]
    pub fn case_on_row(&self, row: usize) -> Result<Option<Ts<Span>>, JsValue> {
        self.puzzle.case_on_row(&self.text, row).map(|span| to_js(self.places.span(span))).transpose()
    }

    pub fn compare(&self, output: &JsString) -> Result<Ts<Comparison>, JsValue> {
        let output = copy_in(output, MAX_INPUT).unwrap_or_default();
        let comparison = compare::compare(self.puzzle, &self.text, &output);
        to_js(Comparison {
            verdict: match comparison.verdict {
                Verdict::Same { .. } => Agreement::Same,
                Verdict::SpacingDiffers { .. } => Agreement::Spacing,
                Verdict::InputHasError { .. } | Verdict::Unfinished(_) => Agreement::Unjudged,
                _ => Agreement::Different,
            },
            message: comparison.verdict.to_string(),
            diagnosis: comparison.diagnosis.as_ref().map_or_default(Diagnosis::to_string),
            candles: match comparison.diagnosis {
                Some(Diagnosis::Candles { digits, .. }) => Some(digits),
                _ => None,
            },
            output_span: comparison.output_span.map(|span| Places::new(&output).span(span)),
            expected: comparison.expected.unwrap_or_default(),
            actual: comparison.actual.unwrap_or_default(),
            span: comparison.span.map(|span| self.places.span(span)),
        })
    }
}
