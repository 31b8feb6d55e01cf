use core::fmt;

use crate::format::{self, Start, Variable};
use crate::run::arithmetic::{higher, lower};
use crate::{ChoiceKey, TextKey};

/// A sense, a memory or an action's argument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// Durations are in seconds and angles in degrees.
    Number(f32),
    /// The position of an option among its choice's [options](crate::Program::options).
    Choice(u32),
    /// x, y and z.
    Point([f32; 3]),
    /// The game's own handle for something, or none.
    Entity(Option<u64>),
    /// Constant text, which [`Program::text`](crate::Program::text) spells out.
    Text(TextKey),
}

/// Which kind of [`Value`] something holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is documented on Value")]
pub enum Type {
    Flag,
    Number,
    Choice(ChoiceKey),
    Point,
    Entity,
    Text,
}

impl Value {
    /// The flag, if this is one.
    pub fn as_flag(self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(flag) } else { None }
    }

    /// The number, if this is one.
    pub fn as_number(self) -> Option<f32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// The option's position, if this is one.
    pub fn as_choice(self) -> Option<u32> {
        if let Self::Choice(option) = self { Some(option) } else { None }
    }

    /// The point, if this is one.
    pub fn as_point(self) -> Option<[f32; 3]> {
        if let Self::Point(point) = self { Some(point) } else { None }
    }

    /// The handle, if this is an entity other than none.
    pub fn as_entity(self) -> Option<u64> {
        if let Self::Entity(entity) = self { entity } else { None }
    }

    /// The text's key, if this is text.
    pub fn as_text(self) -> Option<TextKey> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    // The compiler has checked all types. Reading a forged file's misfits as zero spares the loader a second check.
    pub(crate) fn flag(self) -> bool {
        self.as_flag().unwrap_or_default()
    }

    pub(crate) fn number(self) -> f32 {
        self.as_number().unwrap_or_default()
    }

    pub(crate) fn point(self) -> [f32; 3] {
        self.as_point().unwrap_or_default()
    }

    /// This value as it is stored. A type that takes one word leaves the others zero.
    #[inline(always)]
    pub(crate) fn to_words(self, ty: format::Type) -> [u32; 3] {
        match (ty, self) {
            (format::Type::Flag, Self::Flag(flag)) => [flag.into(), 0, 0],
            (format::Type::Number, Self::Number(number)) => [stored_bits(number), 0, 0],
            (format::Type::Choice(_), Self::Choice(option)) => [option, 0, 0],
            (format::Type::Point, Self::Point(point)) => point.map(stored_bits),
            (format::Type::Entity, Self::Entity(Some(handle))) => [1, handle as u32, (handle >> 32) as u32],
            (format::Type::Text, Self::Text(text)) => [text.0 as u32, 0, 0],
            _ => [0; 3],
        }
    }

    #[inline(always)]
    pub(crate) fn from_words(ty: format::Type, words: &[u32]) -> Self {
        match ty {
            format::Type::Flag => Self::Flag(words[0] != 0),
            format::Type::Number => Self::Number(f32::from_bits(words[0])),
            format::Type::Choice(_) => Self::Choice(words[0]),
            format::Type::Point => Self::Point([words[0], words[1], words[2]].map(f32::from_bits)),
            format::Type::Entity => {
                Self::Entity((words[0] != 0).then(|| u64::from(words[1]) | u64::from(words[2]) << 32))
            }
            format::Type::Text => Self::Text(TextKey(words[0] as usize)),
        }
    }
}

/// Equal values need equal words: processors differ in which NaN they make, and adding 0 turns -0 into 0.
#[inline(always)]
pub(crate) fn stored_bits(number: f32) -> u32 {
    if number.is_nan() { f32::NAN } else { number + 0.0 }.to_bits()
}

impl Variable {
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
            Start::Number { range, .. } if self.writer == format::Writer::Brain => range,
            _ => None,
        }
    }

    /// What a write leaves.
    #[inline(always)]
    pub(crate) fn clamp(&self, value: Value) -> Value {
        self.range().map_or(value, |(min, max)| Value::Number(lower(higher(value.number(), min), max)))
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f32> for Value {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

impl From<[f32; 3]> for Value {
    fn from(point: [f32; 3]) -> Self {
        Self::Point(point)
    }
}

impl Type {
    pub(crate) fn of(ty: format::Type) -> Self {
        match ty {
            format::Type::Flag => Self::Flag,
            format::Type::Number => Self::Number,
            format::Type::Choice(choice) => Self::Choice(ChoiceKey(choice)),
            format::Type::Point => Self::Point,
            format::Type::Entity => Self::Entity,
            format::Type::Text => Self::Text,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Flag => "a flag",
            Self::Number => "a number",
            Self::Choice(_) => "an option of its choice",
            Self::Point => "a point",
            Self::Entity => "an entity",
            Self::Text => "text",
        })
    }
}
