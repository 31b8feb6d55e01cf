//! Reads a block into the saved form.

use alloc::vec::Vec;

use super::form::{self, Datum, Life, Stage};
use super::kind::Keep;
use super::{lessons, likeness, places};
use crate::block::{Block, Words};
use crate::format::{Call, Id, List, Type, Variable, Writer, with_kind};
use crate::load::{Header, QueueLayout};
use crate::plan::{ActionSlot, Frame, Host, Plan, Progress, Status, countdowns};
use crate::run::Mark;
use crate::{Outcome, Value};

struct Capture<'a> {
    plan: &'a Plan,
    block: &'a Block,
    uses: Vec<form::Use>,
}

pub(super) fn whole(plan: &Plan, block: &Block) -> form::Whole {
    let (header, logic, mut this) = (&plan.header, plan.logic(), Capture { plan, block, uses: Vec::new() });
    this.add_use(plan.frame(0));
    let values = logic.values.iter().zip(&header.values).filter_map(|(it, at)| this.variable(it, (*at)?));
    let timers = logic.timers.iter().zip(&header.timers).filter_map(|(id, at)| Some((*id, block.time((*at)?))));
    let lists = logic.lists.iter().zip(&header.lists).filter_map(|(list, at)| Some(this.list(list, (*at)?)));
    let cooldowns = places::cooldowns(plan).into_iter().map(|(arrow, at)| (arrow, block.time(at)));
    let clock = block.time(Header::CLOCK);
    form::Whole {
        fingerprint: plan.program.fingerprint(),
        brain: plan.id,
        life: match (Mark::Started.is_on(block), Mark::Stopped.is_on(block)) {
            (_, true) => Life::Stopped,
            (true, _) => Life::Running,
            _ => Life::New,
        },
        has_overflowed: Mark::Overflowed.is_on(block),
        clock,
        random: header.random.map(|at| block.time(at)),
        nature: header.nature.map(|at| block[at]),
        last_ticket: header.last_ticket.map_or(0, |at| block[at]),
        values: values.collect(),
        timers: timers.filter(|(_, ready)| *ready > clock).collect(),
        lists: lists.collect(),
        sent: this.queue(header.sent, QueueLayout::SENT_VALUES),
        posted: this.queue(header.posted, QueueLayout::POSTED_VALUES),
        cooldowns: cooldowns.filter(|(_, reopens)| *reopens > clock).collect(),
        lasts: places::lasts(plan).into_iter().filter(|(_, at, word)| block[*at] == *word).map(|it| it.0).collect(),
        lessons: lessons::capture(plan, block),
        uses: this.uses,
    }
}

