use super::props::PropSize;
use super::skeleton::{FOREARM, SHIN, SPINE, Skeleton, THIGH, UPPER_ARM};
use crate::scene::{Attribute, Camera, Color, Geometry, Prop, Setup, Shape, Show};
use kurbo::{Rect, Size};

/// A pattern and one more attribute.
const TRICKS: [(&str, Attribute, &str); 17] = [
    ("3", Attribute::Prop, "ball"),
    ("441", Attribute::Prop, "ball"),
    ("97531", Attribute::Prop, "ball"),
    ("(4,2x)*", Attribute::Prop, "ball"),
    ("[54]24", Attribute::Prop, "ball"),
    ("5B", Attribute::Prop, "ball"),
    ("354", Attribute::Prop, "club"),
    ("3", Attribute::Hands, "mills-mess"),
    ("(4x,2)(4,2x)", Attribute::Hands, "factory"),
    ("3", Attribute::Hands, "backcrosses"),
    ("3", Attribute::Hands, "under-the-leg"),
    ("3", Attribute::Prop, "club"),
    ("5", Attribute::Prop, "ring"),
    ("<3p 3 3 3|3p 3 3 3>", Attribute::Prop, "club"),
    ("86277", Attribute::Jugglers, "2"),
    ("<3p2 3 3p3 3|3p1 3 3 3|3 3 3p1 3>", Attribute::Prop, "club"),
    ("<3p3 3|3p4 3|3p5 3|3p1 3|3p2 3>", Attribute::Prop, "club"),
];

fn show((pattern, attribute, value): (&str, Attribute, &str)) -> Show {
    Show::new(Setup::read(&[(Attribute::Pattern, pattern), (attribute, value)]).scene().0.unwrap())
}

fn skeleton(show: &Show, seconds: f64) -> Skeleton {
    let routine = &show.scene.routine;
    Skeleton::new(routine, &routine.pose(seconds), 0, PropSize::new(show.scene.settings.prop, 1.0), seconds)
}

#[test]
fn every_bone_keeps_its_length_and_every_hand_reaches_its_prop() {
    for trick in TRICKS {
        let show = show(trick);
        for seconds in (0..200).map(|tick| f64::from(tick) * 0.023) {
            let body = skeleton(&show, seconds);
            let arms = body.arms.map(|arm| [(arm.shoulder, arm.elbow, UPPER_ARM), (arm.elbow, arm.wrist, FOREARM)]);
            let legs = body.legs.map(|leg| [(leg.hip, leg.knee, THIGH), (leg.knee, leg.ankle, SHIN)]);
            for (from, to, length) in
                [arms, legs].concat().concat().into_iter().chain([(body.pelvis, body.chest, SPINE)])
            {
                assert!((from.distance(to) - length).abs() < 1e-6, "{trick:?} at {seconds}");
            }
            let routine = &show.scene.routine;
            for (arm, hand) in body.arms.iter().zip([0, routine.jugglers()]) {
                assert!(arm.wrist.distance(routine.hand(hand, seconds)) < 9.5, "{trick:?} at {seconds}");
            }
        }
    }
}

#[test]
fn no_joint_jumps() {
    let joints =
        |body: Skeleton| [body.head, body.arms[0].elbow, body.arms[1].elbow, body.legs[0].knee, body.legs[1].knee];
    for trick in TRICKS {
        let show = show(trick);
        let frames: Vec<_> = (0..1000).map(|tick| joints(skeleton(&show, f64::from(tick) * 0.002))).collect();
        for (tick, [before, after]) in frames.array_windows().enumerate() {
            assert!(before.iter().zip(after).all(|(a, b)| a.distance(*b) < 3.0), "{trick:?} on tick {tick}");
        }
    }
}

fn bounds_of(shapes: &[Shape], is_wanted: impl Fn(Color) -> bool) -> Vec<Rect> {
    let bounds = |shape: &Shape| match shape {
        Shape::Solid { geometry, paint, .. } if is_wanted(paint.color) => match geometry {
            Geometry::Circle(circle) => Some(kurbo::Shape::bounding_box(circle)),
            Geometry::Path(path) => Some(kurbo::Shape::bounding_box(path)),
            _ => None,
        },
        _ => None,
    };
    shapes.iter().filter_map(bounds).collect()
}

