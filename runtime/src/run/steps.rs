//! Steps that happen at once.

use super::Tick;
use crate::Op;
use crate::data::Trace;
use crate::format::{Expression, Place, Step};
use crate::plan::{Frame, Scope};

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
                Step::Set { place, value } => self.set(scope, *place, value),
                Step::Do(call) => {
                    self.give_arguments(scope, call, None);
                    self.command(Op::Do, call, None);
                }
                Step::StartTimer { timer, duration } => {
                    self.plan.header.timers[*timer].into_iter().for_each(|at| self.set_deadline(at, scope, duration));
                    self.unsettled = true;
                }
                Step::Raise { event, values } => {
                    self.stage(scope, values);
                    self.raise(*event, None);
                }
                Step::Send { .. } | Step::CancelTag(_) | Step::CancelEvent(_) if self.stop_recording() => {}
                Step::Send { event, values, delay, tag } => {
                    self.stage(scope, values);
                    let due = self.now + delay.as_ref().map_or(0, |delay| self.duration(scope, delay));
                    self.send(*event, due, *tag);
                }
                Step::CancelTag(tag) => self.cancel_sends(|_, its| its == *tag),
                Step::CancelEvent(event) => self.cancel_sends(|its, _| its == *event),
                Step::Reward { .. } | Step::Unlearn { .. } if self.stop_recording() => {}
                Step::Reward { amount, only } => self.reward(scope, amount, *only),
                Step::Unlearn { only } => self.unlearn(*only),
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

    /// Writes a value of one use's code to a place as another sees it.
    #[inline(always)]
    pub(super) fn assign(&mut self, scope: &Scope<'a>, frame: Frame<'a>, place: Place, value: &Expression) {
        if let Some(mut recorder) = self.recorder() {
            return recorder.assign(scope, frame, place, value);
        }
        let value = self.value(scope, value);
        self.plan.write(self.block, frame, place, value);
    }

    fn set(&mut self, scope: &Scope<'a>, place: Place, value: &Expression) {
        self.set_by(scope, place, |tick| tick.assign(scope, scope.frame, place, value));
    }

    /// All that goes with a write to memory.
    #[inline(always)]
    pub(super) fn set_by(&mut self, scope: &Scope<'a>, place: Place, write: impl FnOnce(&mut Self)) {
        let was = cfg!(feature = "inspect").then(|| self.plan.read(self.block, scope.frame, place));
        write(self);
        self.out.scratch.rules.writes.note(place);
        self.unsettled = true;
        let Some(was) = was else { return };
        let (memory, by) = (self.plan.locate(scope.frame, place).0.id.into(), scope.item.into());
        self.out.note(Trace::Wrote { memory, by, was, value: self.plan.read(self.block, scope.frame, place) });
    }

    /// Works out the values for the next raise or send.
    fn stage(&mut self, scope: &Scope<'a>, values: &[Expression]) {
        for value in values {
            let value = self.value(scope, value);
            self.out.scratch.values.push(value);
        }
    }
}
