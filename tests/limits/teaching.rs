use crate::assert_attribute_limit;
use jugglefest::scene::{Attribute, Setup, Shaper, Size};
use jugglefest::teaching::{Advice, recognize, steps};

fn count_steps(source: &str, is_counted: fn(&Advice) -> bool) -> usize {
    steps(&Setup::new(source)).iter().filter(|step| is_counted(&step.advice)).count()
}

#[test]
fn an_excerpt_has_1000_throws_and_opens_by_beat_1_million() {
    assert_attribute_limit(Attribute::Throws, "1000", "1001");
    assert_attribute_limit(Attribute::At, "1000000", "1000001");
}

#[test]
fn only_and_highlight_have_200_parts() {
    assert_attribute_limit(Attribute::Only, &"A-B ".repeat(200), &"A-B ".repeat(201));
    assert_attribute_limit(Attribute::Highlight, &"1-1 ".repeat(200), &"1-1 ".repeat(201));
}

#[test]
fn the_first_3_orbits_get_steps() {
    let orbits = |source| count_steps(source, |advice| matches!(advice, Advice::Orbit { .. }));
    assert_eq!(["999", "cccc"].map(orbits), [3, 3]);
}

#[test]
fn a_flash_has_500_throws() {
    let flashes = |source| count_steps(source, |advice| matches!(advice, Advice::Flash { .. }));
    assert_eq!(["{500}", "{501}"].map(flashes), [1, 0]);
}

#[test]
fn the_first_200_throws_and_32_points_can_be_shaped() {
    let shaper = |hands: String| Shaper::new(Setup::new(&format!("pattern=3;hands={hands}"))).unwrap();
    assert_eq!([200, 201].map(|throws| shaper("(10)(32).".repeat(throws)).throws().count()), [200, 200]);
    let handles = |points| {
        let mut shaper = shaper("(10)".repeat(points));
        shaper.size = Size::new(400.0, 400.0);
        shaper.handles().len()
    };
    assert_eq!([32, 33].map(handles), [32, 32]);
}

#[test]
fn a_pattern_is_named_up_to_120_beats_and_an_odd_period_counts_twice() {
    let is_named = |beats| recognize(&Setup::new(&format!("(3^{beats})"))).trick.is_some();
    assert_eq!([120, 122, 59, 61].map(is_named), [true, false, true, false]);
}
