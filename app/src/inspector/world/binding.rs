//! What a sense, a list, an event or an action is in the sandbox.

use egui::Ui;
use wits_model::world::{Action, Binding, Column, Ending, Link, Needs, Offer, Row, Sense};
use wits_model::{Edit, Entry, EntryKind, Field, capitalised};

use super::pickers;
use crate::forms::parts;
use crate::theme::icon;
use crate::widgets::{self, form};
use crate::{Command, Cx};

const STAND_IN: &str = "A stand-in";

pub fn show(ui: &mut Ui, cx: &mut Cx, entry: &Entry) {
    if !entry.is_from_game() {
        return;
    }
    let (project, link) = (cx.project, cx.project.link(entry));
    form::section(ui, "In the sandbox");
    let by_name = if link.is_some() && !project.bindings.contains_key(&entry.id) { ", by its name" } else { "" };
    let shown = link.map_or(STAND_IN.to_owned(), |link| format!("{}{by_name}", link.row.name()));
    form::row(ui, "Played by", |ui| form::chooser(ui, "Played by", &shown, |ui| menu(ui, cx, entry, link)));
    match link {
        Some(link) => bound(ui, cx, entry, link),
        None => stand_in(ui, cx, entry),
    }
}

fn bind(entry: &Entry, binding: Option<Binding>) -> Edit {
    Edit::Bind { entry: entry.id, binding }
}

/// The entry with the parameters that a row cannot do without.
fn completed(entry: &Entry, row: Row) -> Entry {
    let mut entry = entry.clone();
    if let (false, EntryKind::Action(action)) = (row.fits(&entry), &mut entry.kind) {
        let missing = row.parameters().iter().filter(|it| it.required && it.position(&action.parameters).is_none());
        action.parameters.extend(missing.map(|parameter| parameter.field()).collect::<Vec<_>>());
    }
    entry
}

fn menu(ui: &mut Ui, cx: &mut Cx, entry: &Entry, link: Option<Link>) {
    let (project, check) = (cx.project, |is_present: bool| if is_present { icon::CHECK } else { "" });
    let mut edits = Vec::new();
    if widgets::menu_item(ui, STAND_IN, check(link.is_none())).on_hover_text("Only your game will have it.").clicked() {
        edits.push(bind(entry, project.link_by_name(entry).map(|_| Binding::StandIn(Ending::default()))));
    }
    let of_type = entry.kind.variable().map(|it| format!("The sandbox's {} senses", it.ty().noun()));
    widgets::menu_caption(ui, &of_type.unwrap_or(format!("The sandbox's {}s", entry.kind.noun())));
    let mut rows: Vec<Row> = Row::all().filter(|row| row.fits(&completed(entry, *row))).collect();
    rows.sort_by_key(|row| row.name());
    for row in rows {
        let is_present = link.is_some_and(|link| link.row == row);
        let detail = if row.fits(entry) { check(is_present) } else { "adds a parameter" };
        if widgets::menu_item(ui, row.name(), detail).on_hover_text(row.description).clicked() && !is_present {
            edits.extend((!row.fits(entry)).then(|| Edit::PutEntry(completed(entry, row))));
            let item = row.needs.and_then(|needs| project.candidates(needs).last().copied());
            let (tag, is_blend) = (link.map_or("", |link| link.tag), row.offer == Offer::Action(Action::Blend));
            let binding = if is_blend { Binding::widest_blend(project, tag) } else { Binding::to(row, tag, item) };
            edits.push(bind(entry, Some(binding)));
        }
    }
    if !edits.is_empty() {
        cx.change(format!("Bind {}", entry.name), edits);
    }
}

fn bound(ui: &mut Ui, cx: &mut Cx, entry: &Entry, link: Link) {
    let (project, row) = (cx.project, link.row);
    if row.description != entry.description {
        form::help(ui, row.description);
    }
    let (mut tag, mut item, [mut from, mut to]) = (link.tag.to_owned(), link.item, link.variants);
    if link.is_blend() {
        if project.variants.is_empty() {
            form::help(ui, "The project has no variant yet. Add one first.");
        }
        for (label, end) in [("At share 0", &mut from), ("At share 1", &mut to)] {
            let variants = project.variants.ordered().into_iter().map(|variant| variant.id);
            pickers::optional(ui, project, [label, "The settings as set"], end, variants);
        }
    }
    if let Some(needs) = row.needs {
        let candidates = project.candidates(needs);
        if candidates.is_empty() {
            let how = if needs == Needs::TeamValue { ": a sense that is played by team_value" } else { "" };
            form::help(ui, &format!("The project has no {} yet. Add one first{how}.", needs.noun()));
        }
        let options = candidates.into_iter().map(|id| (Some(id), project.name_of(id)));
        form::pick(ui, &capitalised(needs.noun()), &mut item, options);
    }
    if let Some(usual) = row.tag {
        pickers::tag_row(ui, project, "Tag", &mut tag, if usual.is_empty() { "no tag" } else { usual });
    }
    if (tag.as_str(), item, [from, to]) != (link.tag, link.item, link.variants) {
        let binding = if link.is_blend() { Binding::Blend { tag, from, to } } else { Binding::to(row, tag, item) };
        cx.change(format!("Bind {}", entry.name), [bind(entry, Some(binding))]);
    }
    if project.lender(entry.id).is_none() {
        offer_fields(ui, cx, entry, row);
    }
    form::help(ui, &format!("In your game: {}", row.in_game));
}

