//! A brain at work: the only part of the sandbox that drives the runtime.

mod calling;
mod desk;
mod mirroring;
mod varying;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use desk::{Desk, Order};
use wits_model::world::Event;
use wits_model::{Id, UpAxis};
use wits_runtime::{Agent, Command, InputError, Outcome, Output, Program, Role, Trace, Type, Value, ValueKey};

use super::binding::{grounded, lifted};
use super::perception::Notice;
use super::senses::Senses;
use super::tasks::{Arguments, Progress};
use crate::messages::letter::Cargo;
use crate::{Brains, Detail, Given, Happening, Task, Thing, Trend, What};

#[derive(Clone, Debug)]
pub(crate) struct Mind {
    brain: Id,
    pub brains: Arc<Brains>,
    agent: Agent,
    started: bool,
    finished: bool,
    /// The noted senses in the last tick, if details are kept.
    noted: Vec<f32>,
    /// The fingerprint of what it runs in a game, if that is not these brains.
    foreign: Option<u64>,
}

impl Mind {
    pub fn new(brain: Id, brains: &Arc<Brains>, seed: u64) -> Option<Self> {
        let agent = brains.brain(brain)?.agent(seed);
        Some(Self {
            brain,
            brains: brains.clone(),
            agent,
            started: false,
            finished: false,
            noted: Vec::new(),
            foreign: None,
        })
    }

    pub fn running(&self) -> Option<(&Agent, &Program)> {
        self.started.then_some((&self.agent, &self.brains.program))
    }

    pub fn leaves(&self) -> Vec<Id> {
        let Some(mut view) = self.running().map(|(agent, _)| agent.view()) else { return Vec::new() };
        // Rules that a container runs, such as a mood, say less than the state inside it does.
        let first_state = view.leaves.iter().position(|leaf| view.states.iter().any(|state| state.id == *leaf));
        view.leaves.rotate_left(first_state.unwrap_or(0));
        view.leaves.into_iter().map(Id::from_bits).collect()
    }

    pub fn up(&self) -> UpAxis {
        self.brains.up
    }

    /// Whether it should carry on as this brain, rather than start afresh. A brain that is too new for the last good
    /// export has to wait for the next.
    pub fn can_become(&self, brain: Id, brains: &Arc<Brains>) -> bool {
        let exists = brains.brain(brain).is_some();
        self.started && if self.brain == brain { exists } else { !exists && Arc::ptr_eq(&self.brains, brains) }
    }

    /// Moves onto an edited version of its brain.
    pub fn take_on(&mut self, brains: &Arc<Brains>, desk: &mut Desk) {
        if let Some(edited) = brains.brain(self.brain).filter(|_| !Arc::ptr_eq(&self.brains, brains)) {
            self.agent.move_to(edited, &mut desk.output);
            (self.brains, self.noted) = (brains.clone(), Vec::new());
            self.forget_settings();
            desk.note(What::Edited);
            self.respond(desk);
        }
    }

    /// Brings a task up to date with an edit, which may have bound its action anew. False if the brain no longer runs it.
    pub fn rebind(&self, task: &mut Task) -> bool {
        let Some(bound) = self.brains.actions.iter().find(|bound| bound.entry == task.entry) else { return false };
        task.rebind(bound.doing);
        task.ticket.is_none_or(|ticket| self.agent.running().any(|(_, running)| running == ticket))
    }

    /// A flag as 0 or 1.
    pub fn number(&self, entry: Id) -> Option<f32> {
        let value = self.agent.get(self.brains.program.value_by_id(entry.to_bits())?);
        value.as_number().or(value.as_flag().map(f32::from))
    }

    /// Writes a number or a flag that is a sense or a setting. With no value, it goes back to the designer's.
    pub fn put(&mut self, entry: Id, value: Option<f32>) {
        let program = &self.brains.program;
        let key = program
            .value_by_id(entry.to_bits())
            .filter(|key| matches!(program.role(*key), Role::Sense | Role::Setting));
        let Some(key) = key else { return };
        let value = match value {
            Some(number) if program.value_type(key) == Type::Flag => Value::Flag(number != 0.0),
            Some(number) => Value::Number(number),
            None => self.agent.brain().agent(0).get(key),
        };
        _ = self.agent.set(key, value);
    }

