//! Suspend arrows that nothing ever comes back from.

use super::Chart;
use crate::base::{Id, unused_name};
use crate::data::WarningKind;
use crate::data::graph::machine::{Arrow, State, StateKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(chart: &Chart, problems: &mut Vec<Problem>) {
    let (machine, hierarchy) = (chart.machine, &chart.hierarchy);
    let starts =
        machine.states.iter().map(|state| &state.start).chain([&machine.start]).flat_map(|start| &start.targets);
    let targets = machine.arrows.iter().flat_map(|arrow| &arrow.targets).chain(starts);
    let resumable: Vec<Id> =
        targets.filter(|it| chart.kind(Some(**it)).is_history()).filter_map(|it| hierarchy.parent(*it)).collect();
    for arrow in
        chart.sources().flat_map(|source| hierarchy.arrows(source)).filter(|it| it.suspend && !it.targets.is_empty())
    {
        let domain = chart.domain(arrow);
        if resumable.iter().any(|container| hierarchy.is_inside(*container, domain)) {
            continue;
        }
        let message = "Nothing carries on from where this arrow suspends. The way back has to lead to a history inside a \
                       container that it leaves.";
        let problem = chart.warning(WarningKind::NeverResumed, arrow.id, message);
        problems.push(
            match chart
                .left_by(arrow)
                .last()
                .filter(|left| !chart.is_leaf(*left))
                .map(|left| way_back(chart, arrow, left))
            {
                Some(edits) if edits.len() > 1 => problem.with_fix("Come back through a history", edits),
                _ => problem,
            },
        );
    }
}

/// A deep history in the container, and the arrows that come back from the suspend arrow's targets led to it.
fn way_back(chart: &Chart, suspend: &Arrow, container: Id) -> Vec<Edit> {
    let (machine, deep) = (chart.machine, StateKind::History { deep: true });
    let known =
        chart.hierarchy.children(Some(container)).iter().find(|child| child.kind == deep).map(|it| (*it).clone());
    let history = known.unwrap_or_else(|| {
        let name = unused_name("Back", |name| machine.states.iter().any(|state| state.name == name));
        State { kind: deep, ..State::new(name, machine.states.next_order(), Some(container)) }
    });
    let comes_back = |arrow: &&Arrow| {
        chart.outward(arrow.source).flatten().any(|source| suspend.targets.contains(&source))
            && matches!(arrow.targets[..], [target] if target == container || chart.hierarchy.is_inside(target, Some(container)))
    };
    let led = |arrow: &Arrow| Edit::put(chart.graph, Arrow { targets: vec![history.id], ..arrow.clone() });
    [Edit::put(chart.graph, history.clone())]
        .into_iter()
        .chain(machine.arrows.iter().filter(comes_back).map(led))
        .collect()
}
