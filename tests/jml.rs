//! JML, its links and its lists.

use jugglefest::formats::Source;
use jugglefest::formats::jml::{List, link};
use jugglefest::problem::{JmlFault, Kind};
use jugglefest::routine::DVec3;
use jugglefest::scene::{Attribute, Scene, Setup, Shape, Show, Size, Target};

/// One ball, which each hand throws across for half a second.
const ONE_BALL: &str = r#"<?xml version="1.0"?>
<!DOCTYPE jml SYSTEM "file://jml.dtd">
<jml version="3">
<pattern>
<title>Up &amp; over</title>
<prop type="ball" mod="color=red"/>
<setup jugglers="1" paths="1"/>
<symmetry type="delay" pperm="(1)" delay="2"/>
<symmetry type="switchdelay" jperm="(1,1*)" pperm="(1)"/>
<event x="10" y="5" z="-2" t="0" hand="right"><throw path="1" type="toss"/></event>
<event x="-30" y="5" z="-2" t="0.5" hand="1:left"><catch path="1"/></event>
</pattern>
</jml>
"#;

const SOURCES: [&str; 14] = [
    "3",
    "441",
    "423",
    "51",
    "97531",
    "(4,2x)*",
    "[54]24",
    "[32]",
    "22",
    "pattern=5B",
    "<3p 3|3p 3>",
    "pattern=5;hss=4",
    "pattern=3;hands=(-25)(2.5).(25)(-2.5).(-25)(0).;gravity=500",
    "pattern=3;body=(0,-50)..(90,50)...",
];

fn scene(source: &str) -> Scene {
    let (scene, problems) = Setup::new(source).scene();
    assert_eq!(problems, [], "{source}");
    scene.unwrap()
}

fn props(source: &str, seconds: f64) -> Vec<DVec3> {
    scene(source).into_running_routine().pose(seconds).props.iter().map(|prop| prop.place).collect()
}

