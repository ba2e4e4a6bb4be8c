//! A scene as it plays. This only joins the scene, the clock and the selection, and hands them to the painters.

use super::timeline::{self, Backdrop, Layout, Scroll};
use super::{Camera, Caption, Clock, Look, Scene, Selection, Shape, Start, Target, juggler};
use kurbo::{Point, Size};

pub struct Show {
    pub scene: Scene,
    pub clock: Clock,
    pub selection: Selection,
    pub camera: Camera,
    scroll: Scroll,
}

impl Show {
    pub fn new(scene: Scene) -> Self {
        let mut clock = Clock::new(scene.duration(), scene.beats_per_second());
        if let Some(time) = scene.opens_at() {
            clock.seek(time);
        } else if scene.settings.start == Start::Running && !scene.stops() {
            clock.seek(scene.all_entered());
        }
        Show { camera: scene.camera(), scene, clock, selection: Selection::default(), scroll: Scroll::default() }
    }

    fn look(&self) -> Look<'_> {
        Look::new(&self.scene, self.selection.throw)
    }

    pub(super) fn layout(&self, size: Size) -> Layout<'_> {
        Layout::new(&self.scene, size, self.clock.time(), self.scroll.lag(self.clock.time()))
    }

    /// The picture of the jugglers.
    pub fn juggling(&self, size: Size) -> Vec<Shape> {
        let Scene { routine, stage, settings, tempo, .. } = &self.scene;
        let marked = self.scene.marked_balls(self.clock.time());
        let view = juggler::View { camera: self.camera, size, time: self.clock.time() / tempo };
        juggler::paint(routine, stage, self.look(), &marked, settings, view)
    }

    /// The timeline's lower layer, `margin` wider than the picture so that it can be slid along and used again.
    pub fn backdrop(&self, size: Size, margin: f64) -> (Vec<Shape>, Backdrop) {
        timeline::backdrop(self.layout(size), self.look(), self.selection.throw, margin)
    }

    /// How far to the left a backdrop has slid, unless it has to be drawn again.
    pub fn slide(&self, size: Size, drawn: &Backdrop) -> Option<f64> {
        drawn.slide(&self.layout(size), self.selection.throw)
    }

    /// The timeline's upper layer.
    pub fn overlay(&self, size: Size) -> Vec<Shape> {
        timeline::overlay(&self.layout(size), self.look(), self.selection.drag)
    }

    /// Plays on, unless a landing is being dragged. `size` is the timeline's, here and below.
    pub fn advance(&mut self, seconds: f64, size: Size) {
        if self.selection.is_dragging() {
            return;
        }
        let (lag, left_before) = (self.scroll.lag(self.clock.time()), self.layout(size).left);
        let time_before = self.clock.time();
        self.clock.advance(seconds);
        if self.clock.time() >= time_before {
            let layout = Layout::new(&self.scene, size, self.clock.time(), lag);
            self.scroll.follow(&layout, left_before, lag, self.selection.throw.is_some(), seconds);
        }
    }

    /// Moves time along with a drag of the timeline's background.
    pub fn pan(&mut self, size: Size, pixels: f64) {
        self.clock.seek(self.clock.time() - pixels / self.layout(size).beat_width);
    }

    /// Selects the throw under a pointer, or moves the landing that it holds. Says whether it is on a throw.
    pub fn point(&mut self, size: Size, point: Point) -> bool {
        if self.selection.is_dragging() {
            let target = self.layout(size).drop_target_at(point);
            self.selection.drag_to(target, Some(point));
            return true;
        }
        self.selection.throw = self.layout(size).throw_at(point);
        self.scroll.is_held = self.selection.throw.is_some();
        self.scroll.is_held
    }

    /// Selects a throw, and goes to its beat.
    pub fn select(&mut self, target: Target) {
        if let Some(throw) = target.find(&self.scene.trace, self.selection.throw, self.clock.time()) {
            self.clock.seek(throw.beat as f64);
            self.selection.select(throw);
        }
    }

    /// Picks up the landing at a point, or with `by_arc` that of the arc there.
    pub fn grab_at(&mut self, size: Size, point: Point, by_arc: bool) {
        let layout = self.layout(size);
        let throw = layout.landing_at(point).or_else(|| layout.throw_at(point).filter(|_| by_arc));
        self.selection.pick_up(throw.filter(|_| self.scene.is_editable()));
    }

    pub fn grab_selected(&mut self) {
        self.selection.pick_up(self.selection.throw.filter(|_| self.scene.is_editable()));
    }

    /// Lets go, and gives the new notation if two landings were swapped.
    pub fn release(&mut self) -> Option<String> {
        let swapped = self.swapped();
        self.selection.pick_up(None);
        swapped
    }

    fn swapped(&self) -> Option<String> {
        Some(self.scene.as_written(&self.selection.swapped(self.scene.trace.pattern())?))
    }

    pub fn caption(&self) -> Option<Caption> {
        let Some(drag) = self.selection.drag else {
            return self.selection.throw.map(|throw| Caption::Selected(self.scene.trace.story(&throw)));
        };
        let terms = self.scene.trace.pattern().terms();
        Some(match (drag.target.map(|other| (other, terms)), self.swapped()) {
            (None, _) => Caption::Dragging((drag.throw, terms)),
            (Some(other), None) => Caption::CannotSwap(other),
            (Some(other), Some(result)) => Caption::Swap { other, result },
        })
    }
}
