//! The values that pass between a game and a brain, and their types.

use core::fmt;

use crate::{ChoiceKey, TextKey};

/// A sense, a memory or an action's argument.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "tools"), non_exhaustive)]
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
#[cfg_attr(not(feature = "tools"), non_exhaustive)]
pub enum Type {
    /// Yes or no.
    Flag,
    /// A number, a duration or an angle.
    Number,
    /// One of this choice's [options](crate::Program::options).
    Choice(ChoiceKey),
    /// x, y and z.
    Point,
    /// The game's own handle for something, or none.
    Entity,
    /// Constant text. Only an action's argument can be this.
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
