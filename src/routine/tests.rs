use super::*;
use crate::siteswap::{Pattern, Trace};

const PATTERNS: [&str; 14] = [
    "3",
    "441",
    "97531",
    "51",
    "423",
    "50505",
    "(4,2x)*",
    "[54]24",
    "[33]",
    "5B",
    "4BF",
    "<3p 3 3 3|3p 3 3 3>",
    "<3p2 3 3p3 3|3p1 3 3 3|3 3 3p1 3>",
    "<3p3 3|3p4 3|3p5 3|3p1 3|3p2 3>",
];

fn choreographed(text: &str, technique: &Technique) -> Choreography {
    Choreography::new(&Trace::new(text.parse::<Pattern>().unwrap()), technique)
}

fn running(text: &str) -> Routine {
    choreographed(text, &Technique::default()).routine
}

/// Every pattern with plain hands, with other dwells, launched, and along two hand paths.
fn routines() -> Vec<(String, Routine)> {
    let path = |name: &str| Technique { hands: HandPaths::parse(name), ..Technique::default() };
    let dwell = |dwell: f64| Technique { dwell, ..Technique::default() };
    let techniques = [Technique::default(), dwell(0.5), dwell(1.8), path("mills-mess"), path("backcrosses")];
    let mut routines = Vec::new();
    for text in PATTERNS {
        for (number, technique) in techniques.iter().enumerate() {
            let Choreography { mut routine, launch, .. } = choreographed(text, technique);
            routine.launch = (number % 2 == 0).then_some(launch);
            routines.push((format!("{text} with technique {number}"), routine));
        }
    }
    routines
}

fn places(pose: &Pose) -> impl Iterator<Item = DVec3> {
    pose.props.iter().map(|prop| prop.place).chain(pose.hands.iter().copied())
}

#[test]
fn nothing_jumps() {
    const STEP: f64 = 0.004;
    const FASTEST: f64 = 2500.0;
    for (name, routine) in routines().into_iter().chain([("a crash".into(), running("354"))]) {
        let mut before = routine.pose(-0.6);
        for tick in 1..700 {
            let pose = routine.pose(-0.6 + f64::from(tick) * STEP);
            let farthest = places(&before).zip(places(&pose)).map(|(a, b)| a.distance(b)).fold(0.0, f64::max);
            assert!(farthest < FASTEST * STEP, "{name} moves {farthest} cm on tick {tick}");
            before = pose;
        }
    }
}

#[test]
fn a_prop_meets_its_hand_at_every_throw_and_catch() {
    const INSTANT: f64 = 1e-7;
    for (name, mut routine) in routines() {
        routine.launch = None;
        for event in &routine.round().events {
            let place = routine.in_world(event.hand, event.place, event.time);
            for pose in [-INSTANT, INSTANT].map(|offset| routine.pose(event.time + offset)) {
                assert!(pose.hands[event.hand].distance(place) < 0.01, "{name}: {event:?}");
                for action in &event.actions {
                    assert!(pose.props[action.prop].place.distance(place) < 0.01, "{name}: {event:?}");
                }
            }
        }
    }
}

#[test]
fn a_thrown_prop_falls_at_980_centimetres_a_second_squared() {
    let routine = running("97531");
    let is_flying = |time: f64| routine.pose(time).props[0].hand().is_none();
    let times = (0..300).map(|tick| f64::from(tick) * 0.03);
    let flying: Vec<f64> = times.filter(|time| is_flying(time - 0.01) && is_flying(time + 0.01)).collect();
    assert!(flying.len() > 100);
    for time in flying {
        let [before, now, after] = [-0.01, 0.0, 0.01].map(|offset| routine.pose(time + offset).props[0].place);
        let acceleration = (before + after - 2.0 * now) / 0.01 / 0.01;
        assert!(acceleration.distance(DVec3::NEG_Z * 980.0) < 0.01, "{acceleration} at {time}");
    }
}

