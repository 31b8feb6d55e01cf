//! Work on a table's cells, rows and columns, gathered into one change.

use foldhash::HashMap;

use super::number::literal;
use super::reading::UNWRITTEN;
use super::vocabulary::Vocabulary;
use super::wiring::Wiring;
use super::{Column, Decimals, Kind, Misfit, RuleTable, Subject, cell, usual_name};
use crate::analysis::Analysis;
use crate::base::{Id, Slot};
use crate::data::Project;
use crate::data::graph::rules::{Filter, Rule, RuleNodeKind};
use crate::data::graph::{Body, Graph};
use crate::edit::Edit;
use crate::problem::Problem;
use crate::syntax::shape::{self, Operand, Test};
use crate::syntax::{Operator, quote};

pub struct Draft<'a> {
    pub(super) table: &'a RuleTable,
    pub(super) analysis: &'a Analysis,
    pub(super) vocabulary: Vocabulary,
    pub(super) wiring: Wiring,
    pub(super) columns: Vec<Column>,
    pub(super) outcome: String,
    pub(super) decimals: Decimals,
    /// What is wrong with the code that has been put into cells. Like any code, it is kept as typed.
    pub faults: Vec<Problem>,
    /// Whether unknown names in code are made on the spot.
    pub(super) declares: bool,
    /// The project had no vocabulary, so that no plain text could be meant as steps.
    pub(super) is_bare: bool,
    /// Most cells of a long table repeat one above them.
    known: HashMap<(Id, String), Option<Id>>,
}

impl<'a> Draft<'a> {
    /// The table must be of this project.
    pub fn new(project: &Project, analysis: &'a Analysis, table: &'a RuleTable) -> Self {
        Self {
            table,
            analysis,
            vocabulary: Vocabulary::of(project, table),
            wiring: Wiring::of(table),
            columns: table.columns.clone(),
            outcome: table.graph.table.outcome.clone(),
            decimals: Decimals::default(),
            faults: Vec::new(),
            declares: false,
            is_bare: project.vocabulary.is_empty(),
            known: HashMap::default(),
        }
    }

    /// What it adds to the vocabulary, such as "the action flee".
    pub fn novelties(&self) -> &[String] {
        &self.vocabulary.novelties
    }

    /// Gives a cell new text. After a misfit, the rule is as it was.
    pub fn set(&mut self, rule: Id, column: &Column, text: &str) -> Result<(), Misfit> {
        let (text, row) = (text.trim(), self.table.row_of(rule).map(|row| &self.table.rows[row]));
        if row.is_some_and(|row| self.table.text(row, column) == text) {
            return Ok(());
        }
        let given = if cell::is_any(text) { "" } else { text };
        let nodes = match column {
            Column::Test(subject) => Vec::from_iter(self.test(subject, given)?),
            Column::Also => self.conditions(rule, given)?,
            Column::Concludes => cell::words(given).1.iter().map(|fact| self.fact(fact)).collect::<Result<_, _>>()?,
            _ => return self.set_own(rule, column, text, given),
        };
        let ties = row.into_iter().flat_map(|row| row.ties()).filter(|tie| tie.column == column.id());
        self.wiring.rewire(rule, ties.copied().collect(), nodes, *column == Column::Concludes);
        Ok(())
    }

