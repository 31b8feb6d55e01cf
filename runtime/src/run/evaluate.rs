//! Expressions.

use super::record::Odds;
use super::{Tick, arithmetic};
use crate::block::{self, Time, Words};
use crate::format::{Expression, Field, Part, Term, operands};
use crate::plan::{Frame, Scope};
use crate::{Fault, TextKey, Value};

impl<'a> Tick<'a> {
    #[inline(always)]
    pub fn value(&mut self, scope: &Scope<'a>, expression: &Expression) -> Value {
        if self.stop_recording() {
            return Value::Number(1.0);
        }
        self.plain(scope, &expression.0).unwrap_or_else(|| self.evaluate(scope, &expression.0))
    }

    /// One plain operator on two plain numbers.
    #[inline(always)]
    fn plain(&self, scope: &Scope<'a>, parts: &[Part]) -> Option<Value> {
        let [Part { span: 3, term }, a, b, ..] = parts else { return None };
        arithmetic::of_numbers(*term, self.number(scope, a)?, self.number(scope, b)?)
    }

    /// An expression with no parts always holds.
    pub(super) fn holds(&mut self, scope: &Scope<'a>, condition: &Expression) -> bool {
        self.holds_as_it_did(scope, condition, false)
    }

    /// The same, for a condition that is known to have held last time, or not to have.
    pub(super) fn holds_as_it_did(&mut self, scope: &Scope<'a>, condition: &Expression, held: bool) -> bool {
        if condition.0.is_empty() {
            return true;
        }
        match self.recorder() {
            Some(mut recorder) => recorder.holds(scope, condition, Odds::Likely(held)),
            None => self.value(scope, condition).flag(),
        }
    }

    pub(super) fn duration(&mut self, scope: &Scope<'a>, expression: &Expression) -> Time {
        block::duration(self.value(scope, expression).number())
    }

    /// Numbers that are read or written out are the commonest operands, and are not worth a call.
    #[inline(always)]
    fn number(&self, scope: &Scope<'a>, part: &Part) -> Option<f32> {
        match part.term {
            Term::Whole(number) => Some(number.into()),
            Term::Number(number) => Some(number),
            Term::Read(place) => self.plan.read(self.block, scope.frame, place).as_number(),
            _ => None,
        }
    }

    /// The value of the first of these parts.
    pub fn evaluate(&mut self, scope: &Scope<'a>, parts: &[Part]) -> Value {
        match parts[0].term {
            Term::Flag(flag) => Value::Flag(flag),
            Term::Whole(number) => Value::Number(number.into()),
            Term::Number(number) => Value::Number(number),
            Term::Text(text) => Value::Text(TextKey(text)),
            Term::Option(option) => Value::Choice(option),
            Term::Nobody => Value::Entity(None),
            Term::Read(place) => self.plan.read(self.block, scope.frame, place),
            Term::Formula(formula) => self.value(scope, &self.logic.formulas[formula].value),
            Term::Fact { graph, node } | Term::In { graph, state: node } => {
                Value::Flag(self.plan.is_true_from(self.block, scope.frame, graph, node))
            }
            Term::Column { list, column } => self.cell(list, Some(self.out.scratch.records[list]), column),
            Term::Ready(timer) => Value::Flag(self.remaining(timer) == 0),
            Term::Remaining(timer) => Value::Number(block::seconds(self.remaining(timer))),
            Term::Happened(which) => {
                Value::Flag(self.block.bit(scope.frame.bits(scope.frame.graph.layout.happened), which))
            }
            Term::Time => Value::Number(block::seconds(self.now)),
            Term::Dt => Value::Number(block::seconds(self.dt)),
            Term::TimeInState => Value::Number(block::seconds(self.nearest_age(scope.frame, scope.node))),
            Term::Degree => Value::Number(scope.degree(self.block)),
            Term::All(_) => Value::Flag(operands(parts).all(|operand| self.evaluate(scope, operand).flag())),
            Term::Any(_) => Value::Flag(operands(parts).any(|operand| self.evaluate(scope, operand).flag())),
            Term::Count(list) | Term::Exists(list) | Term::Best { list, .. } => self.query(scope, list, parts),
            term => {
                if let Some(value) = self.plain(scope, parts) {
                    return value;
                }
                let mut values = [Value::Flag(false); 3];
                values.iter_mut().zip(operands(parts)).for_each(|(value, parts)| *value = self.evaluate(scope, parts));
                self.apply(scope, term, values)
            }
        }
    }

    fn apply(&mut self, scope: &Scope, term: Term, [a, b, c]: [Value; 3]) -> Value {
        match term {
            Term::Random => Value::Number(a.number() + (b.number() - a.number()) * self.draw()),
            Term::Near => {
                let (turn, reach) = (self.draw() * core::f32::consts::TAU, libm::sqrtf(self.draw()) * b.number());
                let (mut point, up) = (a.point(), self.logic.up);
                point[(up + 1) % 3] += reach * libm::cosf(turn);
                point[(up + 2) % 3] += reach * libm::sinf(turn);
                Value::Point(point)
            }
            Term::Divide | Term::Remainder if b.number() == 0.0 => {
                self.out.fault(Fault::DividedByZero { item: scope.item.into() });
                if let Value::Point(_) = a { Value::Point([0.0; 3]) } else { Value::Number(0.0) }
            }
            _ => arithmetic::apply(term, [a, b, c], self.logic.up),
        }
    }

    pub fn remaining(&self, timer: usize) -> Time {
        self.plan.header.timers[timer].map_or(0, |at| (self.block.time(at) - self.now).max(0))
    }

    fn nearest_age(&self, frame: Frame<'a>, node: usize) -> Time {
        self.plan.nearest_state(frame, node).map_or(self.now, |(frame, machine, state)| self.age(frame, machine, state))
    }

    fn query(&mut self, scope: &Scope<'a>, list: usize, parts: &[Part]) -> Value {
        let (term, (filter, rank)) = (parts[0].term, parts[1..].split_at(parts[1].span));
        let records = self.plan.header.lists[list].map_or(0, |at| self.block[at] as usize);
        let outer_record = self.out.scratch.records[list];
        let (mut count, mut best) = (0u16, None::<(usize, f32)>);
        for record in 0..records {
            self.out.scratch.records[list] = record;
            if !self.evaluate(scope, filter).flag() {
                continue;
            }
            count += 1;
            match term {
                Term::Exists(_) => break,
                Term::Best { .. } => {
                    let rank = self.evaluate(scope, rank).number();
                    if best.is_none_or(|(_, best)| rank > best || best.is_nan() && !rank.is_nan()) {
                        best = Some((record, rank));
                    }
                }
                _ => {}
            }
        }
        self.out.scratch.records[list] = outer_record;
        match term {
            Term::Best { column, .. } => self.cell(list, best.map(|(record, _)| record), column),
            Term::Exists(_) => Value::Flag(count > 0),
            _ => Value::Number(count.into()),
        }
    }

    /// With no record, a column reads as no, 0, none or its first option.
    fn cell(&self, list: usize, record: Option<usize>, column: usize) -> Value {
        let columns = &self.logic.lists[list].columns;
        let Some((at, record)) = self.plan.header.lists[list].zip(record) else {
            return Value::from_words(columns[column].ty, &[0; 3]);
        };
        self.block.value(at + 1 + record * Field::words(columns) + Field::words(&columns[..column]), columns[column].ty)
    }
}
