//! Which task lies under which.

use foldhash::HashMap;

use super::{Behaviour, Stem, Task, TaskKind};
use crate::base::Id;

/// A merge can leave stems that make no tree. Those with a missing end, and all but the first into a child, are left out.
pub struct Shape<'a> {
    tree: &'a Behaviour,
    down: HashMap<Id, Vec<&'a Stem>>,
    up: HashMap<Id, &'a Stem>,
}

impl<'a> Shape<'a> {
    pub fn of(tree: &'a Behaviour) -> Self {
        let mut shape = Self { tree, down: HashMap::default(), up: HashMap::default() };
        for stem in tree.stems.ordered() {
            if tree.tasks.contains(stem.from) && tree.tasks.contains(stem.to) && !shape.up.contains_key(&stem.to) {
                shape.up.insert(stem.to, stem);
                shape.down.entry(stem.from).or_default().push(stem);
            }
        }
        shape
    }

    /// The stems to a task's children, in the order that they are tried.
    pub fn stems(&self, task: Id) -> &[&'a Stem] {
        self.down.get(&task).map_or(&[], Vec::as_slice)
    }

    pub fn children(&self, task: Id) -> Vec<&'a Task> {
        self.stems(task).iter().filter_map(|stem| self.tree.tasks.get(stem.to)).collect()
    }

    /// The stem from a task's parent.
    pub fn stem_to(&self, task: Id) -> Option<&'a Stem> {
        self.up.get(&task).copied()
    }

    /// The stems from a task up to the top, nearest first.
    pub fn way_up(&self, task: Id) -> impl Iterator<Item = &'a Stem> {
        // The bound ends the walk round a loop.
        std::iter::successors(self.stem_to(task), |stem| self.stem_to(stem.from)).take(self.up.len())
    }

    /// The tasks with no parent, in shown order.
    pub(crate) fn tops(&self) -> Vec<Id> {
        self.tree.tasks.ordered().into_iter().map(|task| task.id).filter(|task| !self.up.contains_key(task)).collect()
    }

    /// Where each tick begins: of the tasks with no parent, the first of those with most below them.
    pub fn root(&self) -> Option<Id> {
        self.tops().into_iter().min_by_key(|top| std::cmp::Reverse(self.below(*top).len()))
    }

    /// A task and all below it, each before its children, with how many levels down it lies.
    pub fn below(&self, top: Id) -> Vec<(Id, usize)> {
        let (mut found, mut pending) = (Vec::new(), vec![(top, 0)]);
        while let Some((task, level)) = pending.pop() {
            found.push((task, level));
            pending
                .extend(self.stems(task).iter().rev().filter(|stem| stem.to != top).map(|stem| (stem.to, level + 1)));
        }
        found
    }

    /// The root and all below it, each before its children.
    pub fn reachable(&self) -> Vec<Id> {
        self.root().into_iter().flat_map(|root| self.below(root)).map(|(task, _)| task).collect()
    }

    /// The conditions that reactive sequences test again at every tick while a task runs.
    pub(crate) fn guards(&self, task: Id) -> Vec<Id> {
        let kind = |task: Id| self.tree.tasks.get(task).map(|task| &task.kind);
        let watched = self.way_up(task).filter(|stem| kind(stem.from) == Some(&TaskKind::Sequence { reactive: true }));
        let earlier = watched.flat_map(|stem| self.stems(stem.from).iter().take_while(|it| it.id != stem.id));
        earlier.map(|stem| stem.to).filter(|task| matches!(kind(*task), Some(TaskKind::Condition(_)))).collect()
    }
}
