//! The cipher's paper as rows of cells, with each skip drawn as a hop.

use super::curves::{arching, bowed};
use super::shapes::Picture;
use super::{Color, Shape};
use crate::puzzles::cipher::Paper;
use crate::routine::ease;
use kurbo::{Affine, ParamCurve, Point, QuadBez, Size, Vec2};
use num_traits::clamp;

const CELL: Size = Size::new(46.0, 32.0);
/// From one cell to the next, along a row and down the page.
const PITCH: Vec2 = Vec2::new(54.0, 72.0);
const TOP: f64 = 56.0;
/// How many hops before the current one stay drawn.
const HOPS_KEPT: usize = 10;
const MOST_BLANKS: usize = 60;
const NEVER: u32 = u32::MAX;

/// `progress` counts hops: at 2.5, two letters have been read and the third skip is half-way.
pub struct PaperView {
    paper: Paper,
    /// For each cell, the first hop that leaves it, and the hop that lands on it.
    left_on: Vec<u32>,
    reached_on: Vec<u32>,
    loop_start: Option<usize>,
}

fn columns(width: f64) -> usize {
    (((width - 16.0) / PITCH.x) as usize).max(1)
}

fn center(cell: usize, width: f64) -> Point {
    let columns = columns(width);
    let left = (width - (columns - 1) as f64 * PITCH.x) / 2.0;
    Point::new(left + (cell % columns) as f64 * PITCH.x, TOP + (cell / columns) as f64 * PITCH.y)
}

impl PaperView {
    pub fn new(paper: Paper) -> Self {
        let (mut left_on, mut reached_on) = (vec![NEVER; paper.size()], vec![NEVER; paper.size()]);
        if let Some(cell) = paper.ending.cell() {
            left_on[cell] = paper.hops.len() as u32;
        }
        for (step, hop) in paper.hops.iter().enumerate().rev() {
            left_on[hop.from] = step as u32;
            reached_on[hop.to] = step as u32;
        }
        PaperView { left_on, reached_on, loop_start: paper.loop_start(), paper }
    }

    pub fn paper(&self) -> &Paper {
        &self.paper
    }

    /// Those that have been typed, and the first few that have not.
    fn cells_drawn(&self) -> usize {
        self.paper.size() + self.paper.missing().min(MOST_BLANKS)
    }

    /// The height of the whole paper.
    pub fn height(&self, width: f64) -> f64 {
        center(self.cells_drawn().saturating_sub(1), width).y + 44.0
    }

    fn hop(&self, step: usize, width: f64) -> Option<QuadBez> {
        let hop = self.paper.hops.get(step)?;
        let [from, to] = [hop.from, hop.to].map(|cell| center(cell, width) + (0.0, -CELL.height / 2.0 - 2.0));
        let rise = clamp(from.distance(to) * 0.14, 13.0, 32.0);
        // A skip leaves from a cell's right and lands on its left, so that two hops through one cell stay apart.
        Some(arching(from + (7.0, 0.0), to + (-7.0, 0.0), from.y.min(to.y) - rise))
    }

    /// Where the reading has got to.
    pub fn focus(&self, progress: f64, width: f64) -> Point {
        let ending = || center(self.paper.ending.cell().unwrap_or(0), width);
        let step = (progress.ceil() as usize).saturating_sub(1);
        self.hop(step, width).map_or_else(ending, |hop| hop.eval(ease(progress, step as f64, step as f64 + 1.0)))
    }

    /// The hop that reads or leaves the cell at this point of the paper.
    pub fn step_at(&self, point: Point, width: f64) -> Option<usize> {
        let from_first = point - center(0, width);
        let (column, row) =
            ((from_first.x / PITCH.x).round().max(0.0) as usize, (from_first.y / PITCH.y).round() as usize);
        self.step_of(row.checked_mul(columns(width))? + column.min(columns(width) - 1))
    }

    /// The hop that reads or leaves this cell.
    pub fn step_of(&self, cell: usize) -> Option<usize> {
        [self.reached_on.get(cell)?, &self.left_on[cell]]
            .into_iter()
            .find(|&&step| step != NEVER)
            .map(|&step| step as usize)
    }

