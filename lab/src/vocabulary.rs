//! The senses and actions that a learned graph needs: the project's own where they fit, and new ones otherwise.

use foldhash::{HashMap, HashSet};
use wits_importers::table::{Decimal, cell};
use wits_model::language::quote;
use wits_model::world::{Binding, Ending};
use wits_model::{
    Action, Analysis, ChoiceOption, Edit, Entry, EntryKind, Id, Namespace, Order, Project, Site, Type, Variable,
    capitalised, unused_name,
};

use crate::{Examples, Sense, SenseKind, Target, words};

pub(crate) struct Vocabulary<'a> {
    project: &'a Project,
    /// The project's own entries that any graph can name, by their names as headers would give them.
    namesakes: HashMap<(Namespace, String), &'a Entry>,
    taken: HashSet<(Namespace, String)>,
    /// Two columns, or two answers, must never become one entry.
    claimed: HashSet<Id>,
    order: Order,
    pub edits: Vec<Edit>,
    /// Where the project's vocabulary was changed or could not be used, in sentences for the user.
    pub remarks: Vec<String>,
}

/// How code names a sense.
pub(crate) struct Named {
    pub id: Id,
    pub code: String,
    /// For each of the column's options.
    pub options: Vec<String>,
    /// The choice has options that the column lacks.
    pub has_others: bool,
}

