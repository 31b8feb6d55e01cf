//! Recording expressions. Numbers, flags and options become ops, and whatever needs more is left to the evaluator.

use alloc::vec::Vec;

use super::test::{Flag, Test};
use super::{Odds, Recorder, Word};
use crate::Value;
use crate::block::Words;
use crate::format::{Expression, Part, Place, Term, Type, operands};
use crate::plan::Scope;
use crate::plan::routine::{DT, Op, Register};
use crate::run::arithmetic;
use crate::run::length::Length;

/// What is known of a value.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Flag(Flag),
    /// It may be -0, or any NaN.
    Computed(Word),
    /// As it would be stored.
    Stored(Type, [Word; 3]),
}

/// How many parts of an expression become ops, with those of its formulas.
const MOST_PARTS: usize = 64;
const ZERO: Word = Word::Known(0);

impl Known {
    pub fn word(ty: Type, word: Word) -> Self {
        Self::Stored(ty, [word, ZERO, ZERO])
    }

    fn constant(number: f32) -> Self {
        Self::Computed(Word::Known(number.to_bits()))
    }

    /// A value of another type counts as no, as it does in a full tick.
    pub fn flag(self) -> Flag {
        match self {
            Self::Flag(flag) => flag,
            Self::Stored(Type::Flag, [word, ..]) => Flag::of(word),
            _ => Flag::known(false),
        }
    }

    pub fn number(self) -> Option<Word> {
        if let Self::Computed(word) | Self::Stored(Type::Number, [word, ..]) = self { Some(word) } else { None }
    }

    pub fn ty(self) -> Type {
        match self {
            Self::Flag(_) => Type::Flag,
            Self::Computed(_) => Type::Number,
            Self::Stored(ty, _) => ty,
        }
    }
}

