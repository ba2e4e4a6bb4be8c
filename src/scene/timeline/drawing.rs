//! The timeline as shapes, layer by layer.

use super::layout::{AXIS, CHIP_RADIUS, GUTTER, Layout, MAX_TOSSES, chip_text, chip_width};
use crate::scene::geometry::ease;
use crate::scene::shapes::Picture;
use crate::scene::{Color, Curve, Point, Shape, Show};
use crate::siteswap::Toss;

const BALL_RADIUS: f64 = 11.0;

/// What changes only from beat to beat: the grid, the arcs, the chips and the gutter that they slide under.
///
/// At an infinite `time`, all arcs are alike.
pub(in crate::scene) fn backdrop(show: &Show, layout: &Layout, time: f64) -> Vec<Shape> {
    let mut painter = Painter { picture: Picture::on_background(layout.size), show, layout, time };
    let tosses = layout.tosses();
    painter.grid();
    tosses.iter().filter(|toss| toss.height > 0).for_each(|toss| painter.arc(toss));
    painter.chips(&tosses);
    painter.crash();
    painter.gutter();
    painter.picture.0
}

/// What moves over the backdrop.
pub(in crate::scene) fn overlay(show: &Show, layout: &Layout, time: f64) -> Vec<Shape> {
    let mut painter = Painter { picture: Picture::default(), show, layout, time };
    painter.playhead();
    painter.balls();
    painter.grip();
    painter.picture.0
}

struct Painter<'a> {
    picture: Picture,
    show: &'a Show,
    layout: &'a Layout<'a>,
    time: f64,
}

