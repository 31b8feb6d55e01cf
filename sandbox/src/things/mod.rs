//! What stands on the ground, as plain data.

pub(crate) mod body;
pub(crate) mod object;
pub(crate) mod thing;
pub(crate) mod zone;
