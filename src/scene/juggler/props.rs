//! Balls, clubs and rings.

use super::camera::{Lens, Seen};
use super::solids::{Solids, end, round_off};
use crate::formats::PropStyle;
use crate::routine::{Attitude, Pose, PropPose, PropState, Routine, ease};
use crate::scene::shapes::Picture;
use crate::scene::{BALL_COLORS, Color, Geometry, Look, Prop};
use crate::siteswap::Ball;
use glam::{DVec3, dvec3};
use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Vec2};
use num_traits::clamp;

/// In centimetres, at life size.
const BALL_RADIUS: f64 = 5.0;
const RING_RADIUS: f64 = 15.0;
const RING_WIDTH: f64 = 3.4;
/// Along a club from its middle: the knob, the grip, the start of the body, its widest place, and the tip.
const CLUB: [f64; 5] = [-26.0, -17.0, -4.0, 10.0, 23.0];
const CLUB_RADIUS: f64 = 4.4;

/// A kind of prop, and how much thicker than life it is drawn so that its letter can be read.
#[derive(Clone, Copy, Debug)]
pub struct PropSize {
    pub prop: Prop,
    enlargement: f64,
    /// How many times the usual size its author has made it.
    scale: f64,
}

impl PropSize {
    pub fn new(prop: Prop, enlargement: f64) -> Self {
        PropSize { prop, enlargement, scale: 1.0 }
    }

    /// The same for a prop that has a style of its own.
    pub fn styled(self, style: PropStyle) -> Self {
        let prop = style.kind.unwrap_or(self.prop);
        let usual = if prop == Prop::Ring { 25.0 } else { 2.0 * BALL_RADIUS };
        PropSize { prop, scale: style.diameter.map_or(1.0, |diameter| diameter / usual), ..self }
    }

    fn is_round(self) -> bool {
        matches!(self.prop, Prop::Ball | Prop::Square)
    }

    /// Enlarged as far as is needed at this zoom, within reason.
    pub fn legible_at(self, zoom: f64) -> Self {
        let (pixels, most) = match self.prop {
            Prop::Ball | Prop::Square => (7.5 / BALL_RADIUS, 2.2),
            Prop::Club => (6.0 / CLUB_RADIUS, 1.5),
            Prop::Ring => (1.0, 1.5),
        };
        PropSize { enlargement: self.enlargement * clamp(pixels / zoom / self.enlargement, 1.0, most), ..self }
    }

    /// The radius of what a hand closes round.
    pub fn grip_radius(self) -> f64 {
        if self.is_round() { self.radius().min(7.5) } else { 1.8 }
    }

    /// How far the prop, or the hand that holds it, can stick out from its place.
    pub fn reach(self) -> f64 {
        match self.prop {
            Prop::Ball | Prop::Square => self.radius().max(6.0) + 4.0,
            Prop::Club => 44.0,
            Prop::Ring => 2.0 * RING_RADIUS * self.scale - 1.0,
        }
    }

    /// Half of its thickness.
    fn radius(self) -> f64 {
        self.enlargement * if self.is_round() { BALL_RADIUS * self.scale } else { CLUB_RADIUS }
    }

    /// Where the middle of a prop is.
    fn middle(self, pose: &PropPose) -> DVec3 {
        let from_grip = match self.prop {
            Prop::Ball | Prop::Square => 0.0,
            Prop::Club => -CLUB[1],
            Prop::Ring => (RING_RADIUS - RING_WIDTH / 2.0) * self.scale,
        };
        pose.place + pose.attitude.to_middle * from_grip
    }
}

/// How props lie in one hand, in radii: to the right of the picture, towards the camera, and up.
const PILE: [DVec3; 7] = [
    dvec3(0.0, 0.0, 0.0),
    dvec3(1.75, 0.3, 0.35),
    dvec3(-1.6, 0.6, 0.6),
    dvec3(0.3, -0.6, 1.8),
    dvec3(1.9, -0.9, 2.1),
    dvec3(-1.4, -0.9, 2.3),
    dvec3(0.3, -1.2, 3.5),
];

/// How far a prop is moved aside from earlier ones at the same place, in radii. It changes smoothly as they part.
fn offset_in_pile(props: &[PropPose], prop: usize, radius: f64) -> DVec3 {
    let closeness = |other: &PropPose| ease(other.place.distance(props[prop].place), 2.2 * radius, 0.0);
    let rank = props[..prop].iter().map(closeness).sum::<f64>().min((PILE.len() - 1) as f64);
    PILE[rank.floor() as usize].lerp(PILE[rank.ceil() as usize], rank.fract())
}

