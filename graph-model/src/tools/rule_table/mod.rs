//! A rule graph seen as a table: a row for each rule, and a column for each value that the rules test.
//!
//! The graph stays the only truth. A [`RuleTable`] is read from it, and a [`Draft`] turns work on cells into edits.

mod cell;
mod column;
mod declaration;
mod draft;
mod filling;
mod inference;
mod misfit;
mod number;
mod reading;
mod sheet;
mod vocabulary;
mod wiring;

use foldhash::HashMap;

pub use column::{Column, Kind, Subject};
pub use declaration::plain_name;
pub use draft::Draft;
pub use filling::{Intake, Misplaced};
pub use misfit::Misfit;
pub use number::Decimals;
pub use sheet::Sheet;
pub use vocabulary::OTHER;

use crate::analysis::Analysis;
use crate::base::Id;
use crate::data::Project;
use crate::data::graph::rules::{Mode, Rule, RuleNode, RuleNodeKind, Rules};
use crate::data::graph::{Body, Graph};
use crate::syntax::shape::{self, Test};
use reading::{Reading, Readings};

#[derive(Clone)]
pub struct RuleTable {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    graph: Graph,
    rules: Rules,
    readings: Readings,
    positions: HashMap<Id, usize>,
}

#[derive(Clone)]
pub struct Row {
    pub rule: Id,
    inputs: Vec<Tie>,
    conclusions: Vec<Tie>,
}

/// A wire of a rule, with the node at its other end and the column that shows it.
#[derive(Clone, Copy)]
struct Tie {
    wire: Id,
    node: Id,
    column: Id,
}

/// The rules of a graph that can be a table, or why it cannot be one.
pub fn rules_of(graph: &Graph) -> Result<&Rules, String> {
    match &graph.body {
        Body::Rules(rules) if matches!(rules.mode, Mode::PickOne | Mode::Chain) => Ok(rules),
        Body::Rules(rules) => Err(format!(
            "{} is in {} mode. Only rules that pick one or chain can be a table.",
            graph.name,
            rules.mode.noun()
        )),
        body => Err(format!("{} is a {}. Only a rule graph can be a table.", graph.name, body.kind().noun())),
    }
}

impl RuleTable {
    pub fn of(project: &Project, analysis: &Analysis, graph: &Graph) -> Result<Self, String> {
        let rules = rules_of(graph)?;
        let readings = Readings::of(project, analysis, graph.id, rules);
        let is_rule = |node: &&RuleNode| matches!(node.kind, RuleNodeKind::Rule(_));
        let blank = |node: &RuleNode| Row { rule: node.id, inputs: Vec::new(), conclusions: Vec::new() };
        let mut rows: Vec<Row> = rules.nodes.ordered().into_iter().filter(is_rule).map(blank).collect();
        let positions: HashMap<Id, usize> = rows.iter().enumerate().map(|(n, row)| (row.rule, n)).collect();
        let (also, concludes) = (Column::Also.id(), Column::Concludes.id());
        for wire in rules.wires.ordered() {
            if let Some((row, reading)) = positions.get(&wire.to).zip(readings.get(wire.from)) {
                let row = &mut rows[*row];
                let fits = |(column, test): &&(Id, Test)| {
                    row.test(*column, &readings).is_none_or(|earlier| earlier.and(test.clone()).is_some())
                };
                let column = reading.test.as_ref().filter(fits).map_or(also, |(column, _)| *column);
                row.inputs.push(Tie { wire: wire.id, node: wire.from, column });
            } else if let Some(row) = positions.get(&wire.from) {
                rows[*row].conclusions.push(Tie { wire: wire.id, node: wire.to, column: concludes });
            }
        }
        let mut table =
            Self { columns: Vec::new(), rows, graph: graph.clone(), rules: rules.clone(), readings, positions };
        table.columns = table.shown_columns();
        Ok(table)
    }

    pub fn graph(&self) -> Id {
        self.graph.id
    }

    pub fn mode(&self) -> Mode {
        self.rules.mode
    }

