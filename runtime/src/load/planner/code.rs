//! Checks a planner's code, and notes what each piece of it reads.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

use crate::LoadError;
use crate::format::planner::{Condition, Mode, Operator, Planner};
use crate::format::{Expression, Id, Part, Place, Reference, Step, Term, Traits, operands};
use crate::load::code::Checker;
use crate::load::require;

pub(super) type Places = BTreeSet<Place>;

/// The places that a planner's code reads, itself or through formulas.
#[derive(Default)]
pub(super) struct Reading {
    pub operators: Vec<OperatorReads>,
    pub goals: Vec<Vec<ClauseReads>>,
    /// What only a look ahead reads in imagined states: the score, and whether endings are wanted and their worth.
    pub scoring: Places,
    /// The most operations that looking at one state can take.
    pub work: usize,
}

/// None of these has the operator's own `each` memory, which it never reads from a state.
pub(super) struct OperatorReads {
    pub needs: Vec<ClauseReads>,
    pub cost: Places,
    pub effects: Vec<Places>,
}

pub(super) struct ClauseReads {
    pub parts: Range<usize>,
    pub places: Places,
}

struct Reader<'c, 'a> {
    checker: &'c mut Checker<'a>,
    operators: usize,
    work: usize,
}

impl Reading {
    pub fn of(id: Id, planner: &mut Planner, checker: &mut Checker) -> Result<Self, LoadError> {
        let moves = planner.move_count();
        let (mut this, mut reader) = (Self::default(), Reader { checker, operators: planner.operators.len(), work: 0 });
        for goal in &mut planner.goals {
            this.goals.push(reader.condition(goal.id, &mut goal.condition, None)?);
            if !goal.wanted.0.is_empty() {
                this.scoring.extend(reader.read(goal.id, &mut goal.wanted, None)?);
            }
            this.scoring.extend(reader.read(goal.id, &mut goal.priority, None)?);
        }
        match &mut planner.mode {
            Mode::LookAhead { score, .. } => this.scoring.extend(reader.read(id, score, None)?),
            Mode::Plan { .. } => this.scoring.clear(),
        }
        // Each move leads to a state that is then judged.
        this.work = core::mem::take(&mut reader.work).saturating_mul(moves + 1);
        for (position, operator) in planner.operators.iter_mut().enumerate() {
            this.operators.push(reader.operator(operator)?);
            reader.checker.activity(operator.id, position, &mut operator.activity)?;
            let times = operator.each.map_or(1, |each| each.options);
            this.work = this.work.saturating_add(core::mem::take(&mut reader.work).saturating_mul(times));
        }
        planner.avoid_for.iter_mut().try_for_each(|time| reader.checker.expression(id, time))?;
        Ok(this)
    }

    pub fn clauses(&self) -> impl Iterator<Item = &ClauseReads> {
        self.goals.iter().chain(self.operators.iter().map(|operator| &operator.needs)).flatten()
    }
}

impl Reader<'_, '_> {
    fn read(&mut self, item: Id, code: &mut Expression, own: Option<Place>) -> Result<Places, LoadError> {
        let mut measure = self.checker.measure(item, code)?;
        require(!measure.needs.traits.has(Traits::DRAWS), "a planner draws at random in what it imagines")?;
        self.checker.needs.add(&measure.needs);
        self.work = self.work.saturating_add(measure.work);
        own.iter().for_each(|own| _ = measure.needs.places.remove(own));
        Ok(measure.needs.places)
    }

    fn condition(&mut self, item: Id, it: &mut Condition, own: Option<Place>) -> Result<Vec<ClauseReads>, LoadError> {
        if !it.code.0.is_empty() {
            self.read(item, &mut it.code, own)?;
        }
        let (code, mut found) = (&it.code.0, Vec::new());
        let (mut start, clauses): (usize, Vec<&[Part]>) = match code.first().map(|part| part.term) {
            None => (0, Vec::new()),
            Some(Term::All(_)) => (1, operands(code).collect()),
            Some(_) => (0, alloc::vec![code]),
        };
        for clause in clauses {
            let places = self.read(item, &mut Expression(clause.to_vec()), own)?;
            found.push(ClauseReads { parts: start..start + clause.len(), places });
            start += clause.len();
        }
        let are_known = it.suppliers.iter().flatten().all(|operator| *operator < self.operators);
        require(are_known && it.suppliers.len() == found.len(), "a clause's suppliers are missing").map(|()| found)
    }

    fn operator(&mut self, operator: &mut Operator) -> Result<OperatorReads, LoadError> {
        let (id, own) = (operator.id, operator.each.map(|each| each.memory));
        own.into_iter().try_for_each(|memory| self.checker.names(Reference::Place(memory)))?;
        self.checker.steps(id, &mut operator.effects)?;
        let effects = operator.effects.iter_mut().map(|step| match step {
            Step::Set { value: code, .. } | Step::JumpUnless { condition: code, .. } => self.read(id, code, own),
            Step::Jump(_) => Ok(Places::new()),
            _ => Err(LoadError::invalid("an effect does more than set values")),
        });
        Ok(OperatorReads {
            effects: effects.collect::<Result<_, _>>()?,
            needs: self.condition(id, &mut operator.needs, own)?,
            cost: self.read(id, &mut operator.cost, own)?,
        })
    }
}
