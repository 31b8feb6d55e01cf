//! One line of a tick's account.

use super::{Probe, Verdict};
use crate::Agent;
use crate::data::Trace;

/// One line of a tick's full account of itself. See [`Output::set_explaining`](crate::Output::set_explaining).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Thought {
    /// It did something.
    Did(Trace),
    /// It weighed something up.
    Judged {
        /// The permanent id of an arrow, node, branch or tree.
        item: u64,
        /// Tells apart the uses of a graph that is running in several places at once.
        run: usize,
        /// What came of it.
        verdict: Verdict,
        /// Its condition or question, with the values of that instant.
        probe: Option<Probe>,
    },
    /// It has just taken an arrow, chosen a leaf or fired a rule. Arrows that are taken together are one step.
    Stepped {
        /// The permanent id of that arrow, leaf or rule.
        item: u64,
        /// A copy of the agent at that instant, to look into. It is not fit to be ticked.
        agent: Agent,
    },
}
