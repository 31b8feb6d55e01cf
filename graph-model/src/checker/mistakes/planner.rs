//! Goals that nothing brings nearer, and operators that serve no goal.

use std::collections::BTreeSet;

use super::{Checker, deletable, is_blank};
use crate::analysis::{Analysis, Step, StepKind};
use crate::base::{Id, Site, Slot};
use crate::data::WarningKind;
use crate::data::graph::Graph;
use crate::data::graph::planner::{Mode, Planner};
use crate::problem::Problem;

pub(super) fn check(checker: &Checker, graph: &Graph, planner: &Planner, problems: &mut Vec<Problem>) {
    let (analysis, goals) = (checker.analysis, planner.goals());
    let warning = |kind: WarningKind, item, message: &str| kind.on(Some(graph.id), item, message);
    let is_sound =
        graph.codes().all(|(site, code)| site.slot == Slot::Activity || is_blank(code) || analysis.is_sound(site));
    if planner.nodes.is_empty() || !is_sound || goals.iter().any(|(_, goal)| is_blank(&goal.condition)) {
        return;
    }
    match &planner.mode {
        Mode::LookAhead { score, .. } if is_blank(score) && goals.is_empty() => {
            let message = "With no score and no goal, every move looks alike. Type a score, or add a goal.";
            problems.push(warning(WarningKind::Empty, graph.id, message));
        }
        Mode::LookAhead { .. } => {}
        Mode::Plan if goals.is_empty() => {
            problems.push(warning(
                WarningKind::Empty,
                graph.id,
                "This planner has no goal, so it does nothing. Add one.",
            ));
        }
        Mode::Plan => {
            let supplies = planner.supplies_by(analysis, graph);
            let served: BTreeSet<Id> = supplies.links.iter().map(|link| link.to).collect();
            let varied: BTreeSet<Id> = planner.nodes.ids().filter_map(|node| analysis.each(graph.id, node)).collect();
            for (node, goal) in goals.iter().filter(|(node, _)| !served.contains(&node.id)) {
                let mut clauses = supplies.clauses.get(&node.id).into_iter().flatten();
                if clauses.all(|clause| clause.reads.is_disjoint(&varied)) {
                    let message = format!("No operator's effects bring about \"{}\".", goal.condition.trim());
                    problems.push(warning(WarningKind::OutOfReach, node.id, &message));
                }
            }
            let message = "None of this operator's effects matters to a goal, so no plan uses it.";
            let idle = idle(analysis, graph.id, planner).into_iter();
            problems.extend(idle.map(|node| deletable(warning(WarningKind::Unreachable, node, message))));
        }
    }
}

/// The operators that set nothing that a goal reads, or that an operator on the way to one reads.
fn idle(analysis: &Analysis, graph: Id, planner: &Planner) -> Vec<Id> {
    let reads = |node: Id, slots: &[Slot]| {
        let expressions = slots.iter().flat_map(|slot| analysis.expressions(Site::new(graph, node, *slot)));
        expressions.flat_map(|expression| analysis.values_read(expression)).collect::<Vec<_>>()
    };
    let sets = |node: Id| {
        let steps = Step::flatten(analysis.steps(Site::new(graph, node, Slot::Effects))).into_iter();
        let set =
            steps.filter_map(|step| if let StepKind::Set { memory, .. } = step.kind { Some(memory) } else { None });
        set.chain(analysis.each(graph, node)).collect::<Vec<_>>()
    };
    let mut idle: Vec<(Id, Vec<Id>)> = planner.operators().iter().map(|(node, _)| (node.id, sets(node.id))).collect();
    let mut pending: Vec<Id> =
        planner.goals().iter().flat_map(|(node, _)| reads(node.id, &[Slot::Condition])).collect();
    let mut seen = BTreeSet::new();
    while let Some(value) = pending.pop() {
        if seen.insert(value) {
            let useful = idle.extract_if(.., |(_, sets)| sets.contains(&value));
            pending.extend(useful.flat_map(|(node, _)| reads(node, &[Slot::Condition, Slot::Effects, Slot::Cost])));
        }
    }
    idle.into_iter().map(|(node, _)| node).collect()
}
