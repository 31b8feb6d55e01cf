//! Steps that happen at once.

use super::{Scope, Tick};
use crate::block::Words;
use crate::format::{Place, Step};
use crate::trace::Trace;
use crate::{Op, Ticket};

impl<'a> Tick<'a> {
    #[inline]
    pub(super) fn run_steps(&mut self, scope: &Scope<'a>, steps: &[Step]) {
        if !steps.is_empty() {
            self.run_from(scope, steps, 0);
        }
    }

    /// Gives the position of the first step that only an activity can take, or of the end.
    pub(super) fn run_from(&mut self, scope: &Scope<'a>, steps: &[Step], mut position: usize) -> usize {
        while let Some(step) = steps.get(position) {
            position += 1;
            match step {
                Step::Set { place, value } => {
                    let value = self.value(scope, value);
                    self.write(scope, *place, value);
                }
                Step::Do(call) => {
                    for argument in &call.arguments {
                        let value = self.value(scope, &argument.value);
                        self.out.push_arg(value);
                    }
                    self.out.command(Op::Do, call.action, Ticket::NONE);
                }
                Step::StartTimer { timer, duration } => {
                    let ready = self.now + self.duration(scope, duration);
                    self.plan.header.timers[*timer].into_iter().for_each(|at| self.block.set_time(at, ready));
                    self.unsettled = true;
                }
                Step::Raise { event, values } => {
                    self.stage(scope, values);
                    self.raise(*event, None);
                }
                Step::Send { event, values, delay, tag } => {
                    self.stage(scope, values);
                    let due = self.now + delay.as_ref().map_or(0, |delay| self.duration(scope, delay));
                    self.send(*event, due, *tag);
                }
                Step::CancelTag(tag) => self.cancel_sends(|_, its| its == *tag),
                Step::CancelEvent(event) => self.cancel_sends(|its, _| its == *event),
                Step::JumpUnless { condition, to } => {
                    if !self.holds(scope, condition) {
                        position = *to;
                    }
                }
                Step::Jump(to) => position = *to,
                Step::Start(_) | Step::Hold(_) | Step::Wait { .. } | Step::Run { .. } | Step::Fail => {
                    return position - 1;
                }
            }
        }
        position
    }

    fn write(&mut self, scope: &Scope<'a>, place: Place, value: crate::Value) {
        let was = cfg!(feature = "inspect").then(|| self.plan.read(self.block, scope.frame, place));
        self.plan.write(self.block, scope.frame, place, value);
        self.unsettled = true;
        let Some(was) = was else { return };
        let (memory, by) = (self.plan.locate(scope.frame, place).0.id.into(), scope.item.into());
        self.out.note(Trace::Wrote { memory, by, was, value: self.plan.read(self.block, scope.frame, place) });
    }

    /// Works out the values for the next raise or send.
    fn stage(&mut self, scope: &Scope<'a>, values: &[crate::format::Expression]) {
        for value in values {
            let value = self.value(scope, value);
            self.out.scratch.values.push(value);
        }
    }
}
