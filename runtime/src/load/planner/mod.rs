//! Checks a planner, works out what its searches can take for granted, and lays out its frame.

mod aims;
mod code;
mod limits;
mod signs;
mod state;

use alloc::vec::Vec;

use self::code::Reading;
use super::code::Checker;
use super::graph::{Check, Extent};
use super::{Space, require};
use crate::LoadError;
use crate::block::TIME_WORDS;
use crate::format::planner::{Mode, Planner, PlannerLayout, Signs, Word};
use crate::format::{Id, Traits};

impl Planner {
    fn move_count(&self) -> usize {
        let counts = self.operators.iter().map(|operator| operator.each.map_or(1, |each| each.options));
        counts.fold(0, usize::saturating_add)
    }

    fn check_sizes(&self, id: Id) -> Result<(), LoadError> {
        limits::OPERATORS.check_for(id, self.operators.len())?;
        limits::GOALS.check_for(id, self.goals.len())?;
        limits::MOVES.check_for(id, self.move_count())?;
        let (limit, size) = match self.mode {
            Mode::Plan { room } => (limits::ROOM, room),
            Mode::LookAhead { depth, .. } => (limits::DEPTH, depth),
        };
        require(size > 0 && self.budget > 0, "a planner cannot look at any state")?;
        limit.check_for(id, size)
    }

    /// Tells each operator what it serves, and gives the number of all links.
    fn link(&mut self, id: Id) -> Result<usize, LoadError> {
        let (operators, aims) = (&mut self.layout.operators, &self.layout.aims);
        let clauses = operators.iter().flat_map(|it| &it.needs).chain(aims.iter().flat_map(|aim| &aim.clauses));
        let links = clauses.map(|clause| clause.suppliers.len()).sum();
        limits::LINKS.check_for(id, links)?;
        let mut served = alloc::vec![Vec::new(); operators.len()];
        for (operator, usage) in operators.iter().enumerate() {
            for (clause, position) in usage.needs.iter().zip(usage.first_clause..) {
                clause.suppliers.iter().for_each(|supplier| served[*supplier].push((operator, position)));
            }
        }
        operators.iter_mut().zip(served).for_each(|(usage, serves)| usage.serves = serves);
        Ok(links)
    }

    fn lay_out(&mut self, space: &mut Space) {
        let layout = &mut self.layout;
        layout.words = space.take(Word::COUNT);
        layout.running = space.take(1);
        layout.activity = space.take(self.operators.iter().map(|it| it.activity.layout.words).max().unwrap_or(0));
        layout.signature = space.take(TIME_WORDS);
        layout.hopeless = space.take_bits(self.goals.len());
        layout.cramped = space.take_bits(self.goals.len());
        let (room, scores, search) = match self.mode {
            Mode::Plan { room } => (room, 0, layout.arena_words(room)),
            Mode::LookAhead { depth, .. } => {
                (1, 2 * layout.moves.len(), depth * (PlannerLayout::LEVEL_WORDS + layout.width))
            }
        };
        let most_steps = room.min(limits::STEPS);
        (layout.room, layout.most_steps) = (room, most_steps);
        layout.steps = space.take(most_steps.div_ceil(2));
        layout.costs = space.take(most_steps);
        layout.scores = space.take(scores);
        layout.search = space.take(search);
    }
}

impl Check for Planner {
    fn lay_out_what_lasts(&mut self, space: &mut Space) {
        self.layout.reopens = space.take_if(self.avoid_for.is_some(), self.move_count().saturating_mul(TIME_WORDS));
    }

    fn check(&mut self, id: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
        self.check_sizes(id)?;
        let reading = Reading::of(id, self, checker)?;
        limits::WORK.check_for(id, reading.work)?;
        limits::CLAUSES.check_for(id, reading.clauses().count())?;
        state::work_out(id, self, &reading, checker)?;
        self.layout.aims = aims::of(self, &reading);
        let links = self.link(id)?;
        self.layout.signs = Signs::of(id, self, checker)?;
        self.layout.most_states = limits::WORK_IN_A_TICK / (reading.work + links + self.layout.cells.len() + 1);
        self.layout.has_opponent = self.operators.iter().any(|operator| operator.is_opponents);
        self.lay_out(space);
        checker.needs.traits.add(Traits::HAS_ACTIVITIES);
        // The last tally says that a step has ended in this tick.
        Ok(Extent { tallies: 2 + self.operators.len(), levels: 1 })
    }
}
