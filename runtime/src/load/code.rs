//! Checks expressions, steps and activities.

use alloc::vec::Vec;

use super::{Space, Storage, require};
use crate::LoadError;
use crate::block::TIME_WORDS;
use crate::format::{
    Activity, ActivityLayout, Call, Events, Expression, Field, Graph, Id, InnerUse, Logic, Needs, Place, Reference,
    Step, Term, Traits, Until, Variable, limits,
};

/// What code in any graph may name in this one.
#[derive(Default)]
pub(super) struct Outline {
    pub states: usize,
    pub rule_nodes: usize,
}

pub(super) struct Measure {
    levels: usize,
    pub work: usize,
    pub needs: Needs,
}

/// Checks the code of one graph, or one formula.
pub(super) struct Checker<'a> {
    pub logic: &'a Logic,
    outlines: &'a [Outline],
    formulas: &'a [Measure],
    pub storage: Storage,
    /// The graphs that this one may run.
    pub inner: &'a [Graph],
    pub locals: &'a [Variable],
    pub happenings: usize,
    pub needs: Needs,
    pub inner_uses: Vec<InnerUse>,
    /// How many uses there are in this graph and below it, so far.
    pub use_count: usize,
}

impl<'a> Checker<'a> {
    pub fn new(logic: &'a Logic, outlines: &'a [Outline], formulas: &'a [Measure], storage: Storage) -> Self {
        let (needs, inner_uses) = Default::default();
        Self {
            logic,
            outlines,
            formulas,
            storage,
            inner: &[],
            locals: &[],
            happenings: 0,
            needs,
            inner_uses,
            use_count: 1,
        }
    }

    pub fn expression(&mut self, item: Id, expression: &mut Expression) -> Result<(), LoadError> {
        let measure = self.measure(item, expression)?;
        self.needs.add(&measure.needs);
        Ok(())
    }

    /// Checks an expression from its last part to its first, so that each finds its operands done.
    pub fn measure(&self, item: Id, expression: &mut Expression) -> Result<Measure, LoadError> {
        let mut needs = Needs::default();
        // The span, levels and work of each part that is not yet an operand.
        let mut done: Vec<(usize, usize, usize)> = Vec::new();
        for part in expression.0.iter_mut().rev() {
            let first = done.len().checked_sub(part.term.operands());
            let first = first.ok_or(LoadError::invalid("an operator lacks an operand"))?;
            let (mut span, mut levels, mut work) = (1, 0, 0);
            for operand in done.drain(first..) {
                (span, levels, work) = (span + operand.0, operand.1.max(levels), operand.2.saturating_add(work));
            }
            if let Some(reference) = part.term.reference() {
                self.refer(reference, &mut needs)?;
            }
            match part.term {
                Term::Formula(formula) => (levels, work) = (self.formulas[formula].levels, self.formulas[formula].work),
                Term::Random | Term::Near => needs.traits.add(Traits::DRAWS),
                Term::Time | Term::Dt => needs.traits.add(Traits::DRIFTS),
                Term::Remaining(_) => needs.traits.add(Traits::SHIFTS),
                Term::Ready(_) | Term::Fact { .. } | Term::In { .. } | Term::Happened(_) => {
                    needs.flags.extend(part.term.reference());
                }
                Term::TimeInState => {
                    [Traits::DRIFTS, Traits::READS_AGE].into_iter().for_each(|it| needs.traits.add(it))
                }
                _ => {}
            }
            let repeats = part.term.queried().map_or(1, |list| self.logic.lists[list].most);
            part.span = span;
            done.push((span, levels + 1, work.saturating_mul(repeats).saturating_add(1)));
        }
        let [(_, levels, work)] = done[..] else { return Err(LoadError::invalid("an expression has no one value")) };
        limits::EXPRESSION_LEVELS.check_for(item, levels)?;
        limits::EXPRESSION_WORK.check_for(item, work)?;
        Ok(Measure { levels, work, needs })
    }

    fn refer(&self, reference: Reference, needs: &mut Needs) -> Result<(), LoadError> {
        let logic = self.logic;
        let exists = match reference {
            Reference::Place(Place::Shared(value)) => value < logic.values.len(),
            Reference::Place(Place::Local(local)) => local < self.locals.len(),
            Reference::Text(text) => text < logic.texts.len(),
            Reference::Formula(formula) => formula < self.formulas.len(),
            Reference::Fact { graph, node } => self.outlines.get(graph).is_some_and(|it| node < it.rule_nodes),
            Reference::State { graph, state } => self.outlines.get(graph).is_some_and(|it| state < it.states),
            Reference::List(list) => list < logic.lists.len(),
            Reference::Column { list, column } => logic.lists.get(list).is_some_and(|it| column < it.columns.len()),
            Reference::Timer(timer) => timer < logic.timers.len(),
            Reference::Happening(happening) => happening < self.happenings,
            Reference::Event(event) => event < logic.events.len(),
            Reference::Action(action) => action < logic.actions.len(),
            Reference::Graph(graph) => graph < self.inner.len(),
        };
        require(exists, "some code names something that is missing")?;
        match reference {
            Reference::Place(place) => _ = needs.places.insert(place),
            Reference::Formula(formula) => needs.add(&self.formulas[formula].needs),
            Reference::List(list) | Reference::Column { list, .. } => {
                needs.lists.insert(list);
                needs.traits.add(Traits::DRIFTS);
            }
            Reference::Timer(timer) => _ = needs.timers.insert(timer),
            // What a report hands back is the brain's to keep, even if only the game reads it.
            Reference::Action(action) => {
                needs.places.extend(logic.actions[action].reports.iter().map(|value| Place::Shared(*value)));
            }
            Reference::Fact { .. } | Reference::State { .. } | Reference::Happening(_) => {}
            Reference::Text(_) | Reference::Event(_) | Reference::Graph(_) => {}
        }
        Ok(())
    }

