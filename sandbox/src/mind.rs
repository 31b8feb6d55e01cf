//! A brain at work: the only part of the sandbox that drives the runtime.

use std::collections::BTreeMap;
use std::sync::Arc;

use wits_model::world::Action;
use wits_model::{Id, UpAxis};
use wits_runtime::{Agent, Command, InputError, Op, Outcome, Output, Program, Role, Ticket, Trace, Type, Value};

use crate::binding::{grounded, lifted};
use crate::perception::Notice;
use crate::senses::Senses;
use crate::tasks::{Arguments, Progress};
use crate::{Brains, DT, Given, Task, What};

#[derive(Clone, Debug)]
pub(crate) struct Mind {
    brain: Id,
    brains: Arc<Brains>,
    agent: Agent,
    output: Output,
    started: bool,
    finished: bool,
}

/// What a brain did when it was last run, and what it asks of its body.
#[derive(Default)]
pub(crate) struct Response {
    pub whats: Vec<What>,
    pub orders: Vec<Order>,
}

/// A command, in the sandbox's terms.
pub(crate) struct Order {
    pub op: Op,
    pub entry: Id,
    pub action: Option<Action>,
    pub ticket: Ticket,
    pub arguments: Arguments,
}

impl Mind {
    pub fn new(brain: Id, brains: &Arc<Brains>, seed: u64) -> Option<Self> {
        let agent = brains.brain(brain)?.agent(seed);
        Some(Self { brain, brains: brains.clone(), agent, output: Output::new(), started: false, finished: false })
    }

    pub fn running(&self) -> Option<(&Agent, &Program)> {
        self.started.then_some((&self.agent, &self.brains.program))
    }

    pub fn leaves(&self) -> Vec<Id> {
        self.running()
            .map(|(agent, _)| agent.view().leaves.into_iter().map(Id::from_bits).collect())
            .unwrap_or_default()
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
    pub fn take_on(&mut self, brains: &Arc<Brains>) -> Response {
        let Some(edited) = brains.brain(self.brain).filter(|_| !Arc::ptr_eq(&self.brains, brains)) else {
            return Response::default();
        };
        self.agent.move_to(edited, &mut self.output);
        self.brains = brains.clone();
        let mut response = self.response();
        response.whats.insert(0, What::Edited);
        response
    }

    /// Brings a task up to date with an edit, which may have renamed its action. False if the brain no longer runs it.
    pub fn rebind(&self, task: &mut Task) -> bool {
        let key = self.brains.program.action_by_id(task.entry.to_bits());
        task.action = key.and_then(|key| self.brains.action(key));
        task.ticket.map_or(task.action.is_some(), |ticket| self.agent.running().any(|(_, running)| running == ticket))
    }

    pub fn sense(&mut self, senses: &Senses, held: &BTreeMap<Id, Vec<Value>>) {
        let Self { brains, agent, .. } = self;
        for (key, sense) in &brains.senses {
            let set = agent.set(*key, senses.value(*sense));
            debug_assert!(set.is_ok(), "{sense:?} is bound by type: {set:?}");
        }
        for list in &brains.lists {
            let set = agent.set_list(list.key, &senses.records(list));
            debug_assert!(set.is_ok(), "{list:?} is bound by type: {set:?}");
        }
        // A held value that an edit has made unfit is refused, and the sense keeps what it had.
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
    }

    /// None if it has started already.
    pub fn start(&mut self) -> Option<Response> {
        (!std::mem::replace(&mut self.started, true)).then(|| {
            self.agent.start(&mut self.output);
            self.response()
        })
    }

    pub fn tick(&mut self) -> Response {
        self.agent.tick(DT, &mut self.output);
        self.response()
    }

    pub fn stop(mut self) -> Response {
        if !self.started {
            return Response::default();
        }
        self.finished = true;
        self.agent.stop(&mut self.output);
        self.response()
    }

    /// Tells the brain what its body has noticed, if its vocabulary has the event.
    pub fn notice(&mut self, (event, from): Notice) -> Option<What> {
        let (key, _) = *self.brains.events.iter().find(|(_, bound)| *bound == event)?;
        let values = self.landing(self.brains.program.carries(key), from);
        self.post(Id::from_bits(self.brains.program.id_of(key)?), &values)
    }

    /// What the body would have noticed, if this is one of the sandbox's own events and has a place.
    pub fn as_notice(&self, event: Id, values: &[Value]) -> Option<Notice> {
        let key = self.brains.program.event_by_id(event.to_bits())?;
        let (_, bound) = *self.brains.events.iter().find(|(it, _)| *it == key)?;
        Some((bound, grounded(values.iter().copied().find_map(Value::as_point)?, self.up())))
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
                values: self.landing(program.reports(program.action_by_id(action.to_bits())?), at),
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

    /// The values of an event or a report that has a place to tell of: points take it, and the rest stay as they are.
    fn landing(&self, keys: impl Iterator<Item = wits_runtime::ValueKey>, at: glam::Vec2) -> Vec<Value> {
        let is_point = |key| self.brains.program.value_type(key) == Type::Point;
        keys.map(|key| if is_point(key) { lifted(at, self.up()) } else { self.agent.get(key) }).collect()
    }

    fn response(&mut self) -> Response {
        let commands: Vec<Command> = self.output.commands().collect();
        let mut whats: Vec<What> =
            self.output.trace().iter().filter_map(|trace| self.what(*trace, &commands)).collect();
        whats.extend(self.output.faults().iter().map(|fault| What::Fault(fault.describe(&self.brains.program))));
        let orders = commands.iter().filter_map(|command| self.order(command)).collect();
        if !std::mem::replace(&mut self.finished, self.agent.outcome().is_some()) && self.finished {
            whats.push(What::Finished);
        }
        Response { whats, orders }
    }

    fn what(&self, trace: Trace, commands: &[Command]) -> Option<What> {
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
                let command = commands.get(position)?;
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
        let (program, values) = (&self.brains.program, || command.args.iter().copied());
        let arguments = Arguments {
            point: values().find_map(Value::as_point).map(|point| grounded(point, self.up())),
            target: values().find_map(Value::as_entity),
            text: values().find_map(Value::as_text).map(|text| program.text(text).into()),
        };
        let (entry, action) = (Id::from_bits(program.id_of(command.action)?), self.brains.action(command.action));
        Some(Order { op: command.op, entry, action, ticket: command.ticket, arguments })
    }
}

fn refusal(error: InputError) -> What {
    What::Fault(error.to_string())
}
