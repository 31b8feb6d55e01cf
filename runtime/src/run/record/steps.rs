//! Recording writes and commands.

use alloc::vec::Vec;

use super::expression::Known;
use super::tape::position_in;
use super::test::Flag;
use super::{Odds, Recorder, Word};
use crate::data::number::{stored_bits, within};
use crate::format::{Call, Expression, Place, Type};
use crate::plan::routine::Op;
use crate::plan::{ActionSlot, Frame, Scope};

impl<'a> Recorder<'_, 'a> {
    pub fn assign(&mut self, scope: &Scope<'a>, frame: Frame<'a>, place: Place, value: &Expression) {
        let value = self.value(scope, value, self.plan.locate(frame, place).0.ty());
        self.put(frame, place, value);
    }

    pub(super) fn put(&mut self, frame: Frame<'a>, place: Place, value: Known) {
        let (variable, Some(at)) = self.plan.locate(frame, place) else { return };
        let Some((least, most)) = variable.range() else { return self.store(at, variable.ty(), value) };
        if least.is_nan() || most.is_nan() {
            self.tape.give_up();
        }
        let word = match value.number().unwrap_or(Word::Known(0)) {
            Word::Known(bits) => Word::Known(within(f32::from_bits(bits), least, most)),
            Word::In(number) => {
                let [least, most] = [least, most].map(|end| self.tape.register(Word::Known(end.to_bits())));
                Word::In(self.tape.make(|to| Op::TidyWithin(to, number, least, most)))
            }
        };
        self.write(at, word);
    }

    fn store(&mut self, at: usize, ty: Type, value: Known) {
        let stored = self.as_stored(ty, value);
        let words = self.raw_words(stored);
        (0..ty.words()).for_each(|word| self.write(at + word, words[word]));
    }

    fn as_stored(&mut self, ty: Type, value: Known) -> Known {
        match value {
            _ if value.ty().kind() != ty.kind() => Known::word(ty, Word::Known(0)),
            Known::Computed(Word::Known(bits)) => Known::word(ty, Word::Known(stored_bits(f32::from_bits(bits)))),
            Known::Computed(Word::In(number)) => Known::word(ty, Word::In(self.tape.make(|to| Op::Tidy(to, number)))),
            Known::Flag(_) | Known::Stored(..) => value,
        }
    }

    pub(super) fn load(&mut self, at: usize, ty: Type) -> Known {
        Known::Stored(ty, [0, 1, 2].map(|word| if word < ty.words() { self.read(at + word) } else { Word::Known(0) }))
    }

    pub fn argument(&mut self, scope: &Scope<'a>, value: &Expression, ty: Type, kept_at: Option<usize>) {
        let value = match self.as_ops(scope, value) {
            Some(value) => self.give(value),
            None => self.errand(scope, value, ty, true),
        };
        kept_at.into_iter().for_each(|at| self.store(at, ty, value));
    }

    fn give(&mut self, value: Known) -> Known {
        let registers = self.raw_words(value).map(|word| self.tape.register(word));
        let ty = position_in(&mut self.tape.code.types, value.ty().kind());
        self.tape.run.unsaid.push(Op::Argument(ty, registers));
        value
    }

    pub fn issue_ticket(&mut self, last_at: usize, slot: usize) {
        let last = self.read(last_at);
        let (last, next) = (self.tape.register(last), self.tape.take_registers(2));
        self.tape.emit(Op::NextTicket(next, last));
        self.write(last_at, Word::In(next));
        self.write(slot, Word::In(next + 1));
    }

    pub fn command(&mut self, op: crate::Op, action: usize, slot: Option<usize>) {
        let slot = slot.map_or(Word::Known(ActionSlot::Empty.word()), |at| self.read(at));
        self.tape.work += self.tape.code.commands.len() / 8;
        let (slot, command) = (self.tape.register(slot), position_in(&mut self.tape.code.commands, (op, action)));
        self.tape.run.unsaid.push(Op::Command(command, slot));
    }

    /// `kept` is where each argument is kept.
    pub fn update(
        &mut self,
        scope: &Scope<'a>,
        call: &Call,
        slot: usize,
        kept: impl Iterator<Item = (usize, Type)> + Clone,
    ) {
        let mut unchanged: Vec<Flag> = Vec::new();
        let mut values = Vec::new();
        for (argument, (at, ty)) in call.arguments.iter().zip(kept.clone()).filter(|(argument, _)| argument.live) {
            let value = self.value(scope, &argument.value, ty);
            let (old, new) = (self.load(at, ty), self.as_stored(ty, value));
            unchanged.push(self.are_same(old, new));
            values.push((at, ty, new));
        }
        let is_unchanged = self.tape.join(&unchanged, true);
        if !self.tape.decide(is_unchanged, Odds::Even) {
            values.into_iter().for_each(|(at, ty, value)| self.store(at, ty, value));
            for (at, ty) in kept {
                let value = self.load(at, ty);
                self.give(value);
            }
            self.command(crate::Op::Update, call.action, Some(slot));
        }
    }
}
