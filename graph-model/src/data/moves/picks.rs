//! What the designer chooses for an agent that they have taken over.

use crate::base::Id;
use crate::data::Datum;

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// With none it waits.
    pub call: Option<Call>,
    pub manner: Manner,
    /// What it sensed. An edit may make the run go another way, and this is still what was answered.
    pub seen: Vec<Seen>,
}

/// A lasting action, with an argument for each of its parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub action: Id,
    pub arguments: Vec<Operand>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    Given(Datum),
    Text(String),
    /// A sense or a setting, which is read as the action starts.
    Value(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// With time to think.
    Paused,
    /// While the world ran, and so in answer to what was a moment before.
    Playing,
    /// The editor gave an earlier answer again.
    Repeated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub sense: Id,
    pub value: Datum,
}

impl Pick {
    pub(crate) fn relink(&mut self, replaced: impl Fn(Id) -> Id) {
        for Seen { sense, value } in &mut self.seen {
            *sense = replaced(*sense);
            value.relink(&replaced);
        }
        let Some(Call { action, arguments }) = &mut self.call else { return };
        *action = replaced(*action);
        for argument in arguments {
            match argument {
                Operand::Given(datum) => datum.relink(&replaced),
                Operand::Value(entry) => *entry = replaced(*entry),
                Operand::Text(_) => {}
            }
        }
    }

    /// About the bytes that it points to.
    pub fn weight(&self) -> usize {
        size_of_val(&self.seen[..]) + self.call.as_ref().map_or(0, |call| size_of_val(&call.arguments[..]))
    }
}
