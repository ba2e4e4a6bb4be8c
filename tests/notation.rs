//! Reading and printing.

mod common;

use common::{SHOWCASE, pattern, random_pattern};
use fastrand::Rng;
use jugglefest::problem::{Category, Kind};
use jugglefest::siteswap::{Pattern, analyze, parse, parse_heights};

/// Two laps of throws, with nothing about how they were written.
fn substance(pattern: &Pattern, beats: usize) -> Vec<String> {
    let style = |index: usize| pattern.written_throws()[index].style;
    let throws = pattern.throws_during(0..2 * beats as i64);
    throws.map(|t| format!("{} {} {} {} {:?}", t.beat, t.height, t.from, t.to, style(t.index))).collect()
}

fn assert_round_trip(text: &str, original: &Pattern) {
    let printed = original.to_string();
    let again = pattern(&printed);
    assert_eq!(substance(&again, again.period()), substance(original, again.period()), "{text} printed as {printed}");
    assert_eq!(again.to_string(), printed, "{text}");
}

#[test]
fn what_is_printed_reads_back_the_same() {
    let mut rng = Rng::with_seed(1);
    let made = (0..3000).map(|i| random_pattern(&mut rng, i % 2 == 0).text());
    for text in made.chain(SHOWCASE.iter().map(|text| text.to_string())) {
        assert_round_trip(&text, &pattern(&text));
        assert_round_trip(&text, &pattern(&text).mirrored());
    }
}

