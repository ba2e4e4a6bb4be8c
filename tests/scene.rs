//! Settings, the timeline, SVG and stored text.

mod common;

use common::SHOWCASE;
use jugglefest::render::svg::{self, SvgOptions};
use jugglefest::scene::{Briefing, Color, GUTTER, HandPaths, Point, Prop, Script, Shape, Show};
use jugglefest::share::{Damage, pack, unpack};

const SIZE: Point = Point::new(900.0, 300.0);

fn show(pattern: &str) -> Show {
    Show::new(&Script::read(&[("pattern", pattern), ("start", "launch")])).unwrap()
}

/// The words on the timeline that match, from left to right.
fn words(show: &Show, matches: fn(&str, f64) -> bool) -> Vec<(String, Point)> {
    let text = |shape| match shape {
        Shape::Text { text, center, size, .. } if center.x > GUTTER && matches(&text, size) => Some((text, center)),
        _ => None,
    };
    let mut words: Vec<_> = show.backdrop(SIZE, 0.0).0.into_iter().filter_map(text).collect();
    words.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    words
}

fn chips(show: &Show) -> Vec<Point> {
    words(show, |_, size| size == 13.0).into_iter().map(|(_, center)| center).collect()
}

#[test]
fn the_timeline_spells_the_jugglefest_answer() {
    let letters = words(&show("345"), |text, _| text.bytes().all(|byte| byte.is_ascii_uppercase()));
    assert!(letters.into_iter().map(|(letter, _)| letter).collect::<String>().starts_with("ABCADBACDABCAD"));
}

#[test]
fn arcs_rise_with_the_height_and_twins_are_apart() {
    let tops = |pattern| {
        let top = |shape| match shape {
            Shape::Stroke { curve, .. } if curve.to.x - curve.from.x > 60.0 && curve.control.y < curve.from.y => {
                Some((0..=50).map(|i| curve.at(f64::from(i) / 50.0).y).fold(f64::MAX, f64::min))
            }
            _ => None,
        };
        show(pattern).backdrop(SIZE, 0.0).0.into_iter().filter_map(top).collect::<Vec<_>>()
    };
    let [three, four, five, ..] = tops("345")[..] else { panic!() };
    assert!(three > four + 20.0 && four > five + 20.0 && five > 0.0);
    assert!(tops("[33]")[0] - tops("[33]")[1] > 15.0);
}

#[test]
fn pointing_at_a_throw_says_where_its_ball_comes_from_and_lands() {
    let mut show = show("345");
    assert!(show.point(SIZE, chips(&show)[3]));
    assert_eq!(
        show.caption().unwrap(),
        "Beat 4: ball A comes from the 3 on beat 1, and the left hand throws it with height 3, \
         to land in the right hand on beat 7."
    );
    assert!(!show.point(SIZE, Point::new(50.0, 5.0)) && show.caption().is_none());
}

#[test]
fn dragging_one_landing_onto_another_swaps_them() {
    let mut show = show("333");
    let chips = chips(&show);
    assert!(show.grab_at(SIZE, chips[3], false));
    show.point(SIZE, chips[5]);
    assert_eq!(show.release().as_deref(), Some("531"));
}

#[test]
fn a_juggling_lab_link_plays_and_names_what_was_not_applied() {
    let link = "https://jugglinglab.org/anim?pattern=%3C3p%7C3p%3E;bps=4;prop=ring;camangle=(90,90);dwell=7";
    let script = Script::read(&[("pattern", link), ("speed", "1")]);
    assert_eq!((script.notation(), script.settings.tempo, script.settings.prop), ("<3p|3p>", Some(4.0), Prop::Ring));
    let note = "These Juggling Lab settings were not applied: camangle, dwell. “dwell” must be from 0.1 to 1.9 beats.";
    assert_eq!(script.problems[0].message, note);
    for (setting, rule) in [("bps=99", "“bps” must be from 0.5 to 30"), ("slowdown=0", "“slowdown” must be from 0.25")]
    {
        assert!(Script::read(&[("pattern", &format!("pattern=3;{setting}"))]).problems[0].message.contains(rule));
    }
    assert_eq!(Script::read(&[("pattern", "bps=3; pattern=531")]).rewritten("441"), "bps=3; pattern=441");
}

#[test]
fn repeats_in_a_hand_path_are_written_out() {
    for (short, long) in [
        ("((10)(32.5).)^2(30)(5).", "(10)(32.5).(10)(32.5).(30)(5)."),
        ("(((1)(2).)^2 (3)(4).)^2", "(1)(2).(1)(2).(3)(4).(1)(2).(1)(2).(3)(4)."),
        ("<((1)(2).|)^2((9)(9).)^0(3)(-)^3(4).>", "(1)(2).|(1)(2).|(3)(4)."),
    ] {
        assert_eq!(HandPaths::parse(short), Some(HandPaths::parse(long).unwrap()), "{short}");
    }
    for bad in ["((1)(2).)^", "(1)(2).)^2", "(1)(2).^2", "((1)(2).)^1429", "(((1)(2).)^999)^99999999999999999999"] {
        assert_eq!(HandPaths::parse(bad), None, "{bad}");
    }
    assert!(HandPaths::parse("((1)(2).)^1428").is_some());
}

