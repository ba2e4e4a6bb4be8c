//! Facts, repairs and swaps, against a naive simulation and against each other.

mod common;

use common::{SHOWCASE, all_lists, digits, pattern, random_pattern, shared};
use fastrand::Rng;
use jugglefest::problem::Category;
use jugglefest::siteswap::{Analysis, Ball, Start, Trace, analyze, suggest};
use std::collections::{BTreeMap, HashSet};

/// Juggles from beat 1: the beat of the crash, or else the states of one period once all the balls are in.
fn simulate(heights: &[usize]) -> Result<Vec<Vec<usize>>, usize> {
    let (mut due, mut states) = (vec![0; 200], Vec::new());
    for beat in 0..20 * heights.len() {
        let height = heights[beat % heights.len()];
        if due[beat] > height.min(1) {
            return Err(beat + 1);
        }
        states.push(due[beat..beat + heights.iter().max().unwrap()].to_vec());
        due[beat + height] += height.min(1);
    }
    Ok(states.split_off(19 * heights.len()))
}

#[test]
fn all_short_patterns_agree_with_a_simulation() {
    for heights in (1..=5).flat_map(|period| all_lists(period, 8)) {
        let got = analyze(&digits(&heights), 1);
        let states = match simulate(&heights) {
            Ok(states) => states,
            Err(beat) => {
                assert_eq!(
                    (got.is_valid(), got.crash.map(|crash| crash.collision.beat + 1)),
                    (false, Some(beat)),
                    "{heights:?}"
                );
                continue;
            }
        };
        assert_eq!(got.balls, Some(states[0].iter().sum()), "{heights:?}");
        assert_eq!(got.states, Some(states.iter().map(|state| digits(state)).collect()), "{heights:?}");
        assert_eq!(got.ground, states.iter().any(|state| state.iter().rev().is_sorted()), "{heights:?}");
        assert_eq!(got.prime, states.iter().collect::<HashSet<_>>().len() == states.len(), "{heights:?}");
    }
}

fn invariants(analysis: &Analysis) -> (bool, Option<usize>, bool) {
    (analysis.is_valid(), analysis.balls, analysis.ground)
}

fn orbit_sizes(analysis: &Analysis) -> Vec<usize> {
    let mut sizes: Vec<usize> = analysis.orbits.iter().map(|orbit| orbit.balls).collect();
    sizes.sort_unstable();
    sizes
}

/// The heights that each ball goes through. Orbits split when a pattern is repeated, but these stay.
fn journeys(text: &str) -> Vec<Vec<usize>> {
    let trace = Trace::new(pattern(text));
    let journey = |entry: &_| {
        std::iter::successors(Some(*entry), |throw| trace.next(throw)).take(30).map(|throw| throw.height).collect()
    };
    trace.entries().iter().map(journey).collect()
}

#[test]
fn rotating_mirroring_and_repeating_keep_validity_and_orbits() {
    let mut rng = Rng::with_seed(1);
    for i in 0..2000 {
        let made = random_pattern(&mut rng, i % 4 == 0);
        let (text, original) = (made.text(), analyze(&made.text(), 1));
        assert!(original.is_valid() || i % 4 == 0, "{text}");
        assert_eq!(pattern(&text).is_valid(), original.is_valid(), "{text}");
        for other in [made.rotated(rng.usize(1..5), 1), pattern(&text).mirrored().to_string()] {
            let other = analyze(&other, 1);
            assert_eq!(invariants(&other), invariants(&original), "{text}");
            assert_eq!((orbit_sizes(&other), other.prime), (orbit_sizes(&original), original.prime), "{text}");
        }
        assert_eq!(invariants(&analyze(&made.rotated(0, 3), 1)), invariants(&original), "{text}");
        assert_eq!(journeys(&made.rotated(0, 3)), journeys(&text), "{text}");
    }
}

#[test]
fn orbits_and_loops_are_valid_patterns_that_add_up() {
    let mut rng = Rng::with_seed(2);
    let made = (0..2000).map(|i| random_pattern(&mut rng, false).rotated(0, 1 + i % 2));
    let mixed = ["<(0,0)|L1x L1x>", "<(2,2)(2,2)|2 2 2 2>"];
    for text in made.chain(SHOWCASE.iter().chain(&mixed).map(|text| text.to_string())) {
        let whole = analyze(&text, 1);
        for orbit in &whole.orbits {
            assert_eq!(analyze(orbit.pattern.as_ref().unwrap(), 1).balls, Some(orbit.balls), "{text}");
        }
        assert_eq!(Some(orbit_sizes(&whole).iter().sum()), whole.balls, "{text}");
        assert_eq!(Some(whole.start.iter().map(|start| start.left + start.right).sum()), whole.balls, "{text}");
        let loops: Vec<Analysis> = whole.loops.iter().map(|text| analyze(text, 1)).collect();
        assert!(loops.iter().all(|part| part.prime && part.balls == whole.balls), "{text}: {:?}", whole.loops);
        assert!(
            whole.prime
                || whole.loops.iter().map(|part| pattern(part).period()).sum::<usize>() == pattern(&text).period(),
            "{text}"
        );
    }
}

