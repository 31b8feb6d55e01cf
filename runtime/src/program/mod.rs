//! A loaded export, and looking things up in it.

mod describe;
mod key;

use alloc::sync::Arc;
use core::fmt;

pub use self::key::Key;
use crate::format::{self, Event, Id, Writer};
use crate::load::{Loaded, Storage};
use crate::{ActionKey, ChoiceKey, EventKey, ListKey, LoadError, TextKey, Type, ValueKey, VariantKey};

/// A loaded export. It never changes, clones share it, and any thread may use it.
///
/// Things are found by name, or by the permanent id that the project gave them. A stripped export has ids only.
///
/// ```
/// use wits_runtime::{Program, Role, Type};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
/// let sees_enemy = program.value("sees_enemy").ok_or("no such sense")?;
/// assert_eq!((program.role(sees_enemy), program.value_type(sees_enemy)), (Role::Sense, Type::Flag));
///
/// // An id outlasts renaming and stripping.
/// let id = program.id_of(sees_enemy).ok_or("it has no id")?;
/// assert_eq!(program.value_by_id(id), Some(sees_enemy));
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Program(pub(crate) Arc<Loaded>);

/// Who writes a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The game.
    Sense,
    /// The brain.
    Memory,
    /// The designer, unless the game overrides it for an agent.
    Setting,
    /// Rules.
    Fact,
}

/// A column of a list, or a parameter of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its permanent id, which [`Program::name`] names.
    pub id: u64,
    /// What it holds.
    pub ty: Type,
}

/// Defines the lookups by name and by id for one kind of key.
macro_rules! lookups {
    ($($what:literal: $key:ty, $all:ident, $by_name:ident, $by_id:ident;)+) => {$(
        #[doc = concat!("The ", $what, " with this name.")]
        pub fn $by_name(&self, name: &str) -> Option<$key> {
            self.$all().find(|key| self.name_of(*key) == Some(name))
        }

        #[doc = concat!("The ", $what, " with this permanent id.")]
        pub fn $by_id(&self, id: u64) -> Option<$key> {
            self.$all().find(|key| self.id_of(*key) == Some(id))
        }
    )+};
}

impl Program {
    /// Checks an export through and through, so that running it cannot panic or hang.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        Loaded::new(bytes, Storage::Needed).map(|loaded| Self(Arc::new(loaded)))
    }

    /// The senses, memory and settings in the project's order, then the facts.
    pub fn values(&self) -> impl Iterator<Item = ValueKey> + use<> {
        (0..self.0.logic.values.len() + self.0.facts.len()).map(ValueKey)
    }

    /// The list senses.
    pub fn lists(&self) -> impl Iterator<Item = ListKey> + use<> {
        (0..self.0.logic.lists.len()).map(ListKey)
    }

    /// The events that a game can post.
    pub fn events(&self) -> impl Iterator<Item = EventKey> {
        self.0.logic.events.iter().enumerate().filter(|(_, event)| event.declared).map(|(index, _)| EventKey(index))
    }

    /// The actions.
    pub fn actions(&self) -> impl Iterator<Item = ActionKey> + use<> {
        (0..self.0.logic.actions.len()).map(ActionKey)
    }

    /// The variants, in the project's order.
    pub fn variants(&self) -> impl ExactSizeIterator<Item = VariantKey> + use<> {
        (0..self.0.logic.variants.len()).map(VariantKey)
    }

    lookups! {
        "sense, memory, setting or fact": ValueKey, values, value, value_by_id;
        "list sense": ListKey, lists, list, list_by_id;
        "event": EventKey, events, event, event_by_id;
        "action": ActionKey, actions, action, action_by_id;
        "variant": VariantKey, variants, variant, variant_by_id;
    }

    /// Stands for any event that the vocabulary lacks. Only `*` matches it.
    pub fn other_event(&self) -> EventKey {
        EventKey(Event::OTHER)
    }

    /// A hash of its logic. Names and layout do not count, so stripping and renaming leave it as it is.
    pub fn fingerprint(&self) -> u64 {
        self.0.logic.fingerprint
    }

    /// The name of anything with a permanent id. An arrow goes by its ends, as in "Patrol → Chase".
    pub fn name(&self, id: u64) -> Option<&str> {
        let names = &self.0.labels.as_ref()?.names;
        names.binary_search_by_key(&Id::from(id), |(id, _)| *id).ok().map(|found| names[found].1.as_str())
    }

    /// A key's permanent id. None for [`Self::other_event`].
    pub fn id_of(&self, key: impl Key) -> Option<u64> {
        key.id(self)
    }

    /// A key's name. The event that a container raises when it finishes has the container's.
    pub fn name_of(&self, key: impl Key) -> Option<&str> {
        self.name(key.id(self)?)
    }

    /// Constant text, as the designer typed it.
    pub fn text(&self, text: TextKey) -> &str {
        self.0.logic.texts.get(text.0).map_or("", |text| text)
    }

    /// Who writes a value.
    pub fn role(&self, value: ValueKey) -> Role {
        match self.0.logic.values.get(value.0).map(|variable| variable.writer) {
            Some(Writer::Game) => Role::Sense,
            Some(Writer::Brain) => Role::Memory,
            Some(Writer::Designer) => Role::Setting,
            None => Role::Fact,
        }
    }

    /// What a value holds.
    pub fn value_type(&self, value: ValueKey) -> Type {
        self.0.logic.values.get(value.0).map_or(Type::Flag, |variable| Type::of(variable.ty()))
    }

    /// The permanent ids of a choice's options. [`Value::Choice`](crate::Value::Choice) holds a position among these.
    pub fn options(&self, choice: ChoiceKey) -> impl ExactSizeIterator<Item = u64> {
        self.0.logic.choices.get(choice.0).map_or(&[][..], |it| &it.options).iter().map(|id| u64::from(*id))
    }

    /// The columns of each of a list's records.
    pub fn columns(&self, list: ListKey) -> impl ExactSizeIterator<Item = Field> {
        fields(self.0.logic.lists.get(list.0).map_or(&[], |list| &list.columns))
    }

    /// The greatest number of records in a list.
    pub fn most_records(&self, list: ListKey) -> usize {
        self.0.logic.lists.get(list.0).map_or(0, |list| list.most)
    }

    /// The senses that an event's values land in.
    pub fn carries(&self, event: EventKey) -> impl ExactSizeIterator<Item = ValueKey> {
        keys(self.0.logic.events.get(event.0).map_or(&[], |event| &event.carries))
    }

    /// Whether an action runs until the game reports on it. Otherwise it is instant.
    pub fn is_lasting(&self, action: ActionKey) -> bool {
        self.0.logic.actions.get(action.0).is_some_and(|action| action.lasting)
    }

    /// What an action's arguments are.
    pub fn parameters(&self, action: ActionKey) -> impl ExactSizeIterator<Item = Field> {
        fields(self.0.logic.actions.get(action.0).map_or(&[], |action| &action.parameters))
    }

    /// The memories that the values of an action's report land in.
    pub fn reports(&self, action: ActionKey) -> impl ExactSizeIterator<Item = ValueKey> {
        keys(self.0.logic.actions.get(action.0).map_or(&[], |action| &action.reports))
    }
}

fn fields(fields: &[format::Field]) -> impl ExactSizeIterator<Item = Field> {
    fields.iter().map(|field| Field { id: field.id.into(), ty: Type::of(field.ty) })
}

fn keys(values: &[usize]) -> impl ExactSizeIterator<Item = ValueKey> {
    values.iter().copied().map(ValueKey)
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Program").field("brains", &self.0.logic.brains.len()).finish_non_exhaustive()
    }
}
