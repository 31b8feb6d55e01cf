//! What stands in for a tick's account of itself, without the `inspect` feature.

use super::{Frame, Scope, Tick};
use crate::format::rules::Rules;
use crate::format::{Expression, Id};
use crate::verdict::Verdict;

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

    pub(super) fn explain_rivals(&mut self, _: usize, _: Option<super::Signal>) {}
}
