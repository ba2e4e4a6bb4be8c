//! Puts the states of a graph on a grid, so that few of its edges cross or run through a state.

use crate::siteswap::graph::StateGraph;

/// A column and a row.
pub type Cell = (i32, i32);

const CROSSING: i32 = 20;
const THROUGH_A_STATE: i32 = 45;
/// How much worse an exchange may make the picture, in each round. Early slack gets it out of a poor start.
const SLACK: [i32; 9] = [40, 30, 22, 15, 9, 4, 0, 0, 0];

/// Each state's cell. A whole graph keeps its cells whichever pattern is playing.
pub fn arrange(graph: &StateGraph, most_columns: usize) -> Vec<Cell> {
    let count = graph.states.len();
    let columns = most_columns.min(count.div_ceil(2).max(2)).min(count).max(1);
    let rows = (count + count / 3).div_ceil(columns);
    let cells = Vec::from_iter((0..rows * columns).map(|i| ((i % columns) as i32, (i / columns) as i32)));

    let mut order: Vec<usize> = (0..count).collect();
    if graph.is_whole {
        order.sort_by(|&a, &b| graph.states[a].bytes().rev().cmp(graph.states[b].bytes().rev()));
    }
    let rank = |state: usize| order.iter().position(|&other| other == state).unwrap_or(0);
    let ends = graph.edges.iter().map(|edge| (rank(edge.from), rank(edge.to)));
    let mut links: Vec<(usize, usize)> = ends.filter(|(a, b)| a != b).map(|(a, b)| (a.min(b), a.max(b))).collect();
    links.sort_unstable();
    links.dedup();

    let untangled = |start: usize| {
        let mut grid = Grid { cells: cells.clone(), states: count, links: &links };
        grid.cells.rotate_left(start % cells.len());
        SLACK.into_iter().for_each(|slack| grid.exchange_all(slack));
        grid
    };
    // Each start ends somewhere else, and a small graph has time for many.
    let starts = (1400 / (count * count).max(1)).clamp(1, cells.len());
    let Some(grid) = (0..starts).map(untangled).min_by_key(Grid::tangle) else {
        return Vec::new();
    };
    let left = grid.cells[..count].iter().map(|cell| cell.0).min().unwrap_or(0);
    let top = grid.cells[..count].iter().map(|cell| cell.1).min().unwrap_or(0);
    (0..count).map(|state| grid.cells[rank(state)]).map(|(column, row)| (column - left, row - top)).collect()
}

struct Grid<'a> {
    /// Those of the states, and then the empty ones.
    cells: Vec<Cell>,
    states: usize,
    links: &'a [(usize, usize)],
}

/// Some states that are about to move, and the links sorted by whether they will.
struct Move {
    states: Vec<usize>,
    links: Vec<(usize, usize)>,
    still_lines: Vec<[Cell; 2]>,
}

impl Grid<'_> {
    fn exchange_all(&mut self, slack: i32) {
        for a in 0..self.states {
            for b in a + 1..self.cells.len() {
                let moved = self.move_of(if b < self.states { vec![a, b] } else { vec![a] });
                let too_much = self.tangle_around(&moved, i32::MAX) + slack;
                self.cells.swap(a, b);
                if self.tangle_around(&moved, too_much) >= too_much {
                    self.cells.swap(a, b);
                }
            }
        }
    }

    fn line(&self, (from, to): (usize, usize)) -> [Cell; 2] {
        [self.cells[from], self.cells[to]]
    }

    fn move_of(&self, states: Vec<usize>) -> Move {
        let (mut links, mut still_lines) = (Vec::new(), Vec::with_capacity(self.links.len()));
        for &link in self.links {
            if states.iter().any(|&state| state == link.0 || state == link.1) {
                links.push(link);
            } else {
                still_lines.push(self.line(link));
            }
        }
        Move { states, links, still_lines }
    }

    /// The whole picture's cost.
    fn tangle(&self) -> i32 {
        self.tangle_around(&self.move_of((0..self.states).collect()), i32::MAX)
    }

    /// The part of the picture's cost that a move can change. It stops counting at `enough`.
    fn tangle_around(&self, moved: &Move, enough: i32) -> i32 {
        let mut cost = 0;
        for (i, &link) in moved.links.iter().enumerate() {
            let line @ [from, to] = self.line(link);
            let in_the_way = self.cells[..self.states].iter().filter(|&&cell| is_within(line, cell)).count();
            // Two links that both move are counted once.
            let crossings = moved.links[..i].iter().filter(|&&other| cross(line, self.line(other))).count()
                + moved.still_lines.iter().filter(|&&other| cross(line, other)).count();
            cost += (to.0 - from.0).pow(2) + (to.1 - from.1).pow(2);
            cost += THROUGH_A_STATE * in_the_way as i32 + CROSSING * crossings as i32;
            if cost >= enough {
                return cost;
            }
        }
        for &state in &moved.states {
            let through = moved.still_lines.iter().filter(|&&line| is_within(line, self.cells[state])).count();
            cost += THROUGH_A_STATE * through as i32;
        }
        cost
    }
}

/// Positive on one side of the line, negative on the other, and zero on it.
fn side([from, to]: [Cell; 2], cell: Cell) -> i32 {
    (to.0 - from.0) * (cell.1 - from.1) - (to.1 - from.1) * (cell.0 - from.0)
}

/// Both tests are always made, since a branch that cannot be predicted costs more than the second.
#[inline(always)]
fn cross(a: [Cell; 2], b: [Cell; 2]) -> bool {
    (side(a, b[0]) * side(a, b[1]) < 0) & (side(b, a[0]) * side(b, a[1]) < 0)
}

fn is_within([from, to]: [Cell; 2], cell: Cell) -> bool {
    side([from, to], cell) == 0 && (from.0 - cell.0) * (to.0 - cell.0) + (from.1 - cell.1) * (to.1 - cell.1) < 0
}
