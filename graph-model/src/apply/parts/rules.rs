//! The wires that a rule graph refuses.

use crate::apply::EditError;
use crate::base::flow;
use crate::data::graph::rules::{RuleNodeKind, Rules, Wire};

impl Rules {
    pub(super) fn check_ends(&self, wire: &Wire) -> Result<(), EditError> {
        let (from, to) = self.nodes.get(wire.from).zip(self.nodes.get(wire.to)).ok_or(EditError::Missing)?;
        let others = self.wires.iter().filter(|other| other.id != wire.id).map(|other| (other.from, other.to));
        let refusal = if let Some(reason) = from.kind.refuses(&to.kind) {
            reason
        } else if others.clone().any(|ends| ends == (wire.from, wire.to)) {
            "These two are already connected."
        } else if !matches!(from.kind, RuleNodeKind::Condition(_)) && flow::closes_loop(others, wire.from, wire.to) {
            "That wire would make something depend on itself."
        } else {
            return Ok(());
        };
        Err(EditError::Refused(refusal.to_owned()))
    }
}
