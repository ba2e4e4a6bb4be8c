//! The numbers in docs/limits.md, each at the limit and just past it. The modules follow its sections.

#[path = "../common/mod.rs"]
mod common;
mod juggling_lab;
mod patterns;
mod pictures;
mod puzzles;
mod searching;
mod teaching;

use jugglefest::problem::{Category, Problem};
use jugglefest::scene::{Attribute, Scene, Setup};

fn scene(source: &str) -> Scene {
    let (scene, problems) = Setup::new(source).scene();
    scene.unwrap_or_else(|| panic!("{problems:?}"))
}

fn categories(problems: &[Problem]) -> Vec<Category> {
    problems.iter().map(|problem| problem.kind.category()).collect()
}

fn problems_of(source: &str) -> Vec<Category> {
    categories(&Setup::new(source).scene().1)
}

/// The cascade plays with either value, and only the second is a problem.
#[track_caller]
fn assert_attribute_limit(attribute: Attribute, within: &str, past: &str) {
    for (value, expected) in [(within, vec![]), (past, vec![Category::Attribute])] {
        let (scene, problems) = Setup::read(&[(Attribute::Pattern, "3"), (attribute, value)]).scene();
        assert!(scene.is_some());
        assert_eq!(categories(&problems), expected, "{attribute:?}");
    }
}

/// The text with spaces after it, to make up this many bytes.
fn padded(text: &str, length: usize) -> String {
    text.to_string() + &" ".repeat(length - text.len())
}

/// Jugglers who each make the same throws, and never pass.
fn side_by_side(throws: &str, jugglers: usize) -> String {
    format!("<{}>", vec![throws; jugglers].join("|"))
}
