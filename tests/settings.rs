//! Attributes and Juggling Lab's settings, and what the Juggle tab is told of them.

use jugglefest::formats::jml::Jml;
use jugglefest::problem::Kind;
use jugglefest::routine::HandPaths;
use jugglefest::scene::{Attribute, Briefing, Prop, Scene, Setup, Show, Size};

#[test]
fn a_juggling_lab_link_plays_and_names_what_was_not_applied() {
    let link =
        "https://jugglinglab.org/anim?pattern=%3C3p%7C3p%3E;bps=4;prop=ring;camangle=(90,90);fps=9;tilt=2;dwell=7";
    let setup = Setup::read(&[(Attribute::Pattern, link), (Attribute::Speed, "1")]);
    assert_eq!(
        (setup.source.notation(), setup.settings.technique.tempo, setup.settings.prop),
        ("<3p|3p>", Some(4.0), Prop::Ring)
    );
    let note = "These Juggling Lab settings were not applied: tilt, dwell. “dwell” must be between 0 and 2 beats.";
    assert_eq!(setup.problems[0].to_string(), note);
    for (setting, rule) in
        [("bps=999", "“bps” must be from 0.05 to 200"), ("slowdown=0", "“slowdown” must be from 0.01")]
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
    for bad in ["((1)(2).)^", "(1)(2).)^2", "(1)(2).^2", "((1)(2).)^28572", "(((1)(2).)^999)^99999999999999999999"] {
        assert_eq!(HandPaths::parse(bad), None, "{bad}");
    }
    assert!(HandPaths::parse("((1)(2).)^28571").is_some());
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

fn scene(source: &str) -> Scene {
    let (scene, problems) = Setup::new(source).scene();
    assert_eq!(problems, [], "{source}");
    scene.unwrap()
}

fn first_ball(source: &str, seconds: f64) -> [f64; 3] {
    scene(source).into_running_routine().pose(seconds).props[0]
        .place
        .to_array()
        .map(|part| (part * 100.0).round() / 100.0)
}

#[test]
fn gravity_the_tempo_and_the_body_move_the_ball() {
    // A 3 with a dwell of 1 flies for a second here, so it peaks an eighth of gravity above the hands.
    assert_eq!(first_ball("pattern=3;bps=2;dwell=1;gravity=400", 0.5), [-11.5, 30.0, 150.0]);
    assert_eq!(first_ball("pattern=3;tps=2;dratio=0.5;g=400", 0.5), [-11.5, 30.0, 150.0]);
    assert_eq!(first_ball("pattern=3;body=(90,10,20,80).", 0.0), [-20.0, 27.0, 80.0]);
    assert_eq!(first_ball("pattern=3;bps=1;body=(0,0)...(0,60)...", 6.0), [7.0, 30.0, 100.0]);
}

#[test]
fn a_hand_siteswap_deals_the_throws_to_its_hands() {
    let hands = |source: &str| {
        let scene = scene(source);
        let names = scene.trace().thrown(0..4).map(|throw| scene.trace().pattern().hand_name(throw.from));
        Vec::from_iter(names.map(|name| format!("{}{:?}", name.juggler.unwrap_or(0) + 1, name.side))).join(" ")
    };
    assert_eq!(hands("pattern=5;hss=4"), "1Right 2Right 1Left 2Left");
    assert_eq!(hands("pattern=5;hss=4;handspec=(1,2)(4,3)"), "1Left 1Right 2Right 2Left");
    assert_eq!(hands("pattern=3;hss=114"), "1Right 1Right 1Right 1Left");
    assert!(scene("pattern=4;hss=4;hold=true").trace().pattern().is_held(0));
    assert_eq!(scene("pattern=5;hss=4").normalized(), "5");
    let start = Setup::new("pattern=5;hss=4").analyze().start;
    assert_eq!(Vec::from_iter(start.iter().map(|hands| (hands.right, hands.left))), [(2, 1), (1, 1)]);
    for unfit in ["pattern=(4,4);hss=4", "pattern=3;hss=40", "pattern=3;hss=43", "pattern=5;hss=4;handspec=(1,1)(2,3)"]
    {
        assert!(Setup::new(unfit).scene().1[0].to_string().contains("not applied: h"), "{unfit}");
    }
}

#[test]
fn colours_go_to_the_props_in_juggling_labs_order_unless_an_attribute_says_otherwise() {
    let colors = |attributes: &[(Attribute, &str)]| {
        let jml = Setup::read(attributes).scene().0.unwrap().to_jml().unwrap();
        Vec::from_iter(Jml::read(&jml).unwrap().styles.iter().map(|style| style.color.unwrap()))
    };
    let source = (Attribute::Pattern, "pattern=(2x,2x);colors={red}{0,128,255}");
    // Ball A is in the left hand, and Juggling Lab counts the right first.
    assert_eq!(colors(&[source]), [[0, 128, 255, 255], [255, 0, 0, 255]]);
    assert_eq!(colors(&[source, (Attribute::Colors, "ball")]), colors(&[(Attribute::Pattern, "(2x,2x)")]));
}

#[test]
fn viewer_settings_change_the_picture() {
    let picture =
        |settings: &str| Show::new(scene(&format!("pattern=<3p|3p>;{settings}"))).juggling(Size::new(400.0, 300.0));
    for settings in ["camangle=(90,90)", "showground=false", "hidejugglers=(2)", "propdiam=20", "prop=square"] {
        assert_ne!(picture(settings), picture(""), "{settings}");
    }
    assert_eq!(picture("prop=image;width=200;view=simple;stereo=true"), picture(""));
}

#[test]
fn without_gravity_a_bounce_goes_straight_across() {
    assert_eq!(first_ball("pattern=3BHL;bps=2;dwell=1;gravity=0", 0.5), [-11.5, 30.0, 100.0]);
}

#[test]
fn a_body_that_leaves_a_juggler_out_moves_nobody() {
    let bodies = |source| Setup::new(source).scene().0.unwrap().routine().bodies().to_vec();
    assert_eq!(bodies("pattern=<3p|3p>;body=(90,10,20,80)."), bodies("pattern=<3p|3p>"));
}
