//! The stand-ins: senses, events and actions that a game would provide and the sandbox does not. The designer plays
//! the game's part for the watched agent.

use egui::{Align, Label, Layout, RichText, Ui, vec2};
use foldhash::HashMap;
use wits_model::{Entry, EntryKind, Id, List, Project, Type, Variable};
use wits_runtime::{Outcome, Ticket, Value};
use wits_sandbox::{Intervention, plainest};

use crate::Cx;
use crate::play::run::Run;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form, named};

const NAME_COLUMN: f32 = 140.0;

/// The values that the next event or report will carry, by the entry that each lands in.
pub type Drafts = HashMap<Id, Value>;

/// The watched agent's running stand-ins, oldest first.
pub fn awaited<'a>(cx: &Cx<'a>, run: &Run) -> Vec<(&'a Entry, Ticket)> {
    let tasks = run.actor().into_iter().flat_map(|actor| actor.awaited());
    tasks.filter_map(|(task, ticket)| Some((cx.project.vocabulary.get(task.entry)?, ticket))).collect()
}

/// What the rows need in order to name things. It holds no part of the world, which they go on to change.
struct Names<'a> {
    project: &'a Project,
    things: Vec<(Option<u64>, String)>,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, run: &mut Run, drafts: &mut Drafts) {
    const MOST_THINGS: usize = 100;
    let Some(agent) = run.watched() else { return form::help(ui, "Add an agent to the scene first.") };
    let (project, entries) = (cx.project, cx.project.vocabulary.ordered());
    let things = run
        .world()
        .stage()
        .things(None)
        .take(MOST_THINGS)
        .map(|it| (Some(it.id.to_bits()), run.words(project).thing(it.id)));
    let made_up = (1..=3)
        .filter(|_| run.is_bench())
        .map(|number| (Some(number), run.words(project).thing(Id::from_bits(number))));
    let words =
        &Names { project, things: [(None, "none".to_owned())].into_iter().chain(things).chain(made_up).collect() };
    form::help(
        ui,
        &format!("Play the game's part for {}. It learns of what you do in its next tick.", agent.card.name),
    );

    let is_event = |entry: &Entry| matches!(entry.kind, EntryKind::Event { .. });
    let is_carried = |sense: Id| entries.iter().any(|entry| is_event(entry) && entry.kind.landings().contains(&sense));
    // With no scene every sense is a stand-in, and those that nothing reads would bury the rest.
    let is_wanted = |sense: Id| !run.is_bench() || cx.analysis.uses().iter().any(|it| it.target == sense);
    let senses =
        entries.iter().filter(|it| matches!(it.kind, EntryKind::Sense(_) | EntryKind::List(_)) && is_wanted(it.id));
    let (stand_ins, provided): (Vec<&&Entry>, Vec<_>) =
        senses.filter(|it| !is_carried(it.id)).partition(|it| run.is_bench() || project.is_stand_in(it));
    if !stand_ins.is_empty() {
        form::section(ui, "Senses");
    }
    for sense in stand_ins {
        ui.push_id(sense.id, |ui| sense_rows(ui, words, sense, run));
    }

    if entries.iter().any(|entry| is_event(entry)) {
        form::section(ui, "Events");
    }
    for event in entries.iter().filter(|entry| is_event(entry)) {
        ui.push_id(event.id, |ui| {
            let post = row(ui, event, |ui| named(widgets::chip(ui, "Post"), &format!("Post {}", event.name)));
            let values = landings(ui, words, event, drafts);
            if post.clicked() {
                run.intervene(words.project, Intervention::Post { event: event.id, values });
            }
        });
    }

    if !provided.is_empty() {
        form::section(ui, "The sandbox's own senses");
    }
    for sense in provided {
        ui.push_id(sense.id, |ui| held_rows(ui, words, sense, run));
    }
    if widgets::chip(ui, crate::Command::ToDo.label()).clicked() {
        cx.run(crate::Command::ToDo);
    }

    // These come and go, so they stand where they move no other control.
    let running = awaited(cx, run);
    if !running.is_empty() {
        form::section(ui, "Running actions");
    }
    for (position, (action, ticket)) in running.into_iter().enumerate() {
        ui.push_id(position, |ui| {
            let button = |ui: &mut Ui, text: &str| named(widgets::chip(ui, text), &format!("{text}: {}", action.name));
            let (done, failed) = row(ui, action, |ui| (button(ui, "Done").clicked(), button(ui, "Fail").clicked()));
            let values = landings(ui, words, action, drafts);
            if done {
                run.intervene(project, Intervention::Report { ticket, outcome: Outcome::Done, values });
            } else if failed {
                run.intervene(project, Intervention::Report { ticket, outcome: Outcome::Failed, values: Vec::new() });
            }
        });
    }
}

