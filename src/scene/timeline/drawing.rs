//! The timeline as shapes, layer by layer.

use super::balls;
use super::layout::{AXIS, CHIP_RADIUS, GUTTER, Layout, chip_text, chip_width};
use crate::scene::shapes::Picture;
use crate::scene::{Color, Curve, Paint, Point, Shape, Show};
use crate::siteswap::Toss;

/// The width of the band along which a ball is carried.
const CARRY_WIDTH: f64 = 6.0;

/// What changes only from beat to beat: the grid, the arcs, the chips and the gutter that they slide under.
///
/// At an infinite `time`, all arcs are alike.
pub(in crate::scene) fn backdrop(show: &Show, layout: &Layout, time: f64) -> Vec<Shape> {
    let mut painter = Painter { picture: Picture::on_background(layout.size), show, layout, time };
    let tosses = layout.tosses();
    painter.grid();
    if !layout.causal {
        tosses.iter().for_each(|toss| painter.stem(toss));
        tosses.iter().filter(|toss| toss.height > 0).for_each(|toss| painter.carry(toss));
    }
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
    if !layout.causal {
        painter.hands_and_balls();
    }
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
        let x = self.layout.x(self.time);
        // It stops short of the last row of heights, which it would strike through.
        let bottom = if self.layout.causal {
            self.layout.size.y - AXIS
        } else {
            self.layout.site(0, self.layout.rows - 1).y - 14.0
        };
        self.picture.line(Point::new(x, 8.0), Point::new(x, bottom), 1.5, Color::Accent.faded(0.35));
    }

    /// A toss's colour. It is strongest while its ball is on the way.
    fn paint_of(&self, toss: &Toss) -> Paint {
        let ball = self.layout.trace.ball(toss);
        let opacity = match self.time {
            time if self.is_prominent(toss) || time.is_infinite() => 1.0,
            time if time > toss.beat as f64 => 0.7,
            _ => 0.45,
        };
        Color::Ball(self.show.color_of(toss)).faded(opacity * self.show.emphasis(ball))
    }

    fn is_prominent(&self, toss: &Toss) -> bool {
        let is_lit = self.show.lit_ball() == Some(self.layout.trace.ball(toss));
        is_lit || (toss.beat as f64..toss.landing() as f64).contains(&self.time)
    }

    /// The thin line from a height up to the place where it is thrown.
    fn stem(&mut self, toss: &Toss) {
        self.picture.line(self.layout.chip(toss), self.layout.release(toss), 1.0, Color::Outline.faded(0.55));
    }

    /// The band along which a toss's ball is carried after its catch, and before the toss too if the ball is new.
    fn carry(&mut self, toss: &Toss) {
        let (layout, paint) = (self.layout, self.paint_of(toss));
        let release = layout.release(toss);
        if layout.trace.previous(toss).is_none() {
            let taken_up = Point::new(layout.x(layout.motion.catch_time(toss.from, toss.beat)), release.y);
            self.picture.line(taken_up, release, CARRY_WIDTH, paint);
        }
        let start = if layout.trace.pattern().is_held(toss.index) { release } else { layout.landing(toss) };
        if layout.trace.end().is_none_or(|end| toss.landing() <= end + 1) {
            self.picture.line(start, layout.end_of_carry(toss), CARRY_WIDTH, paint);
        }
    }

    fn arc(&mut self, toss: &Toss) {
        let (layout, paint) = (self.layout, self.paint_of(toss));
        let whole = layout.arc(toss);
        if layout.causal && whole.from.distance(whole.to) < CHIP_RADIUS {
            return;
        }
        if layout.trace.pattern().is_held(toss.index) {
            if layout.causal {
                self.picture.stroke(whole, CARRY_WIDTH, false, paint);
            }
            return;
        }
        let arc = whole.shortened(if layout.causal { CHIP_RADIUS + 3.0 } else { CARRY_WIDTH });
        let width = if self.is_prominent(toss) { 2.2 } else { 1.7 };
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
            let drop = if layout.causal && center.y < layout.rail(toss.from) { -19.0 } else { 19.0 };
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

    /// A hand rides along each rail. It lies open while it is empty, and closes round any ball that it holds.
    fn hands_and_balls(&mut self) {
        let layout = self.layout;
        let balls = balls::place(layout, self.time);
        for hand in self.hands() {
            let held =
                balls.iter().filter(|ball| ball.hand == Some(hand) && ball.presence > 0.5).map(|ball| ball.center.x);
            match (held.clone().reduce(f64::min), held.reduce(f64::max)) {
                (Some(left), Some(right)) => self.closed_hand(left, right, layout.rail(hand)),
                _ => self.open_hand(Point::new(layout.x(self.time), layout.rail(hand))),
            }
        }
        for ball in &balls {
            let opacity = self.show.emphasis(layout.trace.ball(&ball.toss)).max(0.35) * ball.presence;
            let (color, label) = (self.show.color_of(&ball.toss), self.show.label_of(&ball.toss));
            self.picture.ball(ball.center, ball.radius, color, label, opacity);
            if ball.is_new {
                let paint = Color::Ink.faded(opacity);
                self.picture.bold(ball.center.moved(-ball.radius - 20.0, -11.0), "new".into(), 11.0, paint);
            }
        }
    }

    /// A hand that is cupped under balls from `left` to `right`.
    fn closed_hand(&mut self, left: f64, right: f64, y: f64) {
        let (left, right) = (Point::new(left, y), Point::new(right, y));
        let thumb =
            Curve { from: left.moved(-13.0, -2.0), control: left.moved(-13.0, 13.0), to: left.moved(0.0, 13.0) };
        let fingers =
            Curve { from: right.moved(0.0, 13.0), control: right.moved(17.0, 12.0), to: right.moved(12.0, -6.0) };
        let wrist = Curve::straight(left.moved(-8.0, 11.5), left.moved(-20.0, 13.0));
        for (outline, paint) in [(2.0, Color::Hair.solid()), (0.0, Color::Skin.solid())] {
            for curve in [thumb, Curve::straight(thumb.to, fingers.from), fingers] {
                self.picture.stroke(curve, 5.0 + outline, false, paint);
            }
            self.picture.stroke(wrist, 7.0 + outline, false, paint);
        }
    }

    fn open_hand(&mut self, at: Point) {
        let paint = Color::Skin.faded(0.75);
        let palm = Curve::bowed(at.moved(-20.0, 12.0), at.moved(16.0, 7.0), Point::new(0.0, 3.5));
        self.picture.stroke(palm, 5.0, false, paint);
        self.picture.line(at.moved(-9.0, 12.0), at.moved(-5.0, 5.0), 5.0, paint);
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
