//! The juggler's physics, as properties of every frame.

use super::{PlacedProp, stage};
use crate::scene::{Scene, Setup, Shape, Show, Size};
use crate::test_patterns::{SHOWCASE, random_pattern};
use fastrand::Rng;
use glam::{DVec2, dvec2};

const SIZE: Size = Size::new(300.0, 320.0);
const TICK: f64 = 0.02;

fn show(attributes: &[(&str, &str)]) -> Scene {
    let setup = Setup::read(&Vec::from_iter(attributes.iter().map(|(name, value)| (name.parse().unwrap(), value))));
    assert_eq!(setup.problems, []);
    setup.scene().0.unwrap()
}

/// The showcase with the usual settings, then crashes and random patterns with random ones.
fn shows() -> Vec<(String, Scene)> {
    let mut shows: Vec<_> = SHOWCASE.iter().map(|text| (text.to_string(), show(&[("pattern", text)]))).collect();
    let mut rng = Rng::with_seed(1);
    let mut texts: Vec<(String, &str)> = (0..60).map(|i| (random_pattern(&mut rng, i % 3 == 0).text(), "1")).collect();
    texts.extend(SHOWCASE.iter().chain(&["354", "30", "(3,3)", "21", "5B4"]).map(|text| (text.to_string(), "1")));
    texts.extend(
        [("77722", "2"), ("975", "2"), ("a", "3"), ("531", "2"), ("76", "2")].map(|(text, n)| (text.into(), n)),
    );
    for (text, jugglers) in &texts {
        let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
        let attributes = [
            ("pattern", text.as_str()),
            ("jugglers", jugglers),
            ("prop", pick(&["ball", "club", "ring"])),
            ("dwell", pick(&["0.1", "0.7", "1.3", "1.9"])),
            (
                "hands",
                pick(&["inside", "outside", "half-shower", "mills-mess", "(0,-9)T(10,30)-(20,40)C(30,30,9)(25)."]),
            ),
        ];
        shows.push((format!("{attributes:?}"), show(&attributes)));
    }
    shows
}

fn times(show: &Scene) -> impl Iterator<Item = f64> + use<> {
    let launch = show.duration().start;
    (0..900).map(move |tick| launch + f64::from(tick) * TICK)
}

fn props(show: &Scene, time: f64) -> Vec<PlacedProp> {
    let mut props = stage(show, SIZE).0.props(time);
    props.sort_by_key(|prop| prop.ball.0);
    props
}

/// Narrows in on the largest move in a stretch of time. A jump stays as large however short the stretch.
fn jump(at: impl Fn(f64) -> DVec2, mut from: f64, mut to: f64) -> f64 {
    for _ in 0..20 {
        let middle = (from + to) / 2.0;
        if at(from).distance(at(middle)) > at(middle).distance(at(to)) { to = middle } else { from = middle }
    }
    at(from).distance(at(to))
}

#[test]
fn every_ball_is_there_once_and_never_jumps() {
    for (name, show) in shows() {
        let frames: Vec<_> = times(&show).map(|time| (time, props(&show, time))).collect();
        for (time, props) in &frames {
            assert!(props.iter().map(|prop| prop.ball.0 as usize).eq(0..show.trace().balls()), "{name} at {time}");
        }
        for three in frames.windows(3) {
            for ball in 0..show.trace().balls() {
                let [a, b, c] = [0, 1, 2].map(|i| three[i].1[ball].at);
                if (c - b).distance(b - a) > 1.0 {
                    let jump = jump(|time| props(&show, time)[ball].at, three[1].0, three[2].0);
                    assert!(jump < 0.01, "{name}: ball {ball} jumps {jump} at {}", three[1].0);
                }
            }
        }
    }
}

#[test]
fn hands_never_jump_and_touch_the_balls_that_they_hold() {
    for (name, show) in shows() {
        let (motion, camera) = stage(&show, SIZE);
        for time in times(&show) {
            for hand in 0..show.trace().pattern().hands() {
                let at = |time| motion.hand(hand, time);
                assert!(
                    at(time).distance(at(time + TICK)) < 2.0 || jump(at, time, time + TICK) < 0.01,
                    "{name} at {time}"
                );
            }
            for prop in motion.props(time) {
                let gap = prop.hand.map_or(0.0, |hand| motion.hand(hand, time).distance(prop.at));
                assert!(gap <= 4.5 * camera.radius, "{name} at {time}");
            }
        }
    }
}

