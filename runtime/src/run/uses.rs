//! The life of one use of a graph, whatever its kind.

use super::Tick;
use super::kind::Run;
use crate::block::Time;
use crate::format::with_kind;
use crate::plan::{Frame, Status};

impl<'a> Tick<'a> {
    /// The frame must have been reset.
    pub(super) fn start(&mut self, frame: Frame<'a>) {
        frame.set_status(self.block, Status::Running);
        self.unsettled = true;
        with_kind!(&frame.graph.body, it => it.start(self, frame));
    }

    pub(super) fn advance_use(&mut self, frame: Frame<'a>) {
        if frame.status(self.block) != Status::Running {
            return;
        }
        with_kind!(&frame.graph.body, it => it.advance(self, frame));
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
        with_kind!(&frame.graph.body, it => it.stop(self, frame));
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
        with_kind!(&frame.graph.body, it => it.shift(self, frame, by));
    }

    /// Enters the defaults wherever a move onto an edited brain has left a gap.
    pub fn mend(&mut self) {
        if self.plan.frame(0).status(self.block) == Status::Stopped {
            return self.start_root();
        }
        let mut among = 0..self.plan.uses.len();
        while let Some(frame) = self.plan.take_live(self.block, &mut among) {
            with_kind!(&frame.graph.body, it => it.mend(self, frame));
        }
    }
}
