//! A quick and hopeful look at a goal, which supposes that no effect ever undoes another. What is out of reach even
//! then needs no search, and the least that each clause can cost gives A* its estimate.

#[cfg(all(feature = "inspect", feature = "tools"))]
use alloc::vec::Vec;

use super::scratch::{Price, Prospect, Reach};
use super::thinker::Thinker;
use crate::data::number::{higher, lower};
use crate::format::operands;

impl Thinker<'_, '_> {
    /// Looks from the state, whose values must be in place.
    pub(super) fn survey(&mut self, goal: usize) {
        let (layout, reach) = (self.layout, &mut self.scratch.reach);
        reach.make_room(self.planner);
        reach.prospects.resize(layout.operators.len(), None);
        reach.unmet.resize(layout.clauses, false);
        // Every clause is worked out, even where an earlier one guards it against a division by zero.
        let faults = self.tick.out.faults.len();
        layout.aims[goal].useful.iter().for_each(|operator| self.survey_operator(*operator));
        self.tick.out.faults.truncate(faults);
        let Reach { prospects, unmet, pending, .. } = &mut self.scratch.reach;
        while let Some(supplier) = pending.pop() {
            for (operator, clause) in &layout.operators[supplier].serves {
                if let (true, Some(prospect)) = (core::mem::take(&mut unmet[*clause]), &mut prospects[*operator]) {
                    prospect.unmet_clauses -= 1;
                    pending.extend((prospect.unmet_clauses == 0).then_some(*operator));
                }
            }
        }
        self.set_prices(goal);
    }

    fn survey_operator(&mut self, operator: usize) {
        let (usage, scope) = (&self.layout.operators[operator], self.operator_scope(operator));
        let (mut floor, mut unmet_clauses) = (None, 0);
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
                self.scratch.reach.unmet[usage.first_clause + position] = true;
                unmet_clauses += 1;
            }
        }
        self.take_back(usage.moves.start);
        self.scratch.reach.prospects[operator] = Some(Prospect { floor, unmet_clauses });
        self.scratch.reach.pending.extend((unmet_clauses == 0).then_some(operator));
    }

    fn set_prices(&mut self, goal: usize) {
        let (aim, reach) = (&self.layout.aims[goal], &mut self.scratch.reach);
        reach.supplied.resize(reach.prospects.len(), 0.0);
        aim.clauses.iter().flat_map(|clause| &clause.suppliers).for_each(|supplier| reach.supplied[*supplier] += 1.0);
        for (clause, gauge) in aim.clauses.iter().zip(&aim.gauges) {
            let mut price = Price { alone: f32::INFINITY, share: f32::INFINITY, rate: f32::INFINITY };
            for (position, supplier) in clause.suppliers.iter().enumerate() {
                let Some(floor) = reach.floor(*supplier) else { continue };
                let share = floor / reach.supplied[*supplier];
                let rate = gauge.as_ref().map_or(0.0, |gauge| share / gauge.strides[position]);
                price = Price {
                    alone: lower(price.alone, floor),
                    share: lower(price.share, share),
                    rate: lower(price.rate, rate),
                };
            }
            reach.prices.push(price);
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
    #[cfg(all(feature = "inspect", feature = "tools"))]
    pub(crate) fn lacks(&mut self, goal: usize) -> Option<Vec<(Option<usize>, usize)>> {
        if !self.is_wanted(goal) || self.is_met(goal) {
            return None;
        }
        self.pack();
        self.imagine(|this| this.survey(goal));
        let (layout, scope, mut found) = (self.layout, self.goal_scope(goal), Vec::new());
        for (position, clause) in layout.aims[goal].clauses.iter().enumerate() {
            let code = &self.planner.goals[goal].condition.code.0[clause.parts.clone()];
            if !clause.suppliers.iter().any(|it| self.scratch.reach.may_use(*it)) && !self.is_true(&scope, code) {
                found.push((None, position));
            }
        }
        let mut next = 0;
        while let Some(&(operator, clause)) = found.get(next) {
            let clauses = operator.map_or(&layout.aims[goal].clauses, |it: usize| &layout.operators[it].needs);
            for supplier in &clauses[clause].suppliers {
                let usage = &layout.operators[*supplier];
                let unmet = self.scratch.reach.unmet[usage.first_clause..][..usage.needs.len()].iter_mut();
                let lacks = unmet.map(core::mem::take).zip(0..).filter(|(is_unmet, _)| *is_unmet);
                found.extend(lacks.map(|(_, clause)| (Some(*supplier), clause)));
            }
            next += 1;
        }
        Some(found)
    }
}
