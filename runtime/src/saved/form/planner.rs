//! What a saved agent holds of a planner.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::block::Time;
use crate::format::Id;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::saved) struct Planner {
    /// Whether it failed, if it has ended.
    pub ended: Option<bool>,
    pub goal: Option<Id>,
    /// The operator, and its option.
    pub running: Option<(Id, Option<Id>)>,
    pub thinking: Thinking,
}

/// What it has worked out. An edit may make any of that wrong, so it is kept only for the very same program, and can go
/// by position.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::saved) struct Thinking {
    pub fingerprint: u64,
    /// Each move of the plan, with its cost.
    pub steps: Vec<(usize, f32)>,
    pub current: usize,
    pub is_idle: bool,
    pub signature: Time,
    /// The goals with no plan, and whether that was for want of room.
    pub hopeless: Vec<(usize, bool)>,
    /// The first moves that a look ahead has weighed, each with its score and its cost.
    pub scores: Vec<(usize, (f32, f32))>,
    pub search: Option<Search>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::saved) struct Search {
    pub goal: usize,
    pub looked: u32,
    pub choice: Option<usize>,
    pub restarts: u32,
    /// A record for each state.
    pub states: Vec<u32>,
}
