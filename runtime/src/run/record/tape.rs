//! The code that is being recorded, and the outcomes that are chosen on the way.

use alloc::borrow::ToOwned;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::test::Test;
use super::{Symbol, UNKNOWN, Word};
use crate::block::Time;
use crate::plan::routine::{CONSTANTS, Code, Fork, NOW, NOWHERE, Op, REGISTERS, Register};

/// The most tests in one tick that are looked into.
const MOST_TESTS: usize = 512;
const MOST_OPS: usize = 4096;

pub(in crate::run) struct Tape {
    pub code: Code,
    pub work: usize,
    /// The other outcomes of this recording's new tests.
    pub branches: Vec<Branch>,
    /// For each word of a block. Any number can stand in one of these, and is no symbol.
    pub(super) is_bits: Vec<bool>,
    /// Each errand's position, by the address of its expression, its use and its node.
    pub(super) errands: BTreeMap<(usize, usize, usize), u32>,
    /// The symbols that the agent's real block holds at this point of the routine.
    pub(super) stored: Vec<u32>,
    pub(super) run: Run,
}

/// What one recording knows.
#[derive(Default)]
pub(super) struct Run {
    /// First those that lead to the branch which is being recorded. Their code is there already.
    outcomes: Vec<bool>,
    given: usize,
    chosen: usize,
    state: State,
    has_copy: bool,
    ops: usize,
    last_op: Option<usize>,
    words: usize,
    times: usize,
    /// Each op that made a value, with 0 for its destination, and where the value is.
    made: Vec<(Op, Register)>,
    /// Commands and their arguments are put off until after the last test, if they can be.
    pub unsaid: Vec<Op>,
    pub known: Vec<(Test, bool)>,
    /// The times that lie a known way ahead of the clock.
    pub ahead: Vec<(Register, Time)>,
    /// Each errand that gives the same again for the same inputs, with those, and where its value is.
    pub evaluated: Vec<(u32, Vec<u32>, Register)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Coding,
    GivenUp,
    /// Not even the pose that it ends in means anything.
    Lost,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::run) enum Ending {
    /// With the position of its last op.
    Coded(usize),
    GivenUp,
    Lost,
}

pub(in crate::run) struct Branch {
    outcomes_before: usize,
    pub surprises: usize,
    pub test: Option<usize>,
}

/// What to expect of a test.
#[derive(Clone, Copy)]
pub(in crate::run) enum Odds {
    Likely(bool),
    Even,
    /// The other outcome is left to a full tick.
    Sure(bool),
}

impl Tape {
    pub fn new(is_bits: Vec<bool>) -> Self {
        let code = Code { ops: vec![Op::GiveUp], word_registers: CONSTANTS.end, ..Code::default() };
        let (work, branches, errands, stored, run) = Default::default();
        Self { code, work, branches, is_bits, errands, stored, run }
    }

    pub fn begin(&mut self, block: &[u32], outcomes: Vec<bool>, only_explores: bool) {
        block.clone_into(&mut self.stored);
        let (given, state) = (outcomes.len(), if only_explores { State::GivenUp } else { State::Coding });
        let (words, times, ahead) = (CONSTANTS.end, usize::from(NOW) + 1, vec![(NOW, 0)]);
        self.run = Run { outcomes, given, state, words, times, ahead, ..Run::default() };
    }

    pub fn is_first_of_pose(&self) -> bool {
        self.run.given == 0
    }

    pub fn outcomes_with(&self, branch: &Branch) -> Vec<bool> {
        let mut outcomes = self.run.outcomes[..=branch.outcomes_before].to_vec();
        outcomes[branch.outcomes_before] ^= true;
        outcomes
    }

    /// `words` are those of a block from `first` on.
    pub fn forget_symbols(&self, first: usize, words: &mut [u32]) {
        let data = words.iter_mut().zip(&self.is_bits[first..]).filter(|(_, is_bits)| !**is_bits);
        data.filter(|(word, _)| Symbol::of(**word).is_some()).for_each(|(word, _)| *word = UNKNOWN);
    }

    pub(super) fn end(&mut self) -> Ending {
        self.code.word_registers = self.code.word_registers.max(self.run.words);
        self.code.time_registers = self.code.time_registers.max(self.run.times.min(REGISTERS));
        match (self.run.state, self.run.last_op.map(|last| (last, self.code.ops[last]))) {
            (State::Lost, _) => Ending::Lost,
            (State::GivenUp, _) => Ending::GivenUp,
            (State::Coding, Some((last, Op::Store(at, from)))) => {
                self.code.ops[last] = Op::StoreAndEnd(at, from, 0);
                Ending::Coded(last)
            }
            (State::Coding, _) => self.emit(Op::End(0)).map_or(Ending::Lost, Ending::Coded),
        }
    }

