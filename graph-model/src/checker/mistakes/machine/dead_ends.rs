//! States that are entered and never left.

use foldhash::HashSet;

use super::Chart;
use crate::base::Id;
use crate::data::WarningKind;
use crate::data::graph::machine::{State, StateKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(chart: &Chart, problems: &mut Vec<Problem>) {
    let arrows = chart.sources().flat_map(|source| chart.hierarchy.arrows(source));
    let left = arrows.flat_map(|arrow| chart.left_by(arrow));
    let left_parallels: HashSet<Id> = left.filter(|state| chart.kind(Some(*state)) == StateKind::Parallel).collect();
    // Whatever runs this machine can leave it in any state.
    let is_inner = chart.checker.endings.is_inner(chart.graph);
    for state in chart.live_states().filter(|state| chart.is_leaf(state.id)) {
        let name = &state.name;
        if state.kind == StateKind::Chance && chart.hierarchy.arrows(Some(state.id)).is_empty() {
            let message = format!("{name} has no arrows to pick from. Draw some out of it.");
            problems.push(chart.warning(WarningKind::DeadEnd, state.id, message));
        } else if state.kind == StateKind::Plain && !is_inner && is_stuck(chart, state.id, &left_parallels) {
            let message = format!("No arrow leads out of {name}, so an agent that gets here stays for ever.");
            let problem = chart.warning(WarningKind::DeadEnd, state.id, message);
            let can_be_final = state.activity.is_empty()
                && chart.hierarchy.arrows(Some(state.id)).is_empty()
                && chart.kind(state.parent) != StateKind::Parallel;
            let made_final =
                Edit::put(chart.graph, State { kind: StateKind::Final { failed: false }, ..state.clone() });
            problems.push(if can_be_final {
                problem.with_fix("Make it a final state", vec![made_final])
            } else {
                problem
            });
        }
    }
}

fn is_stuck(chart: &Chart, state: Id, left_parallels: &HashSet<Id>) -> bool {
    let leads_away = |source: Option<Id>| {
        let mut targets = chart.hierarchy.arrows(source).iter().flat_map(|arrow| &arrow.targets);
        targets.any(|target| *target != state) || source.is_some_and(|source| left_parallels.contains(&source))
    };
    // The only state of a machine or a region has nowhere else to be.
    let containers = chart.outward(Some(state)).skip(1).take_while(|it| chart.kind(*it) != StateKind::Parallel);
    let mut others = containers.flat_map(|container| chart.hierarchy.children(container).iter().skip(1));
    others.any(|other| !other.kind.is_history() && chart.live.contains(&other.id))
        && !chart.outward(Some(state)).any(leads_away)
}