/// One of the sandbox's own senses, which keeps its real value until it is held.
fn held_rows(ui: &mut Ui, words: &Names, sense: &Entry, run: &mut Run) {
    let was_held = run.actor().is_some_and(|actor| actor.held(sense.id).is_some());
    let mut is_held = was_held;
    row(ui, sense, |ui| {
        form::switch(ui, &format!("Hold {}", sense.name), &mut is_held);
        form::help(ui, if was_held { "held by hand" } else { "hold it by hand" });
    });
    match (was_held, is_held) {
        (true, true) => sense_rows(ui, words, sense, run),
        (true, false) => run.intervene(words.project, Intervention::Release { sense: sense.id }),
        (false, true) => {
            let values = Vec::from_iter(sense.kind.variable().map(|variable| default(words.project, variable)));
            run.intervene(words.project, Intervention::Hold { sense: sense.id, values });
        }
        (false, false) => {}
    }
}

fn sense_rows(ui: &mut Ui, words: &Names, sense: &Entry, run: &mut Run) {
    let held = run.actor().and_then(|actor| actor.held(sense.id)).unwrap_or_default().to_vec();
    let mut values = held.clone();
    if let EntryKind::List(list) = &sense.kind {
        list_rows(ui, words, sense, list, &mut values);
    } else if let Some(variable) = sense.kind.variable() {
        // The scene may have set it, by an effect.
        let in_brain = run
            .actor()
            .and_then(|it| it.brain())
            .and_then(|(agent, all)| Some(agent.get(all.value_by_id(sense.id.to_bits())?)));
        let before = fitting(held.first().copied().or(in_brain), variable.ty())
            .unwrap_or_else(|| default(words.project, variable));
        let mut value = before;
        row(ui, sense, |ui| variable_field(ui, words, &sense.name, variable, &mut value));
        if value != before {
            values = vec![value];
        }
    }
    if values != held {
        run.intervene(words.project, Intervention::Hold { sense: sense.id, values });
    }
}

fn list_rows(ui: &mut Ui, words: &Names, entry: &Entry, list: &List, values: &mut Vec<Value>) {
    let width = list.fields.len().max(1);
    let cells = values.iter().zip(list.fields.iter().cycle());
    if !values.len().is_multiple_of(width) || { cells }.any(|(value, field)| fitting(Some(*value), field.ty).is_none())
    {
        // The list's columns have been edited.
        values.clear();
    }
    row(ui, entry, |ui| {
        let has_room = values.len() / width < list.most as usize;
        if ui.add_enabled_ui(has_room, |ui| widgets::add_button(ui, "Record")).inner.clicked() {
            values.extend(list.fields.iter().map(|field| plainest(field.ty)));
        }
    });
    let mut removed = None;
    for (position, record) in values.chunks_mut(width).enumerate() {
        ui.push_id(position, |ui| {
            widgets::card(ui, |ui| {
                for (column, (value, it)) in record.iter_mut().zip(&list.fields).enumerate() {
                    named_row(ui, &it.name, "", |ui| {
                        if column == 0 && widgets::icon_button(ui, icon::TRASH, "Remove record").clicked() {
                            removed = Some(position);
                        }
                        field(ui, words, &format!("{} {}", it.name, position + 1), it.ty, &it.unit, value);
                    });
                }
            });
        });
    }
    if let Some(position) = removed {
        values.drain(position * width..(position + 1) * width);
    }
}

