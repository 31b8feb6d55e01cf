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
//!
//! | For | See |
//! |---|---|
//! | Many agents, and threads | [`Crowd`], [`Brain::optimized`] |
//! | Ticking far agents less often | [`Scheduler`] |
//! | Save games | [`SavedAgent`] |
//! | Difficulty and personality | [`Agent::set_variant`] |
//! | Hot reload | [`Agent::move_to`] |
//! | A debug overlay or log | `Output::trace` and `Agent::view`, with the feature `inspect` |
//!
//! # What is promised
//!
//! All that these pages show keeps working in every later release. Hidden items, and all that the feature `tools` adds,
//! are for Wits itself and may change in any.

// The modules, from the lowest layer up. Each uses only those before it, and adds its own methods to their types.
//
// data      Keys, values, commands, faults and errors
// block     An agent's memory
// format    What an export holds
// load      Checks an export, and lays out its graphs
// program   A loaded export
// plan      Where everything is in the block of one brain's agents
// brain     A handle to a plan
// agent     A brain and a block
// account   What a tick can tell the tools
// run       One tick
// drive     What a game does with one agent
// saved     Saving, restoring and hot reload
// crowd, schedule, bind, inspect, tools

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod account;
mod agent;
pub mod bind;
mod block;
mod brain;
mod crowd;
mod data;
mod drive;
#[allow(missing_docs, reason = "only the tools see it")]
mod format;
#[cfg(feature = "inspect")]
mod inspect;
mod load;
mod plan;
mod program;
mod run;
mod saved;
mod schedule;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod tools;

pub use agent::{Agent, Alone, Home, Member, MemberMut};
pub use brain::Brain;
pub use crowd::{Crowd, Part};
pub use data::{
    ActionKey, ChoiceKey, Command, Cycle, EventKey, Fault, InputError, ListKey, LoadError, Op, Outcome, Queue, TextKey,
    Ticket, Type, Value, ValueKey, VariantKey,
};
pub use program::{Field, Key, Program, Role};
pub use run::Output;
pub use saved::{Moved, SavedAgent, SavedAgentError};
pub use schedule::{Cause, Pace, Scheduler, Turn};
#[cfg(feature = "inspect")]
pub use {
    data::Trace,
    inspect::{ActiveState, PlanStep, PlanView, View},
};