    /// Something that is named outside of any expression.
    pub fn names(&mut self, reference: Reference) -> Result<(), LoadError> {
        let mut needs = Needs::default();
        self.refer(reference, &mut needs)?;
        self.needs.add(&needs);
        Ok(())
    }

    pub fn events(&mut self, events: &Events) -> Result<(), LoadError> {
        self.needs.traits.add(Traits::LISTENS);
        let Events::Some(events) = events else { return Ok(()) };
        require(events.iter().all(|event| *event < self.logic.events.len()), "an event is missing")
    }

    /// Steps that must happen at once.
    pub fn steps(&mut self, item: Id, steps: &mut [Step]) -> Result<(), LoadError> {
        let takes_time = |step: &Step| {
            matches!(step, Step::Start(_) | Step::Hold(_) | Step::Wait { .. } | Step::Run { .. } | Step::Fail)
        };
        require(!steps.iter().any(takes_time), "a step that takes time stands outside an activity")?;
        self.any_steps(item, steps)
    }

    /// `node` is the state, leaf or rule whose activity it is.
    pub fn activity(&mut self, item: Id, node: usize, activity: &mut Activity) -> Result<(), LoadError> {
        self.any_steps(item, &mut activity.steps)?;
        self.needs.traits.add(Traits::HAS_ACTIVITIES);
        if activity.committed {
            self.needs.traits.add(Traits::COMMITS);
        }
        let waiting = activity.steps.iter().map(|step| match step {
            Step::Start(call) => self.slot_words(call),
            Step::Wait { until, timeout } => {
                (usize::from(matches!(until, Until::Time(_))) + usize::from(timeout.is_some())) * TIME_WORDS
            }
            _ => 0,
        });
        let mut space = Space { words: ActivityLayout::WAITING + waiting.max().unwrap_or(0) };
        for (position, step) in activity.steps.iter_mut().enumerate() {
            match step {
                Step::Start(call) => call.layout = ActivityLayout::WAITING,
                Step::Hold(call) => {
                    call.layout = space.take(self.slot_words(call));
                    activity.layout.holds.push(position);
                }
                Step::Run { graph, layout, .. } => {
                    *layout = self.use_count;
                    self.use_count = self.use_count.saturating_add(self.inner[*graph].layout.use_count);
                    self.inner_uses.push(InnerUse { graph: *graph, host: node });
                }
                _ => {}
            }
        }
        activity.layout.words = space.words;
        Ok(())
    }

    /// An action that can be updated keeps its arguments after its ticket.
    fn slot_words(&self, call: &Call) -> usize {
        1 + if call.is_live() { Field::words(&self.logic.actions[call.action].parameters) } else { 0 }
    }

    fn any_steps(&mut self, item: Id, steps: &mut [Step]) -> Result<(), LoadError> {
        let end = steps.len();
        for (position, step) in steps.iter_mut().enumerate() {
            step.reference().into_iter().try_for_each(|reference| self.names(reference))?;
            step.expressions_mut().into_iter().try_for_each(|expression| self.expression(item, expression))?;
            let fits = match &*step {
                Step::Jump(to) | Step::JumpUnless { to, .. } => (position + 1..=end).contains(to),
                Step::Do(call) | Step::Start(call) | Step::Hold(call) => {
                    let action = &self.logic.actions[call.action];
                    call.arguments.len() == action.parameters.len() && action.lasting != matches!(step, Step::Do(_))
                }
                Step::Raise { event, values } | Step::Send { event, values, .. } => {
                    values.is_empty() || values.len() == self.logic.events[*event].carries.len()
                }
                Step::Run { graph, arguments, .. } => {
                    arguments.iter().all(|(local, _)| *local < self.inner[*graph].locals.len())
                }
                _ => true,
            };
            require(fits, "a step does not fit what it names")?;
            match &*step {
                Step::Send { .. } => self.needs.traits.add(Traits::SENDS),
                Step::Wait { until: Until::Event(events), .. } => self.events(events)?,
                Step::Start(call) | Step::Hold(call) => {
                    self.needs.traits.add(Traits::STARTS_ACTIONS);
                    if call.is_live() {
                        self.needs.traits.add(Traits::UPDATES_ACTIONS);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}
