//! What a picture is made of. Lengths are in CSS pixels, with y downwards.

use super::curves::straight;
use super::{Color, Paint};
use kurbo::{BezPath, Circle, Point, QuadBez, Rect, RoundedRect, Shape as _, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    Circle(Circle),
    Rect(RoundedRect),
    Curve(QuadBez),
    Path(BezPath),
}

/// Lines have round ends, and text is centred on its point.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        geometry: Geometry,
        paint: Paint,
    },
    Stroke {
        geometry: Geometry,
        width: f64,
        dashed: bool,
        paint: Paint,
    },
    /// Filled, with a line of this width round it in [`Color::Edge`]. A path that is open has no line across its gap.
    Solid {
        geometry: Geometry,
        edge: f64,
        paint: Paint,
    },
    Text {
        center: Point,
        text: String,
        size: f64,
        bold: bool,
        paint: Paint,
    },
}

impl Geometry {
    pub fn bounds(&self) -> Rect {
        match self {
            Geometry::Circle(circle) => circle.bounding_box(),
            Geometry::Rect(rect) => rect.bounding_box(),
            Geometry::Curve(curve) => curve.bounding_box(),
            Geometry::Path(path) => path.bounding_box(),
        }
    }

    fn is_finite(&self) -> bool {
        match self {
            Geometry::Circle(circle) => circle.is_finite(),
            Geometry::Rect(rect) => rect.is_finite(),
            Geometry::Curve(curve) => curve.is_finite(),
            Geometry::Path(path) => path.is_finite(),
        }
    }
}

impl Shape {
    /// Whether every number in it is finite, which a renderer relies on.
    pub fn is_finite(&self) -> bool {
        match self {
            Shape::Fill { geometry, paint } | Shape::Solid { geometry, paint, .. } => {
                geometry.is_finite() && paint.opacity.is_finite()
            }
            Shape::Stroke { geometry, width, paint, .. } => geometry.is_finite() && (width + paint.opacity).is_finite(),
            Shape::Text { center, size, paint, .. } => center.is_finite() && (size + paint.opacity).is_finite(),
        }
    }
}

/// Collects shapes in the order in which they are painted.
#[derive(Default)]
pub(super) struct Picture {
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub fn on_background(size: Size) -> Self {
        let mut picture = Picture::default();
        picture.filled_box(size.to_rect().center(), size, 0.0, Color::Background.solid());
        picture
    }

    pub fn fill(&mut self, geometry: Geometry, paint: Paint) {
        self.shapes.push(Shape::Fill { geometry, paint });
    }

    pub fn solid(&mut self, geometry: Geometry, edge: f64, paint: Paint) {
        self.shapes.push(Shape::Solid { geometry, edge, paint });
    }

    pub fn outline(&mut self, geometry: Geometry, width: f64, paint: Paint) {
        self.shapes.push(Shape::Stroke { geometry, width, dashed: false, paint });
    }

    pub fn filled_box(&mut self, center: Point, size: Size, corner: f64, paint: Paint) {
        self.fill(Geometry::Rect(Rect::from_center_size(center, size).to_rounded_rect(corner)), paint);
    }

    pub fn outlined_box(&mut self, center: Point, size: Size, corner: f64, width: f64, paint: Paint) {
        self.outline(Geometry::Rect(Rect::from_center_size(center, size).to_rounded_rect(corner)), width, paint);
    }

    pub fn disc(&mut self, center: Point, radius: f64, paint: Paint) {
        self.fill(Geometry::Circle(Circle::new(center, radius)), paint);
    }

    pub fn ring(&mut self, center: Point, radius: f64, width: f64, paint: Paint) {
        self.outline(Geometry::Circle(Circle::new(center, radius)), width, paint);
    }

    pub fn curve(&mut self, curve: QuadBez, width: f64, paint: Paint) {
        self.outline(Geometry::Curve(curve), width, paint);
    }

    pub fn dashed_curve(&mut self, curve: QuadBez, width: f64, paint: Paint) {
        self.shapes.push(Shape::Stroke { geometry: Geometry::Curve(curve), width, dashed: true, paint });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, paint: Paint) {
        self.curve(straight(from, to), width, paint);
    }

    /// The point of an arrow, at the end of a curve.
    pub fn arrowhead(&mut self, curve: &QuadBez, width: f64, paint: Paint) {
        let back = (curve.p1 - curve.p2).normalize() * (3.5 + width);
        // A curve of no length points nowhere.
        if back.is_finite() {
            for side in [-0.62, 0.62] {
                self.line(curve.p2 + back + back.turn_90() * side, curve.p2, width, paint);
            }
        }
    }

    pub fn text(&mut self, center: Point, text: String, size: f64, paint: Paint) {
        self.shapes.push(Shape::Text { center, text, size, bold: false, paint });
    }

    pub fn bold(&mut self, center: Point, text: String, size: f64, paint: Paint) {
        self.shapes.push(Shape::Text { center, text, size, bold: true, paint });
    }

    /// A ball with a rim that parts it from whatever is behind.
    pub fn ball(&mut self, center: Point, radius: f64, color: Color, label: String, opacity: f64) {
        self.disc(center, radius + (radius / 7.0).min(1.5), Color::Background.faded(opacity));
        self.disc(center, radius, color.faded(opacity));
        if radius >= 5.5 && !label.is_empty() {
            let size = radius * if label.len() == 1 { 1.25 } else { 1.9 / label.len() as f64 };
            self.bold(center, label, size.round(), color.for_label().faded(opacity));
        }
    }
}
