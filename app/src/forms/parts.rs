//! What every form begins and ends with.

use egui::{Align, Label, Layout, RichText, Ui};
use wits_model::scene::{Cue, PLAYER};
use wits_model::tree::Decides;
use wits_model::{Body, Edit, Graph, Id, Part, Slot};

use super::code::Holder;
use crate::items::uses;
use crate::session::Wording;
use crate::theme::{self, icon, size};
use crate::widgets::{self, TextField, form};
use crate::{Command, Cx};

/// An item's name, what it is, what it is doing, and what is wrong with it. With no `name` it shows its title.
pub fn header(ui: &mut Ui, cx: &mut Cx, id: Id, noun: &str, name: Option<&mut String>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let may_delete = cx.focus.selection.contains(id);
            if may_delete && widgets::icon_button(ui, icon::TRASH, &format!("Delete this {noun}")).clicked() {
                cx.run(Command::Delete);
            }
            match status(cx, id) {
                Some(status) => ui.label(RichText::new(status).monospace().color(theme::colors(ui).running)),
                None => ui.label(widgets::caption(ui, noun)),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, cx, id, name));
        });
    });
    // Problems with code show under their fields.
    let open = cx.analysis.problems().iter().filter(|it| it.item == Some(id) && it.code.is_none());
    let mut fix = open.fold(None, |fix, problem| widgets::problem_line(ui, problem).or(fix));
    for waived in cx.analysis.waived().iter().filter(|it| it.item == Some(id)) {
        form::help(ui, &format!("{} Waived: {}", icon::BELL_SLASH, waived.message));
        fix = widgets::fix_buttons(ui, &waived.fixes).or(fix);
    }
    if let Some(fix) = fix {
        cx.mend(None, fix);
    }
}

fn title(ui: &mut Ui, cx: &Cx, id: Id, name: Option<&mut String>) {
    let font = theme::bold(size::HEADING);
    let Some(name) = name else {
        let title = cx.project.title(id).or_else(|| title_in_scene(cx, id)).unwrap_or_default();
        ui.add(Label::new(RichText::new(title).font(font)).truncate());
        return;
    };
    if let Some(typed) = TextField::new("Name", name).font(font).show(ui).committed {
        *name = typed;
    }
}

fn status(cx: &Cx, id: Id) -> Option<String> {
    let live = cx.live?;
    if let Some(text) = live.tags.get(&id).map(|tag| &tag.text).or(live.figures.get(&id)) {
        return Some(text.clone());
    }
    if let Some(degree) = live.degrees.get(&id) {
        return Some(wits_debugger::why::shown_degree(*degree));
    }
    let active = live.active.get(&id).map(|age| age.map_or("active".to_owned(), |age| format!("active {age:.1} s")));
    active.or_else(|| live.running.contains(&id).then(|| "running".to_owned()))
}

/// A row with the present value of a condition or an entry, while an agent is watched.
pub fn reading(ui: &mut Ui, cx: &Cx, id: Id) {
    let Some(live) = cx.live else { return };
    let condition = live.conditions.get(&id);
    let Some(text) = condition.map(|reading| &reading.text).or(live.values.get(&id)) else { return };
    let colors = theme::colors(ui);
    let color = if condition.is_some_and(|reading| reading.holds == Some(true)) { colors.running } else { colors.text };
    form::row(ui, "Now", |ui| {
        ui.add_space(5.0);
        ui.label(RichText::new(text).monospace().color(color));
    });
}

pub fn note(ui: &mut Ui, cx: &mut Cx, id: Id, note: &mut String) {
    ui.add_space(size::GAP);
    form::text(ui, "Note", note, "For whoever reads this next");
    remnants(ui, cx, id);
}

pub fn remnants(ui: &mut Ui, cx: &mut Cx, id: Id) {
    for remnant in cx.project.remnants_on(id) {
        form::section_with(ui, &format!("Imported line {}, kept as text", remnant.line), |ui| {
            if widgets::icon_button(ui, icon::TRASH, "Discard this text").clicked() {
                cx.change("Discard imported text", [Edit::Remove(vec![remnant.id])]);
            }
        });
        widgets::card(ui, |ui| ui.add(Label::new(RichText::new(&remnant.text).monospace()).selectable(true).wrap()));
    }
}

pub fn used_in(ui: &mut Ui, cx: &mut Cx, id: Id, if_unused: &str) {
    const MOST_SHOWN: usize = 40;
    form::section(ui, "Used in");
    let uses = uses::of(cx, id);
    if uses.is_empty() {
        form::help(ui, if_unused);
    }
    uses::list(ui, cx, &uses, MOST_SHOWN);
}

/// Asks for the change, if the form has made one.
pub fn put<T: PartialEq + Into<Part>>(cx: &mut Cx, graph: Id, stored: &T, edited: T) {
    if edited != *stored {
        let part: Part = edited.into();
        cx.change(format!("Change {}", cx.project.title(part.id()).unwrap_or_default()), [Edit::put(graph, part)]);
    }
}

/// Asks for a graph to have other settings.
pub fn put_body(cx: &mut Cx, graph: &Graph, body: Body) {
    cx.change(format!("Change {}", graph.name), [Edit::PutGraph(Graph { body, ..graph.clone() })]);
}

/// How often a graph chooses. The nouns are its own, and that of what it chooses.
pub fn decides(ui: &mut Ui, cx: &mut Cx, graph: Id, stored: &Decides, [noun, choice]: [&str; 2]) {
    let (mut decides, once) = (stored.clone(), format!("Once, and ends as its {choice} does"));
    let ways = [
        (Decides::EveryTick, "Every tick"),
        (Decides::Every("0.5 s".into()), "At an interval"),
        (Decides::Once, &once),
    ];
    variant(ui, "Decides", &mut decides, &ways);
    if let Decides::Every(interval) = &mut decides {
        Holder::new(graph, graph).line(ui, cx, "Every", Slot::Interval, interval, "such as 0.5 s");
    }
    if decides != *stored {
        cx.change(format!("Change how the {noun} decides"), [Edit::SetDecides { graph, decides }]);
    }
}

/// A chip that gives a command.
pub fn command(ui: &mut Ui, cx: &mut Cx, wording: impl Into<Wording>) {
    let wording = wording.into();
    if widgets::chip(ui, wording.label).on_hover_text(wording.tooltip(ui)).clicked() {
        cx.run(wording.command);
    }
}

/// A drop-down among the variants of an enum, each given as what the value would become. What the present variant
/// holds is kept unless another is picked.
pub fn variant<T: Clone>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, &str)]) {
    let is_present = |(option, _): &(T, &str)| std::mem::discriminant(option) == std::mem::discriminant(value);
    let mut chosen = options.iter().position(is_present).unwrap_or(usize::MAX);
    if form::pick(ui, label, &mut chosen, options.iter().map(|(_, name)| name).enumerate()) {
        *value = options[chosen].0.clone();
    }
}

/// For a part that has no name of its own.
fn title_in_scene(cx: &Cx, id: Id) -> Option<String> {
    let scene = cx.scene()?;
    let object = scene.objects.get(id).map(|object| cx.project.name_of(object.kind));
    object.or_else(|| scene.cues.get(id).map(Cue::title)).or((id == PLAYER).then(|| "The player".to_owned()))
}

/// For a name that a form has just changed. False, with a word to the designer, if it is blank.
pub fn is_named(cx: &mut Cx, name: &str, was: &str) -> bool {
    let is_cleared = name.trim().is_empty() && name != was;
    if is_cleared {
        cx.notify("A name cannot be empty.");
    }
    !is_cleared
}
