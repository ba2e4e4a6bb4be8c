//! The crate on the host: each feature on a small input and a large one.

use fastrand::Rng;
use jugglefest::puzzles::{Puzzle, encoder, practice};
use jugglefest::render::svg::{self, SvgOptions};
use jugglefest::scene::{Setup, Show, Size};
use jugglefest::siteswap::search::{Query, count, generate};
use jugglefest::siteswap::{analyze, suggest, transitions};
use std::hint::black_box;
use std::time::Instant;

/// The median of seven runs, each repeated until it is long enough to time.
fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let time = |times: u32| {
        let start = Instant::now();
        (0..times).for_each(|_| _ = black_box(work()));
        start.elapsed().as_secs_f64() * 1000.0 / f64::from(times)
    };
    let times = (20.0 / time(1)).clamp(1.0, 10_000.0) as u32;
    let mut runs = [(); 7].map(|()| time(times));
    runs.sort_by(f64::total_cmp);
    runs[3]
}

fn row<Input, T>(feature: &str, inputs: [(&str, Input); 2], work: impl Fn(&Input) -> T) {
    let cells = inputs.map(|(name, input)| format!("{name}: {:.4} ms", milliseconds(|| work(&input))));
    println!("| {feature} | {} |", cells.join(" | "));
}

fn main() {
    println!("\n### Rust\n\n| Feature | Small | Large |\n| --- | --- | --- |");
    let seed = Rng::with_seed(7).u32(..) / 3 * 3 + 1;
    for puzzle in [Puzzle::Jugglefest, Puzzle::Candles, Puzzle::Cipher] {
        let [small, large] = [false, true].map(|large| practice::make(puzzle, seed, large).input);
        row(&format!("{puzzle:?}"), [("a sample", small), ("10,000 lines", large)], |input| puzzle.solve(input));
    }
    row("encode", [("10 letters", "a".repeat(10)), ("4,999", "a".repeat(4999))], |text| encoder::encode(text, 1));

    let plain = |balls, max_throw, period| Query { balls, max_throw, period, ..Query::default() };
    let long = generate(&plain(5, 11, 100)).unwrap().nth(1_000_000).unwrap().repeat(100);
    let patterns = || [("`97531`", "97531"), ("period 10,000", long.as_str())];
    row("analyze", patterns(), |text| analyze(text, 1));
    row("suggest", patterns(), |text| suggest(&format!("{text}43"), 1));
    row("transitions", patterns(), |text| transitions(&"91".parse().unwrap(), &text.parse().unwrap()));
    row("SVG", patterns(), |text| svg::timeline(text, &SvgOptions::default()));
    row("steps of a lesson", patterns(), |text| jugglefest::teaching::steps(&Setup::new(text)));
    let short = [("`97531`", "97531"), ("period 5,000", &long[..5000])];
    let to_jml = |text: &str| Setup::new(text).scene().0.unwrap().to_jml().unwrap();
    row("write JML", short, |text| to_jml(text));
    row("read JML", short.map(|(name, text)| (name, to_jml(text))), |jml| Setup::new(jml).scene());
    let size = Size::new(640.0, 360.0);
    let shows = patterns().map(|(name, text)| (name, Show::new(Setup::new(text).scene().0.unwrap())));
    row("a frame's shapes", shows, |show| (show.juggling(size), show.backdrop(size, 0.0).0, show.overlay(size)));

    let listed = |query: &Query| {
        let mut search = generate(query).unwrap();
        while !search.is_done() {
            black_box(search.lines(30_000));
        }
    };
    row("generate", [("3/5/3", plain(3, 5, 3)), ("6/12/10", plain(6, 12, 10))], listed);
    row("count", [("3/5/3", plain(3, 5, 3)), ("7/19/16", plain(7, 19, 16))], count);
}
