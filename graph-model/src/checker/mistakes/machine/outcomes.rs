//! Failures that no arrow handles, and arrows that wait for an ending that cannot come.

use foldhash::HashSet;

use super::Chart;
use crate::base::{Id, Order, Slot};
use crate::checker::mistakes::{deletable, is_blank};
use crate::data::WarningKind;
use crate::data::graph::behaviour::Behaviour;
use crate::data::graph::machine::{Arrow, State, StateKind, Trigger};
use crate::data::graph::planner::Planner;
use crate::data::graph::tree::Decides;
use crate::data::graph::{Body, Graph};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(chart: &Chart, problems: &mut Vec<Problem>) {
    let finishing: HashSet<Id> = chart.hierarchy.finishing().into_iter().map(|state| state.id).collect();
    for arrow in chart.sources().flat_map(|source| chart.hierarchy.arrows(source)) {
        if let Some(reason) = never_comes(chart, arrow, &finishing) {
            let warning = |message| chart.warning(WarningKind::NeverEnds, arrow.id, message);
            problems.push(deletable(match ending_for(chart, arrow) {
                Some((name, edit)) => warning(format!("This arrow is never taken: {name} is set to go on for ever."))
                    .with_fix(format!("Have {name} end"), vec![edit]),
                None => warning(format!("This arrow is never taken: {reason}.")),
            }));
        } else if chart.checker.logic.at_or_one(chart.site(arrow.id, Slot::Weight), None).bounds.high <= 0.0 {
            let message = "This arrow is never taken: its weight is never above 0.";
            problems.push(deletable(chart.warning(WarningKind::Impossible, arrow.id, message)));
        }
    }
    let order = chart.machine.arrows.next_order();
    problems.extend(chart.live_states().filter_map(|state| unhandled_failure(chart, state, order)));
}

/// A graph that the arrow's source runs, which could end if it were set to, and the edit that sets it so.
fn ending_for<'a>(chart: &Chart<'a>, arrow: &Arrow) -> Option<(&'a str, Edit)> {
    let source = arrow.source.filter(|_| matches!(arrow.trigger, Trigger::Done | Trigger::Failed))?;
    let runs = chart.checker.analysis.runs().filter(|run| run.site == chart.site(source, Slot::Activity));
    runs.filter_map(|run| chart.checker.project.graphs.get(run.target)).find_map(|graph| {
        let edit = match graph.body.clone() {
            Body::Behaviour(tree) if !tree.once => Body::Behaviour(Behaviour { once: true, ..tree }),
            Body::Planner(planner) if !planner.once => Body::Planner(Planner { once: true, ..planner }),
            body if body.decides().is_some_and(|decides| *decides != Decides::Once) => {
                return Some((graph.name.as_str(), Edit::SetDecides { graph: graph.id, decides: Decides::Once }));
            }
            _ => return None,
        };
        Some((graph.name.as_str(), Edit::PutGraph(Graph { body: edit, ..graph.clone() })))
    })
}

fn never_comes(chart: &Chart, arrow: &Arrow, finishing: &HashSet<Id>) -> Option<String> {
    let source = arrow.source.and_then(|source| chart.machine.states.get(source));
    let name = chart.name(arrow.source);
    Some(match (&arrow.trigger, source) {
        (Trigger::On(_), _) => {
            let events = chart.checker.analysis.events(chart.site(arrow.id, Slot::Events)).filter(|it| !it.any)?;
            let is_endless = |id: &Id| chart.machine.states.contains(*id) && !finishing.contains(id);
            let endless = events.ids.first().filter(|_| events.ids.iter().all(is_endless))?;
            format!("{} has no final state inside it to finish in", chart.name(Some(*endless)))
        }
        (Trigger::Done | Trigger::Failed, None) => "only a state's own arrows see how its activity ended".to_owned(),
        (Trigger::Done, Some(state)) if state.activity.is_empty() => match chart.is_leaf(state.id) {
            _ if finishing.contains(&state.id) => return None,
            true => format!("{name} has no activity to be done with"),
            false => format!("{name} has no activity, and no final state inside it to finish in"),
        },
        (Trigger::Failed, Some(state)) if state.activity.is_empty() => match chart.is_leaf(state.id) {
            true => format!("{name} has no activity that could fail"),
            false => {
                format!("{name} has no activity of its own, and does not see the failures of the states inside it")
            }
        },
        (Trigger::Done, Some(state)) if !chart.endings[&state.id].may_be_done => {
            format!("the activity of {name} never ends done")
        }
        (Trigger::Failed, Some(state)) if !chart.endings[&state.id].may_fail => {
            format!("nothing in the activity of {name} can fail")
        }
        _ => return None,
    })
}

/// Any lasting action may fail, so that alone is no news. It matters where the state counts on being done.
fn unhandled_failure(chart: &Chart, state: &State, order: Order) -> Option<Problem> {
    let risk = chart.endings[&state.id].risk.as_ref().filter(|_| state.kind.can_contain())?;
    let arrows = chart.hierarchy.arrows(Some(state.id));
    // Of several, the one with no condition is the usual way on.
    let done = arrows.iter().filter(|arrow| arrow.trigger == Trigger::Done && !arrow.targets.is_empty());
    let done = done.min_by_key(|arrow| !is_blank(&arrow.condition));
    let gives_up = |arrow: &&Arrow| {
        matches!(arrow.trigger, Trigger::After { .. }) && is_blank(&arrow.condition) && !arrow.targets.is_empty()
    };
    let handled = arrows.iter().any(|arrow| arrow.trigger == Trigger::Failed)
        || chart.outward(Some(state.id)).any(|source| chart.hierarchy.arrows(source).iter().any(gives_up));
    if handled || (done.is_none() && !risk.written) {
        return None;
    }
    let line = &state.activity.code[risk.span.clone()];
    let message = format!("If \"{line}\" fails, {} stands idle: it has no \"failed\" arrow.", state.name);
    let problem = chart.warning(WarningKind::UnhandledFailure, state.id, message);
    let problem = Problem { code: Some((Slot::Activity, risk.span.clone())), ..problem };
    let targets = done.map_or_else(|| vec![state.id], |done| done.targets.clone());
    let label = match targets[..] {
        [target] if target == state.id => "Try again when it fails".to_owned(),
        [target] if chart.kind(Some(target)) == StateKind::Plain => {
            format!("Go on to {} when it fails", chart.name(Some(target)))
        }
        _ => "Go on as when done".to_owned(),
    };
    let arrow = Arrow::new(order, Some(state.id), targets);
    Some(problem.with_fix(label, vec![Edit::put(chart.graph, Arrow { trigger: Trigger::Failed, ..arrow })]))
}
