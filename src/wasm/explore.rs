//! What only the Explore tab calls.

use super::to_js;
use crate::scene::graph;
use crate::siteswap::{self, graph::StateGraph};
use kurbo::Shape;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Sizes and points are pairs of numbers, across and down.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphDrawing {
    size: (f64, f64),
    state_size: (f64, f64),
    states: Vec<DrawnState>,
    edges: Vec<DrawnEdge>,
    /// The edge that the pattern takes on each beat. It stops early in a very long pattern.
    path: Vec<usize>,
    is_whole: bool,
}

#[derive(Serialize, Tsify)]
pub struct DrawnState {
    text: String,
    center: (f64, f64),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrawnEdge {
    from: usize,
    to: usize,
    throw: String,
    /// As SVG path data.
    curve: String,
    label: (f64, f64),
    label_width: f64,
}

#[wasm_bindgen(js_name = stateGraph)]
pub fn state_graph(pattern: &str, height: usize) -> Result<Option<Ts<GraphDrawing>>, JsValue> {
    let graph = pattern.parse().ok().and_then(|pattern| StateGraph::around(&pattern, height));
    let edge = |edge: graph::DrawnEdge| DrawnEdge {
        from: edge.from,
        to: edge.to,
        throw: edge.throw,
        curve: edge.curve.to_path(0.1).to_svg(),
        label: edge.label.into(),
        label_width: edge.label_width,
    };
    let convert = |drawing: graph::GraphDrawing| GraphDrawing {
        size: drawing.size.into(),
        state_size: drawing.state_size.into(),
        states: drawing
            .states
            .into_iter()
            .map(|state| DrawnState { text: state.text, center: state.center.into() })
            .collect(),
        edges: drawing.edges.into_iter().map(edge).collect(),
        path: drawing.path,
        is_whole: drawing.is_whole,
    };
    graph.map(graph::lay_out).map(convert).map(to_js).transpose()
}

/// The heights in a list that is typed as a pattern would be.
#[wasm_bindgen(js_name = heightsIn)]
pub fn heights_in(text: &str) -> Option<Vec<usize>> {
    siteswap::parse_heights(text)
}
