//! Finding out what a program has, for a game that does without generated bindings.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use wits_runtime::bind::Kind;
use wits_runtime::tools::{Item, Shape};
use wits_runtime::{Role, Type};

use crate::pointers::{give, given, text};
use crate::program::{Loaded, WitsProgram};
use crate::status::{Attempt, Failure, WITS_NOT_FOUND, WitsStatus, guarded};
use crate::value::{WITS_TYPE_NONE, WitsType, type_code};

/// A kind of thing in a program. Those of one kind are numbered from 0, and so are the parts of each.
pub type WitsKind = u32;
pub const WITS_KIND_BRAIN: WitsKind = 0;
/// Its parts are its options.
pub const WITS_KIND_CHOICE: WitsKind = 1;
/// A sense, memory, setting or fact.
pub const WITS_KIND_VALUE: WitsKind = 2;
/// Its parts are its columns.
pub const WITS_KIND_LIST: WitsKind = 3;
/// Its parts are the values that it carries.
pub const WITS_KIND_EVENT: WitsKind = 4;
/// Its parts are its parameters.
pub const WITS_KIND_ACTION: WitsKind = 5;
/// An action again, with the same number. Its parts are the values that come with a report on it.
pub const WITS_KIND_REPORT: WitsKind = 6;
/// A named set of values for settings.
pub const WITS_KIND_VARIANT: WitsKind = 7;

/// Who writes a value.
pub type WitsRole = u32;
/// For an item that is not a value.
pub const WITS_ROLE_NONE: WitsRole = 0;
pub const WITS_ROLE_SENSE: WitsRole = 1;
pub const WITS_ROLE_MEMORY: WitsRole = 2;
pub const WITS_ROLE_SETTING: WitsRole = 3;
pub const WITS_ROLE_FACT: WitsRole = 4;

/// A thing in a program, or a part of one. Fields that do not apply are 0.
#[repr(C)]
pub struct WitsItem {
    /// Its permanent id.
    pub id: u64,
    /// Null if the export is stripped. It lasts as long as the program.
    pub name: *const c_char,
    pub r#type: WitsType,
    /// The number of the choice that it holds an option of.
    pub choice: u32,
    pub role: WitsRole,
    /// How many parts it has.
    pub parts: u32,
    /// The most records in a list.
    pub most: u32,
    /// Whether an action runs until the game reports on it.
    pub lasting: bool,
}

impl Loaded {
    /// With what to call one.
    #[inline]
    fn items(&self, kind: WitsKind) -> Attempt<(&[Item], &'static str)> {
        let (kind, noun) = match kind {
            WITS_KIND_BRAIN => (Kind::Brain, "brain"),
            WITS_KIND_CHOICE => (Kind::Choice, "choice"),
            WITS_KIND_VALUE => (Kind::Value, "value"),
            WITS_KIND_LIST => (Kind::List, "list"),
            WITS_KIND_EVENT => (Kind::Event, "event"),
            WITS_KIND_ACTION | WITS_KIND_REPORT => (Kind::Action, "action"),
            WITS_KIND_VARIANT => (Kind::Variant, "variant"),
            other => return Err(Failure::bad_argument(format_args!("There is no kind {other}."))),
        };
        Ok((self.binding.items(kind), noun))
    }

    #[inline]
    pub fn item(&self, kind: WitsKind, number: u32) -> Attempt<&Item> {
        let (items, noun) = self.items(kind)?;
        items.get(number as usize).ok_or_else(|| Failure::out_of_range(noun, number, items.len()))
    }

    fn find(&self, items: &[Item], noun: &str, name: &str) -> Attempt<u32> {
        let found = items.iter().position(|item| self.program().name(item.id) == Some(name));
        let cause = if self.program().has_names() { "" } else { " The export is stripped: use bindings or ids." };
        let missing = || Failure::new(WITS_NOT_FOUND, format_args!("There is no {noun} called \"{name}\".{cause}"));
        found.map(|number| number as u32).ok_or_else(missing)
    }

    fn describe(&self, item: &Item, kind: WitsKind) -> WitsItem {
        let choice = if let Some(Type::Choice(key)) = item.shape.ty() { self.binding.choice_number(key) } else { None };
        WitsItem {
            id: item.id,
            name: self.name(item.id),
            r#type: item.shape.ty().map_or(WITS_TYPE_NONE, type_code),
            choice: choice.unwrap_or(0) as u32,
            role: match item.shape {
                Shape::Value(Role::Sense, _) => WITS_ROLE_SENSE,
                Shape::Value(Role::Memory, _) => WITS_ROLE_MEMORY,
                Shape::Value(Role::Setting, _) => WITS_ROLE_SETTING,
                Shape::Value(Role::Fact, _) => WITS_ROLE_FACT,
                _ => WITS_ROLE_NONE,
            },
            parts: parts(item, kind).len() as u32,
            most: if let Shape::List { most } = item.shape { most as u32 } else { 0 },
            lasting: item.shape == Shape::Action { lasting: true },
        }
    }
}

