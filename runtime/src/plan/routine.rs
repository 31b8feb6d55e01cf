//! The flat code of routines.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use crate::format::{Expression, Id, Type};
use crate::load::Header;

/// A register is written once on any way through a routine. Times have registers of their own.
pub(crate) type Register = u8;
pub(crate) const REGISTERS: usize = 1 << Register::BITS;

/// These words, where the first values are, are copied to the first registers before a routine starts.
pub(crate) const WINDOW: Range<usize> = Header::AFTER_CLOCK..Header::AFTER_CLOCK + 8;
pub(crate) const DT: Register = (WINDOW.end - WINDOW.start) as Register;
pub(crate) const CONSTANTS: Range<usize> = DT as usize + 1..48;
/// Among the times.
pub(crate) const NOW: Register = 0;

/// The position of [`Op::GiveUp`], where every test leads until its other outcome has code.
pub(crate) const NOWHERE: u32 = 0;

pub(crate) struct Routines {
    pub code: Code,
    pub poses: BTreeMap<Box<[u32]>, Entry>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub first_op: u32,
    /// Whether it has code for anything that can happen by itself.
    pub is_thorough: bool,
}

#[derive(Default)]
pub(crate) struct Code {
    pub ops: Vec<Op>,
    /// How many of each kind the ops use.
    pub word_registers: usize,
    pub time_registers: usize,
    /// How many words of the [`WINDOW`] they use.
    pub window: usize,
    pub constants: Vec<u32>,
    pub errands: Vec<Errand>,
    pub commands: Vec<(crate::Op, usize)>,
    pub types: Vec<Type>,
}

/// An expression that is left to the evaluator.
pub(crate) struct Errand {
    pub expression: Expression,
    pub frame: usize,
    pub node: usize,
    pub item: Id,
    pub ty: Type,
}

/// Where a test leads.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fork {
    /// With this outcome, to the next op.
    pub expects: bool,
    pub otherwise: u32,
    /// How many registers of each kind ops have filled by then.
    pub words: u8,
    pub times: u8,
}

/// An op that makes a value has its destination first, and then its operands. Words in a block are `u32`s.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub(crate) enum Op {
    GiveUp,
    /// With the agent's next status word.
    End(u32),
    StoreAndEnd(u32, Register, u32),

    IfLess(Register, Register, Fork),
    IfAtMost(Register, Register, Fork),
    /// Bit for bit.
    IfSame(Register, Register, Fork),
    /// Whether so many microseconds have passed since the time in these words.
    IfLasted(u32, u32, Fork),

    Load(Register, u32),
    Constant(Register, u32),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    /// The divisor has been tested.
    Divide(Register, Register, Register),
    Lower(Register, Register, Register),
    Higher(Register, Register, Register),
    Abs(Register, Register),
    /// The number as it is stored.
    Tidy(Register, Register),
    /// The same, of the number kept within a range.
    TidyWithin(Register, Register, Register, Register),
    Less(Register, Register, Register),
    AtMost(Register, Register, Register),
    Same(Register, Register, Register),
    Both(Register, Register, Register),
    Either(Register, Register, Register),
    Not(Register, Register),

    LoadTime(Register, u32),
    /// Its low and its high word.
    ConstantTime(Register, u32, u32),
    Duration(Register, Register),
    FromNow(Register, Register),
    /// The seconds since a time.
    Age(Register, Register),
    /// Whether, since the first time, the second has passed.
    Lasted(Register, Register, Register),

    /// Fills three registers. It gives up on a fault, so that every fault comes from a full tick.
    Evaluate(Register, u32),
    /// The same, and the value is the next command's argument too.
    EvaluateArgument(Register, u32),
    /// With its position among the types.
    Argument(u32, [Register; 3]),
    /// After the last ticket: the next, and then its slot's word.
    NextTicket(Register, Register),
    /// With its position among the commands, and the word of its action's slot.
    Command(u32, Register),

    /// Copies the block, so that it can be written to before the routine is sure to end.
    KeepCopy,
    Store(u32, Register),
    StoreConstant(u32, u32),
    StoreTime(u32, Register),
}

impl Op {
    pub fn says(&self) -> bool {
        matches!(self, Self::Argument(..) | Self::Command(..))
    }

    pub fn fork_mut(&mut self) -> Option<&mut Fork> {
        match self {
            Self::IfLess(.., fork) | Self::IfAtMost(.., fork) | Self::IfSame(.., fork) | Self::IfLasted(.., fork) => {
                Some(fork)
            }
            _ => None,
        }
    }
}
