//! Faults that keep a planner from running.

use crate::analysis::Analysis;
use crate::base::{Id, Site, Slot};
use crate::data::graph::Kind;
use crate::data::graph::planner::{Mode, Operator, PlanNode, PlanNodeKind, Planner, Side};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(planner: &Planner, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let error = |item, message: &str| Problem::error(Some(graph), item, message);
    let depth = if let Mode::LookAhead { depth, .. } = planner.mode { depth } else { 1 };
    let limits = [
        ("look at", planner.budget, Planner::MOST_BUDGET, "states in a tick"),
        ("have room for", planner.room, Planner::MOST_ROOM, "states"),
        ("look", depth, Planner::MOST_DEPTH, "steps ahead"),
    ];
    for (verb, given, most, what) in limits.into_iter().filter(|(_, given, most, _)| !(1..=*most).contains(given)) {
        problems.push(error(graph, &format!("A planner can {verb} 1 to {most} {what}, and this says {given}.")));
    }
    for (node, _) in planner.goals().into_iter().filter(|(_, goal)| goal.condition.trim().is_empty()) {
        problems.push(error(node.id, "Type what is so once this goal is reached, such as enemy_dead."));
    }
    for (node, operator) in planner.operators() {
        if operator.side == Side::Opponent && planner.mode == Mode::Plan {
            let kind = PlanNodeKind::Operator(Operator { side: Side::Own, ..operator.clone() });
            let problem = error(node.id, "Only a planner that looks ahead can have an opponent.");
            problems.push(
                problem.with_fix("Make it the agent's own", vec![Edit::put(graph, PlanNode { kind, ..node.clone() })]),
            );
        }
    }
    for item in planner.nodes.ids().map(Some).chain([None]) {
        let slots = planner.codes(item).into_iter().map(|(slot, _)| slot);
        let imagined = slots.filter(|slot| !matches!(slot, Slot::Activity | Slot::Cooldown));
        problems.extend(imagined.filter_map(|slot| draw(analysis, Site::new(graph, item.unwrap_or(graph), slot))));
    }
}

fn draw(analysis: &Analysis, site: Site) -> Option<Problem> {
    let mut expressions = analysis.expressions(site).into_iter();
    let drawn = expressions.find(|it| analysis.parts_through_formulas(it).iter().any(|part| part.term.is_draw()))?;
    let message = "A plan cannot rest on a random draw, which would differ each time that it is imagined. \
                   Draw into a memory in an activity, and read that here.";
    Some(Problem { code: Some((site.slot, drawn.span.clone())), ..Problem::error(site.graph, site.item, message) })
}
