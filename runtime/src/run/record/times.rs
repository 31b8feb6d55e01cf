//! Recording what a tick does with times.

use super::test::{Flag, Test};
use super::{Odds, Recorder, Symbol, Word};
use crate::block::{self, Time, Words};
use crate::format::Expression;
use crate::plan::Scope;
use crate::plan::routine::{Op, Register};
use crate::run::length::Length;

/// What is known of a time or a duration.
#[derive(Clone, Copy)]
enum Moment {
    Known(Time),
    /// What these words began the tick with.
    Original(u32),
    In(Register),
}

impl<'a> Recorder<'_, 'a> {
    pub fn has_lasted(&mut self, since: usize, length: Length<'_, 'a>, odds: Odds) -> bool {
        let flag = self.lasted(since, length);
        self.tape.decide(flag, odds)
    }

    pub fn set_deadline(&mut self, at: usize, scope: &Scope<'a>, duration: &Expression) {
        let length = self.duration(scope, duration);
        let register = self.time_register(length);
        let deadline = self.tape.make_time(|to| Op::FromNow(to, register));
        if let Moment::Known(length) = length {
            self.tape.run.ahead.push((deadline, length));
        }
        self.block.set_time(at, Symbol::time(deadline));
    }

    pub fn keep_duration(&mut self, at: usize, scope: &Scope<'a>, duration: &Expression) {
        let length = self.duration(scope, duration);
        let register = self.time_register(length);
        self.block.set_time(at, Symbol::time(register));
    }

    pub(super) fn lasted(&mut self, since: usize, length: Length<'_, 'a>) -> Flag {
        let length = match length {
            Length::Zero | Length::Cooldown => Moment::Known(0),
            Length::Of(scope, duration) => self.duration(scope, duration),
            Length::Kept(at) => self.moment(at),
        };
        let since = self.moment(since);
        match (since, self.ahead(since), length) {
            (_, Some(ahead), Moment::Known(length)) => Flag::known(-ahead >= length),
            (Moment::Original(at), _, Moment::Known(length)) if u32::try_from(length).is_ok() => {
                Flag(Test::Lasted(at, length as u32), true)
            }
            _ => {
                let [since, length] = [since, length].map(|time| self.time_register(time));
                Flag::of(Word::In(self.tape.make(|to| Op::Lasted(to, since, length))))
            }
        }
    }

    /// The seconds since the time in these words, or else since the agent was made.
    pub(super) fn age(&mut self, since: Option<usize>) -> Word {
        let since = since.map_or(Moment::Known(0), |at| self.moment(at));
        if let Some(ahead) = self.ahead(since) {
            return Word::Known(block::seconds(-ahead).to_bits());
        }
        let since = self.time_register(since);
        Word::In(self.tape.make(|to| Op::Age(to, since)))
    }

    fn ahead(&self, time: Moment) -> Option<Time> {
        let Moment::In(register) = time else { return None };
        self.tape.run.ahead.iter().find(|(its, _)| *its == register).map(|(_, ahead)| *ahead)
    }

    fn duration(&mut self, scope: &Scope<'a>, duration: &Expression) -> Moment {
        match self.number(scope, duration) {
            Word::Known(seconds) => Moment::Known(block::duration(f32::from_bits(seconds))),
            Word::In(seconds) => Moment::In(self.tape.make_time(|to| Op::Duration(to, seconds))),
        }
    }

    fn moment(&self, at: usize) -> Moment {
        match Symbol::of(self.block[at]) {
            None => Moment::Known(self.block.time(at)),
            Some(Symbol::LowWordOf(register)) => Moment::In(register),
            Some(_) => Moment::Original(at as u32),
        }
    }

    fn time_register(&mut self, time: Moment) -> Register {
        match time {
            Moment::Known(time) => self.tape.make_time(|to| Op::ConstantTime(to, time as u32, (time >> 32) as u32)),
            Moment::Original(at) => self.tape.make_time(|to| Op::LoadTime(to, at)),
            Moment::In(register) => register,
        }
    }
}
