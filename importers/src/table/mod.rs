//! Tables as people save them: `.csv`, `.tsv`, `.xlsx`, or cells pasted from a spreadsheet.
//!
//! A [`Grid`] is the trimmed text under a header. The functions of [`cell`] read one cell of it, and [`Values`] are a
//! whole column read as flags, numbers or the options of a choice.

pub mod cell;
mod column;
mod error;
mod grid;
mod header;
mod number;
mod sheet;
mod spelling;
mod text;
mod workbook;

pub use column::Values;
pub use error::TableError;
pub use grid::{Grid, Heading, Row};
pub use number::{Decimal, NumberError};

/// The endings of the files that hold tables.
pub const EXTENSIONS: &[&str] = &["csv", "tsv", "xlsx"];
