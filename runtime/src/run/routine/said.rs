//! What a routine leaves in the output.

use super::lanes::Lane;
use crate::plan::ActionSlot;
use crate::plan::routine::{Code, Op};
use crate::{Output, Ticket, Value};

#[derive(Clone, Copy, Debug)]
pub(super) enum Said {
    Argument(Value),
    Command(crate::Op, usize, Ticket),
}

impl Said {
    /// None for an op that [says](Op::says) nothing.
    #[inline(always)]
    pub fn by<const N: usize>(op: &Op, code: &Code, lane: &Lane<N>) -> Option<Self> {
        match *op {
            Op::Argument(ty, from) => {
                Some(Self::Argument(Value::from_words(code.types[ty as usize], &from.map(|it| lane.word(it)))))
            }
            Op::Command(command, slot) => {
                let (op, action) = code.commands[command as usize];
                Some(Self::Command(op, action, ActionSlot::of(lane.word(slot)).ticket()))
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn add_to(self, output: &mut Output) {
        match self {
            Self::Argument(value) => output.push_arg(value),
            Self::Command(op, action, ticket) => output.command(op, action, ticket),
        }
    }
}
