//! The names that a table's cells use, and those that typing and pasting add.

use foldhash::HashMap;

use super::{Kind, Misfit, RuleTable, Subject, cell, plain_name};
use crate::analysis::Analysis;
use crate::base::{Id, Namespace, Order, Site, Slot, unused_name};
use crate::data::graph::rules::{RuleNode, RuleNodeKind, Rules};
use crate::data::graph::{Body, Graph};
use crate::data::{Action, ChoiceOption, Entry, EntryKind, Project, Variable};
use crate::edit::Edit;
use crate::problem::Problem;
use crate::syntax::quote;

/// The option that stands for every word that a table does not name.
pub const OTHER: &str = "other";
/// The most names that one piece of code has made for it.
const MOST_DECLARED: usize = 64;

pub struct Vocabulary {
    /// The table's graph has only its facts here, so that trying code is quick.
    project: Project,
    graph: Id,
    values: HashMap<String, Subject>,
    /// By their names, and by those in lower case.
    actions: HashMap<String, Id>,
    changed: Vec<Id>,
    next_order: Order,
    pub novelties: Vec<String>,
}

impl Vocabulary {
    pub fn of(project: &Project, table: &RuleTable) -> Self {
        let mut project = project.clone();
        let facts = table.rules.nodes.iter().filter(|node| matches!(node.kind, RuleNodeKind::Fact(_)));
        let body = Body::Rules(Rules { nodes: facts.cloned().collect(), ..Rules::default() });
        project.graphs.put(Graph { body, ..table.graph.clone() });
        let values = table.readings.named().map(|subject| (subject.title.clone(), subject.clone())).collect();
        let (graph, next_order) = (table.graph(), project.vocabulary.next_order());
        let (actions, changed, novelties) = Default::default();
        let mut this = Self { project: project.clone(), graph, values, actions, changed, next_order, novelties };
        project.vocabulary.ordered().into_iter().for_each(|entry| this.note_action(entry));
        this
    }

    pub fn edits(&self) -> Vec<Edit> {
        self.changed.iter().filter_map(|id| self.project.vocabulary.get(*id)).cloned().map(Edit::PutEntry).collect()
    }

    pub fn value(&self, name: &str) -> Option<&Subject> {
        self.values.get(name)
    }

    /// The value that a heading means, whatever its case and spaces.
    pub fn headed(&self, heading: &str) -> Option<&Subject> {
        let plain = plain_name(heading);
        let alike = || self.values.values().filter(|it| plain_name(&it.title) == plain).min_by_key(|it| it.id);
        self.value(heading).or_else(alike)
    }

    pub fn is_number(&self, value: Id) -> bool {
        matches!(self.project.vocabulary.get(value).and_then(|it| it.kind.variable()), Some(Variable::Number { .. }))
    }

    fn note_action(&mut self, entry: &Entry) {
        if let EntryKind::Action(_) = entry.kind {
            self.actions.insert(entry.name.clone(), entry.id);
            self.actions.entry(entry.name.to_lowercase()).or_insert(entry.id);
        }
    }

    fn put(&mut self, entry: Entry) {
        if !self.changed.contains(&entry.id) {
            self.changed.push(entry.id);
        }
        if let Some(variable) = entry.kind.variable() {
            self.values.insert(entry.name.clone(), Subject::named(entry.id, &entry.name, Kind::of(variable.ty())));
        }
        self.note_action(&entry);
        self.project.vocabulary.put(entry);
    }

    pub fn add(&mut self, mut entry: Entry) -> Id {
        entry.order = self.next_order;
        self.next_order = Order::between(Some(entry.order), None).unwrap_or(entry.order);
        if !matches!(entry.kind, EntryKind::Choice(_)) {
            self.novelties.push(format!("the {} {}", entry.kind.noun(), entry.name));
        }
        let id = entry.id;
        self.put(entry);
        id
    }

    /// A new choice, called after the value that picks from it.
    pub fn add_choice(&mut self, value: &str, options: Vec<ChoiceOption>) -> Id {
        let is_taken = |name: &str| {
            self.project.vocabulary.iter().any(|it| it.name == name && it.kind.namespace() == Namespace::Choice)
        };
        self.add(Entry::new(unused_name(value, is_taken), Order::default(), EntryKind::Choice(options)))
    }

    pub fn add_fact(&mut self, id: Id, name: &str) {
        if let Some(Body::Rules(rules)) = self.project.graphs.get_mut(self.graph).map(|graph| &mut graph.body) {
            rules.nodes.put(RuleNode { id, ..RuleNode::new(Order::default(), RuleNodeKind::Fact(name.to_owned())) });
        }
        self.values.insert(name.to_owned(), Subject::named(id, name, Kind::Flag));
        self.novelties.push(format!("the fact {name}"));
    }

