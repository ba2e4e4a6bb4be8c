//! Lays a state graph out in a ring, so that no edge runs through a state.

use super::{Curve, Point};
use crate::order::order_by;
use crate::siteswap::graph::{Edge, StateGraph};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GraphDrawing {
    pub size: Point,
    pub state_size: Point,
    pub states: Vec<DrawnState>,
    pub edges: Vec<DrawnEdge>,
    /// The edge that the pattern takes on each beat. It stops early in a very long pattern.
    pub path: Vec<usize>,
    pub is_whole: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DrawnState {
    pub text: String,
    pub center: Point,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DrawnEdge {
    pub from: usize,
    pub to: usize,
    pub throw: String,
    pub curve: Curve,
    pub label: Point,
    pub label_width: f64,
}

const ROW: f64 = 70.0;
const MARGIN: Point = Point::new(30.0, 26.0);

pub fn lay_out(graph: StateGraph) -> GraphDrawing {
    let count = graph.states.len();
    let state_size = Point::new(18.0 + 8.0 * graph.states.iter().map(String::len).max().unwrap_or(0) as f64, 26.0);
    let rows = count / 2;
    let radius = Point::new((1.3 * state_size.x).max(70.0 + 18.0 * count as f64), ROW * rows as f64 / 2.0 + 20.0);
    let widest_loop = graph.edges.iter().filter(|edge| edge.from == edge.to).map(label_width).fold(0.0, f64::max);
    let middle = radius + MARGIN.moved(state_size.x / 2.0 + widest_loop, 0.0);

    // A whole graph keeps its places whichever pattern is playing, with the ground state at the top.
    let lateness = |i: usize| graph.states[i].bytes().rev().fold(0, |value, byte| value << 1 | u64::from(byte == b'1'));
    let order = order_by(count, |i| if graph.is_whole { lateness(i) } else { 0 });
    let mut centers = vec![middle; count];
    for (place, state) in order.into_iter().enumerate().filter(|_| count > 1) {
        // Evenly spaced down the page, so that wide labels do not overlap near the top and the bottom.
        let down = 4.0 * place.min(count - place) as f64 / count as f64 - 1.0;
        let across = (1.0 - down * down).max(0.0).sqrt() * if 2 * place > count { -1.0 } else { 1.0 };
        centers[state] = middle.moved(across * radius.x, down * radius.y);
    }

    let mut taken: Vec<Point> = Vec::new();
    let mut edges: Vec<DrawnEdge> = Vec::new();
    for edge in graph.edges {
        let twins = edges.iter().filter(|other| (other.from, other.to) == (edge.from, edge.to)).count() as f64;
        let (from, to) = (centers[edge.from], centers[edge.to]);
        let curve = if edge.from == edge.to {
            self_loop(from, state_size, from.x < middle.x, 24.0 + label_width(&edge) / 2.0, twins)
        } else {
            link(from, to, state_size, twins, &centers)
        };
        let room = |at: &Point| {
            let to_states = centers.iter().map(|center| gap(*at, *center, state_size) + 8.0);
            taken.iter().map(|other| other.distance(*at)).chain(to_states).fold(30.0, f64::min)
        };
        let choices = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18].map(|share| curve.at(share));
        let label = choices
            .iter()
            .fold(choices[0], |best, at| if edge.from != edge.to && room(at) > room(&best) { *at } else { best });
        taken.push(label);
        edges.push(DrawnEdge {
            label_width: label_width(&edge),
            from: edge.from,
            to: edge.to,
            throw: edge.throw,
            curve,
            label,
        });
    }
    let states = graph.states.into_iter().zip(centers).map(|(text, center)| DrawnState { text, center }).collect();
    GraphDrawing { size: middle * 2.0, state_size, states, edges, path: graph.path, is_whole: graph.is_whole }
}

fn label_width(edge: &Edge) -> f64 {
    13.0 + 7.5 * edge.throw.len() as f64
}

/// How far a point is outside a box.
fn gap(point: Point, center: Point, size: Point) -> f64 {
    ((point.x - center.x).abs() - size.x / 2.0).max((point.y - center.y).abs() - size.y / 2.0)
}

fn self_loop(center: Point, size: Point, on_left: bool, reach: f64, twins: f64) -> Curve {
    let side = if on_left { -1.0 } else { 1.0 };
    let [from, to] = [-9.0, 9.0].map(|y| center.moved(side * (size.x / 2.0 + 1.0), y));
    Curve::bowed(from, to, Point::new(side * reach, 24.0 * twins))
}

/// Bowed to one side, so that the edges there and back are apart, or further to get round a state. It is cut off at the two states' borders.
fn link(from: Point, to: Point, size: Point, twins: f64, states: &[Point]) -> Curve {
    let bowed =
        |bow: f64| Curve::bowed(from, to, (to - from).quarter_turned().unit() * (bow + 24.0 * twins * bow.signum()));
    let is_clear = |curve: &Curve| {
        let mut others = states.iter().filter(|&&state| state != from && state != to);
        others.all(|&state| (1..20).all(|step| gap(curve.at(f64::from(step) / 20.0), state, size) > 5.0))
    };
    let curve = [-13.0, 30.0, -30.0, 55.0, -55.0, 85.0].into_iter().map(bowed).find(is_clear).unwrap_or(bowed(-13.0));
    let reversed = |curve: Curve| Curve { from: curve.to, to: curve.from, ..curve };
    let trimmed = |curve: Curve| {
        let mut shares = (1..100).rev().map(|percent| f64::from(percent) / 100.0);
        curve.until(shares.find(|&share| gap(curve.at(share), curve.to, size) > 3.0).unwrap_or(0.5))
    };
    trimmed(reversed(trimmed(reversed(curve))))
}
