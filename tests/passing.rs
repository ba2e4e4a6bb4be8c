//! The passers' forms, each juggler's part, and the searches for passing patterns.

mod common;

use common::{all_lists, digits, pattern, shared};
use fastrand::Rng;
use jugglefest::scene::Setup;
use jugglefest::siteswap::search::{Query, count, generate};
use jugglefest::siteswap::{Form, Pass, Pattern, Variation, analyze, entries, parse, suggest, transitions};
use std::collections::BTreeSet;

/// Each throw's height in ticks, and how many places on it goes.
type Part = Vec<(usize, usize)>;

/// The rule as passers give it: take k times the period, over the jugglers, off each pass, and see if that is a siteswap.
fn is_valid_staggered(part: &Part, jugglers: usize) -> bool {
    let period = part.len() as i64;
    let solo = |&(height, places): &(usize, usize)| height as i64 - places as i64 * period;
    let landings: BTreeSet<i64> =
        part.iter().zip(0..).map(|(throw, beat)| (beat + solo(throw) / jugglers as i64).rem_euclid(period)).collect();
    part.iter().all(|throw| solo(throw) % jugglers as i64 == 0) && landings.len() == part.len()
}

fn written(part: &Part, jugglers: usize) -> String {
    let throw = |&(height, places): &(usize, usize)| {
        let pass = if places == 0 {
            String::new()
        } else if jugglers == 2 {
            "p".into()
        } else {
            format!("p{places}")
        };
        format!("{}{pass}", (height as f64 * 100.0 / jugglers as f64).round() / 100.0)
    };
    format!("{jugglers}:{}", part.iter().map(throw).collect::<Vec<_>>().join(" "))
}

fn all_parts(jugglers: usize, period: usize, highest: usize) -> impl Iterator<Item = Part> {
    let throws = (jugglers..=highest * jugglers).flat_map(|height| (0..jugglers).map(move |places| (height, places)));
    let throws: Part =
        throws.filter(|(height, places)| *places > 0 || height % jugglers == 0).chain([(0, 0)]).collect();
    let parts = all_lists(period, throws.len()).map(move |list| Vec::from_iter(list.iter().map(|&i| throws[i])));
    parts.filter(|part| part.iter().any(|throw| throw.1 > 0))
}

#[test]
fn each_form_reads_as_passers_mean_it() {
    for (text, normalized, balls) in [
        ("3p", "3p", 6),
        ("3P33", "3p 3 3", 6),
        ("3 3p 3 1", "3 3p 3 1", 5),
        ("3.5p31", "3.5p 3 1", 5),
        ("3xp 3", "3px 3", 6),
        ("(4x,4px)*", "(4x,4xp)*", 8),
        ("3:3.6p 3", "3:3.7p 3", 10),
        ("pps", "3p 3p 3", 6),
        ("Pass, pass, self", "3p 3p 3", 6),
        ("double self", "4p 3", 7),
        ("heff zip single self single", "4 1 3.5p 3 3.5p", 6),
        ("<3p33|234p>", "<3p 3 3|2 3 4p>", 6),
        ("4p3,34p", "<4p 3|3 4p>", 7),
        ("4p 3|3 4p", "<4p 3|3 4p>", 7),
        ("3p,3,3", "3p 3 3", 6),
        ("<3.5p 3 1|1 3.5p 3>", "<3.5p 3 1|1 3.5p 3>", 5),
        ("https://passist.org/siteswap/86277?jugglers=2", "86277", 6),
        ("http://prech.ac/2:2%202%201p%201", "2 2 1p 1", 3),
    ] {
        let analysis = Setup::new(text).analyze();
        assert_eq!(
            (analysis.pattern.map(|read| read.to_string()).as_deref(), analysis.balls),
            (Some(normalized), Some(balls)),
            "{text}"
        );
    }
    assert_eq!(analyze("4p 4p", 1).alternatives().next(), Some("2:4p 4p"));
    assert_eq!(Pattern::plain(&[3, 25]).unwrap().to_string(), "3{25}");
    assert!(parse("3.3p", 1).problems[0].to_string().contains("multiple of 1/2"));
}

