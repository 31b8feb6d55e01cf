//! Lets the Wits editor attach to a running game, watch its agents, and push edits to it.
//!
//! The game opens a [`Link`], [polls](Link::poll) it once in each frame, and [shows](Link::watch) it each agent just
//! before that agent's tick:
//!
//! ```
//! use wits_link::Link;
//! use wits_runtime::{Output, Program};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let program = Program::load(include_bytes!("../examples/corridor.witsb"))?;
//! let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
//! let (mut output, dt) = (Output::new(), 1.0 / 60.0);
//! # let port = 0;
//! let mut link = Link::open(port, "My game")?; // `wits_link::DEFAULT_PORT`, as a rule
//!
//! // In each frame:
//! if let Some(edited) = link.poll() {
//!     match edited.brain_by_id(guard.brain().id()) {
//!         Some(brain) => _ = guard.move_to(&brain, &mut output), // then look all keys up again
//!         None => link.refuse("the game needs the brain Guard"),
//!     }
//! }
//! link.watch(1, "Gate guard", &guard, dt);
//! guard.tick(dt, &mut output);
//! # Ok(()) }
//! ```
//!
//! A link listens on 127.0.0.1 alone. It starts no thread, never calls back, and never waits: what a slow editor
//! cannot take is dropped. It asks for no password, so leave it out of the builds that players get.
//!
//! All that these pages show keeps working in every later release. What the feature `tools` adds is for Wits itself.

#![warn(missing_docs)]

mod door;
#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod editor;
mod link;
mod protocol;
mod roster;
mod session;
mod wire;

pub use link::Link;

/// The port that the editor tries unless it is given another.
pub const DEFAULT_PORT: u16 = 9487;
