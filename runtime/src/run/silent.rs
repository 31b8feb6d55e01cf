//! What stands in for a tick's account of itself, unless both `inspect` and `tools` are on.

use super::Tick;
use crate::account::Verdict;
use crate::format::rules::Rules;
use crate::format::{Expression, Id};
use crate::plan::{Frame, Scope, Signal};

pub(super) type Seen = Option<core::convert::Infallible>;

impl Tick<'_> {
    pub(super) fn foresee(&mut self, _: &Scope, _: &Expression) -> Seen {
        None
    }

    pub(super) fn judge(&mut self, _: Frame, _: Id, _: Verdict, _: Seen) {}

    pub(super) fn stepped(&mut self, _: Id) {}

    pub(super) fn bookmark(&self) -> Option<usize> {
        None
    }

    pub(super) fn explain_nodes(&mut self, _: usize, _: Frame, _: &Rules) {}

    pub(super) fn explain_rules(&mut self, _: usize, _: Frame, _: &Rules) {}

    pub(super) fn explain_rivals(&mut self, _: usize, _: Option<Signal>) {}
}
