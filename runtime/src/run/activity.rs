//! Activities: steps that take time.

use super::Tick;
use super::length::Length;
use crate::Outcome;
use crate::block::{Time, Words};
use crate::data::Trace;
use crate::format::{ActivityLayout, Place, Step, Until};
use crate::plan::{ActionSlot, Host, Progress, Status, countdowns};

impl<'a> Tick<'a> {
    /// An activity has one turn in a tick. After that it only follows a graph that it runs, which may have had to wait
    /// for the brain to settle.
    pub(super) fn advance(&mut self, host: Host<'a>) {
        if host.has_ended(self.block) {
            return;
        }
        let has_turn = self.count(host.turn()) || host.inner(self.plan, self.block).is_some();
        if has_turn && let Some(outcome) = self.proceed(host) {
            self.abandon(host);
            host.set_progress(self.block, Progress::Ended(outcome));
            self.unsettled = true;
            if !host.activity.steps.is_empty() {
                self.out.note(Trace::Ended(host.scope.item.into(), outcome));
            }
        }
    }

    /// None while it waits.
    fn proceed(&mut self, host: Host<'a>) -> Option<Outcome> {
        let (steps, mut next) = (&host.activity.steps, 0);
        if let Progress::Waiting { step, .. } = host.progress(self.block) {
            if !self.keep_up_actions(host) || self.poll(host, &steps[step])? == Outcome::Failed {
                return Some(Outcome::Failed);
            }
            next = step + 1;
        }
        loop {
            host.set_progress(self.block, Progress::Unbegun);
            let step = self.run_from(&host.scope, steps, next);
            match steps.get(step) {
                None => return Some(Outcome::Done),
                Some(Step::Fail) => return Some(Outcome::Failed),
                Some(Step::Hold(call)) => self.start_action(host, call),
                Some(lasting) => {
                    self.begin(host, lasting);
                    host.set_progress(self.block, Progress::Waiting { step, heard: false });
                    if self.poll(host, lasting)? == Outcome::Failed {
                        return Some(Outcome::Failed);
                    }
                }
            }
            next = step + 1;
        }
    }

    /// Starts again what a suspend arrow cancelled. False if a held action has failed.
    fn keep_up_actions(&mut self, host: Host<'a>) -> bool {
        if host.holds().any(|(_, at)| ActionSlot::read(self.block, at) == ActionSlot::Reported(Outcome::Failed)) {
            return false;
        }
        for (call, at) in host.calls(self.block) {
            if ActionSlot::read(self.block, at) == ActionSlot::Paused {
                self.start_action(host, call);
            }
        }
        true
    }

    fn begin(&mut self, host: Host<'a>, step: &'a Step) {
        for (duration, at) in countdowns(host, Some(step)) {
            self.set_deadline(at, &host.scope, duration);
        }
        match step {
            Step::Start(call) => self.start_action(host, call),
            Step::Run { arguments, layout, .. } => {
                let inner = self.plan.frame(host.scope.frame.index + layout);
                inner.reset(self.block);
                for (local, value) in arguments {
                    self.assign(&host.scope, inner, Place::Local(*local), value);
                }
                self.start(inner);
            }
            _ => {}
        }
    }

    /// How the step that the activity waits at has ended, if it has.
    fn poll(&mut self, host: Host<'a>, step: &'a Step) -> Option<Outcome> {
        if let Some(inner) = host.inner(self.plan, self.block) {
            if !self.unsettled {
                self.advance_use(inner);
            }
            let (Status::Ended(outcome), false) = (inner.status(self.block), self.unsettled) else { return None };
            self.stop(inner);
            return Some(outcome);
        }
        let Step::Wait { until, .. } = step else {
            let slot = ActionSlot::read(self.block, host.at + ActivityLayout::WAITING);
            return if let ActionSlot::Reported(outcome) = slot { Some(outcome) } else { None };
        };
        let mut deadlines = countdowns(host, Some(step)).map(|(_, at)| at);
        let mut is_due = |tick: &mut Self| deadlines.next().is_some_and(|at| tick.has_lasted(at, Length::Zero).is_ok());
        let has_come = match until {
            Until::Time(_) => is_due(self),
            Until::Condition(condition) => self.holds(&host.scope, condition),
            Until::Event(_) => matches!(host.progress(self.block), Progress::Waiting { heard: true, .. }),
            Until::Forever => false,
        };
        if has_come { Some(Outcome::Done) } else { is_due(self).then_some(Outcome::Failed) }
    }

    /// Stops whatever the activity has running, and leaves its frame ready for another.
    pub(super) fn abandon(&mut self, host: Host<'a>) {
        if let Some(inner) = host.inner(self.plan, self.block).filter(|inner| inner.is_live(self.block)) {
            self.stop(inner);
        }
        self.cancel_actions(host, ActionSlot::Empty);
        self.block[host.words()].fill(0);
    }

    pub(super) fn freeze(&mut self, host: Host<'a>) {
        if let Some(inner) = host.inner(self.plan, self.block) {
            self.freeze_use(inner);
        }
        self.cancel_actions(host, ActionSlot::Paused);
        self.shift_deadlines(host, -self.now);
    }

    /// Its actions start again when it is next advanced.
    pub(super) fn thaw(&mut self, host: Host<'a>) {
        self.shift_deadlines(host, self.now);
        if let Some(inner) = host.inner(self.plan, self.block) {
            self.thaw_use(inner);
        }
    }

    fn shift_deadlines(&mut self, host: Host<'a>, by: Time) {
        countdowns(host, host.waiting_at(self.block)).for_each(|(_, at)| self.block.shift_time(at, by));
    }
}
