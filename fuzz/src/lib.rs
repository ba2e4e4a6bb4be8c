//! What the targets share: taking a script all the way to shapes.

use jugglefest::scene::{Point, Script, Shape, Show};

pub fn assert_drawable(shapes: &[Shape]) {
    let is_finite = |point: &Point| point.x.is_finite() && point.y.is_finite();
    for shape in shapes {
        let is_sound = match shape {
            Shape::Box { center, size, corner, .. } => is_finite(center) && is_finite(size) && *corner >= 0.0,
            Shape::Stroke { curve, .. } => [curve.from, curve.control, curve.to].iter().all(is_finite),
            Shape::Text { center, .. } => is_finite(center),
        };
        assert!(is_sound, "{shape:?}");
    }
}

pub fn perform(script: &Script) {
    let Some(mut show) = Show::new(script) else { return };
    let size = Point::new(400.0, 240.0);
    for time in [-9.0, 0.4, 5.9, show.poster(), 1e6] {
        show.seek(time);
        show.advance(0.1, size);
        assert_drawable(&[show.juggler(size), show.backdrop(size, 0.0).0, show.overlay(size)].concat());
    }
    show.transcript();
    show.seamless_loop(100);
    show.select_written(1);
    show.grab_selected();
    show.point(size, Point::new(200.0, 180.0));
    assert_drawable(&show.overlay(size));
    show.caption();
    if let Some(swapped) = show.release() {
        assert!(jugglefest::siteswap::analyze(&swapped, script.settings.jugglers).valid, "{swapped}");
    }
}
