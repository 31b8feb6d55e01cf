//! Telling the header from the titles above it, and the rows from the notes under them.

use super::sheet::HEADER_WITHIN;
use super::sheet::{Line, Sheet};
use super::{Decimal, TableError, cell};

/// The header's place among the lines of the sheet.
pub(super) fn find(sheet: &Sheet) -> Result<usize, TableError> {
    let lines = &sheet.lines[..sheet.lines.len().min(HEADER_WITHIN)];
    let filled: Vec<usize> = lines.iter().map(|line| sheet.filled(line)).collect();
    let widest = filled.iter().copied().max().ok_or_else(|| TableError::new("The table is empty."))?;
    let first = filled.iter().position(|count| count * 2 > widest || *count >= 4).unwrap_or(0);
    // A title may fill several cells, and a header may leave some blank. Only what follows tells them apart.
    let has_values = sheet.cells(&lines[first]).any(is_value);
    let is_set_apart = |n: usize| lines[n].number > lines[n - 1].number + 1;
    let is_fuller = |n: usize| filled[n] > filled[first] || (filled[n] == widest && has_values && is_set_apart(n));
    let later = (first + 1..lines.len()).take(10).find(|n| is_fuller(*n));
    let found = later.filter(|n| is_surely_header(sheet, *n, is_set_apart(*n))).unwrap_or(first);

    let line = &sheet.lines[found];
    let is_data = |(column, text): (usize, &str)| {
        text.is_empty() || cell::number(text, Decimal::Point).is_ok() || recurs(sheet, found, column)
    };
    if sheet.cells(line).enumerate().all(is_data) {
        let message = "This row holds values, and the table has no header. Add a row above it that names the columns.";
        return Err(TableError::in_row(line.number, message));
    }
    Ok(found)
}

/// Whether this line is the header again, as it is where two files were joined.
pub(super) fn repeats(sheet: &Sheet, header: &Line, line: &Line) -> bool {
    line.width() == header.width() && sheet.cells(line).zip(sheet.cells(header)).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// How many lines at the end are notes: each one cell at the left, and together set apart by an empty row.
pub(super) fn footnotes(sheet: &Sheet, header: &Line) -> usize {
    let left = sheet.cells(header).take_while(|cell| cell.is_empty()).count();
    let is_note = |line: &&Line| line.width() <= left + 1 && sheet.filled(line) == 1;
    let most = if sheet.filled(header) > 1 { sheet.lines.iter().rev().take_while(is_note).count() } else { 0 };
    let pairs = sheet.lines.windows(2).rev().take(most).enumerate();
    pairs.filter(|(_, pair)| pair[1].number > pair[0].number + 1).map(|(n, _)| n + 1).next_back().unwrap_or(0)
}

fn is_surely_header(sheet: &Sheet, index: usize, is_set_apart: bool) -> bool {
    let line = &sheet.lines[index];
    let is_name = |(column, text): (usize, &str)| text.is_empty() || !(is_value(text) || recurs(sheet, index, column));
    let heads_values = below(sheet, index).next().is_some_and(|next| sheet.cells(next).any(is_value));
    sheet.cells(line).enumerate().all(is_name) && (is_set_apart || heads_values || below(sheet, index).count() >= 8)
}

fn is_value(text: &str) -> bool {
    matches!(text, "?" | "-")
        || text.starts_with(['<', '>'])
        || cell::flag(text).is_some()
        || cell::number(text, Decimal::Point).is_ok()
}

/// Whether the cell's text stands again lower in its column.
fn recurs(sheet: &Sheet, index: usize, column: usize) -> bool {
    let line = &sheet.lines[index];
    let is_same = |other: &Line| sheet.cell(other, column).eq_ignore_ascii_case(sheet.cell(line, column));
    below(sheet, index).any(|other| is_same(other) && !repeats(sheet, line, other))
}

fn below(sheet: &Sheet, index: usize) -> impl Iterator<Item = &Line> {
    sheet.lines[index + 1..].iter().take(200)
}
