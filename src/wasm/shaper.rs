//! What the page's editor of hand paths calls. Each change gives a new `hands` attribute, and leaves the shaper as it was.

use super::attributes::Attributes;
use super::list_to_js;
use super::theme::Theme;
use crate::render::canvas;
use crate::routine::HandPaths;
use crate::scene::{self, Camera, HandleKind};
use kurbo::{Point, Size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(Serialize, Tsify)]
pub struct Handle {
    kind: HandleKind,
    /// In pixels.
    x: f64,
    y: f64,
    /// In centimetres.
    across: f64,
    up: f64,
    forward: f64,
}

#[wasm_bindgen]
pub struct Shaper(scene::Shaper);

/// Nothing, unless the attributes are those of a valid siteswap.
#[wasm_bindgen(js_name = shaperFor)]
pub fn shaper_for(attributes: Ts<Attributes>) -> Option<Shaper> {
    scene::Shaper::new(Attributes::read(&attributes).0).map(Shaper)
}

impl Shaper {
    fn at_handle<Made>(&self, handle: usize, make: impl FnOnce(&scene::Handle) -> Made) -> Option<Made> {
        self.0.handles().get(handle).map(make)
    }

    fn changed(&self, change: impl FnOnce(&mut HandPaths)) -> String {
        let mut paths = self.0.paths.clone();
        change(&mut paths);
        paths.to_string()
    }
}

#[wasm_bindgen]
impl Shaper {
    /// A name for each throw that can be chosen.
    pub fn throws(&self) -> Vec<String> {
        self.0.throws().map(|name| name.to_string()).collect()
    }

    #[wasm_bindgen(js_name = throwNear)]
    pub fn throw_near(&self, beat: f64) -> usize {
        self.0.throw_near(beat as i64)
    }

    /// Chooses a throw, and how it is seen, and gives its handles.
    pub fn look(&mut self, throw: usize, camera: &str, width: f64, height: f64) -> Result<Vec<Ts<Handle>>, JsValue> {
        self.0.choose(throw);
        self.0.camera = Camera::parse(camera).unwrap_or(Camera::FRONT);
        self.0.size = Size::new(width, height);
        list_to_js(self.0.handles().into_iter().map(|scene::Handle { kind, place, at, .. }| Handle {
            kind,
            x: at.x,
            y: at.y,
            across: place.x,
            up: place.z,
            forward: place.y,
        }))
    }

    pub fn draw(&self, context: &Context, theme: &Theme, handle: usize) -> Result<(), JsValue> {
        canvas::paint(context, &theme.0, &self.at_handle(handle, |handle| self.0.picture(handle)).unwrap_or_default())
    }

    pub fn moved(&self, handle: usize, x: f64, y: f64) -> Option<String> {
        self.at_handle(handle, |handle| self.0.moved(handle, Point::new(x, y)).to_string())
    }

    #[wasm_bindgen(js_name = withPointAfter)]
    pub fn with_point_after(&self, handle: usize) -> Option<String> {
        self.at_handle(handle, |handle| self.0.with_point_after(handle).to_string())
    }

    pub fn without(&self, handle: usize) -> Option<String> {
        self.at_handle(handle, |handle| self.0.without(handle).to_string())
    }

    pub fn beats(&self) -> usize {
        self.0.paths.beats()
    }

    #[wasm_bindgen(js_name = withBeats)]
    pub fn with_beats(&self, beats: u8) -> String {
        self.changed(|paths| paths.set_beats(beats.into()))
    }

    pub fn width(&self) -> f64 {
        self.0.paths.width()
    }

    #[wasm_bindgen(js_name = withWidth)]
    pub fn with_width(&self, width: f64) -> String {
        self.changed(|paths| paths.set_width(width))
    }

    pub fn scoop(&self) -> Option<f64> {
        self.0.paths.scoop()
    }

    #[wasm_bindgen(js_name = withScoop)]
    pub fn with_scoop(&self, scoop: f64) -> String {
        self.changed(|paths| paths.set_scoop(scoop))
    }
}
