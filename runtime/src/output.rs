use alloc::vec::Vec;
use core::ops::Range;

use crate::run::Scratch;
use crate::trace::Trace;
use crate::{ActionKey, Fault, Value};

/// Where a tick leaves its commands and faults, and where it works. Keep one for each thread and reuse it for every
/// agent: once it has grown to fit, ticks allocate nothing.
#[derive(Clone, Debug, Default)]
pub struct Output {
    commands: Vec<(Op, ActionKey, Ticket, Range<usize>)>,
    args: Vec<Value>,
    pub(crate) faults: Vec<Fault>,
    #[cfg(feature = "inspect")]
    trace: Vec<Trace>,
    #[cfg(feature = "inspect")]
    untraced: bool,
    #[cfg(feature = "inspect")]
    explains: bool,
    /// The brain whose tick is being explained.
    #[cfg(feature = "inspect")]
    pub(crate) explained: Option<crate::Brain>,
    #[cfg(feature = "inspect")]
    pub(crate) thoughts: Vec<crate::Thought>,
    pub(crate) scratch: Scratch,
    pub(crate) full_ticks: u64,
}

/// Something for the game to do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Command<'a> {
    /// What to do with the action.
    pub op: Op,
    /// Which action.
    pub action: ActionKey,
    /// Which start of a lasting action is meant. An instant action's ticket answers to nothing.
    pub ticket: Ticket,
    /// One for each of the action's parameters. A cancel has none.
    pub args: &'a [Value],
}

/// What a [`Command`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// Do an instant action.
    Do,
    /// Start a lasting action, and [report](crate::Agent::report) when it ends.
    Start,
    /// A running action's live arguments have changed.
    Update,
    /// Stop a running action. It needs no report.
    Cancel,
}

/// Names one start of a lasting action, among all of one agent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticket(pub(crate) u32);

/// How an action, an activity or a graph ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It did what it set out to.
    Done,
    /// It could not.
    Failed,
}

impl Ticket {
    pub(crate) const NONE: Self = Self(0);

    /// The ticket as a number, to keep wherever the game keeps the action.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The ticket that gave this number.
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

impl Output {
    /// An empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// What the last tick asked of the game, in the order to carry it out.
    pub fn commands(&self) -> impl ExactSizeIterator<Item = Command<'_>> + DoubleEndedIterator + Clone {
        self.commands.iter().map(|(op, action, ticket, args)| Command {
            op: *op,
            action: *action,
            ticket: *ticket,
            args: &self.args[args.clone()],
        })
    }

    /// What went wrong in the last tick.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many of all the ticks that have used it went the slow way, with no table and no
    /// [routine](crate::Brain::optimized). It is for profiling, and may differ from one release to the next.
    pub fn full_ticks(&self) -> u64 {
        self.full_ticks
    }

    /// What the brain did in the last tick, in order.
    #[cfg(feature = "inspect")]
    pub fn trace(&self) -> &[Trace] {
        &self.trace
    }

    /// Tracing is on unless this turns it off. It never changes what a brain does.
    #[cfg(feature = "inspect")]
    pub fn set_tracing(&mut self, on: bool) {
        self.untraced = !on;
    }

    /// With this on, a tick gives a full account of itself in [`Self::thoughts`]. That is slow, and allocates. It never
    /// changes what a brain does, so an old tick is explained by running it again from a clone of the agent.
    #[cfg(feature = "inspect")]
    pub fn set_explaining(&mut self, on: bool) {
        self.explains = on;
    }

    /// All that the brain weighed up and did in the last tick, in order, if it was asked to explain.
    #[cfg(feature = "inspect")]
    pub fn thoughts(&self) -> &[crate::Thought] {
        &self.thoughts
    }

    /// Readies it for a tick of this brain.
    #[inline]
    pub(crate) fn begin(&mut self, _brain: &crate::Brain) {
        self.clear();
        #[cfg(feature = "inspect")]
        if self.explains {
            self.explained = Some(_brain.clone());
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.commands.clear();
        self.args.clear();
        self.faults.clear();
        #[cfg(feature = "inspect")]
        {
            self.trace.clear();
            self.thoughts.clear();
            self.explained = None;
        }
    }

    /// Whether a tick must give its full account, and so take no shortcut.
    #[inline]
    pub(crate) fn explains(&self) -> bool {
        #[cfg(feature = "inspect")]
        return self.explains;
        #[cfg(not(feature = "inspect"))]
        false
    }

    /// Whether a tick must leave a trace, and so take no routine.
    #[inline]
    pub(crate) fn is_watched(&self) -> bool {
        #[cfg(feature = "inspect")]
        return self.explains || !self.untraced;
        #[cfg(not(feature = "inspect"))]
        false
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        #[cfg(feature = "inspect")]
        if !self.trace.is_empty() || !self.thoughts.is_empty() {
            return false;
        }
        self.commands.is_empty() && self.faults.is_empty()
    }

    /// Gives the next command an argument.
    pub(crate) fn push_arg(&mut self, value: Value) {
        self.args.push(value);
    }

    pub(crate) fn command(&mut self, op: Op, action: usize, ticket: Ticket) {
        let first_arg = self.commands.last().map_or(0, |(.., args)| args.end);
        self.note(Trace::Command(self.commands.len()));
        self.commands.push((op, ActionKey(action), ticket, first_arg..self.args.len()));
    }

    pub(crate) fn fault(&mut self, fault: Fault) {
        if !self.faults.iter().any(|reported| fault.repeats(reported)) {
            self.faults.push(fault);
        }
    }

    #[cfg(feature = "inspect")]
    pub(crate) fn note(&mut self, trace: Trace) {
        if !self.untraced {
            self.trace.push(trace);
        }
        if self.explained.is_some() {
            self.thoughts.push(crate::Thought::Did(trace));
        }
    }

    #[cfg(not(feature = "inspect"))]
    pub(crate) fn note(&mut self, _: Trace) {}
}
