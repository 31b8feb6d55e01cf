//! What planners need only while they think.

use alloc::vec::Vec;

use crate::format::planner::Planner;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    /// Where each place that imagining touches is in the block, and what it really holds.
    pub(super) touched: Vec<(usize, u32)>,
    /// The state that moves are tried from.
    pub(super) state: Vec<u32>,
    /// The state that the last move led to.
    pub(super) next: Vec<u32>,
    /// The priority of each goal that is wanted and unmet.
    pub(super) priorities: Vec<Option<f32>>,
    pub(super) reach: Reach,
}

/// What a hopeful look at a goal has found.
#[derive(Clone, Debug, Default)]
pub(super) struct Reach {
    /// For each operator that is worth trying and is not left out.
    pub prospects: Vec<Option<Prospect>>,
    /// For each clause of each operator, whether it is false and has no supplier that might be used.
    pub unmet: Vec<bool>,
    /// The operators that might be used, and whose effects are yet to be followed.
    pub pending: Vec<usize>,
    /// How many of the goal's clauses each operator supplies.
    pub supplied: Vec<f32>,
    pub prices: Vec<Price>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// The least that it can cost.
    pub floor: f32,
    pub unmet_clauses: usize,
}

/// The least that it can cost to make one of a goal's clauses true.
#[derive(Clone, Copy, Debug)]
pub(super) struct Price {
    pub alone: f32,
    /// With each operator's cost split among the clauses that it supplies, so that these can be added up.
    pub share: f32,
    /// The same, for each unit that a number is from its bound.
    pub rate: f32,
}

impl Reach {
    pub fn make_room(&mut self, planner: &Planner) {
        make_room(&mut self.prospects, planner.operators.len());
        make_room(&mut self.supplied, planner.operators.len());
        make_room(&mut self.pending, planner.operators.len());
        make_room(&mut self.unmet, planner.layout.clauses);
        make_room(&mut self.prices, planner.layout.aims.iter().map(|aim| aim.clauses.len()).max().unwrap_or(0));
    }

    /// The least that an operator can cost, if it might come to be used.
    pub fn floor(&self, operator: usize) -> Option<f32> {
        self.prospects[operator].filter(|it| it.unmet_clauses == 0).map(|it| it.floor)
    }

    pub fn may_use(&self, operator: usize) -> bool {
        self.floor(operator).is_some()
    }
}

/// Empties a list, and makes sure that so many can be added without allocating.
pub(super) fn make_room<T>(list: &mut Vec<T>, count: usize) {
    list.clear();
    list.reserve(count);
}
