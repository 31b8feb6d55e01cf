//! Reads a block into the saved form.

use alloc::vec::Vec;

use super::form::{self, Datum, Latch, Life, Stage};
use super::{lessons, likeness, places, rules};
use crate::block::{Block, NEVER, Words};
use crate::format::machine::{Machine, Trigger};
use crate::format::{Body, Call, Id, List, Type, Variable, Writer};
use crate::load::{Header, Plan, QueueLayout};
use crate::run::{ActionSlot, Frame, Host, Mark, Progress, Status, countdowns};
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
        let mut hosts: Vec<Host> = frame.hosts(block, frame.nodes()).collect();
        let body = match &graph.body {
            Body::Machine(machine) => {
                let suspended = machine.layout.suspended.map(|bits| block.ones(frame.bits(bits), frame.nodes()));
                hosts.extend(suspended.into_iter().flatten().filter_map(|state| frame.host(state)));
                form::Body::Machine(self.machine(frame, machine))
            }
            Body::Tree(tree) => form::Body::Tree(form::Tree {
                leaf: hosts.first().map(|leaf| leaf.scope.item),
                next_decision: tree.layout.next_decision.map(|at| block.time(frame.at + at)),
                path: frame.path(block, tree).map(|(_, branch)| branch.id).collect(),
            }),
            Body::Rules(rules) => form::Body::Rules(rules::capture(block, frame, rules)),
        };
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

    fn machine(&self, frame: Frame, machine: &Machine) -> form::Machine {
        let (block, mut saved) = (self.block, form::Machine { stays: Vec::new(), histories: Vec::new() });
        for (position, state) in machine.states.iter().enumerate() {
            if state.kind.is_history() {
                let remembered = frame.remembered(block, machine, position).map(|state| machine.states[state].id);
                saved.histories.push((state.id, remembered.collect()));
            }
            let is_suspended = machine.layout.suspended.is_some_and(|bits| block.bit(frame.bits(bits), position));
            if !is_suspended && !frame.is_true(block, position) {
                continue;
            }
            let (stay, mut arrows) = (frame.at + state.layout.stay.start, Vec::new());
            for arrow in &state.arrows {
                let clock = || Some(block.time(stay + arrow.layout.clock)).filter(|time| *time != NEVER);
                let timed = match arrow.trigger {
                    Trigger::Held(_) => clock().map(Latch::HeldSince),
                    Trigger::AfterDrawn(_) => clock().map(Latch::Drawn),
                    _ => None,
                };
                let spent = arrow.layout.spent.filter(|at| block[stay + at] != 0).map(|_| Latch::Spent);
                arrows.extend(timed.into_iter().chain(spent).map(|latch| (arrow.id, latch)));
            }
            let entered = state.layout.entered.map(|at| block.time(stay + at));
            saved.stays.push(form::Stay { state: state.id, is_suspended, entered, arrows });
        }
        saved.histories.retain(|(_, remembered)| !remembered.is_empty());
        saved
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
