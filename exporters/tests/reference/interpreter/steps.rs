//! Steps, which happen at once.

use std::collections::BTreeMap;

use wits_model::language::{Call, Expression, Step, StepKind};
use wits_model::{Entry, EntryKind, Id, Project, Slot, Variable};

use super::Interpreter;
use super::events::Event;
use super::expression::Place;
use crate::feature::Feature;
use crate::observation::{Command, Value};

/// The starting values of a graph's own variables, or of the shared ones.
pub fn defaults(project: &Project, owner: Option<Id>) -> BTreeMap<Id, Value> {
    let default = |entry: &Entry| {
        Some(match entry.kind.variable()? {
            Variable::Flag(flag) => Value::Flag(*flag),
            Variable::Number { default, .. } => Value::Number(*default),
            Variable::Point(point) => Value::Point(*point),
            Variable::Entity => Value::Entity(None),
            Variable::Choice { choice, default } => {
                Value::Option(default.unwrap_or(project.vocabulary.get(*choice)?.kind.options()[0].id))
            }
        })
    };
    let owned = project.vocabulary.iter().filter(|entry| entry.owner == owner);
    owned.filter_map(|entry| Some((entry.id, default(entry)?))).collect()
}

impl<'a> Interpreter<'a> {
    pub fn write(&mut self, user: usize, id: Id, mut value: Value) {
        let entry = self.entry(id);
        if let EntryKind::Memory(variable) | EntryKind::Parameter(variable) = &entry.kind
            && let Variable::Number { range: Some(range), .. } = variable
        {
            let clamped = Value::Number(value.number().max(range.min).min(range.max));
            self.saw_if(clamped != value, Feature::Clamped);
            value = clamped;
        }
        let values = if entry.owner.is_some() { &mut self.uses[user].locals } else { &mut self.values };
        values.insert(id, value);
    }

    pub fn run_slot(&mut self, place: Place, slot: Slot) {
        for step in self.analysis.steps(self.site(place.node.user, place.item, slot)) {
            self.run_step(place, step);
        }
    }

    pub fn run_step(&mut self, place: Place, step: &'a Step) {
        match &step.kind {
            StepKind::Note(_) => {}
            StepKind::Set { memory, value } => {
                let value = self.value(place, value);
                self.write(place.node.user, *memory, value);
                self.saw_if(self.entry(*memory).owner.is_some(), Feature::LocalWritten);
                self.unsettled = true;
            }
            StepKind::Do(call) => {
                let arguments = self.arguments(place, call);
                self.commands.push(Command::Do(self.entry(call.action).name.clone(), arguments));
            }
            StepKind::StartTimer { timer, duration } => {
                let ready = self.now + self.time(place, duration);
                self.timers.insert(*timer, ready);
                self.unsettled = true;
            }
            StepKind::Raise { event, values } => {
                let event = self.event(place, *event, values);
                self.raise(event);
            }
            StepKind::Send { event, values, delay, tag } => {
                let event = self.event(place, *event, values);
                let delay = delay.as_ref().map_or(0, |delay| self.time(place, delay));
                self.send(event, delay, tag.clone());
            }
            StepKind::Cancel(pending) => self.cancel_sends(pending),
            StepKind::Reward { amount, only } => {
                let amount = self.value(place, amount).number();
                self.reward(amount, *only);
            }
            StepKind::Unlearn { only } => self.unlearn(*only),
            StepKind::If { arms, otherwise } => {
                self.arm(place, arms, otherwise).iter().for_each(|step| self.run_step(place, step));
            }
            StepKind::Hold(_) | StepKind::Wait { .. } | StepKind::Run { .. } | StepKind::Fail => {
                unreachable!("only an activity takes time")
            }
        }
    }

    pub fn arm(&mut self, place: Place, arms: &'a [(Expression, Vec<Step>)], otherwise: &'a [Step]) -> &'a [Step] {
        arms.iter().find(|(condition, _)| self.value(place, condition).flag()).map_or(otherwise, |(_, steps)| steps)
    }

    pub fn arguments(&mut self, place: Place, call: &Call) -> Vec<Value> {
        call.arguments.iter().map(|argument| self.value(place, &argument.value)).collect()
    }

    fn event(&mut self, place: Place, id: Id, values: &[Expression]) -> Event {
        Event { id, values: values.iter().map(|value| self.value(place, value)).collect(), finished_in: None }
    }
}
