//! Gives an agent what a line of the script says.

use serde_json::Value as Json;
use wits_importers::table::cell;
use wits_model::rule_table::OTHER;
use wits_runtime::{Agent, InputError, Key, Outcome, Program, Value, ValueKey, VariantKey};

use super::script::{Blend, Message, Tick};
use super::values;
use crate::input::pick;

pub struct Input<'a> {
    program: &'a Program,
    agent: &'a mut Agent,
    warnings: Vec<String>,
}

pub fn variant(program: &Program, name: &str) -> Result<VariantKey, String> {
    let known = || Vec::from_iter(program.variants().filter_map(|variant| program.name_of(variant)));
    program.variant(name).ok_or_else(|| pick::unknown("variant", name, &known()))
}

impl<'a> Input<'a> {
    /// Gives the line's warnings, or else its first error.
    pub fn give(program: &'a Program, agent: &'a mut Agent, tick: &Tick) -> Result<Vec<String>, String> {
        let mut input = Self { program, agent, warnings: Vec::new() };
        tick.blend.iter().try_for_each(|blend| input.blend(blend))?;
        if tick.unlearn {
            input.agent.unlearn();
        }
        tick.set.iter().try_for_each(|(name, json)| input.set(name, json))?;
        tick.events.iter().try_for_each(|event| input.post(event))?;
        tick.done.iter().try_for_each(|report| input.report(report, Outcome::Done))?;
        tick.failed.iter().try_for_each(|report| input.report(report, Outcome::Failed))?;
        Ok(input.warnings)
    }

    fn names(&self, keys: impl Iterator<Item = impl Key>) -> Vec<&'a str> {
        keys.map(|key| self.program.name_of(key).unwrap_or_default()).collect()
    }

    fn blend(&mut self, Blend { from, to, share }: &Blend) -> Result<(), String> {
        let [from, to] = [from, to].map(|name| name.as_deref().map(|name| variant(self.program, name)).transpose());
        self.agent.blend(from?, to?, *share).map_err(|error| format!("The variant cannot be set: {error}."))
    }

    fn set(&mut self, name: &str, json: &Json) -> Result<(), String> {
        let program = self.program;
        // A table's sense also answers to its column's heading.
        let value =
            program.value(name).or_else(|| program.value(&cell::name(name)).filter(|_| program.list(name).is_none()));
        let result = match (value, program.list(name)) {
            (Some(key), _) => {
                let value = values::read(program, name, program.value_type(key), json)?;
                let taken = values::write(program, program.value_type(key), value);
                if taken == OTHER && json.as_str().is_some_and(|word| cell::folded(word) != OTHER) {
                    self.warnings.push(format!("{name} has no option called {json}. It counts as {OTHER}."));
                }
                self.agent.set(key, value)
            }
            (_, Some(list)) => self.agent.set_list(list, &values::read_list(program, list, json)?),
            _ => {
                let known = [self.names(program.values()), self.names(program.lists())].concat();
                return Err(pick::unknown("value", name, &known));
            }
        };
        result.map_err(|error| format!("{name} cannot be set: {error}."))
    }

    fn post(&mut self, event: &Message) -> Result<(), String> {
        let (program, name) = (self.program, event.name.as_str());
        let mut prefixes = std::iter::successors(Some(name), |name| Some(name.rsplit_once('.')?.0));
        let found = prefixes.find_map(|prefix| Some((prefix, program.event(prefix)?)));
        match found {
            Some((prefix, _)) if prefix == name => {}
            Some((prefix, _)) => {
                self.warnings.push(format!("There is no event called \"{name}\". It counts as {prefix}."))
            }
            None => {
                let unknown = pick::unknown("event", name, &self.names(program.events()));
                self.warnings.push(format!("{unknown} Only * matches it."));
            }
        }
        let (key, values) = match found {
            Some((_, key)) => (key, self.carried(event, program.carries(key).collect())?),
            None => (program.other_event(), Vec::new()),
        };
        match self.agent.post(key, &values) {
            // The tick lists a full queue among its faults.
            Ok(()) | Err(InputError::QueueFull) => Ok(()),
            Err(error) => Err(format!("{name} cannot be posted: {error}.")),
        }
    }

    fn report(&mut self, report: &Message, outcome: Outcome) -> Result<(), String> {
        let (program, name) = (self.program, report.name.as_str());
        let action =
            program.action(name).ok_or_else(|| pick::unknown("action", name, &self.names(program.actions())))?;
        let values = self.carried(report, program.reports(action).collect())?;
        let Some((_, ticket)) = self.agent.running().find(|(other, _)| *other == action) else {
            self.warnings.push(format!("{name} is not running, so its report is ignored."));
            return Ok(());
        };
        self.agent.report(ticket, outcome, &values).map_err(|error| format!("{name}'s report fails: {error}."))
    }

    /// A value for each place that a message's values land in, or none if it has none.
    fn carried(&self, message: &Message, landings: Vec<ValueKey>) -> Result<Vec<Value>, String> {
        let (program, known) = (self.program, self.names(landings.iter().copied()));
        if let Some(other) = message.values.keys().find(|name| !known.contains(&name.as_str())) {
            return Err(pick::unknown(&format!("value of {}", message.name), other, &known));
        }
        let value = |(key, name): (ValueKey, &str)| match message.values.get(name) {
            Some(json) => values::read(program, name, program.value_type(key), json),
            None => Ok(self.agent.get(key)),
        };
        landings.into_iter().zip(known).filter(|_| !message.values.is_empty()).map(value).collect()
    }
}
