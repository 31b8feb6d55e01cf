//! One run of the sandbox: recording it, rewinding it, explaining it, and keeping it as a test.
//!
//! A run is its seed, its project and the designer's moves. All else is made from those by playing it again, from the
//! nearest of the copies of the world that a [`Recording`] keeps.
//!
//! From the lowest layer up:
//!
//! - `clock` and `literal`: ticks, and numbers in code.
//! - `script`: what a run is made from, and playing that.
//! - `journal` and [`watchdog`]: what is noted as it plays. A `trial` is a run with only a watchdog.
//! - `recording`: a run that can be looked back on.
//! - `lookout`, [`why`] and [`testing`]: questions about a run. [`surface`] asks one about a fuzzy output.
//! - `debugger`: a recording in the designer's hands.
//!
//! This crate is internal to Wits: its API may change in any release.

mod clock;
mod debugger;
mod journal;
mod literal;
mod lookout;
mod recording;
mod script;
pub mod surface;
pub mod testing;
mod trial;
pub mod watchdog;
pub mod why;

pub use clock::{LONGEST, SECOND, Tick, seconds, tick_at, time};
pub use debugger::{Breakpoint, Debugger, Hearing, Stop};
pub use journal::{Diary, Journal, Line, Stint};
pub use lookout::Lookout;
pub use recording::difference::Difference;
pub use recording::file::{EXTENSION, Opened};
pub use recording::replay::Replay;
pub use recording::survey::{MOST_PLOTS, Series, number_of};
pub use recording::{MEMORY_LIMIT, Recording};
pub use script::acts::act_of;
pub use script::version::Version;
pub use trial::Trial;
