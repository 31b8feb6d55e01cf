//! The sandbox's side of actions: what a body does, tick by tick, while its brain has one running.

mod fighting;
mod gathering;
mod moving;

use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::world::Action;
use wits_runtime::Ticket;

use crate::body::{Deed, Intent};
use crate::path::{Heading, Path};
use crate::perception::Perception;
use crate::{Body, Stage, ticks};

/// Metres a second.
const WALK: f32 = 2.0;
const HURRY: f32 = 2.8;
const RUN: f32 = 3.8;
const RESPAWN: u64 = ticks(2.0);
const NO_COVER: Progress = Progress::Failed("there is no cover near");

/// An action that a brain has asked for, and that has not ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// The action's entry in the vocabulary.
    pub entry: Id,
    /// None for a stand-in, which lasts until the designer ends it.
    pub action: Option<Action>,
    /// None when the project calls the action instant, and so waits for no report.
    pub ticket: Option<Ticket>,
    pub(crate) arguments: Arguments,
    /// The ticks that it has run for.
    age: u64,
    /// The age at which its present phase began.
    phase_began: u64,
    /// A point or a direction that it has settled on.
    chosen: Option<Vec2>,
    path: Path,
}

/// The first argument of each type that the sandbox has a use for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Arguments {
    pub point: Option<Vec2>,
    pub target: Option<u64>,
    pub text: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    Running,
    Done,
    /// Done, with a point to hand back.
    Found(Vec2),
    /// With the reason, in a designer's words.
    Failed(&'static str),
}

/// What a task may read and write. Tasks take their turns oldest first, so the newest has the last word on the intent.
pub(crate) struct Turn<'a> {
    pub stage: &'a Stage,
    pub me: &'a Body,
    pub perception: &'a Perception,
    pub random: &'a mut fastrand::Rng,
    /// The point of its route that the body is heading for. It outlasts any one patrol.
    pub next_point: &'a mut usize,
    pub intent: &'a mut Intent,
}

impl Task {
    pub(crate) fn new(entry: Id, action: Option<Action>, ticket: Option<Ticket>, arguments: Arguments) -> Self {
        Self { entry, action, ticket, arguments, age: 0, phase_began: 0, chosen: None, path: Path::default() }
    }

    /// The corners of the way that it is following.
    pub fn path(&self) -> impl Iterator<Item = Vec2> {
        self.path.ahead()
    }

    pub(crate) fn advance(&mut self, turn: &mut Turn) -> Progress {
        let Some(action) = self.action else { return Progress::Running };
        if !turn.me.is_alive() && !matches!(action, Action::Respawn | Action::Say) {
            self.path = Path::default();
            return Progress::Running;
        }
        self.age += 1;
        match action {
            Action::Patrol => self.patrol(turn).or_go_on(),
            Action::PatrolLeg => self.patrol(turn),
            Action::MoveTo => self.go(turn, self.arguments.point.unwrap_or(turn.me.at), HURRY),
            Action::GoTo => self.go_to(turn),
            Action::Gather => self.gather(turn),
            Action::Wander => self.wander(turn),
            Action::LookAround => self.look_around(turn),
            Action::Chase => self.chase(turn),
            Action::Flank => self.flank(turn),
            Action::Flee => self.flee(turn),
            Action::TakeCover => self.take_cover(turn),
            Action::FindCover => self.cover(turn).map_or(NO_COVER, Progress::Found),
            Action::Heal => self.heal(turn),
            Action::Attack => self.attack(turn),
            Action::Aim => self.aim(turn),
            Action::Shoot => self.shoot(turn),
            Action::Melee => self.melee(turn),
            Action::Reload => self.reload(turn),
            Action::Respawn => self.after(RESPAWN, Deed::Respawn, turn),
            Action::Say => self.after(0, Deed::Say(self.arguments.text.clone().unwrap_or_default()), turn),
        }
    }

    fn phase_age(&self) -> u64 {
        self.age - self.phase_began
    }

    fn next_phase(&mut self, chosen: Option<Vec2>) {
        (self.phase_began, self.chosen) = (self.age, chosen);
    }

    fn after(&self, delay: u64, deed: Deed, turn: &mut Turn) -> Progress {
        if self.phase_age() < delay {
            return Progress::Running;
        }
        turn.intent.deeds.push(deed);
        Progress::Done
    }

    fn go(&mut self, turn: &mut Turn, goal: Vec2, speed: f32) -> Progress {
        match self.path.follow(&turn.stage.terrain, turn.me.at, goal) {
            Heading::Toward(way) => {
                turn.intent.velocity = way * speed;
                Progress::Running
            }
            Heading::Arrived => Progress::Done,
            Heading::NoWay => Progress::Failed("there is no way there"),
        }
    }

    /// The living body that the task was given, or else the enemy in sight.
    fn target<'a>(&self, turn: &Turn<'a>) -> Option<&'a Body> {
        let named = |entity| turn.stage.bodies.iter().find(|body| body.id.entity() == entity && body.is_alive());
        self.arguments.target.and_then(named).or_else(|| turn.stage.body(turn.perception.seen?))
    }

    fn target_in_sight<'a>(&self, turn: &Turn<'a>) -> Option<&'a Body> {
        self.target(turn).filter(|target| turn.stage.sees(turn.me, target.at))
    }

    /// Where the body believes its target to be.
    fn threat(&self, turn: &Turn) -> Option<Vec2> {
        self.target_in_sight(turn).map(|target| target.at).or_else(|| turn.perception.lead(turn.stage, turn.me))
    }
}

impl Progress {
    /// For an action that is never done.
    fn or_go_on(self) -> Self {
        if self == Self::Done { Self::Running } else { self }
    }
}

impl Turn<'_> {
    /// A random number from -1 to 1.
    fn either_way(&mut self) -> f32 {
        self.random.f32() * 2.0 - 1.0
    }
}
