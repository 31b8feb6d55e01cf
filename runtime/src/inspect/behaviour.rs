//! Looking into a behaviour tree.

use super::{Look, Show};
use crate::block::Block;
use crate::format::behaviour::{Behaviour, Kind};
use crate::format::{Expression, Id};
use crate::run::Frame;

impl Show for Behaviour {
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>) {
        for (position, task) in self.tasks.iter().enumerate() {
            let (id, is_running) = (u64::from(task.id), self.is_running(look.block, frame, position));
            look.view.results.extend(self.result(look.block, frame, position).map(|outcome| (id, outcome)));
            let left = || look.left(frame.at + task.layout.own);
            match task.kind {
                Kind::Timeout(_) if is_running => look.view.counts.push((id, left().max(0.0))),
                Kind::Cooldown(_) if left() > 0.0 => look.view.cooldowns.push((id, left())),
                _ => {}
            }
            if is_running {
                look.view.path.extend(task.stem.map(|(stem, _)| u64::from(stem)).into_iter().chain([id]));
                if let Some(host) = frame.host(position) {
                    look.view.leaves.push(id);
                    look.inside(host);
                }
            }
        }
    }

    fn code_of(&self, _: &Block, _: Frame, id: Id) -> Option<(usize, &Expression)> {
        let position = self.tasks.iter().position(|task| task.id == id)?;
        if let Kind::Condition(condition) = &self.tasks[position].kind { Some((position, condition)) } else { None }
    }
}
