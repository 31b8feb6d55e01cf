//! Reads the watched agent into a [`Live`].

use wits_debugger::Debugger;
use wits_model::{Entry, EntryKind, Graph, Id, Site, Slot};
use wits_runtime::tools::Probe;
use wits_runtime::{Agent, Value, View};
use wits_sandbox::{DT, What, Words};

use super::Run;
use crate::{Cx, Live, Reading, kinds, widgets};

/// The seconds for which an arrow or a rule counts as just taken.
const LATELY: f32 = 1.0;

pub fn live(run: &Run, cx: &Cx) -> Option<Live> {
    let agent = run.debugger.brain()?;
    let program = agent.brain().program();
    let (view, words) = (agent.view(), run.words(cx.project));
    let mut live =
        Live { agent: run.watched()?.card.name.clone(), is_in_game: run.debugger.is_mirror(), ..Live::default() };
    live.active.extend(view.states.iter().map(|state| (Id::from_bits(state.id), state.age)));
    live.active.extend(view.path.iter().chain(&view.true_nodes).map(|node| (Id::from_bits(*node), None)));
    live.running.extend(agent.running().filter_map(|(action, _)| program.id_of(action)).map(Id::from_bits));
    live.variants.extend(run.actor().into_iter().flat_map(|actor| actor.mix().shares()));
    live.graphs.extend(view.graphs.iter().copied().map(Id::from_bits));
    // A table shows neither wires nor readings, and may stand for very many.
    let tabled = cx.focus.graph.filter(|_| cx.focus.shows_table(cx.project));
    look_back(&run.debugger, &mut live);
    look_at_rules(agent, &view, cx, &mut live);
    for graph in view.graphs.iter().filter_map(|graph| cx.project.graphs.get(Id::from_bits(*graph))) {
        if tabled != Some(graph.id) {
            kinds::of(graph).light(&mut live);
        }
    }
    // An agent on another version has conditions and defaults of its own, which are not known here.
    let is_foreign = run.actor().is_some_and(|actor| actor.is_foreign());
    let known = Some(agent).filter(|_| !is_foreign);
    live.odds.extend(cx.graph().into_iter().flat_map(|graph| super::odds::of(&run.debugger, known, graph)));
    if let Some(graph) = cx.graph().filter(|_| !is_foreign && tabled.is_none()) {
        for item in asked(graph, &live) {
            let ty = cx.analysis.expression(Site::new(graph.id, item, Slot::Question)).map(|question| question.ty);
            let probe = agent.probe(item.to_bits());
            if cx.analysis.expression(Site::new(graph.id, item, Slot::Input)).is_some() {
                let Some(probe) = probe else { continue };
                live.inputs
                    .extend(probe.value.as_number().or(probe.value.as_flag().map(f32::from)).map(|it| (item, it)));
                live.conditions.insert(item, Reading { holds: None, text: words.value(probe.value, None, "") });
                continue;
            }
            let Some(mut reading) = probe.map(|probe| reading(&probe, ty, words)) else { continue };
            kinds::of(graph).qualify(item, &mut reading, &live, run.debugger.step().is_none());
            live.conditions.insert(item, reading);
        }
    }
    if let Some(graph) = cx.graph() {
        kinds::of(graph).watch(&kinds::Watched { cx, graph, view: &view, agent: known }, &mut live);
    }
    // Its brain stands still, so none of that is going on.
    if let Some(actor) = run.actor().filter(|actor| actor.is_by_hand()) {
        live = Live { agent: live.agent, running: actor.leaves().into_iter().collect(), ..Live::default() };
    }
    let values = cx.project.vocabulary.iter().filter_map(|it| Some((it.id, value(it, agent, &view, cx, words)?)));
    live.values.extend(values);
    if let Some(entry) = cx.focus.selection.only().and_then(|item| cx.project.vocabulary.get(item)) {
        let cells = program.list_by_id(entry.id.to_bits()).into_iter().flat_map(|list| agent.list(list));
        let cells = cells.zip(entry.kind.fields().iter().cycle());
        live.records.extend(cells.map(|(cell, column)| words.value(cell, Some(column.ty), &column.unit)));
    }
    for (id, value) in live.values.iter_mut().filter(|_| run.debugger.is_mirror()) {
        match cx.project.vocabulary.get(*id).map(|entry| &entry.kind) {
            Some(EntryKind::Setting(_) | EntryKind::Formula(_)) if is_foreign => "unknown".clone_into(value),
            _ if run.debugger.version().is_unkept(agent.brain().id(), *id) => "unused".clone_into(value),
            _ => {}
        }
    }
    Some(live)
}

