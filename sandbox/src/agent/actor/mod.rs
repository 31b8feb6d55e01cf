//! An agent in the world: it carries what the body senses to the brain, and the brain's commands to the body.

mod hand;
mod thinking;

use std::collections::BTreeMap;
use std::sync::Arc;

use wits_model::Id;
use wits_model::scene::Stat;
use wits_runtime::{Agent, Cause, Op, Outcome, Pace, Program, Ticket, Value};

use super::mind::{Desk, Mind, Order};
use super::tasks::{Progress, Turn};
use crate::messages::intent::Intent;
use crate::messages::letter::{Cargo, Letter};
use crate::{Body, Brains, Intervention, Mix, Perception, Stage, Task, What, stream};

pub use thinking::Thinking;

#[derive(Clone, Debug)]
pub struct Actor {
    /// Drawn from the world's seed and its own id, so that adding an agent leaves the others' luck alone.
    random: fastrand::Rng,
    mind: Option<Mind>,
    perception: Perception,
    /// The pieces of its route that it has patrolled.
    patrolled: usize,
    /// Oldest first.
    tasks: Vec<Task>,
    /// While the designer chooses its actions, and the brain's own tasks wait.
    hand: Option<hand::Hand>,
    pub(crate) held: BTreeMap<Id, Vec<Value>>,
    /// The settings that the scene gives it, and those that it has inherited or been given since, which win.
    placed: BTreeMap<Id, f32>,
    acquired: BTreeMap<Id, f32>,
    /// Likewise its variant, which lies under both.
    placed_variant: Option<Id>,
    acquired_mix: Option<Mix>,
    /// Each with the tick at which it is read.
    inbox: Vec<(u64, Letter)>,
    /// The last tick in which its brain had a turn.
    thought: u64,
    pace: Pace,
    /// Why it had that turn, where there are levels of detail.
    cause: Option<Cause>,
}

impl Actor {
    pub(crate) fn new(id: Id, world_seed: u64) -> Self {
        let (mind, perception, patrolled, tasks, held, placed, acquired, inbox) = Default::default();
        Self {
            random: stream(world_seed, &[id.to_bits()]),
            mind,
            perception,
            patrolled,
            tasks,
            hand: None,
            held,
            placed,
            acquired,
            placed_variant: None,
            acquired_mix: None,
            inbox,
            thought: 0,
            pace: Pace::new(),
            cause: None,
        }
    }

    /// One who has this one's settings, each that has a range moved at random by up to the body's mutation.
    pub(crate) fn offspring(&self, body: &Body, world_seed: u64) -> Self {
        let mut child =
            Self { acquired: self.acquired.clone(), acquired_mix: self.acquired_mix, ..Self::new(body.id, world_seed) };
        for (gene, min, max) in self.mind.iter().flat_map(|mind| &mind.brains.genes) {
            let change = (child.random.f32() * 2.0 - 1.0) * (max - min) * body.make.stat(Stat::Mutation) / 100.0;
            child.acquired.extend(self.number(*gene).map(|value| (*gene, (value + change).clamp(*min, *max))));
        }
        child
    }

    /// Its running brain, with the program that the brain is part of.
    pub fn brain(&self) -> Option<(&Agent, &Program)> {
        self.mind.as_ref().and_then(Mind::running)
    }

    /// Its innermost active states, and the chosen leaf or rule of each running tree or pick-one graph. While it is
    /// taken over, the action that was chosen for it.
    pub fn leaves(&self) -> Vec<Id> {
        if let Some(hand) = &self.hand {
            return hand.call.iter().map(|call| call.action).collect();
        }
        self.mind.as_ref().map(Mind::leaves).unwrap_or_default()
    }

    /// The present value of a number or a flag of the vocabulary. A flag is 0 or 1.
    pub fn number(&self, entry: Id) -> Option<f32> {
        self.mind.as_ref()?.number(entry)
    }

