//! Changes to which task lies under which, and in what order. Children are tried as they stand, from left to right.

use wits_model::behaviour::{Behaviour, Shape, Stem, Takes, Task, TaskKind};
use wits_model::{Activity, Body, Code, Edit, Graph, Id, Order};

use crate::editing::{Home, Plan};

pub struct Tasks<'a> {
    pub(super) home: Home<'a>,
    pub(super) tree: &'a Behaviour,
}

impl Tasks<'_> {
    /// Swaps a task, or the task at the end of a stem, with its neighbour.
    pub(super) fn swapped(&self, item: Id, is_later: bool) -> Option<Plan> {
        let shape = Shape::of(self.tree);
        let stem = shape.stem_to(item).or(self.tree.stems.get(item))?;
        let stems = shape.stems(stem.from);
        let turn = stems.iter().position(|it| it.id == stem.id)?;
        let (label, item, before) = match is_later {
            true => ("Try it later", stems.get(turn + 1)?.id, stem.id),
            false => ("Try it earlier", stem.id, stems[turn.checked_sub(1)?].id),
        };
        Some(Plan::new(label, self.home.relaid(vec![Edit::Reorder { item, before: Some(before) }])))
    }

    /// The selected tasks that lie under no other selected task, in the order tried. None unless they have one parent.
    pub(super) fn siblings(&self, selected: &[Id]) -> Option<Vec<Id>> {
        let shape = Shape::of(self.tree);
        let mut tasks: Vec<Id> = selected.iter().copied().filter(|task| self.tree.tasks.contains(*task)).collect();
        tasks.retain(|task| shape.way_up(*task).all(|stem| !selected.contains(&stem.from)));
        tasks.sort_by_key(|task| shape.stem_to(*task).map(|stem| stem.order));
        let parent = |task: &Id| shape.stem_to(*task).map(|stem| stem.from);
        let first = parent(tasks.first()?);
        tasks.iter().all(|task| parent(task) == first).then_some(tasks)
    }

    /// Puts a new task where the first of these siblings was, with all of them under it.
    pub(super) fn wrapping(&self, siblings: &[Id], wrapper: Id) -> Vec<Edit> {
        let above = siblings.first().and_then(|first| Shape::of(self.tree).stem_to(*first));
        let above = above.map(|stem| Stem { to: wrapper, ..stem.clone() });
        let below = siblings.iter().enumerate().map(|(turn, task)| Stem::new(Order::nth(turn), wrapper, *task));
        above.into_iter().chain(below).map(|stem| self.home.put(stem)).collect()
    }

    /// Deletes a task that has one child, which takes its place.
    pub(super) fn unwrapped(&self, task: &Task) -> Option<Plan> {
        let shape = Shape::of(self.tree);
        let [below] = shape.stems(task.id) else { return None };
        let above = shape.stem_to(task.id).map(|stem| self.home.put(Stem { to: below.to, ..stem.clone() }));
        let edits = self.home.relaid(above.into_iter().chain([Edit::Remove(vec![task.id])]).collect());
        Some(Plan::new(format!("Unwrap {}", task.title()), edits).selecting(below.to))
    }

    /// The usual shape of a tree: one thing to do while a condition holds, and another otherwise.
    pub(super) fn frame(&self) -> Plan {
        let action = || TaskKind::Action(Activity::default());
        let kinds = [
            ("", TaskKind::Selector { reactive: true }),
            ("", TaskKind::Sequence { reactive: true }),
            ("", TaskKind::Condition(Code::new())),
            ("While it holds", action()),
            ("Otherwise", action()),
        ];
        let task =
            |(turn, (name, kind)): (usize, (&str, _))| Task { name: name.into(), ..Task::new(Order::nth(turn), kind) };
        let tasks: Vec<Task> = kinds.into_iter().enumerate().map(task).collect();
        let stems = [(0, 1), (1, 2), (1, 3), (0, 4)];
        let stems = stems.map(|(from, to)| self.home.put(Stem::new(Order::nth(to), tasks[from].id, tasks[to].id)));
        let edits = tasks.iter().map(|task| self.home.put(task.clone())).chain(stems).collect();
        Plan::new("Add tasks", self.home.relaid(edits)).naming(tasks[2].id)
    }
}

/// The edits that have these tasks tried in the order that they stand in among their siblings.
pub fn ordered_by_place(graph: &Graph, placed: &[Id]) -> Vec<Edit> {
    let Body::Behaviour(tree) = &graph.body else { return Vec::new() };
    let shape = Shape::of(tree);
    let mut parents: Vec<Id> = placed.iter().filter_map(|task| Some(shape.stem_to(*task)?.from)).collect();
    parents.sort_unstable();
    parents.dedup();
    parents.retain(|parent| tree.tasks.get(*parent).is_some_and(|it| it.kind.takes() == Takes::Many));
    let left = |stem: &Stem| graph.place(stem.to).map(|place| place.x);
    let reordered = |parent: Id| {
        let (mut moved, mut stems): (Vec<&Stem>, Vec<&Stem>) =
            shape.stems(parent).iter().partition(|stem| placed.contains(&stem.to));
        if stems.is_empty() {
            return Vec::new();
        }
        moved.sort_by_key(|stem| left(stem));
        for stem in moved {
            stems.insert(stems.iter().position(|other| left(other) > left(stem)).unwrap_or(stems.len()), stem);
        }
        let is_new = stems != shape.stems(parent);
        stems.into_iter().filter(|_| is_new).map(|stem| Edit::Reorder { item: stem.id, before: None }).collect()
    };
    parents.into_iter().flat_map(reordered).collect()
}
