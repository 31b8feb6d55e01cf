//! What the sandbox offers to brains. A project's vocabulary binds to it by name and type; an entry that does not is a
//! stand-in, which the designer works by hand.

mod table;

pub use table::{Action, Column, Event, FAR_AWAY, FULL_AMMO, FULL_HEALTH, List, Sense};

use crate::{Entry, EntryKind, Field, Id, Namespace, Project, Range, Table, Type, Variable};

/// The records that a new list has room for.
const RECORDS: u32 = 8;

/// One sense, list, event or action of the sandbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// Its own name, then any others that it answers to.
    pub names: &'static [&'static str],
    pub description: &'static str,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Flag,
    /// With a `most`, it ranges from 0 to that.
    Number {
        start: f32,
        unit: &'static str,
        most: Option<f32>,
    },
    Point,
    Entity,
    List(&'static [Column]),
    /// The senses that it carries.
    Event(&'static [Sense]),
    Action {
        lasting: bool,
        parameter: Option<Parameter>,
        /// The name of a memory for the point that it hands back.
        reports: Option<&'static str>,
    },
}

/// The sandbox reads an action's first argument of this type, whatever the project calls it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub ty: Type,
    /// One that is not required is left out of a new entry, which keeps the action short to type.
    pub required: bool,
}

impl Sense {
    pub fn bound_to(entry: &Entry) -> Option<Self> {
        Self::ALL.iter().copied().find(|sense| sense.row().binds(entry))
    }
}

impl List {
    pub fn bound_to(entry: &Entry) -> Option<Self> {
        Self::ALL.iter().copied().find(|list| list.row().binds(entry))
    }
}

impl Event {
    pub fn bound_to(entry: &Entry) -> Option<Self> {
        Self::ALL.iter().copied().find(|event| event.row().binds(entry))
    }
}

impl Action {
    pub fn bound_to(entry: &Entry) -> Option<Self> {
        Self::ALL.iter().copied().find(|action| action.row().binds(entry))
    }
}

/// Whether this is something that a game would provide, and the sandbox does not.
pub fn is_stand_in(entry: &Entry) -> bool {
    let from_game =
        matches!(entry.kind, EntryKind::Sense(_) | EntryKind::List(_) | EntryKind::Event { .. } | EntryKind::Action(_));
    from_game && !Row::all().any(|row| row.binds(entry))
}

impl Row {
    /// Senses, then lists, then events, then actions.
    pub fn all() -> impl Iterator<Item = Self> {
        let (senses, events) = (Sense::ALL.iter().map(|sense| sense.row()), Event::ALL.iter().map(|event| event.row()));
        let lists = List::ALL.iter().map(|list| list.row());
        senses.chain(lists).chain(events).chain(Action::ALL.iter().map(|action| action.row()))
    }

    /// The row whose own name this is.
    pub fn named(namespace: Namespace, name: &str) -> Option<Self> {
        Self::all().find(|row| row.namespace() == namespace && row.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.names[0]
    }

    pub fn namespace(self) -> Namespace {
        match self.shape {
            Shape::Event(_) => Namespace::Event,
            Shape::Action { .. } => Namespace::Action,
            _ => Namespace::Value,
        }
    }

    /// The entry of a vocabulary that has this row's name, whether or not it binds.
    pub fn namesake(self, vocabulary: &Table<Entry>) -> Option<&Entry> {
        vocabulary.iter().find(|entry| entry.name == self.name() && entry.kind.namespace() == self.namespace())
    }

    /// The entries that add these rows to a project, with those that their values land in. Names that the project has
    /// already are skipped.
    pub fn entries(rows: impl IntoIterator<Item = Self>, project: &Project) -> Vec<Entry> {
        let mut vocabulary = project.vocabulary.clone();
        for row in rows {
            row.add_to(&mut vocabulary);
        }
        vocabulary.ordered().into_iter().filter(|entry| !project.vocabulary.contains(entry.id)).cloned().collect()
    }

    /// Returns the entry of this name, if it binds.
    fn add_to(self, vocabulary: &mut Table<Entry>) -> Option<Id> {
        if let Some(entry) = self.namesake(vocabulary) {
            return self.binds(entry).then_some(entry.id);
        }
        let kind = match self.shape {
            Shape::Event(senses) => {
                EntryKind::Event { carries: senses.iter().filter_map(|sense| sense.row().add_to(vocabulary)).collect() }
            }
            Shape::List(columns) => {
                EntryKind::List(crate::List { most: RECORDS, fields: columns.iter().map(|it| it.field()).collect() })
            }
            Shape::Action { lasting, parameter, reports } => {
                let reports = reports.and_then(|name| point_memory(name, vocabulary)).into_iter().collect();
                let required = parameter.into_iter().filter(|parameter| parameter.required);
                let parameters = required.map(|parameter| Field::new(parameter.name, parameter.ty)).collect();
                EntryKind::Action(crate::Action { lasting, parameters, reports })
            }
            _ => EntryKind::Sense(self.variable()?),
        };
        let description = self.description.to_owned();
        let entry = Entry { description, ..Entry::new(self.name(), vocabulary.next_order(), kind) };
        let id = entry.id;
        vocabulary.put(entry);
        Some(id)
    }

    fn variable(self) -> Option<Variable> {
        match self.shape {
            Shape::Flag => Variable::of(Type::Flag),
            Shape::Point => Variable::of(Type::Point),
            Shape::Entity => Variable::of(Type::Entity),
            Shape::Number { start, unit, most } => {
                let range = most.map(|max| Range { min: 0.0, max });
                Some(Variable::Number { default: start, unit: unit.to_owned(), range })
            }
            Shape::List(_) | Shape::Event(_) | Shape::Action { .. } => None,
        }
    }

    pub fn binds(self, entry: &Entry) -> bool {
        self.names.contains(&entry.name.as_str())
            && match (&entry.kind, self.shape) {
                (EntryKind::Sense(variable), _) => self.variable().is_some_and(|own| own.ty() == variable.ty()),
                (EntryKind::List(_), Shape::List(_)) | (EntryKind::Event { .. }, Shape::Event(_)) => true,
                (EntryKind::Action(action), Shape::Action { parameter, .. }) => parameter
                    .is_none_or(|own| !own.required || action.parameters.iter().any(|field| field.ty == own.ty)),
                _ => false,
            }
    }
}

/// The memory of this name that holds a point, which is added if the name is free.
fn point_memory(name: &str, vocabulary: &mut Table<Entry>) -> Option<Id> {
    if let Some(entry) =
        vocabulary.iter().find(|entry| entry.name == name && entry.kind.namespace() == Namespace::Value)
    {
        return matches!(entry.kind, EntryKind::Memory(Variable::Point(_))).then_some(entry.id);
    }
    let entry = Entry::new(name, vocabulary.next_order(), EntryKind::Memory(Variable::of(Type::Point)?));
    let id = entry.id;
    vocabulary.put(entry);
    Some(id)
}
