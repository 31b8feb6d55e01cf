//! What is wrong with a table, by its row and column.

use std::fmt;

/// Why a table cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TableError {
    /// As a spreadsheet numbers it.
    pub row: Option<u32>,
    /// The column's letter and header, such as `B (health)`.
    pub column: Option<String>,
    pub message: String,
}

impl TableError {
    /// About the table as a whole.
    pub fn new(message: impl Into<String>) -> Self {
        Self { row: None, column: None, message: message.into() }
    }

    pub fn in_row(row: u32, message: impl Into<String>) -> Self {
        Self { row: Some(row), ..Self::new(message) }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.row, &self.column) {
            (Some(row), Some(column)) => write!(f, "Row {row}, column {column}: ")?,
            (Some(row), None) => write!(f, "Row {row}: ")?,
            (None, Some(column)) => write!(f, "Column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}
