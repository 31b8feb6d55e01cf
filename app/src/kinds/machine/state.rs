//! The form of a state, and the parts of it that a whole machine has too.

use egui::Ui;
use wits_model::machine::{Arrow, Hierarchy, Machine, Start, State, StateKind};
use wits_model::{Edit, Id, Slot};

use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::lists::{self, Link};
use crate::forms::{learning, parts};
use crate::widgets::{self, form};

const KINDS: [(StateKind, &str, &str); 7] = [
    (StateKind::Plain, "State", ""),
    (StateKind::Parallel, "Parallel state", "The states directly inside it are regions, all active at once."),
    (
        StateKind::Final { failed: false },
        "Final state",
        "Reaching it finishes the state around it, or the whole graph.",
    ),
    (
        StateKind::Final { failed: true },
        "Final state, failed",
        "At the top level, reaching it ends the graph as failed.",
    ),
    (
        StateKind::History { deep: false },
        "History",
        "Leads back to the state that was active when its container was left.",
    ),
    (
        StateKind::History { deep: true },
        "Deep history",
        "Leads back to exactly where its container was left, at every level.",
    ),
    (StateKind::Chance, "Chance node", "Leaves at once by one of its open arrows, drawn by weight."),
];

pub fn show(ui: &mut Ui, cx: &mut Cx, graph: Id, machine: &Machine, stored: &State) {
    let (mut state, id) = (stored.clone(), Some(stored.id));
    let (hierarchy, holder) = (Hierarchy::of(machine), Holder::new(graph, stored.id));
    parts::header(ui, cx, stored.id, stored.kind.noun(), Some(&mut state.name));
    form::pick(ui, "Kind", &mut state.kind, KINDS.map(|(kind, name, _)| (kind, name)));
    if let Some((.., meaning)) = KINDS.iter().find(|(kind, _, meaning)| *kind == stored.kind && !meaning.is_empty()) {
        form::row(ui, "", |ui| form::help(ui, meaning));
    }

    // A field that does not apply to this kind still shows while it holds something, so that it can be cleared.
    if stored.kind.can_contain() || !stored.activity.is_empty() {
        holder.activity(ui, cx, &mut state.activity);
    }
    if stored.kind.can_contain() || stored.kind == StateKind::Chance {
        arrows(ui, cx, graph, machine, &hierarchy, id);
    }
    if stored.kind == StateKind::Chance {
        learning::show(ui, &mut state.learning);
    }
    if !(stored.kind.is_history() && stored.entry.is_empty() && stored.exit.is_empty()) {
        holder.steps(ui, cx, "Entry steps", Slot::Entry, &mut state.entry, "Done at once, on entering");
        holder.steps(ui, cx, "Exit steps", Slot::Exit, &mut state.exit, "Done at once, on leaving");
    }
    let has_children = !hierarchy.children(id).is_empty();
    if stored.kind.is_history() {
        form::section(ui, "Until there is something to remember");
        start(ui, cx, holder, &hierarchy, stored.parent, &mut state.start);
    } else if (has_children && stored.kind == StateKind::Plain) || stored.start != Start::default() {
        form::section(ui, "Start arrow");
        start(ui, cx, holder, &hierarchy, id, &mut state.start);
    }
    if has_children {
        form::section(
            ui,
            if stored.kind == StateKind::Parallel { "Regions, in the order that they run" } else { "States inside" },
        );
        let link =
            |child: &&State| Link { id: child.id, name: child.name.clone(), detail: child.kind.noun().to_owned() };
        lists::ranked(ui, cx, &hierarchy.children(id).iter().map(link).collect::<Vec<_>>());
    }

    form::section(ui, "Place");
    let may_hold = |it: &State| it.kind.can_contain() && it.id != stored.id && !hierarchy.is_inside(it.id, id);
    let containers = || named(&hierarchy, None, may_hold).into_iter().map(|(id, name)| (Some(id), name));

    let options = [(None, "The top level".to_owned())].into_iter().chain(std::iter::once_with(containers).flatten());
    form::pick(ui, "Inside", &mut state.parent, options);
    parts::note(ui, cx, stored.id, &mut state.note);
    parts::put(cx, graph, stored, state);
}

