//! Where each cell is on the screen, under a header and beside names that stay put.

use std::ops::Range;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::cursor::Cell;
use super::sheet::{GUTTER, HEADER, ROW, Sheet};

pub struct Grid<'a> {
    pub sheet: &'a Sheet,
    /// On the screen.
    pub rect: Rect,
    pub scrolled: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Corner,
    Heading(usize),
    Number(usize),
    Cell(Cell),
}

impl Grid<'_> {
    /// The right edge of the names.
    pub fn frozen(&self) -> f32 {
        self.rect.left() + self.sheet.edges[1]
    }

    pub fn left(&self, column: usize) -> f32 {
        self.rect.left() + self.sheet.edges[column] - if column == 0 { 0.0 } else { self.scrolled.x }
    }

    pub fn top(&self, row: usize) -> f32 {
        self.rect.top() + HEADER + row as f32 * ROW - self.scrolled.y
    }

    pub fn cell(&self, (row, column): Cell) -> Rect {
        let width = self.sheet.edges[column + 1] - self.sheet.edges[column];
        Rect::from_min_size(pos2(self.left(column), self.top(row)), vec2(width, ROW))
    }

    pub fn heading(&self, column: usize) -> Rect {
        Rect::from_x_y_ranges(self.cell((0, column)).x_range(), self.rect.top()..=self.rect.top() + HEADER)
    }

    pub fn number(&self, row: usize) -> Rect {
        Rect::from_min_size(pos2(self.rect.left(), self.top(row)), vec2(GUTTER, ROW))
    }

    /// The part of the screen in which a column's cells show.
    pub fn window(&self, column: usize) -> Rect {
        let body = self.rect.with_min_y(self.rect.top() + HEADER);
        if column == 0 { body } else { body.with_min_x(self.frozen()) }
    }

    /// The cell nearest to a point.
    pub fn nearest(&self, at: Pos2) -> Cell {
        let last = self.sheet.last();
        let across = at.x - self.rect.left() + if at.x < self.frozen() { 0.0 } else { self.scrolled.x };
        let column = self.sheet.edges.partition_point(|edge| *edge <= across).saturating_sub(1);
        ((((at.y - self.top(0)) / ROW) as usize).min(last.0), column.min(last.1))
    }

    pub fn spot(&self, at: Pos2) -> Option<Spot> {
        let (row, column) = self.nearest(at);
        let spot = match (at.y < self.rect.top() + HEADER, at.x < self.rect.left() + GUTTER) {
            (true, true) => Spot::Corner,
            (true, false) => Spot::Heading(column),
            (false, true) => Spot::Number(row),
            (false, false) => Spot::Cell((row, column)),
        };
        let end = self.cell(self.sheet.last()).max;
        (at.x <= end.x && at.y <= end.y).then_some(spot)
    }

    pub fn seen_rows(&self) -> Range<usize> {
        self.nearest(self.window(1).min).0..self.nearest(self.rect.max).0 + 1
    }

    /// Without the names, which are always seen.
    pub fn seen_columns(&self) -> Range<usize> {
        self.nearest(self.window(1).min).1.max(1)..self.nearest(self.rect.max).1 + 1
    }

    /// How far to scroll for a cell to be seen.
    pub fn way_to(&self, cell: Cell) -> Vec2 {
        let (rect, window) = (self.cell(cell), self.window(cell.1));
        let way = (rect.max + vec2(12.0, 12.0) - window.max).max(Vec2::ZERO).min(rect.min - window.min);
        vec2(if cell.1 == 0 { 0.0 } else { way.x }, way.y)
    }
}
