//! Draws a state graph: its states on a grid, and a curve and a label for each edge.

mod grid;

use super::curves::bowed;
use crate::siteswap::graph::{Edge, StateGraph};
use kurbo::{ParamCurve, Point, QuadBez, Size, Vec2};

#[derive(Clone, Debug)]
pub struct GraphDrawing {
    pub size: Size,
    pub state_size: Size,
    pub states: Vec<DrawnState>,
    pub edges: Vec<DrawnEdge>,
    /// The edge that the pattern takes on each beat. It stops early in a very long pattern.
    pub path: Vec<usize>,
    pub is_whole: bool,
}

#[derive(Clone, Debug)]
pub struct DrawnState {
    pub text: String,
    pub center: Point,
}

#[derive(Clone, Debug)]
pub struct DrawnEdge {
    pub from: usize,
    pub to: usize,
    pub throw: String,
    pub curve: QuadBez,
    pub label: Point,
    pub label_width: f64,
}

const MOST_COLUMNS: usize = 6;
const MARGIN: Vec2 = Vec2::new(16.0, 32.0);
const LABEL_HEIGHT: f64 = 20.0;

/// It has as many columns as fit the width, and at least three.
pub fn lay_out(graph: StateGraph, width: f64) -> GraphDrawing {
    let state_size = Size::new(18.0 + 8.0 * graph.states.iter().map(String::len).max().unwrap_or(0) as f64, 26.0);
    // Wide labels need more room than the states do.
    let widest = graph.edges.iter().map(label_width).fold(LABEL_HEIGHT, f64::max).min(150.0);
    let spacing = Vec2::new(state_size.width + 15.0 + 2.8 * widest, 45.0 + 2.0 * widest);
    let cells = grid::arrange(&graph, ((width / spacing.x) as usize).clamp(3, MOST_COLUMNS));
    let widest_loop = graph.edges.iter().filter(|edge| edge.from == edge.to).map(label_width).fold(0.0, f64::max);
    let corner = MARGIN + Vec2::new(state_size.width / 2.0 + 1.5 * widest_loop, widest - LABEL_HEIGHT);
    let center = |&(column, row): &grid::Cell| Point::new(f64::from(column) * spacing.x, f64::from(row) * spacing.y);
    let centers: Vec<Point> = cells.iter().map(|cell| center(cell) + corner).collect();
    let farthest = centers.iter().fold(Point::ZERO, |far, at| Point::new(far.x.max(at.x), far.y.max(at.y)));
    let middle = Point::ZERO.midpoint(farthest + corner);

    let mut edges: Vec<DrawnEdge> = Vec::new();
    for edge in &graph.edges {
        let (from, to, label_width) = (centers[edge.from], centers[edge.to], label_width(edge));
        let curve = if edge.from == edge.to {
            self_loop(from, state_size, from.x < middle.x, 24.0 + label_width / 2.0)
        } else {
            let is_beside =
                |other: &&Edge| [(other.from, other.to), (other.to, other.from)].contains(&(edge.from, edge.to));
            link(
                from,
                to,
                state_size,
                graph.edges.iter().filter(is_beside).map(self::label_width).fold(0.0, f64::max),
                &centers,
            )
        };
        edges.push(DrawnEdge {
            from: edge.from,
            to: edge.to,
            throw: edge.throw.clone(),
            curve,
            label: curve.eval(0.5),
            label_width,
        });
    }
    // A label that moves can make room for one that was placed before it.
    for turn in 0..3 * edges.len() {
        let i = turn % edges.len();
        edges[i].label = clearest_label(i, &edges, &centers, state_size);
    }
    let states = graph.states.into_iter().zip(centers).map(|(text, center)| DrawnState { text, center }).collect();
    GraphDrawing {
        size: middle.to_vec2().to_size() * 2.0,
        state_size,
        states,
        edges,
        path: graph.path,
        is_whole: graph.is_whole,
    }
}

/// Where on its line an edge's label is furthest from the others. Moves between the same two states share a line.
fn clearest_label(index: usize, edges: &[DrawnEdge], states: &[Point], state_size: Size) -> Point {
    let DrawnEdge { from, to, curve, label_width, .. } = edges[index];
    let room = |at: Point| {
        let mut room: f64 = 12.0;
        for &state in states {
            room = room.min(gap(at, state, state_size + Size::new(label_width, LABEL_HEIGHT)) - 6.0);
        }
        for (_, other) in edges.iter().enumerate().filter(|(i, _)| *i != index) {
            room = room.min(gap(at, other.label, Size::new(label_width + other.label_width, 2.0 * LABEL_HEIGHT)));
        }
        room
    };
    if from == to {
        let loops = |edges: &[DrawnEdge]| edges.iter().filter(|edge| (edge.from, edge.to) == (from, to)).count() as f64;
        return curve.eval(0.5) + (0.0, (LABEL_HEIGHT + 2.0) * (loops(&edges[..index]) - (loops(edges) - 1.0) / 2.0));
    }
    // From the middle outwards, so that the middle wins a tie.
    let choices = (1..20).map(|i| curve.eval(0.5 + 0.04 * f64::from(i / 2 * (i % 2 * 2 - 1))));
    choices.fold(curve.eval(0.5), |best, at| if room(at) > room(best) { at } else { best })
}

fn label_width(edge: &Edge) -> f64 {
    13.0 + 7.5 * edge.throw.len() as f64
}

/// How far a point is outside a box.
fn gap(point: Point, center: Point, size: Size) -> f64 {
    ((point.x - center.x).abs() - size.width / 2.0).max((point.y - center.y).abs() - size.height / 2.0)
}

fn self_loop(center: Point, size: Size, on_left: bool, reach: f64) -> QuadBez {
    let side = if on_left { -1.0 } else { 1.0 };
    let [from, to] = [-9.0, 9.0].map(|y| center + (side * (size.width / 2.0 + 1.0), y));
    bowed(from, to, Vec2::new(side * reach, 0.0))
}

/// Bowed to one side, so that the labels there and back are apart, or further to get round a state.
/// It is cut off at the two states' borders.
fn link(from: Point, to: Point, size: Size, widest_label: f64, states: &[Point]) -> QuadBez {
    let side = (to - from).turn_90().normalize();
    let with_bow = |bow: f64| bowed(from, to, side * bow);
    let usual = -13.0 - 0.5 * side.x.abs() * (widest_label - LABEL_HEIGHT).min(50.0);
    let is_clear = |curve: &QuadBez| {
        let mut others = states.iter().filter(|&&state| state != from && state != to);
        others.all(|&state| (1..20).all(|step| gap(curve.eval(f64::from(step) / 20.0), state, size) > 5.0))
    };
    let curve = [usual, 17.0 - usual, usual - 17.0, 42.0 - usual, usual - 42.0, 72.0 - usual]
        .into_iter()
        .map(with_bow)
        .find(is_clear)
        .unwrap_or(with_bow(usual));
    let reversed = |curve: QuadBez| QuadBez::new(curve.p2, curve.p1, curve.p0);
    let trimmed = |curve: QuadBez| {
        let mut shares = (1..100).rev().map(|percent| f64::from(percent) / 100.0);
        curve.subsegment(0.0..shares.find(|&share| gap(curve.eval(share), curve.p2, size) > 3.0).unwrap_or(0.5))
    };
    trimmed(reversed(trimmed(reversed(curve))))
}
