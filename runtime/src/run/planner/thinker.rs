//! Imagining. An imagined state is written over the agent's own values, so that code is worked out just as it is in
//! any tick, and the real ones are put back before anything else can look.

use super::mind::Mind;
use super::scratch::{Scratch, make_room};
use crate::Value;
use crate::block::{Time, Words};
use crate::data::number::{lower, stored_bits};
use crate::data::random;
use crate::format::planner::{Planner, PlannerLayout};
use crate::format::{Expression, Field, Part, Step};
use crate::plan::Scope;
use crate::run::Tick;

pub(crate) struct Thinker<'t, 'a> {
    pub(super) tick: &'t mut Tick<'a>,
    pub(super) mind: Mind<'a>,
    pub(super) planner: &'a Planner,
    pub(super) layout: &'a PlannerLayout,
    pub(super) scratch: &'t mut Scratch,
}

impl<'a> Tick<'a> {
    /// The work must not advance an activity, since a planner inside that would find no scratch.
    pub(crate) fn think<R>(&mut self, mind: Mind<'a>, work: impl FnOnce(&mut Thinker<'_, 'a>) -> R) -> R {
        let (planner, mut scratch) = (mind.planner, self.out.scratch.planner.take().unwrap_or_default());
        let layout = &planner.layout;
        // The loader has seen to it that the brain keeps them all.
        let places = layout.touched.iter().filter_map(|place| self.plan.locate(mind.frame, *place).1);
        make_room(&mut scratch.touched, layout.touched.len());
        scratch.touched.extend(places.map(|at| (at, 0)));
        scratch.state.resize(layout.width, 0);
        scratch.next.resize(layout.width, 0);
        scratch.priorities.resize(planner.goals.len(), None);
        scratch.reach.make_room(planner);
        let result = work(&mut Thinker { tick: self, mind, planner, layout, scratch: &mut scratch });
        self.out.scratch.planner = Some(scratch);
        result
    }
}

