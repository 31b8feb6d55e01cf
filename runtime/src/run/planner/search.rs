//! A*, which can stop after any state and carry on in a later tick.

use super::arena::{Arena, Way};
use super::thinker::Thinker;
use crate::format::planner::Word;

pub(super) enum Finding {
    /// The budget is spent.
    NotYet,
    /// Its steps have taken the place of the plan's.
    Plan,
    NoPlan,
    OutOfRoom,
}

impl Thinker<'_, '_> {
    /// Spends at least one of the budget, if there is any.
    pub(super) fn search(&mut self, goal: usize, budget: &mut usize) -> Finding {
        if *budget == 0 {
            return Finding::NotYet;
        }
        let (mut arena, allowed) = (Arena::open(self.mind, self.tick.block), *budget);
        let finding = self.imagine(|this| this.search_in(&mut arena, goal, budget));
        *budget = (*budget).min(allowed - 1);
        arena.close(self.mind, self.tick.block);
        let looked = self.mind.get(self.tick.block, Word::Looked).saturating_add(allowed - *budget);
        self.mind.set(self.tick.block, Word::Looked, looked);
        finding
    }

    fn search_in(&mut self, arena: &mut Arena, goal: usize, budget: &mut usize) -> Finding {
        if arena.is_empty() {
            self.pack();
            arena.clear(self.tick.block);
            arena.add(self.tick.block, &self.scratch.state, Way::START, true);
        } else {
            self.enter(arena, 0);
        }
        self.survey(goal);
        if self.estimate(goal).is_none() {
            return Finding::NoPlan;
        }
        while *budget > 0
            && let Some(node) = arena.pop(self.tick.block)
        {
            *budget -= 1;
            self.enter(arena, node);
            if self.is_met(goal) {
                return self.take_plan(arena, node);
            }
            if self.expand(arena, node, goal).is_none() {
                return Finding::OutOfRoom;
            }
        }
        if arena.has_open() { Finding::NotYet } else { Finding::NoPlan }
    }

    fn enter(&mut self, arena: &Arena, node: usize) {
        self.scratch.state.copy_from_slice(arena.state(self.tick.block, node));
        self.unpack();
    }

    /// None if there is no room for some state that it leads to.
    fn expand(&mut self, arena: &mut Arena, from: usize, goal: usize) -> Option<()> {
        let (layout, so_far) = (self.layout, arena.way(self.tick.block, from));
        let running = self.mind.named(self.tick.block, Word::Move);
        for operator in &layout.aims[goal].useful {
            if !self.scratch.reach.may_use(*operator) {
                continue;
            }
            for by in layout.operators[*operator].moves.clone() {
                let Some(cost) = self.make(by).map(|cost| so_far.cost + cost) else { continue };
                // A tie goes to the step that is running, and then to the operators in their order.
                let opening = match from {
                    0 if running == Some(by) => 0,
                    0 => by as u32 + 1,
                    _ => so_far.opening,
                };
                let known = arena.find(self.tick.block, &self.scratch.next);
                // No step lowers the estimate by more than it costs, so no cheaper way leads to a closed state.
                let is_better = |node| {
                    let old = arena.way(self.tick.block, node);
                    arena.is_open(self.tick.block, node) && (cost, opening) < (old.cost, old.opening)
                };
                if known.is_none_or(is_better)
                    && let Some(estimate) = self.estimate(goal)
                {
                    let way = Way { from, by, cost, total: cost + estimate, opening };
                    match known {
                        Some(node) => arena.improve(self.tick.block, node, way),
                        None if arena.is_full() => return None,
                        None => arena.add(self.tick.block, &self.scratch.next, way, true),
                    }
                }
                self.take_back(by);
            }
        }
        Some(())
    }

    fn take_plan(&mut self, arena: &Arena, last: usize) -> Finding {
        let block = &mut *self.tick.block;
        let way_back = core::iter::successors(Some(last), |node| Some(arena.way(block, *node).from));
        let Some(length) = way_back.take(self.layout.most_steps + 1).position(|node| node == 0) else {
            return Finding::OutOfRoom;
        };
        let mut node = last;
        for step in (0..length).rev() {
            let way = arena.way(block, node);
            let cost = way.cost - arena.way(block, way.from).cost;
            self.mind.set_step(block, step, (way.by, if cost > 0.0 { cost } else { 0.0 }));
            node = way.from;
        }
        self.mind.set_plan(block, if self.layout.moves.is_empty() { 0 } else { length });
        Finding::Plan
    }
}