    /// Whether a cell is negated, and the options that it lists. Those that are new are added.
    pub fn options(&mut self, choice: Id, text: &str) -> Result<(bool, Vec<String>), Misfit> {
        let known = |this: &Self, word: &str| {
            let (options, lower) = (this.project.vocabulary.get(choice)?.kind.options(), word.to_lowercase());
            let alike = || options.iter().find(|option| option.name.to_lowercase() == lower);
            options.iter().find(|option| option.name == word).or_else(alike).map(|option| option.name.clone())
        };
        let (negated, mut words) = cell::words(text);
        if words.is_empty() || (text.starts_with(['<', '>', '≤', '≥']) && !negated) {
            return Err(Misfit::Unreadable(format!("This column takes words, so it cannot ask for \"{text}\".")));
        }
        for word in &mut words {
            if let Some(option) = known(self, word) {
                *word = option;
            } else if let Some(mut entry) = self.project.vocabulary.get(choice).cloned() {
                if let EntryKind::Choice(options) = &mut entry.kind {
                    options.push(ChoiceOption::new(&*word));
                }
                self.novelties.push(format!("the option {word}"));
                self.put(entry);
            }
        }
        Ok((negated, words))
    }

    /// The code that starts the action of this name, which is made if need be.
    pub fn start(&mut self, name: &str) -> String {
        let name = name.strip_suffix("()").unwrap_or(name).split_whitespace().collect::<Vec<_>>().join(" ");
        let known = self.actions.get(&name).or_else(|| self.actions.get(&name.to_lowercase())).copied();
        if name.is_empty() {
            return name;
        }
        let lasting = EntryKind::Action(Action { lasting: true, ..Action::default() });
        let id = known.unwrap_or_else(|| self.add(Entry::new(&name, Order::default(), lasting)));
        format!("{}()", quote(self.project.vocabulary.get(id).map_or(&name, |entry| &entry.name)))
    }

    /// As [`Self::start`], but None for text that is meant as steps.
    pub fn call(&mut self, text: &str) -> Option<String> {
        let takes_nothing = |id: &Id| self.project.vocabulary.get(*id).is_some_and(|it| it.kind.fields().is_empty());
        let is_name = match self.actions.get(text).or_else(|| self.actions.get(&text.to_lowercase())) {
            Some(action) => takes_nothing(action),
            None if text.strip_suffix("()").unwrap_or(text).contains(['(', '=', '\n', '#', '`']) => false,
            // "run away" is an action, unless there is a graph called away.
            None => !self.faults(self.graph, Slot::Activity, text, false).is_empty(),
        };
        is_name.then(|| self.start(text))
    }

    /// The errors that code would have. With `declares`, the names that it lacks are made first.
    pub fn faults(&mut self, item: Id, slot: Slot, code: &str, declares: bool) -> Vec<Problem> {
        let site = Site::new(self.graph, item, slot);
        for turn in 0.. {
            let mut errors = Analysis::of_draft(&self.project, site, code).problems().to_vec();
            errors.retain(Problem::is_error);
            let fixes = errors.iter().flat_map(|error| &error.fixes);
            let making = { fixes }.find(|fix| fix.edits.iter().all(|edit| matches!(edit, Edit::PutEntry(_))));
            let Some(making) = making.filter(|_| declares && turn < MOST_DECLARED) else { return errors };
            for edit in making.edits.clone() {
                match edit {
                    Edit::PutEntry(entry) if self.project.vocabulary.contains(entry.id) => self.put(entry),
                    Edit::PutEntry(entry) => _ = self.add(entry),
                    _ => {}
                }
            }
        }
        Vec::new()
    }

    /// Makes an action that has just been made an instant one.
    pub fn hasten(&mut self, name: &str) {
        let made = self.actions.get(name).filter(|id| self.changed.contains(id));
        if let Some(EntryKind::Action(action)) =
            made.and_then(|id| self.project.vocabulary.get_mut(*id)).map(|it| &mut it.kind)
        {
            action.lasting = false;
        }
    }

    /// Adds a formula, and gives the column of it if its code is sound.
    pub fn add_formula(&mut self, name: &str, code: &str) -> Subject {
        let id = self.add(Entry::new(name, Order::default(), EntryKind::Formula(code.to_owned())));
        let site = Site::formula(id);
        let ty = Analysis::of_draft(&self.project, site, code).expression(site).map(|formula| formula.ty);
        let subject = Subject::named(id, name, ty.map_or(Kind::Flag, Kind::of));
        self.values.insert(name.to_owned(), subject.clone());
        subject
    }
}
