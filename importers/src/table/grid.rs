//! A table as text: a header, and the rows under it.

use foldhash::HashSet;
use wits_model::limits::{FILE_BYTES, TABLE_ROWS};

use super::sheet::{self, Line, Sheet};
use super::workbook::Workbook;
use super::{Decimal, TableError, cell, header, number, text};

const MOST_COLUMNS: usize = 16_384;

/// Trimmed cells, without titles, empty rows or empty columns. It has at least one column, and may have no rows.
#[derive(Clone, Debug)]
pub struct Grid {
    sheet: Sheet,
    headings: Vec<Heading>,
    /// The header's row, as a spreadsheet numbers it.
    pub header_row: u32,
    pub decimal: Decimal,
    /// What was passed over or renamed, in sentences for the user.
    pub remarks: Vec<String>,
    /// Of a workbook: the names of all its sheets, and which of them this is.
    pub sheets: Option<(Vec<String>, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// As it is written, on one line. It may be empty.
    pub text: String,
    /// As the name of an entry. It is never empty, and no other column has it.
    pub name: String,
    /// The column's place in the file.
    place: usize,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    grid: &'a Grid,
    line: &'a Line,
}

impl Grid {
    /// The table in a file. Of a workbook, it is the first sheet that holds one.
    pub fn read(bytes: &[u8], extension: &str) -> Result<Self, TableError> {
        Self::read_sheet(bytes, extension, None)
    }

    pub fn read_sheet(bytes: &[u8], extension: &str, sheet: Option<&str>) -> Result<Self, TableError> {
        check_size(bytes)?;
        // What a file holds decides, since files are often given the wrong ending.
        match (bytes, sheet) {
            ([b'P', b'K', 3, 4, ..], _) => Self::of_workbook(Workbook::open(bytes)?, sheet),
            ([0xd0, 0xcf, 0x11, 0xe0, ..], _) => Err(TableError::new(
                "This workbook is in the old .xls format, or has a password. Save it as a plain .xlsx or .csv.",
            )),
            (_, Some(_)) => Err(TableError::new("Only an .xlsx workbook has sheets to pick from, and this is text.")),
            _ => Self::of_text(&text::decode(bytes)?, extension.eq_ignore_ascii_case("tsv").then_some(b'\t')),
        }
    }

    /// Cells that were copied with their header, from a spreadsheet or from the text of a file.
    pub fn pasted(text: &str) -> Result<Self, TableError> {
        check_size(text.as_bytes())?;
        Self::of_text(text, None)
    }

    pub fn headings(&self) -> &[Heading] {
        &self.headings
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.sheet.lines.iter().map(|line| Row { grid: self, line })
    }

    /// The column that a user means by this, whatever its case, spaces and accents.
    pub fn find(&self, wanted: &str) -> Result<usize, TableError> {
        let (text, name) = (cell::tidied(wanted), cell::name(wanted));
        let plain = |name: &str| deunicode::deunicode(name).replace('_', "");
        let position = |fits: &dyn Fn(&Heading) -> bool| self.headings.iter().position(fits);
        let found = position(&|it| it.text == text && !text.is_empty())
            .or_else(|| position(&|it| it.name == name))
            .or_else(|| position(&|it| plain(&it.name) == plain(&name)));
        found.ok_or_else(|| {
            let names = || self.headings.iter().map(|heading| heading.name.as_str());
            let more = if self.headings.len() > 30 { "…" } else { "." };
            let hint = wits_model::nearest(&name, names()).map(|near| format!(" Did you mean {near}?"));
            let (hint, all) = (hint.unwrap_or_default(), names().take(30).collect::<Vec<_>>().join(", "));
            let message = format!("No column is called {}.{hint} The columns are {all}{more}", cell::shown(wanted));
            TableError::in_row(self.header_row, message)
        })
    }

    fn of_text(text: &str, usual: Option<u8>) -> Result<Self, TableError> {
        let (sheet, separator) = text::read(text, usual)?;
        let header = header::find(&sheet)?;
        let (names, rows) = (&sheet.lines[header], &sheet.lines[header + 1..]);
        // One separator too many shifts every later cell into the wrong column.
        if let Some(long) = rows.iter().find(|line| line.width() > names.written) {
            let message = format!(
                "This row has {} cells, and the header in row {} has {}. Put quotation marks around a cell that holds \
                 {:?}, or give every column a name.",
                long.width(),
                names.number,
                names.written,
                char::from(separator),
            );
            return Err(TableError::in_row(long.number, message));
        }
        let mut grid = Self::under(sheet, header)?;
        // Spreadsheets save with semicolons where the comma is taken for decimals.
        let otherwise = if separator == b';' { Decimal::Unknown } else { Decimal::LikelyPoint };
        grid.decimal = number::decimal_of(grid.rows().flat_map(Row::cells), otherwise);
        Ok(grid)
    }

