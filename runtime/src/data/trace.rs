//! What a brain did in a tick.

use crate::{EventKey, Outcome, Value};

/// One thing that a brain did in a tick. Each `u64` is a permanent id.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Trace {
    /// A state was entered afresh.
    Entered(u64),
    /// A state was left.
    Exited(u64),
    /// A state was left by a suspend arrow.
    Suspended(u64),
    /// A suspended state carried on.
    Resumed(u64),
    /// An arrow was taken.
    Took(u64),
    /// A tree began a leaf or an action, or a net an output.
    Chose(u64),
    /// A rule fired, or took the floor.
    Fired(u64),
    /// The activity of a state, leaf or rule ended by itself.
    Ended(u64, Outcome),
    /// A behaviour tree gave up an action that was under way.
    #[cfg_attr(not(feature = "behaviour-tree"), allow(dead_code))]
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    Abandoned {
        /// Which action.
        action: u64,
        /// The task that replaced it or cut it short; or its graph, if that stopped.
        by: u64,
    },
    /// A tree went down a branch that it was not already on, or that a chance node has just drawn, even again. Only a
    /// tree that draws is sure to tell of these. Or a behaviour tree went down a stem afresh.
    Answered(u64),
    /// A condition, gate, rule or fact turned true or false. A behaviour tree need not tell of its conditions.
    Turned(u64, bool),
    /// A step wrote to a memory.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    Wrote {
        /// Which memory.
        memory: u64,
        /// The state, arrow, leaf or rule that has the step.
        by: u64,
        /// What it held before.
        was: Value,
        /// What it holds now.
        value: Value,
    },
    /// A reward reached a chance node's last choice.
    #[cfg_attr(not(feature = "tools"), non_exhaustive)]
    Rewarded {
        /// The arrow or branch that it had taken.
        choice: u64,
        /// The state, arrow, leaf or rule that has the step.
        by: u64,
        /// Below 0 for a penalty.
        amount: f32,
    },
    /// A step put a chance node's weights back as they were set.
    Unlearned(u64),
    /// An event reached an arrow, a wait or a `happened`.
    Handled(EventKey),
    /// Nothing was listening for an event.
    Dropped(EventKey),
    /// The command at this position among [`Output::commands`](crate::Output::commands) was given.
    Command(usize),
}
