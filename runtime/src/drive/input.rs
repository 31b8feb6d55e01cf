//! What the game gives an agent: senses, events and reports.

use core::borrow::Borrow;

use crate::agent::Writable;
use crate::block::Words;
use crate::format::{self, Event};
use crate::load::QueueLayout;
use crate::plan::ActionSlot;
use crate::run::Mark;
use crate::{Agent, EventKey, InputError, ListKey, Outcome, Ticket, Type, Value, ValueKey};

impl<H: Writable> Agent<H> {
    /// Writes a sense, or overrides a setting or a memory. It lasts until it is written again.
    #[inline]
    pub fn set(&mut self, key: ValueKey, value: impl Into<Value>) -> Result<(), InputError> {
        let (plan, value) = (&self.brain.borrow().0, value.into());
        let Some(variable) = plan.logic().values.get(key.0) else {
            return Err(if plan.program.0.fact(key).is_some() { InputError::ReadOnly } else { InputError::ForeignKey });
        };
        self.check(variable.ty(), value)?;
        if let Some(at) = plan.header.values[key.0] {
            self.block.set_value(at, variable.ty(), variable.clamp(value));
        }
        Ok(())
    }

    /// Replaces a list's records. `cells` holds them one after another, each with a value for every column.
    pub fn set_list(&mut self, key: ListKey, cells: &[Value]) -> Result<(), InputError> {
        let list = self.brain.borrow().0.logic().lists.get(key.0).ok_or(InputError::ForeignKey)?;
        let records = list.records_in(cells.len())?;
        let typed = || list.columns.iter().cycle().map(|column| column.ty).zip(cells.iter().copied());
        typed().try_for_each(|(ty, cell)| self.check(ty, cell))?;
        if let Some(count_at) = self.brain.borrow().0.header.lists[key.0] {
            self.block[count_at] = records as u32;
            let mut at = count_at + 1;
            for (ty, cell) in typed() {
                self.block.set_value(at, ty, cell);
                at += ty.words();
            }
        }
        Ok(())
    }

    /// Queues an event for the next tick. `values` is empty, or has one for each sense that the event
    /// [carries](crate::Program::carries). They land when the event is handled.
    pub fn post(&mut self, event: EventKey, values: &[Value]) -> Result<(), InputError> {
        let plan = &self.brain.borrow().0;
        let carries = match plan.logic().events.get(event.0) {
            Some(event) => &event.carries[..],
            None if event.0 == Event::OTHER => &[],
            None => return Err(InputError::ForeignKey),
        };
        self.check_all(carries, values)?;
        let Some(queue) = plan.header.posted.filter(|_| !Mark::Stopped.is_on(&self.block)) else { return Ok(()) };
        Mark::note_event(&mut self.block);
        let Some(entry) = queue.push(&mut self.block) else {
            Mark::Overflowed.set(&mut self.block);
            return Err(InputError::QueueFull);
        };
        plan.pack(&mut self.block, entry, QueueLayout::POSTED_VALUES, event.0, values);
        Ok(())
    }

    /// Says that a lasting action has ended. `values` is empty, or has one for each memory that the action
    /// [reports](crate::Program::reports). A report on an action that is no longer running changes nothing.
    pub fn report(&mut self, ticket: Ticket, outcome: Outcome, values: &[Value]) -> Result<(), InputError> {
        let plan = &self.brain.borrow().0;
        let Some((action, _, slot)) = plan.running(&self.block).find(|(_, its, _)| *its == ticket) else {
            return Ok(());
        };
        let reports = &plan.logic().actions[action].reports;
        self.check_all(reports, values)?;
        plan.land(&mut self.block, reports, values.iter().copied());
        ActionSlot::Reported(outcome).write(&mut self.block, slot);
        Mark::Told.set(&mut self.block);
        Ok(())
    }

    #[inline]
    fn check(&self, ty: format::Type, value: Value) -> Result<(), InputError> {
        let fits = match (ty, value) {
            (format::Type::Choice(choice), Value::Choice(option)) => {
                (option as usize) < self.brain.borrow().0.logic().choices[choice].options.len()
            }
            (format::Type::Flag, Value::Flag(_))
            | (format::Type::Number, Value::Number(_))
            | (format::Type::Point, Value::Point(_))
            | (format::Type::Entity, Value::Entity(_)) => true,
            _ => false,
        };
        if fits { Ok(()) } else { Err(InputError::WrongType { expected: Type::of(ty) }) }
    }

    fn check_all(&self, landings: &[usize], values: &[Value]) -> Result<(), InputError> {
        if !values.is_empty() && values.len() != landings.len() {
            return Err(InputError::WrongCount { found: values.len(), expected: landings.len() });
        }
        self.brain.borrow().0.logic().types(landings).zip(values).try_for_each(|(ty, value)| self.check(ty, *value))
    }
}
