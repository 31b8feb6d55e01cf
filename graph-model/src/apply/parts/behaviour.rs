//! Putting stems into a behaviour tree.

use crate::apply::EditError;
use crate::base::flow;
use crate::data::graph::behaviour::{Behaviour, Stem, Takes};

impl Behaviour {
    /// A child that had a parent moves to the new one.
    pub(super) fn put_stem(&mut self, stem: Stem) -> Result<(), EditError> {
        let parent = self.tasks.get(stem.from).filter(|_| self.tasks.contains(stem.to)).ok_or(EditError::Missing)?;
        let others = || self.stems.iter().filter(|other| other.id != stem.id && other.to != stem.to);
        let refusal = match parent.kind.takes() {
            Takes::None => "A condition or an action has no children. Draw stems out of a sequence or a selector.",
            Takes::One if others().any(|other| other.from == stem.from) => {
                "This takes one child, and has it already. For more, put a sequence under it."
            }
            _ if flow::closes_loop(others().map(|other| (other.from, other.to)), stem.from, stem.to) => {
                "A task cannot lie under itself."
            }
            _ => {
                self.stems.retain(|other| other.to != stem.to);
                self.stems.put(stem);
                return Ok(());
            }
        };
        Err(EditError::Refused(refusal.to_owned()))
    }
}