#[test]
fn a_staggered_part_is_valid_by_the_passers_rule_and_reads_back() {
    for (jugglers, period, highest) in [(2, 1, 5), (2, 2, 5), (2, 3, 4), (3, 2, 4), (3, 3, 2), (4, 2, 3)] {
        for part in all_parts(jugglers, period, highest) {
            let text = written(&part, jugglers);
            let read = pattern(&text);
            // The digit after a p can also be read as one more throw.
            assert_eq!(
                read.is_valid() && read.written_period() == period,
                is_valid_staggered(&part, jugglers),
                "{text}"
            );
            assert!(Setup::new(&text).scene().0.is_some());
            if read.is_valid() && read.written_period() == period {
                let again = pattern(&read.to_string());
                assert!(again.is_rotation_of(&read) && again.to_string() == read.to_string(), "{text} {read}");
                assert_eq!(again.form(), Form::Symmetric, "{text} {read}");
            }
        }
    }
}

#[test]
fn the_symmetric_search_finds_what_a_brute_force_finds() {
    for (jugglers, period, max_throw) in [(2, 3, 4), (2, 4, 4), (3, 2, 5), (3, 3, 3), (4, 2, 4)] {
        let valid: Vec<Part> =
            all_parts(jugglers, period, max_throw).filter(|part| is_valid_staggered(part, jugglers)).collect();
        for (balls, max_passes) in (2..12).flat_map(|balls| [(balls, 1), (balls, 9)]) {
            let fits = |part: &&Part| {
                part.iter().map(|throw| throw.0).sum::<usize>() == balls * period
                    && part.iter().filter(|throw| throw.1 > 0).count() <= max_passes
            };
            let highest_rotation =
                |part: &Part| (0..period).map(|by| [&part[by..], &part[..by]].concat()).max().unwrap();
            let expected: BTreeSet<String> = valid
                .iter()
                .filter(fits)
                .map(|part| pattern(&written(&highest_rotation(part), jugglers)).to_string())
                .collect();
            let query = Query {
                balls,
                max_throw,
                period,
                jugglers: Some(jugglers),
                symmetric: true,
                max_passes: Some(max_passes),
                ..Query::default()
            };
            let mut found: Vec<String> = generate(&query).unwrap().map(|text| pattern(&text).to_string()).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected), "{query:?}");
        }
    }
}

#[test]
fn the_search_in_turns_finds_what_a_brute_force_finds() {
    let mut rng = Rng::with_seed(16);
    for (jugglers, period) in [(2, 3), (2, 4), (2, 5), (3, 4), (3, 3)] {
        let valid: Vec<Vec<usize>> =
            all_lists(period, 10).filter(|heights| pattern(&digits(heights)).is_valid()).collect();
        for tried in 0..40 {
            let (balls, min_throw, min_passes) = (rng.usize(4..8), rng.usize(..4), rng.usize(..3));
            let max_passes = rng.usize(1..4);
            let max_passes = rng.bool().then_some(max_passes);
            let some = |_| Vec::from_iter((0..10).filter(|_| rng.u8(..4) > 0));
            let throws: Vec<Vec<usize>> = (0..jugglers * (tried % 2)).map(some).collect();
            let fits = |heights: &Vec<usize>| {
                let passes = heights.iter().filter(|&height| height % jugglers != 0).count();
                let can_throw =
                    |beat: usize| throws.is_empty() || throws[beat % jugglers].contains(&heights[beat % period]);
                heights.iter().sum::<usize>() == balls * period
                    && heights.iter().all(|&height| height >= min_throw && (jugglers > 2 || height != 1 && height != 3))
                    && (min_passes..=max_passes.unwrap_or(99)).contains(&passes)
                    && (0..period * jugglers).all(can_throw)
                    && (1..period).all(|by| [&heights[by..], &heights[..by]].concat() != *heights)
            };
            // With throws of their own, the jugglers cannot change places.
            let turn = if throws.is_empty() { 1 } else { jugglers };
            let essence = |text: String| {
                (0..period * turn)
                    .step_by(turn)
                    .map(|by| format!("{}{}", &text[by % period..], &text[..by % period]))
                    .max()
            };
            let expected: BTreeSet<_> =
                valid.iter().filter(|heights| fits(heights)).map(|heights| essence(digits(heights))).collect();
            let query = Query {
                balls,
                max_throw: 9,
                min_throw,
                period,
                jugglers: Some(jugglers),
                min_passes: Some(min_passes),
                max_passes,
                throws: throws.clone(),
                ..Query::default()
            };
            let mut found: Vec<_> = generate(&query).unwrap().map(essence).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected), "{query:?}");
            assert_eq!(count(&query).unwrap(), found.len().into());
        }
    }
}

