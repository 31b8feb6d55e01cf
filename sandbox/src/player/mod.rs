//! The body that the designer steers, and whoever stands in for the designer.

pub(crate) mod driving;
pub(crate) mod input;
pub(crate) mod pilot;
mod replay;