pub fn add(solids: &mut Solids, pose: &Pose, look: Look, size: PropSize) {
    let lens = solids.lens;
    let sideways = DVec3::Z.cross(lens.back).normalize_or(DVec3::X);
    for (number, prop) in pose.props.iter().enumerate().filter(|(_, prop)| lens.faces(prop.place)) {
        let ball = Ball(prop.prop as u32);
        let size = size.styled(look.style(ball));
        if look.style(ball).color.is_some_and(|[.., opacity]| opacity == 0) {
            continue;
        }
        let offset = offset_in_pile(&pose.props, number, size.radius()) * size.radius();
        let offset = sideways * offset.x + lens.back * offset.y + DVec3::Z * offset.z * (1.0 - prop.attitude.fallen);
        let middle = size.middle(prop) + offset * if size.is_round() { 1.0 } else { 0.6 };
        let style = Style {
            color: look.color(ball, prop.tag),
            label: look.label(ball, prop.tag),
            opacity: look.opacity(ball).max(0.45),
        };
        match size.prop {
            Prop::Ball | Prop::Square => add_ball(solids, middle, size, style),
            Prop::Club => add_club(solids, middle, prop.attitude.direction(), size.enlargement, style),
            Prop::Ring => add_ring(solids, middle, prop.attitude, size, style),
        }
    }
}

struct Style {
    color: Color,
    label: String,
    opacity: f64,
}

impl Style {
    /// Writes the label on a round patch of the prop, if there is room to read it.
    fn write(self, picture: &mut Picture, center: Point, radius: f64) {
        if radius >= 4.2 && !self.label.is_empty() {
            let size = radius * if self.label.len() == 1 { 1.3 } else { 1.9 / self.label.len() as f64 };
            let size = if self.label.len() == 1 { size.max(8.0) } else { size };
            picture.bold(center, self.label, size.round(), self.color.for_label().faded(self.opacity));
        }
    }
}

fn add_ball(solids: &mut Solids, middle: DVec3, size: PropSize, style: Style) {
    let seen = solids.lens.see(middle);
    let radius = (size.radius() * seen.scale).max(1.5);
    let geometry = match size.prop {
        Prop::Square => {
            Geometry::Rect(Rect::from_center_size(seen.at, (2.0 * radius, 2.0 * radius)).to_rounded_rect(1.0))
        }
        _ => Geometry::Circle(Circle::new(seen.at, radius)),
    };
    solids.part(seen.nearness);
    solids.picture.solid(geometry, solids.edge, style.color.faded(style.opacity));
    style.write(&mut solids.picture, seen.at, radius);
}

fn add_club(solids: &mut Solids, middle: DVec3, direction: DVec3, thickness: f64, style: Style) {
    let [knob, _, neck, widest, tip] = CLUB.map(|distance| middle + direction * distance);
    let (paint, white) = (style.color.faded(style.opacity), Color::White.faded(style.opacity));
    let [knob_seen, neck_seen, widest_seen, tip_seen] = [knob, neck, widest, tip].map(|point| solids.lens.see(point));
    solids.part(solids.nearness(knob.midpoint(neck)));
    solids.limb(end(knob, 1.15 * thickness), end(neck, 1.75 * thickness), white);
    solids.picture.solid(
        Geometry::Circle(Circle::new(knob_seen.at, 1.8 * thickness * knob_seen.scale)),
        solids.edge,
        paint,
    );

    solids.part(widest_seen.nearness);
    let scale = thickness * widest_seen.scale;
    let length = tip_seen.at - neck_seen.at;
    let along = if length.hypot() > 1e-6 { length.normalize() } else { Vec2::new(1.0, 0.0) };
    let on_side = |share: f64, radius: f64| neck_seen.at + length * share + along.turn_90() * radius * scale;
    // Seen nearly end on, it is as round as its widest place.
    let belly = Geometry::Circle(Circle::new(widest_seen.at, CLUB_RADIUS * scale - solids.edge / 2.0));
    let is_end_on = length.hypot() < 3.5 * CLUB_RADIUS * scale;
    if is_end_on {
        solids.picture.solid(Geometry::Circle(Circle::new(widest_seen.at, CLUB_RADIUS * scale)), solids.edge, paint);
    }
    let mut body = BezPath::new();
    body.move_to(on_side(0.0, 1.75));
    body.curve_to(on_side(0.2, 2.5), on_side(0.3, CLUB_RADIUS), on_side(0.52, CLUB_RADIUS));
    body.curve_to(on_side(0.72, CLUB_RADIUS), on_side(0.88, 2.9), on_side(1.0, 2.0));
    round_off(&mut body, on_side(1.0, 2.0), on_side(1.0, -2.0), along * 1.3 * scale);
    body.curve_to(on_side(0.88, -2.9), on_side(0.72, -CLUB_RADIUS), on_side(0.52, -CLUB_RADIUS));
    body.curve_to(on_side(0.3, -CLUB_RADIUS), on_side(0.2, -2.5), on_side(0.0, -1.75));
    body.close_path();
    solids.outlined(body, paint);
    if is_end_on {
        solids.picture.fill(belly, paint);
    }
    style.write(&mut solids.picture, widest_seen.at, CLUB_RADIUS * scale * 1.05);
}

