//! What a planner may set in imagination.

use super::Resolver;
use super::lookup::Expected;
use crate::analysis::{Expression, Term};
use crate::base::Id;
use crate::data::EntryKind;
use crate::syntax::{Name, Node, Syntax};

impl Resolver<'_> {
    /// The value that an effect sets.
    pub(super) fn imagined(&mut self, name: &Name, expected: Expected) -> Option<Id> {
        let entry = self.entry(name, expected, |kind| matches!(kind, EntryKind::Sense(_) | EntryKind::Memory(_)))?;
        if entry.kind.can_be_imagined() {
            return Some(entry.id);
        }
        let noun = entry.kind.variable()?.ty().noun();
        let message = format!(
            "Effects set flags, numbers and choices, and not the {noun} {}. Set it in the activity.",
            name.text
        );
        self.error(name.span.clone(), message)
    }

    /// The memory for each of whose options an operator is tried.
    pub(super) fn each(&mut self, syntax: &Syntax) -> Option<Expression> {
        let span = syntax.span.clone();
        let memory = if let Node::Name(name) = &syntax.node {
            let found = self.lookup(name, Expected::Memory(None))?;
            self.scope.entry(found).filter(|entry| entry.kind.can_vary())
        } else {
            self.guess_uses(span.clone());
            None
        };
        let Some(memory) = memory else {
            return self.error(span, "Type the name of a memory that holds a choice. Each of its options is tried.");
        };
        Some(Expression { term: Term::Value(memory.id), ty: memory.kind.variable()?.ty(), span })
    }
}
