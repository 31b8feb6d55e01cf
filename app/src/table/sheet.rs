//! The open table with its measurements and its problems, kept until the project changes.

use std::ops::Range;

use egui::{Color32, FontId, Ui};
use foldhash::HashMap;
use wits_model::rule_table::{Column, Row, RuleTable};
use wits_model::{Graph, Id, Problem};

use super::cursor::{Cell, Cursor};
use crate::theme::{self, size};
use crate::{Cx, widgets};

pub const ROW: f32 = size::ROW;
pub const HEADER: f32 = 42.0;
/// Where the rows' numbers and marks stand.
pub const GUTTER: f32 = 62.0;
pub const MARGIN: f32 = 9.0;
/// The rows that a column's width is taken from.
const MEASURED: usize = 100;

pub struct Sheet {
    pub table: RuleTable,
    revision: u64,
    /// The left edge of each column, and then the right edge of the last.
    pub edges: Vec<f32>,
    /// The graph's problems, the worst first.
    pub problems: Vec<Problem>,
    /// Positions among those, by the item that they are on.
    marked: HashMap<Id, Vec<usize>>,
}

impl Sheet {
    pub fn refreshed(old: Option<Self>, ui: &Ui, cx: &Cx, graph: &Graph) -> Option<Self> {
        if old.as_ref().is_some_and(|old| old.revision == cx.revision) {
            return old;
        }
        let table = RuleTable::of(cx.project, cx.analysis, graph).ok()?;
        let mut edges = vec![GUTTER];
        table.columns.iter().for_each(|column| edges.push(edges[edges.len() - 1] + width(ui, &table, column)));
        let problems: Vec<Problem> =
            cx.analysis.problems().iter().filter(|it| it.graph == Some(graph.id)).cloned().collect();
        let mut marked: HashMap<Id, Vec<usize>> = HashMap::default();
        for (position, item) in problems.iter().enumerate().filter_map(|(n, problem)| Some((n, problem.item?))) {
            marked.entry(item).or_default().push(position);
        }
        Some(Self { table, revision: cx.revision, edges, problems, marked })
    }

    /// The bottom right cell, in the row for a new rule.
    pub fn last(&self) -> Cell {
        (self.table.rows.len(), self.table.columns.len() - 1)
    }

    pub fn text(&self, (row, column): Cell) -> String {
        let cell = self.table.rows.get(row).zip(self.table.columns.get(column));
        cell.map(|(row, column)| self.table.text(row, column)).unwrap_or_default()
    }

    pub fn rule(&self, row: usize) -> Option<Id> {
        self.table.rows.get(row).map(|row| row.rule)
    }

    pub fn rules(&self, cursor: Option<Cursor>) -> Vec<Id> {
        cursor.into_iter().flat_map(Cursor::rows).filter_map(|row| self.rule(row)).collect()
    }

    /// The positions of the columns that test something.
    pub fn tests(&self) -> Range<usize> {
        1..1 + self.table.columns.iter().filter_map(Column::subject).count()
    }

    pub fn problems_on(&self, items: impl Iterator<Item = Id>) -> Vec<&Problem> {
        let mut positions: Vec<usize> = items.filter_map(|item| self.marked.get(&item)).flatten().copied().collect();
        positions.sort_unstable();
        positions.into_iter().map(|position| &self.problems[position]).collect()
    }

    /// Those of a rule and of all that its cells stand for.
    pub fn problems_in(&self, row: &Row) -> Vec<&Problem> {
        self.problems_on(row.parts())
    }
}

fn width(ui: &Ui, table: &RuleTable, column: &Column) -> f32 {
    let (least, most) = match column {
        Column::Name => (96.0, 170.0),
        Column::Action | Column::Also => (130.0, 320.0),
        _ => (74.0, 220.0),
    };
    let measure = |text: &str, font| widgets::one_line(ui, text, font, Color32::PLACEHOLDER, most).size().x;
    let longest = table.rows.iter().take(MEASURED).map(|row| on_one_line(&table.text(row, column)));
    let longest = longest.max_by_key(|text| text.chars().count()).unwrap_or_default();
    let widest = measure(&longest, font(column)).max(measure(table.title(column), theme::bold(size::SMALL)));
    // In steps, so that most edits move no column.
    ((widest + 2.0 * MARGIN + 4.0) / 12.0).ceil().clamp(least / 12.0, most / 12.0).ceil() * 12.0
}

pub fn font(column: &Column) -> FontId {
    if matches!(column, Column::Name | Column::Note) { theme::sans(size::TEXT) } else { theme::mono(size::CODE) }
}

pub fn on_one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" · ")
}
