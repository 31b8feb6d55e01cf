mod columns;
mod text;
mod workbooks;

use wits_importers::table::{Grid, TableError, Values};

fn grid(text: &str) -> Grid {
    Grid::read(text.as_bytes(), "csv").unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn columns(grid: &Grid) -> Result<Vec<(String, Values)>, TableError> {
    let rows: Vec<_> = grid.rows().collect();
    let read = |n| Values::read(&rows, n, grid.decimal);
    grid.headings().iter().enumerate().map(|(n, heading)| Ok((heading.name.clone(), read(n)?))).collect()
}

/// Why the table, or one of its columns, cannot be read.
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Grid::read(bytes.as_ref(), "csv").and_then(|grid| columns(&grid)).expect_err("it was read").to_string()
}

fn row_numbers(grid: &Grid) -> Vec<u32> {
    grid.rows().map(|row| row.number()).collect()
}

const CLEAN: &str = "low_health,durée,mood\nyes,1.5,calm\nno,1200,fâché\nno,,calm\n";

fn clean() -> Vec<(String, Values)> {
    let moods =
        Values::Choices { cells: vec![Some(0), Some(1), Some(0)], options: vec!["calm".into(), "fâché".into()] };
    vec![
        ("low_health".into(), Values::Flags(vec![Some(true), Some(false), Some(false)])),
        ("durée".into(), Values::Numbers { cells: vec![Some(1.5), Some(1200.0), None], unit: String::new() }),
        ("mood".into(), moods),
    ]
}