impl Painter<'_> {
    fn hands(&self) -> impl Iterator<Item = usize> + use<> {
        let (jugglers, sides) = (self.layout.trace.pattern().jugglers(), if self.layout.causal { 1 } else { 2 });
        (0..self.layout.rows * sides).map(move |rail| rail / sides + rail % sides * jugglers)
    }

    fn grid(&mut self) {
        let (layout, period) = (self.layout, self.layout.trace.pattern().period() as i64);
        let floor = layout.size.y - AXIS;
        let digits = (layout.beats().end + 1).max(1).ilog10() + 1;
        let every = if layout.beat_width > 7.0 * f64::from(digits) + 6.0 { 1 } else { 5 };
        for beat in layout.beats() {
            let x = layout.x(beat as f64);
            if period > 1 && beat % period == 0 {
                let x = x - layout.beat_width / 2.0;
                self.picture.line(Point::new(x, 10.0), Point::new(x, floor + 16.0), 1.0, Color::Line.faded(0.7));
            }
            let (center, number) = (Point::new(x, floor + 10.0), (beat + 1).to_string());
            if beat as f64 == self.time.floor() {
                self.picture.bold(center, number, 11.0, Color::Accent.solid());
            } else if (beat + 1) % every == 0 {
                self.picture.text(center, number, 11.0, Color::Muted.solid());
            }
        }
        for hand in self.hands() {
            let y = layout.rail(hand);
            self.picture.line(Point::new(GUTTER, y), Point::new(layout.size.x, y), 1.5, Color::Line.solid());
        }
    }

    fn playhead(&mut self) {
        let (x, bottom) = (self.layout.x(self.time), self.layout.size.y - AXIS);
        self.picture.line(Point::new(x, 8.0), Point::new(x, bottom), 1.5, Color::Accent.faded(0.35));
    }

    fn arc(&mut self, toss: &Toss) {
        let (layout, ball) = (self.layout, self.layout.trace.ball(toss));
        let whole = layout.arc(toss);
        if whole.from.distance(whole.to) < CHIP_RADIUS {
            return;
        }
        let (color, emphasis) = (Color::Ball(self.show.color_of(toss)), self.show.emphasis(ball));
        let is_lit = self.show.lit_ball() == Some(ball);
        let is_aloft = (toss.beat as f64..toss.landing() as f64).contains(&self.time);
        let opacity = match self.time {
            time if is_lit || is_aloft || time.is_infinite() => 1.0,
            time if time > toss.beat as f64 => 0.7,
            _ => 0.45,
        };
        if layout.trace.pattern().is_held(toss.index) {
            return self.picture.stroke(whole, 8.0, false, color.faded(0.55 * opacity * emphasis));
        }
        let (arc, paint) = (whole.shortened(CHIP_RADIUS + 3.0), color.faded(opacity * emphasis));
        let width = if is_lit || is_aloft { 2.6 } else { 2.0 };
        self.picture.stroke(arc, width, layout.is_pass(toss) && !layout.causal, paint);
        self.picture.arrowhead(&arc, width, paint);
    }

    /// The boxes, then the words in them, then the words below, since changing a canvas's font is slow.
    fn chips(&mut self, tosses: &[Toss]) {
        let (mut inside, mut below) = (Picture::default(), Picture::default());
        for toss in tosses {
            let (layout, center) = (self.layout, self.layout.chip(toss));
            if !(0.0..layout.size.x + 30.0).contains(&center.x) {
                continue;
            }
            let height = chip_text(layout.trace, toss.index);
            let size = Point::new(chip_width(&height), 2.0 * CHIP_RADIUS);
            self.picture.slab(center, size, 6.0, Color::Background.solid());
            if self.show.selected() == Some(*toss) {
                self.picture.frame(center, size.moved(8.0, 8.0), 9.0, 2.0, Color::Ink.solid());
            }
            if toss.height == 0 {
                inside.bold(center, height, 13.0, Color::Muted.solid());
                continue;
            }
            let ball = layout.trace.ball(toss);
            let emphasis = self.show.emphasis(ball);
            self.picture.frame(center, size, 6.0, 2.0, Color::Ball(self.show.color_of(toss)).faded(emphasis));
            let side = if layout.trace.pattern().is_left(toss.from) { "L" } else { "R" };
            let (first, second) = if layout.causal { (side.into(), height) } else { (height, ball.to_string()) };
            let drop = if center.y < layout.rail(toss.from) { -20.0 } else { 20.0 };
            inside.bold(center, first, 13.0, Color::Ink.faded(emphasis.max(0.5)));
            below.bold(center.moved(0.0, drop), second, 11.0, Color::Muted.faded(emphasis.max(0.5)));
        }
        self.picture.0.append(&mut inside.0);
        self.picture.0.append(&mut below.0);
    }

    fn crash_site(&self) -> Option<Point> {
        let trace = self.layout.trace;
        trace.routing().first_stray(trace.pattern()).map(|stray| self.layout.site(stray.landing(), stray.to))
    }

    fn crash(&mut self) {
        let Some(center) = self.crash_site() else { return };
        self.picture.disc(center, CHIP_RADIUS + 1.0, Color::Danger.solid());
        for slant in [-4.0, 4.0] {
            self.picture.line(center.moved(-4.0, slant), center.moved(4.0, -slant), 2.2, Color::Background.solid());
        }
        self.picture.bold(center.moved(0.0, 21.0), "crash".into(), 11.0, Color::Danger.solid());
    }

    fn balls(&mut self) {
        let (trace, next) = (self.layout.trace, self.time.floor() as i64 + 1);
        let entering = next..next + 2 * trace.pattern().beats_per_throw() as i64;
        let mut tosses = trace.aloft(next.min(trace.end().unwrap_or(next)));
        tosses.extend(trace.thrown(entering));
        if !self.layout.causal {
            tosses.iter().take(MAX_TOSSES).for_each(|toss| self.ball(toss));
        }
    }

    fn ball(&mut self, toss: &Toss) {
        let (trace, unit) = (self.layout.trace, self.layout.trace.pattern().beats_per_throw() as f64);
        let (ball, wait) = (trace.ball(toss), toss.beat as f64 - self.time);
        let mut opacity = self.show.emphasis(ball).max(0.35);
        let center = if wait > 0.0 {
            if wait > 1.4 * unit || trace.previous(toss).is_some() {
                return;
            }
            // A new ball drops in from above.
            opacity *= ease(-wait, -1.4 * unit, -unit);
            let chip = self.layout.chip(toss);
            let above = Point::new(chip.x, (self.layout.rail(trace.pattern().juggler(toss.from)) - 40.0).max(30.0));
            let center = chip.lerp(above, ease(wait, 0.0, 0.7 * unit));
            let paint = Color::Ink.faded(opacity * ease(wait, 0.3 * unit, 0.6 * unit));
            self.picture.bold(above.moved(0.0, -20.0), "new".into(), 11.0, paint);
            center
        } else if self.time < toss.landing() as f64 {
            let center = self.layout.arc(toss).at((self.time - toss.beat as f64) / toss.height as f64);
            // An arc runs on to the next throw, so a cup shows when the juggler beside it has already caught the ball.
            if self.show.settings().shows_juggler && self.show.is_caught(toss) {
                let cup = Curve::bowed(center.moved(-13.0, 6.0), center.moved(13.0, 6.0), Point::new(0.0, 8.5));
                self.picture.stroke(cup, 4.0, false, Color::Skin.faded(opacity));
            }
            center
        } else if Some(toss.landing()) == trace.end() {
            self.rebound(toss)
        } else {
            return;
        };
        if (0.0..self.layout.size.x + BALL_RADIUS).contains(&center.x) {
            self.picture.ball(center, BALL_RADIUS, self.show.color_of(toss), self.show.label_of(toss), opacity);
        }
    }

    /// The balls that collide spring apart, so that each of them can be seen.
    fn rebound(&self, toss: &Toss) -> Point {
        let (trace, site) = (self.layout.trace, self.layout.landing(toss));
        let name = trace.ball(toss).to_string();
        let balls = trace.crash().map_or(&[][..], |crash| &crash.balls);
        let Some(place) = balls.iter().position(|ball| *ball == name) else { return site };
        let heading = Point::heading((place as f64 - (balls.len() - 1) as f64 / 2.0) * 0.14 + 0.1);
        let distance = 29.0 * ease(self.show.time(), self.time, self.time + 0.4);
        site.moved(heading.x * distance, -heading.y * distance)
    }

    /// A landing that is being moved, and the throw that would take its place.
    fn grip(&mut self) {
        let Some(grip) = self.show.grip() else { return };
        let (layout, paint) = (self.layout, Color::Ink.solid());
        let mut preview = |toss: &Toss, landing: i64, to: Point| {
            let arc: Curve = layout.arc_to(toss, (landing - toss.beat).max(0) as usize, to);
            self.picture.stroke(arc, 2.0, true, paint);
            self.picture.ring(to, CHIP_RADIUS + 5.0, 2.0, paint);
        };
        match grip.target {
            Some(other) => {
                preview(&grip.toss, other.landing(), layout.landing(&other));
                preview(&other, grip.toss.landing(), layout.landing(&grip.toss));
            }
            None => preview(&grip.toss, grip.toss.landing(), grip.pointer.unwrap_or(layout.landing(&grip.toss))),
        }
    }

    fn gutter(&mut self) {
        let (layout, pattern) = (self.layout, self.layout.trace.pattern());
        let middle = Point::new(GUTTER / 2.0 - 1.0, layout.size.y / 2.0);
        self.picture.slab(middle, Point::new(GUTTER + 2.0, layout.size.y), 0.0, Color::Background.solid());
        for hand in self.hands() {
            let mut name = if pattern.jugglers() > 1 { (pattern.juggler(hand) + 1).to_string() } else { String::new() };
            name.extend((!layout.causal).then_some(if pattern.is_left(hand) { 'L' } else { 'R' }));
            self.picture.bold(Point::new(GUTTER / 2.0, layout.rail(hand)), name, 11.0, Color::Muted.solid());
        }
        self.picture.bold(
            Point::new(GUTTER / 2.0, layout.size.y - AXIS + 10.0),
            "beat".into(),
            11.0,
            Color::Muted.solid(),
        );
    }
}
