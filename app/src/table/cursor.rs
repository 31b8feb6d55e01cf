//! The selected cells.

use std::ops::RangeInclusive;

/// A row and a column. The row after the last rule is where a new one is typed.
pub type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    /// The cell that typing goes into.
    pub cell: Cell,
    /// The opposite corner of the range.
    pub far: Cell,
    pub whole: Option<Whole>,
}

/// What was selected by its number or its heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whole {
    Rows,
    Columns,
    Table,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, far: cell, whole: None }
    }

    pub fn reaching(self, far: Cell) -> Self {
        Self { far, whole: None, ..self }
    }

    /// `last` is the bottom right cell, in the row for a new rule.
    pub fn all(last: Cell) -> Self {
        Self { cell: (0, 0), far: (last.0.saturating_sub(1), last.1), whole: Some(Whole::Table) }
    }

    pub fn of_rows(from: usize, to: usize, last: Cell) -> Self {
        Self { cell: (from, 0), far: (to, last.1), whole: Some(Whole::Rows) }
    }

    pub fn of_columns(from: usize, to: usize, last: Cell) -> Self {
        Self { cell: (0, from), far: (last.0.saturating_sub(1), to), whole: Some(Whole::Columns) }
    }

    pub fn within(self, last: Cell) -> Self {
        let [cell, far] = [self.cell, self.far].map(|(row, column)| (row.min(last.0), column.min(last.1)));
        Self { cell, far, ..self }
    }

    /// The same range, beginning at another row.
    pub fn at_row(self, first: usize) -> Self {
        let [cell, far] = [self.cell, self.far].map(|(row, column)| (row - self.rows().start() + first, column));
        Self { cell, far, ..self }
    }

    pub fn rows(self) -> RangeInclusive<usize> {
        self.cell.0.min(self.far.0)..=self.cell.0.max(self.far.0)
    }

    pub fn columns(self) -> RangeInclusive<usize> {
        self.cell.1.min(self.far.1)..=self.cell.1.max(self.far.1)
    }

    pub fn corner(self) -> Cell {
        (*self.rows().start(), *self.columns().start())
    }

    pub fn holds(self, (row, column): Cell) -> bool {
        self.rows().contains(&row) && self.columns().contains(&column)
    }
}
