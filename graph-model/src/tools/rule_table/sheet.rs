//! A table as the cells of a file, with as much in its headings as reading it back needs and no more.

use foldhash::HashSet;

use super::declaration::{Heading, Outcome, Role, Shape};
use super::inference::Survey;
use super::{Column, Decimals, Row, RuleTable, Subject, action_text, cell, plain_name, usual_name};
use crate::analysis::Analysis;
use crate::base::{Id, Site};
use crate::data::graph::rules::{Filter, Mode, RuleNodeKind};
use crate::data::{Entry, EntryKind, Project, Variable};
use crate::problem::Problem;
use crate::syntax::shape;

pub struct Sheet {
    /// The header, and then the rules.
    pub rows: Vec<Vec<String>>,
    /// What the rules use that a table cannot describe.
    pub losses: Vec<Problem>,
}

impl RuleTable {
    /// Fails with the rules that cannot be written out.
    pub fn sheet(&self, project: &Project, analysis: &Analysis) -> Result<Sheet, Vec<Problem>> {
        let is_unwritten = |row: &&Row| self.others(row).any(|reading| reading.code.is_none());
        let message = "The gates that feed this rule are too many to write in a cell, or feed themselves.";
        let error = |row: &Row| Problem::error(Some(self.graph()), row.rule, message);
        let errors: Vec<Problem> = self.rows.iter().filter(is_unwritten).map(error).collect();
        if !errors.is_empty() {
            return Err(errors);
        }
        let cells = |column: &Column| self.rows.iter().map(|row| self.text(row, column)).collect::<Vec<_>>();
        let named = self.named(project, analysis);
        let mut subjects: Vec<&Subject> = self.columns.iter().filter_map(Column::subject).collect();
        let unshown = named.iter().filter(|entry| subjects.iter().all(|subject| subject.id != entry.id));
        // Each formula stands after those that it reads.
        let mut unshown: Vec<&Subject> = unshown.filter_map(|entry| self.readings.subject(entry.id)).collect();
        unshown.sort_by_key(|subject| analysis.formulas().iter().position(|formula| *formula == subject.id));
        subjects.extend(unshown);
        let tests: Vec<Vec<String>> = subjects.iter().map(|it| cells(&Column::Test((*it).clone()))).collect();
        let survey = |cells: &Vec<String>| Survey::of(cells.iter().map(String::as_str), Decimals::Point);
        let surveys: Vec<Survey> = tests.iter().map(survey).collect();
        let has_bits = surveys.iter().any(Survey::is_of_bits);
        let headings = subjects.iter().zip(&surveys).map(|(it, survey)| heading(project, it, &survey.shape(has_bits)));

        let is_named = |row: &Row| self.rule(row).is_some_and(|rule| rule.name != usual_name(&rule.activity.code));
        let own = |column: Column| (Heading::Own(column.clone()).to_string(), cells(&column));
        let mut columns = Vec::from_iter(self.rows.iter().any(is_named).then(|| own(Column::Name)));
        columns.extend(headings.map(|heading| heading.to_string()).zip(tests));
        let instant = named.iter().filter(|entry| matches!(&entry.kind, EntryKind::Action(action) if !action.lasting));
        columns.extend(instant.map(|entry| (Heading::InstantAction(entry.name.clone()).to_string(), Vec::new())));
        columns.extend(Column::OPTIONAL.into_iter().filter(|column| self.uses(column)).map(own));
        columns.push(self.outcome(&named));

        let mut rows = vec![columns.iter().map(|(heading, _)| heading.clone()).collect::<Vec<_>>()];
        for row in 0..self.rows.len() {
            let mut cells: Vec<String> = columns.iter().map(|it| it.1.get(row).cloned().unwrap_or_default()).collect();
            // An empty row would be passed over.
            if cells.iter().all(String::is_empty) {
                cells.last_mut().into_iter().for_each(|last| last.push('?'));
            }
            rows.push(cells);
        }
        Ok(Sheet { rows, losses: self.losses(project, analysis) })
    }

    fn outcome(&self, named: &[&Entry]) -> (String, Vec<String>) {
        let codes = || self.rows.iter().filter_map(|row| self.rule(row)).map(|rule| rule.activity.code.trim());
        let is_plain =
            |name: String| !cell::is_any(&name) && !name.ends_with("()") && name.split(' ').eq(name.split_whitespace());
        let mut actions = HashSet::default();
        let is_action = |entry: &&&Entry| matches!(entry.kind, EntryKind::Action(_));
        let are_distinct = named.iter().filter(is_action).all(|entry| actions.insert(entry.name.to_lowercase()));
        let has_steps =
            !are_distinct || !codes().all(|it| it.is_empty() || shape::sole_action(it).is_some_and(is_plain));
        let filters = if self.rules.filters == [Filter::Priority] { Vec::new() } else { self.rules.filters.clone() };
        let title = self.title(&Column::Action).to_owned();
        let cells = codes().map(|code| if has_steps { code.to_owned() } else { action_text(code) });
        (Outcome { title, is_chain: self.mode() == Mode::Chain, has_steps, filters }.to_string(), cells.collect())
    }

