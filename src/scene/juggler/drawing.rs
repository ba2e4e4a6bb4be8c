//! The figures and their props, as shapes.

use super::props::RING_RADIUS;
use super::{Choreography, HEAD_TOP, Motion, PlacedProp, Stance, heading, outwards};
use crate::scene::curves::{bowed, ease};
use crate::scene::shapes::Picture;
use crate::scene::{Color, Look, Prop, Scene, Shape};
use crate::siteswap::Hand;
use glam::{DVec2, dvec2};
use kurbo::{Point, Size, Vec2};

const SHOULDER: DVec2 = dvec2(16.0, 102.0);
const HEAD_RADIUS: f64 = 14.5;
/// The upper arm and the forearm are each this long.
const BONE: f64 = 28.0;

/// Fits the whole pattern into a picture, and never moves.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    origin: Point,
    /// Pixels per centimetre.
    pub scale: f64,
    /// A ball's radius, in centimetres.
    pub radius: f64,
}

impl Camera {
    pub(in crate::scene) fn new(plan: &Choreography, size: Size) -> Self {
        const MARGIN: f64 = 12.0;
        let heads = plan.stances.last().map_or(0.0, |stance| stance.feet.y) + HEAD_TOP;
        let scale_for = |radius: f64| {
            let needed = plan.extent + plan.overhang * radius;
            ((size.width - MARGIN) / (2.0 * needed.x)).min((size.height - 2.0 * MARGIN) / needed.y.max(heads)).max(1e-6)
        };
        let (life_size, legible) = (plan.life_size(), if plan.prop == Prop::Ball { 7.5 } else { 4.0 });
        let radius = (legible / scale_for(life_size)).clamp(life_size, 2.2 * life_size);
        let scale = scale_for(radius);
        let spare = size.height - 2.0 * MARGIN - scale * (plan.extent.y + plan.overhang.y * radius).max(heads);
        Camera { origin: Point::new(size.width / 2.0, size.height - MARGIN - 0.35 * spare), scale, radius }
    }

    /// From centimetres to pixels.
    pub fn project(&self, point: DVec2) -> Point {
        self.origin + (point.x * self.scale, -point.y * self.scale)
    }
}

/// The motion and its camera, for a picture of this size.
pub(in crate::scene) fn stage(scene: &Scene, size: Size) -> (Motion<'_>, Camera) {
    let camera = Camera::new(&scene.choreography, size);
    (Motion { radius: camera.radius, ..scene.timing() }, camera)
}

/// What stands still: the background and the bodies.
pub(in crate::scene) fn figures(scene: &Scene, look: Look, size: Size) -> Vec<Shape> {
    let (motion, camera) = stage(scene, size);
    let mut painter = Painter { picture: Picture::on_background(size), look, time: 0.0, motion, camera };
    for &stance in &motion.plan.stances {
        painter.body(stance);
        if motion.trace.end().is_none() {
            painter.face(stance, 0.0);
        }
    }
    painter.picture.shapes
}

/// What moves in front of the figures: arms, props, and the faces that fall at a crash.
pub(in crate::scene) fn juggling(scene: &Scene, look: Look, size: Size, time: f64) -> Vec<Shape> {
    let (motion, camera) = stage(scene, size);
    let mut painter = Painter { picture: Picture::default(), look, time, motion, camera };
    let mut props = motion.props(time);
    for (juggler, &stance) in motion.plan.stances.iter().enumerate() {
        if let Some(end) = motion.trace.end() {
            painter.face(stance, ease(time, end as f64, end as f64 + 0.6));
        }
        painter.arm(stance, juggler);
        painter.arm(stance, motion.trace.pattern().other_hand(juggler));
    }
    props.iter().filter(|prop| Some(prop.ball) == look.lit).for_each(|prop| painter.trail(prop));
    // A fixed order, so that two props do not change places when one is thrown.
    props.sort_by_key(|prop| prop.ball.0);
    props.iter().for_each(|prop| painter.prop(prop));
    painter.picture.shapes
}

struct Painter<'a> {
    picture: Picture,
    look: Look<'a>,
    time: f64,
    motion: Motion<'a>,
    camera: Camera,
}

