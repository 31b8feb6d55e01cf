//! Restores uses of graphs.

use crate::block::Words;
use crate::format::{Place, with_kind};
use crate::plan::{Frame, Status};
use crate::saved::kind::Keep;
use crate::saved::likeness;
use crate::saved::restorer::Restore;

impl<'a> Restore<'a> {
    /// False, with the frame left stopped, if the saved use is of another graph or another kind of graph.
    pub(super) fn graph(&mut self, position: usize, frame: Frame<'a>, is_frozen: bool) -> bool {
        let (graph, saved) = (frame.graph, self.uses.get_mut(position).and_then(Option::take));
        let Some(saved) = saved.filter(|saved| saved.graph == graph.id) else { return false };
        frame.reset(self.block);
        frame.set_status(self.block, Status::Running);
        if !with_kind!(&graph.body, it => it.restore(&saved.body, self, frame, is_frozen)) {
            frame.set_status(self.block, Status::Stopped);
            return false;
        }
        self.variables(&saved.locals, frame, &graph.locals, Place::Local);
        for (which, events) in graph.happenings.iter().enumerate() {
            let has_happened = saved.happened.contains(&likeness::of_events(self.plan.logic(), graph, events));
            self.block.set_bit(frame.bits(graph.layout.happened), which, has_happened);
        }
        self.activities(&saved.activities, frame, is_frozen);
        with_kind!(&graph.body, it => it.conclude(self.block, frame));
        frame.set_frozen(self.block, is_frozen);
        true
    }
}
