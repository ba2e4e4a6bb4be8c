//! SVG documents. To accept a changed picture, look at it, and run the tests with `INSTA_UPDATE=always`.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::SHOWCASE;
use jugglefest::render::svg::{self, SvgOptions};
use jugglefest::scene::{Attribute, Setup, Show, Size};

#[test]
fn text_stays_text_and_numbers_are_finite() {
    let options = SvgOptions { title: Some("<b>&\u{0}".into()), ..SvgOptions::default() };
    for pattern in SHOWCASE.iter().chain(&["354", "<script>", ""]) {
        let svg = svg::timeline(pattern, &options).unwrap();
        assert!(svg.contains("<title>&lt;b&gt;&amp; </title>") && !svg.contains("<script"), "{pattern}");
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{pattern}");
    }
}

#[test]
fn timelines_look_as_they_did() {
    let narrow = SvgOptions { width: Some(400), ..SvgOptions::default() };
    for (name, pattern, options) in [
        ("tower.svg", "531", narrow.clone()),
        ("crash.svg", "354", narrow.clone()),
        ("box-dark.svg", "(4,2x)*", SvgOptions { dark: true, ..narrow.clone() }),
        ("why-not-causal.svg", "86277", SvgOptions { jugglers: Some(2), causal: true, ..narrow }),
    ] {
        insta::assert_binary_snapshot!(name, svg::timeline(pattern, &options).unwrap().into_bytes());
    }
}

#[test]
fn a_pose_looks_as_it_did() {
    let setup = Setup::read(&[(Attribute::Pattern, "3"), (Attribute::Hands, "mills-mess"), (Attribute::Names, "<b>")]);
    let picture = svg::pose(&Show::new(setup.scene().0.unwrap()), Size::new(300.0, 360.0), false);
    assert!(picture.contains("&lt;b&gt;"));
    insta::assert_binary_snapshot!("pose.svg", picture.into_bytes());
}
