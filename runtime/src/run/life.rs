//! Which way a tick goes, and the marks that an agent keeps for the next one.

use super::Tick;
use crate::block::{Block, FOREVER, Time, Words};
use crate::data::random;
use crate::load::Header;
use crate::plan::Plan;
use crate::plan::shortcut::{self, Way};
use crate::{Brain, Fault, Output, Queue};

/// The low bits of an agent's status word. The rest say which [shortcut] it may take.
#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Started = 1,
    Stopped = 2,
    /// The game posted more events than the queue holds.
    Overflowed = 4,
    /// It has moved onto an edited brain, and may have defaults to enter.
    Moved = 8,
    /// The game has posted an event or made a report since its last tick.
    Told = 16,
    /// A routine has ticked it, and those do not note what rule graphs have seen.
    Unwatched = 32,
}

impl Mark {
    #[inline]
    pub fn is_on(self, block: &Block) -> bool {
        block[Header::STATUS] & self as u32 != 0
    }

    /// Only a full tick attends to marks.
    pub fn set(self, block: &mut Block) {
        block[Header::STATUS] |= self as u32;
        shortcut::wake(block);
    }

    /// Whether it is running, and has nothing for a full tick to attend to but what the game has told it.
    pub(super) fn is_only_told(block: &Block) -> bool {
        block[Header::STATUS] & !(Self::Unwatched as u32) == Self::Started as u32 | Self::Told as u32
    }

    /// A routine looks for events itself.
    pub fn note_event(block: &mut Block) {
        match shortcut::routine_of(block) {
            Some(_) => block[Header::STATUS] |= Self::Told as u32,
            None => Self::Told.set(block),
        }
    }

    fn take(self, block: &mut Block) -> bool {
        let had = self.is_on(block);
        block[Header::STATUS] &= !(self as u32);
        had
    }
}

/// The length of a tick. None if the game gave a negative one, or no number.
#[derive(Clone, Copy)]
pub(crate) struct Span(Option<Time>);

impl Span {
    #[inline]
    pub fn of(seconds: f64) -> Self {
        // Rounds half up, as `round` would for what is not negative, without a call.
        let (exact, whole) = (seconds * 1e6, ((seconds * 1e6) as Time).min(FOREVER));
        Self((seconds >= 0.0).then(|| (whole + Time::from(exact - whole as f64 >= 0.5)).min(FOREVER)))
    }

    pub fn or_zero(self) -> Time {
        self.0.unwrap_or(0)
    }

    /// The length, if a tick of it may take a shortcut.
    #[inline]
    pub fn shortcut(self, output: &Output) -> Option<Time> {
        self.0.filter(|_| !output.explains())
    }
}

impl Plan {
    /// Makes a zeroed block a new agent.
    pub fn furnish(&self, block: &mut Block, seed: u64) {
        self.header.random.into_iter().for_each(|at| block.set_time(at, seed as Time));
        self.header.nature.into_iter().for_each(|at| block[at] = random::nature(seed));
        self.unlearn(block);
        for (variable, at) in self.logic().values.iter().zip(&self.header.values) {
            at.iter().for_each(|at| _ = block.set_value(*at, variable.ty(), variable.first_value()));
        }
    }

    #[inline(never)]
    fn tick_in_full(&self, block: &mut Block, dt: Time, output: &mut Output) {
        let (is_new, has_moved) = (!Mark::Started.is_on(block), Mark::Moved.take(block));
        Mark::Started.set(block);
        Mark::Told.take(block);
        output.full_ticks += 1;
        if Mark::Unwatched.take(block) {
            self.forget_watches(block);
        }
        if Mark::Overflowed.take(block) {
            output.fault(Fault::QueueFull(Queue::Posted));
        }
        let mut tick = Tick::new(self, block, output, dt);
        if is_new {
            tick.start_root();
        } else if has_moved {
            tick.mend();
        }
        tick.run();
        self.come_to_rest(block);
        if !output.is_watched() {
            self.find_routine(block, &mut output.scratch.before);
        }
    }
}

impl Brain {
    pub(crate) fn start(&self, block: &mut Block, output: &mut Output) {
        output.begin(self);
        if !Mark::Started.is_on(block) {
            Mark::Stopped.take(block);
            self.0.tick_in_full(block, 0, output);
        }
    }

    /// A tick by a table, or else in full.
    #[inline(always)]
    pub(crate) fn tick_plainly(&self, block: &mut Block, span: Span, output: &mut Output) {
        match span.shortcut(output).map_or(Err(Way::InFull), |dt| self.0.shortcuts.let_pass(block, dt)) {
            Ok(()) => output.clear(),
            Err(way) => self.tick(block, span, way, output),
        }
    }

    /// `way` is what the agent's first row gave, if a shortcut may be taken.
    pub(crate) fn tick(&self, block: &mut Block, span: Span, way: Way, output: &mut Output) {
        output.begin(self);
        if span.0.is_some_and(|dt| self.0.take_shortcut(block, dt, way, output)) || Mark::Stopped.is_on(block) {
            return;
        }
        if !Mark::Started.is_on(block) {
            self.0.tick_in_full(block, 0, output);
        }
        if span.0.is_none() {
            output.fault(Fault::BadDt);
        }
        self.0.tick_in_full(block, span.or_zero(), output);
    }

    pub(crate) fn stop(&self, block: &mut Block, output: &mut Output) {
        output.clear();
        if Mark::Started.take(block) {
            Tick::new(&self.0, block, output, 0).stop_root();
        }
        Mark::Stopped.set(block);
    }
}
