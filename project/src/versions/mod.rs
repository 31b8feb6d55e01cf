//! Two versions of a project: how they differ, and their merge.

pub(crate) mod diff;
mod facets;
pub(crate) mod merge;