#[test]
fn a_lift_is_thrown_up_and_caught_rising_and_a_forced_bounce_is_the_reverse() {
    for (text, throws_up, catches_rising) in [("5B", true, true), ("5BF", false, false), ("3BHF", false, true)] {
        let routine = running(text);
        let flight = (0..routine.round().events.len()).find_map(|event| routine.flights_from(event, 0).next()).unwrap();
        assert_eq!(flight.velocity(flight.start).z > 0.0, throws_up, "{text}");
        assert_eq!(flight.velocity(flight.end).z > 0.0, catches_rising, "{text}");
        let heights =
            (0..2000).map(|i| flight.position(flight.start + (flight.end - flight.start) * f64::from(i) / 2e3).z);
        assert!((0.0..1.0).contains(&heights.fold(f64::INFINITY, f64::min)), "{text}");
    }
}

#[test]
fn a_crash_ends_with_everything_on_the_floor() {
    for text in ["354", "54", "<3p 3|3 3>"] {
        assert!(running(text).pose(20.0).props.iter().all(|prop| prop.place.z == 0.0), "{text}");
    }
}

#[test]
fn a_hand_holds_a_ball_for_the_dwell() {
    for dwell in [0.6, 1.0, 1.5] {
        let Choreography { routine, tempo, .. } = choreographed("5", &Technique { dwell, ..Technique::default() });
        let is_full = |beat: f64| routine.pose(beat / tempo).props.iter().any(|prop| prop.hand() == Some(0));
        let hundredths = (0..200).filter(|&tick| is_full(0.005 + f64::from(tick) / 100.0)).count();
        assert_eq!(hundredths as f64, (100.0 * dwell).round());
    }
}

#[test]
fn the_passes_decide_the_formation() {
    let formation = |text: &str| Formation::implied_by(&text.parse().unwrap());
    assert_eq!(formation("<3|3>"), Formation::Line);
    assert_eq!(formation("<3p|3p>"), Formation::Ring);
    assert_eq!(formation("<3p2|3p3|3p1>"), Formation::Ring);
    assert_eq!(formation("<3p2 3 3p3 3|3p1 3 3 3|3 3 3p1 3>"), Formation::Feed);
    assert_eq!(formation("<3p2 3 3 3|3p1 3 3p3 3|3 3 3p2 3>"), Formation::Feed);
}

#[test]
fn no_pass_goes_through_a_person() {
    let ring_of_eight = "<3p2|3p3|3p4|3p5|3p6|3p7|3p8|3p1>";
    let long_feed = "<3p2 3p3 3p4 3p5|3p1 3 3 3|3 3p1 3 3|3 3 3p1 3|3 3 3 3p1>";
    for text in PATTERNS.into_iter().chain([ring_of_eight, long_feed]) {
        let routine = running(text);
        for pose in (0..400).map(|tick| routine.pose(f64::from(tick) * 0.01)) {
            for (prop, stance) in
                pose.props.iter().flat_map(|prop| pose.stances.iter().map(move |stance| (prop, stance)))
            {
                assert!(prop.place.truncate().distance(stance.origin.truncate()) > 22.0, "{text}");
            }
        }
    }
}

#[test]
fn a_club_turns_once_for_a_3_and_twice_for_a_5() {
    for (text, turns) in [("3", 1.0), ("4", 2.0), ("5", 2.0), ("7", 3.0)] {
        let routine = running(text);
        let PropState::Flying { flight, .. } = routine.pose(0.01).props[0].state else { panic!("{text}") };
        let [from, to] =
            [flight.start + 1e-6, flight.end - 1e-6].map(|time| routine.pose(time).props[0].attitude.pitch);
        assert_eq!(((to - from) / std::f64::consts::TAU).round(), turns, "{text}");
    }
}

#[test]
fn a_walking_jugglers_hands_stay_within_reach() {
    let walks = crate::formats::walks("(0,-150)......(180,150)......").unwrap();
    let routine = choreographed("300", &Technique { walks, ..Technique::default() }).routine;
    for pose in (0..800).map(|tick| routine.pose(f64::from(tick) * 0.01)) {
        assert!(pose.hands.iter().all(|hand| hand.distance(pose.stances[0].origin) < 60.0));
    }
}