#[test]
fn nothing_leaves_the_frame() {
    for (name, scene) in shows() {
        let times = times(&scene);
        let mut show = Show::new(scene);
        for time in times.step_by(5) {
            show.clock.seek(time);
            for shape in [show.figures(SIZE), show.juggling(SIZE)].concat() {
                let bounds = match &shape {
                    Shape::Fill { geometry, .. } | Shape::Stroke { geometry, .. } => geometry.bounds(),
                    Shape::Text { center, .. } => (*center, *center).into(),
                };
                assert!(SIZE.to_rect().contains_rect(bounds), "{name} at {time}: {shape:?}");
            }
        }
    }
}

#[test]
fn every_flight_is_a_parabola_under_the_gravity_of_earth() {
    for text in ["3", "441", "97531", "(4,2x)*", "[54]24", "<3p 3|3p 3>"] {
        let show = show(&[("pattern", text), ("tempo", "4")]);
        let mut flights = 0;
        for time in times(&show) {
            let [before, now, after] = [-TICK, 0.0, TICK].map(|offset| props(&show, time + offset));
            for ((a, b), c) in before.iter().zip(&now).zip(&after).filter(|((a, _), c)| a.throw == c.throw) {
                if a.hand.or(c.hand).is_none() {
                    let acceleration = (a.at + c.at - b.at * 2.0) * (4.0 * 4.0 / (TICK * TICK));
                    assert!(acceleration.distance(dvec2(0.0, -980.0)) < 0.01, "{text}: {acceleration:?}");
                    flights += 1;
                }
            }
        }
        assert!(flights > 500, "{text}");
    }
}

#[test]
fn a_held_two_stays_in_the_hand_and_a_bounce_reaches_the_floor() {
    let all = |text| {
        let show = show(&[("pattern", text)]);
        times(&show).flat_map(|time| props(&show, time)).collect::<Vec<_>>()
    };
    assert!(all("423").iter().filter(|prop| prop.throw.height == 2).all(|prop| prop.hand.is_some()));
    assert!(all("42T3").iter().any(|prop| prop.throw.height == 2 && prop.hand.is_none()));
    for text in ["3B", "3BF", "5BB", "7BHL", "5BHF"] {
        assert!(all(text).iter().any(|prop| prop.at.y < 12.0), "{text}");
    }
}

#[test]
fn the_balls_of_a_crash_end_on_the_floor() {
    let show = show(&[("pattern", "354")]);
    let radius = stage(&show, SIZE).1.radius;
    assert!(props(&show, show.duration().end).iter().all(|prop| (prop.at.y - radius).abs() < 1.0));
}

#[test]
fn a_seamless_loop_ends_as_it_began() {
    for (name, show) in shows().into_iter().filter(|(_, show)| show.trace().crash().is_none()) {
        let Some(std::ops::Range { start, end }) = show.seamless_loop(2000) else { continue };
        for (first, last) in props(&show, start + 0.01).iter().zip(props(&show, end + 0.01)) {
            assert!(first.at.distance(last.at) < 1e-6, "{name}");
        }
    }
}

#[test]
fn each_kind_of_bounce_is_thrown_and_caught_its_own_way() {
    for (text, is_thrown_up, is_caught_rising) in
        [("3B", true, true), ("5B", true, true), ("5BF", false, false), ("7BHL", true, false), ("3BHF", false, true)]
    {
        let show = show(&[("pattern", text)]);
        let first_throw = times(&show).map(|time| props(&show, time)[0]).filter(|prop| prop.throw.beat == 0);
        let heights: Vec<f64> = first_throw.filter(|prop| prop.hand.is_none()).map(|prop| prop.at.y).collect();
        let [first, second, .., last_but_one, last] = heights[..] else { panic!("{text}") };
        assert_eq!((second > first, last > last_but_one), (is_thrown_up, is_caught_rising), "{text}");
    }
}
