//! What `<siteswap-player>` calls.

use super::{plain, text_within};
use crate::problem::Problem;
use crate::render::canvas;
use crate::scene::{Backdrop, Color, GUTTER, Point, Script, Show};
use crate::siteswap::{MAX_TEXT, Parsed, Pattern};
use js_sys::JsString;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// Each colour's name, with its light and dark defaults.
#[wasm_bindgen(unchecked_return_type = "[string, string, string][]")]
pub fn palette() -> JsValue {
    plain(&Color::DEFAULTS.as_slice())
}

/// How much of the timeline's backdrop, from the left, does not slide.
#[wasm_bindgen]
pub fn gutter() -> f64 {
    GUTTER
}

/// What the attributes came to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Status<'a> {
    /// If not, any picture is that of the last pattern that could be read.
    readable: bool,
    crashes: bool,
    /// Only a valid pattern has a number of balls.
    balls: Option<usize>,
    notation: &'a str,
    /// The pattern in standard notation. Empty if it could not be read.
    normalized: String,
    summary: String,
    shows_juggler: bool,
    shows_timeline: bool,
    shows_controls: bool,
    rows: usize,
    speed: f64,
    problems: Vec<Problem>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Player {
    /// The last script with a pattern, and its show.
    playing: Option<(Script, Show)>,
    /// The timeline's size when it was last drawn, which is what a pointer is over.
    size: Point,
    backdrop: Option<Backdrop>,
}

impl Player {
    fn with<T: Default>(&mut self, action: impl FnOnce(&mut Show, Point) -> T) -> T {
        self.playing.as_mut().map(|(_, show)| action(show, self.size)).unwrap_or_default()
    }
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Player {
        Player::default()
    }