    /// What the graph's code names, itself or through formulas, each with a place that does.
    fn reached(&self, analysis: &Analysis) -> Vec<(Id, Site)> {
        let (mut seen, mut found) = (HashSet::default(), Vec::<(Id, Site)>::new());
        let shown = self.columns.iter().filter_map(Column::subject).map(|subject| subject.id);
        let mut sources: HashSet<Id> = shown.chain([self.graph()]).collect();
        while !sources.is_empty() {
            let uses = analysis.uses().iter().filter(|it| sources.contains(&it.site.graph.unwrap_or(it.site.item)));
            let new: Vec<(Id, Site)> =
                uses.filter(|it| seen.insert(it.target)).map(|it| (it.target, it.site)).collect();
            sources = new.iter().map(|(id, _)| *id).filter(|id| analysis.formulas().contains(id)).collect();
            found.extend(new);
        }
        found
    }

    fn named<'p>(&self, project: &'p Project, analysis: &Analysis) -> Vec<&'p Entry> {
        let reached: HashSet<Id> = self.reached(analysis).into_iter().map(|(id, _)| id).collect();
        project.vocabulary.ordered().into_iter().filter(|entry| reached.contains(&entry.id)).collect()
    }

    fn losses(&self, project: &Project, analysis: &Analysis) -> Vec<Problem> {
        let loss = |(id, site): (Id, Site)| {
            let noun = match project.vocabulary.get(id).map(|entry| &entry.kind) {
                Some(kind @ (EntryKind::List(_) | EntryKind::Parameter(_))) => kind.noun(),
                Some(kind) if !kind.landings().is_empty() => "values that come with",
                Some(_) => return None,
                None if matches!(self.rules.kind(id), Some(RuleNodeKind::Fact(_))) => return None,
                None if project.graphs.contains(id) => "graph",
                None => project.graph_of(id).map(|_| "other graph's")?,
            };
            let name = project.title(id)?;
            let message = format!("A table cannot hold the {noun} {name}, so a project made from it will lack that.");
            Some(Problem::warning(site.graph, site.item, message))
        };
        self.reached(analysis).into_iter().filter_map(loss).collect()
    }
}

/// The plain name, if that and the cells under it would give the same value again.
fn heading(project: &Project, subject: &Subject, inferred: &Shape) -> Heading {
    let name = subject.title.clone();
    let Some(entry) = project.vocabulary.get(subject.id) else {
        return if project.graph_of(subject.id).is_some() { Heading::Plain(name) } else { Heading::Expression(name) };
    };
    let (role, variable) = match &entry.kind {
        EntryKind::Formula(code) => return Heading::Formula { name, code: code.trim().to_owned() },
        EntryKind::Sense(variable) => (Role::Sense, variable),
        EntryKind::Memory(variable) => (Role::Memory, variable),
        EntryKind::Setting(variable) | EntryKind::Parameter(variable) => (Role::Setting, variable),
        _ => return Heading::Plain(name),
    };
    let start = variable.starting_value(project);
    let (shape, start) = match variable {
        Variable::Flag(on) => (Shape::Flag, on.then_some(start)),
        // Only a memory is held to its range.
        Variable::Number { default, range, .. } => {
            (Shape::Number(range.filter(|_| role == Role::Memory)), (*default != 0.0).then(|| default.to_string()))
        }
        Variable::Point(point) => (Shape::Point, (*point != [0.0; 3]).then_some(start)),
        Variable::Entity => (Shape::Entity, None),
        Variable::Choice { choice, .. } => {
            let options = project.vocabulary.get(*choice).into_iter().flat_map(|choice| choice.kind.options());
            let options: Vec<String> = options.map(|option| option.name.clone()).collect();
            let start = (options.first() != Some(&start)).then(|| cell::spelled(&start));
            (Shape::OneOf(options), start)
        }
    };
    let is_alike = match (&shape, inferred) {
        (Shape::OneOf(own), Shape::OneOf(inferred)) => {
            let inferred_words: HashSet<&String> = inferred.iter().collect();
            own.first() == inferred.first() && own.iter().all(|word| inferred_words.contains(word))
        }
        (own, inferred) => own == inferred,
    };
    let is_read_back =
        |text: &&String| plain_name(text) == name && Heading::read(text) == Heading::Plain((*text).clone());
    match [&entry.description, &entry.name].into_iter().find(is_read_back) {
        Some(text) if is_alike && role == Role::Sense && start.is_none() => Heading::Plain(text.clone()),
        _ => Heading::Value { name, role, shape, start },
    }
}