#[test]
fn a_part_has_its_words_and_its_kind_of_pass() {
    let parts = shared("86277", 2).parts();
    let words = |juggler: usize| {
        Vec::from_iter(parts[juggler].throws.iter().map(|throw| format!("{throw} {}", throw.prechac())))
    };
    assert_eq!(words(0), ["heff 4", "zip 1", "single 3.5p", "self 3", "single 3.5p"]);
    assert_eq!(
        [parts[0].throws[2].pass, parts[1].throws[1].pass],
        [Some((Pass::Straight, 1)), Some((Pass::Crossing, 0))]
    );
    // With three, a height is straight or crossing for everyone alike.
    assert!(shared("7", 3).parts().iter().all(|part| part.throws[0].pass.unwrap().0 == Pass::Straight));
    assert_eq!(
        [pattern("4p 3"), pattern("4px 3")].map(|read| read.parts()[0].throws[0].pass.unwrap().0),
        [Pass::Straight, Pass::Crossing]
    );
}

#[test]
fn a_pattern_has_its_other_forms() {
    let form = |text: &str, wanted| {
        pattern(text).variations().into_iter().find(|found| found.0 == wanted).map(|found| found.1)
    };
    assert_eq!(form("3.5p 3 1", Variation::InTurns).as_deref(), Some("2:726"));
    assert_eq!(form("2:726", Variation::Symmetric).as_deref(), Some("3.5p 3 1"));
    assert_eq!(form("<3p 3|3p 3>", Variation::Symmetric).as_deref(), Some("3p 3"));
    assert_eq!(form("3p 3", Variation::Parts).as_deref(), Some("<3p 3|3p 3>"));
    assert_eq!([form("2:784746", Variation::Symmetric), form("3p 3", Variation::InTurns)], [None, None]);
}

#[test]
fn crashes_repairs_and_swaps_keep_to_the_form() {
    assert!(analyze("3.5p 1 3", 1).problems[0].to_string().contains(".5"));
    for text in ["543p", "3.5p 1 3", "4p 3 3", "3p 4 4 2", "3:3.3p 3 4", "(4,4p)(4x,2)"] {
        let repairs = suggest(text, 1);
        assert!(!repairs.is_empty(), "{text}");
        assert!(
            repairs
                .iter()
                .map(|repair| pattern(&repair.pattern))
                .all(|read| read.is_valid() && read.form() == Form::Symmetric),
            "{repairs:?}"
        );
    }
    for text in ["3.5p 3 4", "3p 3 3", "4p 3", "3:3.3p 3 3 4", "4:3.5p 3"] {
        let original = pattern(text);
        let throws: Vec<_> = original.throws_during(0..8).collect();
        for swapped in throws.iter().flat_map(|a| throws.iter().filter_map(|b| original.swap(a, b))) {
            assert_eq!(
                parse(&swapped.to_string(), original.jugglers()).pattern.and_then(|read| read.balls()),
                original.balls(),
                "{text} {swapped}"
            );
        }
    }
    let original = pattern("3p 3 3");
    assert_eq!(
        original.swap(&original.throw_on_lap(2, 0), &original.throw_on_lap(4, 0)).unwrap().to_string(),
        "3p 4 2"
    );
}

