//! A quick and hopeful look at a goal, which supposes that no effect ever undoes another. What is out of reach even
//! then needs no search, and the least that each clause can cost gives A* its estimate.

use alloc::vec::Vec;

use super::thinker::{Thinker, make_room};
use crate::format::operands;
use crate::format::planner::Planner;
use crate::load::planner::Clause;
use crate::run::arithmetic::{higher, lower};

#[derive(Clone, Debug, Default)]
pub(super) struct Reach {
    /// For each operator that might come to be used, the least that it can cost.
    floors: Vec<Option<f32>>,
    /// Each clause that is false of an operator that is not left out.
    unmet: Vec<(usize, usize)>,
    /// The operators that wait for some of those, each with the least that it can cost, and where its clauses are.
    waiting: Vec<(usize, f32, core::ops::Range<usize>)>,
    /// How many of the goal's clauses each operator supplies.
    supplied: Vec<f32>,
    prices: Vec<Price>,
}

/// The least that it can cost to make one of a goal's clauses true.
#[derive(Clone, Copy, Debug)]
struct Price {
    alone: f32,
    /// With each operator's cost split among the clauses that it supplies, so that these can be added up.
    share: f32,
    /// The same, for each unit that a number is from its bound.
    rate: f32,
}

impl Reach {
    pub fn make_room(&mut self, planner: &Planner) {
        make_room(&mut self.floors, planner.operators.len());
        make_room(&mut self.supplied, planner.operators.len());
        make_room(&mut self.waiting, planner.operators.len());
        make_room(&mut self.unmet, planner.layout.clauses);
        make_room(&mut self.prices, planner.layout.aims.iter().map(|aim| aim.clauses.len()).max().unwrap_or(0));
    }

    pub fn may_use(&self, operator: usize) -> bool {
        self.floors[operator].is_some()
    }

    fn may_supply(floors: &[Option<f32>], clause: &Clause) -> bool {
        clause.suppliers.iter().any(|supplier| floors[*supplier].is_some())
    }
}

impl Thinker<'_, '_> {
    /// Looks from the state, whose values must be in place.
    pub(super) fn survey(&mut self, goal: usize) {
        let (layout, reach) = (self.layout, &mut self.scratch.reach);
        reach.make_room(self.planner);
        reach.floors.resize(layout.operators.len(), None);
        layout.aims[goal].useful.iter().for_each(|operator| self.survey_operator(*operator));
        let Reach { floors, unmet, waiting, .. } = &mut self.scratch.reach;
        loop {
            let before = waiting.len();
            waiting.retain(|(operator, floor, clauses)| {
                let needs = &layout.operators[*operator].needs;
                let is_ready = unmet[clauses.clone()].iter().all(|(_, it)| Reach::may_supply(floors, &needs[*it]));
                floors[*operator] = is_ready.then_some(*floor);
                !is_ready
            });
            if waiting.len() == before {
                break self.set_prices(goal);
            }
        }
    }

    fn survey_operator(&mut self, operator: usize) {
        let (usage, scope) = (&self.layout.operators[operator], self.operator_scope(operator));
        let (mut floor, first) = (None, self.scratch.reach.unmet.len());
        // These are worked out even where an earlier clause guards against a division by zero.
        let faults = self.tick.out.faults.len();
        for tried in usage.moves.clone() {
            if !self.is_avoided(tried) {
                self.take_up(tried);
                let cost = if usage.has_steady_cost { self.cost(operator) } else { 0.0 };
                floor = Some(floor.map_or(cost, |floor| lower(floor, cost)));
            }
        }
        let Some(floor) = floor else { return };
        for (position, clause) in usage.needs.iter().enumerate() {
            let code = &self.planner.operators[operator].needs.code.0[clause.parts.clone()];
            let holds = |tried| {
                self.take_up(tried);
                !self.is_avoided(tried) && self.is_true(&scope, code)
            };
            if !usage.moves.clone().any(holds) {
                self.scratch.reach.unmet.push((operator, position));
            }
        }
        self.tick.out.faults.truncate(faults);
        self.take_back(usage.moves.start);
        let reach = &mut self.scratch.reach;
        reach.waiting.push((operator, floor, first..reach.unmet.len()));
    }