    /// Its variant, or the blend that a director has given it.
    pub fn mix(&self) -> Mix {
        self.acquired_mix.unwrap_or(Mix::only(self.placed_variant))
    }

    /// About the bytes that a clone allocates.
    pub(crate) fn weight(&self) -> usize {
        const SMALL_MAP: usize = 400;
        let maps =
            [self.held.len(), self.placed.len(), self.acquired.len()].map(|length| length.div_ceil(5) * SMALL_MAP);
        let held = self.held.values().map(|values| size_of_val(&values[..]));
        (self
            .tasks
            .iter()
            .chain(self.hand.iter().flat_map(|hand| &hand.task))
            .map(Task::weight)
            .chain(maps)
            .chain(held)
            .sum::<usize>())
            + self.mind.as_ref().map_or(0, Mind::weight)
            + size_of_val(&self.perception.in_view[..])
            + size_of_val(&self.inbox[..]) * 2
    }

    pub fn tasks(&self) -> &[Task] {
        self.hand.as_ref().map_or(&self.tasks, |hand| hand.task.as_slice())
    }

    pub fn perception(&self) -> &Perception {
        &self.perception
    }

    /// The running stand-ins, which the designer may end.
    pub fn awaited(&self) -> impl Iterator<Item = (&Task, Ticket)> {
        let is_ended = |asked| {
            let mut letters = self.inbox.iter();
            letters.any(|it| matches!(it, (_, Letter::ByHand(Intervention::Report { ticket, .. })) if *ticket == asked))
        };
        let stand_ins = self.tasks().iter().filter(|task| task.ending().is_some());
        stand_ins.filter_map(|task| Some((task, task.ticket?))).filter(move |(_, ticket)| !is_ended(*ticket))
    }

    /// What the designer holds a sense or a list at.
    pub fn held(&self, sense: Id) -> Option<&[Value]> {
        self.held.get(&sense).map(Vec::as_slice)
    }

    /// Of several of one event in one tick only the first is kept, so that a crowd cannot flood a queue.
    pub(crate) fn receive(&mut self, due: u64, letter: Letter) {
        let is_twin = |event: Id| {
            self.inbox
                .iter()
                .any(|it| matches!(it, (at, Letter::Event { event: other, .. }) if (*at, *other) == (due, event)))
        };
        match letter {
            Letter::ByHand(Intervention::Hold { sense, values }) => _ = self.held.insert(sense, values),
            Letter::ByHand(Intervention::Release { sense }) => _ = self.held.remove(&sense),
            Letter::Event { event, .. } if is_twin(event) => {}
            letter => self.inbox.push((due, letter)),
        }
    }

    pub(crate) fn follow(&mut self, body: &Body, brains: Option<&Arc<Brains>>, desk: &mut Desk) {
        let wanted = body.card.brain.zip(brains);
        match (&mut self.mind, wanted) {
            (Some(mind), Some((brain, brains))) if mind.can_become(brain, brains) => mind.take_on(brains, desk),
            (mind, _) => {
                mind.take().into_iter().for_each(|mind| mind.stop(desk));
                *mind = wanted.and_then(|(brain, brains)| Mind::new(brain, brains, self.random.clone().u64(..)));
                self.tasks.clear();
            }
        }
        self.obey(desk);
        let before = std::mem::replace(&mut self.placed, body.card.values.clone());
        let is_revaried = std::mem::replace(&mut self.placed_variant, body.card.variant) != body.card.variant;
        self.acquired_mix.take_if(|_| is_revaried && !body.is_spawned);
        let mix = self.mix();
        let Some(mind) = &mut self.mind else { return };
        self.tasks.retain_mut(|task| mind.rebind(task));
        // What the designer has just changed wins over what has happened in the run.
        self.acquired.retain(|entry, _| body.is_spawned || before.get(entry) == self.placed.get(entry));
        before.keys().filter(|entry| !self.placed.contains_key(entry)).for_each(|entry| mind.put(*entry, None));
        mind.vary(mix);
        self.placed.iter().chain(&self.acquired).for_each(|(entry, value)| mind.put(*entry, Some(*value)));
    }

