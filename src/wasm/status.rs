//! What a player's element needs to know, once its attributes have been read.

use super::data::Problem;
use crate::scene::{Scene, Setup};
use serde::Serialize;
use tsify::Tsify;

/// What the attributes came to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Status {
    /// If not, any picture is that of the last pattern that could be read.
    readable: bool,
    crashes: bool,
    /// Only a valid pattern has a number of balls.
    balls: Option<usize>,
    notation: String,
    /// The pattern in standard notation. Empty if it could not be read.
    normalized: String,
    /// Its title, or else its siteswap.
    name: String,
    /// Whether its landings can be swapped.
    swaps: bool,
    starts_paused: bool,
    /// How many of the engine's beats are one as written.
    ticks: usize,
    /// What to call a ball.
    prop: &'static str,
    /// The time that it opens at, if one is given.
    opens_at: Option<f64>,
    /// The time at which a finish is over.
    gathered: Option<f64>,
    summary: String,
    /// The opening throws in words.
    transcript: Vec<String>,
    shows_juggler: bool,
    shows_timeline: bool,
    shows_controls: bool,
    pub(super) rows: usize,
    speed: f64,
    problems: Vec<Problem>,
}

impl Status {
    /// With no scene, the earlier picture stays, and keeps its rows.
    pub(super) fn new(setup: &Setup, scene: Option<&Scene>, problems: Vec<Problem>, earlier_rows: usize) -> Self {
        let summary = scene.map(Scene::summary);
        let terms = summary.as_ref().map_or_default(|summary| summary.terms);
        Status {
            readable: scene.is_some(),
            crashes: summary.as_ref().is_some_and(|summary| summary.crash.is_some()),
            balls: summary.as_ref().filter(|summary| summary.crash.is_none()).map(|summary| summary.balls),
            notation: setup.source.identity().into(),
            name: scene.map_or_default(Scene::name),
            swaps: scene.is_some_and(Scene::is_editable),
            starts_paused: setup.settings.starts_paused || setup.settings.at.is_some(),
            opens_at: scene.and_then(Scene::opens_at),
            ticks: terms.ticks,
            prop: terms.prop,
            gathered: scene.and_then(Scene::gathered),
            normalized: scene.map_or_default(Scene::normalized),
            summary: summary.as_ref().map_or_default(ToString::to_string),
            transcript: scene.iter().flat_map(|scene| scene.transcript()).map(|story| story.to_string()).collect(),
            shows_juggler: setup.settings.view.unwrap_or_default().has_juggler(),
            shows_timeline: setup.settings.view.unwrap_or_default().has_timeline(),
            shows_controls: setup.settings.has_controls,
            rows: summary.map_or(earlier_rows, |summary| summary.rows),
            speed: setup.settings.speed,
            problems,
        }
    }
}
