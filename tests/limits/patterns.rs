//! Heights, beats, nesting and balls are in `limits_hold_exactly`, in tests/notation.rs.

use crate::common::pattern;
use crate::{categories, padded, scene, side_by_side};
use jugglefest::problem::Category;
use jugglefest::siteswap::{analyze, nearest_rotation, suggest, transitions};

#[test]
fn a_pattern_has_1000_jugglers_or_20_in_turn() {
    assert!(analyze(&side_by_side("3", 1_000), 1).is_valid());
    assert_eq!(categories(&analyze(&side_by_side("3", 1_001), 1).problems), [Category::Limit]);
    assert!(analyze("20:{61}", 1).is_valid());
    assert_eq!(categories(&analyze("21:{64}", 1).problems), [Category::Jugglers]);
}

#[test]
fn a_text_has_4_million_characters() {
    assert!(analyze(&padded("3", 4_000_000), 1).is_valid());
    assert_eq!(categories(&analyze(&padded("3", 4_000_001), 1).problems), [Category::Limit]);
}

#[test]
fn states_are_given_up_to_4_million_digits() {
    let states = analyze("({40}^100000)", 1).states.unwrap();
    assert_eq!(states.concat().len(), 4_000_000);
    // 41 times 97,561 is 4,000,001.
    let past = analyze("({41}^97561)", 1);
    assert_eq!((past.balls, past.states), (Some(41), None));
}

#[test]
fn the_orbits_patterns_are_given_up_to_4_million_throws() {
    let written = |text| Vec::from_iter(analyze(text, 1).orbits.iter().map(|orbit| orbit.pattern.is_some()));
    assert_eq!(written("({40}^100000)"), [true; 40]);
    assert_eq!(written("({41}^97580)"), [false; 41]);
}

#[test]
fn the_parts_have_100000_throws() {
    // Two jugglers need two laps of an odd period to come round.
    let parts = |text| analyze(text, 2).parts;
    assert_eq!(parts("(7^100000)").iter().map(|part| part.throws.len()).sum::<usize>(), 100_000);
    assert_eq!((parts("(7^49999)").len(), parts("(7^50001)").len()), (2, 0));
}

#[test]
fn there_are_5_repairs() {
    assert_eq!(suggest("97532", 1).len(), 5);
}

#[test]
fn a_transition_has_24_ways_in_each_direction() {
    let (ground, excited) = (pattern("7"), pattern("d1"));
    assert_eq!(transitions(&ground, &excited).unwrap().there.len(), 24);
    assert_eq!(transitions(&excited, &ground).unwrap().back.len(), 24);
}

#[test]
fn two_patterns_are_joined_within_100000_beats() {
    let join = |from| transitions(&pattern(from), &pattern("33")).map_err(|problem| problem.kind.category());
    assert!(join("(3^99998)").is_ok());
    assert_eq!(join("(3^99999)").err(), Some(Category::Limit));
}

#[test]
fn the_nearest_way_in_is_among_the_first_40_beats() {
    // Only on the beat of its 4 is the pattern in the ground state. That is beat 40 of the first, and 41 of the second.
    let begins_in_the_ground_state =
        |to: &str| nearest_rotation(&pattern("3"), &pattern(to)).to_string().starts_with('4');
    assert!(begins_in_the_ground_state(&format!("{}24", "51".repeat(19))));
    assert!(!begins_in_the_ground_state(&format!("1{}245", "51".repeat(19))));
}

#[test]
fn a_swap_stays_within_the_limits() {
    let swapped = |text| {
        let pattern = pattern(text);
        pattern.swap(&pattern.throw_on_lap(0, 0), &pattern.throw_on_lap(0, 1)).map(|swapped| swapped.to_string())
    };
    assert_eq!(swapped("{998}").as_deref(), Some("{999}{997}"));
    assert_eq!(swapped("{999}"), None);
}

#[test]
fn the_first_12_kinds_of_throw_are_explained() {
    let heights = |text| Vec::from_iter(scene(text).throw_kinds().iter().map(|kind| kind.height as usize));
    assert_eq!(heights("nljhfdb97531"), [23, 21, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1]);
    assert_eq!(heights("{25}nljhfdb97531"), [25, 23, 21, 19, 17, 15, 13, 11, 9, 7, 5, 3]);
}