/// What the view does not have: what was taken lately, how often rules have fired, and what is suspended.
fn look_back(debugger: &Debugger, live: &mut Live) {
    let now = debugger.tick();
    for line in debugger.diary().into_iter().flat_map(|diary| diary.until(now)) {
        let last = line.last.min(now);
        match line.what {
            What::Suspended(state) => _ = live.suspended.insert(state),
            What::Resumed(state) | What::Entered(state) => _ = live.suspended.remove(&state),
            What::Fired(rule) => *live.firings.entry(rule).or_default() += last - line.first + 1,
            _ => {}
        }
        if let (What::Took(item) | What::Fired(item), ago @ ..LATELY) = (&line.what, (now - last) as f32 * DT) {
            live.taken.insert(*item, ago);
        }
    }
    // Part of the way through a tick, only the step that was just made stands out.
    if let Some((steps, step)) = debugger.step() {
        live.taken = [(steps[step], 0.0)].into_iter().collect();
        for later in &steps[step + 1..] {
            live.firings.entry(*later).and_modify(|count| *count = count.saturating_sub(1));
        }
    }
}

fn look_at_rules(agent: &Agent, view: &View, cx: &Cx, live: &mut Live) {
    let program = agent.brain().program();
    live.degrees.extend(view.degrees.iter().map(|(node, degree)| (Id::from_bits(*node), *degree)));
    live.chosen.extend(view.leaves.iter().map(|leaf| Id::from_bits(*leaf)));
    for (waits, word) in [(&view.cooldowns, "rests"), (&view.counts, "in")] {
        live.waits.extend(waits.iter().map(|(rule, left)| (Id::from_bits(*rule), format!("{word} {left:.1} s"))));
    }
    let variables = cx.project.vocabulary.iter().filter(|entry| entry.kind.variable().is_some());
    live.raw.extend(variables.filter_map(|it| Some((it.id, agent.get(program.value_by_id(it.id.to_bits())?)))));
    live.raw.extend(view.locals.iter().map(|(local, value)| (Id::from_bits(*local), *value)));
    let selected = cx.focus.selection.only().and_then(|item| program.value_by_id(item.to_bits()));
    live.proof = selected.and_then(|fact| agent.prove(fact));
}

/// The arrows and nodes of a graph whose conditions or questions are read in this frame. Of too many, the active ones.
fn asked(graph: &Graph, live: &Live) -> Vec<Id> {
    let mut items = kinds::of(graph).asked(live);
    items.sort_by_key(|item| !live.active.contains_key(item));
    items.truncate(kinds::PROBES);
    items
}

/// A comparison of numbers reads as how they in fact compare.
fn reading(probe: &Probe, ty: Option<wits_model::Type>, words: Words) -> Reading {
    let operands: Vec<Value> = probe.parts.iter().filter(|part| part.depth == 1).map(|part| part.value).collect();
    let text = match (probe.value, &operands[..]) {
        (Value::Flag(_), [Value::Number(left), Value::Number(right)]) if !left.is_nan() && !right.is_nan() => {
            let sign = if left == right {
                '='
            } else if left < right {
                '<'
            } else {
                '>'
            };
            let [left, right, _] = wits_debugger::why::compared(*left, *right, true);
            format!("{left} {sign} {right}")
        }
        _ => words.value(probe.value, ty, ""),
    };
    Reading { holds: probe.value.as_flag(), text }
}

fn value(entry: &Entry, agent: &Agent, view: &View, cx: &Cx, words: Words) -> Option<String> {
    let (program, id) = (agent.brain().program(), entry.id.to_bits());
    Some(match &entry.kind {
        EntryKind::Formula(_) => {
            let ty = cx.analysis.expression(Site::formula(entry.id)).map(|formula| formula.ty);
            words.value(agent.probe(id)?.value, ty, "")
        }
        EntryKind::Timer => match view.timers.iter().find(|(timer, _)| *timer == id)?.1 {
            left if left > 0.0 => format!("{left:.1} s"),
            _ => "ready".to_owned(),
        },
        EntryKind::List(list) => {
            widgets::counted(agent.list(program.list_by_id(id)?).count().checked_div(list.fields.len())?, "record")
        }
        _ if entry.owner.is_some() => words.value_of(entry, view.locals.iter().find(|(local, _)| *local == id)?.1),
        _ => words.value_of(entry, agent.get(program.value_by_id(id)?)),
    })
}
