//! Plain data and arithmetic. Nothing here knows of an export or an agent.

mod command;
mod error;
mod fault;
mod keys;
pub(crate) mod number;
pub(crate) mod random;
mod trace;
mod value;

pub use self::command::{Command, Op, Outcome, Ticket};
pub(crate) use self::error::is_an_error;
pub use self::error::{InputError, LoadError};
pub use self::fault::{Cycle, Fault, Queue};
pub use self::keys::{ActionKey, ChoiceKey, EventKey, ListKey, TextKey, ValueKey, VariantKey};
pub use self::trace::Trace;
pub use self::value::{Type, Value};
