//! Gives every node its rectangle. Cards stand at their places, containers grow around them, and whatever has no place
//! is laid out beside what has.

pub(crate) mod columns;
mod folded;
mod grid;
mod layered;
mod level;
mod nest;
mod outline;
mod shelves;

pub(crate) use columns::captions;
pub(crate) use nest::arrange;