#[test]
fn ways_and_repairs_have_only_throws_that_can_be_passed() {
    let query = Query { balls: 7, max_throw: 11, period: 3, jugglers: Some(2), ..Query::default() };
    let all: Vec<String> = generate(&query).unwrap().chain(["7".into(), "a29".into()]).collect();
    for (from, to) in all.iter().flat_map(|from| all.iter().map(move |to| (from, to))) {
        let ways = transitions(&shared(from, 2), &shared(to, 2)).unwrap();
        assert!(ways.there.iter().chain(&ways.back).all(|way| !way.contains(['1', '3'])), "{ways:?}");
        assert!(shared(&format!("{}{}{}{}", ways.from, ways.there[0], ways.to, ways.back[0]), 2).is_valid());
    }
    for text in ["5 4.5p 1", "3.5p 3 4", "4p 2 3", "5p 3 1"] {
        let ways = entries(&pattern(text)).unwrap();
        let whole = pattern(&format!("{}{}{}{}", ways.from, ways.there[0], ways.to, ways.back[0]));
        assert_eq!((whole.balls(), whole.jugglers()), (pattern(text).balls(), 2), "{ways:?}");
        assert!(!ways.there[0].contains("1p") && !ways.back[0].contains("1p"), "{ways:?}");
    }
    for text in ["7742", "86272", "9652", "754"] {
        assert!(suggest(text, 2).iter().all(|repair| !repair.pattern.contains(['1', '3'])), "{text}");
    }
}

#[test]
fn words_for_three_who_begin_together_are_printed_as_text_that_reads_back() {
    let pattern: Pattern = "3:ps".parse().unwrap();
    assert_eq!((pattern.to_string().as_str(), pattern.balls()), ("<3p2 3|3p3 3|3p1 3>", Some(9)));
}

#[test]
fn a_digit_after_p_is_a_throw_if_there_is_no_juggler_that_many_places_on() {
    assert_eq!(pattern("3:4p3").to_string(), pattern("3:4p 3").to_string());
    assert!(!pattern("3:4p3").is_valid());
}

#[test]
fn a_fraction_on_a_pass_to_oneself_is_refused() {
    assert_eq!(parse("<3.5p1|3>", 1).problems[0].kind, jugglefest::problem::Kind::FractionalHeight);
}

#[test]
fn whatever_a_passer_types_is_printed_as_text_that_reads_back() {
    let pieces = ["p", "s", "h", " ", ",", "1", "2", "3", "4", "x", ".5", ".3", "p1", "p2", "L", "|"];
    let mut rng = Rng::with_seed(7);
    let mut texts = Vec::from(["3:pt", "6:4p2,", "4:hp1L", "6:3.3xp", "6:h1xp2", "6:4sp"].map(String::from));
    while texts.len() < 10_000 {
        let part: String = (0..rng.usize(1..7)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        texts.push(format!("{}:{part}", rng.usize(2..7)));
    }
    for text in texts {
        let Some(typed) = parse(&text, 1).pattern else { continue };
        let again = pattern(&typed.to_string());
        assert_eq!((again.to_string(), again.balls()), (typed.to_string(), typed.balls()), "{text}");
    }
}

#[test]
fn heights_that_spell_a_passers_word_are_printed_as_heights() {
    let printed = pattern("{26}{30}{10}{13}").to_string();
    assert_eq!(printed, "{26}uad");
    let heights = Vec::from_iter(pattern(&printed).written_throws().iter().map(|throw| throw.height));
    assert_eq!(heights, [26, 30, 10, 13]);
}

#[test]
fn a_part_with_pairs_and_single_throws_has_only_valid_variations_and_repairs() {
    let pieces = ["1", "2", "3", "4", "1p", "2p", "3p", "2.5p", "(2,2)", "(4,2p)", "(2x,2)!", "(3p,1)!", "[3/2]", "0"];
    let mut rng = Rng::with_seed(8);
    let mut texts = Vec::from(["{25}(6,4) 1p", "2pB(4x,5)"].map(String::from));
    while texts.len() < 20_000 {
        let part = Vec::from_iter((0..rng.usize(1..5)).map(|_| pieces[rng.usize(..pieces.len())]));
        texts.push(format!("{}:{}", rng.usize(2..5), part.join(" ")));
    }
    for text in &texts[..400] {
        for repair in suggest(text, 1) {
            assert!(analyze(&repair.pattern, 1).is_valid(), "{text} {repair:?}");
        }
    }
    let valid = Vec::from_iter(texts.iter().filter_map(|text| parse(text, 1).pattern).filter(|read| read.is_valid()));
    assert!(valid.len() > 1000);
    for original in valid {
        for (variation, text) in original.variations() {
            assert!(analyze(&text, original.jugglers()).is_valid(), "{original} {variation:?} {text}");
        }
    }
}
