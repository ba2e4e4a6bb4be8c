//! The timeline's picture, and pointing at it.

use super::{GUTTER, balls};
use crate::scene::{Point, Scene, Settings, Shape, Show, Size, Start};
use crate::test_patterns::{SHOWCASE, pattern};
use kurbo::{ParamCurveExtrema, QuadBez};

const SIZE: Size = Size::new(900.0, 300.0);

fn show(text: &str) -> Show {
    Show::new(Scene::new(pattern(text), Settings { start: Start::Launch, ..Settings::default() }))
}

/// The middle of each chip in view, in the order of the throws.
fn chips(show: &Show) -> Vec<Point> {
    let layout = show.layout(SIZE);
    layout.visible_throws().iter().map(|throw| layout.chip(throw)).collect()
}

#[test]
fn it_spells_the_jugglefest_answer() {
    let letter = |shape| match shape {
        Shape::Text { text, center, .. } if center.x > GUTTER && text.chars().all(char::is_uppercase) => Some(text),
        _ => None,
    };
    let letters: String = show("345").backdrop(SIZE, 0.0).0.into_iter().filter_map(letter).collect();
    assert!(letters.starts_with("ABCADBACDABCAD"), "{letters}");
}

#[test]
fn arcs_rise_with_the_height_and_twins_are_apart() {
    let tops = |text| {
        let show = show(text);
        let layout = show.layout(SIZE);
        let top = |arc: QuadBez| arc.bounding_box().y0;
        layout.visible_throws().iter().map(|throw| top(layout.arc(throw))).collect::<Vec<_>>()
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
        show.caption().unwrap().to_string(),
        "Beat 4: ball A comes from the 3 on beat 1, and the left hand throws it with height 3, \
         to land in the right hand on beat 7."
    );
    assert!(!show.point(SIZE, Point::new(50.0, 5.0)) && show.caption().is_none());
}

#[test]
fn dragging_one_landing_onto_another_swaps_them() {
    let mut show = show("333");
    let chips = chips(&show);
    show.grab_at(SIZE, chips[3], false);
    show.point(SIZE, chips[5]);
    assert_eq!(show.release().as_deref(), Some("531"));
}

#[test]
fn the_view_holds_still_under_a_pointer_and_then_catches_up() {
    let mut show = show("3");
    show.clock.seek(20.0);
    let left = show.layout(SIZE).left;
    assert!(show.point(SIZE, chips(&show)[5]));
    (0..10).for_each(|_| show.advance(0.1, SIZE));
    assert!((show.layout(SIZE).left - left).abs() < 1e-9);
    show.selection.clear();
    (0..40).for_each(|_| show.advance(0.1, SIZE));
    assert!((show.layout(SIZE).left - left - (show.clock.time() - 20.0)).abs() < 0.01);
}

#[test]
fn no_ball_hides_another_or_a_height() {
    for text in ["345", "531", "97531", "[54]24", "[33][33][33]", "(4,2x)*", "(4x,4x)", "354", "441"] {
        let mut show = show(text);
        for tick in 0..400 {
            show.clock.seek(f64::from(tick) * 0.03);
            let layout = show.layout(SIZE);
            let balls = balls::place(&layout, layout.playhead());
            for (i, ball) in balls.iter().enumerate() {
                let is_clear = |of: Point, radius: f64| of.distance(ball.center) >= radius + ball.radius;
                assert!(balls[..i].iter().all(|other| is_clear(other.center, other.radius)), "{text} {tick}");
                assert!(chips(&show).into_iter().all(|chip| is_clear(chip, 10.0)), "{text} {tick}");
            }
        }
    }
}

#[test]
fn a_ball_is_on_a_rail_exactly_when_the_juggler_holds_it() {
    let mut show = show("345");
    for tick in 0..200 {
        let time = 4.013 + f64::from(tick) * 0.05;
        show.clock.seek(time);
        let layout = show.layout(SIZE);
        let props = show.scene.routine.pose(time / show.scene.tempo).props;
        let rail_of = |ball: balls::PlacedBall| (0..2).find(|&hand| layout.rail(hand) == ball.center.y);
        assert!(
            balls::place(&layout, time).into_iter().map(rail_of).eq(props.iter().map(|prop| prop.hand())),
            "{time}"
        );
    }
}

#[test]
fn every_number_is_finite_at_any_size() {
    for text in SHOWCASE.iter().chain(&["354", "30"]) {
        let mut show = show(text);
        for (time, size) in [(-1.5, SIZE), (3.3, Size::new(1.0, 1.0)), (1e8, Size::new(5000.0, 40.0))] {
            show.clock.seek(time);
            let shapes = [show.backdrop(size, 0.0).0, show.overlay(size), show.scene.still_timeline(size)].concat();
            assert_eq!(shapes.iter().find(|shape| !shape.is_finite()), None, "{text} at {time}");
        }
    }
}
