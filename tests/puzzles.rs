//! Each solver against a plain brute force, and the reader against input as people give it.

use ::jugglefest::problem::Category::{self, *};
use ::jugglefest::problem::{Severity, Span};
use ::jugglefest::puzzles::cipher::Ending;
use ::jugglefest::puzzles::compare::{Verdict, compare};
use ::jugglefest::puzzles::{MAX_INPUT, Puzzle, Solution, candles, cipher, encoder, jugglefest, practice};
use fastrand::Rng;
use std::assert_matches;

fn case(values: &[usize]) -> String {
    format!("{} {}\n", values.len(), values.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
}

fn kinds(solution: &Solution) -> Vec<(Category, usize)> {
    solution.problems.iter().map(|problem| (problem.kind.category(), problem.line)).collect()
}

fn juggle(heights: &[usize]) -> String {
    let (mut in_air, mut letters, mut new) = (Vec::<(usize, char)>::new(), String::new(), 'A'..);
    for beat in 1..=20 {
        let due: Vec<char> = in_air.iter().filter(|ball| ball.0 == beat).map(|ball| ball.1).collect();
        if due.len() > 1 {
            return "CRASH".into();
        }
        let ball = due.first().copied().unwrap_or_else(|| new.next().unwrap());
        letters.push(ball);
        in_air.push((beat + heights[(beat - 1) % heights.len()], ball));
    }
    letters
}

#[test]
fn jugglefest_agrees_with_a_simulation_and_with_the_timeline() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let highest = [4, 8, 19, 30][rng.usize(..4)];
        let heights: Vec<usize> = (0..rng.usize(1..=9)).map(|_| rng.usize(1..=highest)).collect();
        let expected = juggle(&heights);
        assert_eq!(jugglefest::solve(&case(&heights)).output, format!("{expected}\n"), "{heights:?}");
        let explained = jugglefest::explain(&case(&heights), 0).unwrap();
        assert_eq!(if explained.crashes { "CRASH" } else { &explained.letters }, expected, "{heights:?}");
    }
}

#[test]
fn jugglefest_says_when_the_collision_comes() {
    let explain = |input| jugglefest::explain(input, 0).unwrap().explanation.to_string();
    assert_eq!(
        explain("3 3 5 4"),
        "A, B and C meet in the right hand on beat 7, when it throws only 1 ball. \
         The judge watches up to beat 20, so the answer is CRASH."
    );
    assert!(explain("2 1 18").contains("on beat 20") && explain("2 1 18").ends_with("CRASH."));
    assert!(explain("2 2 19").contains("on beat 21") && explain("2 2 19").contains("does not count"));
    assert!(explain("1 5000").contains("too large to draw"));
}

fn buy(ages: &[usize]) -> String {
    let sets =
        (0..1024).map(|set| "9876543210".chars().enumerate().filter(|(i, _)| set >> i & 1 == 1).map(|c| c.1).collect());
    let fits = |shown: String, set: &String| shown.chars().all(|c| set.contains(c) && shown.matches(c).count() == 1);
    let shows = |age: usize, set: &String| {
        fits(age.to_string(), set) || (0..=age).any(|a| fits(format!("{a}{}", age - a), set))
    };
    let mut sets: Vec<String> = sets.collect();
    sets.sort_by_key(|set| (set.len(), set.clone()));
    sets.into_iter().find(|set| ages.iter().all(|&age| shows(age, set))).unwrap()
}

#[test]
fn candles_agrees_with_trying_every_set() {
    let mut rng = Rng::with_seed(2);
    let singles = (1..=100).map(|age| vec![age]);
    let families = (0..60).map(|_| (0..rng.usize(2..=12)).map(|_| rng.usize(1..=100)).collect());
    for ages in singles.chain(families).chain([(1..=100).collect()]) {
        assert_eq!(candles::solve(&case(&ages)).output, format!("Case 1: {}\n", buy(&ages)), "{ages:?}");
    }
}