impl<'a> Thinker<'_, 'a> {
    /// Leaves the agent's values as they were, whatever is imagined meanwhile.
    pub(super) fn imagine<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.scratch.touched.iter_mut().for_each(|(at, real)| *real = self.tick.block[*at]);
        let result = work(self);
        self.scratch.touched.iter().for_each(|(at, real)| self.tick.block[*at] = *real);
        result
    }

    /// Takes the values as they stand for the state.
    pub(super) fn pack(&mut self) {
        self.scratch.state.fill(0);
        for (cell, (at, _)) in self.layout.cells.iter().zip(&self.scratch.touched) {
            self.scratch.state[cell.word] |= (self.tick.block[*at] & cell.mask) << cell.shift;
        }
    }

    /// Sets the values from the state.
    pub(super) fn unpack(&mut self) {
        (0..self.layout.cells.len()).for_each(|cell| self.unpack_cell(cell));
    }

    fn unpack_cell(&mut self, position: usize) {
        let cell = self.layout.cells[position];
        self.tick.block[self.scratch.touched[position].0] = self.scratch.state[cell.word] >> cell.shift & cell.mask;
    }

    pub(super) fn operator_scope(&self, operator: usize) -> Scope<'a> {
        self.mind.frame.scope(operator, self.planner.operators[operator].id)
    }

    pub(super) fn goal_scope(&self, goal: usize) -> Scope<'a> {
        self.mind.frame.scope(0, self.planner.goals[goal].id)
    }

    pub(super) fn is_true(&mut self, scope: &Scope<'a>, code: &[Part]) -> bool {
        code.is_empty() || self.tick.evaluate(scope, code).flag()
    }

    /// What is not a number counts as 0.
    pub(super) fn number(&mut self, scope: &Scope<'a>, code: &Expression) -> f32 {
        let number = self.tick.value(scope, code).number();
        if number.is_nan() { 0.0 } else { number + 0.0 }
    }

    pub(super) fn is_met(&mut self, goal: usize) -> bool {
        self.is_true(&self.goal_scope(goal), &self.planner.goals[goal].condition.code.0)
    }

    pub(super) fn is_wanted(&mut self, goal: usize) -> bool {
        self.is_true(&self.goal_scope(goal), &self.planner.goals[goal].wanted.0)
    }

    pub(super) fn is_avoided(&self, tried: usize) -> bool {
        self.mind.reopens(tried).is_some_and(|at| self.tick.block.time(at) > self.tick.now)
    }

    /// Sets the move's option, if it has one, and gives its operator.
    pub(super) fn take_up(&mut self, tried: usize) -> usize {
        let tried = self.layout.moves[tried];
        if let Some(((option, _), each)) = tried.option.zip(self.layout.operators[tried.operator].each) {
            self.tick.block[self.scratch.touched[each].0] = option;
        }
        tried.operator
    }

    pub(super) fn has_needs(&mut self, tried: usize) -> bool {
        let operator = self.take_up(tried);
        self.is_true(&self.operator_scope(operator), &self.planner.operators[operator].needs.code.0)
    }

    /// Of the move that was last taken up.
    pub(super) fn cost(&mut self, operator: usize) -> f32 {
        let cost = self.number(&self.operator_scope(operator), &self.planner.operators[operator].cost);
        if cost > 0.0 { lower(cost, f32::MAX) } else { 0.0 }
    }

    /// Of the move that was last taken up.
    pub(super) fn apply_effects(&mut self, operator: usize) {
        let (scope, matters) = (self.operator_scope(operator), &self.layout.operators[operator].matters);
        self.tick.follow_effects(&scope, &self.planner.operators[operator].effects, |tick, step, place, value| {
            if matters[step] {
                let value = tick.value(&scope, value);
                tick.plan.write(tick.block, scope.frame, place, value);
            }
        });
    }

    /// Tries a move from the state. If it can be made, this gives its cost, and leaves the values and `next` as they
    /// would be after it, until it is [taken back](Self::take_back).
    pub(super) fn make(&mut self, tried: usize) -> Option<f32> {
        if self.is_avoided(tried) {
            return None;
        }
        let operator = self.layout.moves[tried].operator;
        if !self.has_needs(tried) {
            let each = self.layout.operators[operator].each.filter(|each| *each < self.layout.cells.len());
            each.into_iter().for_each(|each| self.unpack_cell(each));
            return None;
        }
        let cost = self.cost(operator);
        self.apply_effects(operator);
        let Scratch { touched, state, next, .. } = self.scratch;
        next.copy_from_slice(state);
        for position in &self.layout.operators[operator].writes {
            let (cell, value) = (self.layout.cells[*position], self.tick.block[touched[*position].0]);
            next[cell.word] = next[cell.word] & !(cell.mask << cell.shift) | (value & cell.mask) << cell.shift;
        }
        Some(cost)
    }

    pub(super) fn take_back(&mut self, made: usize) {
        self.layout.operators[self.layout.moves[made].operator].writes.iter().for_each(|cell| self.unpack_cell(*cell));
    }

    /// A hash of all on which the outcome of a search from here depends.
    pub(super) fn signature(&mut self) -> Time {
        let (layout, mut hash) = (self.layout, 0);
        let mut add = |word: u32| hash = random::mix((hash ^ u64::from(word)).wrapping_add(1));
        self.scratch.touched[..layout.cells.len()].iter().for_each(|(at, _)| add(self.tick.block[*at]));
        (0..layout.moves.len()).filter(|tried| self.is_avoided(*tried)).for_each(|tried| add(tried as u32));
        // A piece is worked out here even where the code around it guards against a division by zero.
        let faults = self.tick.out.faults.len();
        for piece in &layout.signs.pieces {
            match self.tick.value(&self.mind.frame.scope(0, self.mind.frame.graph.id), piece) {
                Value::Flag(flag) => add(flag.into()),
                Value::Number(number) => add(stored_bits(number)),
                Value::Choice(option) => add(option),
                Value::Point(point) => point.map(stored_bits).into_iter().for_each(&mut add),
                value @ Value::Entity(_) => value.to_words(crate::format::Type::Entity).into_iter().for_each(&mut add),
                Value::Text(_) => {}
            }
        }
        self.tick.out.faults.truncate(faults);
        for list in &layout.signs.lists {
            let Some(at) = self.tick.plan.header.lists[*list] else { continue };
            let words = self.tick.block[at] as usize * Field::words(&self.tick.logic.lists[*list].columns);
            self.tick.block[at..=at + words].iter().copied().for_each(&mut add);
        }
        hash as Time | 1
    }
}

impl<'a> Tick<'a> {
    /// Follows the jumps, and hands over each `set` on the way with its position.
    pub(super) fn follow_effects(
        &mut self,
        scope: &Scope<'a>,
        effects: &[Step],
        mut set: impl FnMut(&mut Self, usize, crate::format::Place, &Expression),
    ) {
        let mut position = 0;
        while let Some(step) = effects.get(position) {
            position += 1;
            match step {
                Step::Set { place, value } => set(self, position - 1, *place, value),
                Step::JumpUnless { condition, .. } if self.value(scope, condition).flag() => {}
                Step::JumpUnless { to, .. } | Step::Jump(to) => position = *to,
                _ => {}
            }
        }
    }
}
