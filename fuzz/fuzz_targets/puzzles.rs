#![no_main]

use ::jugglefest::puzzles::{Puzzle, candles, cipher, compare, encoder, jugglefest};
use ::jugglefest::scene::Size;
use ::jugglefest::scene::paper::PaperView;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (input, output) = text.split_once('|').unwrap_or((text, ""));
    for puzzle in [Puzzle::Jugglefest, Puzzle::Candles, Puzzle::Cipher] {
        assert!(puzzle.solve(input).problems.iter().all(|problem| input.get(problem.span.range()).is_some()));
        let span = compare::compare(puzzle, input, output).output_span;
        assert!(span.is_none_or(|span| output.get(span.range()).is_some()));
    }
    cipher::decode_as_typed(input);
    jugglefest::explain(input, output.len());
    candles::explain(input, output.len(), Some(output));
    let decoded = cipher::decode(&encoder::encode(input, 0).output).output;
    assert!(decoded.trim().len() >= input.bytes().filter(u8::is_ascii_alphabetic).count());

    let view = PaperView::new(cipher::Paper::as_typed(input));
    for step in 0..=view.paper().hops.len().min(3) + 1 {
        view.paper().step(step).to_string();
        view.paper().spans(step);
        jugglefest_fuzz::assert_drawable(&view.draw(Size::new(300.0, 200.0), 0.0, step as f64 + 0.5));
    }
});
