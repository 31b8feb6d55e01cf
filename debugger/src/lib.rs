//! One run of the sandbox: recording it, rewinding it, explaining it, and keeping it as a test.
//!
//! A run is its seed, its project and the designer's moves. All else is made from those by playing it again, from the
//! nearest of the copies of the world that a [`Recording`] keeps.
//!
//! This crate is internal to Wits: its API may change in any release.

mod acts;
mod checkpoints;
mod debugger;
mod difference;
mod feed;
mod file;
mod journal;
mod lookout;
mod mirroring;
mod playhead;
mod recording;
mod replay;
mod stepping;
pub mod surface;
mod survey;
pub mod testing;
mod trial;
mod version;
pub mod watchdog;
pub mod why;

pub use acts::act_of;
pub use debugger::Debugger;
pub use difference::Difference;
pub use file::{EXTENSION, Opened};
pub use journal::{Diary, Journal, Line, Stint};
pub use lookout::Lookout;
pub use mirroring::Hearing;
pub use recording::{LONGEST, MEMORY_LIMIT, Recording};
pub use replay::Replay;
pub use stepping::{Breakpoint, Stop};
pub use survey::{MOST_PLOTS, Series, number_of};
pub use trial::Trial;
pub use version::Version;

/// A count of ticks since the start of a run.
pub type Tick = u32;

pub const SECOND: Tick = wits_sandbox::TICKS_PER_SECOND;

pub fn seconds(tick: Tick) -> f64 {
    f64::from(tick) / f64::from(SECOND)
}

/// The nearest tick within the longest run.
pub fn tick_at(seconds: f64) -> Tick {
    ((seconds * f64::from(SECOND)).round() as Tick).min(LONGEST)
}

/// Such as "12.25 s".
pub fn time(tick: Tick) -> String {
    format!("{:.2} s", seconds(tick))
}
