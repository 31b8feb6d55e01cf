//! The floor, and finding ways and neighbours on it.

pub(crate) mod index;
pub(crate) mod path;
pub(crate) mod terrain;
pub(crate) mod track;
