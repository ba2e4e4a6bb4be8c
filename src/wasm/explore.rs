//! What only the Explore tab calls.

use super::to_js;
use crate::scene::graph;
use crate::siteswap::{self, Pattern, graph::StateGraph};
use kurbo::Shape;
use serde::{Deserialize, Serialize};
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
pub fn state_graph(pattern: &str, height: usize, width: f64) -> Result<Option<Ts<GraphDrawing>>, JsValue> {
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
    graph.map(|graph| graph::lay_out(graph, width)).map(convert).map(to_js).transpose()
}

/// The heights in a list that is typed as a pattern would be.
#[wasm_bindgen(js_name = heightsIn)]
pub fn heights_in(text: &str) -> Option<Vec<usize>> {
    siteswap::parse_heights(text)
}

/// How many beats a shape such as `97?31` has.
#[wasm_bindgen(js_name = periodOfShape)]
pub fn period_of_shape(shape: &str) -> Option<usize> {
    siteswap::parse_shape(shape).map(|heights| heights.len())
}

/// The four-handed shape in which the first juggler does this part, and the second anything.
#[wasm_bindgen(js_name = shapeOfPart)]
pub fn shape_of_part(part: &str) -> Option<String> {
    siteswap::parse_part(part).map(|heights| heights.iter().map(|height| format!("{{{height}}}?")).collect())
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SortBy {
    Effort,
    Height,
}

/// The easiest or the lowest first.
#[wasm_bindgen(js_name = sortPatterns)]
pub fn sort_patterns(mut texts: Vec<String>, by: Ts<SortBy>, jugglers: usize) -> Result<Vec<String>, JsError> {
    let measure: fn(&Pattern) -> f64 = match by.to_rust()? {
        SortBy::Effort => Pattern::effort,
        SortBy::Height => |pattern| pattern.highest() as f64,
    };
    crate::order::sort_by_number(&mut texts, |text| {
        siteswap::parse(text, jugglers).pattern.as_ref().map_or(0.0, measure)
    });
    Ok(texts)
}

/// The second pattern, begun wherever the ways between the two are shortest.
#[wasm_bindgen(js_name = nearestRotation)]
pub fn nearest_rotation(from: &str, to: &str, jugglers: usize) -> Option<String> {
    let [from, to] = [from, to].map(|text| siteswap::parse(text, jugglers).pattern.filter(Pattern::is_valid));
    Some(siteswap::nearest_rotation(&from?, &to?).to_string())
}

/// The pattern of one height with as many balls and jugglers, if this one is valid.
#[wasm_bindgen(js_name = basicLike)]
pub fn basic_like(pattern: &str, jugglers: usize) -> Option<String> {
    let pattern = siteswap::parse(pattern, jugglers).pattern.filter(Pattern::is_valid)?;
    Some(siteswap::basic_like(&pattern)?.to_string())
}
