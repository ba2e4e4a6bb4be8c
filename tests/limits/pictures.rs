use crate::{assert_attribute_limit, categories, scene, side_by_side};
use jugglefest::problem::Category;
use jugglefest::render::svg::{SvgOptions, timeline};
use jugglefest::scene::{Attribute, Color, Geometry, Point, Setup, Shape, Show, Size};
use jugglefest::siteswap::Ball;
use std::collections::HashSet;

const SIZE: Size = Size::new(900.0, 600.0);

fn juggling(source: &str) -> Vec<Shape> {
    Show::new(scene(source)).juggling(SIZE)
}

fn color(shape: &Shape) -> Color {
    let (Shape::Fill { paint, .. }
    | Shape::Stroke { paint, .. }
    | Shape::Solid { paint, .. }
    | Shape::Text { paint, .. }) = shape;
    paint.color
}

/// The middles of the plain discs in some colours.
fn discs(shapes: &[Shape], is_wanted: fn(Color) -> bool) -> Vec<Point> {
    let center = |shape: &Shape| match shape {
        Shape::Fill { geometry: Geometry::Circle(circle), paint } if is_wanted(paint.color) => Some(circle.center),
        _ => None,
    };
    shapes.iter().filter_map(center).collect()
}

fn is_ball(color: Color) -> bool {
    matches!(color, Color::Ball(_))
}

/// How many jugglers are drawn in full.
fn shirts(shapes: &[Shape]) -> usize {
    let juggler = |shape| if let Color::Shirt(juggler) = color(shape) { Some(juggler) } else { None };
    HashSet::<usize>::from_iter(shapes.iter().filter_map(juggler)).len()
}

#[test]
fn the_timeline_has_8_jugglers_and_says_so() {
    let [within, past] = [8, 9].map(|jugglers| scene(&side_by_side("3", jugglers)));
    let rails = |shapes: Vec<Shape>| shapes.iter().filter(|shape| color(shape) == Color::Line).count();
    assert_eq!([&within, &past].map(|scene| rails(scene.still_timeline(SIZE))), [2 * 8, 2 * 8]);
    assert!(!within.summary().to_string().contains("the first"));
    assert!(past.summary().to_string().ends_with("The timeline shows the first 8 of 9 jugglers."));
    assert_eq!(shirts(&Show::new(past).juggling(SIZE)), 9);
}

#[test]
fn the_timeline_has_1500_arcs() {
    let arcs = |balls| {
        // One multiplex, with nothing else in view.
        let shapes = scene(&format!("[{}](0^99)", "{100}".repeat(balls))).still_timeline(SIZE);
        let is_bent = |shape: &&Shape| match shape {
            Shape::Stroke { geometry: Geometry::Curve(curve), .. } => {
                curve.p1.distance(curve.p0.midpoint(curve.p2)) > 1.0
            }
            _ => false,
        };
        shapes.iter().filter(is_bent).filter(|shape| is_ball(color(shape))).count()
    };
    assert_eq!([1_499, 1_500, 1_501].map(arcs), [1_499, 1_500, 1_500]);
}

#[test]
fn the_timeline_keeps_64_balls_apart() {
    let are_apart = |balls| {
        let places = discs(&Show::new(scene(&format!("[{}]", "1".repeat(balls)))).overlay(SIZE), is_ball);
        assert_eq!(places.len(), balls);
        (0..balls).all(|ball| places[..ball].iter().all(|other| other.distance(places[ball]) >= 12.0))
    };
    assert_eq!([64, 65].map(are_apart), [true, false]);
}

#[test]
fn the_text_of_a_timeline_has_24_throws() {
    // It covers a period and the highest throw.
    assert_eq!(["(3^20)", "(3^21)", "(3^22)"].map(|text| scene(text).transcript().len()), [23, 24, 24]);
}

#[test]
fn colours_come_round_after_10_balls_and_6_shirts_and_letters_never_do() {
    for (color, count) in [(Color::Ball as fn(usize) -> Color, 10), (Color::Shirt, 6)] {
        assert_eq!(HashSet::<_>::from_iter((0..count).map(|number| color(number).rgba(false))).len(), count);
        assert_eq!(color(count).rgba(false), color(0).rgba(false));
    }
    assert_eq!(HashSet::<_>::from_iter((0..10_000).map(|ball| Ball(ball).to_string())).len(), 10_000);
}

