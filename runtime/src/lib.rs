//! Loads and runs game AI exported from Wits.
//!
//! A [`Program`] is one loaded export, shared and read-only. Each of its [`Brain`]s makes [`Agent`]s. Every frame the
//! game writes an agent's senses, ticks it, and carries out the commands that it finds in an [`Output`]:
//!
//! ```
//! use wits_runtime::{Op, Output, Program};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let program = Program::load(include_bytes!("../examples/guard.witsb"))?;
//! let sees_enemy = program.value("sees_enemy").ok_or("no such sense")?;
//! let chase = program.action("chase").ok_or("no such action")?;
//!
//! let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
//! let mut output = Output::new();
//! guard.start(&mut output);
//!
//! guard.set(sees_enemy, true)?;
//! guard.tick(1.0 / 60.0, &mut output);
//! assert!(output.commands().any(|command| command.op == Op::Start && command.action == chase));
//! # Ok(()) }
//! ```
//!
//! The crate is `no_std` with `alloc`, has no `unsafe`, and never calls back into the game. The same export, seed and
//! inputs give the same commands on any machine.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod agent;
pub mod bind;
mod block;
mod crowd;
mod error;
mod fault;
#[cfg(feature = "compiler")]
#[doc(hidden)]
pub mod format;
#[cfg(not(feature = "compiler"))]
mod format;
mod home;
#[cfg(feature = "inspect")]
mod inspect;
mod keys;
mod load;
mod output;
#[cfg(feature = "inspect")]
mod planner_view;
#[cfg(feature = "inspect")]
mod probe;
mod program;
#[cfg(feature = "inspect")]
mod proof;
mod random;
mod ranks;
mod run;
mod saved;
mod schedule;
#[cfg(feature = "inspect")]
mod thought;
mod trace;
mod value;
mod variant;
mod verdict;

pub use agent::Agent;
pub use crowd::{Crowd, Part};
pub use error::{InputError, LoadError};
pub use fault::{Cycle, Fault, Queue};
pub use home::{Alone, Home, Member, MemberMut};
pub use keys::{ActionKey, ChoiceKey, EventKey, Key, ListKey, TextKey, ValueKey, VariantKey};
pub use output::{Command, Op, Outcome, Output, Ticket};
pub use program::{Brain, Field, Program, Role};
pub use saved::{Moved, SavedAgent, SavedAgentError};
pub use schedule::{Cause, Pace, Scheduler, Turn};
#[cfg(feature = "inspect")]
pub use {
    inspect::{ActiveState, View},
    planner_view::{Lack, PlanStep, PlanView},
    probe::{Meaning, Probe, ProbePart},
    proof::{Claim, Proof, ProofStep},
    run::Odds,
    thought::Thought,
    trace::Trace,
    verdict::Verdict,
};

pub use value::{Type, Value};