#[test]
fn candles_judges_a_set_of_ones_own() {
    let explain = |own| candles::explain("1 30\n2 10 11\n", 6, own).unwrap();
    let displays: Vec<_> = explain(None).cakes.into_iter().map(|cake| cake.display.unwrap()).collect();
    assert_eq!(displays, ["6+4", "6+5"]);
    assert_eq!(explain(Some("10")).explanation.to_string(), "These candles cannot show 11.");
    assert_eq!(
        explain(Some("0456")).explanation.to_string(),
        "6540 shows every age, but 654 does it with only 3 candles."
    );
    assert!(explain(Some("743")).explanation.to_string().ends_with("so does 654, which is the smaller number."));
}

/// The message, and whether it ended properly.
fn read_paper(paper: &[i64]) -> (String, bool) {
    let cell = |at: i64| usize::try_from(at).ok().and_then(|at| paper.get(at)).copied();
    let (mut message, mut skips, mut at) = (String::new(), Vec::new(), 0);
    while let Some(skip) = cell(at).filter(|_| !skips.contains(&at)) {
        skips.push(at);
        match cell(at + skip) {
            Some(0) => return (message, true),
            Some(letter @ 1..=26) => message.push((64 + letter as u8) as char),
            _ => break,
        }
        at += skip + 1;
    }
    (message, false)
}

#[test]
fn cipher_agrees_with_a_plain_reading() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..20_000 {
        let paper: Vec<i64> =
            (0..rng.usize(3..12)).map(|_| if rng.u8(..20) == 0 { 27 } else { rng.i64(-3..6) }).collect();
        let text = format!("{}\n{}", paper.len(), paper.iter().map(i64::to_string).collect::<Vec<_>>().join("\n"));
        let (solution, (message, ended)) = (cipher::decode(&text), read_paper(&paper));
        assert_eq!((solution.output, solution.problems.is_empty()), (message + "\n", ended), "{paper:?}");
    }
}

#[test]
fn cipher_points_at_the_integer_at_fault() {
    for (input, output, expected) in [
        ("4\n1\n2\n9\n0", "B\n", (OffThePaper, 4)),
        ("3\n-1\n2\n0", "\n", (OffThePaper, 2)),
        ("3\n1\n27\n0", "\n", (NotALetter, 3)),
        ("3\n2\n0\n5", "E\n", (NoNextSkip, 4)),
        ("3\n1\n1\n-1", "AA\n", (EndlessLoop, 4)),
        ("5\n1\n1\n0", "A\n", (Miscounted, 1)),
        ("4\n1\n1\nx\n0", "A\n", (NotANumber, 4)),
    ] {
        let solution = cipher::decode(input);
        assert_eq!((solution.output.as_str(), kinds(&solution)), (output, vec![expected]), "{input:?}");
    }
}

#[test]
fn encoded_papers_decode_and_skip_both_ways() {
    let mut rng = Rng::with_seed(4);
    for length in (0..60).chain([encoder::MAX_LETTERS - 1, encoder::MAX_LETTERS]) {
        for seed in 0..4 {
            let message: String = (0..length).map(|_| rng.alphabetic()).collect();
            let paper = encoder::encode(&message, seed).output;
            assert_eq!(paper, encoder::encode(&message, seed).output);
            assert_eq!(cipher::decode(&paper), Solution { output: message.to_uppercase() + "\n", problems: vec![] });
            assert!(length < 2 || cipher::Paper::read(&paper).hops.iter().any(|hop| hop.to < hop.from));
        }
    }
}

#[test]
fn the_encoder_says_what_it_drops_or_refuses() {
    let solution = encoder::encode("nß 1\nb", 0);
    assert_eq!(cipher::decode(&solution.output).output, "NB\n");
    assert_eq!(solution.problems[0].span, Span::new(1, 6));
    let too_long = encoder::encode(&"a".repeat(5000), 0);
    assert_eq!((too_long.output.as_str(), kinds(&too_long)), ("", vec![(Limit, 1)]));
}

