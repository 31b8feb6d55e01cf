//! A run in a file of its own.

use super::Project;
use super::testing::Take;
use crate::base::Id;

/// A run to hand to a colleague.
#[derive(Clone, Debug, PartialEq)]
pub struct RunFile {
    pub take: Take,
    pub project: Project,
    /// The edits that were made as it played: each the project from that tick on.
    pub edits: Vec<(u32, Project)>,
    /// One for each second, and one for the end. Each sums up all that has happened until then.
    pub checksums: Vec<u32>,
    pub bookmark: Bookmark,
}

/// What its sender was looking at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// With none, the end.
    pub tick: Option<u32>,
    pub watched: Option<Id>,
    pub selected: Option<Id>,
    pub plots: Vec<Id>,
}
