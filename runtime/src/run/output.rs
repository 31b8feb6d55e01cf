//! Where a tick leaves its commands and faults.

use alloc::vec::Vec;
use core::ops::Range;

use super::Scratch;
use crate::data::Trace;
use crate::{ActionKey, Command, Fault, Op, Ticket, Value};

/// Where a tick leaves its commands and faults, and where it works. Keep one for each thread and reuse it for every
/// agent: once it has grown to fit, ticks allocate nothing.
///
/// ```
/// use wits_runtime::{Fault, Output, Program};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
/// let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
/// let mut output = Output::new();
/// guard.tick(-1.0, &mut output);
/// assert_eq!(output.faults(), [Fault::BadDt]);
/// output.faults().iter().for_each(|fault| eprintln!("{}", fault.describe(&program)));
///
/// // Each tick empties it first.
/// guard.tick(1.0 / 60.0, &mut output);
/// assert!(output.faults().is_empty() && output.commands().len() == 0);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Output {
    commands: Vec<(Op, ActionKey, Ticket, Range<usize>)>,
    args: Vec<Value>,
    pub(crate) faults: Vec<Fault>,
    #[cfg(feature = "inspect")]
    trace: Vec<Trace>,
    #[cfg(feature = "inspect")]
    untraced: bool,
    #[cfg(all(feature = "inspect", feature = "tools"))]
    pub(crate) explains: bool,
    /// The brain whose tick is being explained.
    #[cfg(all(feature = "inspect", feature = "tools"))]
    pub(crate) explained: Option<crate::Brain>,
    #[cfg(all(feature = "inspect", feature = "tools"))]
    pub(crate) thoughts: Vec<crate::account::Thought>,
    pub(crate) scratch: Scratch,
    pub(crate) full_ticks: u64,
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
    ///
    /// ```
    /// use wits_runtime::{Output, Program, Trace};
    ///
    /// # fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
    /// let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
    /// let mut output = Output::new();
    /// guard.start(&mut output);
    /// let entered = output.trace().iter().filter_map(|trace| match trace {
    ///     Trace::Entered(state) => program.name(*state),
    ///     _ => None,
    /// });
    /// assert_eq!(entered.last(), Some("Watch"));
    /// # Ok(()) }
    /// ```
    #[cfg(feature = "inspect")]
    pub fn trace(&self) -> &[Trace] {
        &self.trace
    }

    /// Tracing is on unless this turns it off. It never changes what a brain does.
    #[cfg(feature = "inspect")]
    pub fn set_tracing(&mut self, on: bool) {
        self.untraced = !on;
    }

    /// Readies it for a tick of this brain.
    #[inline]
    pub(crate) fn begin(&mut self, _brain: &crate::Brain) {
        self.clear();
        #[cfg(all(feature = "inspect", feature = "tools"))]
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
        self.trace.clear();
        #[cfg(all(feature = "inspect", feature = "tools"))]
        {
            self.thoughts.clear();
            self.explained = None;
        }
    }

    /// Whether a tick must give its full account, and so take no shortcut.
    #[inline]
    pub(crate) fn explains(&self) -> bool {
        #[cfg(all(feature = "inspect", feature = "tools"))]
        return self.explains;
        #[cfg(not(all(feature = "inspect", feature = "tools")))]
        false
    }

    /// Whether a tick must leave a trace, and so take no routine.
    #[inline]
    pub(crate) fn is_watched(&self) -> bool {
        #[cfg(feature = "inspect")]
        return self.explains() || !self.untraced;
        #[cfg(not(feature = "inspect"))]
        false
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        #[cfg(feature = "inspect")]
        if !self.trace.is_empty() {
            return false;
        }
        #[cfg(all(feature = "inspect", feature = "tools"))]
        if !self.thoughts.is_empty() {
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
        #[cfg(all(feature = "inspect", feature = "tools"))]
        if self.explained.is_some() {
            self.thoughts.push(crate::account::Thought::Did(trace));
        }
    }

    #[cfg(not(feature = "inspect"))]
    pub(crate) fn note(&mut self, _: Trace) {}
}
