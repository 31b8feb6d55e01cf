//! States become a machine that one state runs. An arrow out of them ends that machine, and the state goes on from there.

use std::collections::BTreeSet;

use super::{Split, running};
use crate::base::{Id, Namespace, unused_name};
use crate::data::Project;
use crate::data::graph::machine::{Arrow, Hierarchy, Machine, Start, State, StateKind, Trigger};
use crate::data::graph::{Body, Graph};
use crate::syntax::spell;
use crate::tools::selection::selection_of;

pub(super) fn split(project: &Project, graph: &Graph, machine: &Machine, selected: &[Id]) -> Result<Split, String> {
    let hierarchy = Hierarchy::of(machine);
    let mut tops = hierarchy.descendants(None);
    tops.retain(|it| selected.contains(&it.id) && !hierarchy.ancestors(it.id).any(|id| selected.contains(&id)));
    // A container stays, with its own arrows and steps, and runs what it held.
    let container = match tops[..] {
        [only]
            if only.kind == StateKind::Plain
                && only.activity.is_empty()
                && !hierarchy.children(Some(only.id)).is_empty() =>
        {
            Some(only)
        }
        _ => None,
    };
    let tops = container.map_or(tops, |container| hierarchy.children(Some(container.id)).to_vec());
    let first = *tops.first().ok_or("Select the states that are to become a graph first.")?;
    if tops.iter().any(|state| state.parent != first.parent) {
        return Err("Select states that stand side by side in one container.".to_owned());
    }
    if first.parent.and_then(|id| machine.states.get(id)).is_some_and(|it| it.kind == StateKind::Parallel)
        && tops.len() > 1
    {
        return Err("These are regions. Select the parallel state around them.".to_owned());
    }
    let is_tied =
        |it: &&&State| it.kind.is_history() || container.is_none() && matches!(it.kind, StateKind::Final { .. });
    if let Some(state) = tops.iter().find(is_tied) {
        return Err(format!(
            "{} is a {}, which only means something where it is. Leave it out.",
            state.name,
            state.kind.noun()
        ));
    }

    let mut inner = selection_of(graph, &tops.iter().map(|state| state.id).collect::<Vec<_>>());
    inner.comments = graph.comments.clone();
    inner.looks = graph.looks.clone();
    let moved: BTreeSet<Id> = inner.body.ids().into_iter().collect();
    let is_inside = |ids: &[Id]| ids.iter().any(|id| moved.contains(id));
    let mut holder = container.cloned().unwrap_or_else(|| {
        let name = unused_name("Group", |name| machine.states.iter().any(|state| state.name == name));
        State::new(name, first.order, first.parent)
    });
    (holder.activity, holder.start.targets, inner.name) = (running(), Vec::new(), holder.name.clone());

    let arrows = machine.arrows.ordered().into_iter().filter(|arrow| !moved.contains(&arrow.id));
    let (leaving, others): (Vec<&Arrow>, Vec<&Arrow>) = arrows.partition(|arrow| is_inside(arrow.source.as_slice()));
    let entering: Vec<&Arrow> = others.into_iter().filter(|arrow| is_inside(&arrow.targets)).collect();
    let start = hierarchy.start_targets(first.parent);
    let mut ways_in: Vec<&Vec<Id>> = entering.iter().map(|arrow| &arrow.targets).collect();
    ways_in.extend(Some(&start).filter(|start| is_inside(start)));
    ways_in.dedup();
    if let [one, other, ..] = ways_in[..] {
        let [one, other] = [one, other].map(|ids| graph.title(ids[0]).unwrap_or_default());
        return Err(format!("A graph has one way in, and these states are entered at both {one} and {other}."));
    }

    let mut outer = graph.clone();
    outer.body.as_kind_mut().remove(&moved);
    let (Body::Machine(out), Body::Machine(within)) = (&mut outer.body, &mut inner.body) else {
        unreachable!("both are copies")
    };
    within.start = Start {
        targets: ways_in.first().map(|ids| (*ids).clone()).unwrap_or_default(),
        steps: std::mem::take(&mut holder.start.steps),
    };
    entering.into_iter().for_each(|arrow| out.arrows.put(Arrow { targets: vec![holder.id], ..arrow.clone() }));
    if container.is_none() && is_inside(&start) {
        let start =
            first.parent.and_then(|id| out.states.get_mut(id)).map_or(&mut out.start, |parent| &mut parent.start);
        start.targets = vec![holder.id];
    }
    let can_finish = within.states.iter().any(|it| it.parent.is_none() && matches!(it.kind, StateKind::Final { .. }));
    let heeds_done =
        container.is_some() && hierarchy.arrows(Some(holder.id)).iter().any(|it| it.trigger == Trigger::Done);
    let events = lead_out(project, graph, [out, within], &holder, &leaving, !can_finish && !heeds_done);
    let node = holder.id;
    out.states.put(holder);
    Ok(Split { outer, inner, node, events })
}

/// Gives each way out a final state inside and an arrow outside. With one way out, `done` may tell of it; otherwise
/// each raises an event, which is returned.
fn lead_out(
    project: &Project,
    graph: &Graph,
    [outer, inner]: [&mut Machine; 2],
    holder: &State,
    leaving: &[&Arrow],
    may_use_done: bool,
) -> Vec<String> {
    let mut ways: Vec<&Vec<Id>> = Vec::new();
    leaving.iter().for_each(|arrow| ways.extend(Some(&arrow.targets).filter(|it| !ways.contains(it))));
    let mut events: Vec<String> = Vec::new();
    for targets in &ways {
        let target = graph.title(targets[0]).unwrap_or_default();
        let mut end = State::new(format!("To {target}"), inner.states.next_order(), None);
        end.kind = StateKind::Final { failed: false };
        let mut onward = Arrow {
            trigger: Trigger::Done,
            ..Arrow::new(outer.arrows.next_order(), Some(holder.id), (*targets).clone())
        };
        if ways.len() > 1 || !may_use_done {
            let is_taken =
                |name: &str| project.vocabulary.iter().map(|it| &it.name).chain(&events).any(|it| it == name);
            let event = unused_name(&format!("to_{}", target.to_lowercase().replace([' ', '.'], "_")), is_taken);
            end.entry = format!("raise {}", spell(Namespace::Event, &event));
            onward.trigger = Trigger::On(spell(Namespace::Event, &event).into_owned());
            // A raised event waits behind `done`, so the inner machine must not end before it is heard.
            end.kind = StateKind::Plain;
            events.push(event);
        }
        for arrow in leaving.iter().filter(|arrow| arrow.targets == **targets) {
            inner.arrows.put(Arrow { targets: vec![end.id], ..(*arrow).clone() });
        }
        inner.states.put(end);
        // As a child's arrow was, it is tried before the holder's own.
        let (id, first) = (onward.id, outer.arrows.ordered().first().map(|arrow| arrow.id));
        outer.arrows.put(onward);
        outer.arrows.reorder(id, first);
    }
    events
}
