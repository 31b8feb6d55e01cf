//! Level of detail: the runtime's scheduler, set up as a scene asks.

use glam::Vec2;
use wits_model::scene::{LevelOfDetail, PLAYER};
use wits_runtime::{Agent, Cause, Pace, Scheduler, Turn};

use crate::{Actor, Body, DT, Stage};

#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    pub detail: LevelOfDetail,
    scheduler: Scheduler,
    focus: Vec2,
}

/// Who thought in the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thinking {
    pub brains: usize,
    pub thought: usize,
    /// Those among them that news or a deadline brought forward.
    pub woken: usize,
    /// Those who were due, and had to wait for the budget.
    pub waiting: usize,
}

impl Schedule {
    pub fn new(detail: &LevelOfDetail) -> Self {
        let levels = detail.levels.iter().fold(Scheduler::new(), |it, level| it.level(level.beyond, level.every));
        let scheduler = levels.margin(detail.margin).budget(detail.budget.map_or(usize::MAX, |it| it as usize));
        Self { detail: detail.clone(), scheduler, focus: Vec2::ZERO }
    }

    pub fn begin_tick(&mut self, stage: &Stage) {
        self.scheduler.begin_frame(DT);
        self.focus = stage.focus();
    }

    pub fn turn(&mut self, pace: &mut Pace, agent: &Agent, body: &Body) -> Option<Turn> {
        self.scheduler.turn(pace, agent, body.at.distance(self.focus))
    }
}

impl Stage {
    /// Where levels of detail are measured from.
    pub fn focus(&self) -> Vec2 {
        let ground = self.terrain.ground();
        self.body(PLAYER).map_or(Vec2::new(ground.width() as f32, ground.height() as f32) / 2.0, |player| player.at)
    }
}

impl Thinking {
    pub(crate) fn of<'a>(actors: impl Iterator<Item = &'a Actor>, tick: u64) -> Self {
        actors.filter(|actor| actor.brain().is_some()).fold(Self::default(), |sum, actor| {
            let has_thought = actor.last_thought() == tick;
            let is_woken = has_thought && matches!(actor.cause(), Some(Cause::News | Cause::Deadline));
            Self {
                brains: sum.brains + 1,
                thought: sum.thought + usize::from(has_thought),
                woken: sum.woken + usize::from(is_woken),
                waiting: sum.waiting + usize::from(actor.pace().is_waiting()),
            }
        })
    }
}
