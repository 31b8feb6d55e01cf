//! What minds share between their turns, so that none allocates its own.

use crate::agent::binding::Doing;
use crate::agent::tasks::Arguments;
use crate::{Happening, What};
use wits_model::Id;
use wits_runtime::tools::Thought;
use wits_runtime::{Op, Output, Ticket, Value};

/// Where all minds work in turn, and leave what they did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Desk {
    pub(super) output: Output,
    pub(super) cells: Vec<Value>,
    /// The tick and the agent that notes are about.
    pub turn: Option<(u64, Id)>,
    pub log: Vec<Happening>,
    /// What the last brain asks of its body.
    pub orders: Vec<Order>,
    pub is_detailed: bool,
    /// The agent whose brain is to explain itself, with what it has said so far.
    pub account: Option<(Id, Vec<Thought>)>,
}

/// A command, in the sandbox's terms.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub op: Op,
    pub entry: Id,
    pub doing: Doing,
    pub ticket: Ticket,
    pub arguments: Arguments,
}

impl Desk {
    /// Ready for the brain whose turn it is.
    pub(super) fn output(&mut self) -> &mut Output {
        let is_asked = self.account.as_ref().zip(self.turn).is_some_and(|((asked, _), (_, who))| *asked == who);
        self.output.set_explaining(is_asked);
        &mut self.output
    }

    pub fn note(&mut self, what: impl Into<Option<What>>) {
        self.log.extend(self.turn.zip(what.into()).map(|((tick, who), what)| Happening { tick, who, what }));
    }
}
