//! From what a body senses to what it means to do.
//!
//! `perception` and `senses` feed a `mind`, which runs the brain through its `binding`. The brain's commands become
//! `tasks`. An `actor` holds all of these for one body.

pub(crate) mod actor;
pub(crate) mod binding;
pub(crate) mod mind;
pub(crate) mod mirror;
pub(crate) mod perception;
pub(crate) mod schedule;
mod senses;
pub(crate) mod tasks;
