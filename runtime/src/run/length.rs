//! How long something has to last.

use crate::format::Expression;
use crate::plan::Scope;

#[derive(Clone, Copy)]
pub(super) enum Length<'s, 'a> {
    /// What is kept is a deadline.
    Zero,
    /// The same, for one that has usually passed.
    Cooldown,
    Of(&'s Scope<'a>, &'s Expression),
    /// As it was drawn, and kept in these words.
    Kept(usize),
}
