//! One of a program's brains.

use alloc::sync::Arc;
use core::fmt;

use crate::plan::Plan;
use crate::{ListKey, Program, ValueKey, format};

/// One of a program's brains, from which agents are made. Clones share it.
///
/// ```
/// use wits_runtime::{Agent, Program};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let program = Program::load(include_bytes!("../examples/guard.witsb"))?;
/// // Getting a brain works out its agents' layout, so do it once and keep it.
/// let brain = program.brain("Guard").ok_or("no such brain")?.optimized();
/// let guards: Vec<Agent> = (0..10).map(|seed| brain.agent(seed)).collect();
/// assert_eq!(guards[3].brain().name(), Some("Guard"));
///
/// let sees_enemy = program.value("sees_enemy").ok_or("no such sense")?;
/// assert!(brain.uses(sees_enemy), "so it is worth working out");
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Brain(pub(crate) Arc<Plan>);

impl Program {
    /// The brains, in the project's order.
    pub fn brains(&self) -> impl ExactSizeIterator<Item = Brain> {
        (0..self.0.logic.brains.len()).map(|index| self.brain_at(index))
    }

    /// The brain with this name.
    pub fn brain(&self, name: &str) -> Option<Brain> {
        let named = |brain: &format::Brain| self.name(brain.id.into()) == Some(name);
        self.0.logic.brains.iter().position(named).map(|index| self.brain_at(index))
    }

    /// The brain with this permanent id.
    pub fn brain_by_id(&self, id: u64) -> Option<Brain> {
        self.0.logic.brains.iter().position(|brain| u64::from(brain.id) == id).map(|index| self.brain_at(index))
    }

    pub(crate) fn brain_at(&self, index: usize) -> Brain {
        Brain(Arc::new(Plan::new(self.clone(), index)))
    }
}

impl Brain {
    /// The program that this brain is part of.
    pub fn program(&self) -> &Program {
        &self.0.program
    }

    /// Its permanent id.
    pub fn id(&self) -> u64 {
        self.0.id.into()
    }

    /// Its name, unless the export is stripped.
    pub fn name(&self) -> Option<&str> {
        self.program().name(self.id())
    }

    /// Whether its agents keep this value. A game need not work out a sense that they do not.
    pub fn uses(&self, value: ValueKey) -> bool {
        let fact = self.program().0.fact(value);
        self.0.slot(value.0).is_some() || fact.is_some_and(|fact| self.0.uses.iter().any(|it| it.graph == fact.graph))
    }

    /// Whether its agents keep this list. A game need not gather one that they do not.
    pub fn uses_list(&self, list: ListKey) -> bool {
        self.0.header.lists.get(list.0).is_some_and(Option::is_some)
    }

    /// The size of the one allocation that each of its agents owns.
    pub fn agent_bytes(&self) -> usize {
        self.0.words * size_of::<u32>()
    }
}

/// Two brains are equal if they are the same one of the same loaded program.
impl PartialEq for Brain {
    fn eq(&self, other: &Self) -> bool {
        let root = |brain: &Self| (brain.0.id, brain.0.uses[0].graph);
        Arc::ptr_eq(&self.program().0, &other.program().0) && root(self) == root(other)
    }
}

impl Eq for Brain {}

impl fmt::Debug for Brain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Brain").field("id", &self.id()).field("name", &self.name()).finish_non_exhaustive()
    }
}
