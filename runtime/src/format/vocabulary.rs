//! What an export's graphs and the game can name.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Expression, Id, Type};
use crate::data::number::{higher, lower};
use crate::{InputError, Value};

#[derive(Debug, Serialize, Deserialize)]
pub struct Choice {
    pub id: Id,
    pub options: Vec<Id>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Variable {
    pub id: Id,
    pub writer: Writer,
    pub start: Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Writer {
    Game,
    Brain,
    Designer,
}

/// A variable's type, with the value that it starts from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Start {
    Flag(bool),
    Number { value: f32, range: Option<(f32, f32)> },
    Choice { choice: usize, option: u32 },
    Point([f32; 3]),
    Entity,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Field {
    pub id: Id,
    pub ty: Type,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct List {
    pub id: Id,
    pub most: usize,
    pub columns: Vec<Field>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Event {
    pub id: Id,
    /// False for the event that a container raises when it finishes, whose id is the container's.
    pub declared: bool,
    pub carries: Vec<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Action {
    pub id: Id,
    pub lasting: bool,
    pub parameters: Vec<Field>,
    pub reports: Vec<usize>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Formula {
    pub id: Id,
    pub value: Expression,
}

impl Variable {
    pub(crate) fn ty(&self) -> Type {
        match self.start {
            Start::Flag(_) => Type::Flag,
            Start::Number { .. } => Type::Number,
            Start::Choice { choice, .. } => Type::Choice(choice),
            Start::Point(_) => Type::Point,
            Start::Entity => Type::Entity,
        }
    }

    pub(crate) fn first_value(&self) -> Value {
        match self.start {
            Start::Flag(flag) => Value::Flag(flag),
            Start::Number { value, .. } => Value::Number(value),
            Start::Choice { option, .. } => Value::Choice(option),
            Start::Point(point) => Value::Point(point),
            Start::Entity => Value::Entity(None),
        }
    }

    /// Memory keeps to its range, and the game's word on a sense or setting stands.
    #[inline(always)]
    pub(crate) fn range(&self) -> Option<(f32, f32)> {
        match self.start {
            Start::Number { range, .. } if self.writer == Writer::Brain => range,
            _ => None,
        }
    }

    /// What a write leaves.
    #[inline(always)]
    pub(crate) fn clamp(&self, value: Value) -> Value {
        self.range().map_or(value, |(min, max)| Value::Number(lower(higher(value.number(), min), max)))
    }
}

impl List {
    /// How many records so many cells make, if those are whole and there is room for them.
    #[inline]
    pub(crate) fn records_in(&self, cells: usize) -> Result<usize, InputError> {
        let records = cells.checked_div(self.columns.len()).unwrap_or(0);
        if records * self.columns.len() != cells {
            return Err(InputError::WrongCount { found: cells, expected: self.columns.len() });
        }
        if records > self.most {
            return Err(InputError::TooManyRecords { found: records, most: self.most });
        }
        Ok(records)
    }
}

impl Field {
    pub(crate) fn words(fields: &[Self]) -> usize {
        fields.iter().map(|field| field.ty.words()).sum()
    }
}

impl Event {
    /// Stands where the position of an event would, for one that the vocabulary lacks.
    pub(crate) const OTHER: usize = 0x7fff_ffff;
}