impl Painter<'_> {
    fn line(&mut self, from: DVec2, to: DVec2, width: f64, color: Color) {
        self.picture.line(self.camera.project(from), self.camera.project(to), width * self.camera.scale, color.solid());
    }

    fn disc(&mut self, center: DVec2, radius: f64, color: Color) {
        self.picture.disc(self.camera.project(center), radius * self.camera.scale, color.solid());
    }

    fn body(&mut self, stance @ Stance { feet, turn }: Stance) {
        let (camera, width) = (self.camera, 1.0 - 0.15 * turn.abs());
        let [left, right] = [-34.0, 34.0].map(|x| camera.project(feet + dvec2(x, 0.0)));
        self.picture.line(left, right, 2.0, Color::Line.solid());
        for side in [-width, width] {
            let ankle = feet + dvec2(side * 10.5, 9.0);
            self.line(feet + dvec2(side * 7.8, 58.0), ankle, 13.0, Color::Outline);
            self.line(ankle + dvec2(0.0, -5.0), ankle + dvec2(side * 5.0 + turn * 5.0, -5.0), 8.0, Color::Muted);
        }
        let torso = Size::new(32.0 * width, 52.0) * camera.scale;
        self.picture.filled_box(
            camera.project(feet + dvec2(0.0, 80.0)),
            torso,
            5.0 * camera.scale,
            Color::Shirt.solid(),
        );
        let shoulder = SHOULDER.x * width;
        self.line(feet + dvec2(-shoulder, SHOULDER.y), feet + dvec2(shoulder, SHOULDER.y), 12.5, Color::Shirt);
        self.line(feet + dvec2(turn, 107.0), feet + dvec2(turn, 120.0), 9.5, Color::Skin);
        let center = head(stance);
        self.disc(center + dvec2(-turn, 2.0), HEAD_RADIUS, Color::Hair);
        self.disc(center + dvec2(turn * 0.8, -2.2), HEAD_RADIUS - 1.6, Color::Skin);
        self.line(center + dvec2(-8.0, 8.0), center + dvec2(4.0, 11.5), 8.0, Color::Hair);
    }

    /// `dismay` goes from 0 to 1.
    fn face(&mut self, stance: Stance, dismay: f64) {
        if self.camera.scale < 0.4 {
            return;
        }
        let face = head(stance) + dvec2(stance.turn * 4.0, -1.0 - dismay);
        for side in [-4.8, 4.8] {
            self.disc(face + dvec2(side, 0.0), 1.45, Color::Hair);
        }
        let [left, right] = [-3.8, 3.8].map(|side| self.camera.project(face + dvec2(side, -6.0 - dismay)));
        let smile = Vec2::new(0.0, (1.9 - 3.4 * dismay) * self.camera.scale);
        self.picture.curve(bowed(left, right, smile), 1.2 * self.camera.scale, Color::Hair.solid());
    }

    fn arm(&mut self, Stance { feet, turn }: Stance, hand: Hand) {
        let out = outwards(self.motion.trace, hand);
        let shoulder = feet + dvec2(out * SHOULDER.x * (1.0 - 0.15 * turn.abs()), SHOULDER.y);
        let palm = self.motion.hand(hand, self.time);
        let elbow = elbow(shoulder, palm, out);
        self.line(shoulder, elbow, 7.8, Color::Skin);
        self.line(shoulder, shoulder.lerp(elbow, 0.42), 12.0, Color::Shirt);
        self.line(elbow, palm, 7.0, Color::Skin);
        // A cupped hand.
        let [left, right] = [-4.4, 4.4].map(|side| self.camera.project(palm + dvec2(side, 1.0)));
        let cup = bowed(left, right, Vec2::new(0.0, 2.6 * self.camera.scale));
        self.picture.curve(cup, 6.0 * self.camera.scale, Color::Skin.solid());
    }

    fn trail(&mut self, prop: &PlacedProp) {
        const DOTS: u8 = 36;
        let step = 0.075 * self.motion.trace.pattern().beats_per_throw() as f64;
        // The dots stay where the ball left them.
        let latest = (self.time / step).floor() * step;
        for dot in 0..DOTS {
            let Some(at) = self.motion.earlier(prop, latest - f64::from(dot) * step) else { continue };
            let fresh = 1.0 - f64::from(dot) / f64::from(DOTS);
            let paint = Color::Ball(self.look.color(&prop.throw)).faded(0.8 * fresh);
            self.picture.disc(self.camera.project(at), 1.2 + 1.8 * fresh, paint);
        }
    }

    fn prop(&mut self, prop: &PlacedProp) {
        let (center, radius) = (self.camera.project(prop.at), self.camera.radius * self.camera.scale);
        let (color, label) = (self.look.color(&prop.throw), self.look.label(&prop.throw));
        let opacity = self.look.opacity(prop.ball).max(0.45);
        let paint = Color::Ball(color).faded(opacity);
        match self.motion.plan.prop {
            Prop::Ball => self.picture.ball(center, radius, color, label, opacity),
            Prop::Ring => {
                self.picture.ring(center, RING_RADIUS * radius, 0.6 * radius, paint);
                self.picture.bold(center, label, (1.5 * radius).round().max(9.0), Color::Ink.faded(opacity));
            }
            Prop::Club => {
                let heading = heading(prop.angle);
                let along = |distance: f64| center + (heading.x * distance * radius, -heading.y * distance * radius);
                self.picture.line(along(-4.3), along(-1.0), 0.45 * radius, Color::Ink.faded(opacity));
                self.picture.disc(along(-4.3), 0.4 * radius, paint);
                for (from, to, width) in [(-1.3, 3.5, 0.7), (-0.6, 2.9, 1.05), (0.1, 2.2, 1.35), (0.7, 1.5, 1.6)] {
                    self.picture.line(along(from), along(to), width * radius, paint);
                }
                if radius >= 6.0 {
                    self.picture.bold(along(1.1), label, (1.2 * radius).round(), Color::OnBall(color).faded(opacity));
                }
            }
        }
    }
}

/// The middle of the head.
fn head(Stance { feet, turn }: Stance) -> DVec2 {
    feet + dvec2(turn * 1.5, HEAD_TOP - HEAD_RADIUS - 2.5)
}

/// The elbow of an arm whose hand is held out in front. It hangs down, and a little outwards.
fn elbow(shoulder: DVec2, palm: DVec2, out: f64) -> DVec2 {
    const IN_FRONT: f64 = 25.0;
    let arm = palm - shoulder;
    let reach_squared = arm.length() * arm.length() + IN_FRONT * IN_FRONT;
    let bend = (BONE * BONE - reach_squared / 4.0).max(0.0).sqrt();
    // The direction in which it hangs, less the part along the arm, as seen from the front.
    let (hang, hang_forward) = (dvec2(0.6 * out, -1.0), -0.6);
    let along = (hang.x * arm.x + hang.y * arm.y + hang_forward * IN_FRONT) / reach_squared;
    let (across, across_forward) = (hang - arm * along, hang_forward - IN_FRONT * along);
    shoulder + arm * 0.5 + across * (bend / dvec2(across.length(), across_forward).length().max(1e-9))
}
