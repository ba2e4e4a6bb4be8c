#![no_main]

use jugglefest::scene::{Setup, graph};
use jugglefest::siteswap::graph::StateGraph;
use jugglefest::siteswap::{analyze, entries, parse, suggest};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(pattern) = parse(text, 1).pattern else { return };
    // Large patterns take the same paths, only slowly.
    if pattern.written_throws().len() > 60 || pattern.total_height() > 600 {
        return;
    }
    let analysis = analyze(text, 1);
    let again = analyze(&pattern.to_string(), 1);
    assert_eq!((again.pattern.unwrap().to_string(), again.balls), (pattern.to_string(), analysis.balls));
    if pattern.written_throws().len() < 7 {
        assert!(suggest(text, 1).iter().all(|repair| analyze(&repair.pattern, 1).is_valid()));
    }
    if let Some(ways) = entries(&pattern).filter(|_| pattern.highest() < 12) {
        assert!(analyze(&format!("{}{}{}{}", ways.from, ways.there[0], ways.to, ways.back[0]), 1).is_valid());
    }
    if analysis.is_valid() {
        for (variation, other) in pattern.variations() {
            assert!(analyze(&other, pattern.jugglers()).is_valid(), "{variation:?} {other}");
        }
    }
    // Laying a graph out takes a hundred times as long as all the rest.
    StateGraph::around(&pattern, 7)
        .filter(|states| states.states.len() < 5)
        .map(|states| graph::lay_out(states, 700.0));
    jugglefest_fuzz::perform(&Setup::new(text));
});
