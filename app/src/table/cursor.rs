//! The selected cells, and where keys move them.

use std::ops::RangeInclusive;

use egui::{Key, Modifiers};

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

/// Where a key leads. Tab goes on from the end of a row to the first test of the next.
pub fn stepped((row, column): Cell, key: Key, held: Modifiers, last: Cell, page: usize) -> Option<Cell> {
    let (last_rule, far) = (last.0.saturating_sub(1), held.command);
    let (row, column) = match key {
        Key::ArrowUp => (if far { 0 } else { row.saturating_sub(1) }, column),
        Key::ArrowDown | Key::Enter => (if far { last_rule } else { row + 1 }, column),
        Key::ArrowLeft => (row, if far { 0 } else { column.saturating_sub(1) }),
        Key::ArrowRight => (row, if far { last.1 } else { column + 1 }),
        Key::PageUp => (row.saturating_sub(page), column),
        Key::PageDown => ((row + page).min(last_rule), column),
        Key::Home => (if far { 0 } else { row }, 0),
        Key::End => (if far { last_rule } else { row }, last.1),
        Key::Tab if held.shift && column == 0 && row > 0 => (row - 1, last.1),
        Key::Tab if held.shift => (row, column.saturating_sub(1)),
        Key::Tab if column == last.1 => (row + 1, 1),
        Key::Tab => (row, column + 1),
        _ => return None,
    };
    Some((row.min(last.0), column.min(last.1)))
}
