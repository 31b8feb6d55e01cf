//! Excel workbooks.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::ops::Range;

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use wits_model::limits::FILE_BYTES;

use super::sheet::{self, Sheet};
use super::{Decimal, TableError, number};

const MOST_UNPACKED: u64 = 4 * FILE_BYTES;
const COLUMNS: u32 = 16_384;

pub(super) struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

/// A cell that is not empty, with its place in the sheet's text.
#[derive(Clone)]
struct Filled {
    row: u32,
    column: u32,
    text: Range<u32>,
    /// The workbook holds it as a number, and not as text that may look like one.
    is_number: bool,
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, TableError> {
        check_size(bytes)?;
        Xlsx::new(Cursor::new(bytes)).map(Self).map_err(damaged)
    }

    /// The names of the sheets of cells that are not hidden.
    pub fn sheets(&self) -> Vec<String> {
        let all = self.0.sheets_metadata().iter();
        let shown = all.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
        shown.map(|sheet| sheet.name.clone()).collect()
    }

    /// With the decimal mark of the numbers that were typed as text. The true numbers are given the same.
    pub fn read(&mut self, name: &str) -> Result<(Sheet, Decimal), TableError> {
        let merges = self.0.merge_cells_by_sheet_name(name).map_err(damaged)?;
        let (mut text, mut cells) = (String::new(), Vec::new());
        let mut reader = self.0.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let ((row, column), start) = (cell.get_position(), text.len());
            write(cell.get_value(), &mut text);
            if text.len() as u64 > MOST_UNPACKED || column >= COLUMNS {
                return Err(sheet::too_many_cells());
            } else if text.len() > start {
                let is_number = matches!(cell.get_value(), DataRef::Float(_));
                cells.push(Filled { row, column, text: start as u32..text.len() as u32, is_number });
            }
        }
        cells.sort_by_key(|cell| (cell.row, cell.column));
        fill_down(&mut cells, &merges)?;

        let text_of = |cell: &Filled| &text[cell.text.start as usize..cell.text.end as usize];
        let decimal = number::decimal_of(cells.iter().filter(|it| !it.is_number).map(text_of), Decimal::LikelyPoint);
        let mut sheet = Sheet::new();
        for row in cells.chunk_by(|a, b| a.row == b.row) {
            let mut texts = vec![Cow::from(""); row[row.len() - 1].column as usize + 1];
            for cell in row {
                texts[cell.column as usize] = match text_of(cell) {
                    number if cell.is_number && decimal == Decimal::Comma => number.replace('.', ",").into(),
                    text => text.into(),
                };
            }
            sheet.push(row[0].row.saturating_add(1), texts.iter().map(AsRef::as_ref))?;
        }
        Ok((sheet, decimal))
    }
}

/// A cell that is merged over several rows holds for each of them.
fn fill_down(cells: &mut Vec<Filled>, merges: &[Dimensions]) -> Result<(), TableError> {
    let mut copies = Vec::new();
    let last_row = cells.last().map_or(0, |cell| cell.row);
    // One that spans columns too is a title or a note.
    for merge in merges.iter().filter(|merge| merge.start.1 == merge.end.1) {
        let Ok(top) = cells.binary_search_by_key(&merge.start, |cell| (cell.row, cell.column)) else { continue };
        let rows = merge.start.0..merge.end.0.min(last_row);
        if cells.len() + copies.len() + rows.len() > sheet::MOST_CELLS {
            return Err(sheet::too_many_cells());
        }
        copies.extend(rows.map(|row| Filled { row: row + 1, ..cells[top].clone() }));
    }
    cells.append(&mut copies);
    cells.sort_by_key(|cell| (cell.row, cell.column));
    Ok(())
}

fn write(value: &DataRef, text: &mut String) {
    match value {
        DataRef::Empty => {}
        DataRef::SharedString(words) => text.push_str(words),
        DataRef::String(words) | DataRef::DateTimeIso(words) | DataRef::DurationIso(words) => text.push_str(words),
        DataRef::Bool(on) => text.push_str(if *on { "TRUE" } else { "FALSE" }),
        DataRef::Int(number) => text.push_str(&number.to_string()),
        DataRef::Float(number) => text.push_str(&as_shown(*number)),
        DataRef::Error(error) => text.push_str(&error.to_string()),
        DataRef::DateTime(time) if time.is_duration() || !(1.0..3e6).contains(&time.as_f64()) => {
            let seconds = (time.as_f64() * 86_400.0).round() as i64;
            text.push_str(&format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60));
        }
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            text.push_str(&format!("{year}-{month:02}-{day:02}"));
            if (hour, minute, second) != (0, 0, 0) {
                text.push_str(&format!(" {hour:02}:{minute:02}:{second:02}"));
            }
        }
    }
}

/// A spreadsheet shows 15 digits, which hides the noise in the sum of 0.1 and 0.2.
fn as_shown(number: f64) -> String {
    let exact = number.to_string();
    if exact.len() <= 15 { exact } else { format!("{number:.14e}").parse().unwrap_or(number).to_string() }
}

/// Unpacks everything once, keeping nothing, since the sizes that an archive states may be false.
fn check_size(bytes: &[u8]) -> Result<(), TableError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MOST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > left => stated,
            _ => io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?,
        };
        left = left.checked_sub(size).ok_or_else(|| {
            TableError::new("The workbook unpacks to more than 256 MiB, which is the limit. Save the sheet as .csv.")
        })?;
    }
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> TableError {
    TableError::new(format!("This is not a whole .xlsx workbook ({cause}). Save it again, as .xlsx or .csv."))
}
