//! How tasks last ended, and how long their clocks have to run.

use crate::format::behaviour::{Behaviour, Kind};
use crate::inspect::Look;
use crate::plan::Frame;

impl Look<'_> {
    pub(in crate::inspect) fn task(&mut self, tree: &Behaviour, frame: Frame, position: usize) {
        let task = &tree.tasks[position];
        let id = u64::from(task.id);
        self.view.results.extend(tree.result(self.block, frame, position).map(|outcome| (id, outcome)));
        let left = || self.left(frame.at + task.layout.own);
        match task.kind {
            Kind::Timeout(_) if tree.is_running(self.block, frame, position) => {
                self.view.counts.push((id, left().max(0.0)))
            }
            Kind::Cooldown(_) if left() > 0.0 => self.view.cooldowns.push((id, left())),
            _ => {}
        }
    }
}
