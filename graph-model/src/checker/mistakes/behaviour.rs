//! Tasks that are never reached, because of how an earlier one always ends.

use foldhash::HashMap;

use super::{Checker, deletable, is_blank};
use crate::base::{Id, Site, Slot};
use crate::data::WarningKind;
use crate::data::graph::behaviour::{Behaviour, Shape, Task, TaskKind};
use crate::problem::Problem;

/// How a task may end. Where that is not plain, it may end either way.
#[derive(Clone, Copy)]
struct Ends {
    done: bool,
    failed: bool,
}

const EITHER: Ends = Ends { done: true, failed: true };

pub(super) fn check(checker: &Checker, graph: Id, tree: &Behaviour, problems: &mut Vec<Problem>) {
    let shape = Shape::of(tree);
    let mut ends: HashMap<Id, Ends> = HashMap::default();
    for task in shape.reachable().into_iter().rev().filter_map(|task| tree.tasks.get(task)) {
        let children = shape.children(task.id);
        let below: Vec<Ends> = children.iter().map(|child| ends.get(&child.id).copied().unwrap_or(EITHER)).collect();
        ends.insert(task.id, ending(checker, graph, task, &below));
        let (last, reason) = match task.kind {
            TaskKind::Sequence { .. } => (below.iter().position(|child| !child.done), "is never done"),
            TaskKind::Selector { .. } => (below.iter().position(|child| !child.failed), "never fails"),
            _ => continue,
        };
        if let Some([last, hidden, ..]) = last.map(|last| &children[last..]) {
            let message = format!("This never runs: {} comes before it, and {reason}.", last.title());
            problems.push(deletable(WarningKind::Hidden.on(Some(graph), hidden.id, message)));
        }
    }
}

fn ending(checker: &Checker, graph: Id, task: &Task, children: &[Ends]) -> Ends {
    let (may_be_done, may_fail) = (|child: &Ends| child.done, |child: &Ends| child.failed);
    match (&task.kind, children) {
        // An action that is still empty says nothing yet about how it is meant to end.
        (TaskKind::Action(activity), _) if !activity.is_empty() => {
            let ending = checker.endings.activity(graph, task.id, activity);
            Ends { done: ending.may_be_done, failed: ending.may_fail }
        }
        (TaskKind::Condition(code), _) if !is_blank(code) => {
            // One that is never true is reported where it stands.
            let truth = checker.logic.at(Site::new(graph, task.id, Slot::Condition), Some(task.id)).truth;
            Ends { done: true, failed: !truth.no.is_never() }
        }
        (_, []) => EITHER,
        (TaskKind::Sequence { .. }, _) => {
            Ends { done: children.iter().all(may_be_done), failed: children.iter().any(may_fail) }
        }
        (TaskKind::Selector { .. }, _) => {
            Ends { done: children.iter().any(may_be_done), failed: children.iter().all(may_fail) }
        }
        (TaskKind::Invert, [child]) => Ends { done: child.failed, failed: child.done },
        (TaskKind::Repeat(times), [child]) => Ends { done: !is_blank(times), ..*child },
        (TaskKind::Retry(times), [child]) => Ends { failed: !is_blank(times), ..*child },
        (TaskKind::Timeout(_) | TaskKind::Cooldown(_), [child]) => Ends { failed: true, ..*child },
        (TaskKind::Force { fails }, _) => Ends { done: !fails, failed: *fails },
        _ => EITHER,
    }
}