/// A ring stands upright in the plane of its throw, which is edge on to the juggler.
fn add_ring(solids: &mut Solids, middle: DVec3, attitude: Attitude, size: PropSize, style: Style) {
    let seen = solids.lens.see(middle);
    let up = DVec3::Z.lerp(attitude.heading.perp().extend(0.0), attitude.fallen).normalize();
    let [across, up] =
        [attitude.heading.extend(0.0), up].map(|axis| solids.lens.flatten(axis) * seen.scale * size.scale);
    let circle = |radius: f64| {
        Affine::new([across.x, across.y, up.x, up.y, seen.at.x, seen.at.y])
            * Circle::new(Point::ZERO, radius).to_path(0.1)
    };
    let inner = RING_RADIUS - RING_WIDTH * size.enlargement;
    let mut band = circle(RING_RADIUS);
    band.extend(circle(inner).reverse_subpaths());
    let (paint, rim) = (style.color.faded(style.opacity), (0.9 * seen.scale).max(1.5));
    solids.part(seen.nearness);
    // The rim keeps it in sight when it is seen edge on.
    solids.picture.outline(Geometry::Path(band.clone()), rim + 1.6 * solids.edge, Color::Edge.faded(style.opacity));
    solids.picture.fill(Geometry::Path(band.clone()), paint);
    solids.picture.outline(Geometry::Path(band), rim, paint);
    if !style.label.is_empty() && RING_RADIUS * seen.scale > 6.0 {
        // A ring has no face to write on, so it wears a badge.
        let (badge, radius) = (seen.at + up * RING_RADIUS.midpoint(inner), clamp(4.0 * seen.scale, 5.5, 9.0));
        solids.picture.solid(Geometry::Circle(Circle::new(badge, radius)), solids.edge, paint);
        style.write(&mut solids.picture, badge, radius);
    }
}

/// A glow behind each marked prop, and dots along the whole of its flight.
pub fn marks(solids: &mut Solids, pose: &Pose, marked: &[Ball], size: PropSize) {
    const DOTS: u8 = 24;
    for prop in pose.props.iter().filter(|prop| marked.contains(&Ball(prop.prop as u32))) {
        let mut dot = |place: DVec3, radius: f64, opacity: f64| {
            if solids.lens.faces(place) {
                let seen = solids.lens.see(place);
                solids.part(seen.nearness - 3.0);
                solids.picture.disc(seen.at, (radius * seen.scale).max(1.5), Color::Accent.faded(opacity));
            }
        };
        dot(size.middle(prop), if size.is_round() { size.radius() + 4.5 } else { 20.0 }, 0.35);
        if let PropState::Flying { flight, .. } = prop.state {
            for step in 0..=DOTS {
                let time = flight.start + (flight.end - flight.start) * f64::from(step) / f64::from(DOTS);
                dot(flight.position(time), 0.9, 0.7);
            }
        }
    }
}

/// Dots where the lit ball has been. They stay where it left them.
pub fn trail(solids: &mut Solids, routine: &Routine, look: Look, size: PropSize, time: f64) {
    const DOTS: u8 = 36;
    const SECONDS_APART: f64 = 0.025;
    let Some(ball) = look.lit else { return };
    let latest = (time / SECONDS_APART).floor() * SECONDS_APART;
    for dot in 0..DOTS {
        let then = latest - f64::from(dot) * SECONDS_APART;
        let pose = routine.prop(ball.0 as usize, then, |hand| routine.hand(hand, then));
        let (middle, freshness) = (size.middle(&pose), 1.0 - f64::from(dot) / f64::from(DOTS));
        if solids.lens.faces(middle) {
            let seen = solids.lens.see(middle);
            solids.part(seen.nearness - 6.0);
            solids.picture.disc(
                seen.at,
                1.2 + 1.8 * freshness,
                look.color(ball, pose.tag).for_line().faded(0.8 * freshness),
            );
        }
    }
}

/// Props that are too many to be drawn in full. Those of one colour are painted together, which is far quicker.
pub fn dots(picture: &mut Picture, lens: &Lens, pose: &Pose, look: Look, size: PropSize) {
    const MOST_DOTS: usize = 600;
    let mut by_color: Vec<(Color, Vec<Seen>)> = Vec::new();
    // An odd step keeps all the colours.
    let props = pose.props.iter().step_by(pose.props.len().div_ceil(MOST_DOTS) | 1);
    for prop in props.filter(|prop| lens.faces(prop.place)) {
        let color = match look.color(Ball(prop.prop as u32), prop.tag) {
            Color::Ball(ball) => Color::Ball(ball % BALL_COLORS),
            fixed => fixed,
        };
        match by_color.iter_mut().find(|(known, _)| *known == color) {
            Some((_, places)) => places.push(lens.see(prop.place)),
            None => by_color.push((color, vec![lens.see(prop.place)])),
        }
    }
    for (color, places) in by_color {
        for seen in places {
            picture.disc(seen.at, clamp(size.radius() * seen.scale, 1.5, 12.0), color.solid());
        }
    }
}