    fn set_prices(&mut self, goal: usize) {
        let (aim, Reach { floors, supplied, prices, .. }) = (&self.layout.aims[goal], &mut self.scratch.reach);
        supplied.resize(floors.len(), 0.0);
        aim.clauses.iter().flat_map(|clause| &clause.suppliers).for_each(|supplier| supplied[*supplier] += 1.0);
        for (clause, gauge) in aim.clauses.iter().zip(&aim.gauges) {
            let mut price = Price { alone: f32::INFINITY, share: f32::INFINITY, rate: f32::INFINITY };
            for (position, supplier) in clause.suppliers.iter().enumerate() {
                let Some(floor) = floors[*supplier] else { continue };
                let share = floor / supplied[*supplier];
                let rate = gauge.as_ref().map_or(0.0, |gauge| share / gauge.strides[position]);
                price = Price {
                    alone: lower(price.alone, floor),
                    share: lower(price.share, share),
                    rate: lower(price.rate, rate),
                };
            }
            prices.push(price);
        }
    }

    /// No more than the cheapest plan from the values as they stand would cost. None if there can be no plan.
    pub(super) fn estimate(&mut self, goal: usize) -> Option<f32> {
        let (aim, scope, faults) = (&self.layout.aims[goal], self.goal_scope(goal), self.tick.out.faults.len());
        let (mut dearest, mut sum) = (0.0, 0.0);
        for (position, clause) in aim.clauses.iter().enumerate() {
            let code = &self.planner.goals[goal].condition.code.0[clause.parts.clone()];
            if self.is_true(&scope, code) {
                continue;
            }
            let (price, mut gap) = (self.scratch.reach.prices[position], 0.0);
            if aim.gauges[position].is_some() {
                operands(code).for_each(|side| gap = self.tick.evaluate(&scope, side).number() - gap);
            }
            dearest = higher(dearest, price.alone);
            sum += higher(price.share, gap.abs() * price.rate);
        }
        self.tick.out.faults.truncate(faults);
        dearest.is_finite().then(|| higher(dearest, sum))
    }

    /// The clauses in a goal's way that nothing can bring about: its own, then those of what would supply them. Each
    /// has its operator, if it is not the goal's. None if the goal no longer needs a plan.
    #[cfg(feature = "inspect")]
    pub(crate) fn lacks(&mut self, goal: usize) -> Option<Vec<(Option<usize>, usize)>> {
        if !self.is_wanted(goal) || self.is_met(goal) {
            return None;
        }
        self.pack();
        self.imagine(|this| this.survey(goal));
        let (layout, scope, mut found) = (self.layout, self.goal_scope(goal), Vec::new());
        for (position, clause) in layout.aims[goal].clauses.iter().enumerate() {
            let code = &self.planner.goals[goal].condition.code.0[clause.parts.clone()];
            if !Reach::may_supply(&self.scratch.reach.floors, clause) && !self.is_true(&scope, code) {
                found.push((None, position));
            }
        }
        let Reach { floors, unmet, .. } = &mut self.scratch.reach;
        unmet.retain(|(operator, clause)| !Reach::may_supply(floors, &layout.operators[*operator].needs[*clause]));
        let mut next = 0;
        while let Some(&(operator, clause)) = found.get(next) {
            let clauses = operator.map_or(&layout.aims[goal].clauses, |it: usize| &layout.operators[it].needs);
            let behind = unmet.extract_if(.., |(operator, _)| clauses[clause].suppliers.contains(operator));
            found.extend(behind.map(|(operator, clause)| (Some(operator), clause)));
            next += 1;
        }
        Some(found)
    }
}
