//! Reading and writing agents by a binding's numbers. Options, columns and arguments go by its numbers too.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::item::Item;
use super::{Binding, Kind};
use crate::agent::Writable;
use crate::block::Words;
use crate::format::Field;
use crate::{
    Agent, Brain, Command, EventKey, Home, InputError, Op, Outcome, Ticket, Type, Value, ValueKey, VariantKey,
};

/// An event or a report with no more values than this is given without allocating.
const FEW: usize = 8;

/// What is asked of a lasting action whose arguments are `A`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lasting<A> {
    /// Start it, and report when it ends.
    Start(Ticket, A),
    /// Its live arguments have changed.
    Update(Ticket, A),
    /// Stop it. It needs no report.
    Cancel(Ticket),
}

impl<A> Lasting<A> {
    /// None if the command is instant, or its arguments cannot be read.
    pub fn of(command: &Command, arguments: impl FnOnce() -> Option<A>) -> Option<Self> {
        match command.op {
            Op::Do => None,
            Op::Start => Some(Self::Start(command.ticket, arguments()?)),
            Op::Update => Some(Self::Update(command.ticket, arguments()?)),
            Op::Cancel => Some(Self::Cancel(command.ticket)),
        }
    }
}

impl Binding {
    /// As [`Agent::get`].
    #[inline]
    pub fn get(&self, agent: &Agent<impl Home>, number: usize) -> Result<Value, InputError> {
        let item = self.item(agent.brain(), Kind::Value, number)?;
        Ok(self.outward(item, agent.get(ValueKey(item.position))))
    }

    /// As [`Agent::set`].
    #[inline]
    pub fn set(&self, agent: &mut Agent<impl Writable>, number: usize, value: Value) -> Result<(), InputError> {
        let item = self.item(agent.brain(), Kind::Value, number)?;
        agent.set(ValueKey(item.position), self.inward(item, value)?)
    }

    /// As [`Agent::blend`]. From a variant to itself, it is [`Agent::set_variant`].
    pub fn blend(
        &self,
        agent: &mut Agent<impl Writable>,
        from: Option<usize>,
        to: Option<usize>,
        share: f32,
    ) -> Result<(), InputError> {
        self.check_program(agent.brain())?;
        let key = |number| self.item(agent.brain(), Kind::Variant, number).map(|item| VariantKey(item.position));
        let (from, to) = (from.map(key).transpose()?, to.map(key).transpose()?);
        agent.blend(from, to, share)
    }

    /// As [`Agent::list`].
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub fn list(&self, agent: &Agent<impl Home>, number: usize) -> Result<Vec<Value>, InputError> {
        let list = self.item(agent.brain(), Kind::List, number)?;
        let cells: Vec<Value> = agent.list(crate::ListKey(list.position)).collect();
        let records = cells.chunks_exact(list.parts.len().max(1));
        Ok(records.flat_map(|record| list.parts.iter().map(|it| self.outward(it, record[it.position]))).collect())
    }

    /// As [`Agent::set_list`]. It goes through the cells more than once, and allocates nothing.
    pub fn set_list(
        &self,
        agent: &mut Agent<impl Writable>,
        number: usize,
        cells: impl Iterator<Item = Value> + Clone,
    ) -> Result<(), InputError> {
        let list = self.item(agent.brain(), Kind::List, number)?;
        let stored = &self.program.0.logic.lists[list.position];
        let records = stored.records_in(cells.clone().count())?;
        let columns = || (0..records).flat_map(|record| list.parts.iter().map(move |column| (record, column)));
        columns().zip(cells.clone()).try_for_each(|((_, column), cell)| self.inward(column, cell).map(drop))?;

        let Some(count_at) = agent.brain().0.header.lists[list.position] else { return Ok(()) };
        agent.block[count_at] = records as u32;
        let record_words = Field::words(&stored.columns);
        for ((record, column), cell) in columns().zip(cells) {
            let at = count_at + 1 + record * record_words + Field::words(&stored.columns[..column.position]);
            agent.block.set_value(at, stored.columns[column.position].ty, self.inward(column, cell)?);
        }
        Ok(())
    }

