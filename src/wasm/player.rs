//! What `<siteswap-player>` calls. Times are in beats from 0.

use super::attributes::Attributes;
use super::data::{Problem, ThrowInfo};
use super::status::Status;
use super::text::Places;
use super::theme::Theme;
use super::{list_to_js, to_js};
use crate::render::canvas;
use crate::scene::{Backdrop, GUTTER, Setup, Show, Target};
use kurbo::{Point, Size};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// How much of the timeline's backdrop, from the left, does not slide.
#[wasm_bindgen]
pub fn gutter() -> f64 {
    GUTTER
}

/// The last attributes that had a pattern.
struct Playing {
    setup: Setup,
    show: Show,
    /// For the notation.
    places: Places,
    rows: usize,
    backdrop: Option<Backdrop>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Player {
    playing: Option<Playing>,
    /// The timeline's size when it was last drawn, which is what a pointer is over.
    size: Size,
}

impl Player {
    /// Acts on the show, if there is one yet.
    fn with<T: Default>(&mut self, action: impl FnOnce(&mut Show, Size) -> T) -> T {
        self.playing.as_mut().map_or_default(|playing| action(&mut playing.show, self.size))
    }
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Player {
        Player::default()
    }

    /// Reads the attributes afresh. Unless `keep_time` says, the clock runs on if the pattern is the same.
    pub fn configure(&mut self, attributes: Ts<Attributes>, keep_time: Option<bool>) -> Result<Ts<Status>, JsValue> {
        let (setup, _) = Attributes::read(&attributes);
        let (scene, problems) = setup.scene();
        let places = Places::new(setup.source.notation());
        let earlier_rows = self.playing.as_ref().map_or(1, |playing| playing.rows);
        let status = Status::new(&setup, scene.as_ref(), Problem::list(&problems, &places), earlier_rows);
        if let Some(scene) = scene {
            let mut show = Show::new(scene);
            if let Some(earlier) =
                self.playing.as_ref().filter(|earlier| keep_time.unwrap_or_else(|| setup.continues(&earlier.setup)))
            {
                show.clock.seek(earlier.show.clock.time());
            }
            self.playing = Some(Playing { setup, show, places, rows: status.rows, backdrop: None });
        }
        to_js(status)
    }

    pub fn time(&mut self) -> f64 {
        self.with(|show, _| show.clock.time())
    }

    /// The first and the last time on the scrubber.
    #[wasm_bindgen(js_name = scrubberRange)]
    pub fn scrubber_range(&mut self) -> Vec<f64> {
        let range = self.with(|show, _| show.scene.scrubber_range(show.clock.time()));
        vec![range.start, range.end]
    }

    pub fn seek(&mut self, time: f64) {
        self.with(|show, _| show.clock.seek(time));
    }

    #[wasm_bindgen(js_name = seekStillMoment)]
    pub fn seek_still_moment(&mut self) {
        self.with(|show, _| show.clock.seek(show.scene.still_moment()));
    }

    pub fn step(&mut self, beats: f64) {
        self.with(|show, _| show.clock.step(beats as i32));
    }

    pub fn pan(&mut self, pixels: f64) {
        self.with(|show, size| show.pan(size, pixels));
    }

    pub fn advance(&mut self, seconds: f64) {
        self.with(|show, size| show.advance(seconds, size));
    }

    /// The throws made on a beat.
    pub fn throws(&self, beat: i32) -> Result<Vec<Ts<ThrowInfo>>, JsValue> {
        let Some(Playing { show, places, .. }) = &self.playing else { return Ok(Vec::new()) };
        let (trace, beat) = (show.scene.trace(), i64::from(beat));
        list_to_js(trace.thrown(beat..beat + 1).map(|throw| ThrowInfo::new(&trace.facts(&throw), places)))
    }

    /// As the `camera` attribute.
    pub fn camera(&mut self) -> String {
        self.with(|show, _| show.camera.to_string())
    }

    /// In degrees.
    #[wasm_bindgen(js_name = turnCamera)]
    pub fn turn_camera(&mut self, around: f64, down: f64) {
        self.with(|show, _| show.camera = show.camera.turned(around, down));
    }

    /// The name of the preset that comes after this camera.
    #[wasm_bindgen(js_name = nextCamera)]
    pub fn next_camera(&mut self) -> String {
        self.with(|show, _| show.camera.next_preset().to_string())
    }

    #[cfg(feature = "page")]
    #[wasm_bindgen(js_name = poseAsSvg)]
    pub fn pose_as_svg(&mut self, width: f64, height: f64, dark: bool) -> String {
        self.with(|show, _| crate::render::svg::pose(show, Size::new(width, height), dark))
    }

