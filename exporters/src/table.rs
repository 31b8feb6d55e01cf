//! Rows of text for a spreadsheet. No cell that is written here becomes a formula.

use wits_model::rule_table::RuleTable;
use wits_model::spreadsheet::escape;
use wits_model::{Analysis, Graph, Problem, Project};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    /// As on the clipboard.
    Tab,
}

pub struct Written {
    pub bytes: Vec<u8>,
    /// What the rules use that a table cannot describe.
    pub losses: Vec<Problem>,
}

pub fn text<Row: IntoIterator<Item: AsRef<str>>>(rows: impl IntoIterator<Item = Row>, separator: Separator) -> String {
    let (mut text, mark) = (String::new(), if separator == Separator::Tab { '\t' } else { ',' });
    // Where a file is opened with semicolons for separators, an unquoted one would begin a new cell.
    let needs_quotes = |it: char| it == mark || "\"\n\r\t".contains(it) || (it == ';' && separator == Separator::Comma);
    for row in rows {
        for (column, cell) in row.into_iter().enumerate() {
            let cell = escape(cell.as_ref());
            text.extend((column > 0).then_some(mark));
            text +=
                &if cell.contains(needs_quotes) { format!("\"{}\"", cell.replace('"', "\"\"")).into() } else { cell };
        }
        text.push('\n');
    }
    text
}

/// The bytes of a file. Excel reads UTF-8 only after a byte order mark, so text that needs one has it.
pub fn file<Row: IntoIterator<Item: AsRef<str>>>(rows: impl IntoIterator<Item = Row>, separator: Separator) -> Vec<u8> {
    let text = text(rows, separator);
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }.into_bytes()
}

/// A rule graph as a table that imports to the same behaviour, or why it cannot be one.
pub fn rules(
    project: &Project,
    analysis: &Analysis,
    graph: &Graph,
    separator: Separator,
) -> Result<Written, Vec<Problem>> {
    let table =
        RuleTable::of(project, analysis, graph).map_err(|why| vec![Problem::error(Some(graph.id), graph.id, why)])?;
    let is_its_error = |problem: &&Problem| problem.is_error() && problem.graph == Some(graph.id);
    let errors: Vec<Problem> = analysis.problems().iter().filter(is_its_error).cloned().collect();
    let sheet = if errors.is_empty() { table.sheet(project, analysis) } else { Err(errors) }?;
    Ok(Written { bytes: file(sheet.rows, separator), losses: sheet.losses })
}