    /// The cells that the rule's own node holds.
    fn set_own(&mut self, id: Id, column: &Column, text: &str, given: &str) -> Result<(), Misfit> {
        let Some(mut node) = self.wiring.rules.nodes.get(id).cloned() else { return Ok(()) };
        let RuleNodeKind::Rule(rule) = &mut node.kind else { return Ok(()) };
        let marked = || if given.is_empty() { Ok(false) } else { flag(given) };
        match column {
            Column::Name if text.is_empty() => rule.name = usual_name(&rule.activity.code),
            Column::Name => rule.name = text.split_whitespace().collect::<Vec<_>>().join(" "),
            Column::Priority => {
                let refusal = |_| Misfit::Unreadable(format!("A priority is a whole number, and \"{text}\" is not."));
                rule.priority = if given.is_empty() { 0 } else { given.replace('−', "-").parse().map_err(refusal)? };
            }
            Column::HoldFor => rule.hold_for = self.checked(id, Slot::HoldFor, self.decimals.settle(given)?),
            Column::Cooldown => rule.cooldown = self.checked(id, Slot::Cooldown, self.decimals.settle(given)?),
            Column::Committed => rule.activity.committed = marked()?,
            Column::EveryTick => rule.every_tick = marked()?,
            Column::Note => node.note = text.to_owned(),
            _ => {
                let given = if text.eq_ignore_ascii_case("any") { text } else { given };
                let code = match self.vocabulary.call(given) {
                    Some(call) => call,
                    None => self.checked(id, Slot::Activity, given.to_owned()),
                };
                act(rule, code);
            }
        }
        self.wiring.rules.nodes.put(node);
        Ok(())
    }

    /// Gives a rule this activity, whatever it looks like.
    pub(super) fn set_activity(&mut self, id: Id, code: String) {
        if let Some(RuleNodeKind::Rule(rule)) = self.wiring.rules.nodes.get_mut(id).map(|node| &mut node.kind) {
            act(rule, code);
        }
    }

    pub(super) fn checked(&mut self, item: Id, slot: Slot, code: String) -> String {
        if !code.is_empty() {
            self.faults.extend(self.vocabulary.faults(item, slot, &code, self.declares));
        }
        code
    }

    /// The node that a test's cell stands for, if it stands for any.
    fn test(&mut self, subject: &Subject, text: &str) -> Result<Option<Id>, Misfit> {
        let key = (subject.id, text.to_owned());
        if let Some(node) = self.known.get(&key) {
            return Ok(*node);
        }
        let test = match subject.kind {
            _ if text.is_empty() => return Ok(None),
            Kind::Flag => Test::Flag(flag(text)?),
            Kind::Choice(choice) => {
                let (negated, options) = self.vocabulary.options(choice, text)?;
                let cases = options.into_iter().map(|option| vec![(Operator::Equal, Operand::Name(option))]).collect();
                Test::Cases { negated, cases }
            }
            Kind::Quantity => cell::quantity(text, self.decimals, &|name| self.vocabulary.value(name).is_some())?,
        };
        let code = test.code(&subject.code);
        let is_literal = |(_, operand): &shape::Comparison| literal(&operand.code()).is_some();
        let is_sure = self.vocabulary.is_number(subject.id) && test.comparisons().all(is_literal);
        if subject.kind == Kind::Quantity && !is_sure && !self.wiring.has(&code) {
            let faults = self.vocabulary.faults(subject.id, Slot::Condition, &code, false);
            faults.into_iter().next().map_or(Ok(()), |fault| Err(Misfit::Unreadable(fault.message)))?;
        }
        let node = match self.wiring.rules.nodes.contains(subject.id) {
            true if test == Test::Flag(false) => self.wiring.negation(subject.id, code),
            _ => self.wiring.condition(code),
        };
        self.known.insert(key, Some(node));
        Ok(Some(node))
    }

    /// The parts that the rule has already keep their nodes, so a gate outlasts an edit beside it.
    fn conditions(&mut self, rule: Id, text: &str) -> Result<Vec<Id>, Misfit> {
        if text.contains(UNWRITTEN) {
            return Err(Misfit::Unreadable(
                "These gates are too many to write out. Edit them in the graph.".to_owned(),
            ));
        }
        let code = self.checked(rule, Slot::Condition, text.replace(['\n', '\r'], " "));
        let parts = shape::conjuncts(&code).into_iter().filter(|part| !part.is_empty());
        Ok(parts.map(|part| self.wiring.condition(part.to_owned())).collect())
    }

    /// The graph's fact of this name, which is made if need be.
    pub(super) fn fact(&mut self, name: &str) -> Result<Id, Misfit> {
        match self.vocabulary.value(name) {
            Some(known) if self.wiring.rules.nodes.contains(known.id) => Ok(known.id),
            Some(_) => Err(Misfit::Unreadable(format!("The name {name} is taken, so a fact here cannot have it."))),
            None => {
                let fact = self.wiring.add(RuleNodeKind::Fact(name.to_owned()), Some(quote(name).into_owned()));
                self.vocabulary.add_fact(fact, name);
                Ok(fact)
            }
        }
    }