/// The wanted states inside a container, each named with its parent.
pub fn named(hierarchy: &Hierarchy, container: Option<Id>, wanted: impl Fn(&State) -> bool) -> Vec<(Id, String)> {
    let all = hierarchy.descendants(container);
    let names: foldhash::HashMap<Id, &str> = all.iter().map(|state| (state.id, state.name.as_str())).collect();
    let name = |state: &State| match state.parent.and_then(|parent| names.get(&parent)) {
        Some(parent) => format!("{parent} › {}", state.name),
        None => state.name.clone(),
    };
    all.iter().filter(|state| wanted(state)).map(|state| (state.id, name(state))).collect()
}

pub fn start(
    ui: &mut Ui,
    cx: &mut Cx,
    holder: Holder,
    hierarchy: &Hierarchy,
    container: Option<Id>,
    start: &mut Start,
) {
    let first = hierarchy.children(container).iter().find(|state| !state.kind.is_history());
    let none = first.map_or("The first state".to_owned(), |first| format!("The first state ({})", first.name));
    targets(ui, "Starts in", &none, hierarchy, container, &mut start.targets);
    holder.steps(ui, cx, "Start steps", Slot::StartSteps, &mut start.steps, "Done at once, on the way there");
}

/// A drop-down for each target. `none` says what having none means.
pub fn targets(
    ui: &mut Ui,
    label: &str,
    none: &str,
    hierarchy: &Hierarchy,
    container: Option<Id>,
    targets: &mut Vec<Id>,
) {
    let states = named(hierarchy, container, |_| true);
    let options = |none| [(None, none)].into_iter().chain(states.iter().map(|(id, name)| (Some(*id), name.as_str())));
    let mut picks: Vec<Option<Id>> = targets.iter().copied().map(Some).collect();
    picks.resize(picks.len().max(1), None);
    let none = if picks.len() > 1 { "Remove this target" } else { none };
    for (position, pick) in picks.iter_mut().enumerate() {
        form::pick(ui, if position == 0 { label } else { "And" }, pick, options(none));
    }
    let has_regions = || hierarchy.descendants(None).iter().any(|state| state.kind == StateKind::Parallel);
    if !targets.is_empty() && has_regions() {
        let button = form::row(ui, "", |ui| widgets::add_button(ui, "Add target"));
        widgets::menu(&button.on_hover_text("Several targets each lie in a region of their own"), |ui| {
            for (id, name) in states.iter().filter(|(id, _)| !targets.contains(id)) {
                picks.extend(widgets::menu_item(ui, name, "").clicked().then_some(Some(*id)));
            }
        });
    }
    *targets = picks.into_iter().flatten().collect();
}

/// The arrows out of a state, or of the whole machine.
pub fn arrows(ui: &mut Ui, cx: &mut Cx, graph: Id, machine: &Machine, hierarchy: &Hierarchy, source: Option<Id>) {
    form::section_with(ui, if source.is_some() { "Arrows out" } else { "Arrows from any state" }, |ui| {
        widgets::menu(&widgets::add_button(ui, "Add arrow"), |ui| {
            let react = (None, "React and stay".to_owned());
            let states =
                named(hierarchy, None, |_| true).into_iter().map(|(id, name)| (Some(id), format!("To {name}")));
            for (target, name) in states.chain([react]) {
                if widgets::menu_item(ui, &name, "").clicked() {
                    let arrow = Arrow::new(machine.arrows.next_order(), source, target.into_iter().collect());
                    let id = arrow.id;
                    cx.change("Add arrow", [Edit::put(graph, arrow)]);
                    cx.reveal(id);
                }
            }
        });
    });
    if hierarchy.arrows(source).is_empty() {
        let advice = match source {
            Some(_) => "None yet. Drag from the edge of its card to another state.",
            None => "For what applies wherever the machine is, such as dying.",
        };
        form::help(ui, advice);
    }
    rivals(ui, cx, machine, hierarchy.arrows(source));
}

pub fn rivals(ui: &mut Ui, cx: &mut Cx, machine: &Machine, arrows: &[&Arrow]) {
    let link = |arrow: &&Arrow| {
        let states = arrow.targets.iter().filter_map(|id| machine.states.get(*id));
        let names: Vec<&str> = states.map(|state| state.name.as_str()).collect();
        let name = if names.is_empty() { "Stay".to_owned() } else { format!("→ {}", names.join(", ")) };
        Link { id: arrow.id, name, detail: arrow.label() }
    };
    lists::ranked(ui, cx, &arrows.iter().map(link).collect::<Vec<_>>());
}