#[test]
fn the_props_and_the_heads_stay_in_the_picture_from_every_preset() {
    for trick in TRICKS {
        let mut show = show(trick);
        for camera in ["front", "side", "back", "top", "juggler"].map(|name| Camera::parse(name).unwrap()) {
            // Nobody sees all that goes on behind their back, or among their neighbours.
            let is_partly_unseen = trick.2 == "backcrosses" || trick.0 == "354" || show.scene.routine.jugglers() > 2;
            if camera == Camera::Juggler && is_partly_unseen {
                continue;
            }
            show.camera = camera;
            for (tick, size) in (0..60).zip([Size::new(340.0, 360.0), Size::new(600.0, 240.0)].into_iter().cycle()) {
                show.clock.seek(f64::from(tick) * 0.23 - 1.5);
                let shapes = show.juggling(size);
                let parts = bounds_of(&shapes, |color| matches!(color, Color::Ball(_) | Color::Hair));
                assert!(!parts.is_empty() && shapes.iter().all(Shape::is_finite));
                let outside = parts.iter().find(|part| !size.to_rect().contains_rect(**part));
                assert_eq!(outside, None, "{trick:?} from {camera} on tick {tick}");
            }
        }
    }
}

#[test]
fn three_balls_fill_the_picture_from_the_waist_up() {
    let shapes = show(TRICKS[0]).juggling(Size::new(340.0, 360.0));
    let [shirt, hair] = [Color::Shirt(0), Color::Hair].map(|part| bounds_of(&shapes, |color| color == part));
    let top = hair[0].y0;
    let waist = shirt.iter().map(|part| part.y1).fold(0.0, f64::max);
    assert!(waist - top > 0.6 * 360.0, "from {top} to {waist}");
}

#[test]
fn a_ball_behind_the_back_is_hidden_from_the_front_and_not_from_behind() {
    let mut show = show(("3", Attribute::Hands, "backcrosses"));
    show.clock.seek(6.0);
    for (camera, is_ball_painted_last) in [("front", false), ("back", true)] {
        show.camera = Camera::parse(camera).unwrap();
        let shapes = show.juggling(Size::new(340.0, 360.0));
        let first = |color: Color| {
            shapes.iter().position(|shape| matches!(shape, Shape::Solid { paint, .. } if paint.color == color))
        };
        let torso = shapes.iter().position(|shape| {
            bounds_of(std::slice::from_ref(shape), |color| color == Color::Shirt(0))
                .iter()
                .any(|part| part.height() > 100.0)
        });
        assert_eq!(first(Color::Ball(0)).unwrap() > torso.unwrap(), is_ball_painted_last, "{camera}");
    }
}

#[test]
fn the_leg_is_above_a_ball_that_is_thrown_under_it() {
    let show = show(("3", Attribute::Hands, "under-the-leg"));
    let seconds = 10.0 / show.scene.tempo;
    let (body, hand) = (skeleton(&show, seconds), show.scene.routine.hand(0, seconds));
    assert!(body.legs[0].knee.z > hand.z + 5.0 && body.legs[1].knee.z < hand.z - 15.0);
}

#[test]
fn a_crowd_takes_few_shapes() {
    let crowd = format!("<{}3>", "3|".repeat(999));
    for pattern in ["{999}", &crowd] {
        let mut show = show((pattern, Attribute::Prop, "club"));
        assert_eq!(show.scene.settings.prop, Prop::Club);
        show.clock.seek(2000.0);
        assert!((100..1200).contains(&show.juggling(Size::new(340.0, 360.0)).len()));
    }
}

#[test]
fn a_camera_reads_back_from_its_name() {
    for text in ["front", "side", "back", "top", "juggler", "30 80"] {
        assert_eq!(Camera::parse(text).unwrap().to_string(), text);
    }
    assert_eq!(Camera::parse("(30, 80)"), Camera::parse("30 80"));
    assert_eq!(Camera::parse("30 200"), None);
    assert_eq!(Camera::FRONT.turned(-10.0, 50.0).to_string(), "350 90");
}

#[test]
fn a_picture_does_not_depend_on_those_before_it() {
    let (wide, narrow) = (Size::new(640.0, 360.0), Size::new(200.0, 360.0));
    let top = Camera::Outside { around: 0.0, down: 0.0 };
    for trick in TRICKS {
        let mut used = show(trick);
        for (camera, size) in [(top, wide), (top, narrow), (Camera::Juggler, narrow), (top, narrow)] {
            let mut fresh = show(trick);
            fresh.camera = camera;
            used.camera = camera;
            assert_eq!(used.juggling(size), fresh.juggling(size), "{trick:?}");
        }
    }
}
