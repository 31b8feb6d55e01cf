//! A rule table, from a file or the clipboard. What its cells mean is in [`wits_model::rule_table`].

use wits_model::rule_table::{Decimals, Draft, Intake, Misplaced, RuleTable};
use wits_model::scene::Scene;
use wits_model::spreadsheet::unescape;
use wits_model::{Analysis, Brain, EntryKind, Graph, GraphKind, Id, Order, Project, Remnant, WarningKind};

use crate::Imported;
use crate::table::{Decimal, Grid, TableError, cell};

/// A project with one rule graph of this name, its brain, and a room. The same table always gives the same project.
pub fn import(grid: &Grid, name: &str) -> Result<Imported, TableError> {
    let name = Some(cell::tidied(name)).filter(|name| !name.is_empty()).unwrap_or("Rules".to_owned());
    crate::seeded(&name, || convert(grid, &name))
}

fn convert(grid: &Grid, name: &str) -> Result<Imported, TableError> {
    if grid.rows().len() == 0 {
        return Err(TableError::in_row(grid.header_row, "There is no rule under this header. Add a row for each."));
    }
    let (graph, mut project) = (Graph::new(name, Order::nth(0), GraphKind::Rules), Project::default());
    project.brains.put(Brain::new(name, Order::nth(0), graph.id));
    project.graphs.put(graph.clone());
    let analysis = Analysis::default();
    let table = RuleTable::of(&project, &analysis, &graph).map_err(TableError::new)?;
    let mut draft = Draft::new(&project, &analysis, &table);
    let Intake { rules, unread, remarks, opened } = fill(&mut draft, grid)?;
    let edits = draft.finish().map_err(TableError::new)?;
    let mut project = project.edited(edits).map_err(|error| TableError::new(error.to_string()))?;

    let rows: Vec<_> = grid.rows().collect();
    for (turn, Misplaced { row, column, misfit }) in unread.into_iter().enumerate() {
        let Some((rule, row)) = row.and_then(|row| rules.get(row).zip(rows.get(row))) else { continue };
        let (title, cause) = (grid.headings()[column].title(), misfit.to_string());
        let reason = format!("its cell in column {title} cannot be read ({})", cause.trim_end_matches('.'));
        let (order, text) = (Order::nth(turn), unescape(row.cell(column)).to_owned());
        project.remnants.put(Remnant { id: Id::fresh(), order, item: *rule, line: row.number(), text, reason });
    }
    let remarks = [grid.remarks.clone(), remarks, about_actions(grid)].concat();
    project.scenes.put(Scene::room(&project));
    Ok(Imported { project: closed_if_complete(project, &opened), remarks })
}

/// Signs that the last column is not what the user takes it for.
fn about_actions(grid: &Grid) -> Vec<String> {
    let Some((last, others)) = grid.headings().split_last() else { return Vec::new() };
    let is_misplaced = others.iter().any(|heading| heading.name == "action");
    let misplaced = is_misplaced.then(|| format!("The last column is the action, and here that is {}.", last.title()));
    let idle: Vec<u32> = grid.rows().filter(|row| row.cell(others.len()).is_empty()).map(|row| row.number()).collect();
    let idle = match idle[..] {
        [] => None,
        [only] => Some(format!("Row {only} has no action, so its rule does nothing.")),
        [first, ..] => {
            Some(format!("{} rows have no action, so their rules do nothing. The first is row {first}.", idle.len()))
        }
    };
    misplaced.into_iter().chain(idle).collect()
}

/// A table that has an answer for every word that it names, and none for another, is meant to know no others.
fn closed_if_complete(open: Project, choices: &[Id]) -> Project {
    let has_gap =
        |project: &Project| Analysis::of(project).problems().iter().any(|it| it.kind == Some(WarningKind::Gap));
    let mut closed = open.clone();
    for choice in choices {
        if let Some(EntryKind::Choice(options)) = closed.vocabulary.get_mut(*choice).map(|entry| &mut entry.kind) {
            options.pop();
        }
    }
    if !choices.is_empty() && !has_gap(&closed) && has_gap(&open) { closed } else { open }
}

