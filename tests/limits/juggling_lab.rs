use crate::{categories, padded, problems_of, scene};
use jugglefest::formats::jml::{Jml, List, link};
use jugglefest::problem::{Category, Kind};
use jugglefest::routine::Beats;
use jugglefest::scene::Setup;

/// One ball, which each hand throws across for half a second, with more elements at the end.
fn one_ball(more: &str) -> String {
    format!(
        r#"<jml version="3"><pattern><setup jugglers="1" paths="1"/>
        <symmetry type="delay" pperm="(1)" delay="2"/>{SWITCH}
        <event x="10" t="0" hand="right"><throw path="1"/></event>
        <event x="-30" t="0.5" hand="left"><catch path="1"/></event>
        {more}</pattern></jml>"#
    )
}

const SWITCH: &str = r#"<symmetry type="switchdelay" jperm="(1,1*)" pperm="(1)"/>"#;

/// The cascade plays with either value, and only the second gets a note.
#[track_caller]
fn assert_setting_limit(name: &str, within: &str, past: &str) {
    assert_eq!(problems_of(&format!("pattern=3;{name}={within}")), [], "{name}");
    let (scene, problems) = Setup::new(&format!("pattern=3;{name}={past}")).scene();
    assert_eq!((scene.is_some(), categories(&problems)), (true, vec![Category::Setting]), "{name}");
}

#[test]
fn jml_is_read_up_to_4_million_bytes_also_from_a_link() {
    let [within, past] = [4_000_000, 4_000_001].map(|length| padded(&one_ball(""), length));
    for (within, past) in [(link(&within), link(&past)), (within, past)] {
        assert_eq!((problems_of(&within), problems_of(&past)), (vec![], vec![Category::Limit]));
    }
}

#[test]
fn jml_is_written_up_to_4_million_bytes() {
    let length = |pairs: usize, title: &str| {
        let jml = scene(&format!("pattern=(33^{pairs});title=a{title}")).to_jml();
        jml.map(|jml| jml.len()).map_err(|problem| problem.kind.category())
    };
    // The longest pattern that fits, and then a title that fills the rest. An & is written in 5 bytes.
    let pairs = Vec::from_iter(1..20_000).partition_point(|&pairs| length(pairs, "").is_ok());
    let room = 4_000_000 - length(pairs, "").unwrap();
    let title = "&".repeat(room / 5) + &"a".repeat(room % 5);
    assert_eq!((length(pairs, &title), length(pairs, &format!("{title}a"))), (Ok(4_000_000), Err(Category::Limit)));
}

#[test]
fn elements_go_16_deep() {
    // <jml> and <pattern> are the first two.
    let nested = |depth: usize| one_ball(&("<info>".repeat(depth - 2) + &"</info>".repeat(depth - 2)));
    assert_eq!((problems_of(&nested(16)), problems_of(&nested(17))), (vec![], vec![Category::Limit]));
}