#[test]
fn input_reads_the_same_however_it_was_saved() {
    for input in [
        "\u{feff}2 10 11\r\n\r\n1 30\r\n0\r\n\u{1a}",
        "2 10 11\r1 30",
        "2.0,10.0,11.00\n1.0,30.0",
        "\u{feff}sep=;\r\n2;10;11\r\n1;30",
        "2,10,11\n1,30,\n0,,",
        "\"2\";\"10\";\"11\"\n\"1\";\"30\";\"\"",
        "2\t+10\u{a0}011 1\u{3000}３０ 0",
        "2\n10\n11\n1\n30\n",
    ] {
        assert_eq!(candles::solve(input), Solution { output: "Case 1: 654\nCase 2: 30\n".into(), problems: vec![] });
    }
}

#[test]
fn a_bad_case_costs_only_its_own_answer() {
    for (bad, kind) in [
        ("2 10 eleven", NotANumber),
        ("2 10 1.000", NotANumber),
        ("2 10 101", OutOfRange),
        ("2 10 99999999999999999999", OutOfRange),
        ("2 10", Miscounted),
        ("9 10", Miscounted),
        ("99999999999 10", Miscounted),
        ("1 10 11", Miscounted),
        ("0 10", BadCount),
        ("Ages", BadCount),
        ("-2 10 11", BadCount),
        ("two 10 11", BadCount),
    ] {
        let solution = candles::solve(&format!("1 30\n{bad}\n1 11\n0\n"));
        assert_eq!(
            (solution.output.as_str(), kinds(&solution)),
            ("Case 1: 30\nCase 3: 65\n", vec![(kind, 2)]),
            "{bad}"
        );
    }
    assert_eq!(candles::solve("Ages\n1 30\n").output, "Case 1: 30\n");
    assert_eq!(kinds(&candles::solve("2 30\n0\n")), [(Miscounted, 1)]);
    assert_eq!(kinds(&candles::solve("1 30\n0\n1 11")), [(AfterTheEnd, 3)]);
}

#[test]
fn spans_slice_the_input() {
    let input = "1 🤹\n1 x";
    let problems = jugglefest::solve(input).problems;
    let problem = &problems[1];
    assert_eq!((&input[problems[0].span], problem.line, &input[problem.span]), ("🤹", 2, "x"));
    assert_eq!(problem.to_string(), "“x” is not a whole number.");
}

#[test]
fn only_the_first_hundred_problems_are_spelled_out() {
    let problems = jugglefest::solve(&"1 x\n".repeat(120)).problems;
    assert_eq!(problems.len(), 101);
    assert_eq!(
        (problems[100].severity(), problems[100].to_string().as_str()),
        (Severity::Error, "…and 20 more, from here on.")
    );
    assert_eq!(kinds(&candles::solve(&" ".repeat(MAX_INPUT + 1))), [(Limit, 1)]);
}

#[test]
fn a_comparison_finds_the_first_case_that_differs() {
    let check = |output| compare(Puzzle::Candles, "1 30\n2 10 11\n0\n", output);
    for (output, verdict, words) in [
        ("\u{feff}Case 1: 30\r\nCase 2: 654", Verdict::Same { answers: 2 }, "2 answers checked"),
        ("Case 1: 30\nCase 2:654\n", Verdict::SpacingDiffers { row: 1 }, "first on line 2"),
        ("Case 1: 30\nCase 2: 654\n\n", Verdict::SpacingDiffers { row: 2 }, "first on line 3"),
        ("Case 1: 30 \n\nCase 2: 743\n", Verdict::CaseDiffers { row: 1 }, "Case 2 is the first that differs"),
        ("Case 1: 30\n", Verdict::CaseMissing { row: 1 }, "Case 2 is the first with no answer"),
        ("Case 1: 30\nCase 2: 654\nCase 3: 0", Verdict::TooLong { answers: 2 }, "goes on after"),
    ] {
        assert!(check(output).verdict == verdict && verdict.to_string().contains(words), "{:?}", check(output));
    }
    assert_eq!(check("Case 1: 30\nCase 2: 743").span, Some(Span::new(5, 12)));
    assert_eq!(compare(Puzzle::Candles, "1 x", "").verdict, Verdict::InputHasError { line: 1 });
    let cipher = compare(Puzzle::Cipher, "9 2 22 5 -2 10 12 0 9 -3", "EVAL");
    assert_eq!((&cipher.verdict.to_string()[..8], cipher.span), ("Letter 3", Some(Span::new(20, 21))));
}