impl<'a> Recorder<'_, 'a> {
    pub fn holds(&mut self, scope: &Scope<'a>, condition: &Expression, odds: Odds) -> bool {
        let flag = self.value(scope, condition, Type::Flag).flag();
        self.tape.decide(flag, odds)
    }

    pub(super) fn number(&mut self, scope: &Scope<'a>, expression: &Expression) -> Word {
        self.value(scope, expression, Type::Number).number().unwrap_or(ZERO)
    }

    /// `ty` is the type that it is expected to have.
    pub(super) fn value(&mut self, scope: &Scope<'a>, expression: &Expression, ty: Type) -> Known {
        self.as_ops(scope, expression).unwrap_or_else(|| self.errand(scope, expression, ty, false))
    }

    pub(super) fn as_ops(&mut self, scope: &Scope<'a>, expression: &Expression) -> Option<Known> {
        // Asking first keeps ops whose results nobody wants out of the routine.
        self.plain_type(scope, &expression.0, &mut { MOST_PARTS })?;
        self.parts(scope, &expression.0)
    }

    /// The type of an expression that ops can work out. Choices are not told apart.
    fn plain_type(&self, scope: &Scope<'a>, parts: &[Part], parts_left: &mut usize) -> Option<Type> {
        use Term::*;
        *parts_left = parts_left.checked_sub(1)?;
        let inner: Vec<Type> =
            operands(parts).map(|it| self.plain_type(scope, it, parts_left)).collect::<core::option::Option<_>>()?;
        let of_numbers = |ty: Type| inner.iter().all(|it| *it == Type::Number).then_some(ty);
        match parts[0].term {
            Flag(_) | Fact { .. } | In { .. } | Happened(_) | Ready(_) | Not | All(_) | Any(_) => Some(Type::Flag),
            Whole(_) | Number(_) | Dt | Time | TimeInState => Some(Type::Number),
            Text(_) => Some(Type::Text),
            Option(_) => Some(Type::Choice(0)),
            Nobody => Some(Type::Entity),
            Read(place) => Some(self.plan.locate(scope.frame, place).0.ty().kind()),
            Formula(formula) => self.plain_type(scope, &self.plan.logic().formulas[formula].value.0, parts_left),
            Equal | NotEqual => (inner[0] == inner[1] && inner[0] != Type::Point).then_some(Type::Flag),
            Less | AtMost | Greater | AtLeast => of_numbers(Type::Flag),
            Add | Subtract | Multiply | Divide | Min | Max | Negate | Abs | Clamp => of_numbers(Type::Number),
            _ => None,
        }
    }

    pub(super) fn place(&mut self, scope: &Scope<'a>, place: Place) -> Known {
        let (variable, at) = self.plan.locate(scope.frame, place);
        let (ty, mut words) = (variable.ty(), variable.first_value().to_words(variable.ty()).map(Word::Known));
        at.into_iter().for_each(|at| (0..ty.words()).for_each(|word| words[word] = self.read(at + word)));
        Known::Stored(ty, words)
    }

    fn parts(&mut self, scope: &Scope<'a>, parts: &[Part]) -> Option<Known> {
        self.tape.work += 1;
        let (plan, term) = (self.plan, parts[0].term);
        let inner: Vec<Known> = operands(parts).map(|operand| self.parts(scope, operand)).collect::<Option<_>>()?;
        Some(match term {
            Term::Flag(flag) => Known::Flag(Flag::known(flag)),
            Term::Whole(number) => Known::constant(number.into()),
            Term::Number(number) => Known::constant(number),
            Term::Text(text) => Known::word(Type::Text, Word::Known(text as u32)),
            Term::Option(option) => Known::word(Type::Choice(0), Word::Known(option)),
            Term::Nobody => Known::word(Type::Entity, ZERO),
            Term::Read(place) => self.place(scope, place),
            Term::Formula(formula) => self.parts(scope, &plan.logic().formulas[formula].value.0)?,
            Term::Fact { graph, node } | Term::In { graph, state: node } => {
                Known::Flag(Flag::known(plan.is_true_from(self.block, scope.frame, graph, node)))
            }
            Term::Happened(which) => {
                Known::Flag(Flag::known(self.block.bit(scope.frame.bits(scope.frame.graph.layout.happened), which)))
            }
            Term::Ready(timer) => Known::Flag(self.lasted(plan.header.timers[timer]?, Length::Zero)),
            Term::Dt => Known::word(Type::Number, Word::In(DT)),
            Term::Time => Known::Computed(self.age(None)),
            Term::TimeInState => Known::Computed(match plan.nearest_state(scope.frame, scope.node) {
                Some((frame, machine, state)) if frame.is_suspended(self.block, machine, state) => return None,
                Some((frame, machine, state)) => {
                    frame.entered(&machine.states[state]).map_or(ZERO, |at| self.age(Some(at)))
                }
                None => self.age(None),
            }),
            Term::Not => Known::Flag(inner[0].flag().not()),
            Term::All(_) | Term::Any(_) => {
                let flags: Vec<Flag> = inner.iter().map(|it| it.flag()).collect();
                Known::Flag(self.tape.join(&flags, matches!(term, Term::All(_))))
            }
            Term::Equal | Term::NotEqual if inner[0].ty() != Type::Number => {
                let are_same = self.are_same(inner[0], inner[1]);
                Known::Flag(if term == Term::Equal { are_same } else { are_same.not() })
            }
            _ => self.of_numbers(term, &inner.iter().map(|it| it.number()).collect::<Option<Vec<_>>>()?)?,
        })
    }

    /// Word for word.
    pub(super) fn are_same(&mut self, a: Known, b: Known) -> Flag {
        let (count, a, b) = (a.ty().words(), self.raw_words(a), self.raw_words(b));
        let tests: Vec<Flag> = (0..count).map(|word| Flag(Test::Same(a[word], b[word]), true)).collect();
        self.tape.join(&tests, true)
    }

    pub(super) fn raw_words(&mut self, value: Known) -> [Word; 3] {
        match value {
            Known::Flag(flag) => [self.tape.word_of(flag), ZERO, ZERO],
            Known::Computed(word) => [word, ZERO, ZERO],
            Known::Stored(_, words) => words,
        }
    }

    fn of_numbers(&mut self, term: Term, numbers: &[Word]) -> Option<Known> {
        let [a, b, c] = core::array::from_fn(|operand| numbers.get(operand).copied().unwrap_or(ZERO));
        let [less, at_most] = [Test::Less, Test::AtMost].map(|test| move |a, b| Flag(test(a, b), true));
        if term == Term::Divide {
            let is_zero = self.tape.join(&[at_most(b, ZERO), at_most(ZERO, b)], true);
            if self.tape.decide(is_zero, Odds::Sure(false)) {
                self.tape.give_up();
                return Some(Known::constant(0.0));
            }
        }
        if let [Word::Known(a), Word::Known(b), Word::Known(c)] = [a, b, c] {
            let operands = [a, b, c].map(|bits| Value::Number(f32::from_bits(bits)));
            let value = arithmetic::apply(term, operands, self.plan.logic().up);
            return Some(value.as_flag().map_or(Known::constant(value.number()), |it| Known::Flag(Flag::known(it))));
        }
        Some(match term {
            Term::Less => Known::Flag(less(a, b)),
            Term::AtMost => Known::Flag(at_most(a, b)),
            Term::Greater => Known::Flag(less(b, a)),
            Term::AtLeast => Known::Flag(at_most(b, a)),
            Term::Equal => Known::Flag(self.tape.join(&[at_most(a, b), at_most(b, a)], true)),
            Term::NotEqual => Known::Flag(self.tape.join(&[less(a, b), less(b, a)], false)),
            Term::Add => self.sum(Op::Add, a, b),
            Term::Subtract => self.sum(Op::Subtract, a, b),
            Term::Multiply => self.sum(Op::Multiply, a, b),
            Term::Divide => self.sum(Op::Divide, a, b),
            Term::Min => self.sum(Op::Lower, a, b),
            Term::Max => self.sum(Op::Higher, a, b),
            Term::Negate => self.sum(Op::Multiply, a, Word::Known((-1.0_f32).to_bits())),
            Term::Abs => self.sum(|to, a, _| Op::Abs(to, a), a, a),
            Term::Clamp => {
                let raised = self.sum(Op::Higher, a, b).number()?;
                self.sum(Op::Lower, raised, c)
            }
            _ => return None,
        })
    }

    fn sum(&mut self, op: fn(Register, Register, Register) -> Op, a: Word, b: Word) -> Known {
        let (a, b) = (self.tape.register(a), self.tape.register(b));
        Known::Computed(Word::In(self.tape.make(|to| op(to, a, b))))
    }
}
