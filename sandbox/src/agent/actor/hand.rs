//! An actor whose actions the designer chooses. Its brain is told what it senses, and otherwise stands still until it
//! is given back.

use wits_model::testing::Call;
use wits_runtime::{Op, Outcome, Ticket};

use super::Actor;
use crate::agent::mind::Desk;
use crate::agent::tasks::{Progress, Turn};
use crate::messages::intent::Intent;
use crate::messages::letter::Letter;
use crate::{Body, Handling, Intervention, Stage, Task, What};

#[derive(Clone, Debug, Default)]
pub(super) struct Hand {
    pub call: Option<Call>,
    pub task: Option<Task>,
}

impl Actor {
    pub fn is_by_hand(&self) -> bool {
        self.hand.is_some()
    }

    /// What the designer has it doing.
    pub fn chosen(&self) -> Option<&Call> {
        self.hand.as_ref()?.call.as_ref()
    }

    /// Only one that has been seized can be chosen for, or given back. To choose what it is doing changes nothing.
    pub(crate) fn handle(&mut self, handling: &Handling, desk: &mut Desk) {
        let is_so_already = matches!(handling, Handling::Choose(call) if call.as_ref() == self.chosen());
        if is_so_already || self.is_by_hand() == (*handling == Handling::Seize) {
            return;
        }
        let running = self.hand.take().and_then(|hand| hand.task);
        desk.note(running.map(|task| What::Command { op: Op::Cancel, action: task.entry, arguments: Vec::new() }));
        desk.note(What::Handled(handling.clone()));
        match handling {
            Handling::Seize => self.hand = Some(Hand::default()),
            Handling::Choose(call) => self.hand = Some(Hand { call: call.clone(), task: None }),
            // The body has been elsewhere, so what the brain still waits for begins again.
            Handling::GiveBack => {
                self.tasks.retain(|task| task.ticket.is_some());
                self.tasks.iter_mut().for_each(Task::begin_again);
            }
        }
    }

    /// In the place of the brain's turn. Events are lost on a brain that stands still.
    pub(super) fn heed_hand(&mut self, letters: Vec<Letter>, stage: &Stage, me: &Body, desk: &mut Desk) {
        self.sense(stage, me, true, desk);
        self.mind.iter_mut().for_each(|mind| mind.start(desk));
        self.obey(desk);
        (self.thought, self.pace, self.cause) = (stage.tick + 1, Default::default(), None);
        let (Some(Hand { call: Some(call), task }), Some(mind)) = (&mut self.hand, &self.mind) else { return };
        let Some((fresh, started)) = mind.task_for(call, Ticket::from_bits(u32::MAX)) else {
            *task = None;
            return;
        };
        let reported = letters.iter().find_map(|letter| match letter {
            Letter::ByHand(Intervention::Report { outcome, .. }) => Some(*outcome),
            _ => None,
        });
        match (task.as_mut(), reported) {
            (Some(_), Some(outcome)) => {
                *task = None;
                desk.note(match outcome {
                    Outcome::Done => What::Done { action: call.action, values: Vec::new() },
                    Outcome::Failed => What::Failed { action: call.action, reason: "you said so" },
                });
            }
            (Some(task), None) => task.rebind(fresh.doing()),
            (None, _) => {
                *task = Some(fresh);
                desk.note(started);
            }
        }
    }

    pub(super) fn intend_by_hand(&mut self, stage: &Stage, me: &Body, desk: &mut Desk) -> Intent {
        let (Self { perception, random, patrolled, hand, .. }, mut intent) = (self, Intent::default());
        let Some(Hand { task: slot, .. }) = hand else { return intent };
        let Some(task) = slot else { return intent };
        let action = task.entry;
        desk.note(match task.advance(&mut Turn { stage, me, perception, random, patrolled, intent: &mut intent }) {
            Progress::Running => return intent,
            Progress::Done | Progress::Found(_) => What::Done { action, values: Vec::new() },
            Progress::Failed(reason) => What::Failed { action, reason },
        });
        *slot = None;
        intent
    }
}
