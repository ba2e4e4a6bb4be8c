//! Solid things as flat shapes. Each part has a depth, and the parts are painted from the farthest to the nearest.

use super::camera::{Lens, Seen};
use crate::order::sort_by_number;
use crate::scene::shapes::Picture;
use crate::scene::{Geometry, Paint};
use glam::{DMat3, DVec3};
use kurbo::{BezPath, Point, Vec2};
use num_traits::clamp;
use std::ops::Range;

pub struct Solids {
    pub lens: Lens,
    /// The shapes of all the parts, in the order in which they were added.
    pub picture: Picture,
    /// Each part's nearness, and its first shape.
    parts: Vec<(f64, usize)>,
    /// The width of outlines, in pixels.
    pub edge: f64,
}

/// A stretched ball: its middle, its frame, and its radii along that frame's directions.
#[derive(Clone, Copy)]
pub struct Ellipsoid {
    pub center: DVec3,
    pub frame: DMat3,
    pub radii: DVec3,
}

/// One end of a limb.
#[derive(Clone, Copy)]
pub struct End {
    pub at: DVec3,
    pub radius: f64,
}

pub fn end(at: DVec3, radius: f64) -> End {
    End { at, radius }
}

impl Solids {
    pub fn new(lens: Lens) -> Self {
        Solids { lens, picture: Picture::default(), parts: Vec::new(), edge: clamp(0.55 * lens.zoom, 0.6, 1.5) }
    }

    pub fn nearness(&self, point: DVec3) -> f64 {
        self.lens.see(point).nearness
    }

    /// Begins a part. The shapes that follow are painted together, in their own order.
    pub fn part(&mut self, nearness: f64) {
        self.parts.push((nearness, self.picture.shapes.len()));
    }

    pub fn paint(self, picture: &mut Picture) {
        let ends = self.parts.iter().skip(1).map(|part| part.1).chain([self.picture.shapes.len()]);
        let mut parts: Vec<(f64, Range<usize>)> =
            self.parts.iter().zip(ends).map(|(&(nearness, start), end)| (nearness, start..end)).collect();
        sort_by_number(&mut parts, |part| part.0);
        let mut shapes: Vec<_> = self.picture.shapes.into_iter().map(Some).collect();
        for (_, range) in parts {
            picture.shapes.extend(shapes[range].iter_mut().filter_map(Option::take));
        }
    }

    pub fn outlined(&mut self, path: BezPath, paint: Paint) {
        self.picture.solid(Geometry::Path(path), self.edge, paint);
    }

    /// A limb that is round at both ends.
    pub fn limb(&mut self, from: End, to: End, paint: Paint) {
        let Some(sides) = self.sides(from, to) else {
            let (seen, radius) = (self.lens.see(from.at), from.radius.max(to.radius));
            return self.picture.solid(
                Geometry::Circle(kurbo::Circle::new(seen.at, radius * seen.scale)),
                self.edge,
                paint,
            );
        };
        let mut path = sides.open_path();
        round_off(&mut path, sides.from_right, sides.from_left, -sides.along * sides.from_bulge);
        path.close_path();
        self.outlined(path, paint);
    }

    /// A limb with no line across its start, which grows out of something that has been painted already.
    pub fn joined_limb(&mut self, from: End, to: End, paint: Paint) {
        match self.sides(from, to) {
            Some(sides) => self.outlined(sides.open_path(), paint),
            None => self.limb(to, from, paint),
        }
    }

    /// A short tube, such as a sleeve, whose far end is cut straight. Its start is round and has no line.
    pub fn cuffed_limb(&mut self, from: End, to: End, paint: Paint) {
        let Some(sides) = self.sides(from, to) else { return self.limb(from, to, paint) };
        let mut path = Sides { to_bulge: 0.25 * sides.to_bulge, ..sides }.open_path();
        round_off(&mut path, sides.from_right, sides.from_left, -sides.along * sides.from_bulge);
        path.close_path();
        self.outlined(path, paint);
    }

    /// `None` if one end hides the other.
    fn sides(&self, from: End, to: End) -> Option<Sides> {
        let (start, stop) = (self.lens.see(from.at), self.lens.see(to.at));
        let (from_radius, to_radius) = (from.radius * start.scale, to.radius * stop.scale);
        let length = start.at.distance(stop.at);
        if length <= (from_radius - to_radius).abs() + 0.01 {
            return None;
        }
        let along = (stop.at - start.at) / length;
        let across = along.turn_90();
        Some(Sides {
            along,
            from_left: start.at + across * from_radius,
            from_right: start.at - across * from_radius,
            to_left: stop.at + across * to_radius,
            to_right: stop.at - across * to_radius,
            from_bulge: from_radius,
            to_bulge: to_radius,
        })
    }

    /// The outline of some ellipsoids with a skin stretched round them all.
    pub fn hull(&self, ellipsoids: &[Ellipsoid]) -> BezPath {
        let flattened: Vec<(Seen, [Vec2; 3])> = ellipsoids
            .iter()
            .map(|&Ellipsoid { center, frame, radii }| {
                let seen = self.lens.see(center);
                let axes = [frame.x_axis * radii.x, frame.y_axis * radii.y, frame.z_axis * radii.z];
                (seen, axes.map(|axis| self.lens.flatten(axis) * seen.scale))
            })
            .collect();
        let directions = if self.lens.zoom > 1.2 { 28 } else { 16 };
        let turn = Vec2::from_angle(std::f64::consts::TAU / f64::from(directions));
        let mut direction = Vec2::new(1.0, 0.0).lerp(turn, 0.5);
        let mut outline = Vec::new();
        for _ in 0..directions {
            // The point of each ellipsoid that lies farthest in this direction.
            let farthest = flattened.iter().map(|(seen, axes)| {
                let shares = DVec3::from_array(axes.map(|axis| axis.dot(direction))).normalize_or_zero();
                seen.at + axes[0] * shares.x + axes[1] * shares.y + axes[2] * shares.z
            });
            outline.extend(farthest.max_by(|a, b| a.to_vec2().dot(direction).total_cmp(&b.to_vec2().dot(direction))));
            direction = direction * turn.x + direction.turn_90() * turn.y;
        }
        polygon(outline)
    }
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for point in points {
        if path.elements().is_empty() { path.move_to(point) } else { path.line_to(point) }
    }
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// The straight sides of a limb on the screen, and how far its round ends stand out.
#[derive(Clone, Copy)]
struct Sides {
    along: Vec2,
    from_left: Point,
    from_right: Point,
    to_left: Point,
    to_right: Point,
    from_bulge: f64,
    to_bulge: f64,
}

impl Sides {
    /// Up one side, round the far end, and back down the other.
    fn open_path(&self) -> BezPath {
        let mut path = BezPath::new();
        path.move_to(self.from_left);
        path.line_to(self.to_left);
        round_off(&mut path, self.to_left, self.to_right, self.along * self.to_bulge);
        path.line_to(self.from_right);
        path
    }
}

/// Adds half an ellipse, whose middle stands out by `bulge`.
pub fn round_off(path: &mut BezPath, from: Point, to: Point, bulge: Vec2) {
    path.curve_to(from + bulge * (4.0 / 3.0), to + bulge * (4.0 / 3.0), to);
}
