//! The library, the steps of a lesson, and parts of a trick.

mod common;

use fastrand::Rng;
use jugglefest::routine::{HandPaths, PropState};
use jugglefest::scene::{Attribute, Scene, Setup};
use jugglefest::siteswap::Throw;
use jugglefest::teaching::{library, recognize, steps};
use std::assert_matches;

fn scene(attributes: &[(Attribute, String)]) -> Scene {
    let (scene, problems) = Setup::read(attributes).scene();
    assert_eq!(problems.iter().find(|problem| problem.is_error()), None, "{attributes:?}");
    scene.unwrap()
}

fn samples() -> Vec<(Attribute, String)> {
    let mut rng = Rng::with_seed(15);
    let patterns = (0..150).map(|_| (Attribute::Pattern, common::random_pattern(&mut rng, false).text()));
    patterns.chain(library().iter().map(|trick| (Attribute::Trick, trick.recipe.id()))).collect()
}

#[test]
fn the_library_is_large_and_each_trick_is_itself() {
    assert!(library().len() >= 100 && library().iter().filter(|trick| trick.hands().is_some()).count() >= 25);
    assert_eq!(library().len(), jugglefest::scene::Recipe::all().count());
    for trick in library() {
        let name = trick.recipe.name;
        assert!(trick.pattern.is_valid() && trick.about.matches(". ").count() >= 1, "{name}");
        assert_eq!(recognize(trick.setup()).trick.map(|known| known.recipe), Some(trick.recipe));
        for first in &trick.learn_first {
            let first = library().iter().find(|other| other.recipe == *first).unwrap();
            assert!(first.difficulty <= trick.difficulty && first.recipe != trick.recipe, "{name}");
        }
    }
}

#[test]
fn no_two_balls_of_a_hand_path_pass_through_each_other() {
    for trick in library().iter().filter(|trick| trick.hands().is_some()) {
        let routine = trick.setup().scene().0.unwrap().into_running_routine();
        for moment in 0..600 {
            let props = routine.pose(f64::from(moment) * 0.005).props;
            let gaps = (0..props.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| props[a].place.distance(props[b].place));
            assert!(gaps.fold(f64::INFINITY, f64::min) > 8.0, "{}", trick.recipe.name);
        }
    }
}

#[test]
fn a_hand_path_is_read_as_it_is_written() {
    let others = ["(1)-T(2,3)(4,5,6)C(7)-(8).|(-0.5)(9)."].map(|text| HandPaths::parse(text).unwrap());
    for paths in library().iter().filter_map(|trick| trick.hands()).chain(&others) {
        assert_eq!(HandPaths::parse(&paths.to_string()).as_ref(), Some(paths));
    }
}

#[test]
fn every_step_that_is_worked_out_plays_and_the_last_is_the_whole() {
    for source in samples() {
        let steps = steps(&Setup::read(std::slice::from_ref(&source)));
        assert!(steps.last().is_none_or(|step| step.attributes.is_empty()));
        assert_eq!(steps.is_empty(), scene(std::slice::from_ref(&source)).trace().balls() == 0);
        for step in steps {
            scene(&[vec![source.clone()], step.attributes].concat());
        }
    }
}

#[test]
fn a_part_makes_the_first_throws_of_its_balls_and_ends_with_them_in_the_hands() {
    let mut rng = Rng::with_seed(3);
    for source in samples() {
        let whole = scene(std::slice::from_ref(&source));
        let kept: Vec<_> = whole.trace().kept().filter(|ball| ball.0 == 0 || rng.bool()).collect();
        if kept.is_empty() {
            continue;
        }
        let count = rng.usize(1..9);
        let letters = kept.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let part = scene(&[source.clone(), (Attribute::Only, letters), (Attribute::Throws, count.to_string())]);
        let is_kept = |throw: &Throw| kept.contains(&whole.trace().ball(throw));
        let expected: Vec<Throw> = whole.trace().thrown(0..500).filter(is_kept).take(count).collect();
        assert_eq!(Vec::from_iter(part.trace().thrown(0..500)), expected, "{source:?}");

        let (routine, end) = (part.routine(), part.duration().end / part.tempo());
        for (prop, ball) in routine.pose(end).props.iter().zip(&kept) {
            let last = expected.iter().rfind(|throw| whole.trace().ball(throw) == *ball);
            let hand = last.map_or(whole.trace().entries()[ball.0 as usize].from, |throw| throw.to);
            assert_matches!(prop.state, PropState::Held(holder) if holder == hand, "{source:?} {ball}");
        }
        // Nothing jumps, from the last throw to the end.
        let start = part.release(expected.last().unwrap());
        let places = |time: f64| {
            let pose = routine.pose(time);
            Vec::from_iter(pose.props.iter().map(|prop| prop.place).chain(pose.hands))
        };
        for moment in (0..200).map(|step| start - 0.01 + (end - start) * f64::from(step) / 200.0) {
            let farthest =
                places(moment).into_iter().zip(places(moment + 0.004)).map(|(a, b)| a.distance(b)).fold(0.0, f64::max);
            assert!(farthest < 20.0, "{source:?} jumps {farthest} cm at {moment}");
        }
    }
}

#[test]
fn a_step_says_one_hands_throws_together_and_keeps_their_x() {
    let first = |pattern| jugglefest::teaching::steps(&Setup::new(pattern))[0].to_string();
    assert!(first("144").contains("then a 4, a 4 and a 1 from the left hand, then"), "{}", first("144"));
    assert!(first("(6x,4x)(2x,4x)").contains("a 6x from the left hand"), "{}", first("(6x,4x)(2x,4x)"));
}
