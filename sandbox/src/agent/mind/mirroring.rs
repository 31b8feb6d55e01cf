//! Running a game's tick again.

use wits_model::Id;
use wits_runtime::{Agent, Outcome, SavedAgent, Value};

use super::{Desk, Mind};
use crate::{GameTick, Remark, What};

impl Mind {
    /// The mind as the tick leaves it. None if the save is unsound, or of a brain that the project lacks.
    pub fn mirror(earlier: Option<&Self>, tick: &GameTick, desk: &mut Desk) -> Option<Self> {
        let mut saved = SavedAgent::from_bytes(&tick.saved).ok()?;
        let (id, brains) = (Id::from_bits(saved.brain_id()), &tick.brains);
        let brain = brains.brain(id)?;
        earlier.into_iter().for_each(|earlier| saved.carry_over(&earlier.agent.save()));
        let agent = brain.restore(&saved).0;
        let mut mind = Self {
            brain: id,
            brains: brains.clone(),
            started: true,
            finished: agent.outcome().is_some(),
            agent,
            noted: Vec::new(),
            foreign: Some(saved.fingerprint()).filter(|its| *its != brains.program.fingerprint()),
        };

        let is_edited = earlier.is_some_and(|earlier| earlier.fingerprint() != mind.fingerprint());
        desk.note(is_edited.then_some(What::Edited));
        let remark = match earlier {
            None => Some(Remark::Joined),
            Some(_) if tick.missed > 0 => Some(Remark::Missed(tick.missed)),
            Some(earlier) => (!is_edited && earlier.leaves() != mind.leaves()).then_some(Remark::Leapt),
        };
        desk.note(remark.map(What::Remark));
        if let Some(earlier) = earlier.filter(|it| it.brains.noted == brains.noted) {
            mind.noted.clone_from(&earlier.noted);
        }
        mind.note_input(&saved, earlier.map(|it| &it.agent), desk);
        mind.note_changes(desk);
        if mind.foreign.is_none() {
            mind.agent.tick(tick.dt, desk.output());
            mind.respond(desk);
            desk.orders.clear();
        }
        Some(mind)
    }

    pub fn is_foreign(&self) -> bool {
        self.foreign.is_some()
    }

    fn fingerprint(&self) -> u64 {
        self.foreign.unwrap_or(self.brains.program.fingerprint())
    }

    fn note_input(&self, saved: &SavedAgent, earlier: Option<&Agent>, desk: &mut Desk) {
        let program = &self.brains.program;
        // A report that a suspended state has yet to act on was noted when it came.
        let was_running = |action| {
            earlier.is_some_and(|it| it.running().any(|(key, _)| it.brain().program().id_of(key) == Some(action)))
        };
        for (id, outcome) in saved.reported().filter(|(action, _)| was_running(*action)) {
            let (action, landings) =
                (Id::from_bits(id), program.action_by_id(id).into_iter().flat_map(|it| program.reports(it)));
            let both = |key| {
                let was = earlier.and_then(|it| Some(it.get(it.brain().program().value_by_id(program.id_of(key)?)?)));
                (self.agent.get(key), was)
            };
            let (mut values, before): (Vec<Value>, Vec<_>) = landings.map(both).unzip();
            if values.iter().copied().map(Some).eq(before) {
                values.clear();
            }
            desk.note(match outcome {
                Outcome::Done => What::Done { action, values },
                Outcome::Failed => What::Failed { action, reason: "the game said so" },
            });
        }
        saved.posted().for_each(|event| desk.note(What::Told(Id::from_bits(event))));
    }
}