    /// What searches the whole scene is worked out only for a brain that reads it, or one that is being watched.
    pub fn sense(&mut self, senses: Senses, held: &BTreeMap<Id, Vec<Value>>, is_watched: bool, desk: &mut Desk) {
        let Self { brains, agent, brain, .. } = self;
        let is_read = |readers: &Vec<Id>| is_watched || readers.contains(brain);
        // What a teammate shared may be of another type, and a held value may have been made unfit by an edit. Either
        // is refused, and the sense keeps what it had.
        for sense in brains.senses.iter().filter(|sense| sense.readers.as_ref().is_none_or(is_read)) {
            _ = senses.value(sense).map(|value| agent.set(sense.key, value));
        }
        for list in brains.lists.iter().filter(|list| is_read(&list.readers)) {
            senses.records(list, &mut desk.cells);
            let set = agent.set_list(list.key, &desk.cells);
            debug_assert!(set.is_ok(), "{list:?} is bound by type: {set:?}");
        }
        for (sense, values) in held {
            let (program, id) = (&brains.program, sense.to_bits());
            if let Some(list) = program.list_by_id(id) {
                _ = agent.set_list(list, values);
            } else if let (Some(key), [value]) = (program.value_by_id(id), &values[..])
                && program.role(key) == Role::Sense
            {
                _ = agent.set(key, *value);
            }
        }
        if desk.is_detailed {
            self.note_changes(desk);
        }
    }

    fn note_changes(&mut self, desk: &mut Desk) {
        for (position, (key, sense)) in self.brains.noted.iter().enumerate() {
            let value = self.agent.get(*key);
            let is = value.as_number().or(value.as_flag().map(f32::from)).unwrap_or_default();
            let Some(was) = self.noted.get_mut(position).map(|was| std::mem::replace(was, is)) else {
                self.noted.push(is);
                continue;
            };
            let trend = if was < is { Some(Trend::Raised) } else { (was > is).then_some(Trend::Lowered) };
            let detail = |trend| value.as_flag().map_or(Detail::Moved(*sense, trend), |is| Detail::Sensed(*sense, is));
            desk.note(trend.map(detail).map(What::Detail));
        }
    }

    /// About the bytes that a clone allocates.
    pub fn weight(&self) -> usize {
        self.agent.brain().agent_bytes() + size_of_val(&self.noted[..])
    }

    /// Does nothing if it has started already.
    pub fn start(&mut self, desk: &mut Desk) {
        if !std::mem::replace(&mut self.started, true) {
            self.agent.start(desk.output());
            self.respond(desk);
        }
    }

    pub fn tick(&mut self, dt: f64, desk: &mut Desk) {
        self.agent.tick(dt, desk.output());
        self.respond(desk);
    }

    pub fn stop(mut self, desk: &mut Desk) {
        if self.started {
            self.finished = true;
            self.agent.stop(&mut desk.output);
            self.respond(desk);
        }
    }

    /// Posts each event of its vocabulary that is bound to this one of the sandbox's, and to a tag that `about` has.
    pub fn notice(&mut self, event: Event, about: Option<&Thing>, cargo: &Cargo, desk: &mut Desk) {
        for (key, bound, tag) in &self.brains.clone().events {
            if let Some(id) =
                self.brains.program.id_of(*key).filter(|_| *bound == event && about.is_none_or(|it| it.has(*tag)))
            {
                desk.note(self.deliver(Id::from_bits(id), cargo));
            }
        }
    }

    /// What the body would have noticed, if this is one of the sandbox's own events and has a place.
    pub fn as_notice(&self, event: Id, values: &[Value]) -> Option<Notice> {
        let key = self.brains.program.event_by_id(event.to_bits())?;
        let (_, bound, _) = *self.brains.events.iter().find(|(it, ..)| *it == key)?;
        Some((bound, grounded(values.iter().copied().find_map(Value::as_point)?, self.up())))
    }

    pub fn deliver(&mut self, event: Id, cargo: &Cargo) -> Option<What> {
        let key = self.brains.program.event_by_id(event.to_bits())?;
        self.post(event, &self.landing(self.brains.program.carries(key), cargo))
    }

    pub fn post(&mut self, event: Id, values: &[Value]) -> Option<What> {
        let key = self.brains.program.event_by_id(event.to_bits())?;
        Some(self.agent.post(key, values).map_or_else(refusal, |()| What::Told(event)))
    }

