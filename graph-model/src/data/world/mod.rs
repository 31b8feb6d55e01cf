//! What the sandbox offers to brains. An entry of a project's vocabulary is bound to one row of it, by the designer or
//! else by its name. An entry that is not is a stand-in.

mod binding;
mod table;

pub use binding::{Binding, Ending};
pub use table::{Action, Event, FAR_AWAY, List, Sense};

use super::{Entry, EntryKind, Field, Range, Type, Variable};
use crate::base::{Namespace, Table};

/// One sense, list, event or action of the sandbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub offer: Offer,
    /// Its own name, then any others that it answers to.
    pub names: &'static [&'static str],
    pub shape: Shape,
    /// If a tag narrows it, the one that it has unless its binding gives another.
    pub tag: Option<&'static str>,
    pub needs: Option<Needs>,
    pub description: &'static str,
    /// What a game must do to provide it.
    pub in_game: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Sense(Sense),
    List(List),
    Event(Event),
    Action(Action),
}

/// What a row's binding has to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Attribute,
    Event,
    TeamValue,
    Kind,
    Setting,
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
    /// A value of whatever type the entry has.
    Any,
    /// The columns that a new list has.
    List(&'static [&'static str]),
    /// The senses that it carries.
    Event(&'static [Sense]),
    Action {
        lasting: bool,
        parameters: &'static [Parameter],
        /// The name of a memory for the point that it hands back.
        reports: Option<&'static str>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub ty: Type,
    /// One that is not required is left out of a new entry, which keeps the action short to type.
    pub required: bool,
}

impl Parameter {
    /// Which of an action's own parameters this is: its namesake, or else the first of its type. A number that is not
    /// required goes by name alone, so that a game's `tolerance` is not taken for a speed.
    pub fn position(self, fields: &[Field]) -> Option<usize> {
        let by_type =
            || fields.iter().position(|field| field.ty == self.ty && (self.required || self.ty != Type::Number));
        fields.iter().position(|field| field.ty == self.ty && field.name == self.name).or_else(by_type)
    }

    pub fn field(self) -> Field {
        Field::new(self.name, self.ty)
    }
}

impl Needs {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Attribute => "attribute",
            Self::Event => "event",
            Self::TeamValue => "team value",
            Self::Kind => "kind",
            Self::Setting => "setting",
        }
    }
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

    pub(crate) fn variable(self) -> Option<Variable> {
        match self.shape {
            Shape::Flag => Variable::of(Type::Flag),
            Shape::Any => Variable::of(Type::Number),
            Shape::Point => Variable::of(Type::Point),
            Shape::Entity => Variable::of(Type::Entity),
            Shape::Number { start, unit, most } => {
                let range = most.map(|max| Range { min: 0.0, max });
                Some(Variable::Number { default: start, unit: unit.to_owned(), range })
            }
            Shape::List(_) | Shape::Event(_) | Shape::Action { .. } => None,
        }
    }

    /// Those of an action.
    pub fn parameters(self) -> &'static [Parameter] {
        if let Shape::Action { parameters, .. } = self.shape { parameters } else { &[] }
    }

    /// Whether an entry goes by one of its names, and fits it.
    pub(crate) fn binds(self, entry: &Entry) -> bool {
        self.names.contains(&entry.name.as_str()) && self.fits(entry)
    }

    /// Whether it could provide an entry, whatever their names.
    pub fn fits(self, entry: &Entry) -> bool {
        match (&entry.kind, self.shape) {
            (EntryKind::Sense(_), Shape::Any) | (EntryKind::List(_), Shape::List(_)) => true,
            (EntryKind::Event { .. }, Shape::Event(_)) => true,
            (EntryKind::Sense(variable), _) => self.variable().is_some_and(|own| own.ty() == variable.ty()),
            (EntryKind::Action(action), _) if self.offer == Offer::Action(Action::Share) => {
                !action.parameters.is_empty()
            }
            (EntryKind::Action(action), Shape::Action { parameters, .. }) => {
                parameters.iter().all(|own| !own.required || own.position(&action.parameters).is_some())
            }
            _ => false,
        }
    }
}