    /// The part of the paper that begins `scroll` pixels down.
    pub fn draw(&self, size: Size, scroll: f64, progress: f64) -> Vec<Shape> {
        let mut picture = Picture::on_background(size);
        let row = |y: f64| (y / PITCH.y) as usize * columns(size.width);
        let cells = row(scroll - PITCH.y)..row(scroll + size.height + PITCH.y).min(self.cells_drawn());
        cells.for_each(|cell| self.draw_cell(&mut picture, cell, center(cell, size.width) + (0.0, -scroll), progress));

        let (hops, current) = (self.paper.hops.len(), (progress.ceil() as usize).saturating_sub(1));
        let loop_start = self.loop_start.filter(|_| current >= hops);
        let first = current.saturating_sub(HOPS_KEPT).min(loop_start.unwrap_or(hops)).max(current.saturating_sub(200));
        for step in first..=current {
            let Some(hop) = self.hop(step, size.width) else { break };
            let drawn = ease(progress, step as f64, step as f64 + 1.0);
            let arc = Affine::translate((0.0, -scroll)) * hop.subsegment(0.0..drawn);
            let in_loop = loop_start.is_some_and(|start| step >= start);
            let (width, paint) = match step {
                _ if in_loop => (2.5, Color::Danger.solid()),
                _ if step == current => (2.5, Color::Accent.solid()),
                _ => (1.5, Color::Accent.faded(0.6 - 0.04 * (current - step).min(HOPS_KEPT) as f64)),
            };
            if progress > 0.0 {
                picture.curve(arc, width, paint);
                picture.arrowhead(&arc, width, paint);
            }
            if in_loop {
                // The step from a letter to the skip beside it closes the loop.
                let letter = self.paper.hops[step].to;
                let [from, to] =
                    [letter, letter + 1].map(|cell| center(cell, size.width) + (0.0, CELL.height / 2.0 + 2.0 - scroll));
                let link = bowed(from + (14.0, 0.0), to + (-14.0, 0.0), Vec2::new(0.0, 8.0));
                picture.curve(link, 2.0, paint);
                picture.arrowhead(&link, 2.0, paint);
            }
        }
        picture.shapes
    }

    fn draw_cell(&self, picture: &mut Picture, cell: usize, at: Point, progress: f64) {
        picture.text(at + (0.0, CELL.height / 2.0 + 9.0), (cell + 1).to_string(), 9.0, Color::Muted.faded(0.8));
        if cell >= self.paper.size() {
            return picture.filled_box(at, CELL, 7.0, Color::Line.faded(0.45));
        }
        let (left_on, reached_on) = (self.left_on[cell], self.reached_on[cell]);
        let is_used = left_on != NEVER || reached_on != NEVER;
        let is_reached = progress >= f64::from(reached_on) + 1.0;
        let is_current = [left_on, reached_on].iter().any(|&step| f64::from(step) == (progress.ceil() - 1.0).max(0.0));
        let is_fault = self.paper.ending.cell() == Some(cell) && self.paper.ending.is_error();

        if is_used {
            let color = if is_fault { Color::Danger } else { Color::Accent };
            if is_reached || is_fault {
                picture.filled_box(at, CELL, 7.0, color.faded(0.14));
            }
            let (width, paint) =
                if is_current || is_fault { (2.5, color.solid()) } else { (1.2, Color::Outline.solid()) };
            picture.outlined_box(at, CELL, 7.0, width, paint);
        }
        let text = match self.paper.value(cell) {
            Some(value @ -99_999..=99_999) => value.to_string().replace('-', "−"),
            Some(_) => "huge".into(),
            None => "?".into(),
        };
        let size = if text.chars().count() > 4 { 12.0 } else { 14.0 };
        if is_used {
            picture.bold(at, text, size, Color::Ink.solid())
        } else {
            picture.text(at, text, size, Color::Muted.faded(0.8))
        }

        if is_reached && let Some(letter) = self.paper.hops[reached_on as usize].letter {
            picture.ball(
                at + (CELL.width / 2.0 - 4.0, 2.0 - CELL.height / 2.0),
                9.5,
                Color::Ball(1),
                letter.into(),
                1.0,
            );
        }
    }
}
