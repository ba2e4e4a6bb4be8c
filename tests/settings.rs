//! Attributes and Juggling Lab's settings, and what the Juggle tab is told of them.

use jugglefest::problem::Kind;
use jugglefest::routine::HandPaths;
use jugglefest::scene::{Attribute, Briefing, Prop, Setup};

#[test]
fn a_juggling_lab_link_plays_and_names_what_was_not_applied() {
    let link = "https://jugglinglab.org/anim?pattern=%3C3p%7C3p%3E;bps=4;prop=ring;camangle=(90,90);dwell=7";
    let setup = Setup::read(&[(Attribute::Pattern, link), (Attribute::Speed, "1")]);
    assert_eq!(
        (setup.source.notation(), setup.settings.technique.tempo, setup.settings.prop),
        ("<3p|3p>", Some(4.0), Prop::Ring)
    );
    let note = "These Juggling Lab settings were not applied: camangle, dwell. “dwell” must be from 0.1 to 1.9 beats.";
    assert_eq!(setup.problems[0].to_string(), note);
    for (setting, rule) in [("bps=99", "“bps” must be from 0.5 to 30"), ("slowdown=0", "“slowdown” must be from 0.25")]
    {
        assert!(Setup::new(&format!("pattern=3;{setting}")).problems[0].to_string().contains(rule));
    }
}

#[test]
fn repeats_in_a_hand_path_are_written_out() {
    for (short, long) in [
        ("((10)(32.5).)^2(30)(5).", "(10)(32.5).(10)(32.5).(30)(5)."),
        ("(((1)(2).)^2 (3)(4).)^2", "(1)(2).(1)(2).(3)(4).(1)(2).(1)(2).(3)(4)."),
        ("<((1)(2).|)^2((9)(9).)^0(3)(-)^3(4).>", "(1)(2).|(1)(2).|(3)---(4)."),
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
    for (attribute, value) in [
        (Attribute::Tempo, "fast"),
        (Attribute::Tempo, "NaN"),
        (Attribute::Dwell, "2"),
        (Attribute::Hands, "(10)."),
        (Attribute::Jugglers, "1.5"),
        (Attribute::Follow, "1"),
        (Attribute::Controls, "off"),
    ] {
        let (scene, problems) = Setup::read(&[(Attribute::Pattern, "3"), (attribute, value)]).scene();
        assert_eq!((scene.is_some(), &problems[0].kind), (true, &Kind::InvalidAttribute(attribute)));
        assert!(problems[0].to_string().starts_with(&format!("“{attribute}” must be")));
    }
}

#[test]
fn with_the_mirror_on_the_words_name_the_hands_that_are_seen() {
    let brief = |pattern| Briefing::new(&Setup::read(&[(Attribute::Pattern, pattern), (Attribute::Mirror, "")]));
    let cascade = brief("3").analysis;
    assert_eq!((cascade.pattern, cascade.start[0].left, cascade.start[0].right), ("3".parse().ok(), 2, 1));
    assert!(brief("354").analysis.problems[0].to_string().contains("the left hand"));
    let repair = brief("(4x,4)").repairs.into_iter().find(|repair| repair.pattern == "(4,4)").unwrap();
    assert!(repair.reason.to_string().contains("4x from the right hand"), "{}", repair.reason);
}