fn fill(draft: &mut Draft, grid: &Grid) -> Result<Intake, TableError> {
    for row in grid.rows() {
        if let Some(column) =
            row.cells().position(|text| text.contains(|it: char| it.is_control() && !it.is_whitespace()))
        {
            return Err(row.error(column, "This cell holds a control character, which cannot be seen. Type it again."));
        }
    }
    let headings = grid.headings().iter();
    let header: Vec<String> = headings.map(|it| if it.text.is_empty() { &it.name } else { &it.text }.clone()).collect();
    let is_worded_flag = |column: usize| {
        let mut cells = grid.rows().map(|row| row.cell(column)).filter(|it| !cell::is_missing(it) && *it != "-");
        column + 1 < header.len() && cells.all(|it| cell::flag(it).is_some())
    };
    let are_flags: Vec<bool> = (0..header.len()).map(is_worded_flag).collect();
    let plain = |(text, is_flag): (&str, &bool)| match cell::flag(text) {
        _ if cell::is_missing(text) => String::new(),
        // In whatever language the spreadsheet spoke.
        Some(flag) if *is_flag && text.len() > 1 => flag.to_string(),
        _ if text.is_ascii() || text.contains(['\n', '`', '"']) => unescape(text).to_owned(),
        _ => cell::tidied(unescape(text)),
    };
    let rows: Vec<Vec<String>> = grid.rows().map(|row| row.cells().zip(&are_flags).map(plain).collect()).collect();
    let decimals = match grid.decimal {
        Decimal::Point => Decimals::Point,
        Decimal::Comma => Decimals::Comma,
        Decimal::LikelyPoint => Decimals::LikelyPoint,
        Decimal::Unknown => Decimals::Unknown,
    };
    draft.fill(&header, &rows, 0, decimals).map_err(|misplaced| located(grid, misplaced))
}

fn located(grid: &Grid, Misplaced { row, column, misfit }: Misplaced) -> TableError {
    let row = row.and_then(|row| grid.rows().nth(row)).map_or(grid.header_row, |row| row.number());
    TableError { row: Some(row), column: grid.headings().get(column).map(|it| it.title()), message: misfit.to_string() }
}

/// Copied cells, each in its place: unlike a [`Grid`], a block keeps its empty rows and columns.
pub fn block(text: &str) -> Vec<Vec<String>> {
    let cell = |text: &str| unescape(text.trim_matches([' ', '\u{feff}'])).to_owned();
    // The reader passes over empty lines, which in one column are empty cells.
    if !text.split(['\t', '\n']).any(|cell| cell.starts_with('"')) {
        return text.lines().map(|line| line.split('\t').map(cell).collect()).collect();
    }
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(b'\t').from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).map(|record| record.iter().map(cell).collect()).collect()
}

/// Pastes text at a row and a column of a table, and gives the rules that it lands on. Under a header, cells go to the
/// columns of those names. A cell that does not fit is an error, counted within the text.
pub fn paste(draft: &mut Draft, table: &RuleTable, text: &str, at: (usize, usize)) -> Result<Vec<Id>, TableError> {
    let is_headed = |grid: &Grid| draft.is_header(&Vec::from_iter(grid.headings().iter().map(|it| it.text.clone())));
    if let Some(grid) = table.is_blank().then(|| Grid::pasted(text).ok()).flatten().filter(is_headed) {
        let intake = fill(draft, &grid)?;
        return intake.unread.into_iter().next().map_or(Ok(intake.rules), |unread| Err(located(&grid, unread)));
    }
    let block = block(text);
    let width = block.iter().map(Vec::len).max().unwrap_or(0);
    let made_up: Vec<String> = (1..width).map(|n| format!("sense {n}")).chain(["action".to_owned()]).collect();
    let (header, rows) = match &block[..] {
        [header, rows @ ..] if draft.is_header(header) => (Some(header), rows),
        rows => ((table.is_blank() && width > 1).then_some(&made_up), rows),
    };
    let pasted = match header {
        Some(header) => (draft.fill(header, rows, at.0, Decimals::default()))
            .and_then(|intake| intake.unread.into_iter().next().map_or(Ok(intake.rules), Err)),
        None => draft.paste(rows, at),
    };
    pasted.map_err(|Misplaced { row, column, misfit }| {
        let titled = table.columns.get(at.1 + column).map(|column| table.title(column).to_owned());
        TableError {
            row: Some(row.map_or(1, |row| row + 1 + block.len() - rows.len()) as u32),
            column: header.map_or(titled, |header| header.get(column).cloned()),
            message: misfit.to_string(),
        }
    })
}
