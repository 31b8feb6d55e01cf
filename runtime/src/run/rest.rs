//! Whether an agent is at rest, and until when: nothing but an arrow's condition, a deadline or the game can then make
//! it do anything.

use super::deadline::Search;
use super::kind::Run;
use crate::block::{Block, NEVER, Time, Words};
use crate::format::machine::{Machine, Trigger};
use crate::format::{Body, Step, Until, with_kind};
use crate::load::QueueLayout;
use crate::plan::{ActionSlot, Frame, Host, Plan, Progress, Status, countdowns};

impl Plan {
    /// How long from now until the passing of time alone may make it do something.
    pub fn next_deadline(&self, block: &Block) -> Option<Time> {
        let mut search = Search::new(self, block);
        if let Some(entry) = self.header.sent.and_then(|queue| queue.entries(block).next()) {
            search.soonest = Some((block.time(entry + QueueLayout::DUE) - search.now).max(0));
        }
        self.header.timers.iter().flatten().for_each(|at| search.note(block.time(*at)));
        self.live(block).filter(|frame| frame.status(block) == Status::Running).for_each(|frame| search.graph(frame));
        search.soonest
    }

    /// After a full tick, notes the shortcut that the next may take.
    pub(super) fn come_to_rest(&self, block: &mut Block) {
        let frame = self.frame(0);
        let Body::Machine(machine) = &frame.graph.body else { return };
        let Some(leaf) = block.take_last(frame.bits(machine.layout.active), &mut frame.nodes()) else { return };
        let mut chain = [leaf].into_iter().chain(machine.ancestors(leaf));
        if self.shortcuts.serves(leaf)
            && frame.status(block) == Status::Running
            && chain.all(|state| self.rests(block, machine, state))
        {
            let has_deadline = self.deadlines(block).next().is_some();
            self.shortcuts.rest_in(block, leaf, has_deadline);
        }
    }

    fn rests(&self, block: &Block, machine: &Machine, position: usize) -> bool {
        let (frame, state) = (self.frame(0), &machine.states[position]);
        let host = frame.host(position);
        let has_ended = host.is_some_and(|host| host.has_ended(block));
        let arrows_rest = state.arrows.iter().all(|arrow| match arrow.trigger {
            Trigger::Held(_) => block.time(frame.at + state.layout.stay.start + arrow.layout.clock) == NEVER,
            Trigger::Done | Trigger::Failed => !has_ended,
            _ => true,
        });
        arrows_rest && (has_ended || host.is_none_or(|host| host.only_waits(block)))
    }

    /// When each of the root graph's waits ends, and when the first delayed send is due.
    pub(super) fn deadlines(&self, block: &Block) -> impl Iterator<Item = Time> {
        let frame = self.frame(0);
        let waits = frame.hosts(block, frame.nodes()).flat_map(|host| countdowns(host, host.waiting_at(block)));
        let send = self.header.sent.and_then(|queue| queue.entries(block).next()).map(|at| at + QueueLayout::DUE);
        waits.map(|(_, at)| at).chain(send).map(|at| block.time(at))
    }
}

impl Host<'_> {
    /// For a report, an event or a deadline, with no argument to keep up to date.
    fn only_waits(self, block: &Block) -> bool {
        let Progress::Waiting { step, heard: false } = self.progress(block) else { return false };
        let is_passive = match &self.activity.steps[step] {
            Step::Start(call) => matches!(ActionSlot::read(block, self.at + call.layout), ActionSlot::Running(_)),
            Step::Wait { until, .. } => !matches!(until, Until::Condition(_)),
            _ => false,
        };
        is_passive
            && self.calls(block).all(|(call, at)| match ActionSlot::read(block, at) {
                ActionSlot::Running(_) => !call.is_live(),
                ActionSlot::Empty | ActionSlot::Reported(crate::Outcome::Done) => true,
                ActionSlot::Paused | ActionSlot::Reported(crate::Outcome::Failed) => false,
            })
    }
}

impl<'a> Search<'a> {
    fn graph(&mut self, frame: Frame<'a>) {
        let block = self.block;
        for host in frame.hosts(block, frame.nodes()) {
            let step = host.waiting_at(block);
            countdowns(host, step).for_each(|(_, at)| self.note(block.time(at)));
            if let Some(Step::Wait { until: Until::Condition(condition), .. }) = step {
                self.condition(&host.scope, condition);
            }
        }
        with_kind!(&frame.graph.body, it => it.deadlines(self, frame));
    }
}
