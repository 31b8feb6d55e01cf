//! What the ops do, for one agent or for many in step.

use super::lanes::Lane;
use crate::Ticket;
use crate::block::{self, Time, Words};
use crate::data::number::{higher, lower, stored_bits, within};
use crate::plan::ActionSlot;
use crate::plan::routine::{Fork, Op, Register};

/// The agents that are at one op together.
pub(super) trait Group<const N: usize> {
    fn each(&mut self, work: impl Fn(&mut Lane<N>));

    /// Fills a register from earlier ones.
    fn map<const K: usize>(&mut self, to: Register, from: [Register; K], word: impl Fn([u32; K]) -> u32);

    /// Those for whom the test does not give what the fork expects leave the group, to go the other way.
    fn fork(&mut self, fork: Fork, from: [Register; 2], test: impl Fn([u32; 2]) -> bool);

    /// The same, for a test that needs more than registers.
    fn fork_each(&mut self, fork: Fork, test: impl Fn(&Lane<N>) -> bool);

    #[inline(always)]
    fn words(&mut self, to: Register, word: impl Fn(&Lane<N>) -> u32) {
        self.each(|lane| lane.set_word(to, word(lane)));
    }

    #[inline(always)]
    fn numbers(&mut self, to: Register, a: Register, b: Register, operator: impl Fn(f32, f32) -> f32) {
        self.map(to, [a, b], |[a, b]| operator(number(a), number(b)).to_bits());
    }

    #[inline(always)]
    fn times(&mut self, to: Register, time: impl Fn(&Lane<N>) -> Time) {
        self.each(|lane| lane.set_time(to, time(lane)));
    }
}

#[inline(always)]
fn number(bits: u32) -> f32 {
    f32::from_bits(bits)
}

pub(super) enum Performed {
    GoesOn,
    Ended,
    /// It needs more than an agent's block and registers, and has not been done.
    Not,
}

#[inline(always)]
pub(super) fn perform<const N: usize>(op: &Op, group: &mut impl Group<N>) -> Performed {
    match *op {
        Op::End(status) => {
            group.each(|it| it.end(status));
            return Performed::Ended;
        }
        Op::StoreAndEnd(at, from, status) => {
            group.each(|it| {
                it.store(at, it.word(from));
                it.end(status);
            });
            return Performed::Ended;
        }
        Op::IfLess(a, b, fork) => group.fork(fork, [a, b], |[a, b]| number(a) < number(b)),
        Op::IfAtMost(a, b, fork) => group.fork(fork, [a, b], |[a, b]| number(a) <= number(b)),
        Op::IfSame(a, b, fork) => group.fork(fork, [a, b], |[a, b]| a == b),
        Op::IfLasted(at, length, fork) => group.fork_each(fork, |it| it.now() - it.stored_time(at) >= length.into()),

        Op::Load(to, at) => group.words(to, |it| it.stored(at)),
        Op::Constant(to, bits) => group.words(to, |_| bits),
        Op::Add(to, a, b) => group.numbers(to, a, b, |a, b| a + b),
        Op::Subtract(to, a, b) => group.numbers(to, a, b, |a, b| a - b),
        Op::Multiply(to, a, b) => group.numbers(to, a, b, |a, b| a * b),
        Op::Divide(to, a, b) => group.numbers(to, a, b, |a, b| a / b),
        Op::Lower(to, a, b) => group.numbers(to, a, b, lower),
        Op::Higher(to, a, b) => group.numbers(to, a, b, higher),
        Op::Abs(to, a) => group.numbers(to, a, a, |a, _| a.abs()),
        Op::Tidy(to, a) => group.map(to, [a], |[a]| stored_bits(number(a))),
        Op::TidyWithin(to, a, b, c) => group.map(to, [a, b, c], |[a, b, c]| within(number(a), number(b), number(c))),
        Op::Less(to, a, b) => group.map(to, [a, b], |[a, b]| (number(a) < number(b)).into()),
        Op::AtMost(to, a, b) => group.map(to, [a, b], |[a, b]| (number(a) <= number(b)).into()),
        Op::Same(to, a, b) => group.map(to, [a, b], |[a, b]| (a == b).into()),
        Op::Both(to, a, b) => group.map(to, [a, b], |[a, b]| a & b),
        Op::Either(to, a, b) => group.map(to, [a, b], |[a, b]| a | b),
        Op::Not(to, a) => group.map(to, [a], |[a]| a ^ 1),

        Op::LoadTime(to, at) => group.times(to, |it| it.stored_time(at)),
        Op::ConstantTime(to, low, high) => group.times(to, |_| [low, high].time(0)),
        Op::Duration(to, a) => group.times(to, |it| block::duration(number(it.word(a)))),
        Op::FromNow(to, length) => group.times(to, |it| it.now() + it.time(length)),
        Op::Age(to, since) => group.words(to, |it| block::seconds(it.now() - it.time(since)).to_bits()),
        Op::Lasted(to, since, length) => group.words(to, |it| (it.now() - it.time(since) >= it.time(length)).into()),

        Op::NextTicket(to, last) => group.each(|it| {
            let ticket = Ticket(it.word(last)).next();
            it.set_word(to, ticket.0);
            it.set_word(to + 1, ActionSlot::Running(ticket).word());
        }),
        Op::Store(at, from) => group.each(|it| it.store(at, it.word(from))),
        Op::StoreConstant(at, bits) => group.each(|it| it.store(at, bits)),
        Op::StoreTime(at, from) => group.each(|it| it.store_time(at, it.time(from))),

        Op::Evaluate(..)
        | Op::EvaluateArgument(..)
        | Op::Argument(..)
        | Op::Command(..)
        | Op::KeepCopy
        | Op::GiveUp => {
            return Performed::Not;
        }
    }
    Performed::GoesOn
}
