//! The forms of an attribute and of a meeting: what holds in every scene.

use egui::Ui;
use wits_model::scene::{Attribute, Effect, End, Meeting};
use wits_model::world::{Binding, Sense};
use wits_model::{Edit, Entry, EntryKind, Variable, unused_name};

use super::effects;
use super::pickers::{self, ANY};
use crate::Cx;
use crate::forms::parts::{self, is_named};
use crate::widgets::{self, ListRow, form};

pub fn attribute(ui: &mut Ui, cx: &mut Cx, stored: &Attribute) {
    let (project, mut it) = (cx.project, stored.clone());
    parts::header(ui, cx, it.id, "attribute", Some(&mut it.name));
    form::text(ui, "About", &mut it.description, "A number that every body has, such as hunger");
    form::row(ui, "Range", |ui| {
        ui.horizontal(|ui| {
            form::number(ui, "Lowest", &mut it.range.min, *ANY.start()..=stored.range.max.max(*ANY.start()), "");
            ui.label("to");
            form::number(ui, "Highest", &mut it.range.max, stored.range.min.min(*ANY.end())..=*ANY.end(), "");
        });
    });
    form::measure(ui, "Starts at", &mut it.start, ANY, "", "A kind or an agent can have its own.");
    form::measure(ui, "Drift", &mut it.drift, ANY, "/s", "Added in each second. Below 0 it falls.");
    let ends = [(None, "Never"), (Some(End::Lowest), "At its lowest"), (Some(End::Highest), "At its highest")];
    form::pick(ui, "Kills", &mut it.fatal, ends);

    let is_read = |entry: &Entry| {
        project.link(entry).is_some_and(|link| link.row == Sense::Attribute.row() && link.item == Some(it.id))
    };
    if !project.vocabulary.iter().any(is_read) && widgets::add_button(ui, "A sense that reads it").clicked() {
        let name = unused_name(&it.name, |name| project.vocabulary.iter().any(|entry| entry.name == name));
        let kind = EntryKind::Sense(Variable::Number { default: it.start, unit: String::new(), range: Some(it.range) });
        let entry =
            Entry { description: it.description.clone(), ..Entry::new(name, project.vocabulary.next_order(), kind) };
        let bind = Edit::Bind { entry: entry.id, binding: Some(Binding::to(Sense::Attribute.row(), "", Some(it.id))) };
        cx.change("Add sense", [Edit::PutEntry(entry), bind]);
    }
    parts::used_in(ui, cx, it.id, "Nothing reads or changes it yet.");
    if it != *stored && is_named(cx, &it.name, &stored.name) {
        cx.change(format!("Change {}", stored.name), [Edit::PutAttribute(it)]);
    }
}

pub fn meeting(ui: &mut Ui, cx: &mut Cx, stored: &Meeting) {
    let (project, mut it) = (cx.project, stored.clone());
    parts::header(ui, cx, it.id, "meeting", None);
    pickers::tag_row(ui, project, "When", &mut it.first, "anything");
    pickers::tag_row(ui, project, "Touches", &mut it.second, "anything");
    let meaning =
        if it.lasting { "What it adds is by the second, while they touch." } else { "Off: once for each touch." };
    form::toggle(ui, "Lasting", &mut it.lasting, meaning);
    let [first, second] = stored.parties();
    let parties = if first == second { ["the one", "the other"] } else { [first, second] };
    effects::show(ui, project, &mut it.effects, effects::Holder::Meeting(parties));

    form::section(ui, "The whole table");
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in project.meetings.ordered() {
        let (title, outcome) = (row.title(), Effect::sentences(&row.effects, project, row.parties()));
        let shown = ListRow::new(&title)
            .label(format!("Go to {title}"))
            .detail(&outcome, None)
            .selected(row.id == it.id)
            .show(ui);
        if shown.on_hover_text(&outcome).clicked() {
            cx.reveal(row.id);
        }
    }
    if it != *stored {
        cx.change("Change meeting", [Edit::PutMeeting(it)]);
    }
}