impl<'a> Vocabulary<'a> {
    pub fn of(project: &'a Project) -> Self {
        let entries = project.vocabulary.ordered();
        let shared = entries.into_iter().filter(|entry| entry.owner.is_none()).rev();
        Self {
            project,
            namesakes: shared.map(|entry| ((entry.kind.namespace(), cell::name(&entry.name)), entry)).collect(),
            taken: project.taken_names().map(|(namespace, name)| (namespace, name.to_owned())).collect(),
            claimed: HashSet::default(),
            order: project.vocabulary.next_order(),
            edits: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// `entry` is the one that it is known to be.
    pub fn sense(&mut self, sense: &Sense, entry: Option<Id>) -> Named {
        let known = entry.and_then(|entry| self.project.vocabulary.get(entry));
        let namesake = known.or_else(|| self.namesake(Namespace::Value, &sense.name));
        if let Some(named) = namesake.and_then(|entry| self.reuse(entry, sense)) {
            self.claimed.insert(named.id);
            return named;
        }
        let (variable, options) = match &sense.kind {
            SenseKind::Flag => (Variable::Flag(sense.usual != 0.0), Vec::new()),
            SenseKind::Number { unit } => {
                (Variable::Number { default: sense.usual, unit: unit.clone(), range: None }, Vec::new())
            }
            SenseKind::Choice { options } => {
                let all: Vec<ChoiceOption> = options.iter().map(ChoiceOption::new).collect();
                let default = all.get(sense.usual as usize).map(|option| option.id);
                let name = capitalised(&sense.name.replace('_', " "));
                let name = if name.trim().is_empty() { &sense.name } else { name.trim() };
                (Variable::Choice { choice: self.add(name, EntryKind::Choice(all)).0, default }, options.clone())
            }
        };
        let noun = variable.ty().noun();
        let (id, name) = self.add(&sense.name, EntryKind::Sense(variable));
        if name != sense.name {
            self.remarks
                .push(format!("The project's {} does not fit this {noun}, which is called {name}.", sense.name));
        }
        Named { id, code: quote(&name).into(), options, has_others: false }
    }

    /// The code that does one of the target's values.
    pub fn activity(&mut self, examples: &Examples, answer: usize) -> String {
        match examples.origin() {
            Some(origin) => origin.activities[answer].clone(),
            None => format!("{}()", quote(&self.action(examples.target(), &examples.target().values[answer]))),
        }
    }

    /// The name of the action for one of the target's values.
    fn action(&mut self, target: &Target, value: &str) -> String {
        // `yes` and `3` say nothing by themselves.
        let is_bare = cell::flag(value).is_some() || cell::number(value, Decimal::Point).is_ok();
        let wanted = match is_bare {
            true => cell::name(&format!("{} {}", target.name, value.replace('-', "minus "))),
            false => cell::name(value),
        };
        let namesake = self.namesake(Namespace::Action, &wanted);
        if let Some(entry) = namesake.filter(|entry| entry.kind.fields().is_empty()) {
            self.claimed.insert(entry.id);
            return entry.name.clone();
        }
        let (_, name) = self.add(&wanted, EntryKind::Action(Action { lasting: true, ..Action::default() }));
        if let Some(Entry { name: own, .. }) = namesake {
            self.remarks.push(format!("The project's {own} needs arguments, so a new action is run, {name}."));
        }
        name
    }

    fn namesake(&self, namespace: Namespace, name: &str) -> Option<&'a Entry> {
        self.namesakes.get(&(namespace, name.to_owned())).copied().filter(|entry| !self.claimed.contains(&entry.id))
    }

    fn reuse(&mut self, entry: &Entry, sense: &Sense) -> Option<Named> {
        let ty = match &entry.kind {
            EntryKind::Formula(_) => Analysis::of(self.project).expression(Site::formula(entry.id))?.ty,
            kind => kind.variable()?.ty(),
        };
        let (options, has_others) = match (&sense.kind, ty) {
            (SenseKind::Flag, Type::Flag) | (SenseKind::Number { .. }, Type::Number) => (Vec::new(), false),
            (SenseKind::Choice { options }, Type::Choice(choice)) => self.extend(choice, options)?,
            _ => return None,
        };
        Some(Named { id: entry.id, code: quote(&entry.name).into(), options, has_others })
    }

    /// Gives a choice the options that it lacks. Returns its names for those wanted, and whether it has others.
    fn extend(&mut self, choice: Id, wanted: &[String]) -> Option<(Vec<String>, bool)> {
        // An earlier column may have added to it already.
        let edited = self.edits.iter().rev().find_map(|edit| match edit {
            Edit::PutEntry(entry) if entry.id == choice => Some(entry),
            _ => None,
        });
        let entry = edited.or(self.project.vocabulary.get(choice))?.clone();
        let mut all = entry.kind.options().to_vec();
        let key = |name: &str| cell::folded(&name.replace('_', " "));
        let mut own: HashMap<String, String> = all.iter().map(|it| (key(&it.name), it.name.clone())).collect();
        let (had, mut names) = (all.len(), Vec::new());
        let exact: HashSet<&str> = entry.kind.options().iter().map(|option| option.name.as_str()).collect();
        own.retain(|_, name| !wanted.contains(name));
        for option in wanted {
            let found = if exact.contains(option.as_str()) { Some(option.clone()) } else { own.remove(&key(option)) };
            all.extend(found.is_none().then(|| ChoiceOption::new(option)));
            names.push(found.unwrap_or_else(|| option.clone()));
        }
        let (added, has_others) = (all.len() - had, all.len() > wanted.len());
        if added > 0 {
            if self.project.lent().contains(&choice) {
                return None;
            }
            let first = all[had..].iter().take(5).map(|option| option.name.as_str()).collect::<Vec<_>>().join(", ");
            let (added, more) = (words::counted(added, "option", "options"), if added > 5 { "…" } else { "." });
            self.remarks.push(format!("The choice {} gains {added}: {first}{more}", entry.name));
            self.edits.push(Edit::PutEntry(Entry { kind: EntryKind::Choice(all), ..entry.clone() }));
        }
        Some((names, has_others))
    }

    fn add(&mut self, wanted: &str, kind: EntryKind) -> (Id, String) {
        let namespace = kind.namespace();
        let name = unused_name(wanted, |name| self.taken.contains(&(namespace, name.to_owned())));
        self.taken.insert((namespace, name.clone()));
        let entry = Entry::new(&name, self.order, kind);
        self.order = Order::between(Some(self.order), None).unwrap_or(self.order);
        // A name that the sandbox knows binds by itself, but not all that it knows work without more being said.
        let lacks_item = self.project.link(&entry).is_some_and(|link| link.row.needs.is_some() && link.item.is_none());
        let id = entry.id;
        self.edits.push(Edit::PutEntry(entry));
        self.edits
            .extend(lacks_item.then(|| Edit::Bind { entry: id, binding: Some(Binding::StandIn(Ending::default())) }));
        (id, name)
    }
}
