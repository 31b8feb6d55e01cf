//! Stands in for data while a full tick is being recorded.
//!
//! The tick runs on a block in which each word of data is a *symbol*: unknown, or whatever some register will hold.
//! Whatever the tick then writes by itself is a constant, and is found at the end by comparing the block with how it
//! began. So stores come last, and a routine that gives up has usually nothing to undo.

mod choices;
mod decide;
mod errand;
mod expression;
mod steps;
mod tape;
mod test;
mod times;

pub(super) use self::tape::{Ending, Odds, Tape};
use super::Tick;
use crate::Output;
use crate::block::{Block, Time, Words};
use crate::load::Header;
use crate::plan::Plan;
use crate::plan::routine::{NOW, Op, Register, WINDOW};

/// Symbols are NaNs that are never stored, and are larger than any position.
const SYMBOLS: u32 = 0x7f90_0000;
pub(super) const UNKNOWN: u32 = SYMBOLS;

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    /// As it was when the tick began.
    Unknown,
    In(Register),
    LowWordOf(Register),
    HighWordOf(Register),
}

/// What is known of a word of data.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Known(u32),
    In(Register),
}

pub(in crate::run) struct Recorder<'r, 'a> {
    plan: &'a Plan,
    block: &'r mut Block,
    tape: &'r mut Tape,
}

impl Symbol {
    fn of(word: u32) -> Option<Self> {
        match word.wrapping_sub(SYMBOLS) >> Register::BITS {
            0 => Some(Self::Unknown),
            1 => Some(Self::In(word as Register)),
            2 => Some(Self::LowWordOf(word as Register)),
            3 => Some(Self::HighWordOf(word as Register)),
            _ => None,
        }
    }

    fn word(self) -> u32 {
        let (kind, register) = match self {
            Self::Unknown => (0, 0),
            Self::In(register) => (1, register),
            Self::LowWordOf(register) => (2, register),
            Self::HighWordOf(register) => (3, register),
        };
        SYMBOLS + (kind << Register::BITS | u32::from(register))
    }

    /// The two words that stand for the time in a register.
    fn time(register: Register) -> Time {
        [Self::LowWordOf(register).word(), Self::HighWordOf(register).word()].time(0)
    }
}

impl<'a> Tick<'a> {
    #[inline(always)]
    pub(in crate::run) fn recorder(&mut self) -> Option<Recorder<'_, 'a>> {
        Some(Recorder { plan: self.plan, tape: self.tape.as_deref_mut()?, block: self.block })
    }

    /// What comes next cannot be put into a routine. The tick goes on, to find where it leads.
    #[inline]
    pub(in crate::run) fn stop_recording(&mut self) -> bool {
        self.tape.as_deref_mut().map(Tape::give_up).is_some()
    }

    pub(in crate::run) fn run_on_symbols(
        plan: &Plan,
        block: &mut Block,
        output: &mut Output,
        tape: &mut Tape,
        starts: bool,
    ) -> Ending {
        block.set_time(Header::CLOCK, 0);
        let mut tick = Tick { now: Symbol::time(NOW), tape: Some(tape), ..Tick::new(plan, block, output, 0) };
        if starts {
            tick.start_root();
        }
        tick.run();
        if !output.faults.is_empty() {
            tape.lose_track();
        }
        tape.say();
        Recorder { plan, block, tape }.store_changes(false);
        tape.end()
    }
}

impl Recorder<'_, '_> {
    fn read(&mut self, at: usize) -> Word {
        match Symbol::of(self.block[at]) {
            None => Word::Known(self.block[at]),
            Some(Symbol::In(register)) => Word::In(register),
            Some(_) if WINDOW.contains(&at) => {
                self.tape.code.window = self.tape.code.window.max(at + 1 - WINDOW.start);
                Word::In((at - WINDOW.start) as Register)
            }
            Some(_) => Word::In(self.tape.make(|to| Op::Load(to, at as u32))),
        }
    }

    fn write(&mut self, at: usize, word: Word) {
        self.block[at] = match word {
            Word::Known(bits) if Symbol::of(bits).is_none() => bits,
            _ => Symbol::In(self.tape.register(word)).word(),
        };
    }

    /// Brings the agent's real block up to date. If that is `early`, the routine may yet have to undo it.
    fn store_changes(&mut self, early: bool) {
        let lists = &self.plan.header.list_words;
        self.tape.work += self.block.len() / 8;
        for at in (Header::AFTER_CLOCK..lists.start).chain(lists.end..self.block.len()) {
            let word = self.block[at];
            if word == core::mem::replace(&mut self.tape.stored[at], word) {
                continue;
            }
            let is_whole =
                |at: usize, register| self.block.get(at..at + 2).is_some_and(|it| it.time(0) == Symbol::time(register));
            let op = match Symbol::of(word).filter(|_| !self.tape.is_bits[at]) {
                None => Op::StoreConstant(at as u32, word),
                Some(Symbol::In(register)) => Op::Store(at as u32, register),
                Some(Symbol::LowWordOf(register)) if is_whole(at, register) => {
                    self.tape.stored[at + 1] = self.block[at + 1];
                    Op::StoreTime(at as u32, register)
                }
                Some(Symbol::HighWordOf(register)) if is_whole(at - 1, register) => {
                    Op::StoreTime(at as u32 - 1, register)
                }
                // Half of a time that another state has written over.
                Some(_) => continue,
            };
            if early {
                self.tape.keep_copy();
            }
            self.tape.emit(op);
        }
    }
}
