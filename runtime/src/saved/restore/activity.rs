//! Restores activities, with their actions and the graphs that they run.

use crate::Ticket;
use crate::block::Words;
use crate::format::{Id, Step};
use crate::plan::{ActionSlot, Frame, Host, Progress, countdowns};
use crate::saved::form::{self, Stage};
use crate::saved::restorer::{Restore, bounded, outcome, positions};
use crate::saved::{likeness, places};

impl<'a> Restore<'a> {
    /// Those of the frame's active, suspended, chosen or busy hosts. One that was edited is left unbegun, and so starts
    /// again.
    pub(super) fn activities(&mut self, saved: &[(Id, form::Activity)], frame: Frame<'a>, is_frozen: bool) {
        let found = positions(saved.iter().map(|(id, _)| *id));
        let live = frame.hosts(self.block, frame.nodes()).map(|host| (host, is_frozen));
        let hosts: alloc::vec::Vec<_> = live.chain(frame.suspended_hosts(self.block).map(|it| (it, true))).collect();
        for (host, is_frozen) in hosts {
            let Some((id, saved)) = found.get(&host.scope.item).map(|position| &saved[*position]) else { continue };
            let is_same = saved.likeness == likeness::of_activity(self.plan.logic(), frame.graph, host.activity);
            match &saved.progress {
                form::Progress::Ended { failed } if is_same => {
                    host.set_progress(self.block, Progress::Ended(outcome(*failed)));
                }
                form::Progress::Ended { .. } => {}
                form::Progress::Waiting(waiting) if is_same && self.waiting(waiting, host, is_frozen) => {}
                form::Progress::Waiting(_) => {
                    self.block[host.words()].fill(0);
                    self.moved.restarted.push((*id).into());
                }
            }
        }
    }

    /// Whether it could be kept.
    fn waiting(&mut self, saved: &form::Waiting, host: Host<'a>, is_frozen: bool) -> bool {
        let step = host.activity.steps.get(saved.step);
        if !matches!(step, Some(Step::Start(_) | Step::Wait { .. } | Step::Run { .. })) {
            return false;
        }
        host.set_progress(self.block, Progress::Waiting { step: saved.step, heard: saved.heard });
        for ((_, at), deadline) in countdowns(host, step).zip(&saved.deadlines) {
            self.block.set_time(at, bounded(*deadline));
        }
        for ((call, at), saved) in host.calls(self.block).zip(&saved.calls) {
            let slot = match saved.stage {
                Stage::Unstarted => ActionSlot::Empty,
                Stage::Running { ticket } if !is_frozen && Ticket(ticket).is_issued() => {
                    ActionSlot::Running(Ticket(ticket))
                }
                Stage::Running { .. } | Stage::Paused => ActionSlot::Paused,
                Stage::Reported { failed } => ActionSlot::Reported(outcome(failed)),
            };
            slot.write(self.block, at);
            for ((at, ty), datum) in places::arguments(self.plan.logic(), call, at).zip(&saved.arguments) {
                self.value(datum, ty).into_iter().for_each(|value| _ = self.block.set_value(at, ty, value));
            }
        }
        let inner = host.inner(self.plan, self.block);
        inner.is_none_or(|inner| saved.inner.is_some_and(|position| self.graph(position, inner, is_frozen)))
    }
}
