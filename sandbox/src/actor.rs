//! An agent in the world: it carries what the body senses to the brain, and the brain's commands to the body.

use std::collections::BTreeMap;
use std::sync::Arc;

use wits_model::Id;
use wits_model::world::Action;
use wits_runtime::{Agent, Op, Outcome, Program, Ticket, Value};

use crate::body::Intent;
use crate::mind::{Mind, Order, Response};
use crate::perception::Perception;
use crate::senses::Senses;
use crate::tasks::{Arguments, Progress, Turn};
use crate::{Body, BodyId, Brains, Happening, Intervention, Stage, Task, What};

#[derive(Clone, Debug)]
pub struct Actor {
    id: Id,
    /// Drawn from the world's seed and its own id, so that adding an agent leaves the others' luck alone.
    random: fastrand::Rng,
    mind: Option<Mind>,
    perception: Perception,
    next_point: usize,
    /// Oldest first.
    tasks: Vec<Task>,
    pub(crate) held: BTreeMap<Id, Vec<Value>>,
    /// The designer's events and reports, until the next tick.
    waiting: Vec<Intervention>,
}

impl Actor {
    pub(crate) fn new(id: Id, world_seed: u64) -> Self {
        let random = fastrand::Rng::with_seed(fastrand::Rng::with_seed(world_seed).u64(..) ^ id.to_bits());
        let (mind, perception, next_point, tasks, held, waiting) = Default::default();
        Self { id, random, mind, perception, next_point, tasks, held, waiting }
    }

    /// Its running brain, with the program that the brain is part of.
    pub fn brain(&self) -> Option<(&Agent, &Program)> {
        self.mind.as_ref().and_then(Mind::running)
    }

    /// Its innermost active states, and the chosen leaf or rule of each running tree or pick-one graph.
    pub fn leaves(&self) -> Vec<Id> {
        self.mind.as_ref().map(Mind::leaves).unwrap_or_default()
    }

    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// The running stand-ins that the designer has yet to end, each with its action's entry.
    pub fn awaited(&self) -> impl Iterator<Item = (Id, Ticket)> {
        let is_ended =
            |asked| self.waiting.iter().any(|it| matches!(it, Intervention::Report { ticket, .. } if *ticket == asked));
        let stand_ins = self.tasks.iter().filter(|task| task.action.is_none());
        stand_ins.filter_map(|task| Some((task.entry, task.ticket?))).filter(move |(_, ticket)| !is_ended(*ticket))
    }

    pub fn sees_enemy(&self) -> bool {
        self.perception.seen.is_some()
    }

    /// What the designer holds a sense or a list at.
    pub fn held(&self, sense: Id) -> Option<&[Value]> {
        self.held.get(&sense).map(Vec::as_slice)
    }

    pub(crate) fn intervene(&mut self, intervention: Intervention) {
        match intervention {
            Intervention::Hold { sense, values } => _ = self.held.insert(sense, values),
            Intervention::Release { sense } => _ = self.held.remove(&sense),
            _ => self.waiting.push(intervention),
        }
    }

    pub(crate) fn follow(
        &mut self,
        brain: Option<Id>,
        brains: Option<&Arc<Brains>>,
        tick: u64,
        log: &mut Vec<Happening>,
    ) {
        let wanted = brain.zip(brains);
        let response = match (&mut self.mind, wanted) {
            (Some(mind), Some((brain, brains))) if mind.can_become(brain, brains) => mind.take_on(brains),
            (mind, _) => {
                let last_words = mind.take().map(Mind::stop).unwrap_or_default();
                *mind = wanted.and_then(|(brain, brains)| Mind::new(brain, brains, self.random.clone().u64(..)));
                self.tasks.clear();
                last_words
            }
        };
        let mut whats = Vec::new();
        self.obey(response, &mut whats);
        if let Some(mind) = &self.mind {
            self.tasks.retain_mut(|task| mind.rebind(task));
        }
        self.record(tick, whats, log);
    }

    /// Senses, thinks, and works out what the body is to do.
    pub(crate) fn intend(&mut self, stage: &Stage, me: &Body, log: &mut Vec<Happening>) -> Intent {
        let (mut whats, mut intent) = (Vec::new(), Intent::default());
        self.think(stage, me, &mut whats);
        for mut task in std::mem::take(&mut self.tasks) {
            let Self { perception, random, next_point, .. } = self;
            match task.advance(&mut Turn { stage, me, perception, random, next_point, intent: &mut intent }) {
                Progress::Running => self.tasks.push(task),
                end => whats.extend(self.mind.as_mut().and_then(|mind| mind.report_end(&task, end))),
            }
        }
        self.record(stage.tick + 1, whats, log);
        intent
    }

    fn think(&mut self, stage: &Stage, me: &Body, whats: &mut Vec<What>) {
        let notices = self.perception.update(stage, me);
        let waiting = std::mem::take(&mut self.waiting);
        let Some(mind) = &mut self.mind else { return };
        mind.sense(&Senses { stage, me, perception: &self.perception, up: mind.up() }, &self.held);
        if let Some(response) = mind.start() {
            self.obey(response, whats);
        }
        let Some(mind) = &mut self.mind else { return };
        for notice in notices {
            whats.extend(mind.notice(notice));
        }
        for intervention in waiting {
            whats.extend(match intervention {
                Intervention::Post { event, values } => {
                    mind.as_notice(event, &values).into_iter().for_each(|it| self.perception.believe(it, stage.tick));
                    mind.post(event, &values)
                }
                Intervention::Report { ticket, outcome, values } => take_task(&mut self.tasks, ticket)
                    .and_then(|task| mind.report(&task, by_hand(&task, outcome, values))),
                Intervention::Hold { .. } | Intervention::Release { .. } => None,
            });
        }
        let response = mind.tick();
        self.obey(response, whats);
    }

    fn obey(&mut self, response: Response, whats: &mut Vec<What>) {
        whats.extend(response.whats);
        for Order { op, entry, action, ticket, arguments } in response.orders {
            match op {
                Op::Do => self.do_at_once(entry, action, arguments),
                Op::Start => self.tasks.push(Task::new(entry, action, Some(ticket), arguments)),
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
    fn do_at_once(&mut self, entry: Id, action: Option<Action>, arguments: Arguments) {
        let Some(action) = action else { return };
        if action != Action::Say {
            self.tasks.retain(|task| task.ticket.is_some() || task.entry == entry || task.action == Some(Action::Say));
        }
        match self.tasks.iter_mut().find(|task| task.ticket.is_none() && task.entry == entry) {
            Some(task) => task.arguments = arguments,
            None => self.tasks.push(Task::new(entry, Some(action), None, arguments)),
        }
    }

    fn record(&self, tick: u64, whats: Vec<What>, log: &mut Vec<Happening>) {
        log.extend(whats.into_iter().map(|what| Happening { tick, who: BodyId::Agent(self.id), what }));
    }
}

fn take_task(tasks: &mut Vec<Task>, ticket: Ticket) -> Option<Task> {
    tasks.iter().position(|task| task.ticket == Some(ticket)).map(|index| tasks.remove(index))
}

fn by_hand(task: &Task, outcome: Outcome, values: Vec<Value>) -> What {
    match outcome {
        Outcome::Done => What::Done { action: task.entry, values },
        Outcome::Failed => What::Failed { action: task.entry, reason: "you said so" },
    }
}