#[test]
fn over_16_jugglers_are_markers_of_which_at_most_200_are_drawn() {
    let picture = |jugglers| juggling(&side_by_side("1", jugglers));
    assert_eq!([16, 17].map(|jugglers| shirts(&picture(jugglers))), [16, 0]);
    let heads = |jugglers| discs(&picture(jugglers), |color| color == Color::Skin).len();
    assert_eq!([17, 200, 201, 1_000].map(heads), [17, 200, 101, 200]);
}

#[test]
fn over_100_props_are_dots_of_which_at_most_600_are_drawn() {
    let picture = |balls: usize| juggling(&format!("{{{balls}}}"));
    let outlined = |balls| {
        picture(balls).iter().filter(|shape| matches!(shape, Shape::Solid { .. }) && is_ball(color(shape))).count()
    };
    assert_eq!([100, 101].map(outlined), [100, 0]);
    assert_eq!([101, 600, 601].map(|balls| discs(&picture(balls), is_ball).len()), [101, 600, 201]);
}

#[test]
fn one_hand_shows_7_balls_apart() {
    let places = |balls| {
        let shapes = juggling(&format!("([{}],0)", "2".repeat(balls)));
        let balls = shapes.iter().filter_map(|shape| match shape {
            Shape::Solid { geometry, paint, .. } if is_ball(paint.color) => Some(geometry.bounds().center()),
            _ => None,
        });
        HashSet::<_>::from_iter(balls.map(|center| (center.x.to_bits(), center.y.to_bits()))).len()
    };
    assert_eq!([7, 8].map(places), [7, 7]);
}

#[test]
fn a_name_has_24_characters() {
    assert_attribute_limit(Attribute::Names, &"é".repeat(24), &"é".repeat(25));
}

#[test]
fn tempo_dwell_and_speed_have_ranges() {
    for (attribute, within, past) in [
        (Attribute::Tempo, "0.5", "0.49"),
        (Attribute::Tempo, "30", "30.1"),
        (Attribute::Dwell, "0.1", "0.09"),
        (Attribute::Dwell, "1.9", "1.91"),
        (Attribute::Speed, "0.05", "0.049"),
        (Attribute::Speed, "4", "4.1"),
    ] {
        assert_attribute_limit(attribute, within, past);
    }
}

#[test]
fn a_hand_path_has_200000_characters_and_reaches_20_metres() {
    assert_attribute_limit(Attribute::Hands, "((10)(32).)^22221(10)(32.5).", "((10)(32).)^22221(10)(32.25).");
    assert_attribute_limit(Attribute::Hands, "(10)(2000,2000,2000).", "(10)(32,2001).");
}

#[test]
fn a_hand_path_is_left_out_past_400000_points() {
    let problems = |beats| {
        let (scene, problems) = Setup::new(&format!("pattern=(3^{beats});hands={}.", "(10)(32)".repeat(50))).scene();
        assert!(scene.is_some());
        categories(&problems)
    };
    assert_eq!([4_000, 4_001].map(problems), [vec![], vec![Category::Limit]]);
}

#[test]
fn an_svg_has_120_beats_unless_it_is_wider() {
    let long = scene("(1^500)");
    let size = long.still_timeline_size();
    let number_in_view = |shape| match shape {
        Shape::Text { center, text, .. } if center.x < size.width => text.parse::<usize>().ok(),
        _ => None,
    };
    assert_eq!(long.still_timeline(size).into_iter().filter_map(number_in_view).max(), Some(120));

    let svg = |width| timeline("(1^500)", &SvgOptions { width, ..SvgOptions::default() }).unwrap();
    assert_eq!(svg(None), svg(Some(size.width as usize)));
    assert!(svg(Some(10_000)).contains(">150</text>"));
}

#[test]
fn an_svg_has_100_to_10000_pixels_a_side() {
    for (pixels, is_drawn) in [(99, false), (100, true), (10_000, true), (10_001, false)] {
        for (width, height) in [(Some(pixels), None), (None, Some(pixels))] {
            assert_eq!(timeline("3", &SvgOptions { width, height, ..SvgOptions::default() }).is_ok(), is_drawn);
        }
    }
}
