//! The timeline's lower layer: the grid, the arcs, the chips, and the gutter that they slide under.

use super::layout::{AXIS, CHIP_RADIUS, GUTTER, Layout, chip_text, chip_width};
use crate::scene::curves::shortened;
use crate::scene::shapes::Picture;
use crate::scene::{Color, Look, Paint, Scene, Shape};
use crate::siteswap::{Hand, Throw};
use kurbo::{Point, Size};

/// The width of the band along which a ball is carried.
const CARRY_WIDTH: f64 = 6.0;

/// What a backdrop was drawn for. Its first [`GUTTER`] pixels do not slide, and lie over the upper layer.
pub struct Backdrop {
    left: f64,
    beat: f64,
    selected: Option<Throw>,
    margin: f64,
}

impl Backdrop {
    /// How far to the left it has slid, unless it has to be drawn again.
    pub(in crate::scene) fn slide(&self, layout: &Layout, selected: Option<Throw>) -> Option<f64> {
        let slide = (layout.left - self.left) * layout.beat_width;
        let is_current = (self.beat, self.selected) == (layout.time.floor(), selected);
        (is_current && (0.0..=self.margin).contains(&slide)).then_some(slide)
    }
}

pub(in crate::scene) fn backdrop(
    mut layout: Layout,
    look: Look,
    selected: Option<Throw>,
    margin: f64,
) -> (Vec<Shape>, Backdrop) {
    layout.size.width += margin;
    let drawn = Backdrop { left: layout.left, beat: layout.time.floor(), selected, margin };
    (paint(&layout, look, selected, Some(layout.playhead())), drawn)
}

impl Scene {
    /// The first beats of the timeline, with nothing in motion.
    pub fn still_timeline(&self, size: Size) -> Vec<Shape> {
        paint(&Layout::new(self, size, 0.0, 0.0), Look::new(self, None), None, None)
    }

    /// A size for [`Scene::still_timeline`] that has room for the crash, or for two laps and the highest throw.
    pub fn still_timeline_size(&self) -> Size {
        let pattern = self.trace.pattern();
        let beats = self.trace.end().map_or(2 * pattern.period() + pattern.highest(), |end| end as usize + 2);
        let height = 110.0 + 170.0 * pattern.jugglers().min(super::MAX_ROWS) as f64;
        let layout = Layout::new(self, Size::new(1000.0, height), 0.0, 0.0);
        Size::new(layout.x(beats.clamp(12, 120) as f64 - 0.5).round(), height)
    }
}

fn paint(layout: &Layout, look: Look, selected: Option<Throw>, time: Option<f64>) -> Vec<Shape> {
    let mut painter = Painter { picture: Picture::on_background(layout.size), layout, look, selected, time };
    let throws = layout.visible_throws();
    painter.grid();
    throws.iter().filter(|throw| layout.scene.marks(throw)).for_each(|throw| painter.mark(throw));
    if !layout.causal {
        throws.iter().for_each(|throw| painter.stem(throw));
        throws.iter().filter(|throw| throw.height > 0).for_each(|throw| painter.carry(throw));
    }
    throws.iter().filter(|throw| throw.height > 0).for_each(|throw| painter.arc(throw));
    painter.chips(&throws);
    painter.crash();
    painter.gutter();
    painter.picture.shapes
}

struct Painter<'a> {
    picture: Picture,
    layout: &'a Layout<'a>,
    look: Look<'a>,
    selected: Option<Throw>,
    /// With none, all arcs are alike.
    time: Option<f64>,
}

