//! Faults of shape that keep a tree from running.

use foldhash::HashSet;

use crate::analysis::Analysis;
use crate::base::{Id, Site, Slot};
use crate::data::graph::tree::{Answer, Branch, Decides, Tree, TreeNodeKind};
use crate::data::{Type, WarningKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(tree: &Tree, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let error = |item, message: &str| Problem::error(Some(graph), item, message);
    if matches!(&tree.decides, Decides::Every(interval) if interval.trim().is_empty()) {
        problems.push(error(graph, "Say how often this tree decides, such as 0.5 s."));
    }
    for branch in tree.branches.ordered() {
        if !tree.nodes.contains(branch.from) || !tree.nodes.contains(branch.to) {
            let problem = error(branch.id, "The node at one end of this branch is missing.");
            problems.push(problem.with_fix("Delete it", vec![Edit::Remove(vec![branch.id])]));
        }
    }
    let reachable: HashSet<Id> = match tree.reachable() {
        Ok(nodes) => nodes.into_iter().collect(),
        Err(node) => return problems.push(error(node, "A branch leads back to this question. Delete that branch.")),
    };
    let forks = tree.forks();
    for node in tree.nodes.ordered() {
        if !reachable.contains(&node.id) {
            let message = "No path from the first question leads here, so this never runs.";
            problems.push(WarningKind::Unreachable.on(Some(graph), node.id, message));
            continue;
        }
        let branches = forks.get(&node.id).map_or(&[][..], Vec::as_slice);
        let asked = analysis.expression(Site::new(graph, node.id, Slot::Question)).map(|question| question.ty);
        let gap = match (&node.kind, asked) {
            (TreeNodeKind::Question(code), _) if code.trim().is_empty() => Some("Type what this question asks.".into()),
            (TreeNodeKind::Question(_), None) => continue,
            (TreeNodeKind::Question(_), Some(ty)) => gap(ty, branches, graph, analysis),
            (TreeNodeKind::Chance, _) => branches.is_empty().then(|| "Draw a branch out of this chance node.".into()),
            (TreeNodeKind::Leaf { .. }, _) => None,
        };
        problems.extend(gap.map(|message| error(node.id, &message)));
        for branch in branches {
            problems.extend(misfit(&node.kind, asked, &branch.answer).map(|message| error(branch.id, message)));
        }
    }
}

/// Every question needs somewhere to go for every value.
fn gap(asked: Type, branches: &[&Branch], graph: Id, analysis: &Analysis) -> Option<String> {
    let has = |answer: Answer| branches.iter().any(|branch| branch.answer == answer);
    let missing = match asked {
        Type::Point | Type::Entity | Type::Text => {
            return Some(format!("A question needs a flag, a choice or a number, and this is a {}.", asked.noun()));
        }
        _ if has(Answer::Otherwise) => return None,
        Type::Flag => [Answer::Yes, Answer::No].into_iter().find(|answer| !has(answer.clone()))?.label(),
        Type::Number => Answer::Otherwise.label(),
        Type::Choice(choice) => {
            let named = branches.iter().flat_map(|branch| analysis.named(Site::new(graph, branch.id, Slot::Options)));
            let covered: HashSet<&Id> = named.collect();
            analysis.options(choice).iter().find(|option| !covered.contains(&option.id))?.name.clone()
        }
    };
    Some(format!("This question has no branch for \"{missing}\". Draw one."))
}

fn misfit(node: &TreeNodeKind, asked: Option<Type>, answer: &Answer) -> Option<&'static str> {
    match (node, asked, answer) {
        (TreeNodeKind::Leaf { .. }, ..) => Some("A leaf ends a path. Delete this branch."),
        (TreeNodeKind::Chance, _, Answer::Weight(_)) => None,
        (TreeNodeKind::Chance, ..) => Some("A branch out of a chance node needs a weight."),
        (_, Some(Type::Number), Answer::Under(code)) if code.trim().is_empty() => {
            Some("Say where this range ends, such as \"under 10\".")
        }
        (.., Answer::Otherwise)
        | (_, Some(Type::Flag), Answer::Yes | Answer::No)
        | (_, Some(Type::Number), Answer::Under(_))
        | (_, Some(Type::Choice(_)), Answer::Is(_)) => None,
        (_, Some(Type::Flag), _) => Some("This question's answers are \"yes\" and \"no\"."),
        (_, Some(Type::Number), _) => Some("This question's answers are ranges, such as \"under 10\"."),
        (_, Some(Type::Choice(_)), _) => Some("This question's answers are the options of its choice."),
        _ => None,
    }
}