#[test]
fn a_files_own_entities_are_refused() {
    let titled =
        |title| format!(r#"<!DOCTYPE jml [<!ENTITY own "a">]>{}"#, one_ball(&format!("<title>{title}</title>")));
    assert_eq!((problems_of(&titled("&amp;")), problems_of(&titled("&own;"))), (vec![], vec![Category::Syntax]));
}

#[test]
fn a_loop_has_400000_events() {
    // The jugglers take each other's parts, so the loop has a copy of every event for each of the 100.
    let events_in_loop = |written: usize| {
        let jugglers = Vec::from_iter((1..=100).map(|juggler| juggler.to_string())).join(",");
        let event = |time: usize| format!(r#"<event t="{time}" hand="{}"/>"#, ["left", "right"][time % 2]);
        let events = String::from_iter((0..written).map(event));
        let jml = Jml::read(&format!(
            r#"<jml version="3"><pattern><setup jugglers="100" paths="0"/>
            <symmetry type="delay" jperm="({jugglers})" delay="{written}"/>{events}</pattern></jml>"#
        ));
        jml.map(|jml| jml.routine.round().events.len()).map_err(|problem| problem.kind.category())
    };
    assert_eq!((events_in_loop(4_000), events_in_loop(4_001)), (Ok(400_000), Err(Category::Limit)));
}

#[test]
fn with_64_switches_3149_events_and_actions_can_be_written() {
    // The ball's two events and their actions are 4 of them.
    let problems = |written: usize| {
        let event = |number: usize| format!(r#"<event t="{}" hand="right"/>"#, (number + 1) as f64 / 20_000.0);
        problems_of(&one_ball(&(SWITCH.repeat(63) + &String::from_iter((4..written).map(event)))))
    };
    assert_eq!([3_149, 3_150].map(problems), [vec![], vec![Category::Limit]]);
}

#[test]
fn there_are_64_symmetries_after_the_delay() {
    let switches = |count: usize| problems_of(&one_ball(&SWITCH.repeat(count - 1)));
    assert_eq!((switches(64), switches(65)), (vec![], vec![Category::Limit]));
}

#[test]
fn up_to_100000_beats_are_found() {
    let routine = Jml::read(&one_ball("")).unwrap().routine;
    // Only an even number has both of the throws on a beat.
    assert_eq!([100_000, 100_002].map(|beats| Beats::find(&routine, beats).is_some()), [true, false]);
}

#[test]
fn a_number_in_jml_is_within_a_million_and_a_throw_has_20_bounces() {
    let at = |x| problems_of(&one_ball(&format!(r#"<position x="{x}"/>"#)));
    assert_eq!((at(1_000_000), at(1_000_001)), (vec![], vec![Category::Syntax]));
    let bouncing =
        |count| problems_of(&one_ball("").replace("<throw", &format!(r#"<throw type="bounce" mod="bounces={count}""#)));
    assert_eq!((bouncing(20), bouncing(21)), (vec![], vec![Category::Syntax]));
}

#[test]
fn body_and_colors_have_200000_characters_written_out() {
    assert_setting_limit("body", "((0).)^50000", "((0).)^50000.");
    assert_setting_limit("colors", "({red})^40000", "({red})^39999{blue}");
}

#[test]
fn a_hand_siteswap_comes_round_within_100000_throws() {
    // The two hands need two laps of an odd period.
    let dealt = |beats| problems_of(&format!("pattern=(3^{beats});hss=2"));
    assert_eq!([100_000, 49_999, 50_001].map(dealt), [vec![], vec![], vec![Category::Setting]]);
}

#[test]
fn a_number_in_a_setting_has_a_range() {
    for (name, within, past) in [
        ("bps", "0.05", "0.049"),
        ("bps", "200", "200.1"),
        ("slowdown", "0.01", "0.009"),
        ("slowdown", "100", "100.1"),
        ("bouncefrac", "0.001", "0.0009"),
        ("bouncefrac", "10", "10.1"),
        ("gravity", "1000000", "1000001"),
        ("squeezebeats", "100", "100.1"),
        ("propdiam", "1000", "1001"),
        ("body", "(0,100000).", "(0,100001)."),
    ] {
        assert_setting_limit(name, within, past);
    }
}

#[test]
fn the_note_names_20_unknown_settings() {
    let named = |count| {
        let settings = String::from_iter((0..count).map(|number| format!(";unknown{number}=1")));
        match Setup::new(&format!("pattern=3{settings}")).problems.remove(0).kind {
            Kind::SettingsNotApplied { names, .. } => names.len(),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!([20, 21].map(named), [20, 20]);
}

#[test]
fn a_title_is_cut_at_200_characters() {
    let name = |length| scene(&format!("pattern=3;title={}", "é".repeat(length))).name();
    assert_eq!([200, 201].map(name), ["é".repeat(200), "é".repeat(200)]);
}

#[test]
fn a_list_has_problems_for_100_lines() {
    let read = |count| {
        let lines = r#"<line notation="unknown"/>"#.repeat(count);
        let list = List::read(&format!(r#"<jml version="3"><patternlist>{lines}</patternlist></jml>"#)).unwrap();
        (list.lines.len(), list.problems.len())
    };
    assert_eq!([100, 101].map(read), [(100, 100), (101, 101)]);
}
