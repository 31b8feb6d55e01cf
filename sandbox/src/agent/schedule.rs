//! Level of detail: the runtime's scheduler, set up as a scene asks.

use glam::Vec2;
use wits_model::scene::LevelOfDetail;
use wits_runtime::{Agent, Pace, Scheduler, Turn};

use crate::{Body, DT, Stage};

#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    pub detail: LevelOfDetail,
    scheduler: Scheduler,
    focus: Vec2,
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
