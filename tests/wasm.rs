//! The WebAssembly exports in real browsers. `npm test` runs these through `wasm-pack test --headless`.
#![cfg(all(target_arch = "wasm32", feature = "package"))]

use js_sys::{JSON, JsString};
use jugglefest::scene::Color;
use jugglefest::wasm::player::Player;
use jugglefest::wasm::theme::Theme;
use jugglefest::wasm::{puzzles, search, siteswap};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

wasm_bindgen_test_configure!(run_in_browser);

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

fn data<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(json).unwrap())
}

fn solve(puzzle: &str, input: impl Into<JsString>) -> String {
    json(puzzles::solve(Ts::new_unchecked(puzzle.into()), &input.into()).unwrap())
}

#[wasm_bindgen_test]
fn the_solvers_give_plain_objects() {
    assert_eq!(solve("jugglefest", "3 3 5 4"), r#"{"output":"CRASH\n","problems":[]}"#);
    assert_eq!(solve("candles", "1 100"), r#"{"output":"Case 1: 964\n","problems":[]}"#);
    assert_eq!(solve("cipher", "3 1 1 0"), r#"{"output":"A\n","problems":[]}"#);
}

#[wasm_bindgen_test]
fn offsets_are_in_utf16_and_overlong_text_is_refused() {
    let long = format!("{}1 🤹", "1 3\u{a0}\n".repeat(100));
    assert!(solve("jugglefest", long).contains(r#""line":101,"start":502,"end":504"#));
    assert!(solve("candles", JsString::from(" ").repeat(32_000_001)).contains(r#""kind":"limit""#));
}

#[wasm_bindgen_test]
fn what_is_missing_is_null_and_beats_count_from_1() {
    let analyze = |text: &str| json(siteswap::analyze(&text.into(), None).unwrap());
    assert!(analyze("53]").contains(r#""balls":null"#) && analyze("53]").contains(r#""crash":null"#));
    assert!(analyze("３54").contains(r#""crash":{"beat":7,"juggler":1,"hand":"right""#));
    assert!(analyze("３54").contains(r#""span":{"start":1,"end":2}"#));
}

#[wasm_bindgen_test]
fn a_count_is_a_bigint_and_a_bad_query_is_a_range_error() {
    let count = search::count(data(r#"{"balls":3,"maxThrow":5,"period":3}"#)).unwrap();
    assert_eq!(count, js_sys::BigInt::from(5));
    let error = search::count(data(r#"{"balls":2.5,"maxThrow":5,"period":3}"#)).unwrap_err();
    assert!(error.dyn_into::<js_sys::RangeError>().unwrap().message().starts_with("balls cannot be used", 0));
}

#[wasm_bindgen_test]
fn each_ball_is_painted_in_its_own_colour() {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    // Each colour's red channel is its place in the theme.
    let theme = Theme::new((0..=Color::OnBall(9).index()).map(|index| format!("rgb({index} 255 0)").into()).collect());
    let mut player = Player::new();
    player.configure(data(r#"{"pattern":"3"}"#), None).unwrap();
    player.draw_juggling(&context, 300.0, 150.0, &theme).unwrap();

    let pixels = context.get_image_data(0.0, 0.0, 300.0, 150.0).unwrap().data();
    let area = |ball| pixels.chunks(4).filter(|pixel| usize::from(pixel[0]) == Color::Ball(ball).index()).count();
    assert_eq!([0, 1, 2, 3].map(|ball| area(ball) > 50), [true, true, true, false]);
}
