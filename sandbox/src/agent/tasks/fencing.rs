//! Blows that come on a line, and the blocks that stop them.

use wits_model::Id;
use wits_model::scene::Stat;
use wits_model::world::Line;

use super::fighting::REACH;
use super::{Progress, Task, Turn};
use crate::messages::intent::Deed;
use crate::{Body, Telegraph, ticks};

/// The seconds for which a blow shows before it lands, unless it is given others.
const WARNING: f32 = 0.5;
/// From a blow's landing until it is done.
const FOLLOW_THROUGH: u64 = ticks(0.25);

impl Task {
    pub(super) fn strike(&mut self, turn: &mut Turn, line: Line) -> Progress {
        self.aim(turn);
        let warning = ticks(self.arguments.number("warning").unwrap_or(WARNING)).max(1);
        let target = self.target_in_sight(turn);
        if self.age <= warning {
            let share = self.age as f32 / warning as f32;
            turn.intent.telegraph = Some(Telegraph::Blow { line, at: target.map(|it| it.id), share });
        }
        if self.age == warning {
            let reach = self.arguments.number("reach").unwrap_or(REACH);
            let Some(target) = target.filter(|target| target.at.distance(turn.me.at) <= reach) else {
                return Progress::Failed("no target is within reach");
            };
            let deed = blow(turn.stage.body(target.id), target.id, line, self.damage(turn, Stat::Blow));
            let is_blocked = matches!(deed, Deed::Glance { .. });
            turn.intent.deeds.push(deed);
            if is_blocked {
                return Progress::Failed("it was blocked");
            }
        }
        if self.age < warning + FOLLOW_THROUGH { Progress::Running } else { Progress::Done }
    }

    pub(super) fn block(turn: &mut Turn, line: Line) -> Progress {
        turn.intent.guard = Some(line);
        Progress::Running
    }
}

/// What a blow on a line comes to, against the block that its victim held as the tick began.
pub(crate) fn blow(body: Option<&Body>, victim: Id, line: Line, damage: f32) -> Deed {
    match body.and_then(|body| body.guard) {
        Some(guard) if guard == line => Deed::Glance { victim },
        _ => Deed::Strike { victim, damage },
    }
}
