//! Juggling Lab's settings strings and links.

use jugglefest::formats::Source;

#[test]
fn the_pattern_is_found_whatever_is_around_it() {
    for (source, pattern) in [
        ("title=cats & dogs;pattern=3", "3"),
        ("pattern=3;pattern=5", "5"),
        ("pattern=3;bps=4.0;title=1/2 shower? yes", "3"),
        ("\u{feff}PATTERN = 53\r\n1;\nbps=4;", "531"),
        ("pattern=4 4 13", "4413"),
        ("pattern=2TZ", "2T"),
        ("https://jugglinglab.org/anim?title=A%26B;pattern=531", "531"),
        ("https://jugglinglab.org/anim?pattern=531#top", "531"),
        (" https://jugglinglab.org/anim?531;bps=4\n", "531"),
        ("https://jugglinglab.org/anim?pattern=%3C3p+3%7C3p+3%3E", "<3p 3|3p 3>"),
    ] {
        assert_eq!(Source::new(source).analyze(1).pattern.unwrap().to_string(), pattern, "{source}");
    }
}

#[test]
fn a_problem_points_into_the_whole_source() {
    for (source, at_fault) in [
        ("  title=é🤹;pattern=53>1;bps=4 ", ">"),
        ("title=a\r\nb;\npattern=53>", ">"),
        ("https://example.org/anim?title=%C3%A9%0A;pattern=%283%5D#top", "%5D"),
    ] {
        let problem = &Source::new(source).analyze(1).problems[0];
        assert_eq!((&source[problem.span], problem.line), (at_fault, source.lines().count()));
    }
}

#[test]
fn other_notation_keeps_the_settings() {
    for (source, rewritten) in [
        ("531", "441"),
        ("bps=3; pattern=531", "bps=3; pattern=441"),
        ("https://example.org/anim?531;bps=4#top", "pattern=441;bps=4"),
    ] {
        assert_eq!(Source::new(source).with_notation("441"), rewritten);
    }
}
