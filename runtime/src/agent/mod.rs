//! What an agent is: a brain and a block.

mod home;

use core::borrow::Borrow;

pub use self::home::{Alone, Home, Member, MemberMut, Writable};
use crate::Brain;
use crate::block::Words;
use crate::load::Header;

/// One running copy of a brain: a block of fixed size, beside the program that all its kind share.
///
/// A game creates an agent, writes its senses, [starts](Self::start) it, [ticks](Self::tick) it, and at last
/// [stops](Self::stop) it. A clone carries on exactly as the original would.
///
/// A plain `Agent` owns its block. A [`Crowd`](crate::Crowd) lends out its members as agents too.
///
/// ```
/// use wits_runtime::{Op, Outcome, Output, Program, Value};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
/// let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
/// let mut output = Output::new();
/// guard.start(&mut output);
///
/// // It has set off for its post. Tell it when it gets there.
/// let (_, ticket) = guard.running().next().ok_or("it is doing nothing")?;
/// guard.report(ticket, Outcome::Done, &[])?;
/// guard.post(program.event("noise").ok_or("no such event")?, &[Value::Point([4.0, 0.0, 2.0])])?;
/// guard.tick(1.0 / 60.0, &mut output);
/// assert!(output.commands().any(|command| program.name_of(command.action) == Some("say")));
///
/// guard.stop(&mut output);
/// assert!(output.commands().all(|command| command.op == Op::Cancel) && !guard.is_running());
/// # Ok(()) }
/// ```
pub struct Agent<H: Home = Alone> {
    pub(crate) brain: H::Brain,
    pub(crate) block: H::Words,
}

impl Clone for Agent {
    fn clone(&self) -> Self {
        self.to_alone()
    }
}

impl<H: Home> Agent<H> {
    /// A copy that owns its memory.
    pub fn to_alone(&self) -> Agent {
        Agent { brain: self.brain().clone(), block: (*self.block).into() }
    }

    /// What it runs.
    pub fn brain(&self) -> &Brain {
        self.brain.borrow()
    }

    /// Seconds on its clock.
    pub fn time(&self) -> f64 {
        self.block.time(Header::CLOCK) as f64 / 1e6
    }
}

impl<H: Home> core::fmt::Debug for Agent<H> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Agent").field("brain", self.brain()).field("time", &self.time()).finish_non_exhaustive()
    }
}