    /// Reads the attributes afresh. The clock runs on if the pattern is the same, or if `keep_time` is set.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn configure(&mut self, names: Vec<String>, values: Vec<JsString>, keep_time: bool) -> JsValue {
        let values: Vec<Option<String>> = values.iter().map(|value| text_within(value, MAX_TEXT)).collect();
        let attributes: Vec<_> =
            names.iter().zip(&values).map(|(name, value)| (&**name, value.as_deref().unwrap_or(""))).collect();
        let script = Script::read(&attributes);
        let mut problems = if values.contains(&None) { Parsed::too_long().problems } else { script.problems.clone() };
        let show = Show::new(&script);
        let crash = show.as_ref().and_then(|show| show.trace().crash());
        problems.extend(show.as_ref().and_then(|show| show.problem(&script)));
        let status = plain(&Status {
            readable: show.is_some(),
            crashes: crash.is_some(),
            balls: show.as_ref().filter(|_| crash.is_none()).map(|show| show.trace().balls()),
            notation: script.notation(),
            normalized: script.pattern.as_ref().map(Pattern::text).unwrap_or_default(),
            summary: show.as_ref().map(Show::summary).unwrap_or_default(),
            shows_juggler: script.settings.shows_juggler,
            shows_timeline: script.settings.shows_timeline,
            shows_controls: script.settings.shows_controls,
            rows: show.as_ref().or(self.playing.as_ref().map(|(_, old)| old)).map_or(1, Show::rows),
            speed: script.settings.speed,
            problems,
        });
        if let Some(mut show) = show {
            if let Some((_, old)) = self.playing.as_ref().filter(|(old, _)| keep_time || script.continues(old)) {
                show.seek(old.time());
            }
            (self.playing, self.backdrop) = (Some((script, show)), None);
        }
        status
    }

    pub fn time(&mut self) -> f64 {
        self.with(|show, _| show.time())
    }

    /// The first and the last time on the scrubber.
    pub fn chapter(&mut self) -> Vec<f64> {
        self.with(|show, _| <[f64; 2]>::from(show.chapter()).into())
    }

    pub fn seek(&mut self, time: f64) {
        self.with(|show, _| show.seek(time));
    }

    #[wasm_bindgen(js_name = seekPoster)]
    pub fn seek_poster(&mut self) {
        self.with(|show, _| show.seek(show.poster()));
    }

    pub fn step(&mut self, beats: f64) {
        self.with(|show, _| show.step(beats as i32));
    }

    pub fn drag(&mut self, pixels: f64) {
        self.with(|show, size| show.drag(size, pixels));
    }

    pub fn advance(&mut self, seconds: f64) {
        self.with(|show, size| show.advance(seconds, size));
    }

    /// The throws made on a beat, from 0.
    #[wasm_bindgen(unchecked_return_type = "ThrowInfo[]")]
    pub fn throws(&mut self, beat: i32) -> JsValue {
        plain(&self.with(|show, _| show.throws(beat.into())))
    }

    #[wasm_bindgen(js_name = drawFigures)]
    pub fn draw_figures(&mut self, context: &CanvasRenderingContext2d, width: f64, height: f64, theme: &Theme) {
        canvas::paint(context, &theme.0, &self.with(|show, _| show.figures(Point::new(width, height))));
    }

    #[wasm_bindgen(js_name = drawJuggling)]
    pub fn draw_juggling(&mut self, context: &CanvasRenderingContext2d, width: f64, height: f64, theme: &Theme) {
        canvas::paint(context, &theme.0, &self.with(|show, _| show.juggling(Point::new(width, height))));
    }

    /// How far to the left the timeline's backdrop has slid. Nothing, if it has to be drawn again.
    pub fn slide(&mut self, width: f64, height: f64) -> Option<f64> {
        let (_, show) = self.playing.as_ref()?;
        show.slide(self.size, self.backdrop.as_ref().filter(|_| self.size == Point::new(width, height))?)
    }

    #[wasm_bindgen(js_name = drawBackdrop)]
    pub fn draw_backdrop(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f64,
        height: f64,
        theme: &Theme,
        margin: f64,
    ) {
        self.size = Point::new(width, height);
        let Some((shapes, drawn)) = self.with(|show, size| Some(show.backdrop(size, margin))) else { return };
        canvas::paint(context, &theme.0, &shapes);
        self.backdrop = Some(drawn);
    }

    #[wasm_bindgen(js_name = drawOverlay)]
    pub fn draw_overlay(&mut self, context: &CanvasRenderingContext2d, theme: &Theme) {
        canvas::paint(context, &theme.0, &self.with(|show, size| show.overlay(size)));
    }

    pub fn transcript(&mut self) -> Vec<String> {
        self.with(|show, _| show.transcript())
    }

    pub fn caption(&mut self) -> Option<String> {
        self.with(|show, _| show.caption())
    }

    pub fn point(&mut self, x: f64, y: f64) -> bool {
        self.with(|show, size| show.point(size, Point::new(x, y)))
    }

    pub fn deselect(&mut self) {
        self.with(|show, _| show.deselect());
    }

    #[wasm_bindgen(js_name = selectNext)]
    pub fn select_next(&mut self, forward: bool) {
        self.with(|show, _| show.select_next(forward));
    }

    #[wasm_bindgen(js_name = selectBeat)]
    pub fn select_beat(&mut self, beat: i32) {
        self.with(|show, _| show.select_beat(beat.into()));
    }

    #[wasm_bindgen(js_name = selectWritten)]
    pub fn select_written(&mut self, offset: u32) {
        self.with(|show, _| show.select_written(offset));
    }

    #[wasm_bindgen(js_name = grabAt)]
    pub fn grab_at(&mut self, x: f64, y: f64, by_arc: bool) -> bool {
        self.with(|show, size| show.grab_at(size, Point::new(x, y), by_arc))
    }

    #[wasm_bindgen(js_name = grabSelected)]
    pub fn grab_selected(&mut self) -> bool {
        self.with(|show, _| show.grab_selected())
    }

    #[wasm_bindgen(js_name = isGripping)]
    pub fn is_gripping(&mut self) -> bool {
        self.with(|show, _| show.is_gripping())
    }

    /// The new `pattern` attribute, if two landings were swapped.
    pub fn release(&mut self) -> Option<String> {
        let (script, show) = self.playing.as_mut()?;
        Some(script.rewritten(&show.release()?))
    }

    /// The start and the end of a seamless loop, and its length in seconds. Empty if it would last longer than given.
    #[cfg(feature = "package")]
    #[wasm_bindgen(js_name = seamlessLoop)]
    pub fn seamless_loop(&mut self, most_seconds: f64) -> Vec<f64> {
        self.with(|show, _| match show.seamless_loop((most_seconds * show.rate()) as usize) {
            Some((start, end)) => vec![start, end, (end - start) / show.rate()],
            None => Vec::new(),
        })
    }
}

/// A CSS colour for each role, handed over once and not on every frame.
#[wasm_bindgen]
pub struct Theme(pub(super) Vec<JsString>);

#[wasm_bindgen]
impl Theme {
    /// The colours of [`palette`], then the colour of the label on each ball.
    #[wasm_bindgen(constructor)]
    pub fn new(colors: Vec<JsString>) -> Theme {
        Theme(colors)
    }
}