impl Capture<'_> {
    fn datum(&self, at: usize, ty: Type) -> Datum {
        match (self.block.value(at, ty), ty) {
            (Value::Flag(flag), _) => Datum::Flag(flag),
            (Value::Number(number), _) => Datum::Number(number),
            (Value::Point(point), _) => Datum::Point(point),
            (Value::Entity(entity), _) => Datum::Entity(entity),
            (Value::Text(text), _) => Datum::Text(self.plan.program.text(text).into()),
            (Value::Choice(option), ty) => {
                let options = if let Type::Choice(it) = ty { &self.plan.logic().choices[it].options[..] } else { &[] };
                Datum::Option(options.get(option as usize).copied().unwrap_or_default())
            }
        }
    }

    /// One that stands at the designer's default is left out, so that it takes the default of an edited brain.
    fn variable(&self, variable: &Variable, at: usize) -> Option<(Id, Datum)> {
        let is_own = variable.writer == Writer::Brain || self.block.value(at, variable.ty()) != variable.first_value();
        is_own.then(|| (variable.id, self.datum(at, variable.ty())))
    }

    fn list(&self, list: &List, at: usize) -> form::List {
        let records = self.block[at] as usize;
        let columns = list.columns.iter().enumerate().map(|(position, column)| {
            (column.id, places::cells(list, at, position).take(records).map(|at| self.datum(at, column.ty)).collect())
        });
        form::List { id: list.id, records, columns: columns.collect() }
    }

    fn queue(&self, queue: Option<QueueLayout>, values_at: usize) -> Vec<form::Queued> {
        let (logic, is_sent) = (self.plan.logic(), values_at == QueueLayout::SENT_VALUES);
        let entries = queue.into_iter().flat_map(|queue| queue.entries(self.block)).map(|at| {
            let event = QueueLayout::event(&self.block[at..]);
            let values = self.plan.cargo(event).map(|(_, sense, offset)| {
                (logic.values[sense].id, self.datum(at + values_at + offset, logic.values[sense].ty()))
            });
            form::Queued {
                event: logic.events.get(event).map(|event| event.id),
                delay: is_sent.then(|| (self.block.time(at + QueueLayout::DUE), self.block[at + QueueLayout::TAG])),
                values: QueueLayout::has_values(&self.block[at..]).then(|| values.collect()),
            }
        });
        entries.collect()
    }

    /// Its position among the uses, unless it is stopped.
    fn add_use(&mut self, frame: Frame) -> Option<usize> {
        let (block, graph) = (self.block, frame.graph);
        if frame.status(block) == Status::Stopped {
            return None;
        }
        let hosts: Vec<Host> = frame.hosts(block, frame.nodes()).chain(frame.suspended_hosts(block)).collect();
        let body = with_kind!(&graph.body, it => it.capture(self.plan, block, frame));
        let locals = graph.locals.iter().zip(&graph.layout.locals);
        let happened = block.ones(frame.bits(graph.layout.happened), 0..graph.happenings.len());
        let captured = form::Use {
            graph: graph.id,
            locals: locals.filter_map(|(local, at)| self.variable(local, frame.at + at)).collect(),
            happened: happened.map(|it| likeness::of_events(self.plan.logic(), graph, &graph.happenings[it])).collect(),
            body,
            activities: hosts.into_iter().filter_map(|host| Some((host.scope.item, self.activity(host)?))).collect(),
        };
        self.uses.push(captured);
        Some(self.uses.len() - 1)
    }

    fn activity(&mut self, host: Host) -> Option<form::Activity> {
        let (plan, block) = (self.plan, self.block);
        let progress = match host.progress(block) {
            Progress::Unbegun => return None,
            Progress::Ended(outcome) => form::Progress::Ended { failed: outcome == Outcome::Failed },
            Progress::Waiting { step, heard } => form::Progress::Waiting(form::Waiting {
                step,
                heard,
                deadlines: countdowns(host, host.waiting_at(block)).map(|(_, at)| block.time(at)).collect(),
                calls: host.calls(block).map(|(call, slot)| self.call(call, slot)).collect(),
                inner: host.inner(plan, block).and_then(|inner| self.add_use(inner)),
            }),
        };
        let likeness = likeness::of_activity(plan.logic(), host.scope.frame.graph, host.activity);
        Some(form::Activity { likeness, progress })
    }

    fn call(&self, call: &Call, slot: usize) -> form::Call {
        let logic = self.plan.logic();
        let stage = match ActionSlot::read(self.block, slot) {
            ActionSlot::Empty => Stage::Unstarted,
            ActionSlot::Running(ticket) => Stage::Running { ticket: ticket.0 },
            ActionSlot::Reported(outcome) => Stage::Reported { failed: outcome == Outcome::Failed },
            ActionSlot::Paused => Stage::Paused,
        };
        // Only a running action's arguments are looked at again.
        let arguments = places::arguments(logic, call, slot).filter(|_| matches!(stage, Stage::Running { .. }));
        let arguments = arguments.map(|(at, ty)| self.datum(at, ty)).collect();
        form::Call { action: logic.actions[call.action].id, stage, arguments }
    }
}
