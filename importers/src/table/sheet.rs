//! The rows of a file that are not empty, before it is known which is the header.

use std::ops::Range;

use wits_model::limits::{FILE_BYTES, TABLE_ROWS};

use super::{TableError, spelling};

/// A sparse sheet can ask for far more cells than its file has bytes.
pub(super) const MOST_CELLS: usize = FILE_BYTES as usize;
const MOST_TEXT: usize = 4 * FILE_BYTES as usize;
/// The header is among this many rows that are not empty.
pub(super) const HEADER_WITHIN: usize = 50;

/// All the text is in one string, since a table may have millions of cells.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    text: String,
    /// Where each cell begins in `text`, and then where the last one ends.
    bounds: Vec<u32>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// As a spreadsheet numbers it.
    pub number: u32,
    /// How many cells the file gave it, with the empty ones at its end.
    pub written: usize,
    cells: Range<u32>,
}

impl Line {
    /// Up to its last cell that is not empty.
    pub fn width(&self) -> usize {
        self.cells.len()
    }
}

impl Sheet {
    pub fn new() -> Self {
        Self { text: String::new(), bounds: vec![0], lines: Vec::new() }
    }

    pub fn push<'a>(&mut self, number: u32, cells: impl Iterator<Item = &'a str>) -> Result<(), TableError> {
        let first = self.bounds.len() - 1;
        let mut end = first;
        for text in cells.map(spelling::trimmed) {
            self.text.push_str(text);
            self.bounds.push(self.text.len() as u32);
            if self.text.len() > MOST_TEXT || self.bounds.len() > MOST_CELLS {
                return Err(too_many_cells());
            } else if !text.is_empty() {
                end = self.bounds.len() - 1;
            }
        }
        let written = self.bounds.len() - 1 - first;
        self.bounds.truncate(end + 1);
        if end > first {
            self.lines.push(Line { number, written, cells: first as u32..end as u32 });
        }
        if self.lines.len() > TABLE_ROWS + HEADER_WITHIN { Err(too_many_rows()) } else { Ok(()) }
    }

    pub fn cell(&self, line: &Line, column: usize) -> &str {
        if column >= line.width() {
            return "";
        }
        let at = line.cells.start as usize + column;
        &self.text[self.bounds[at] as usize..self.bounds[at + 1] as usize]
    }

    pub fn cells<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = &'a str> {
        (0..line.width()).map(move |column| self.cell(line, column))
    }

    /// How many of its cells are not empty.
    pub fn filled(&self, line: &Line) -> usize {
        self.cells(line).filter(|cell| !cell.is_empty()).count()
    }
}

pub(super) fn too_many_rows() -> TableError {
    TableError::new("The table has more than 1,000,000 rows, which is the limit. Use a part of it.")
}

pub(super) fn too_many_cells() -> TableError {
    TableError::new("The table has more than 64 Mi cells or 256 MiB of text, which is the limit. Use a part of it.")
}

/// A column as a spreadsheet names it: A, B … Z, AA.
pub(super) fn letter(column: usize) -> String {
    let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    letters.into_iter().rev().collect()
}