    /// Whether it has neither a rule nor a column to test.
    pub fn is_blank(&self) -> bool {
        self.rows.is_empty() && self.columns.iter().all(|column| column.subject().is_none())
    }

    pub fn row_of(&self, rule: Id) -> Option<usize> {
        self.positions.get(&rule).copied()
    }

    /// The first cell, as a row and a column, that shows a node or a wire.
    pub fn find(&self, part: Id) -> Option<(usize, usize)> {
        let in_row = |(position, row): (usize, &Row)| {
            let tie = row.ties().find(|tie| tie.node == part || tie.wire == part)?;
            Some((position, self.columns.iter().position(|column| column.id() == tie.column)?))
        };
        self.row_of(part).map(|row| (row, 0)).or_else(|| self.rows.iter().enumerate().find_map(in_row))
    }

    pub fn rule(&self, row: &Row) -> Option<&Rule> {
        if let RuleNodeKind::Rule(rule) = &self.rules.nodes.get(row.rule)?.kind { Some(rule) } else { None }
    }

    pub fn title<'a>(&'a self, column: &'a Column) -> &'a str {
        let outcome = &self.graph.table.outcome;
        if *column == Column::Action && !outcome.is_empty() { outcome } else { column.title() }
    }

    /// What a cell says. Empty means any value.
    pub fn text(&self, row: &Row, column: &Column) -> String {
        let Some((node, rule)) = self.rules.nodes.get(row.rule).zip(self.rule(row)) else { return String::new() };
        let marked = |is_on: bool| if is_on { "yes" } else { "" }.to_owned();
        match column {
            Column::Name => rule.name.clone(),
            Column::Test(subject) => {
                row.test(subject.id, &self.readings).map(|test| cell::text(&test, subject.kind)).unwrap_or_default()
            }
            Column::Also => match &self.others(row).collect::<Vec<_>>()[..] {
                [only] => only.code().to_owned(),
                several => several.iter().map(|it| shape::conjunct(it.code())).collect::<Vec<_>>().join(" and "),
            },
            Column::Priority => rule.priority.to_string(),
            Column::HoldFor => rule.hold_for.clone(),
            Column::Cooldown => rule.cooldown.clone(),
            Column::Committed => marked(rule.activity.committed),
            Column::EveryTick => marked(rule.every_tick),
            Column::Concludes => {
                let facts = row.conclusions.iter().filter_map(|tie| self.graph.title(tie.node));
                facts.map(|fact| cell::spelled(&fact)).collect::<Vec<_>>().join(", ")
            }
            Column::Note => node.note.clone(),
            Column::Action => action_text(&rule.activity.code),
        }
    }

    /// The inputs that fit no cell of their own.
    fn others<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = &'a Reading> {
        row.nodes(&Column::Also).filter_map(|node| self.readings.get(node))
    }
}

impl Row {
    /// The conditions, gates and facts that one of its cells stands for.
    pub fn nodes(&self, column: &Column) -> impl Iterator<Item = Id> + use<'_> {
        let column = column.id();
        self.ties().filter(move |tie| tie.column == column).map(|tie| tie.node)
    }

    /// The rule, its wires, and the nodes at their other ends.
    pub fn parts(&self) -> impl Iterator<Item = Id> {
        self.ties().flat_map(|tie| [tie.wire, tie.node]).chain([self.rule])
    }

    fn ties(&self) -> impl Iterator<Item = &Tie> {
        self.inputs.iter().chain(&self.conclusions)
    }

    fn test(&self, column: Id, readings: &Readings) -> Option<Test> {
        let ties = self.inputs.iter().filter(|tie| tie.column == column);
        let mut tests = ties.filter_map(|tie| Some(readings.get(tie.node)?.test.as_ref()?.1.clone()));
        let first = tests.next()?;
        tests.try_fold(first, Test::and)
    }
}

/// An activity that only starts an action is shown as that action's name.
fn action_text(code: &str) -> String {
    shape::sole_action(code).unwrap_or_else(|| code.trim().to_owned())
}

/// What a rule is called until it is given a name: after what it does.
fn usual_name(code: &str) -> String {
    action_text(code).lines().next().unwrap_or("Rule").trim().to_owned()
}
