//! What a planner has in mind.

use alloc::vec::Vec;

/// What one running use of a planner has in mind. Each `u64` is a permanent id.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlanView {
    /// The planner.
    pub graph: u64,
    /// The goal that it pursues, or is searching for a plan for.
    pub goal: Option<u64>,
    /// The goal that a search is under way for. It may outrank the one that is pursued meanwhile.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub sought: Option<u64>,
    /// The plan, first step first. A planner that looks ahead has only the step that it chose.
    pub steps: Vec<PlanStep>,
    /// The position of the step that is running, or is next. Those before it are done.
    pub current: usize,
    /// While a search is under way, how many states it has looked at.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub searching: Option<usize>,
    /// Whether a search gave up because it could hold no more states, so that a plan may have been missed.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub out_of_room: bool,
    /// The goals that are wanted and unmet, and for which it has found no plan.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub without_plan: Vec<u64>,
    /// The goals whose search ran out of room.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub without_room: Vec<u64>,
    /// For each goal that has no plan, the clauses in its way that nothing can bring about.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub lacking: Vec<Lack>,
    /// For a planner that looks ahead, each first step that it weighed, with the score of its best line. The chosen
    /// step's is exact. Against an opponent the others are at most this, since a line is dropped once it is no better.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub scores: Vec<(PlanStep, f32)>,
}

#[cfg(feature = "tools")]
impl PlanView {
    /// What to give [`Agent::probe`](crate::Agent::probe) for when a goal is wanted. Its own id gives its condition.
    #[doc(hidden)]
    pub fn wanted(goal: u64) -> u64 {
        crate::format::planner::Goal::wanted_id(goal.into()).into()
    }
}

/// One use of an operator in a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlanStep {
    /// The operator's permanent id.
    pub operator: u64,
    /// The option that it is tried with, if it is tried for each of a choice's.
    pub option: Option<u64>,
    /// What it was expected to cost.
    pub cost: f32,
}

/// A clause that is false, and that no operator which can be used brings about.
#[cfg(feature = "tools")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lack {
    /// The goal that has no plan.
    pub goal: u64,
    /// That goal, or an operator that would serve it.
    pub node: u64,
    /// The clause's position among the top-level `and` parts of the goal's condition or the operator's needs.
    pub clause: usize,
}
