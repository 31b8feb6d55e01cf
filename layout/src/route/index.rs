//! Finds what lies in an area without looking at everything.

use emath::{Rect, Vec2};

pub(crate) struct Index<T> {
    bounds: Rect,
    cell: Vec2,
    columns: usize,
    rows: usize,
    cells: Vec<Vec<(Rect, T)>>,
}

impl<T: Copy> Index<T> {
    /// Things outside `bounds` are still found, only more slowly.
    pub fn new(bounds: Rect) -> Self {
        const MOST_CELLS: f32 = 60_000.0;
        let size = bounds.size().max(Vec2::splat(1.0));
        let side = (size.x * size.y / MOST_CELLS).sqrt().max(128.0);
        let [columns, rows] = [size.x, size.y].map(|length| (length / side).ceil().clamp(1.0, MOST_CELLS) as usize);
        let cell = size / Vec2::new(columns as f32, rows as f32);
        Self { bounds, cell, columns, rows, cells: vec![Vec::new(); columns * rows] }
    }

    pub fn insert(&mut self, rect: Rect, item: T) {
        let [left, top, right, bottom] = self.span(rect);
        for row in top..=bottom {
            for cell in &mut self.cells[row * self.columns..][left..=right] {
                cell.push((rect, item));
            }
        }
    }

    /// Calls `visit` once for each thing that touches the area.
    pub fn each(&self, area: Rect, mut visit: impl FnMut(Rect, T)) {
        let [left, top, right, bottom] = self.span(area);
        for row in top..=bottom {
            for column in left..=right {
                for (rect, item) in &self.cells[row * self.columns + column] {
                    if rect.intersects(area) {
                        let [first_column, first_row, ..] = self.span(*rect);
                        if (first_column.max(left), first_row.max(top)) == (column, row) {
                            visit(*rect, *item);
                        }
                    }
                }
            }
        }
    }

    pub fn any(&self, area: Rect, test: impl Fn(Rect, T) -> bool) -> bool {
        let mut found = false;
        self.each(area, |rect, item| found = found || test(rect, item));
        found
    }

    fn span(&self, rect: Rect) -> [usize; 4] {
        let [min, max] = [rect.min, rect.max.max(rect.min)].map(|corner| (corner - self.bounds.min) / self.cell);
        let (column, row) = (|x: f32| (x as usize).min(self.columns - 1), |y: f32| (y as usize).min(self.rows - 1));
        [column(min.x), row(min.y), column(max.x), row(max.y)]
    }
}
