//! Restores what lies outside the graphs: clock, values, lists, timers, cooldowns and queues.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use crate::block::Words;
use crate::format::{Event, Id, List, Place, Type, Variable};
use crate::load::{Header, QueueLayout};
use crate::plan::Frame;
use crate::saved::form::{self, Datum};
use crate::saved::places;
use crate::saved::restorer::{Restore, bounded, positions};
use crate::{TextKey, Value};

impl Restore<'_> {
    pub(super) fn header(&mut self, saved: &form::Whole) {
        let (plan, header, logic) = (self.plan, &self.plan.header, self.plan.logic());
        self.block.set_time(Header::CLOCK, self.now);
        header.nature.zip(saved.nature).into_iter().for_each(|(at, nature)| self.block[at] = nature);
        header.last_ticket.into_iter().for_each(|at| self.block[at] = saved.last_ticket);
        self.variables(&saved.values, plan.frame(0), &logic.values, Place::Shared);

        let timers = positions(logic.timers.iter().copied());
        let cooldowns: BTreeMap<_, _> = places::cooldowns(plan).into_iter().collect();
        let timers = saved.timers.iter().filter_map(|(id, time)| Some((header.timers[*timers.get(id)?]?, *time)));
        let cooldowns = saved.cooldowns.iter().filter_map(|(arrow, time)| Some((*cooldowns.get(arrow)?, *time)));
        timers.chain(cooldowns).for_each(|(at, time)| self.block.set_time(at, bounded(time)));

        let lasts: BTreeSet<_> = saved.lasts.iter().collect();
        let lasts = places::lasts(plan).into_iter().filter(|(rule, ..)| lasts.contains(rule));
        lasts.for_each(|(_, at, word)| self.block[at] = word);

        let lists = positions(saved.lists.iter().map(|list| list.id));
        for (list, at) in logic.lists.iter().zip(&header.lists) {
            lists.get(&list.id).zip(*at).into_iter().for_each(|(it, at)| self.list(&saved.lists[*it], list, at));
        }
        let events = positions(logic.events.iter().map(|event| event.id));
        saved.sent.iter().for_each(|it| self.enqueue(it, &events, header.sent, QueueLayout::SENT_VALUES));
        saved.posted.iter().for_each(|it| self.enqueue(it, &events, header.posted, QueueLayout::POSTED_VALUES));
    }

    /// None if it has another type, or is an option or a text that is gone.
    pub(super) fn value(&self, datum: &Datum, ty: Type) -> Option<Value> {
        let logic = self.plan.logic();
        Some(match (datum, ty) {
            (Datum::Flag(flag), Type::Flag) => Value::Flag(*flag),
            (Datum::Number(number), Type::Number) => Value::Number(*number),
            (Datum::Point(point), Type::Point) => Value::Point(*point),
            (Datum::Entity(entity), Type::Entity) => Value::Entity(*entity),
            (Datum::Text(text), Type::Text) => Value::Text(TextKey(logic.texts.iter().position(|it| it == text)?)),
            (Datum::Option(option), Type::Choice(choice)) => {
                Value::Choice(logic.choices[choice].options.iter().position(|it| it == option)? as u32)
            }
            _ => return None,
        })
    }

    pub(super) fn variables(
        &mut self,
        saved: &[(Id, Datum)],
        frame: Frame,
        all: &[Variable],
        place: fn(usize) -> Place,
    ) {
        let twins = positions(all.iter().map(|variable| variable.id));
        for (id, datum) in saved {
            match twins.get(id).and_then(|twin| Some((*twin, self.value(datum, all[*twin].ty())?))) {
                Some((twin, value)) => self.plan.write(self.block, frame, place(twin), value),
                None => self.lose(*id),
            }
        }
    }

    fn list(&mut self, saved: &form::List, list: &List, at: usize) {
        let (records, columns) = (saved.records.min(list.most), positions(saved.columns.iter().map(|(id, _)| *id)));
        self.block[at] = records as u32;
        for (position, column) in list.columns.iter().enumerate() {
            let cells = columns.get(&column.id).map_or(&[][..], |found| &saved.columns[*found].1);
            for (datum, at) in cells.iter().take(records).zip(places::cells(list, at, position)) {
                self.value(datum, column.ty).into_iter().for_each(|it| _ = self.block.set_value(at, column.ty, it));
            }
        }
    }

    fn enqueue(
        &mut self,
        saved: &form::Queued,
        events: &BTreeMap<Id, usize>,
        queue: Option<QueueLayout>,
        values_at: usize,
    ) {
        let (plan, event) = (self.plan, saved.event.map_or(Some(Event::OTHER), |id| events.get(&id).copied()));
        let Some((event, entry)) = event.and_then(|event| Some((event, queue?.push(self.block)?))) else {
            return saved.event.into_iter().for_each(|id| self.lose(id));
        };
        // A value that the event did not bring is the sense's present one.
        let carries = plan.logic().events.get(event).filter(|_| saved.values.is_some()).map(|event| &event.carries);
        let values = carries.into_iter().flatten().map(|sense| {
            let variable = &plan.logic().values[*sense];
            let brought = saved.values.iter().flatten().find(|(id, _)| *id == variable.id);
            let brought = brought.and_then(|(_, datum)| self.value(datum, variable.ty()));
            brought.unwrap_or_else(|| plan.read(self.block, plan.frame(0), Place::Shared(*sense)))
        });
        let values: Vec<Value> = values.collect();
        plan.pack(self.block, entry, values_at, event, &values);
        if let Some((due, tag)) = saved.delay.filter(|_| values_at == QueueLayout::SENT_VALUES) {
            self.block.set_time(entry + QueueLayout::DUE, bounded(due));
            self.block[entry + QueueLayout::TAG] = tag;
        }
    }
}
