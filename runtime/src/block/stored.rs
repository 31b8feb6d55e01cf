//! How a value lies in words.

use serde::{Deserialize, Serialize};

use crate::data::number::stored_bits;
use crate::{ChoiceKey, TextKey, Value};

/// A value's type, as an export gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "only the tools see it")]
pub enum Type {
    Flag,
    Number,
    Choice(usize),
    Point,
    Entity,
    Text,
}

impl Type {
    /// The same for every choice, as a value's type is.
    pub(crate) fn kind(self) -> Self {
        if let Self::Choice(_) = self { Self::Choice(0) } else { self }
    }

    /// How much of an agent's block a value takes.
    pub(crate) fn words(self) -> usize {
        if matches!(self, Self::Point | Self::Entity) { 3 } else { 1 }
    }
}

impl Value {
    /// This value as it is stored. A type that takes one word leaves the others zero.
    #[inline(always)]
    pub(crate) fn to_words(self, ty: Type) -> [u32; 3] {
        match (ty, self) {
            (Type::Flag, Self::Flag(flag)) => [flag.into(), 0, 0],
            (Type::Number, Self::Number(number)) => [stored_bits(number), 0, 0],
            (Type::Choice(_), Self::Choice(option)) => [option, 0, 0],
            (Type::Point, Self::Point(point)) => point.map(stored_bits),
            (Type::Entity, Self::Entity(Some(handle))) => [1, handle as u32, (handle >> 32) as u32],
            (Type::Text, Self::Text(text)) => [text.0 as u32, 0, 0],
            _ => [0; 3],
        }
    }

    #[inline(always)]
    pub(crate) fn from_words(ty: Type, words: &[u32]) -> Self {
        match ty {
            Type::Flag => Self::Flag(words[0] != 0),
            Type::Number => Self::Number(f32::from_bits(words[0])),
            Type::Choice(_) => Self::Choice(words[0]),
            Type::Point => Self::Point([words[0], words[1], words[2]].map(f32::from_bits)),
            Type::Entity => Self::Entity((words[0] != 0).then(|| u64::from(words[1]) | u64::from(words[2]) << 32)),
            Type::Text => Self::Text(TextKey(words[0] as usize)),
        }
    }
}

impl crate::Type {
    pub(crate) fn of(ty: Type) -> Self {
        match ty {
            Type::Flag => Self::Flag,
            Type::Number => Self::Number,
            Type::Choice(choice) => Self::Choice(ChoiceKey(choice)),
            Type::Point => Self::Point,
            Type::Entity => Self::Entity,
            Type::Text => Self::Text,
        }
    }
}