/// A row for each value that an event or a report carries. Gives those values.
fn landings(ui: &mut Ui, words: &Names, entry: &Entry, drafts: &mut Drafts) -> Vec<Value> {
    let landings = entry.kind.landings().iter().filter_map(|id| words.project.vocabulary.get(*id));
    let values = landings.filter_map(|landing| {
        let variable = landing.kind.variable()?;
        let draft = fitting(drafts.get(&landing.id).copied(), variable.ty());
        let mut value = draft.unwrap_or_else(|| default(words.project, variable));
        named_row(ui, &format!("  {}", landing.name), &landing.description, |ui| {
            variable_field(ui, words, &landing.name, variable, &mut value);
        });
        drafts.insert(landing.id, value);
        Some(value)
    });
    values.collect()
}

fn row<R>(ui: &mut Ui, entry: &Entry, content: impl FnOnce(&mut Ui) -> R) -> R {
    named_row(ui, &entry.name, &entry.description, content)
}

fn named_row<R>(ui: &mut Ui, name: &str, description: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.horizontal(|ui| {
        let column = vec2(NAME_COLUMN.min(ui.available_width() * 0.35), size::ROW);
        ui.allocate_ui_with_layout(column, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(column);
            let label = ui.add(Label::new(RichText::new(name).font(theme::mono(size::CODE))).truncate());
            if !description.is_empty() {
                label.on_hover_text(description);
            }
        });
        content(ui)
    });
    shown.inner
}

fn variable_field(ui: &mut Ui, words: &Names, name: &str, variable: &Variable, value: &mut Value) {
    match (variable, value) {
        (Variable::Number { unit, range, .. }, Value::Number(number)) => {
            let limits = range.filter(|it| it.min <= it.max).map_or(f32::MIN..=f32::MAX, |it| it.min..=it.max);
            form::number(ui, &format!("Set {name}"), number, limits, unit);
            form::slider(ui, &format!("Slide {name}"), number, *range);
        }
        (_, value) => field(ui, words, name, variable.ty(), "", value),
    }
}

fn field(ui: &mut Ui, words: &Names, name: &str, ty: Type, unit: &str, value: &mut Value) {
    let label = format!("Set {name}");
    match value {
        Value::Flag(flag) => _ = form::switch(ui, &label, flag),
        Value::Number(number) => form::number(ui, &label, number, f32::MIN..=f32::MAX, unit),
        Value::Point(parts) => {
            for (axis, part) in ["x", "y", "z"].into_iter().zip(parts) {
                form::number(ui, &format!("{label} {axis}"), part, f32::MIN..=f32::MAX, "");
            }
        }
        Value::Choice(position) => {
            let choice = if let Type::Choice(choice) = ty { words.project.vocabulary.get(choice) } else { None };
            let options = choice.into_iter().flat_map(|choice| choice.kind.options());
            form::dropdown(ui, &label, position, (0..).zip(options.map(|option| &option.name)));
        }
        Value::Entity(entity) => {
            form::dropdown(ui, &label, entity, words.things.iter().map(|(entity, name)| (*entity, name)));
        }
        Value::Text(_) => {}
    }
}

/// The value, unless an edit has since changed its type.
fn fitting(value: Option<Value>, ty: Type) -> Option<Value> {
    value.filter(|value| std::mem::discriminant(value) == std::mem::discriminant(&plainest(ty)))
}

fn default(project: &Project, variable: &Variable) -> Value {
    match variable {
        Variable::Flag(flag) => Value::Flag(*flag),
        Variable::Number { default, .. } => Value::Number(*default),
        Variable::Point(point) => Value::Point(*point),
        Variable::Entity => Value::Entity(None),
        Variable::Choice { choice, default } => {
            let mut options = project.vocabulary.get(*choice).into_iter().flat_map(|choice| choice.kind.options());
            Value::Choice(options.position(|option| Some(option.id) == *default).unwrap_or(0) as u32)
        }
    }
}