    pub(super) fn emit(&mut self, op: Op) -> Option<usize> {
        self.work += 1;
        if op != Op::GiveUp && self.run.ops >= MOST_OPS {
            self.lose_track();
        }
        self.run.ops += 1;
        (self.run.state == State::Coding && self.run.chosen >= self.run.given).then(|| {
            self.work += 4;
            self.code.ops.push(op);
            *self.run.last_op.insert(self.code.ops.len() - 1)
        })
    }

    pub(super) fn say(&mut self) {
        core::mem::take(&mut self.run.unsaid).into_iter().for_each(|op| _ = self.emit(op));
    }

    pub fn give_up(&mut self) {
        self.emit(Op::GiveUp);
        if self.run.state == State::Coding {
            self.run.state = State::GivenUp;
        }
    }

    pub fn lose_track(&mut self) {
        self.give_up();
        self.run.state = State::Lost;
    }

    pub(super) fn is_lost(&self) -> bool {
        self.run.state == State::Lost
    }

    pub(super) fn keep_copy(&mut self) {
        if !core::mem::replace(&mut self.run.has_copy, true) {
            self.emit(Op::KeepCopy);
        }
    }

    /// So many new registers in a row.
    pub(super) fn take_registers(&mut self, count: usize) -> Register {
        if self.run.words + count > REGISTERS {
            self.lose_track();
            return 0;
        }
        self.run.words += count;
        (self.run.words - count) as Register
    }

    /// The register with what an op makes. It is not made twice.
    pub(super) fn make(&mut self, op: impl Fn(Register) -> Op) -> Register {
        self.make_in(op, |tape| tape.take_registers(1))
    }

    pub(super) fn make_time(&mut self, op: impl Fn(Register) -> Op) -> Register {
        self.make_in(op, |tape| {
            tape.run.times += 1;
            Register::try_from(tape.run.times - 1).inspect_err(|_| tape.lose_track()).unwrap_or(NOW)
        })
    }

    fn make_in(&mut self, op: impl Fn(Register) -> Op, take: impl FnOnce(&mut Self) -> Register) -> Register {
        self.work += 1 + self.run.made.len() / 8;
        if let Some((_, register)) = self.run.made.iter().find(|(made, _)| *made == op(0)) {
            return *register;
        }
        let register = take(self);
        if !self.is_lost() {
            self.run.made.push((op(0), register));
            self.emit(op(register));
        }
        register
    }

    pub(super) fn register(&mut self, word: Word) -> Register {
        let bits = match word {
            Word::In(register) => return register,
            Word::Known(bits) => bits,
        };
        if self.code.constants.len() == CONSTANTS.len() && !self.code.constants.contains(&bits) {
            return self.make(|to| Op::Constant(to, bits));
        }
        (CONSTANTS.start + position_in(&mut self.code.constants, bits) as usize) as Register
    }

    /// An outcome for a test. With no op, it is only explored.
    pub(super) fn choose(&mut self, odds: Odds, op: impl FnOnce(Fork) -> Option<Op>) -> bool {
        let expects = matches!(odds, Odds::Likely(true) | Odds::Sure(true));
        if self.run.chosen == MOST_TESTS {
            self.lose_track();
        }
        if self.is_lost() {
            return expects;
        }
        let (words, times) = ((self.run.words - CONSTANTS.end) as u8, (self.run.times - 1) as u8);
        let test = op(Fork { expects, otherwise: NOWHERE, words, times }).and_then(|op| self.emit(op));
        let outcomes_before = self.run.chosen;
        self.run.chosen += 1;
        if outcomes_before >= self.run.given {
            self.run.outcomes.push(expects);
            if !matches!(odds, Odds::Sure(_)) {
                self.branches.push(Branch { outcomes_before, surprises: matches!(odds, Odds::Likely(_)).into(), test });
            }
        }
        self.run.outcomes[outcomes_before]
    }

    /// One of some things that only a full tick can choose among. Each is explored.
    pub fn any_of<T>(&mut self, things: impl IntoIterator<Item = T>) -> Option<T> {
        self.give_up();
        let mut things = things.into_iter().peekable();
        loop {
            let thing = things.next()?;
            if things.peek().is_none() || !self.choose(Odds::Even, |_| None) {
                return Some(thing);
            }
        }
    }
}

/// Adds it if it is not there.
pub(super) fn position_in<T: PartialEq>(all: &mut Vec<T>, item: T) -> u32 {
    let position = all.iter().position(|it| *it == item).unwrap_or(all.len());
    all.extend((position == all.len()).then_some(item));
    position as u32
}
