//! What generated Rust bindings stand on. Games commit those files, so this is promised like the rest. A game's own
//! code seldom needs more of it than [`BindError`], [`Lasting`] and [`Writable`].
//!
//! Bindings hold a *contract*: lines of text that give the permanent id and the type of each thing that they name. A
//! [`Binding`] checks an export against them, then numbers the export's things as the contract does. So the numbers in
//! a game's code hold good for any export that fits, stripped or not.

mod access;
mod contract;
mod error;
pub(crate) mod item;

use alloc::vec::Vec;
use core::fmt;

pub use self::access::Lasting;
pub use self::error::{BindError, Mismatch};
use self::item::Item;
pub use self::item::Kind;
pub use crate::agent::Writable;
use crate::{ActionKey, Brain, Program, ValueKey};

/// A program, numbered as a contract says. What has been added since comes after all that the contract names.
#[derive(Clone)]
pub struct Binding {
    program: Program,
    /// One for each [`Kind`].
    tables: [Vec<Item>; Kind::ALL.len()],
    brains: Vec<Brain>,
    /// By their positions in the export.
    action_numbers: Vec<usize>,
    choice_numbers: Vec<usize>,
}

impl Binding {
    /// Checks that the program still has all that the contract names, in the same shape.
    pub fn new(program: &Program, contract: &[&str]) -> Result<Self, BindError> {
        Ok(Self::of(program, contract::arrange(program, contract)?))
    }

    /// With no contract, things have the order that the export gives them.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub fn plain(program: &Program) -> Self {
        Self::of(program, Kind::ALL.map(|kind| Item::all(program, kind)))
    }

    fn of(program: &Program, tables: [Vec<Item>; Kind::ALL.len()]) -> Self {
        let numbers = |kind: Kind| {
            let mut numbers: Vec<usize> = (0..tables[kind as usize].len()).collect();
            numbers.sort_unstable_by_key(|number| tables[kind as usize][*number].position);
            numbers
        };
        Self {
            program: program.clone(),
            brains: tables[Kind::Brain as usize].iter().map(|brain| program.brain_at(brain.position)).collect(),
            action_numbers: numbers(Kind::Action),
            choice_numbers: numbers(Kind::Choice),
            tables,
        }
    }

    /// The lines that bind another export to these same numbers.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub fn contract(&self) -> Vec<alloc::string::String> {
        contract::write(self)
    }

    /// The program that it numbers.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The things of one kind, by number.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    #[inline]
    pub fn items(&self, kind: Kind) -> &[Item] {
        self.table(kind)
    }

    #[inline]
    fn table(&self, kind: Kind) -> &[Item] {
        &self.tables[kind as usize]
    }

    /// The brains, by number.
    pub fn brains(&self) -> &[Brain] {
        &self.brains
    }

    /// An action's number.
    #[inline]
    pub fn action_number(&self, action: ActionKey) -> Option<usize> {
        self.action_numbers.get(action.0).copied()
    }

    /// A choice's number.
    #[inline]
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub fn choice_number(&self, choice: crate::ChoiceKey) -> Option<usize> {
        self.choice_numbers.get(choice.0).copied()
    }

    /// Whether a brain [uses](Brain::uses) the value or the list with this number. False for any other kind, and for
    /// a brain of another program.
    pub fn uses(&self, brain: &Brain, kind: Kind, number: usize) -> bool {
        self.item(brain, kind, number).is_ok_and(|item| match kind {
            Kind::Value => brain.uses(ValueKey(item.position)),
            Kind::List => brain.uses_list(crate::ListKey(item.position)),
            _ => false,
        })
    }
}

impl fmt::Debug for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Binding").field("program", &self.program).finish_non_exhaustive()
    }
}