    /// From beat 1, for paper.
    #[cfg(feature = "page")]
    #[wasm_bindgen(js_name = timelineAsSvg)]
    pub fn timeline_as_svg(&mut self) -> String {
        self.with(|show, _| crate::render::svg::for_paper(&show.scene))
    }

    /// The different throws of the pattern, the highest first.
    #[cfg(feature = "page")]
    #[wasm_bindgen(js_name = throwKinds)]
    pub fn throw_kinds(&mut self) -> Result<Vec<Ts<super::page::ThrowKind>>, JsValue> {
        list_to_js(self.with(|show, _| show.scene.throw_kinds()).into_iter().map(Into::into))
    }

    /// One juggler's beats a second, as played.
    #[cfg(feature = "page")]
    pub fn tempo(&mut self) -> f64 {
        self.with(|Show { scene, .. }, _| scene.beats_per_second() / scene.trace().pattern().beats_per_throw() as f64)
    }

    #[wasm_bindgen(js_name = drawJuggling)]
    pub fn draw_juggling(&mut self, context: &Context, width: f64, height: f64, theme: &Theme) -> Result<(), JsValue> {
        canvas::paint(context, &theme.0, &self.with(|show, _| show.juggling(Size::new(width, height))))
    }

    /// How far to the left the timeline's backdrop has slid. Nothing, if it has to be drawn again.
    pub fn slide(&self, width: f64, height: f64) -> Option<f64> {
        let playing = self.playing.as_ref().filter(|_| self.size == Size::new(width, height))?;
        playing.show.slide(self.size, playing.backdrop.as_ref()?)
    }

    #[wasm_bindgen(js_name = drawBackdrop)]
    pub fn draw_backdrop(
        &mut self,
        context: &Context,
        width: f64,
        height: f64,
        theme: &Theme,
        margin: f64,
    ) -> Result<(), JsValue> {
        self.size = Size::new(width, height);
        let Some(playing) = &mut self.playing else { return Ok(()) };
        let (shapes, drawn) = playing.show.backdrop(self.size, margin);
        playing.backdrop = Some(drawn);
        canvas::paint(context, &theme.0, &shapes)
    }

    #[wasm_bindgen(js_name = drawOverlay)]
    pub fn draw_overlay(&mut self, context: &Context, theme: &Theme) -> Result<(), JsValue> {
        canvas::paint(context, &theme.0, &self.with(|show, size| show.overlay(size)))
    }

    pub fn caption(&mut self) -> Option<String> {
        self.with(|show, _| show.caption()).map(|caption| caption.to_string())
    }

    pub fn point(&mut self, x: f64, y: f64) -> bool {
        self.with(|show, size| show.point(size, Point::new(x, y)))
    }

    pub fn deselect(&mut self) {
        self.with(|show, _| show.selection.clear());
    }

    #[wasm_bindgen(js_name = selectNext)]
    pub fn select_next(&mut self, forward: bool) {
        self.with(|show, _| show.select(if forward { Target::Next } else { Target::Previous }));
    }

    #[wasm_bindgen(js_name = selectBeat)]
    pub fn select_beat(&mut self, beat: i32) {
        self.with(|show, _| show.select(Target::Beat(beat.into())));
    }

    #[wasm_bindgen(js_name = selectOffset)]
    pub fn select_offset(&mut self, offset: usize) {
        if let Some(Playing { show, places, .. }) = &mut self.playing {
            show.select(Target::Offset(places.to_bytes(offset)));
        }
    }

    #[wasm_bindgen(js_name = grabAt)]
    pub fn grab_at(&mut self, x: f64, y: f64, by_arc: bool) {
        self.with(|show, size| show.grab_at(size, Point::new(x, y), by_arc));
    }

    #[wasm_bindgen(js_name = grabSelected)]
    pub fn grab_selected(&mut self) {
        self.with(|show, _| show.grab_selected());
    }

    #[wasm_bindgen(js_name = isDragging)]
    pub fn is_dragging(&mut self) -> bool {
        self.with(|show, _| show.selection.is_dragging())
    }

    /// The new `pattern` attribute, if two landings were swapped.
    pub fn release(&mut self) -> Option<String> {
        let Playing { setup, show, .. } = self.playing.as_mut()?;
        Some(setup.source.with_notation(&show.release()?))
    }

    /// The start and the end of a seamless loop, and its length in seconds. Empty if it would last longer than given.
    #[cfg(feature = "page")]
    #[wasm_bindgen(js_name = seamlessLoop)]
    pub fn seamless_loop(&mut self, most_seconds: f64) -> Vec<f64> {
        self.with(|Show { scene, .. }, _| {
            let rate = scene.beats_per_second();
            let times = scene.seamless_loop((most_seconds * rate) as usize);
            times.map_or_else(Vec::new, |times| vec![times.start, times.end, (times.end - times.start) / rate])
        })
    }
}
