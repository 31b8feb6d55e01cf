//! The entries of the vocabulary.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::by_id::SavedItem;
use super::scalars::{Number, is_default};
use crate::base::{Id, Order};
use crate::data::{Action, ChoiceOption, Entry, EntryKind, Field, List, Range, Type, Variable};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an entry of the vocabulary")]
#[schemars(rename = "Entry")]
pub(super) struct SavedEntry {
    name: String,
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    description: String,
    #[serde(default, skip_serializing_if = "is_default")]
    owner: Option<Id>,
    kind: SavedKind,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "EntryKind")]
enum SavedKind {
    Sense(SavedVariable),
    List {
        most: u32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        fields: Vec<SavedField>,
    },
    Memory(SavedVariable),
    Setting(SavedVariable),
    Parameter(SavedVariable),
    Formula(String),
    Timer,
    Choice(Vec<SavedOption>),
    Event {
        #[serde(default, skip_serializing_if = "is_default")]
        carries: Vec<Id>,
    },
    Action {
        #[serde(default, skip_serializing_if = "is_default")]
        lasting: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        parameters: Vec<SavedField>,
        #[serde(default, skip_serializing_if = "is_default")]
        reports: Vec<Id>,
    },
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Variable")]
enum SavedVariable {
    Flag {
        #[serde(default, skip_serializing_if = "is_default")]
        default: bool,
    },
    Number {
        #[serde(default, skip_serializing_if = "is_default")]
        default: Number,
        #[serde(default, skip_serializing_if = "is_default")]
        unit: String,
        #[serde(default, skip_serializing_if = "is_default")]
        range: Option<[Number; 2]>,
    },
    Choice {
        of: Id,
        #[serde(default, skip_serializing_if = "is_default")]
        default: Option<Id>,
    },
    Point {
        #[serde(default, skip_serializing_if = "is_default")]
        default: [Number; 3],
    },
    Entity,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an option of a choice")]
#[schemars(rename = "Option")]
struct SavedOption {
    id: Id,
    name: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a field")]
#[schemars(rename = "Field")]
struct SavedField {
    id: Id,
    name: String,
    #[serde(rename = "type")]
    ty: SavedType,
    #[serde(default, skip_serializing_if = "is_default")]
    unit: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Type")]
enum SavedType {
    Flag,
    Number,
    Choice(Id),
    Point,
    Entity,
    Text,
}

impl SavedItem for SavedEntry {
    type Item = Entry;

    fn of(Entry { id: _, order, name, description, owner, kind }: &Entry) -> Self {
        let kind = kind.clone().into();
        Self { name: name.clone(), order: order.0, description: description.clone(), owner: *owner, kind }
    }

    fn into_item(self, id: Id) -> Entry {
        let Self { name, order, description, owner, kind } = self;
        Entry { id, order: Order(order), name, description, owner, kind: kind.into() }
    }
}

fn each<A, B: From<A>>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

impl From<EntryKind> for SavedKind {
    fn from(kind: EntryKind) -> Self {
        match kind {
            EntryKind::Sense(variable) => Self::Sense(variable.into()),
            EntryKind::List(List { most, fields }) => Self::List { most, fields: each(fields) },
            EntryKind::Memory(variable) => Self::Memory(variable.into()),
            EntryKind::Setting(variable) => Self::Setting(variable.into()),
            EntryKind::Parameter(variable) => Self::Parameter(variable.into()),
            EntryKind::Formula(code) => Self::Formula(code),
            EntryKind::Timer => Self::Timer,
            EntryKind::Choice(options) => {
                Self::Choice(options.into_iter().map(|ChoiceOption { id, name }| SavedOption { id, name }).collect())
            }
            EntryKind::Event { carries } => Self::Event { carries },
            EntryKind::Action(Action { lasting, parameters, reports }) => {
                Self::Action { lasting, parameters: each(parameters), reports }
            }
        }
    }
}

impl From<SavedKind> for EntryKind {
    fn from(kind: SavedKind) -> Self {
        match kind {
            SavedKind::Sense(variable) => Self::Sense(variable.into()),
            SavedKind::List { most, fields } => Self::List(List { most, fields: each(fields) }),
            SavedKind::Memory(variable) => Self::Memory(variable.into()),
            SavedKind::Setting(variable) => Self::Setting(variable.into()),
            SavedKind::Parameter(variable) => Self::Parameter(variable.into()),
            SavedKind::Formula(code) => Self::Formula(code),
            SavedKind::Timer => Self::Timer,
            SavedKind::Choice(options) => {
                Self::Choice(options.into_iter().map(|SavedOption { id, name }| ChoiceOption { id, name }).collect())
            }
            SavedKind::Event { carries } => Self::Event { carries },
            SavedKind::Action { lasting, parameters, reports } => {
                Self::Action(Action { lasting, parameters: each(parameters), reports })
            }
        }
    }
}

impl From<Variable> for SavedVariable {
    fn from(variable: Variable) -> Self {
        match variable {
            Variable::Flag(default) => Self::Flag { default },
            Variable::Number { default, unit, range } => {
                let range = range.map(|Range { min, max }| [Number(min), Number(max)]);
                Self::Number { default: Number(default), unit, range }
            }
            Variable::Choice { choice, default } => Self::Choice { of: choice, default },
            Variable::Point(default) => Self::Point { default: default.map(Number) },
            Variable::Entity => Self::Entity,
        }
    }
}

impl From<SavedVariable> for Variable {
    fn from(variable: SavedVariable) -> Self {
        match variable {
            SavedVariable::Flag { default } => Self::Flag(default),
            SavedVariable::Number { default, unit, range } => {
                let range = range.map(|[Number(min), Number(max)]| Range { min, max });
                Self::Number { default: default.0, unit, range }
            }
            SavedVariable::Choice { of, default } => Self::Choice { choice: of, default },
            SavedVariable::Point { default } => Self::Point(default.map(|part| part.0)),
            SavedVariable::Entity => Self::Entity,
        }
    }
}

impl From<Field> for SavedField {
    fn from(Field { id, name, ty, unit }: Field) -> Self {
        let ty = match ty {
            Type::Flag => SavedType::Flag,
            Type::Number => SavedType::Number,
            Type::Choice(choice) => SavedType::Choice(choice),
            Type::Point => SavedType::Point,
            Type::Entity => SavedType::Entity,
            Type::Text => SavedType::Text,
        };
        Self { id, name, ty, unit }
    }
}

impl From<SavedField> for Field {
    fn from(SavedField { id, name, ty, unit }: SavedField) -> Self {
        let ty = match ty {
            SavedType::Flag => Type::Flag,
            SavedType::Number => Type::Number,
            SavedType::Choice(choice) => Type::Choice(choice),
            SavedType::Point => Type::Point,
            SavedType::Entity => Type::Entity,
            SavedType::Text => Type::Text,
        };
        Self { id, name, ty, unit }
    }
}