    /// As [`Agent::post`].
    pub fn post(&self, agent: &mut Agent<impl Writable>, number: usize, values: &[Value]) -> Result<(), InputError> {
        let event = self.item(agent.brain(), Kind::Event, number)?;
        self.reordered(&event.parts, values, |values| agent.post(EventKey(event.position), values))
    }

    /// As [`Agent::report`]. With an action's number, it refuses the ticket of any other action.
    pub fn report(
        &self,
        agent: &mut Agent<impl Writable>,
        action: Option<usize>,
        ticket: Ticket,
        outcome: Outcome,
        values: &[Value],
    ) -> Result<(), InputError> {
        self.check_program(agent.brain())?;
        let running = agent.brain().0.running(&agent.block).find(|(_, its, _)| *its == ticket);
        let Some(number) = running.map(|(position, ..)| self.action_numbers[position]) else { return Ok(()) };
        if action.is_some_and(|meant| meant != number) {
            return Err(InputError::OtherAction);
        }
        let reports = &self.table(Kind::Action)[number].reports;
        self.reordered(reports, values, |values| agent.report(ticket, outcome, values))
    }

    /// The argument for the parameter with this number. A cancel has none.
    #[inline]
    pub fn argument(&self, command: &Command, number: usize) -> Option<Value> {
        let parameter = self.table(Kind::Action)[self.action_number(command.action)?].parts.get(number)?;
        Some(self.outward(parameter, *command.args.get(parameter.position)?))
    }

    #[inline]
    pub(super) fn item(&self, brain: &Brain, kind: Kind, number: usize) -> Result<&Item, InputError> {
        self.check_program(brain)?;
        self.table(kind).get(number).ok_or(InputError::ForeignKey)
    }

    #[inline]
    fn check_program(&self, brain: &Brain) -> Result<(), InputError> {
        if Arc::ptr_eq(&brain.program().0, &self.program.0) { Ok(()) } else { Err(InputError::OtherProgram) }
    }

    #[inline]
    fn options(&self, item: &Item) -> &[Item] {
        let Some(Type::Choice(choice)) = item.shape.ty() else { return &[] };
        &self.table(Kind::Choice)[self.choice_numbers[choice.0]].parts
    }

    /// A value from the game, as the export numbers it.
    #[inline]
    fn inward(&self, item: &Item, value: Value) -> Result<Value, InputError> {
        let expected = item.shape.ty().ok_or(InputError::ForeignKey)?;
        let fitting = match (expected, value) {
            (_, Value::Choice(number)) => {
                self.options(item).get(number as usize).map(|option| Value::Choice(option.position as u32))
            }
            (Type::Flag, Value::Flag(_)) | (Type::Number, Value::Number(_)) => Some(value),
            (Type::Point, Value::Point(_)) | (Type::Entity, Value::Entity(_)) => Some(value),
            _ => None,
        };
        fitting.ok_or(InputError::WrongType { expected })
    }

    #[inline]
    fn outward(&self, item: &Item, value: Value) -> Value {
        let Value::Choice(position) = value else { return value };
        let number = self.options(item).iter().position(|option| option.position == position as usize);
        number.map_or(value, |number| Value::Choice(number as u32))
    }

    fn reordered(
        &self,
        parts: &[Item],
        values: &[Value],
        give: impl FnOnce(&[Value]) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        if values.len() != parts.len() {
            // Having none is allowed, and the agent refuses any other count.
            return give(values);
        }
        let (mut few, mut many) = ([Value::Flag(false); FEW], Vec::new());
        let ordered = few.get_mut(..values.len()).unwrap_or_else(|| {
            many.extend_from_slice(values);
            &mut many
        });
        for (part, value) in parts.iter().zip(values) {
            ordered[part.position] = self.inward(part, *value)?;
        }
        give(ordered)
    }
}
