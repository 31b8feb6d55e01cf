//! Looking into a behaviour tree.

use super::{Look, Show};
use crate::format::behaviour::Behaviour;
use crate::plan::Frame;

impl Show for Behaviour {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        for (position, task) in self.tasks.iter().enumerate() {
            let (id, is_running) = (u64::from(task.id), self.is_running(look.block, frame, position));
            #[cfg(feature = "tools")]
            look.task(self, frame, position);
            if is_running {
                look.view.path.extend(task.stem.map(|(stem, _)| u64::from(stem)).into_iter().chain([id]));
                if let Some(host) = frame.host(position) {
                    look.view.leaves.push(id);
                    look.inside(host);
                }
            }
        }
    }
}
