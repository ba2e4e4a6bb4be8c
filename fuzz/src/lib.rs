//! What the targets share: taking a setup all the way to shapes.

use jugglefest::scene::{Point, Setup, Shape, Shaper, Show, Size, Target};
use jugglefest::siteswap::Pattern;

pub fn assert_drawable(shapes: &[Shape]) {
    assert_eq!(shapes.iter().find(|shape| !shape.is_finite()), None);
}

/// Large patterns take the same paths as small ones, only slowly, and are skipped.
pub fn perform(setup: &Setup) {
    let is_large = |pattern: &Pattern| pattern.written_throws().len() > 60 || pattern.total_height() > 600;
    if setup.source.parse(setup.settings.jugglers).pattern.as_ref().is_some_and(is_large) {
        return;
    }
    let Some(scene) = setup.scene().0.filter(|scene| !is_large(scene.trace().pattern())) else { return };
    scene.to_jml().ok();
    scene.throw_kinds();
    jugglefest::teaching::steps(setup);
    if let Some(mut shaper) = Shaper::new(setup.clone()) {
        shaper.size = Size::new(300.0, 300.0);
        for handle in shaper.handles() {
            assert_drawable(&shaper.picture(&handle));
            shaper.with_point_after(&handle).set_scoop(10.0);
        }
    }
    let mut show = Show::new(scene);
    let size = Size::new(400.0, 240.0);
    for time in [-9.0, 0.4, 5.9, show.scene.still_moment(), 1e6] {
        show.clock.seek(time);
        show.advance(0.1, size);
        assert_drawable(&[show.juggling(size), show.backdrop(size, 0.0).0, show.overlay(size)].concat());
    }
    show.scene.transcript();
    show.scene.seamless_loop(100);
    show.select(Target::Offset(1));
    show.grab_selected();
    show.point(size, Point::new(200.0, 180.0));
    assert_drawable(&show.overlay(size));
    show.caption();
    if let Some(swapped) = show.release() {
        assert!(jugglefest::siteswap::analyze(&swapped, setup.settings.jugglers).is_valid(), "{swapped}");
    }
}