    /// Works out what the body is to do, whether its brain has had a turn or not.
    pub(crate) fn intend(&mut self, stage: &Stage, me: &Body, desk: &mut Desk) -> Intent {
        if self.is_by_hand() {
            return self.intend_by_hand(stage, me, desk);
        }
        let (Self { perception, random, patrolled, tasks, mind, .. }, mut intent) = (self, Intent::default());
        tasks.retain_mut(|task| {
            let progress = task.advance(&mut Turn { stage, me, perception, random, patrolled, intent: &mut intent });
            desk.note(mind.as_mut().and_then(|mind| mind.report_end(task, progress)));
            progress == Progress::Running
        });
        intent
    }

    fn read(&mut self, letter: Letter, stage: &Stage, desk: &mut Desk) {
        let Some(mind) = &mut self.mind else { return };
        match letter {
            Letter::Event { event, cargo } => desk.note(mind.deliver(event, &cargo)),
            Letter::Zone { event, zone } => {
                let Some(zone) = stage.zone(zone) else { return };
                mind.notice(event, Some(zone), &Cargo { sender: Some(zone.id), ..Cargo::at(zone.at) }, desk);
            }
            Letter::Put { entry, value } => {
                desk.note((mind.number(entry) != Some(value)).then_some(What::Given { entry, value }));
                self.acquired.insert(entry, value);
                self.held.remove(&entry);
                mind.put(entry, Some(value));
            }
            Letter::Vary(mix) => {
                if self.acquired_mix.replace(mix) != Some(mix) {
                    mind.vary_under(mix, [&self.placed, &self.acquired], desk);
                }
            }
            Letter::ByHand(Intervention::Post { event, values }) => {
                mind.as_notice(event, &values).into_iter().for_each(|it| self.perception.believe(it, stage.tick));
                desk.note(mind.post(event, &values));
            }
            Letter::ByHand(Intervention::Report { ticket, outcome, values }) => {
                let Some(task) = take_task(&mut self.tasks, ticket) else { return };
                let end = match outcome {
                    Outcome::Done => What::Done { action: task.entry, values },
                    Outcome::Failed => What::Failed { action: task.entry, reason: "you said so" },
                };
                desk.note(mind.report(&task, end));
            }
            Letter::ByHand(Intervention::Hold { .. } | Intervention::Release { .. }) => {}
        }
    }

    fn obey(&mut self, desk: &mut Desk) {
        for Order { op, entry, doing, ticket, arguments } in desk.orders.drain(..) {
            match op {
                Op::Do => self.do_at_once(Task::new(entry, doing, None, arguments)),
                Op::Start => self.tasks.push(Task::new(entry, doing, Some(ticket), arguments)),
                Op::Cancel => _ = take_task(&mut self.tasks, ticket),
                Op::Update => {
                    if let Some(task) = self.tasks.iter_mut().find(|task| task.ticket == Some(ticket)) {
                        task.arguments = arguments;
                    }
                }
            }
        }
    }

    /// A project may call an action instant that takes the body time. Nothing will cancel it, so the next such
    /// order takes its place, and the same order again lets it carry on.
    fn do_at_once(&mut self, new: Task) {
        if new.is_instant() {
            return self.tasks.push(new);
        }
        let is_rival = |task: &Task| {
            task.ticket.is_none() && !task.is_instant() && task.ending().is_some() == new.ending().is_some()
        };
        self.tasks.retain(|task| !is_rival(task) || task.entry == new.entry);
        match self.tasks.iter_mut().find(|task| is_rival(task)) {
            Some(task) => task.arguments = new.arguments,
            None => self.tasks.push(new),
        }
    }
}

fn take_task(tasks: &mut Vec<Task>, ticket: Ticket) -> Option<Task> {
    tasks.iter().position(|task| task.ticket == Some(ticket)).map(|index| tasks.remove(index))
}