#[test]
fn a_bad_attribute_is_named_and_the_pattern_still_plays() {
    for (name, value) in [
        ("tempo", "fast"),
        ("dwell", "2"),
        ("hands", "(10)."),
        ("jugglers", "1.5"),
        ("follow", "1"),
        ("controls", "off"),
    ] {
        let script = Script::read(&[("pattern", "3"), (name, value)]);
        assert!(script.pattern.is_some() && script.problems[0].message.starts_with(&format!("“{name}” must be")));
    }
}

#[test]
fn svg_has_only_finite_numbers_and_keeps_text_as_text() {
    let options = SvgOptions { title: Some("<b>&\u{0}".into()), ..SvgOptions::default() };
    for pattern in SHOWCASE.iter().chain(&["354", "<script>", ""]) {
        let svg = svg::timeline(pattern, &options).unwrap();
        assert!(svg.contains("<title>&lt;b&gt;&amp; </title>") && !svg.contains("<script"), "{pattern}");
        assert!(!svg.contains(&u64::MAX.to_string()[..12]), "{pattern}");
    }
}

/// Links and drafts in this form are in people's hands, and must open in every later release.
const VERSION_1: &str = "v=1&sum=bd4a0ad9&pattern=%284%2C2x%29%2A&prop=club&input=1+3%0A0";

#[test]
fn version_1_opens_whole() {
    let fields = [("pattern", "(4,2x)*"), ("prop", "club"), ("input", "1 3\n0")].map(|(a, b)| (a.into(), b.into()));
    assert_eq!((unpack(VERSION_1).fields, unpack(VERSION_1).damage), (fields.to_vec(), None));
    assert_eq!(pack(&fields), VERSION_1);
    assert_eq!(unpack("v=1&pattern=531").damage, None);
}

#[test]
fn every_cut_is_noticed() {
    for length in 0..VERSION_1.len() {
        assert_eq!(unpack(&VERSION_1[..length]).damage, Some(Damage::Altered), "{}", &VERSION_1[..length]);
    }
    assert_eq!(unpack("v=2&pattern=531").damage, Some(Damage::Newer));
}

/// The middle and the radius of each ball on the timeline.
fn balls(show: &Show) -> Vec<(Point, f64)> {
    let ball = |shape| match shape {
        Shape::Box { center, corner, paint, .. } if matches!(paint.color, Color::Ball(_)) => Some((center, corner)),
        _ => None,
    };
    show.overlay(SIZE).into_iter().filter_map(ball).collect()
}

#[test]
fn no_ball_on_the_timeline_hides_another_or_a_height() {
    for pattern in ["345", "531", "97531", "[54]24", "[33][33][33]", "(4,2x)*", "(4x,4x)", "354", "441"] {
        let mut show = show(pattern);
        for tick in 0..400 {
            show.seek(f64::from(tick) * 0.03);
            let (balls, chips) = (balls(&show), chips(&show));
            for (i, &(center, radius)) in balls.iter().enumerate() {
                assert!(balls[..i].iter().all(|other| other.0.distance(center) >= 2.0 * radius), "{pattern} {tick}");
                assert!(chips.iter().all(|chip| chip.distance(center) >= radius + 10.0), "{pattern} {tick}");
            }
        }
    }
}

#[test]
fn a_ball_is_on_a_rail_exactly_when_the_juggler_holds_it() {
    let mut show = show("345");
    let rail = |shape| match shape {
        Shape::Text { text, center, .. } if center.x < GUTTER && text.len() == 1 => Some(center.y),
        _ => None,
    };
    let rails: Vec<f64> = show.backdrop(SIZE, 0.0).0.into_iter().filter_map(rail).collect();
    for tick in 0..200 {
        show.seek(4.013 + f64::from(tick) * 0.05);
        let mut props = show.stage(SIZE).0.props(show.time());
        props.sort_by_key(|prop| prop.ball.0);
        let on_rails = balls(&show).into_iter().map(|(center, _)| rails.iter().position(|&y| y == center.y));
        assert!(on_rails.eq(props.iter().map(|prop| prop.hand)), "at {}", show.time());
    }
}

#[test]
fn with_the_mirror_on_the_words_name_the_hands_that_are_seen() {
    let brief = |pattern| Briefing::new(Script::read(&[("pattern", pattern), ("mirror", "")]));
    let cascade = brief("3").analysis;
    assert_eq!((cascade.normalized.as_str(), cascade.start[0].left, cascade.start[0].right), ("3", 2, 1));
    assert!(brief("354").analysis.problems[0].message.contains("the left hand"));
    let repair = brief("(4x,4)").repairs.into_iter().find(|repair| repair.pattern == "(4,4)").unwrap();
    assert!(repair.reason.contains("4x from the right hand"), "{}", repair.reason);
}