fn parts(item: &Item, kind: WitsKind) -> &[Item] {
    if kind == WITS_KIND_REPORT { &item.reports } else { &item.parts }
}

/// How many things of a kind it has. More than the bindings name means that some have been added since.
#[unsafe(no_mangle)]
pub extern "C" fn wits_program_count(
    program: Option<&WitsProgram>,
    kind: WitsKind,
    count: Option<&mut MaybeUninit<u32>>,
) -> WitsStatus {
    guarded("wits_program_count", || {
        give(count, "count", || Ok(given(program, "program")?.0.items(kind)?.0.len() as u32))
    })
}

/// The number of the thing with this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_program_find(
    program: Option<&WitsProgram>,
    kind: WitsKind,
    name: *const c_char,
    number: Option<&mut MaybeUninit<u32>>,
) -> WitsStatus {
    guarded("wits_program_find", || {
        // SAFETY: by the header's terms.
        let (loaded, name) = (&given(program, "program")?.0, unsafe { text(name, "name") }?);
        let (items, noun) = loaded.items(kind)?;
        give(number, "number", || loaded.find(items, noun, name))
    })
}

/// The number of the thing with this permanent id.
#[unsafe(no_mangle)]
pub extern "C" fn wits_program_find_id(
    program: Option<&WitsProgram>,
    kind: WitsKind,
    id: u64,
    number: Option<&mut MaybeUninit<u32>>,
) -> WitsStatus {
    guarded("wits_program_find_id", || {
        let (items, noun) = given(program, "program")?.0.items(kind)?;
        let missing = || Failure::new(WITS_NOT_FOUND, format_args!("There is no {noun} with the id {id:012x}."));
        give(number, "number", || items.iter().position(|item| item.id == id).map(|it| it as u32).ok_or_else(missing))
    })
}

/// The number of a thing's part with this name, such as a choice's option.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wits_program_find_part(
    program: Option<&WitsProgram>,
    kind: WitsKind,
    number: u32,
    name: *const c_char,
    part: Option<&mut MaybeUninit<u32>>,
) -> WitsStatus {
    guarded("wits_program_find_part", || {
        // SAFETY: by the header's terms.
        let (loaded, name) = (&given(program, "program")?.0, unsafe { text(name, "name") }?);
        let item = loaded.item(kind, number)?;
        give(part, "part", || loaded.find(parts(item, kind), &format!("part of {}", loaded.title(item.id)), name))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_program_item(
    program: Option<&WitsProgram>,
    kind: WitsKind,
    number: u32,
    item: Option<&mut MaybeUninit<WitsItem>>,
) -> WitsStatus {
    guarded("wits_program_item", || {
        let loaded = &given(program, "program")?.0;
        give(item, "item", || Ok(loaded.describe(loaded.item(kind, number)?, kind)))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn wits_program_part(
    program: Option<&WitsProgram>,
    kind: WitsKind,
    number: u32,
    part: u32,
    item: Option<&mut MaybeUninit<WitsItem>>,
) -> WitsStatus {
    guarded("wits_program_part", || {
        let loaded = &given(program, "program")?.0;
        let parts = parts(loaded.item(kind, number)?, kind);
        let found = parts.get(part as usize).ok_or_else(|| Failure::out_of_range("part", part, parts.len()))?;
        give(item, "item", || Ok(loaded.describe(found, kind)))
    })
}

/// Whether a brain's agents keep a value or a list. A game need not work out a sense that they do not.
#[unsafe(no_mangle)]
pub extern "C" fn wits_program_uses(
    program: Option<&WitsProgram>,
    brain: u32,
    kind: WitsKind,
    number: u32,
    uses: Option<&mut MaybeUninit<bool>>,
) -> WitsStatus {
    guarded("wits_program_uses", || {
        let loaded = &given(program, "program")?.0;
        loaded.item(WITS_KIND_BRAIN, brain).and(loaded.item(kind, number))?;
        let kind = match kind {
            WITS_KIND_VALUE => Kind::Value,
            WITS_KIND_LIST => Kind::List,
            _ => return Err(Failure::bad_argument("The kind must be a value or a list.")),
        };
        give(uses, "uses", || Ok(loaded.binding.uses(&loaded.binding.brains()[brain as usize], kind, number as usize)))
    })
}
