use alloc::vec::Vec;
use core::borrow::Borrow;
use core::ops::DerefMut;

use crate::block::{self, Words};
use crate::format::{self, Field, Place};

use crate::load::{Header, QueueLayout};
use crate::run::{ActionSlot, Mark, Signal, Span, Status};
use crate::{
    ActionKey, Alone, Brain, EventKey, Home, InputError, ListKey, Outcome, Output, Ticket, Type, Value, ValueKey,
};

/// One running copy of a brain: a block of fixed size, beside the program that all its kind share.
///
/// A game creates an agent, writes its senses, [starts](Self::start) it, [ticks](Self::tick) it, and at last
/// [stops](Self::stop) it. A clone carries on exactly as the original would.
///
/// A plain `Agent` owns its block. A [`Crowd`](crate::Crowd) lends out its members as agents too.
pub struct Agent<H: Home = Alone> {
    pub(crate) brain: H::Brain,
    pub(crate) block: H::Words,
}

impl Agent {
    pub(crate) fn new(brain: Brain, seed: u64) -> Self {
        let mut block = block::zeroed(brain.0.words);
        brain.0.furnish(&mut block, seed);
        Self { brain, block }
    }
}

impl Clone for Agent {
    fn clone(&self) -> Self {
        self.to_alone()
    }
}

impl<H: Home> Agent<H> {
    /// A copy that owns its memory.
    pub fn to_alone(&self) -> Agent {
        Agent { brain: self.brain().clone(), block: (*self.block).into() }
    }

    /// What it runs.
    pub fn brain(&self) -> &Brain {
        self.brain.borrow()
    }

    /// Whether it has been started and not stopped.
    pub fn is_running(&self) -> bool {
        Mark::Started.is_on(&self.block)
    }

    /// How its root graph ended, if it has: a machine in a top-level final state, or a tree that decides once.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Status::Ended(outcome) = self.brain.borrow().0.frame(0).status(&self.block) {
            Some(outcome)
        } else {
            None
        }
    }

    /// Seconds on its clock.
    pub fn time(&self) -> f64 {
        self.block.time(Header::CLOCK) as f64 / 1e6
    }

    /// Seconds until the passing of time alone may next make it do something: a wait, an `after`, a `for`, a cooldown,
    /// a timer, a delayed send or a tree's interval ends, or a clock that a condition compares reaches its bound.
    /// Ticking it sooner is never wrong. Arithmetic on a clock is not foreseen.
    pub fn next_deadline(&self) -> Option<f64> {
        self.brain.borrow().0.next_deadline(&self.block).map(|time| time as f64 / 1e6)
    }

    /// The present value of a sense, memory, setting or fact. One that the brain never [uses](Brain::uses) keeps its
    /// starting value.
    pub fn get(&self, key: ValueKey) -> Value {
        let plan = &self.brain.borrow().0;
        if key.0 < plan.logic().values.len() {
            return plan.read(&self.block, plan.frame(0), Place::Shared(key.0));
        }
        Value::Flag(plan.program.0.fact(key).is_some_and(|fact| plan.holds_fact(&self.block, fact.graph, fact.node)))
    }

    /// A list's cells, as [`Self::set_list`] takes them. One that the brain never uses stays empty.
    pub fn list(&self, key: ListKey) -> impl Iterator<Item = Value> {
        let plan = &self.brain.borrow().0;
        let list = plan.logic().lists.get(key.0).and_then(|list| Some((list, plan.header.lists[key.0]?)));
        list.into_iter().flat_map(move |(list, at)| {
            let columns = list.columns.iter().cycle().take(self.block[at] as usize * list.columns.len());
            columns.scan(at + 1, |next, Field { ty, .. }| {
                Some(self.block.value(core::mem::replace(next, *next + ty.words()), *ty))
            })
        })
    }

    /// The lasting actions that await a report, oldest first.
    pub fn running(&self) -> impl ExactSizeIterator<Item = (ActionKey, Ticket)> + use<H> {
        let running = self.brain.borrow().0.running(&self.block).map(|(action, ticket, _)| (ActionKey(action), ticket));
        let mut running: Vec<_> = running.collect();
        running.sort_unstable_by_key(|(_, ticket)| *ticket);
        running.into_iter()
    }

    /// The permanent id of each arrow or branch out of a chance node that learns, with the factor that rewards have put
    /// on its set weight. That starts at 1.
    pub fn learned(&self) -> impl Iterator<Item = (u64, f32)> {
        self.brain.borrow().0.header.lessons.iter().flat_map(|lesson| {
            lesson.links.iter().enumerate().map(|(link, id)| (u64::from(*id), lesson.factor(&self.block, link)))
        })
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

impl<H: Home<Words: DerefMut>> Agent<H> {
    /// Enters the first states and runs a tick of no length. It does nothing to an agent that is running. A stopped
    /// agent starts afresh, with its values, timers, clock and learned weights as they were.
    pub fn start(&mut self, output: &mut Output) {
        self.brain.borrow().start(&mut self.block, output);
    }

    /// Lets `dt` seconds pass, to the nearest microsecond. It starts an agent that never was, and does nothing to a
    /// stopped one.
    pub fn tick(&mut self, dt: impl Into<f64>, output: &mut Output) {
        let (brain, span) = (self.brain.borrow(), Span::of(dt.into()));
        match brain.0.routines {
            Some(_) => brain.tick_optimized(&mut self.block, span, output),
            None => brain.tick_plainly(&mut self.block, span, output),
        }
    }

    /// Runs the exit steps of every active state, cancels every running action, and empties the queues.
    pub fn stop(&mut self, output: &mut Output) {
        self.brain.borrow().stop(&mut self.block, output);
    }

    /// Forgets all that it has [learned](Self::learned), and its recent choices.
    pub fn unlearn(&mut self) {
        self.brain.borrow().0.unlearn(&mut self.block);
    }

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
        let records = cells.len().checked_div(list.columns.len()).unwrap_or(0);
        if records * list.columns.len() != cells.len() {
            return Err(InputError::WrongCount { found: cells.len(), expected: list.columns.len() });
        }
        if records > list.most {
            return Err(InputError::TooManyRecords { found: records, most: list.most });
        }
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
            None if event.0 == Signal::OTHER => &[],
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
}

impl<H: Home> core::fmt::Debug for Agent<H> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Agent").field("brain", self.brain()).field("time", &self.time()).finish_non_exhaustive()
    }
}