#[test]
fn any_jumble_is_an_error_or_a_pattern_that_reads_back() {
    let pieces = [
        "0", "1", "2", "3", "4", "x", "p", " ", "[", "]", "(", ")", "(4,2x)", "!", "*", "^2)", "L", "R", "B", "H", "T",
        "F", "<", "|", ">", "<3p|3p>", "<L|R>", "{33}", "{25}", "×", "🤹", ",", "11",
    ];
    let mut rng = Rng::with_seed(2);
    for _ in 0..200_000 {
        let text: String = (0..rng.usize(1..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let parsed = parse(&text, 1);
        match parsed.pattern {
            Some(pattern) => assert_round_trip(&text, &pattern),
            None => assert!(text.get(parsed.problems[0].span.range()).is_some(), "{text}"),
        }
    }
}

#[test]
fn typed_forms_read_as_their_plain_twins() {
    for (typed, plain) in [
        ("5 – 3 — 1", "531"),
        ("\u{feff}５３１\n", "531"),
        ("12, 10/8", "ca8"),
        ("42 42", "4242"),
        ("3 00", "300"),
        ("C1", "c1"),
        ("3BL", "3B"),
        ("3F", "3BF"),
        ("(6X, 4) *", "(6x,4)*"),
        ("(5,3,1^2)", "531531"),
        ("[5 4 0]24", "[54]24"),
        ("x 1", "{33}1"),
        ("[10 8]", "[a8]"),
        ("[12 10] 0", "[ca]0"),
        ("[14] 4 3", "[14]43"),
        ("[14] 10 3", "[14]a3"),
        ("(11 1^2)", "b1b1"),
        ("(3^12) 3", "3333333333333"),
        ("10 8 6*", "a86*"),
        ("(10,8)", "(a,8)"),
        ("(4,4)11", "(4,4)11"),
        ("<10p 8|10p2 8>", "<ap 8|a 8>"),
        ("12B 10", "cBa"),
        ("5BLB", "5BB"),
        ("3BFH", "3BHF"),
        ("3BH", "3BHL"),
        ("<3P2|3P1><3|3>", "<3p 3|3p 3>"),
        ("<(4,2x)*|(4,2x)*>", "<(4,2x)(2x,4)|(4,2x)(2x,4)>"),
    ] {
        assert_eq!(pattern(typed).to_string(), plain, "{typed}");
    }
}

#[test]
fn the_other_reading_is_offered_when_it_is_valid() {
    for (text, other) in [
        ("11,1", Some("111")),
        ("3B", Some("3b")),
        ("10 8 6", None),
        ("20 2", Some("k2")),
        ("531", None),
        ("fox", Some("fo{33}")),
        ("FOX", Some("fo{33}")),
        ("[10 8]", Some("[18]")),
    ] {
        assert_eq!(analyze(text, 1).alternatives().next(), other, "{text}");
    }
    assert_eq!(parse("<3p4|3p3>", 1).problems[0].kind, Kind::WrappedPass { jugglers: 2 });
}

#[test]
fn an_error_names_its_place_and_what_could_stand_there() {
    for (text, start, message) in [
        ("531>", 3, "“>” cannot stand here. Expected a height (0 to 9, a to z), or one of ( [ { <."),
        ("(4,4", 4, "The pattern stops too early. Expected ) to close the pair."),
        ("[54)", 3, "“)” cannot stand here. Expected a height or ]."),
        ("3*3", 2, "“3” cannot stand here. Expected nothing more, since * ends the pattern."),
        ("DB97531]", 7, "“]” cannot stand here. Expected a height (0 to 9, a to z), or one of ( [ { <."),
        ("3^3", 1, "A repeat goes in brackets, with its ^ inside: (531^3)."),
        ("<3 3|3>", 5, "Juggler 2 has 1 beat here, but juggler 1 has 2."),
        ("<3|3>3", 5, "“3” belongs to nobody: in a passing pattern, it goes inside < >."),
        ("4 3.5", 2, "Only a pass can have a fraction, as in 3.5p."),
        ("3?", 1, "A ? is a height to be filled in, so this is a search and not yet a pattern."),
    ] {
        let problem = &parse(text, 1).problems[0];
        assert_eq!((problem.span.start, problem.to_string().as_str()), (start, message), "{text}");
    }
}

#[test]
fn every_throw_keeps_its_span() {
    let text = "（4, 2×)*";
    let written: Vec<&str> = pattern(text).written_throws().iter().map(|throw| &text[throw.span]).collect();
    assert_eq!(written, ["4", "2×", "2×", "4"]);
}

#[test]
fn limits_hold_exactly() {
    let nested = |depth| format!("{}(4,4){}", "(".repeat(depth), "^1)".repeat(depth));
    for (within, past) in [
        ("{999}".into(), "{1000}".into()),
        ("(3^100000)".into(), "(3^100001)".into()),
        ("([33]^50000)".into(), "([33]^50001)".into()),
        (nested(32), nested(33)),
        ("(R^9)3".into(), "((R^99999)^99999)3".into()),
        (format!("[{}]", "{500}".repeat(20)), format!("[{}1]", "{500}".repeat(20))),
    ] as [(String, String); 6]
    {
        assert!(analyze(&within, 1).is_valid(), "{within}");
        assert_eq!(analyze(&past, 1).problems[0].kind.category(), Category::Limit, "{past}");
    }
}

#[test]
fn a_list_of_heights_reads_as_a_person_means_it() {
    let lists: [(&str, &[usize]); 11] = [
        ("11", &[11]),
        ("02", &[0, 2]),
        ("5 and 1", &[5, 1]),
        ("0, 2, 10", &[0, 2, 10]),
        ("B 1", &[11, 1]),
        ("{40}", &[40]),
        ("1-3", &[1, 2, 3]),
        ("0 9–11", &[0, 9, 10, 11]),
        ("5-1", &[5, 1]),
        ("1-3-5", &[1, 3, 5]),
        (" ", &[]),
    ];
    for (list, heights) in lists {
        assert_eq!(parse_heights(list).as_deref(), Some(heights), "{list}");
    }
    for list in ["five", "5 or 1", "(4,4)", "3*", "-1", "1-", "1 - 3", "4x"] {
        assert_eq!(parse_heights(list), None, "{list}");
    }
    let ranges = |count| parse_heights(&"0-{999} ".repeat(count)).map(|heights| heights.len());
    assert_eq!([ranges(100), ranges(101)], [Some(100_000), None]);
}

#[test]
fn a_number_of_jugglers_that_is_out_of_range_is_refused() {
    for jugglers in [0, 21] {
        assert_eq!(parse("3", jugglers).into_result().unwrap_err().kind, Kind::JugglersOutOfRange { max: 20 });
    }
    assert_eq!(parse("3", 20).into_result().unwrap().jugglers(), 20);
}
