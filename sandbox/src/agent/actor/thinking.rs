//! When an actor's brain has a turn, and what it is told first.

use wits_runtime::{Cause, Pace};

use super::Actor;
use crate::agent::mind::{Desk, Mind};
use crate::agent::perception::Interest;
use crate::agent::schedule::Schedule;
use crate::agent::senses::Senses;
use crate::messages::letter::{Cargo, Letter};
use crate::{Body, DT, GameTick, Stage};

impl Actor {
    /// The last tick in which its brain had a turn, or 0.
    pub fn last_thought(&self) -> u64 {
        self.thought
    }

    /// Whether it mirrors an agent that runs a version which is not at hand, so that its ticks cannot be run again.
    pub fn is_foreign(&self) -> bool {
        self.mind.as_ref().is_some_and(Mind::is_foreign)
    }

    /// False if the tick could not be read.
    pub(crate) fn mirror(&mut self, tick: &GameTick, now: u64, desk: &mut Desk) -> bool {
        let Some(mind) = Mind::mirror(self.mind.as_ref(), tick, desk) else { return false };
        (self.mind, self.thought) = (Some(mind), now);
        true
    }

    /// Why it had its last turn, where there are levels of detail.
    pub fn cause(&self) -> Option<Cause> {
        self.cause
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    /// It listens and reads its letters in every tick, since those may wake it. It looks only when it has a turn.
    pub(crate) fn think(
        &mut self,
        stage: &Stage,
        me: &Body,
        is_watched: bool,
        schedule: Option<&mut Schedule>,
        desk: &mut Desk,
    ) {
        let notices = self.perception.listen(stage, me);
        let mut letters: Vec<Letter> =
            self.inbox.extract_if(.., |(due, _)| *due <= stage.tick).map(|it| it.1).collect();
        // Values come before the start, so that a scene can set them at 0 s.
        for letter in letters.extract_if(.., |letter| matches!(letter, Letter::Put { .. } | Letter::Vary(_))) {
            self.read(letter, stage, desk);
        }
        if self.is_by_hand() {
            return self.heed_hand(letters, stage, me, desk);
        }
        let schedule = schedule.filter(|_| self.brain().is_some());
        if schedule.is_none() {
            self.sense(stage, me, is_watched, desk);
        }
        let Some(mind) = &mut self.mind else { return };
        mind.start(desk);
        notices.into_iter().for_each(|(event, at)| mind.notice(event, None, &Cargo::at(at), desk));
        self.obey(desk);
        letters.into_iter().for_each(|letter| self.read(letter, stage, desk));

        let dt = match schedule.zip(self.mind.as_ref().and_then(Mind::running)) {
            Some((schedule, (agent, _))) => {
                let Some(turn) = schedule.turn(&mut self.pace, agent, me) else { return };
                self.sense(stage, me, is_watched, desk);
                self.cause = Some(turn.cause);
                turn.dt
            }
            None => {
                (self.pace, self.cause) = (Pace::new(), None);
                DT.into()
            }
        };
        self.mind.iter_mut().for_each(|mind| mind.tick(dt, desk));
        self.thought = stage.tick + 1;
        self.obey(desk);
    }

    pub(super) fn sense(&mut self, stage: &Stage, me: &Body, is_watched: bool, desk: &mut Desk) {
        let interests = self.mind.as_ref().map_or(&[Interest::ENEMIES][..], |mind| &mind.brains.interests);
        let since_last = if self.brain().is_some() { stage.tick + 1 - self.thought } else { 1 };
        self.perception.watch(stage, me, interests, since_last);
        if let Some(mind) = &mut self.mind {
            mind.sense(Senses { stage, me, perception: &self.perception, up: mind.up() }, &self.held, is_watched, desk);
        }
    }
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