/// The parameters and the columns that the sandbox knows, and the entry does not have.
fn offer_fields(ui: &mut Ui, cx: &mut Cx, entry: &Entry, row: Row) {
    let own = entry.kind.fields();
    let offered: Vec<Field> = match row.offer {
        Offer::List(_) => {
            let has = |field: &Field| {
                own.iter().any(|it| Column::bound_to(it, cx.project) == Column::bound_to(field, cx.project))
            };
            Column::fields(cx.project).filter(|field| !has(field)).collect()
        }
        _ => row.parameters().iter().filter(|it| it.position(own).is_none()).map(|it| it.field()).collect(),
    };
    if offered.is_empty() {
        return;
    }
    let mut entry = entry.clone();
    let label = if matches!(row.offer, Offer::List(_)) { "Can also list" } else { "Can also take" };
    let picked = form::row(ui, label, |ui| {
        let chips = |ui: &mut Ui| {
            let chip = |field: &Field| {
                let text =
                    egui::RichText::new(format!("{} {}", icon::PLUS, field.name)).size(crate::theme::size::SMALL);
                widgets::named(
                    ui.add(egui::Button::new(text).small().wrap_mode(egui::TextWrapMode::Extend)),
                    &format!("Add {}", field.name),
                )
                .clicked()
            };
            offered.into_iter().filter(chip).last()
        };
        ui.horizontal_wrapped(chips).inner
    });
    if let (
        Some(field),
        EntryKind::List(wits_model::List { fields, .. })
        | EntryKind::Action(wits_model::Action { parameters: fields, .. }),
    ) = (picked, &mut entry.kind)
    {
        fields.push(field);
        cx.change(format!("Change {}", entry.name), [Edit::PutEntry(entry)]);
    }
}

fn stand_in(ui: &mut Ui, cx: &mut Cx, entry: &Entry) {
    let project = cx.project;
    let advice = match &entry.kind {
        EntryKind::Action(action) if action.lasting => {
            ending(ui, cx, entry);
            "The body does nothing meanwhile. You can also end it under By hand."
        }
        EntryKind::Action(_) => "It only shows, on the map and in the log.",
        EntryKind::Event { .. } => {
            "Post it under By hand. A zone, a cue, a meeting, a shout or an order can send it too."
        }
        _ => "Set it under By hand. A zone, a cue or a meeting can set a number or a flag too.",
    };
    form::help(ui, advice);
    ui.horizontal_wrapped(|ui| {
        parts::command(ui, cx, Command::ToDo);
        let namesake = Row::named(entry.kind.namespace(), &entry.name)
            .filter(|row| !row.fits(entry) && *row != Sense::Attribute.row());
        if let Some(row) = namesake.filter(|_| project.lender(entry.id).is_none())
            && widgets::chip(ui, &format!("Make it the sandbox's {}", entry.name))
                .on_hover_text(row.description)
                .clicked()
        {
            let mut without = project.clone();
            without.vocabulary.remove(entry.id);
            let in_its_place = |new: Entry| {
                if new.name == entry.name { Entry { id: entry.id, order: entry.order, ..new } } else { new }
            };
            let entries = Row::entries([row], &without).into_iter().map(in_its_place).map(Edit::PutEntry);
            cx.change(format!("Change {}", entry.name), entries.chain([bind(entry, None)]));
        }
    });
}

fn ending(ui: &mut Ui, cx: &mut Cx, entry: &Entry) {
    let stored = cx.project.ending(entry.id);
    let (mut ending, seconds) =
        (stored, if let Ending::Done { seconds } | Ending::Failed { seconds } = stored { seconds } else { 2.0 });
    let endings = [
        (Ending::Done { seconds }, "Done"),
        (Ending::Failed { seconds }, "Failed"),
        (Ending::ByHand, "Whatever you say, by hand"),
    ];
    parts::variant(ui, "Outcome", &mut ending, &endings);
    if let Ending::Done { seconds } | Ending::Failed { seconds } = &mut ending {
        form::measure(ui, "Duration", seconds, 0.0..=86_400.0, "s", "");
    }
    if ending != stored {
        cx.change(format!("Change {}", entry.name), [bind(entry, Some(Binding::StandIn(ending)))]);
    }
}
