//! The timeline's upper layer: the playhead, the hands and the balls, and a landing that is being dragged.

use super::balls;
use super::layout::{AXIS, CHIP_RADIUS, Layout};
use crate::scene::curves::{bowed, straight};
use crate::scene::selection::Drag;
use crate::scene::shapes::Picture;
use crate::scene::{Color, Look, Shape};
use crate::siteswap::Throw;
use kurbo::{Point, QuadBez, Vec2};

pub(in crate::scene) fn overlay(layout: &Layout, look: Look, drag: Option<Drag>) -> Vec<Shape> {
    let mut painter = Painter { picture: Picture::default(), layout, look, time: layout.playhead() };
    painter.playhead();
    if !layout.causal {
        painter.hands_and_balls();
    }
    if let Some(drag) = drag {
        painter.drag(drag);
    }
    painter.picture.shapes
}

struct Painter<'a> {
    picture: Picture,
    layout: &'a Layout<'a>,
    look: Look<'a>,
    time: f64,
}

impl Painter<'_> {
    fn playhead(&mut self) {
        let x = self.layout.x(self.time);
        // It stops short of the last row of heights, which it would strike through.
        let bottom = if self.layout.causal {
            self.layout.size.height - AXIS
        } else {
            self.layout.site(0, self.layout.rows - 1).y - 14.0
        };
        self.picture.line(Point::new(x, 8.0), Point::new(x, bottom), 1.5, Color::Accent.faded(0.35));
    }

    /// A hand rides along each rail. It lies open while it is empty, and closes round any ball that it holds.
    fn hands_and_balls(&mut self) {
        let layout = self.layout;
        let balls = balls::place(layout, self.time);
        for hand in self.layout.hands() {
            let held =
                balls.iter().filter(|ball| ball.hand == Some(hand) && ball.presence > 0.5).map(|ball| ball.center.x);
            match (held.clone().reduce(f64::min), held.reduce(f64::max)) {
                (Some(left), Some(right)) => self.closed_hand(left, right, layout.rail(hand)),
                _ => self.open_hand(Point::new(layout.x(self.time), layout.rail(hand))),
            }
        }
        for ball in &balls {
            let opacity = self.look.opacity(layout.trace.ball(&ball.throw)).max(0.35) * ball.presence;
            let (color, label) = (
                self.look.color(layout.trace.ball(&ball.throw), ball.throw.index).for_line(),
                self.look.label(layout.trace.ball(&ball.throw), ball.throw.index),
            );
            self.picture.ball(ball.center, ball.radius, color, label, opacity);
            if ball.is_new {
                let paint = Color::Ink.faded(opacity);
                self.picture.bold(ball.center + (-ball.radius - 20.0, -11.0), "new".into(), 11.0, paint);
            }
        }
    }

    /// A hand that is cupped under balls from `left` to `right`.
    fn closed_hand(&mut self, left: f64, right: f64, y: f64) {
        let (left, right) = (Point::new(left, y), Point::new(right, y));
        let thumb = QuadBez::new(left + (-13.0, -2.0), left + (-13.0, 13.0), left + (0.0, 13.0));
        let fingers = QuadBez::new(right + (0.0, 13.0), right + (17.0, 12.0), right + (12.0, -6.0));
        let wrist = straight(left + (-8.0, 11.5), left + (-20.0, 13.0));
        for (outline, paint) in [(2.0, Color::Hair.solid()), (0.0, Color::Skin.solid())] {
            for curve in [thumb, straight(thumb.p2, fingers.p0), fingers] {
                self.picture.curve(curve, 5.0 + outline, paint);
            }
            self.picture.curve(wrist, 7.0 + outline, paint);
        }
    }

    fn open_hand(&mut self, at: Point) {
        let paint = Color::Skin.faded(0.75);
        let palm = bowed(at + (-20.0, 12.0), at + (16.0, 7.0), Vec2::new(0.0, 3.5));
        self.picture.curve(palm, 5.0, paint);
        self.picture.line(at + (-9.0, 12.0), at + (-5.0, 5.0), 5.0, paint);
    }

    /// A landing that is being moved, and the throw that would take its place.
    fn drag(&mut self, drag: Drag) {
        let (layout, paint) = (self.layout, Color::Ink.solid());
        let mut preview = |throw: &Throw, landing: i64, to: Point| {
            let arc = layout.arc_to(throw, (landing - throw.beat).max(0) as usize, to);
            self.picture.dashed_curve(arc, 2.0, paint);
            self.picture.ring(to, CHIP_RADIUS + 5.0, 2.0, paint);
        };
        match drag.target {
            Some(other) => {
                preview(&drag.throw, other.landing(), layout.landing(&other));
                preview(&other, drag.throw.landing(), layout.landing(&drag.throw));
            }
            None => preview(&drag.throw, drag.throw.landing(), drag.pointer.unwrap_or(layout.landing(&drag.throw))),
        }
    }
}
