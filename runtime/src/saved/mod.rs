//! Saves an agent, and restores it onto the same brain or an edited one. A hot reload does both at once.

#[cfg(feature = "behaviour-tree")]
mod behaviour;
mod capture;
mod error;
mod form;
mod kind;
mod lessons;
mod likeness;
mod machine;
#[cfg(feature = "net")]
mod net;
mod places;
#[cfg(feature = "planner")]
mod planner;
mod restore;
mod restorer;
mod rules;
mod tree;
#[cfg(all(feature = "inspect", feature = "tools"))]
mod watching;

use alloc::vec::Vec;
use core::borrow::Borrow;

pub use self::error::SavedAgentError;
use self::form::Datum;
use crate::format::Envelope;
use crate::{Agent, Brain, Home, Op, Output, Ticket};

const ENVELOPE: Envelope = Envelope { magic: b"WITSA\0", version: 1 };

/// All that an agent is, apart from its brain: values, states, histories, timers, queues, activities, facts, learned
/// weights and its random stream.
///
/// ```
/// use wits_runtime::{Output, Program, SavedAgent};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
/// let brain = program.brain("Guard").ok_or("no such brain")?;
/// let mut guard = brain.agent(7);
/// guard.tick(2.0, &mut Output::new());
/// let bytes = guard.save().to_bytes();
///
/// let (restored, moved) = brain.restore(&SavedAgent::from_bytes(&bytes)?);
/// assert!(moved.is_whole() && restored.running().eq(guard.running()) && restored.time() == 2.0);
/// # Ok(()) }
/// ```
#[derive(Clone, Debug)]
pub struct SavedAgent(form::Whole);

/// What could not be kept in a move onto an edited brain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moved {
    /// The permanent ids of active states, leaves and rules that are gone, and of values and queued events that are
    /// gone or have another type. The old program names them.
    pub lost: Vec<u64>,
    /// The states, leaves and rules whose activity was edited while under way, and starts again.
    pub restarted: Vec<u64>,
    /// The actions that were running and no longer are, newest first: each one's permanent id, and its ticket.
    pub cancelled: Vec<(u64, Ticket)>,
}

impl Moved {
    /// Whether everything was kept.
    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }
}

impl SavedAgent {
    /// Bytes for a save game. Later runtimes read them too.
    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(&postcard::to_allocvec(&self.0).expect("the form's types all have an encoding"))
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SavedAgentError> {
        match postcard::take_from_bytes(ENVELOPE.open(bytes).map_err(SavedAgentError::of)?) {
            Ok((whole, [])) => Ok(Self(whole)),
            _ => Err(SavedAgentError::Damaged),
        }
    }

    /// The permanent id of the brain that it ran, for [`Program::brain_by_id`](crate::Program::brain_by_id).
    pub fn brain_id(&self) -> u64 {
        self.0.brain.into()
    }

    /// The [fingerprint](crate::Program::fingerprint) of the program that it ran.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    /// Replaces every entity in it, for a game whose handles differ from one run to the next. None is for one that no
    /// longer exists.
    pub fn remap_entities(&mut self, mut remap: impl FnMut(u64) -> Option<u64>) {
        self.0.each_datum(|datum| {
            if let Datum::Entity(entity) = datum {
                *entity = entity.and_then(&mut remap);
            }
        });
    }
}

impl Brain {
    /// The agent that was saved. If this brain has been edited since, it keeps all that is still there, by permanent id.
    ///
    /// No steps run, and its [running](Agent::running) actions keep their tickets. Where an active state is gone, the
    /// next tick enters the default of the nearest container left.
    pub fn restore(&self, saved: &SavedAgent) -> (Agent, Moved) {
        restore::agent(&saved.0, self)
    }
}

impl<H: Home> Agent<H> {
    /// All that it is at this moment.
    pub fn save(&self) -> SavedAgent {
        SavedAgent(capture::whole(&self.brain.borrow().0, &self.block))
    }
}

impl Agent {
    /// Carries on in an edited brain, as if [saved](Self::save) and then [restored](Brain::restore).
    ///
    /// `output` gets a cancel for each running action that could not be kept, *with the old program's keys*.
    ///
    /// ```
    /// use wits_runtime::{Op, Output, Program};
    ///
    /// # fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let program = Program::load(include_bytes!("../../examples/sentry.witsb"))?;
    /// let mut sentry = program.brain("Sentry").ok_or("no such brain")?.agent(7);
    /// let mut output = Output::new();
    /// sentry.tick(1.0, &mut output);
    ///
    /// // The designer has deleted the state that it is in.
    /// let edited = Program::load(include_bytes!("../../examples/sentry-edited.witsb"))?;
    /// let moved = sentry.move_to(&edited.brain_by_id(sentry.brain().id()).ok_or("that brain is gone")?, &mut output);
    /// assert!(moved.lost.iter().map(|id| program.name(*id)).eq([Some("Watch")]));
    /// assert!(output.commands().map(|it| (it.op, program.name_of(it.action))).eq([(Op::Cancel, Some("scan"))]));
    ///
    /// // From here on, use the new program's keys.
    /// sentry.set(edited.value("patience").ok_or("no such setting")?, 2.0)?;
    /// sentry.tick(1.0, &mut output);
    /// assert_eq!(sentry.time(), 2.0);
    /// # Ok(()) }
    /// ```
    pub fn move_to(&mut self, brain: &Brain, output: &mut Output) -> Moved {
        output.clear();
        let (next, moved) = brain.restore(&self.save());
        for (id, ticket) in &moved.cancelled {
            self.brain.program().action_by_id(*id).into_iter().for_each(|it| output.command(Op::Cancel, it.0, *ticket));
        }
        *self = next;
        moved
    }
}