#[test]
fn a_ball_lands_where_it_is_thrown_next() {
    let mut rng = Rng::with_seed(3);
    for i in 0..500 {
        let trace = Trace::new(pattern(&random_pattern(&mut rng, i % 3 == 0).text()));
        let (mut due, mut entered) = (BTreeMap::new(), 0);
        for throw in trace.thrown(0..120) {
            let ball = trace.ball(&throw);
            match due.insert(ball.0, (throw.landing(), throw.to)) {
                Some(place) => assert_eq!(place, (throw.beat, throw.from)),
                None => assert_eq!(ball, Ball(std::mem::replace(&mut entered, ball.0 + 1))),
            }
        }
    }
}

#[test]
fn known_facts() {
    let orbits = |text| analyze(text, 1).orbits.into_iter().filter_map(|orbit| orbit.pattern).collect::<Vec<_>>();
    assert_eq!(orbits("531"), ["501", "030"]);
    assert!(!analyze("44135", 1).is_valid());
    assert_eq!(analyze("4413531", 1).loops, ["441", "3", "531"]);
    assert_eq!(analyze("(4,2x)*", 1).states.unwrap()[0], "1000,1010");
    assert_eq!(analyze("3", 1).start, [Start { left: 1, right: 2 }]);
    let four_handed = shared("77722", 2);
    assert_eq!((four_handed.balls(), four_handed.jugglers(), four_handed.to_string()), (Some(5), 2, "77722".into()));
    assert_eq!(analyze("7", 2).start, [Start { left: 2, right: 2 }, Start { left: 1, right: 2 }]);
    assert_eq!([25, 26, 701, 702].map(|n| Ball(n).to_string()), ["Z", "AA", "ZZ", "AAA"]);
    assert_eq!(Ball::named("aa"), Some(Ball(26)));
}

#[test]
fn a_crash_names_its_balls_and_throws() {
    let crash = analyze("3 5 4", 1).crash.unwrap();
    assert_eq!(crash.collision.to_string(), "A, B and C meet in the right hand on beat 7, when it throws only 1 ball.");
    assert_eq!(crash.throws.iter().map(|throw| throw.span.start).collect::<Vec<_>>(), [0, 2, 4]);
    assert_eq!(
        analyze("30", 1).problems[0].to_string(),
        "A is due in the left hand on beat 4, but that hand makes no throw then."
    );
    assert_eq!(analyze("30", 1).problems[1].kind.category(), Category::Average);
}

#[test]
fn the_best_repair_is_the_one_a_juggler_would_make() {
    for (broken, best) in [
        ("354", "345"),
        ("(4,2x)", "(4,2x)*"),
        ("(4x,4)", "(4,4)"),
        ("532", "531"),
        ("2x", "2"),
        ("<3p 3|3 3>", "<3p 3|3p 3>"),
    ] {
        let repairs: Vec<String> = suggest(broken, 1).into_iter().map(|repair| repair.pattern).collect();
        assert_eq!(repairs[0], best, "{broken}: {repairs:?}");
    }
    assert!(
        suggest("45", 1)
            .iter()
            .any(|repair| repair.pattern.starts_with("45") && repair.reason.to_string().starts_with("Keep"))
    );
    assert_eq!(suggest("532", 1)[0].reason.to_string(), "Change the 2 on beat 3 into 1, for 3 balls.");
    assert_eq!(suggest("531", 1), []);

    let (filler, exchange) = ("3".repeat(400), "Exchange the 3 on beat 1 and the 5 on beat 404, for 3 balls.");
    assert!(suggest(&format!("331{filler}5{filler}"), 1).iter().any(|repair| repair.reason.to_string() == exchange));
}

#[test]
fn every_broken_pattern_gets_valid_repairs() {
    let mut rng = Rng::with_seed(4);
    let mut texts: Vec<(String, usize)> = (0..600).map(|_| (random_pattern(&mut rng, true).text(), 1)).collect();
    texts.extend((1..=3).flat_map(|period| all_lists(period, 8)).map(|heights| (digits(&heights), 1 + heights[0] % 2)));
    let noise = digits(&(0..3000).map(|_| rng.usize(..10)).collect::<Vec<_>>());
    let odd = ["(3,3)", "(7,7)07770", "R3R3", "3x", "(9^3000)(3^3000)", "(97531^500)43", &noise];
    texts.extend(odd.map(|text| (text.into(), 1)));
    for (text, jugglers) in texts.iter().filter(|(text, jugglers)| !analyze(text, *jugglers).is_valid()) {
        let repairs = suggest(text, *jugglers);
        assert!((1..=5).contains(&repairs.len()), "{text}");
        assert!(repairs.iter().all(|repair| analyze(&repair.pattern, *jugglers).is_valid()), "{text}: {repairs:?}");
    }
}

#[test]
fn every_swap_keeps_a_pattern_valid() {
    let mut rng = Rng::with_seed(5);
    let mut texts: Vec<(String, usize)> = (0..300).map(|_| (random_pattern(&mut rng, false).text(), 1)).collect();
    texts.extend(SHOWCASE.iter().map(|text| (text.to_string(), 1)).chain([("77722".into(), 2), ("9".into(), 3)]));
    let mut swaps = 0;
    for (text, jugglers) in texts {
        let pattern = shared(&text, jugglers);
        let throws: Vec<_> = pattern.throws_during(0..12).collect();
        for _ in 0..30 {
            let [a, b] = [(); 2].map(|()| throws[rng.usize(..throws.len())]);
            let Some(swapped) = pattern.swap(&a, &b) else { continue };
            assert_eq!(
                analyze(&swapped.to_string(), jugglers).balls,
                analyze(&text, jugglers).balls,
                "{text}: {swapped}"
            );
            swaps += 1;
        }
    }
    assert!(swaps > 3000);
}
