//! What a tick leaves behind for logs and summaries.

use std::sync::Arc;

use crate::Handling;
use wits_model::Id;
use wits_runtime::{Op, Outcome, Program, Trace, Value};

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
    /// A tree's leaf or action, a net's output, or a step of a plan.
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
    /// The designer took it over, chose for it or gave it back.
    Handled(Handling),
    /// Only in a world that mirrors a game.
    Remark(Remark),
    /// Only in a [detailed](crate::World::keep_details) world.
    Detail(Detail),
}

/// What a debugger needs, and a log would drown in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// A tree went down this branch or stem.
    Answered(Id),
    /// A node of a rule graph, or a condition of a behaviour tree, turned true or false.
    Turned(Id, bool),
    /// The activity of this state, leaf or rule is done.
    Completed(Id),
    /// A behaviour tree gave up this action because of this task, or because this graph stopped.
    Abandoned { action: Id, by: Id },
    /// A step of this state, arrow, leaf or rule changed a memory.
    Wrote { memory: Id, by: Id, trend: Trend },
    /// This event, from anywhere, reached an arrow, a wait or a `happened`.
    Handled(Id),
    /// A flag sense changed.
    Sensed(Id, bool),
    /// So did a number sense that has a range, as health has.
    Moved(Id, Trend),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Raised,
    Lowered,
    /// It is no number.
    Changed,
}

impl Detail {
    pub fn of(trace: Trace, program: &Program) -> Option<Self> {
        let id = Id::from_bits;
        Some(match trace {
            Trace::Handled(event) => Self::Handled(id(program.id_of(event)?)),
            Trace::Answered(branch) => Self::Answered(id(branch)),
            Trace::Turned(node, is_true) => Self::Turned(id(node), is_true),
            Trace::Ended(node, Outcome::Done) => Self::Completed(id(node)),
            Trace::Abandoned { action, by } => Self::Abandoned { action: id(action), by: id(by) },
            Trace::Wrote { memory, by, was, value } if was != value => {
                let trend = match (was, value) {
                    (Value::Number(was), Value::Number(is)) if was < is => Trend::Raised,
                    (Value::Number(was), Value::Number(is)) if was > is => Trend::Lowered,
                    _ => Trend::Changed,
                };
                Self::Wrote { memory: id(memory), by: id(by), trend }
            }
            _ => return None,
        })
    }
}

/// An argument of a command. Text is spelt out, since its key does not outlast an edit.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    Value(Value),
    Text(Arc<str>),
}

/// What there is to say of a game's agent, besides what its brain did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Joined,
    Missed(u32),
    /// It is in other states than its last known tick left it in.
    Leapt,
}
