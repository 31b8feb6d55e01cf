//! Carries over what lies outside the graphs: clock, values, lists, timers and queues.

use alloc::vec::Vec;

use super::{Move, positions};
use crate::Value;
use crate::block::{TIME_WORDS, Words};
use crate::format::{Field, List, Place, Type, Variable};
use crate::load::{Header, QueueLayout};
use crate::run::{Frame, Signal};

impl Move<'_> {
    pub(super) fn carry_header(&mut self) {
        let (old, new) = (&self.old.header, &self.new.header);
        let (old_logic, new_logic) = (self.old.logic(), self.new.logic());
        self.copy(Some(Header::STATUS), Some(Header::STATUS), Header::CLOCK + TIME_WORDS);
        self.copy(old.random, new.random, 2);
        self.copy(old.last_ticket, new.last_ticket, 1);
        self.carry_variables(self.old.frame(0), self.new.frame(0), &old_logic.values, &new_logic.values, Place::Shared);

        let timers = positions(new_logic.timers.iter().copied());
        for (id, from) in old_logic.timers.iter().zip(&old.timers) {
            self.copy(*from, timers.get(id).and_then(|timer| new.timers[*timer]), TIME_WORDS);
        }
        let lists = positions(new_logic.lists.iter().map(|list| list.id));
        for (list, from) in old_logic.lists.iter().zip(&old.lists) {
            if let Some((from, (twin, to))) = from.zip(lists.get(&list.id).and_then(|it| Some((*it, new.lists[*it]?))))
            {
                self.carry_list(list, from, &new_logic.lists[twin], to);
            }
        }
        self.carry_queue(old.sent, new.sent, QueueLayout::SENT_VALUES);
        self.carry_queue(old.posted, new.posted, QueueLayout::POSTED_VALUES);
    }

    pub(super) fn copy(&mut self, from: Option<usize>, to: Option<usize>, words: usize) {
        if let Some((from, to)) = from.zip(to) {
            self.to[to..to + words].copy_from_slice(&self.from[from..from + words]);
        }
    }

    /// A value that still stands at the designer's old default takes the new one, unless the brain writes it.
    pub(super) fn carry_variables(
        &mut self,
        from: Frame,
        to: Frame,
        old: &[Variable],
        new: &[Variable],
        place: fn(usize) -> Place,
    ) {
        let twins = positions(new.iter().map(|variable| variable.id));
        for (position, variable) in old.iter().enumerate() {
            let value = self.old.read(self.from, from, place(position));
            let twin = twins.get(&variable.id).copied();
            match twin.and_then(|twin| Some((twin, self.convert(value, variable.ty(), new[twin].ty())?))) {
                _ if value == variable.first_value() && variable.writer != crate::format::Writer::Brain => {}
                Some((twin, value)) => self.new.write(self.to, to, place(twin), value),
                None => self.moved.lost.push(variable.id.into()),
            }
        }
    }

    fn convert(&self, value: Value, old: Type, new: Type) -> Option<Value> {
        let (Type::Choice(old), Type::Choice(new)) = (old, new) else { return (old == new).then_some(value) };
        let option = self.old.logic().choices[old].options.get(value.as_choice()? as usize)?;
        let position = self.new.logic().choices[new].options.iter().position(|other| other == option)?;
        Some(Value::Choice(position as u32))
    }

    fn carry_list(&mut self, old: &List, from: usize, new: &List, to: usize) {
        let records = (self.from[from] as usize).min(new.most);
        self.to[to] = records as u32;
        let cell = |list: &List, at: usize, record: usize, column: usize| {
            at + 1 + record * Field::words(&list.columns) + Field::words(&list.columns[..column])
        };
        for (column, field) in old.columns.iter().enumerate() {
            let Some(twin) = new.columns.iter().position(|other| other.id == field.id) else { continue };
            for record in 0..records {
                let (value, ty) = (self.from.value(cell(old, from, record, column), field.ty), new.columns[twin].ty);
                if let Some(value) = self.convert(value, field.ty, ty) {
                    self.to.set_value(cell(new, to, record, twin), ty, value);
                }
            }
        }
    }

    fn carry_queue(&mut self, old: Option<QueueLayout>, new: Option<QueueLayout>, values_at: usize) {
        let (old_events, new_events) = (&self.old.logic().events, &self.new.logic().events);
        for from in old.into_iter().flat_map(|queue| queue.entries(self.from)) {
            let event = QueueLayout::event(&self.from[from..]);
            let id = old_events.get(event).map(|event| event.id);
            let twin = id.map_or(Some(Signal::OTHER), |id| new_events.iter().position(|other| other.id == id));
            let Some((twin, to)) = twin.and_then(|twin| Some((twin, new?.push(self.to)?))) else {
                self.moved.lost.extend(id.map(u64::from));
                continue;
            };
            self.copy(Some(from), Some(to), values_at);
            let values =
                self.carried(event, from + values_at, twin).filter(|_| QueueLayout::has_values(&self.from[from..]));
            self.new.pack(self.to, to, values_at, twin, &values.unwrap_or_default());
        }
    }

    /// A queued event's values, as its twin takes them. One that it did not bring is the sense's present value.
    fn carried(&self, event: usize, at: usize, twin: usize) -> Option<Vec<Value>> {
        let (old, new) = (self.old.logic(), self.new.logic());
        let values = new.events.get(twin)?.carries.iter().map(|sense| {
            let brought = self.old.cargo(event).find(|(_, its, _)| old.values[*its].id == new.values[*sense].id);
            let brought = brought.and_then(|(_, its, offset)| {
                let ty = old.values[its].ty();
                self.convert(self.from.value(at + offset, ty), ty, new.values[*sense].ty())
            });
            brought.unwrap_or_else(|| self.new.read(self.to, self.new.frame(0), Place::Shared(*sense)))
        });
        Some(values.collect())
    }
}
