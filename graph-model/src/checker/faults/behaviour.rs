//! Faults of shape that keep a behaviour tree from running.

use foldhash::HashSet;

use crate::base::{Id, flow, limits};
use crate::data::WarningKind;
use crate::data::graph::behaviour::{Behaviour, Needs, Shape, Stem, Takes, Task, TaskKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(tree: &Behaviour, graph: Id, problems: &mut Vec<Problem>) {
    let error = |item, message: &str| Problem::error(Some(graph), item, message);
    let shape = Shape::of(tree);
    for stem in tree.stems.ordered() {
        let delete = || vec![Edit::Remove(vec![stem.id])];
        problems
            .extend(misfit(tree, &shape, stem).map(|message| error(stem.id, message).with_fix("Delete it", delete())));
    }
    if let Err(task) = flow::sorted(tree.tasks.ids(), tree.stems.iter().map(|stem| (stem.from, stem.to))) {
        return problems.push(error(task, "This task lies under itself. Delete a stem of the loop."));
    }
    let Some(root) = shape.root() else { return };
    for top in shape.tops().into_iter().filter(|top| *top != root) {
        let message = "No stem from the root leads here, so this never runs.";
        problems.push(WarningKind::Unreachable.on(Some(graph), top, message));
    }
    let below = shape.below(root);
    if let Some((task, _)) = below.iter().find(|(_, level)| *level == limits::NESTING) {
        problems.push(error(*task, &format!("Tasks can be nested at most {} levels deep.", limits::NESTING)));
    }
    let reachable: HashSet<Id> = below.into_iter().map(|(task, _)| task).collect();
    for task in tree.tasks.ordered().into_iter().filter(|task| reachable.contains(&task.id)) {
        problems.extend(gap(task, shape.stems(task.id).len()).map(|message| error(task.id, &message)));
    }
}

fn misfit(tree: &Behaviour, shape: &Shape, stem: &Stem) -> Option<&'static str> {
    let Some(parent) = tree.tasks.get(stem.from).filter(|_| tree.tasks.contains(stem.to)) else {
        return Some("The task at one end of this stem is missing.");
    };
    match parent.kind.takes() {
        _ if shape.stem_to(stem.to)?.id != stem.id => Some("This leads to a task that has another parent."),
        Takes::None => Some("A condition or an action has no children."),
        Takes::One if shape.stems(stem.from).first()?.id != stem.id => {
            Some("Its parent takes one child, and this is one more. For more, put a sequence between them.")
        }
        _ => None,
    }
}

fn gap(task: &Task, children: usize) -> Option<String> {
    let is_blank = task.kind.code().is_some_and(|(_, code)| code.trim().is_empty());
    Some(match task.kind {
        TaskKind::Condition(_) if is_blank => "Type what this condition tests.".to_owned(),
        TaskKind::Timeout(_) if is_blank => "Say how long its child may take, such as 5 s.".to_owned(),
        TaskKind::Cooldown(_) if is_blank => "Say how long its child has to rest, such as 5 s.".to_owned(),
        _ if children == 0 && task.kind.takes() != Takes::None => {
            "This has nothing to run. Draw a stem from it to a child.".to_owned()
        }
        TaskKind::Parallel { needs: Needs::AtLeast(count) } if !(1..=children).contains(&(count as usize)) => {
            format!("This needs {count} of its children to be done. Make that a number from 1 to {children}.")
        }
        _ => return None,
    })
}
