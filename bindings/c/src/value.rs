//! Values as C has them.

use std::ffi::c_char;

use wits_runtime::{Type, Value};

use crate::program::Loaded;
use crate::status::{Attempt, Failure, WITS_MISFIT};

/// Which field of a `WitsValue` counts.
pub type WitsType = u32;
/// For an item that holds no single value.
pub const WITS_TYPE_NONE: WitsType = 0;
pub const WITS_TYPE_FLAG: WitsType = 1;
pub const WITS_TYPE_NUMBER: WitsType = 2;
pub const WITS_TYPE_CHOICE: WitsType = 3;
pub const WITS_TYPE_POINT: WitsType = 4;
pub const WITS_TYPE_ENTITY: WitsType = 5;
/// Only a command's arguments can be text.
pub const WITS_TYPE_TEXT: WitsType = 6;

/// The entity that a brain calls `none`. Every other number, 0 too, is the game's own handle.
pub const WITS_NOBODY: u64 = u64::MAX;

/// A sense, a memory or an argument. Make one with `wits_flag`, `wits_number` and the like.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WitsValue {
    pub entity: u64,
    /// It lasts as long as the program, or any crowd that runs it.
    pub text: *const c_char,
    pub point: [f32; 3],
    /// Durations are in seconds and angles in degrees.
    pub number: f32,
    /// The option's number.
    pub choice: u32,
    pub r#type: WitsType,
    pub flag: bool,
}

pub(crate) fn type_code(ty: Type) -> WitsType {
    match ty {
        Type::Flag => WITS_TYPE_FLAG,
        Type::Number => WITS_TYPE_NUMBER,
        Type::Choice(_) => WITS_TYPE_CHOICE,
        Type::Point => WITS_TYPE_POINT,
        Type::Entity => WITS_TYPE_ENTITY,
        Type::Text => WITS_TYPE_TEXT,
    }
}

pub(crate) fn entity(handle: u64) -> Option<u64> {
    (handle != WITS_NOBODY).then_some(handle)
}

impl WitsValue {
    pub(crate) fn of(value: Value, loaded: &Loaded) -> Self {
        let (entity, text, point) = (WITS_NOBODY, std::ptr::null(), [0.0; 3]);
        let blank = Self { entity, text, point, number: 0.0, choice: 0, r#type: WITS_TYPE_NONE, flag: false };
        match value {
            Value::Flag(flag) => Self { r#type: WITS_TYPE_FLAG, flag, ..blank },
            Value::Number(number) => Self { r#type: WITS_TYPE_NUMBER, number, ..blank },
            Value::Choice(choice) => Self { r#type: WITS_TYPE_CHOICE, choice, ..blank },
            Value::Point(point) => Self { r#type: WITS_TYPE_POINT, point, ..blank },
            Value::Entity(entity) => Self { r#type: WITS_TYPE_ENTITY, entity: entity.unwrap_or(WITS_NOBODY), ..blank },
            Value::Text(text) => Self { r#type: WITS_TYPE_TEXT, text: loaded.text(text), ..blank },
        }
    }

    #[inline]
    pub(crate) fn read(&self) -> Attempt<Value> {
        match self.r#type {
            WITS_TYPE_FLAG => Ok(Value::Flag(self.flag)),
            WITS_TYPE_NUMBER => Ok(Value::Number(self.number)),
            WITS_TYPE_CHOICE => Ok(Value::Choice(self.choice)),
            WITS_TYPE_POINT => Ok(Value::Point(self.point)),
            WITS_TYPE_ENTITY => Ok(Value::Entity(entity(self.entity))),
            WITS_TYPE_TEXT => Err(Failure::new(WITS_MISFIT, "Only a brain can give text.")),
            other => Err(Failure::bad_argument(format_args!("A value has the type {other}, which is not one."))),
        }
    }
}
