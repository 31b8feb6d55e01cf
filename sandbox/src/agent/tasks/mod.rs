//! The sandbox's side of actions: what a body does, tick by tick, while its brain has one running.

mod arguments;
mod at_once;
mod evading;
mod fencing;
mod fighting;
mod following;
mod moving;
mod using;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::{Stat, Tag};
use wits_model::world::{Action, Ending, Line, Shape};
use wits_runtime::Ticket;

use super::binding::Doing;
use crate::ground::path::{Heading, Path};
use crate::messages::intent::{Claim, Deed, Intent};
use crate::{Body, DT, Perception, Stage, Thing, ticks};

pub(crate) use arguments::Arguments;
pub(crate) use fencing::blow;
pub(crate) use fighting::REACH;

/// Gaits, as parts of a body's speed.
const WALK: f32 = 2.0 / 3.8;
const HURRY: f32 = 2.8 / 3.8;
const RUN: f32 = 1.0;
const RESPAWN: u64 = ticks(2.0);
/// How long an instant stand-in is kept, to be seen.
const GLIMPSE: u64 = ticks(1.2);
const NO_WAY: Progress = Progress::Failed("there is no way there");

/// An action that a brain has asked for, and that has not ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// The action's entry in the vocabulary.
    pub entry: Id,
    doing: Doing,
    /// None when the project calls the action instant, and so waits for no report.
    pub ticket: Option<Ticket>,
    pub(crate) arguments: Arguments,
    /// The ticks that it has run for.
    age: u64,
    /// The age at which its present phase began.
    phase_began: u64,
    /// How far it is through something that takes a set time, from 0 to 1.
    pub share: Option<f32>,
    /// A point or a direction that it has settled on.
    chosen: Option<Vec2>,
    /// What it is about, and where it last knew that to be.
    mark: Option<(Id, Vec2)>,
    path: Path,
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
    /// The pieces of its route that the body has passed. It outlasts any one patrol.
    pub patrolled: &'a mut usize,
    pub intent: &'a mut Intent,
}

impl Task {
    /// About the bytes that a clone takes.
    pub(crate) fn weight(&self) -> usize {
        const ARGUMENTS: usize = 96;
        size_of::<Self>() + ARGUMENTS + self.path.weight()
    }

    pub(crate) fn new(entry: Id, doing: Doing, ticket: Option<Ticket>, arguments: Arguments) -> Self {
        let (age, phase_began, share, chosen, mark, path) = Default::default();
        Self { entry, doing, ticket, arguments, age, phase_began, share, chosen, mark, path }
    }

    /// It starts over if its action is now bound to something else.
    pub(crate) fn rebind(&mut self, doing: Doing) {
        if doing != self.doing {
            *self = Self::new(self.entry, doing, self.ticket, std::mem::take(&mut self.arguments));
        }
    }

    pub(crate) fn begin_again(&mut self) {
        *self = Self::new(self.entry, self.doing, self.ticket, std::mem::take(&mut self.arguments));
    }

    pub(crate) fn doing(&self) -> Doing {
        self.doing
    }

    /// How it ends, if it is a stand-in.
    pub fn ending(&self) -> Option<Ending> {
        if let Doing::StandIn(ending) = self.doing { Some(ending) } else { None }
    }

    /// Whether the sandbox needs no time for it.
    pub(crate) fn is_instant(&self) -> bool {
        matches!(self.doing, Doing::Sandbox { action, .. } if matches!(action.row().shape, Shape::Action { lasting: false, .. }))
    }

    /// The body, object or zone that it has settled on.
    pub fn subject(&self) -> Option<Id> {
        self.mark.map(|(id, _)| id)
    }

    /// The corners of the way that it is following.
    pub fn path(&self) -> impl Iterator<Item = Vec2> {
        self.path.ahead()
    }

    pub(crate) fn advance(&mut self, turn: &mut Turn) -> Progress {
        self.share = None;
        let (action, tag) = match self.doing {
            Doing::Sandbox { action, tag, .. } => (action, tag),
            Doing::StandIn(ending) => return self.stand_in(ending),
        };
        if !turn.me.is_present() && !self.is_instant() {
            self.path.clear();
            match action {
                Action::ClaimToken if turn.me.is_director => {}
                _ if turn.me.is_director => return Progress::Failed("a director has no body"),
                Action::Respawn => {}
                _ => return Progress::Running,
            }
        }
        self.age += 1;
        self.act(action, tag, turn)
    }

