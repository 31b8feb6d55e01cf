//! What a tick leaves behind for logs and summaries.

use std::sync::Arc;

use wits_model::Id;
use wits_runtime::{Op, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Happening {
    pub tick: u64,
    pub who: Id,
    pub what: What,
}

/// Ids are those of the project's nodes, links and entries.
#[derive(Clone, Debug, PartialEq)]
pub enum What {
    Entered(Id),
    Left(Id),
    Suspended(Id),
    Resumed(Id),
    /// The activity of this state, leaf or rule failed.
    GaveUp(Id),
    /// An arrow.
    Took(Id),
    /// A tree's leaf.
    Chose(Id),
    Fired(Id),
    /// The world or the designer posted this event.
    Told(Id),
    /// Nothing handled this event.
    Dropped(Id),
    Command {
        op: Op,
        action: Id,
        arguments: Vec<Given>,
    },
    Done {
        action: Id,
        values: Vec<Value>,
    },
    Failed {
        action: Id,
        reason: &'static str,
    },
    /// In the runtime's words.
    Fault(String),
    /// Its brain was edited, and it carries on in the new one.
    Edited,
    /// Its brain has come to an end.
    Finished,
    Died,
    Respawned,
    Born {
        parent: Option<Id>,
    },
    Removed,
    /// A row of the interaction table.
    Met(Id),
    /// The scene or a director gave a sense or a setting this value.
    Given {
        entry: Id,
        value: f32,
    },
}

/// An argument of a command. Text is spelt out, since its key does not outlast an edit.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Value(Value),
    Text(Arc<str>),
}