    /// A rule that always matches and does nothing, just before another or last.
    pub fn add_row(&mut self, before: Option<Id>) -> Id {
        let rule = self.wiring.add(RuleNodeKind::Rule(Rule::new(usual_name(""))), None);
        before.into_iter().for_each(|_| self.move_row(rule, before));
        rule
    }

    /// A copy of a rule with all its wires, just before another or last.
    pub fn copy_row(&mut self, rule: Id, before: Option<Id>) -> Option<Id> {
        let (row, node) = (&self.table.rows[self.table.row_of(rule)?], self.table.rules.nodes.get(rule)?);
        let copy = self.wiring.add(node.kind.clone(), None);
        self.wiring.rules.nodes.get_mut(copy)?.note.clone_from(&node.note);
        self.wiring.rewire(copy, Vec::new(), row.inputs.iter().map(|tie| tie.node).collect(), false);
        self.wiring.rewire(copy, Vec::new(), row.conclusions.iter().map(|tie| tie.node).collect(), true);
        self.move_row(copy, before);
        Some(copy)
    }

    pub fn move_row(&mut self, rule: Id, before: Option<Id>) {
        self.wiring.rules.nodes.reorder(rule, before);
    }

    pub fn delete_row(&mut self, rule: Id) {
        if let Some(row) = self.table.row_of(rule) {
            self.wiring.delete(rule, self.table.rows[row].ties().copied());
        }
    }

    /// Puts a test just before another test, or after them all. The other columns have their fixed places.
    pub fn place_column(&mut self, column: Column, before: Option<Id>) {
        if column == Column::Priority && !self.wiring.rules.filters.contains(&Filter::Priority) {
            self.wiring.rules.filters.insert(0, Filter::Priority);
        }
        if before != Some(column.id()) {
            self.columns.retain(|other| other.id() != column.id());
            let position = self.columns.iter().position(|other| Some(other.id()) == before);
            self.columns.insert(position.unwrap_or(self.columns.len()), column);
        }
    }

    /// Empties a column, and takes it away.
    pub fn delete_column(&mut self, column: &Column) {
        self.table.rows.iter().for_each(|row| _ = self.set(row.rule, column, ""));
        self.columns.retain(|other| other != column);
        self.wiring.rules.filters.retain(|filter| *column != Column::Priority || *filter != Filter::Priority);
    }

    /// The edits that make it so. There are none if nothing has changed.
    pub fn finish(self) -> Result<Vec<Edit>, String> {
        let (rules, gone) = self.wiring.finish(self.analysis)?;
        if rules == self.table.rules && self.columns == self.table.columns && self.vocabulary.edits().is_empty() {
            return Ok(Vec::new());
        }
        let is_listed = |column: &&Column| !matches!(column, Column::Name | Column::Priority | Column::Action);
        let mut graph = Graph { body: Body::Rules(rules), ..self.table.graph.clone() };
        graph.table.columns = self.columns.iter().filter(is_listed).map(Column::id).collect();
        graph.table.outcome = self.outcome;
        // Removing what has gone already takes its waivers and remnants along.
        let removal = (!gone.is_empty()).then(|| {
            graph.prune();
            Edit::Remove(gone)
        });
        Ok(self.vocabulary.edits().into_iter().chain([Edit::PutGraph(graph)]).chain(removal).collect())
    }
}

fn flag(text: &str) -> Result<bool, Misfit> {
    cell::flag(text).ok_or_else(|| Misfit::Unreadable(format!("This column takes yes or no, and not \"{text}\".")))
}

/// A rule that has no name of its own goes on being called after what it does.
fn act(rule: &mut Rule, code: String) {
    if rule.name == usual_name(&rule.activity.code) {
        rule.name = usual_name(&code);
    }
    rule.activity.code = code;
}