#[test]
fn events_and_their_symmetries_give_the_motion() {
    let peak = 98.0 + 980.0 * 0.25 * 0.25 / 2.0;
    for (seconds, place) in [(0.25, [-10.0, 35.0, peak]), (1.25, [10.0, 35.0, peak]), (-1.5, [-30.0, 35.0, 98.0])] {
        assert!(props(ONE_BALL, seconds)[0].distance(place.into()) < 1e-6, "{seconds}");
    }
    assert_eq!(scene(ONE_BALL).name(), "Up & over");
    let version_one = ONE_BALL.replace(r#"version="3""#, r#"version="1.0""#);
    assert_eq!(props(&version_one, 0.0)[0].to_array(), [10.0, 28.0, 105.0]);
    let mirrored = Setup::read(&[(Attribute::Pattern, ONE_BALL), (Attribute::Mirror, "")]).scene().0.unwrap();
    assert_eq!(mirrored.into_running_routine().pose(0.0).props[0].place.x, -10.0);
}

#[test]
fn the_way_that_it_was_saved_or_sent_changes_nothing() {
    let sources =
        [format!("\u{feff}{}", ONE_BALL.replace('\n', "\r\n")), format!("  {ONE_BALL}"), link(ONE_BALL) + ";fps=9"];
    for source in sources {
        assert_eq!(props(&source, 0.3), props(ONE_BALL, 0.3));
    }
}

#[test]
fn what_is_written_reads_back_as_the_same_motion() {
    for source in SOURCES {
        let jml = scene(source).to_jml().unwrap();
        for seconds in [0.03, 0.41, 1.7, 5.3] {
            let again = props(&jml, seconds);
            assert_eq!(again.len(), props(source, seconds).len());
            for place in props(source, seconds) {
                assert!(again.iter().any(|other| other.distance(place) < 0.5), "{source} at {seconds}");
            }
        }
    }
    assert_eq!(Source::new(&scene("5 3 1").to_jml().unwrap()).analyze(1).balls, Some(3));
    assert!(Setup::new("354").scene().0.unwrap().to_jml().is_err());
}

#[test]
fn the_timeline_finds_the_heights_again() {
    for source in
        ["3", "441", "423", "51", "31", "97531", "(4,2x)*", "(6,4x)(0,2)*", "[54]24", "<3p 3|3p 3>", "pattern=5;hss=4"]
    {
        let throws = |scene: Scene| {
            let mut throws =
                Vec::from_iter(scene.trace().thrown(0..12).map(|made| (made.beat, made.from, made.height)));
            throws.sort();
            throws
        };
        assert_eq!(throws(scene(&scene(source).to_jml().unwrap())), throws(scene(source)), "{source}");
    }
}

#[test]
fn the_ball_on_the_timeline_is_the_prop_that_flies() {
    for source in ["441", "[54]24", "[32]", "<3p 3|3p 3>"] {
        let jml = scene(&format!("pattern={source};bps=4")).to_jml().unwrap();
        let (scene, routine) = (scene(&jml), scene(&jml).into_running_routine());
        for throw in scene.trace().thrown(0..24) {
            let pose = routine.pose((throw.landing() as f64 - 0.7) / 4.0);
            assert_eq!(pose.props[scene.trace().ball(&throw).0 as usize].hand(), Some(throw.to), "{source} {throw:?}");
        }
    }
}

#[test]
fn a_mistake_points_at_its_line() {
    for (right, wrong, fault, line) in [
        ("</title>", "</tilte>", JmlFault::NotXml, 5),
        ("&amp;", "&own;", JmlFault::NotXml, 5),
        (r#"version="3""#, r#"version="4""#, JmlFault::LaterVersion, 3),
        ("<prop ", "<porp ", JmlFault::UnknownElement("porp".into()), 6),
        (r#"paths="1""#, r#"paths="2""#, JmlFault::UnusedPath(2), 7),
        (r#"paths="1""#, r#"paths="1000000000""#, JmlFault::BadAttribute("paths"), 7),
        (r#""(1)" delay"#, r#""(1,2)" delay"#, JmlFault::BadAttribute("pperm"), 8),
        (r#"t="0.5""#, r#"t="soon""#, JmlFault::BadAttribute("t"), 11),
        ("<catch ", "<holding ", JmlFault::ThrowWithoutCatch(1), 10),
        ("1:left", "1:right", JmlFault::ChangesHands(1), 10),
    ] {
        let problem = Setup::new(&ONE_BALL.replace(right, wrong)).scene().1.remove(0);
        assert_eq!((&problem.kind, problem.line), (&Kind::Jml(fault), line));
        assert!(problem.to_string().starts_with(&format!("Line {line} of the JML: ")));
    }
}

#[test]
fn what_is_too_large_or_cut_short_is_refused() {
    let whole = link(ONE_BALL);
    for (source, fault) in [
        (format!("<jml version=\"3\">{}</jml>", "<a>".repeat(100_000)), JmlFault::TooLarge),
        (link(&" ".repeat(5_000_000)), JmlFault::TooLarge),
        (whole[..whole.len() - 60].into(), JmlFault::BrokenLink),
    ] {
        assert_eq!(Setup::new(&source).scene().1[0].kind, Kind::Jml(fault));
    }
}

#[test]
fn every_line_of_a_list_is_given_and_each_source_plays() {
    let pattern = &ONE_BALL[ONE_BALL.find("<pattern>").unwrap()..ONE_BALL.find("</jml>").unwrap()];
    let list = List::read(&format!(
        r#"<jml version="3"><patternlist><title>Mine</title><line display="Heading"/>
        <line display="Pair" notation="Siteswap" animprefs="slowdown=4">&lt;3p|3p&gt;<info>Words</info></line>
        <line display="One" notation="jml">{pattern}</line>
        <line display="Slow" notation="jml" animprefs="slowdown=4">{pattern}</line></patternlist></jml>"#
    ))
    .unwrap();
    assert_eq!((list.title.as_str(), &list.lines[0].source), ("Mine", &None));
    assert_eq!(list.lines[1].source.as_deref(), Some("pattern=<3p|3p>;slowdown=4"));
    let played = |line: usize| scene(list.lines[line].source.as_ref().unwrap());
    assert_eq!([2, 3].map(|line| (played(line).trace().balls(), played(line).settings().speed)), [(1, 0.5), (1, 0.25)]);
}

#[test]
fn no_change_to_a_number_panics_or_draws_nonsense() {
    let mut random = fastrand::Rng::with_seed(7);
    let numbers = ["0", "1", "2", "3", "-1", "0.001", "0.5", "999999", "-999999", ""];
    for text in SOURCES.map(|source| scene(source).to_jml().unwrap()).iter().cycle().take(1500) {
        let mut parts: Vec<&str> = text.split('"').collect();
        for _ in 0..random.usize(1..4) {
            let value = 2 * random.usize(..parts.len() / 2) + 1;
            parts[value] = numbers[random.usize(..numbers.len())];
        }
        let changed = parts.join("\"");
        let Some(mut show) = Setup::new(&changed).scene().0.map(Show::new) else { continue };
        show.select(Target::Next);
        show.clock.seek(random.f64() * 9.0 - 1.5);
        let size = Size::new(400.0, 240.0);
        let shapes = [show.juggling(size), show.backdrop(size, 0.0).0, show.overlay(size)].concat();
        assert!(shapes.iter().all(Shape::is_finite), "{changed}");
    }
}

#[test]
fn a_bad_line_costs_only_itself() {
    let lines = "<line notation=\"siteswap\">3</line>\n<line notation=\"beatmap\">3</line>";
    let list = List::read(&format!("<jml><patternlist>{lines}</patternlist></jml>")).unwrap();
    assert_eq!((list.lines[0].source.as_deref(), list.lines.len(), list.problems[0].line), (Some("pattern=3"), 2, 2));
}

#[test]
fn shared_heights_are_not_written_as_one_jugglers() {
    let shared = Setup::read(&[(Attribute::Pattern, "77722"), (Attribute::Jugglers, "2")]).scene().0.unwrap();
    assert_eq!(Source::new(&shared.to_jml().unwrap()).analyze(1).problems[0].kind, Kind::Jml(JmlFault::NoSiteswap));
}

#[test]
fn a_title_with_characters_that_xml_forbids_is_written_without_them() {
    let written = Setup::new("pattern=3;title=a\u{ffff}b\u{1}c").scene().0.unwrap().to_jml().unwrap();
    assert!(written.contains("<title>a b c</title>"));
}

#[test]
fn jml_that_is_too_large_only_in_bytes_is_refused_as_jml() {
    let text = format!(r#"<jml version="3"><!--{}--></jml>"#, "é".repeat(2_000_000));
    assert_eq!(Setup::new(&text).scene().1[0].kind.category(), jugglefest::problem::Category::Limit);
}
