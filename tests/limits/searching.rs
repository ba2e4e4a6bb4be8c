use crate::common::pattern;
use jugglefest::problem::InvalidOption;
use jugglefest::siteswap::graph::StateGraph;
use jugglefest::siteswap::search::{Query, completions, count, count_by_formula, generate, longest_prime_bound};
use std::assert_matches;

fn plain(balls: usize, max_throw: usize, period: usize) -> Query {
    Query { balls, max_throw, period, ..Query::default() }
}

fn graph(text: &str, height: usize) -> StateGraph {
    StateGraph::around(&pattern(text), height).unwrap()
}

/// It has as many states as its height.
fn one_ball(height: usize) -> String {
    format!("{{{height}}}(0^{})", height - 1)
}

#[test]
fn each_number_of_a_query_has_a_most() {
    type Make = fn(usize) -> Query;
    let limits: [(usize, Make); 6] = [
        (1_000, |period| plain(1, 2, period)),
        (999, |balls| plain(balls, 999, 1)),
        (999, |max_throw| plain(3, max_throw, 3)),
        (8, |multiplex| Query { multiplex: Some(multiplex), ..plain(3, 3, 1) }),
        (20, |jugglers| Query { jugglers: Some(jugglers), ..plain(3, 5, 3) }),
        (32, |heights| Query { include: (0..heights).collect(), ..plain(20, 40, 3) }),
    ];
    for (most, query) in limits {
        assert!(count(&query(most)).is_ok(), "{:?}", query(most));
        match count(&query(most + 1)) {
            Err(InvalidOption::OutOfRange { most: said, .. } | InvalidOption::TooManyIncluded { most: said }) => {
                assert_eq!(said, most);
            }
            other => panic!("{other:?} for {:?}", query(most + 1)),
        }
    }
}

#[test]
fn a_listing_has_heights_up_to_127_or_less_with_a_multiplex() {
    for (multiplex, most) in [(1, 127), (2, 63), (3, 41), (8, 15)] {
        let first = |height| {
            generate(&Query { multiplex: Some(multiplex), ..plain(height, height, 1) }).map(|mut found| found.next())
        };
        assert_matches!(first(most), Ok(Some(_)), "{multiplex}");
        assert_matches!(first(most + 1), Err(InvalidOption::TooHighToSearch { .. }), "{multiplex}");
    }
}

#[test]
fn a_listing_counts_the_highest_throw_only_up_to_balls_times_period() {
    assert_eq!([127, 128].map(|period| generate(&plain(1, 999, period)).is_ok()), [true, false]);
}

#[test]
fn a_listing_with_choices_for_each_beat_has_heights_up_to_999() {
    for query in [
        Query { like: Some("?".into()), ..plain(999, 999, 1) },
        Query { jugglers: Some(2), throws: vec![vec![999]; 2], ..plain(999, 999, 1) },
        Query { symmetric: true, ..plain(999, 999, 1) },
    ] {
        assert!(generate(&query).unwrap().next().is_some(), "{query:?}");
    }
}

#[test]
fn counting_without_listing_reaches_less_far_with_a_height_to_include() {
    for (include, longest) in [(vec![], 546), (vec![1], 454)] {
        let is_counted =
            |period| count_by_formula(&Query { include: include.clone(), ..plain(3, 9, period) }).unwrap().is_some();
        assert_eq!([longest, longest + 1].map(is_counted), [true, false]);
    }
}

#[test]
fn counting_by_search_takes_24_million_steps() {
    // The longest period that can be searched in that many, and the next.
    for (period, is_counted) in [(21, true), (22, false)] {
        let query = Query { prime: true, ..plain(3, 9, period) };
        let mut search = generate(&query).unwrap();
        let found = search.tally(24_000_000);
        assert_eq!(search.is_done(), is_counted);
        assert_eq!(count(&query), if is_counted { Ok(found.into()) } else { Err(InvalidOption::TooLargeToCount) });
    }
}

#[test]
fn the_longest_prime_is_found_up_to_1000_beats_and_height_63() {
    // With a height of 46 it could have over 1,000 beats.
    assert_eq!([45, 46].map(|height| longest_prime_bound(2, height)), [Some(968), None]);
    assert_eq!([63, 64].map(|height| longest_prime_bound(1, height)), [Some(63), None]);
}

#[test]
fn a_blank_is_up_to_9_or_the_highest_throw_given() {
    let last = |shape| completions(shape, 1).pop().unwrap();
    assert_eq!(["?", "b?"].map(last), ["9", "bb"]);
}

#[test]
fn completions_are_the_first_60_for_each_of_12_numbers_of_balls() {
    let with_4_balls = completions("?????", 1).into_iter().filter(|text| pattern(text).balls() == Some(4));
    assert_eq!(with_4_balls.count(), 60);
    // Each has its own number of balls.
    assert_eq!(["n?", "{25}?"].map(|shape| completions(shape, 1).len()), [12, 12]);
}

#[test]
fn blanks_are_filled_in_up_to_60_beats() {
    let is_filled = |beats: usize| !completions(&format!("{}?", "3".repeat(beats - 1)), 1).is_empty();
    assert_eq!([60, 61].map(is_filled), [true, false]);
}

#[test]
fn a_state_graph_is_whole_up_to_15_or_7_or_4_states() {
    let whole =
        |text: &str, height| Some(graph(text, height)).filter(|graph| graph.is_whole).map(|graph| graph.states.len());
    assert_eq!([15, 16].map(|height| whole(&one_ball(10), height)), [Some(15), None]);
    assert_eq!([6, 8].map(|height| whole("(2,0)", height)), [Some(6), None]);
    assert_eq!([3, 4].map(|height| whole("[21]", height)), [Some(7), None]);
    assert_eq!([2, 4].map(|height| whole("([222],0)", height)), [Some(4), None]);
}

#[test]
fn a_state_graph_has_throws_up_to_9_above_the_patterns() {
    assert_eq!([9, 10, 11].map(|height| graph("1", height).states.len()), [9, 10, 10]);
}

#[test]
fn a_multiplex_of_over_3_has_only_its_path() {
    assert!(graph("[111]", 2).states.len() > 1);
    assert_eq!(graph("[1111]", 2).states.len(), 1);
}

#[test]
fn a_path_is_cut_after_30_states_or_500_beats() {
    assert_eq!([30, 31].map(|states| graph(&one_ball(states), 0).path.len()), [30, 30]);
    assert_eq!([500, 501].map(|beats| graph(&format!("(3^{beats})"), 0).path.len()), [500, 500]);
}