#[test]
fn practice_tests_are_within_the_contest_and_have_the_hard_cases() {
    for (seed, large) in [(1, false), (2, false), (3, false), (4, true)] {
        let made = [Puzzle::Jugglefest, Puzzle::Candles, Puzzle::Cipher].map(|puzzle| {
            let input = practice::make(puzzle, seed, large).input;
            assert_eq!((puzzle.solve(&input).problems, &input), (vec![], &practice::make(puzzle, seed, large).input));
            input
        });
        let explained = |line| jugglefest::explain(line, 0).unwrap().explanation.to_string();
        let lines: Vec<&str> = made[0].lines().collect();
        assert!(explained(lines[0]).contains("on beat 20,") && explained(lines[1]).contains("on beat 21,"));
        assert!(made[1].starts_with("1 11\n") && made[1].contains("\n1 100\n"));
        assert!(!large || made.iter().map(|input| input.lines().count()).eq([10_000, 10_000, 10_001]));
    }
    let ending = |seed| cipher::Paper::read(&practice::make(Puzzle::Cipher, seed, false).input).ending;
    assert_matches!([0, 1, 2].map(ending), [Ending::ZeroSkip(0), Ending::ZeroSkip(1..), Ending::ZeroLetter(_)]);
}

#[test]
fn notes_make_way_for_an_error() {
    let solution = jugglefest::solve(&("1 20\n".repeat(120) + "1 x"));
    assert_eq!(kinds(&solution)[98..], [(PastTheContest, 99), (NotANumber, 121), (More, 100)]);
    assert_eq!(solution.problems[100].severity(), Severity::Note);
}

#[test]
fn a_slip_in_one_line_changes_no_other_answer() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..2000 {
        let mut family = || case(&Vec::from_iter((0..rng.usize(1..=10)).map(|_| rng.usize(1..=100))));
        let mut lines: Vec<String> = (0..12).map(|_| family()).collect();
        let right = candles::solve(&lines.concat()).output;
        let at = rng.usize(..lines.len());
        let place = rng.usize(..lines[at].len() - 1);
        match rng.bool() {
            true => lines[at].insert(place, [' ', '1', '0'][rng.usize(..3)]),
            false => _ = lines[at].remove(place),
        }
        let solution = candles::solve(&lines.concat());
        // A slip can happen to make two cases of one line, which moves the later numbers on.
        if kinds(&solution).contains(&(Layout, at + 1)) || lines[at].trim() == "0" {
            continue;
        }
        let others = |output: &str| {
            let lines = output.lines().filter(|line| !line.starts_with(&format!("Case {}:", at + 1)));
            lines.map(String::from).collect::<Vec<_>>()
        };
        assert_eq!(others(&solution.output), others(&right), "{}", lines[at]);
        assert!(solution.problems.iter().all(|problem| problem.line == at + 1), "{}", lines[at]);
    }
    let solution = candles::solve("1 30\n3 2 9 49 30\n1 11\n0\n");
    assert_eq!((solution.output.as_str(), kinds(&solution)), ("Case 1: 30\nCase 3: 65\n", vec![(Miscounted, 2)]));
}

#[test]
fn a_case_that_is_laid_out_unlike_the_others_gets_a_note() {
    let wrapped = candles::solve("1 30\n1 30\n2\n10 11\n1 11\n0\n");
    assert_eq!((wrapped.output.lines().nth(2), kinds(&wrapped)), (Some("Case 3: 654"), vec![(Layout, 3)]));
    assert_eq!(kinds(&candles::solve("1\n30\n2\n1 11\n1\n30\n")), [(Layout, 3)]);
    assert_eq!(kinds(&candles::solve("2\n10\n11 1 30 1\n11 5")), [(Miscounted, 1), (Miscounted, 4)]);
    let long = format!("1 30\n{}1 11\n", case(&[30; 50]));
    assert_eq!(kinds(&candles::solve(&long)), [(PastTheContest, 2)]);
}

