//! Examples from the rows of a table.

use std::cmp::Reverse;

use foldhash::HashMap;
use wits_importers::table::{Decimal, Grid, Row, TableError, Values, cell};

use super::{Examples, Sense, SenseKind, Target};
use crate::words::{self, counted};

/// What to make of a table's columns, each by its place among the headings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub target: usize,
    pub left_out: Vec<usize>,
    /// Columns that are choices even if they hold numbers.
    pub choices: Vec<usize>,
}

impl Examples {
    pub fn of(grid: &Grid, reading: &Reading) -> Result<Self, TableError> {
        let headings = grid.headings();
        let name = &headings.get(reading.target).ok_or_else(|| TableError::new("Pick the column to decide."))?.name;
        let is_answered = |row: &Row| !cell::is_missing(row.cell(reading.target));
        let (rows, unanswered): (Vec<Row>, Vec<Row>) = grid.rows().partition(is_answered);
        let used = (0..headings.len()).filter(|column| *column != reading.target && !reading.left_out.contains(column));
        if grid.rows().len() == 0 {
            return Err(TableError::in_row(grid.header_row, "There are no rows under this header. Add some examples."));
        } else if rows.is_empty() {
            return Err(TableError::new(format!("No row has a value for {name}. Fill it in, or pick another column.")));
        } else if used.clone().next().is_none() {
            return Err(TableError::new(format!("There is no column to learn from besides {name}. Add one.")));
        }

        let numbers = |rows: &[Row]| rows.iter().map(|row| row.number()).collect::<Vec<u32>>();
        let mut examples = Self {
            numbers: numbers(&rows),
            senses: Vec::new(),
            target: target(name, &rows, reading.target, grid.decimal),
            gaps: vec![0; rows.len()],
            remarks: grid.remarks.clone(),
            origin: None,
        };
        if !unanswered.is_empty() {
            let rows = words::rows(&numbers(&unanswered));
            examples.remarks.push(format!("Left out, with no value for {name}: {rows}."));
        }
        for column in used {
            let values = match reading.choices.contains(&column) {
                true => Values::choices(&rows, column),
                false => Values::read(&rows, column, grid.decimal)?,
            };
            examples.add(&headings[column].name, values);
        }
        let answers = examples.target.answers.iter().map(|it| *it as usize);
        examples.remarks.extend(slips(name, &examples.target.values, answers, &examples.numbers));
        let values = examples.target.values.len();
        if values > 20 && values * 2 > rows.len() {
            examples.remarks.push(format!(
                "{name} has {}, and each is learned as an answer of its own. Group them, such as low and high.",
                counted(values, "different value", "different values")
            ));
        }
        Ok(examples)
    }

    fn add(&mut self, name: &str, values: Values) {
        let (kind, cells): (SenseKind, Vec<Option<f32>>) = match values {
            Values::Flags(cells) => (SenseKind::Flag, cells.into_iter().map(|it| it.map(f32::from)).collect()),
            Values::Numbers { cells, unit } => (SenseKind::Number { unit }, cells),
            // A choice needs an option to start from.
            Values::Choices { cells, options } if options.is_empty() => (SenseKind::Flag, vec![None; cells.len()]),
            Values::Choices { cells, options } => {
                (SenseKind::Choice { options }, cells.into_iter().map(|it| it.map(|it| it as f32)).collect())
            }
        };
        let mut sense =
            Sense { name: name.to_owned(), kind, cells: cells.iter().flatten().copied().collect(), usual: 0.0 };
        sense.usual = usual(&mut sense);
        let missing = cells.len() - sense.cells.len();
        sense.cells = cells.iter().map(|cell| cell.unwrap_or(sense.usual)).collect();

        if missing == cells.len() {
            self.remarks.push(format!("{name} has no values, so nothing is learned from it."));
        } else if missing > 0 {
            self.gaps.iter_mut().zip(&cells).for_each(|(gaps, cell)| *gaps += u32::from(cell.is_none()));
            let (missing, usual) = (counted(missing, "missing cell", "missing cells"), sense.shown(sense.usual));
            self.remarks.push(format!("{name} has {missing}, taken as its usual value: {usual}."));
        }
        if sense.looks_like_id() {
            self.remarks.push(format!(
                "{name} looks like an id: nearly every row has its own value. If it is one, leave it out, or the rows \
                 may be learned by heart."
            ));
        }
        if let SenseKind::Choice { options } = &sense.kind {
            self.remarks.extend(slips(name, options, sense.cells.iter().map(|it| *it as usize), &self.numbers));
        }
        self.senses.push(sense);
    }
}

/// Remarks on the options that stand once, and are spelled nearly as one that stands often.
fn slips(column: &str, options: &[String], cells: impl Iterator<Item = usize>, numbers: &[u32]) -> Vec<String> {
    /// Among more, many are alike by chance.
    const MOST_OPTIONS: usize = 50;
    if options.len() > MOST_OPTIONS {
        return Vec::new();
    }
    let mut uses = vec![(0, 0); options.len()];
    cells.zip(numbers).for_each(|(option, row)| uses[option] = (uses[option].0 + 1, *row));
    let words = || options.iter().zip(&uses).filter(|(it, _)| it.len() > 4 && !it.contains(char::is_numeric));
    let common = || words().filter(|(_, (count, _))| *count >= 3).map(|(option, _)| option.as_str());
    let remark = |(option, (_, row)): (&String, &(usize, u32))| {
        let meant = wits_model::nearest(option, common())?;
        Some(format!("Only row {row} has {option} for {column}. Did you mean {meant}?"))
    };
    words().filter(|(_, (count, _))| *count == 1).filter_map(remark).collect()
}

/// It leaves the cells in any order.
fn usual(sense: &mut Sense) -> f32 {
    let Some(options) = sense.option_count() else {
        let middle = sense.cells.len().saturating_sub(1) / 2;
        return if sense.cells.is_empty() {
            0.0
        } else {
            *sense.cells.select_nth_unstable_by(middle, f32::total_cmp).1
        };
    };
    let mut counts = vec![0_u32; options];
    sense.cells.iter().for_each(|cell| counts[*cell as usize] += 1);
    (0..options).min_by_key(|option| Reverse(counts[*option])).unwrap_or(0) as f32
}

/// `yes` and `TRUE` are one value in a column of flags, as `2` and `2,0` are in a column of numbers.
fn target(name: &str, rows: &[Row], column: usize, decimal: Decimal) -> Target {
    let (cells, spellings) = Values::options(rows, column);
    let flag = |text: &String| Some(cell::flag(text)?.to_string());
    let number = |text: &String| {
        // A long whole number may be a code, which must keep all its digits.
        cell::number(text, decimal).ok().map(|it| if text.contains(['.', ',']) { it.to_string() } else { text.clone() })
    };
    let numbers: Option<Vec<String>> = spellings.iter().map(number).collect();
    let flags: Option<Vec<String>> = spellings.iter().map(flag).collect();
    let meanings = flags.as_ref().or(numbers.as_ref()).unwrap_or(&spellings);

    let (mut values, mut places, mut merged) = (Vec::new(), HashMap::default(), Vec::new());
    for (spelling, meaning) in spellings.iter().zip(meanings) {
        merged.push(*places.entry(meaning).or_insert_with(|| {
            values.push(if numbers.is_some() && spelling.contains(',') { meaning } else { spelling }.clone());
            values.len() as u32 - 1
        }));
    }
    let answers = cells.into_iter().map(|cell| merged[cell.unwrap_or(0) as usize]).collect();
    Target { name: name.to_owned(), values, answers }
}
