//! The life of one use of a graph, whatever its kind.

use super::{Frame, Status, Tick};
use crate::block::{Time, Words};
use crate::format::Body;

impl<'a> Tick<'a> {
    /// The frame must have been reset.
    pub(super) fn start(&mut self, frame: Frame<'a>) {
        frame.set_status(self.block, Status::Running);
        self.unsettled = true;
        if let Body::Machine(machine) = &frame.graph.body {
            self.start_machine(frame, machine);
        }
    }

    pub(super) fn advance_use(&mut self, frame: Frame<'a>) {
        if frame.status(self.block) != Status::Running {
            return;
        }
        match &frame.graph.body {
            Body::Machine(_) => self.advance_hosts(frame),
            Body::Tree(tree) => self.advance_tree(frame, tree),
            Body::Rules(rules) => self.advance_rules(frame, rules),
        }
    }

    /// Goes as far as the first activity after which the brain has to settle.
    pub(super) fn advance_hosts(&mut self, frame: Frame<'a>) {
        let mut among = frame.nodes();
        while !self.unsettled
            && let Some(host) = frame.take_first_host(self.block, &mut among)
        {
            self.advance(host);
        }
    }

    pub(super) fn stop(&mut self, frame: Frame<'a>) {
        let mut among = frame.nodes();
        if let Body::Machine(machine) = &frame.graph.body {
            self.exit_states(frame, machine, among, false);
        } else {
            while let Some(host) = frame.take_last_host(self.block, &mut among) {
                self.abandon(host);
            }
        }
        frame.set_status(self.block, Status::Stopped);
        self.unsettled = true;
    }

    pub(super) fn freeze_use(&mut self, frame: Frame<'a>) {
        let mut among = frame.nodes();
        while let Some(host) = frame.take_last_host(self.block, &mut among) {
            self.freeze(host);
        }
        self.shift_use(frame, -self.now);
        frame.set_frozen(self.block, true);
    }

    pub(super) fn thaw_use(&mut self, frame: Frame<'a>) {
        frame.set_frozen(self.block, false);
        self.shift_use(frame, self.now);
        let mut among = frame.nodes();
        while let Some(host) = frame.take_first_host(self.block, &mut among) {
            self.thaw(host);
        }
    }

    /// While frozen, times count from the moment of freezing, so thawing has only to add the clock back.
    fn shift_use(&mut self, frame: Frame<'a>, by: Time) {
        match &frame.graph.body {
            Body::Machine(machine) => {
                let mut among = frame.nodes();
                while let Some(state) = self.block.take_first(frame.bits(machine.layout.active), &mut among) {
                    self.shift_stay(frame, &machine.states[state], by);
                }
            }
            Body::Tree(tree) => {
                tree.layout.next_decision.into_iter().for_each(|at| self.block.shift_time(frame.at + at, by))
            }
            Body::Rules(rules) => self.shift_counts(frame, rules, by),
        }
    }

    /// Enters the defaults wherever a move onto an edited brain has left a gap.
    pub fn mend(&mut self) {
        if self.plan.frame(0).status(self.block) == Status::Stopped {
            return self.start_root();
        }
        let mut among = 0..self.plan.uses.len();
        while let Some(frame) = self.plan.take_live(self.block, &mut among) {
            if let Body::Machine(machine) = &frame.graph.body {
                self.mend_machine(frame, machine);
            }
        }
    }
}