    fn of_workbook(mut workbook: Workbook, wanted: Option<&str>) -> Result<Self, TableError> {
        let names = workbook.sheets();
        let is_wanted = |name: &&String| wanted.is_none_or(|wanted| cell::folded(wanted) == cell::folded(name));
        let mut first = None;
        for (place, name) in names.iter().enumerate().filter(|(_, name)| is_wanted(name)) {
            let (sheet, decimal) = workbook.read(name)?;
            let mut grid = header::find(&sheet).and_then(|header| Self::under(sheet, header));
            if let Ok(grid) = &mut grid {
                let remark = format!("Of the workbook's {} sheets, {} is read.", names.len(), cell::shown(name));
                grid.remarks.extend((wanted.is_none() && names.len() > 1).then_some(remark));
                (grid.decimal, grid.sheets) = (decimal, Some((names.clone(), place)));
            }
            if grid.as_ref().is_ok_and(|grid| grid.headings.len() > 1 && grid.rows().len() > 0) {
                return grid;
            }
            first.get_or_insert(grid);
        }
        first.unwrap_or_else(|| {
            Err(TableError::new(match wanted {
                Some(name) => format!("No sheet is called {}. The sheets are {}.", cell::shown(name), names.join(", ")),
                None => "The workbook shows no sheet of cells.".to_owned(),
            }))
        })
    }

    fn under(mut sheet: Sheet, header: usize) -> Result<Self, TableError> {
        let names = sheet.lines[header].clone();
        let end = (sheet.lines.len() - header::footnotes(&sheet, &names)).max(header + 1);
        let note = |line: &Line| format!("From row {} on, the text is taken for a note and left out.", line.number);
        let mut remarks: Vec<String> = sheet.lines.get(end).map(note).into_iter().collect();
        let rows = sheet.lines[header + 1..end].iter().filter(|line| !header::repeats(&sheet, &names, line));
        sheet.lines = rows.cloned().collect();

        let width = sheet.lines.iter().map(Line::width).fold(names.width(), usize::max);
        if sheet.lines.len() > TABLE_ROWS {
            return Err(sheet::too_many_rows());
        } else if width > MOST_COLUMNS {
            return Err(TableError::new("The table has more than 16,384 columns, which is the limit."));
        } else if width.saturating_mul(sheet.lines.len()) > sheet::MOST_CELLS {
            return Err(sheet::too_many_cells());
        }
        let is_used = |place: &usize| sheet.lines.iter().chain([&names]).any(|it| !sheet.cell(it, *place).is_empty());
        let heading = |place| Heading::new(sheet.cell(&names, place), place);
        let mut headings: Vec<Heading> = (0..width).filter(is_used).map(heading).collect();
        remarks.extend(tell_apart(&mut headings));
        Ok(Self { sheet, headings, header_row: names.number, decimal: Decimal::LikelyPoint, remarks, sheets: None })
    }
}

fn check_size(bytes: &[u8]) -> Result<(), TableError> {
    let too_large = || TableError::new("The table is larger than 64 MiB, which is the limit. Use a part of it.");
    if bytes.len() as u64 > FILE_BYTES { Err(too_large()) } else { Ok(()) }
}

/// Puts its column's letter after each name that an earlier column has, and says so.
fn tell_apart(headings: &mut [Heading]) -> Vec<String> {
    let written: HashSet<String> = headings.iter().map(|heading| heading.name.clone()).collect();
    let (mut seen, mut remarks) = (HashSet::default(), Vec::new());
    for heading in headings {
        if !seen.insert(heading.name.clone()) {
            let wanted = format!("{}_{}", heading.name, heading.letter().to_lowercase());
            heading.name = wits_model::unused_name(&wanted, |name| written.contains(name) || seen.contains(name));
            seen.insert(heading.name.clone());
            remarks.push(format!("Column {} repeats a name, so it is called {}.", heading.title(), heading.name));
        } else if heading.text.is_empty() {
            remarks.push(format!("Column {} has no name, so it is called {}.", heading.title(), heading.name));
        }
    }
    remarks
}

impl Heading {
    fn new(written: &str, place: usize) -> Self {
        let text = cell::tidied(cell::unguarded(written));
        let name =
            if text.is_empty() { cell::name(&format!("column {}", sheet::letter(place))) } else { cell::name(&text) };
        Self { text, name, place }
    }

    /// As a spreadsheet names the column.
    pub fn letter(&self) -> String {
        sheet::letter(self.place)
    }

    /// Such as `B (health)`.
    pub fn title(&self) -> String {
        if self.text.is_empty() { self.letter() } else { format!("{} ({})", self.letter(), self.text) }
    }
}

impl<'a> Row<'a> {
    /// As a spreadsheet numbers it.
    pub fn number(self) -> u32 {
        self.line.number
    }

    /// The cell under one of the grid's headings. Where the row is short, it is empty.
    pub fn cell(self, column: usize) -> &'a str {
        self.grid.headings.get(column).map_or("", |heading| self.grid.sheet.cell(self.line, heading.place))
    }

    /// One for each heading.
    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.grid.headings.len()).map(move |column| self.cell(column))
    }

    /// An error that names this row and a column.
    pub fn error(self, column: usize, message: impl Into<String>) -> TableError {
        let column = self.grid.headings.get(column).map(Heading::title);
        TableError { row: Some(self.number()), column, message: message.into() }
    }
}