    fn act(&mut self, action: Action, tag: Option<Tag>, turn: &mut Turn) -> Progress {
        match action {
            Action::Patrol => self.patrol(turn, false),
            Action::PatrolLeg => self.patrol(turn, true),
            Action::FollowRoute => self.follow_route(turn),
            Action::MoveTo => self.go(turn, self.arguments.point.unwrap_or(turn.me.at), HURRY),
            Action::GoTo => self.go_to(turn, self.arguments.target()),
            Action::Visit => self.visit(turn, tag),
            Action::Wander => self.wander(turn),
            Action::LookAround => self.look_around(turn),
            Action::FollowLeader => self.follow_leader(turn, tag),
            Action::Flock => self.flock(turn, tag),
            Action::Chase => self.chase(turn),
            Action::Flank => self.flank(turn),
            Action::Flee => self.flee(turn),
            Action::TakeCover => self.take_cover(turn),
            Action::FindCover => self.find_cover(turn),
            Action::Use | Action::Gather => self.use_object(turn, |object| object.has(tag)),
            Action::Heal => self.heal(turn),
            Action::Attack => self.attack(turn),
            Action::Aim => self.aim(turn),
            Action::Shoot => self.shoot(turn, true),
            Action::Miss => self.shoot(turn, false),
            Action::Melee => self.melee(turn),
            Action::StrikeHigh => self.strike(turn, Line::High),
            Action::StrikeMiddle => self.strike(turn, Line::Middle),
            Action::StrikeLow => self.strike(turn, Line::Low),
            Action::BlockHigh => Self::block(turn, Line::High),
            Action::BlockMiddle => Self::block(turn, Line::Middle),
            Action::BlockLow => Self::block(turn, Line::Low),
            Action::Slam => self.slam(turn),
            Action::Charge => self.charge(turn),
            Action::Reload => self.reload(turn),
            Action::Respawn => self.after(RESPAWN, Deed::Respawn, turn),
            Action::ClaimToken => {
                let claim = Claim::Token { team: turn.me.team, action: self.entry };
                turn.intent.claims.push((claim, self.arguments.number("limit").unwrap_or(0.0) as u32));
                Progress::Running
            }
            _ => self.at_once(turn),
        }
    }

    fn stand_in(&mut self, ending: Ending) -> Progress {
        self.age += 1;
        let (length, end) = match ending {
            _ if self.ticket.is_none() => (GLIMPSE, Progress::Done),
            Ending::Done { seconds } => (ticks(seconds), Progress::Done),
            Ending::Failed { seconds } => (ticks(seconds), Progress::Failed("its stand-in is set to")),
            Ending::ByHand => return Progress::Running,
        };
        if self.has_waited(length) { end } else { Progress::Running }
    }

    fn phase_age(&self) -> u64 {
        self.age - self.phase_began
    }

    fn next_phase(&mut self, chosen: Option<Vec2>) {
        (self.phase_began, self.chosen) = (self.age, chosen);
    }

    fn has_waited(&mut self, length: u64) -> bool {
        self.share = Some(self.phase_age() as f32 / length.max(1) as f32);
        self.phase_age() >= length
    }

    fn after(&mut self, delay: u64, deed: Deed, turn: &mut Turn) -> Progress {
        if !self.has_waited(delay) {
            return Progress::Running;
        }
        turn.intent.deeds.push(deed);
        Progress::Done
    }

    /// The speed that it was given, or else the body's at this gait.
    fn speed(&self, turn: &Turn, gait: f32) -> f32 {
        let given = self.arguments.number("speed").map(|speed| speed.clamp(0.0, *Stat::Speed.range().end()));
        given.unwrap_or(turn.me.make.stat(Stat::Speed) * gait)
    }

    fn go(&mut self, turn: &mut Turn, goal: Vec2, gait: f32) -> Progress {
        self.go_at(turn, goal, self.speed(turn, gait), 0.0)
    }

    /// `beyond` is how far it means to go on after the goal. With none, it slows down in time to stop there.
    fn go_at(&mut self, turn: &mut Turn, goal: Vec2, speed: f32, beyond: f32) -> Progress {
        let me = turn.me;
        match self.path.follow(&turn.stage.terrain, me.at, goal) {
            Heading::Toward(corner, remaining) => {
                let braking = me.make.stat(Stat::Speed) / me.make.stat(Stat::Inertia);
                let speed = speed.min(me.at.distance(corner) / DT).min(libm::sqrtf(braking * (remaining + beyond)));
                (turn.intent.velocity, turn.intent.remaining) = (me.toward(corner) * speed, remaining);
                Progress::Running
            }
            Heading::Arrived => Progress::Done,
            Heading::NoWay => NO_WAY,
        }
    }

    /// The thing that the task was given, or else the enemy that it has noticed, if that is in sight.
    fn target_in_sight<'a>(&self, turn: &Turn<'a>) -> Option<&'a Thing> {
        let id = self.arguments.target().or(turn.perception.seen)?;
        let is_there = turn.stage.body(id).is_none_or(Body::is_present);
        turn.stage.thing(id).filter(|thing| is_there && turn.stage.sees(turn.me, thing.at))
    }

    /// Where the body believes its target to be. Of one that it is given and has not seen, it is told once.
    fn threat(&mut self, turn: &Turn) -> Option<Vec2> {
        let seen = self.target_in_sight(turn).map(|target| target.at);
        let Some(target) = self.arguments.target() else { return seen.or_else(|| turn.perception.lead()) };
        let known = self.mark.filter(|(id, _)| *id == target).map(|(_, at)| at);
        let at = seen.or(known).or_else(|| turn.stage.thing(target).map(|thing| thing.at));
        self.mark = at.map(|at| (target, at));
        at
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

    fn face(&mut self, point: Vec2) {
        self.intent.face = Some(self.me.toward(point));
    }
}