impl Painter<'_> {
    fn grid(&mut self) {
        let (layout, period) = (self.layout, self.layout.trace.pattern().period() as i64);
        let floor = layout.size.height - AXIS;
        let terms = layout.trace.pattern().terms();
        let ticks = terms.ticks as i64;
        let digits = (layout.beats().end + 1).max(1).ilog10() + 1;
        let every = if layout.beat_width * ticks as f64 > 7.0 * f64::from(digits) + 6.0 { 1 } else { 5 };
        for beat in layout.beats() {
            let x = layout.x(beat as f64);
            if period > 1 && beat % period == 0 {
                let x = x - layout.beat_width / 2.0;
                self.picture.line(Point::new(x, 10.0), Point::new(x, floor + 16.0), 1.0, Color::Line.faded(0.7));
            }
            let (center, number) = (Point::new(x, floor + 10.0), terms.beat(beat));
            if beat % ticks == 0 && self.time.is_some_and(|time| (beat as f64..(beat + ticks) as f64).contains(&time)) {
                self.picture.bold(center, number, 11.0, Color::Accent.solid());
            } else if beat % ticks == 0 && (beat / ticks + 1) % every == 0 {
                self.picture.text(center, number, 11.0, Color::Muted.solid());
            }
        }
        for hand in self.layout.hands() {
            let y = layout.rail(hand);
            self.picture.line(Point::new(GUTTER, y), Point::new(layout.size.width, y), 1.5, Color::Line.solid());
        }
    }

    /// A throw's colour. It is strongest while its ball is on the way.
    fn paint_of(&self, throw: &Throw) -> Paint {
        let ball = self.layout.trace.ball(throw);
        let opacity = match self.time {
            None => 1.0,
            Some(_) if self.is_prominent(throw) => 1.0,
            Some(_) if self.layout.is_pass(throw) => 0.85,
            Some(time) if time > throw.beat as f64 => 0.7,
            Some(_) => 0.45,
        };
        self.look.color(ball, throw.index).for_line().faded(opacity * self.look.opacity(ball))
    }

    fn is_prominent(&self, throw: &Throw) -> bool {
        let is_lit = self.look.lit == Some(self.layout.trace.ball(throw));
        is_lit
            || self.layout.scene.marks(throw)
            || self.time.is_some_and(|time| (throw.beat as f64..throw.landing() as f64).contains(&time))
    }

    /// A stroke of highlighter under a throw's arc and its chip.
    fn mark(&mut self, throw: &Throw) {
        let (layout, paint) = (self.layout, Color::Accent.faded(0.22));
        let chip = Size::new(chip_width(&chip_text(layout.trace, throw.index)), 2.0 * CHIP_RADIUS);
        self.picture.filled_box(layout.chip(throw), chip + Size::new(10.0, 10.0), 11.0, Color::Accent.faded(0.4));
        if throw.height > 0 {
            self.picture.curve(layout.arc(throw), 13.0, paint);
        }
    }

    /// The thin line from a height up to the place where it is thrown.
    fn stem(&mut self, throw: &Throw) {
        self.picture.line(self.layout.chip(throw), self.layout.release(throw), 1.0, Color::Outline.faded(0.55));
    }

    /// The band along which a throw's ball is carried after its catch, and before the throw too if the ball is new.
    fn carry(&mut self, throw: &Throw) {
        let (layout, paint) = (self.layout, self.paint_of(throw));
        let release = layout.release(throw);
        if layout.trace.previous(throw).is_none() {
            let taken_up = Point::new(layout.x(layout.timing.pick_up(throw)), release.y);
            self.picture.line(taken_up, release, CARRY_WIDTH, paint);
        }
        let start = if layout.trace.pattern().is_held(throw.index) { release } else { layout.landing(throw) };
        if layout.trace.end().is_none_or(|end| throw.landing() <= end + 1) {
            self.picture.line(start, layout.end_of_carry(throw), CARRY_WIDTH, paint);
        }
    }

    fn arc(&mut self, throw: &Throw) {
        let (layout, paint) = (self.layout, self.paint_of(throw));
        let whole = layout.arc(throw);
        if layout.causal && whole.p0.distance(whole.p2) < CHIP_RADIUS {
            return;
        }
        if layout.trace.pattern().is_held(throw.index) {
            if layout.causal {
                self.picture.curve(whole, CARRY_WIDTH, paint);
            }
            return;
        }
        let arc = shortened(whole, if layout.causal { CHIP_RADIUS + 3.0 } else { CARRY_WIDTH });
        let usual = match layout.trace.pattern().jugglers() {
            1 => 1.7,
            _ if layout.is_pass(throw) => 3.0,
            _ => 1.2,
        };
        let width = usual + if self.is_prominent(throw) { 0.5 } else { 0.0 };
        self.picture.curve(arc, width, paint);
        self.picture.arrowhead(&arc, width, paint);
    }

    /// The boxes, then the words in them, then the words below, since changing a canvas's font is slow.
    fn chips(&mut self, throws: &[Throw]) {
        let (mut inside, mut below) = (Picture::default(), Picture::default());
        for throw in throws {
            let (layout, center) = (self.layout, self.layout.chip(throw));
            if !(0.0..layout.size.width + 30.0).contains(&center.x) {
                continue;
            }
            let height = chip_text(layout.trace, throw.index);
            let size = Size::new(chip_width(&height), 2.0 * CHIP_RADIUS);
            self.picture.filled_box(center, size, 6.0, Color::Background.solid());
            if self.selected == Some(*throw) {
                self.picture.outlined_box(center, size + Size::new(8.0, 8.0), 9.0, 2.0, Color::Ink.solid());
            }
            if throw.height == 0 {
                inside.bold(center, height, 13.0, Color::Muted.solid());
                continue;
            }
            let ball = layout.trace.ball(throw);
            let opacity = self.look.opacity(ball);
            self.picture.outlined_box(
                center,
                size,
                6.0,
                2.0,
                self.look.color(ball, throw.index).for_line().faded(opacity),
            );
            let side = if layout.trace.pattern().is_left(throw.from) { "L" } else { "R" };
            let (first, second) = if layout.causal { (side.into(), height) } else { (height, ball.to_string()) };
            let catcher = layout.is_pass(throw).then(|| self.short_name(throw.to));
            let second = catcher.map_or(second.clone(), |catcher| format!("{second}→{catcher}"));
            let drop = if layout.causal && self.has_words_above(throw) { -19.0 } else { 19.0 };
            inside.bold(center, first, 13.0, Color::Ink.faded(opacity.max(0.5)));
            below.bold(center + (0.0, drop), second, 11.0, Color::Muted.faded(opacity.max(0.5)));
        }
        self.picture.shapes.append(&mut inside.shapes);
        self.picture.shapes.append(&mut below.shapes);
    }

    /// The first letters of a hand's juggler's name, or else their number.
    fn short_name(&self, hand: Hand) -> String {
        let juggler = self.layout.trace.pattern().juggler(hand);
        match self.layout.scene.settings.names.get(juggler).filter(|name| !name.is_empty()) {
            Some(name) => name.chars().take(if self.layout.causal { 3 } else { 2 }).collect(),
            None => (juggler + 1).to_string(),
        }
    }

    /// On the causal diagram, the words keep clear of the other hand of a pair, and of a pass that goes down.
    fn has_words_above(&self, throw: &Throw) -> bool {
        let (y, rail) = (self.layout.chip(throw).y, self.layout.rail(throw.from));
        y < rail || y == rail && self.layout.rail(throw.to) > rail
    }

    fn crash_site(&self) -> Option<Point> {
        let trace = self.layout.trace;
        trace.routing().first_stray(trace.pattern()).map(|stray| self.layout.site(stray.landing(), stray.to))
    }

    fn crash(&mut self) {
        let Some(center) = self.crash_site() else { return };
        self.picture.disc(center, CHIP_RADIUS + 1.0, Color::Danger.solid());
        for slant in [-4.0, 4.0] {
            self.picture.line(center + (-4.0, slant), center + (4.0, -slant), 2.2, Color::Background.solid());
        }
        self.picture.bold(center + (0.0, 21.0), "crash".into(), 11.0, Color::Danger.solid());
    }

    fn gutter(&mut self) {
        let (layout, pattern) = (self.layout, self.layout.trace.pattern());
        let middle = Point::new(GUTTER / 2.0 - 1.0, layout.size.height / 2.0);
        self.picture.filled_box(middle, Size::new(GUTTER + 2.0, layout.size.height), 0.0, Color::Background.solid());
        for hand in self.layout.hands() {
            let mut name = if pattern.jugglers() > 1 { self.short_name(hand) } else { String::new() };
            name.extend((!layout.causal).then_some(if pattern.is_left(hand) { 'L' } else { 'R' }));
            self.picture.bold(Point::new(GUTTER / 2.0, layout.rail(hand)), name, 11.0, Color::Muted.solid());
        }
        self.picture.bold(
            Point::new(GUTTER / 2.0, layout.size.height - AXIS + 10.0),
            "beat".into(),
            11.0,
            Color::Muted.solid(),
        );
    }
}
