//! The forms of a behaviour tree.

use egui::Ui;
use wits_model::behaviour::{Behaviour, Needs, Shape, Stem, Takes, Task, TaskKind};
use wits_model::{Body, Graph, Id, Slot, capitalised};

use super::sorts;
use crate::editing::Home;
use crate::forms::code::Holder;
use crate::forms::lists::{self, Link};
use crate::forms::parts;
use crate::session::Wording;
use crate::widgets::form;
use crate::{Command, Cx};

pub const WRAP: Wording = Wording {
    command: Command::Wrap,
    label: "Wrap in a task…",
    about: "Put the selected tasks under a new one, such as a timeout",
};

pub fn whole(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Behaviour) {
    let mut once = tree.once;
    if form::pick(ui, "At its end", &mut once, [(false, "Starts again"), (true, "Ends, as its root did")]) {
        parts::put_body(cx, graph, Body::Behaviour(Behaviour { once, ..tree.clone() }));
    }
    form::help(ui, "Each task ends as done or as failed, and its parent decides what comes next.");
}

pub fn part(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Behaviour, id: Id) {
    if let Some(stored) = tree.tasks.get(id) {
        task(ui, cx, graph, tree, stored);
    } else if let Some(stored) = tree.stems.get(id) {
        stem(ui, cx, graph, tree, stored);
    }
}

fn task(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Behaviour, stored: &Task) {
    let (mut task, holder) = (stored.clone(), Holder::new(graph.id, stored.id));
    let count = Shape::of(tree).stems(stored.id).len();
    parts::header(ui, cx, stored.id, "task", None);
    form::text(ui, "Name", &mut task.name, "None: it goes by what it does");
    let (sorts, mut noun) = (sorts::all(), stored.kind.noun());
    let nouns = sorts.iter().map(|(kind, _)| (kind.noun(), capitalised(kind.noun())));
    if form::pick(ui, "Kind", &mut noun, nouns)
        && let Some((kind, _)) = sorts.into_iter().find(|(kind, _)| kind.noun() == noun)
    {
        match sorts::converted(stored, count, kind) {
            Ok(converted) => return parts::put(cx, graph.id, stored, converted),
            Err(refusal) => cx.notify(refusal),
        }
    }
    form::row(ui, "", |ui| form::help(ui, sorts::meaning(&stored.kind)));
    match &mut task.kind {
        TaskKind::Condition(code) => {
            holder.line(ui, cx, "Condition", Slot::Condition, code, "such as sees_enemy");
            parts::reading(ui, cx, stored.id);
        }
        TaskKind::Action(activity) => holder.activity(ui, cx, activity),
        TaskKind::Repeat(times) => holder.line(ui, cx, "Times", Slot::Times, times, "without end"),
        TaskKind::Retry(times) => holder.line(ui, cx, "Attempts", Slot::Times, times, "without end"),
        TaskKind::Timeout(time) => holder.line(ui, cx, "At most", Slot::Timeout, time, "such as 5 s"),
        TaskKind::Cooldown(time) => holder.line(ui, cx, "Rests for", Slot::Cooldown, time, "such as 5 s"),
        TaskKind::Parallel { needs } => parallel(ui, needs, count),
        _ => {}
    }
    if stored.kind.takes() != Takes::None {
        children(ui, cx, graph, tree, stored.id);
    }
    ui.horizontal_wrapped(|ui| parts::command(ui, cx, WRAP));
    parts::note(ui, cx, stored.id, &mut task.note);
    parts::put(cx, graph.id, stored, task);
}

fn parallel(ui: &mut Ui, needs: &mut Needs, children: usize) {
    let most = u32::try_from(children).unwrap_or(u32::MAX).max(1);
    let ways =
        [(Needs::All, "All its children are"), (Needs::Any, "Any one is"), (Needs::AtLeast(most.min(2)), "Enough are")];
    parts::variant(ui, "Done when", needs, &ways);
    if let Needs::AtLeast(count) = needs {
        form::measure(ui, "At least", count, 1..=most, "", &format!("of {children}"));
    }
}

fn children(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Behaviour, parent: Id) {
    let (shape, home) = (Shape::of(tree), Home { project: cx.project, analysis: cx.analysis, graph });
    let is_in_turn = |task: &Task| matches!(task.kind, TaskKind::Sequence { .. } | TaskKind::Selector { .. });
    form::section(
        ui,
        if tree.tasks.get(parent).is_some_and(is_in_turn) { "Children, tried in this order" } else { "Under it" },
    );
    let link = |child: &Task| {
        let weight = shape.stem_to(child.id).and_then(|stem| graph.code(stem.id, Slot::Weight));
        let weight = weight.map(|it| format!("weight {}", if it.trim().is_empty() { "1" } else { it.trim() }));
        Link { id: child.id, name: child.title(), detail: weight.unwrap_or_else(|| child.kind.noun().to_owned()) }
    };
    let links: Vec<Link> = shape.children(parent).into_iter().map(link).collect();
    if links.is_empty() {
        form::help(ui, "Nothing yet. Drag from the edge of its card, or press C, to add a child.");
    }
    let stem = |task: Id| shape.stem_to(task).map_or(task, |stem| stem.id);
    lists::ranked_by(ui, cx, &links, |item, before| {
        home.relaid(vec![wits_model::Edit::Reorder { item: stem(item), before: before.map(stem) }])
    });
}

fn stem(ui: &mut Ui, cx: &mut Cx, graph: &Graph, tree: &Behaviour, stored: &Stem) {
    let mut stem = stored.clone();
    parts::header(ui, cx, stored.id, "stem", None);
    if graph.code(stored.id, Slot::Weight).is_some() {
        Holder::new(graph.id, stored.id).line(ui, cx, "Weight", Slot::Weight, &mut stem.weight, "1");
    }
    children(ui, cx, graph, tree, stored.from);
    parts::put(cx, graph.id, stored, stem);
}
