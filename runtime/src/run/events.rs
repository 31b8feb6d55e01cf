//! Raising, sending and handling events.

use super::Tick;
use super::runaway::Settle;
use crate::block::{Time, Words};
use crate::data::Trace;
use crate::format::{Events, Step, Traits, Until};
use crate::load::QueueLayout;
use crate::plan::{Frame, Progress, Signal};
use crate::{EventKey, Fault, Queue};

#[derive(Clone, Copy, Debug)]
pub(super) struct Raised {
    pub signal: Signal,
    /// How many of the scratch's raised values are its own.
    values: usize,
}

impl<'a> Tick<'a> {
    /// Takes the staged values with it.
    pub(super) fn raise(&mut self, event: usize, origin: Option<usize>) {
        self.unsettled = true;
        let scratch = &mut self.out.scratch;
        if scratch.raised.len() < self.logic.queue_length {
            scratch.raised.push_back(Raised { signal: Signal { event, origin }, values: scratch.values.len() });
            scratch.raised_values.extend(scratch.values.drain(..));
        } else {
            scratch.values.clear();
            self.out.fault(Fault::QueueFull(Queue::Raised));
        }
    }

    /// Takes the staged values with it. The queue stays sorted by when each send is due.
    pub(super) fn send(&mut self, event: usize, due: Time, tag: u32) {
        let entry = self.plan.header.sent.and_then(|queue| {
            let earlier = queue.entries(self.block).filter(|entry| self.block.time(entry + QueueLayout::DUE) <= due);
            let position = earlier.count();
            queue.insert(self.block, position)
        });
        if let Some(entry) = entry {
            self.plan.pack(self.block, entry, QueueLayout::SENT_VALUES, event, &self.out.scratch.values);
            self.block.set_time(entry + QueueLayout::DUE, due);
            self.block[entry + QueueLayout::TAG] = tag;
        } else {
            self.out.fault(Fault::QueueFull(Queue::Sent));
        }
        self.out.scratch.values.clear();
    }

    /// `is_meant` is given each send's event and tag.
    pub(super) fn cancel_sends(&mut self, is_meant: impl Fn(usize, u32) -> bool) {
        if let Some(queue) = self.plan.header.sent {
            queue.retain(self.block, |entry| !is_meant(QueueLayout::event(entry), entry[QueueLayout::TAG]));
        }
    }

    /// Lands the event's values.
    pub(super) fn next_raised(&mut self) -> Option<Signal> {
        let Raised { signal, values } = self.out.scratch.raised.pop_front()?;
        let carries = &self.logic.events[signal.event].carries;
        self.plan.land(self.block, carries, self.out.scratch.raised_values.drain(..values));
        Some(signal)
    }

    pub(super) fn drop_raised(&mut self) {
        self.out.scratch.raised_values.clear();
        while let Some(raised) = self.out.scratch.raised.pop_front() {
            self.out.note(Trace::Dropped(EventKey(raised.signal.event)));
        }
    }

    /// A send that is due, or else the game's next event. Lands its values.
    pub(super) fn next_queued(&mut self) -> Option<Signal> {
        if let Some(mut recorder) = self.recorder() {
            return recorder.next_queued();
        }
        let first = |queue: &QueueLayout| queue.entries(self.block).next();
        let is_due = |entry: usize| self.block.time(entry + QueueLayout::DUE) <= self.now;
        let (queue, values_at) = match self.plan.header.sent.filter(|queue| first(queue).is_some_and(is_due)) {
            Some(sent) => (sent, QueueLayout::SENT_VALUES),
            None => (self.plan.header.posted.filter(|queue| first(queue).is_some())?, QueueLayout::POSTED_VALUES),
        };
        Some(self.plan.unpack(self.block, queue, values_at))
    }

    pub(super) fn handle(&mut self, signal: Signal) {
        let settle = self.out.scratch.trail.begin();
        self.handle_within(settle, signal);
    }

    /// False if the arrows that it chose are running away, and were not taken.
    pub(super) fn handle_within(&mut self, settle: Settle, signal: Signal) -> bool {
        let is_remembered = self.plan.has(Traits::REMEMBERS_EVENTS) && self.remember(signal);
        let is_awaited = self.plan.has(Traits::HAS_ACTIVITIES) && self.wake_waits(signal);
        let has_arrows = self.select(Some(signal));
        let trace = if is_remembered || is_awaited || has_arrows { Trace::Handled } else { Trace::Dropped };
        self.out.note(trace(EventKey(signal.event)));
        !has_arrows || self.take_picks(settle, Some(signal))
    }

    /// Two uses of one machine do not hear each other's containers finish.
    pub(super) fn hears(&self, frame: Frame, events: &Events, signal: Signal) -> bool {
        let uses = &self.plan.uses;
        let is_twin = |origin: usize| origin != frame.index && uses[origin].graph == uses[frame.index].graph;
        events.contains(signal.event) && !signal.origin.is_some_and(is_twin)
    }

    /// Tells every `happened`, even in graphs that are not running: the event may be about to start them. Says whether
    /// a running one asked.
    fn remember(&mut self, signal: Signal) -> bool {
        let mut is_asked_for = false;
        for frame in (0..self.plan.uses.len()).map(|index| self.plan.frame(index)) {
            for (which, _) in frame.graph.happenings.iter().enumerate().filter(|it| it.1.contains(signal.event)) {
                self.block.set_bit(frame.bits(frame.graph.layout.happened), which, true);
                is_asked_for |= frame.is_live(self.block);
            }
        }
        is_asked_for
    }

    pub(super) fn forget_happenings(&mut self, frame: Frame) {
        self.block.clear_bits(frame.bits(frame.graph.layout.happened), 0..frame.graph.happenings.len());
    }

    pub(super) fn forget_unheard(&mut self) {
        for frame in (0..self.plan.uses.len()).map(|index| self.plan.frame(index)) {
            if !frame.is_live(self.block) {
                self.forget_happenings(frame);
            }
        }
    }

    fn wake_waits(&mut self, signal: Signal) -> bool {
        let (mut uses, mut woke_any) = (0..self.plan.uses.len(), false);
        while let Some(frame) = self.plan.take_live(self.block, &mut uses) {
            let mut among = frame.nodes();
            while let Some(host) = frame.take_first_host(self.block, &mut among) {
                if let Progress::Waiting { step, heard: false } = host.progress(self.block)
                    && let Step::Wait { until: Until::Event(events), .. } = &host.activity.steps[step]
                    && self.hears(frame, events, signal)
                {
                    host.set_progress(self.block, Progress::Waiting { step, heard: true });
                    woke_any = true;
                }
            }
        }
        woke_any
    }
}