    /// Tells the brain how a task has ended, if it is waiting to hear.
    pub fn report_end(&mut self, task: &Task, end: Progress) -> Option<What> {
        let (program, action) = (&self.brains.program, task.entry);
        let what = match end {
            Progress::Running => return None,
            Progress::Done => What::Done { action, values: Vec::new() },
            Progress::Failed(reason) => What::Failed { action, reason },
            Progress::Found(at) => What::Done {
                action,
                values: self.landing(program.reports(program.action_by_id(action.to_bits())?), &Cargo::at(at)),
            },
        };
        self.report(task, what)
    }

    /// `end` is a [`What::Done`] or a [`What::Failed`]. Gives it back, unless there is nothing to say.
    pub fn report(&mut self, task: &Task, end: What) -> Option<What> {
        let reported = match (task.ticket, &end) {
            (None, What::Done { .. }) => return None,
            (None, _) => Ok(()),
            (Some(ticket), What::Done { values, .. }) => self.agent.report(ticket, Outcome::Done, values),
            (Some(ticket), _) => self.agent.report(ticket, Outcome::Failed, &[]),
        };
        Some(reported.map_or_else(refusal, |()| end))
    }

    fn landing(&self, keys: impl Iterator<Item = ValueKey>, cargo: &Cargo) -> Vec<Value> {
        let implied =
            [cargo.place.map(|at| lifted(at, self.up())), cargo.sender.map(|it| Value::Entity(Some(it.to_bits())))];
        let mut given = cargo.values.clone();
        let landed = keys.map(|key| self.agent.get(key)).map(|now| {
            let fits = |value: &Value| std::mem::discriminant(value) == std::mem::discriminant(&now);
            let own = given.iter().position(fits).map(|position| given.remove(position));
            own.or_else(|| implied.into_iter().flatten().find(fits)).unwrap_or(now)
        });
        landed.collect()
    }

    fn respond(&mut self, desk: &mut Desk) {
        let Desk { output, turn: Some((tick, who)), log, orders, is_detailed, account, .. } = desk else { return };
        account.iter_mut().for_each(|(_, thoughts)| thoughts.extend_from_slice(output.thoughts()));
        let detail =
            |trace: Trace| is_detailed.then(|| Detail::of(trace, &self.brains.program)).flatten().map(What::Detail);
        let faults = output.faults().iter().map(|fault| What::Fault(fault.describe(&self.brains.program)));
        let whats = output
            .trace()
            .iter()
            .filter_map(|trace| self.what(*trace, output).or_else(|| detail(*trace)))
            .chain(faults);
        log.extend(whats.map(|what| Happening { tick: *tick, who: *who, what }));
        orders.extend(output.commands().filter_map(|command| self.order(&command)));
        if !std::mem::replace(&mut self.finished, self.agent.outcome().is_some()) && self.finished {
            desk.note(What::Finished);
        }
    }

    fn what(&self, trace: Trace, output: &Output) -> Option<What> {
        let (program, id) = (&self.brains.program, Id::from_bits);
        Some(match trace {
            Trace::Entered(state) => What::Entered(id(state)),
            Trace::Exited(state) => What::Left(id(state)),
            Trace::Suspended(state) => What::Suspended(id(state)),
            Trace::Resumed(state) => What::Resumed(id(state)),
            Trace::Took(arrow) => What::Took(id(arrow)),
            Trace::Chose(leaf) => What::Chose(id(leaf)),
            Trace::Fired(rule) => What::Fired(id(rule)),
            Trace::Ended(node, Outcome::Failed) => What::GaveUp(id(node)),
            // A container's finishing is an event too, but not one that the designer expects to be heard.
            Trace::Dropped(event) if program.events().any(|it| it == event) => What::Dropped(id(program.id_of(event)?)),
            Trace::Command(position) => {
                let command = output.commands().nth(position)?;
                let given = |value: &Value| {
                    value.as_text().map_or(Given::Value(*value), |it| Given::Text(program.text(it).into()))
                };
                let arguments = command.args.iter().map(given).collect();
                What::Command { op: command.op, action: id(program.id_of(command.action)?), arguments }
            }
            _ => return None,
        })
    }

    fn order(&self, command: &Command) -> Option<Order> {
        let bound = self.brains.actions.iter().find(|bound| bound.key == command.action)?;
        let arguments = Arguments::of(command.args, bound, &self.brains);
        Some(Order { op: command.op, entry: bound.entry, doing: bound.doing, ticket: command.ticket, arguments })
    }
}

fn refusal(error: InputError) -> What {
    What::Fault(error.to_string())
}