#[test]
fn the_caret_on_a_bad_case_finds_no_other() {
    let input = "1 x\n1 30\n2 10\n1 11\n0\nthe end";
    let number = |caret| candles::explain(input, caret, None).map(|case| (case.place.number, case.place.row));
    assert_eq!([1, 5, 10, 15, 25].map(number), [None, Some((2, 0)), None, Some((4, 1)), Some((4, 1))]);
}

#[test]
fn a_message_is_the_same_however_its_accents_are_spelt() {
    let hidden = |message| cipher::decode(&encoder::encode(message, 0).output).output;
    assert_eq!(["Café", "Cafe\u{301}", "ｃａｆｅ"].map(hidden), ["CAFE\n"; 3]);
    assert_eq!(hidden("aх×b"), "AB\n");
    assert_eq!(kinds(&encoder::encode("aхb", 0)), [(Dropped, 1)]);
}

#[test]
fn a_comparison_says_why_a_case_is_wrong_and_where_in_the_output() {
    let check = |puzzle, input, output: &str| {
        let comparison = compare(puzzle, input, output);
        let why = comparison.diagnosis.map_or_default(|diagnosis| diagnosis.to_string());
        (why, output[comparison.output_span.unwrap()].to_string())
    };
    for (line, why, wrong) in [
        ("Case 2: 10", "Your 10 cannot show 11.", "10"),
        ("Case 2: 743", "743 shows every age with 3 candles, but so does 654, which is the smaller number.", "743"),
        ("Case 2: 6540", "6540 shows every age, but 654 does it with only 3 candles.", "0"),
        ("Case 2: 456", "Those are the right candles.", "456"),
        ("Case 2: 65", "Your 65 cannot show 10.", "Case 2: 65"),
        ("Case 2: six", "", "six"),
    ] {
        let (said, marked) =
            check(Puzzle::Candles, "1 30\n2 10 11\n0\n", &format!("\u{feff}Case 1: 30\r\n\r\n{line}\r\n"));
        assert!(said.starts_with(why) && said.is_empty() == why.is_empty(), "{said}");
        assert_eq!(marked, wrong);
    }
    let (why, marked) = check(Puzzle::Jugglefest, "2 2 19\n0", "CRASH");
    assert!(why.ends_with("That is after beat 20, so it does not count as a crash.") && marked == "CRASH");
}

#[test]
fn a_good_paper_has_no_error_at_any_point_while_it_is_typed() {
    let with_long_skips = "19 9 7 9 21 -3 5 0 10 11 10 -7 7 3 2 6 12 -11 -8 -6";
    for paper in ["9 2 22 5 -2 10 12 0 9 -3", with_long_skips, "7\n1\n10\n1\n15\n1\n25\n0"] {
        for typed in (1..paper.len()).map(|length| &paper[..length]) {
            let (solution, unfinished) = cipher::decode_as_typed(typed);
            assert_eq!((solution.problems, unfinished.is_some()), (vec![], true), "{typed}");
            assert!(!cipher::Paper::as_typed(typed).ending.is_error(), "{typed}");
        }
        assert_eq!(cipher::decode_as_typed(paper), (cipher::decode(paper), None));
    }
}

#[test]
fn an_unfinished_paper_still_has_the_errors_that_more_typing_would_not_mend() {
    let first = |typed| cipher::decode_as_typed(typed).0.problems[0].to_string();
    assert_eq!(first("9 1 40 1"), "A skip lands on cell 2, which is no letter: letters are 1 to 26.");
    assert_eq!(first("9 9 1"), "The skip in cell 1 goes past the end of the paper, which has 9 cells.");
    assert_eq!(first("9 5 x"), "“x” is not a whole number.");
    assert!(compare(Puzzle::Cipher, "6 2 9 8", "HI").verdict.to_string().starts_with("The paper is unfinished"));
    assert!(first("2 1 1 0").starts_with("The paper begins with its size"));
}
