//! The next moment at which the passing of time alone may make an agent do something.

use super::arithmetic;
use crate::Value;
use crate::block::{self, Block, NEVER, Time, Words};
use crate::format::machine::{Machine, Trigger};
use crate::format::{Expression, Part, Term, operands, tree};
use crate::load::Header;
use crate::plan::{Frame, Plan, Scope};

/// How many parts of one condition are looked into, with those of its formulas.
const MOST_PARTS: usize = 256;

pub(super) struct Search<'a> {
    plan: &'a Plan,
    pub block: &'a Block,
    pub now: Time,
    pub soonest: Option<Time>,
    parts_left: usize,
}

impl<'a> Search<'a> {
    pub fn new(plan: &'a Plan, block: &'a Block) -> Self {
        Self { plan, block, now: block.time(Header::CLOCK), soonest: None, parts_left: 0 }
    }

    pub fn note(&mut self, moment: Time) {
        if moment > self.now {
            self.soonest = Some(self.soonest.unwrap_or(Time::MAX).min(moment - self.now));
        }
    }

    /// There is more to do at the very next tick.
    #[allow(dead_code, reason = "only kinds that may be left out have work to carry over")]
    pub fn at_once(&mut self) {
        self.note(self.now + 1);
    }

    pub fn arrows(&mut self, frame: Frame<'a>, machine: &'a Machine, source: usize) {
        let state = &machine.states[source];
        let (block, stay) = (self.block, frame.at + state.layout.stay.start);
        for arrow in state.arrows.iter().filter(|arrow| !matches!(arrow.trigger, Trigger::On(_))) {
            let scope = frame.scope(source, arrow.id);
            let clock = || Some(block.time(stay + arrow.layout.clock)).filter(|time| *time != NEVER);
            let entered = frame.entered(state).map(|at| block.time(at));
            self.parts_left = MOST_PARTS;
            let mut duration = |code: &Expression| Some(block::duration(self.steady(&scope, &code.0)?.number()));
            let (start, length) = match &arrow.trigger {
                Trigger::After(delay) => (entered, duration(delay)),
                Trigger::AfterDrawn(_) => (entered, clock()),
                Trigger::Held(time) => (clock(), duration(time)),
                _ => (None, None),
            };
            start.zip(length).into_iter().for_each(|(start, length)| self.note(start.saturating_add(length)));
            arrow.cooldown.iter().for_each(|_| self.note(block.time(frame.at + arrow.layout.reopens)));
            self.condition(&scope, &arrow.condition);
        }
    }

    pub fn question(&mut self, scope: &Scope<'a>, question: &Expression, branches: &[tree::Branch]) {
        self.condition(scope, question);
        for branch in branches {
            if let tree::Answer::Under(bound) = &branch.answer {
                self.crossing(scope, &question.0, &bound.0);
            }
        }
    }

    pub fn condition(&mut self, scope: &Scope<'a>, condition: &Expression) {
        self.parts_left = MOST_PARTS;
        self.comparisons(scope, &condition.0);
    }

    fn comparisons(&mut self, scope: &Scope<'a>, code: &[Part]) {
        for position in 0..code.len() {
            let Some(left) = self.parts_left.checked_sub(1) else { return };
            self.parts_left = left;
            match code[position].term {
                Term::Formula(formula) => self.comparisons(scope, &self.plan.logic().formulas[formula].value.0),
                Term::Less | Term::AtMost | Term::Greater | Term::AtLeast => {
                    let (left, right) = code[position + 1..].split_at(code[position + 1].span);
                    self.crossing(scope, left, right);
                    self.crossing(scope, right, left);
                }
                _ => {}
            }
        }
    }

    /// When a clock reaches a bound, and when it passes it.
    fn crossing(&mut self, scope: &Scope<'a>, clock: &[Part], bound: &[Part]) -> Option<()> {
        let (origin, counts_down) = match clock[0].term {
            Term::Time => (0, false),
            Term::TimeInState => match self.plan.nearest_state(scope.frame, scope.node) {
                Some((frame, machine, state)) => (self.block.time(frame.entered(&machine.states[state])?), false),
                None => (0, false),
            },
            Term::Remaining(timer) => (self.block.time(self.plan.header.timers[timer]?), true),
            _ => return None,
        };
        let bound = self.steady(scope, bound)?.number();
        for time in [block::first_reading(|it| it >= bound), block::first_reading(|it| it > bound)] {
            self.note(if counts_down { origin - time + 1 } else { origin.saturating_add(time) });
        }
        Some(())
    }

    /// The value of code that time does not change.
    fn steady(&mut self, scope: &Scope<'a>, parts: &[Part]) -> Option<Value> {
        self.parts_left = self.parts_left.checked_sub(1)?;
        match parts[0].term {
            Term::Whole(number) => Some(Value::Number(number.into())),
            Term::Number(number) => Some(Value::Number(number)),
            Term::Read(place) => Some(self.plan.read(self.block, scope.frame, place)),
            Term::Formula(formula) => self.steady(scope, &self.plan.logic().formulas[formula].value.0),
            term if arithmetic::covers(term) => {
                let mut values = [Value::Flag(false); 3];
                for (value, operand) in values.iter_mut().zip(operands(parts)) {
                    *value = self.steady(scope, operand)?;
                }
                Some(arithmetic::apply(term, values, self.plan.logic().up))
            }
            _ => None,
        }
    }
}
