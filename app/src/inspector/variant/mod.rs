//! The form of a variant, and what the variants give one setting.

mod comparison;
mod value;

use egui::Ui;
use wits_model::{Edit, Entry, Id, Project, Variable, Variant};

use crate::forms::parts;
use crate::items::{Section, add};
use crate::widgets::{self, form};
use crate::{Command, Cx};

pub fn show(ui: &mut Ui, cx: &mut Cx, stored: &Variant) {
    let (project, mut variant) = (cx.project, stored.clone());
    parts::header(ui, cx, stored.id, Section::Variants.noun(), Some(&mut variant.name));
    form::text(ui, "About", &mut variant.description, "How it differs, for whoever picks it");
    let settings = project.variable_settings();
    form::section_with(ui, "Its settings", |ui| {
        if widgets::add_button(ui, "New setting").clicked() && add::entry(cx, Section::Settings).is_some() {
            cx.run(Command::Rename);
        }
    });
    form::help(
        ui,
        if settings.is_empty() {
            "A variant gives settings other values, and the project has none yet. Add one, such as patience, and write \
             its name where a graph has a fixed number."
        } else {
            "Switch on each that it changes. The rest stay as set."
        },
    );
    for (entry, variable) in &settings {
        let mut value = variant.values.get(&entry.id).copied();
        let names = value::Names { row: &entry.name, variant: &stored.name };
        ui.push_id(entry.id, |ui| value::row(ui, project, names, (entry, variable), &mut value));
        variant = variant.with(entry.id, value);
    }
    comparison::show(ui, cx, stored.id, &settings);
    parts::used_in(
        ui,
        cx,
        stored.id,
        "Nobody has it yet. Pick it under the map, or in an agent's form. A game can ask for it by name.",
    );
    if variant != *stored && parts::is_named(cx, &variant.name, &stored.name) {
        cx.change(format!("Change {}", stored.name), [Edit::PutVariant(variant)]);
    }
}

/// A part of a setting's form.
pub fn of_setting(ui: &mut Ui, cx: &mut Cx, entry: &Entry, variable: &Variable) {
    let project = cx.project;
    if project.variants.is_empty() || *variable == Variable::Entity {
        return;
    }
    form::section(ui, "In each variant");
    for variant in project.variants.ordered() {
        let stored = variant.values.get(&entry.id).copied();
        let (mut value, names) = (stored, value::Names { row: &variant.name, variant: &variant.name });
        ui.push_id(variant.id, |ui| value::row(ui, project, names, (entry, variable), &mut value));
        if value != stored {
            cx.change(format!("Change {}", variant.name), [Edit::PutVariant(variant.with(entry.id, value))]);
        }
    }
}

/// A row with a drop-down of the variants, once there are any.
pub fn picker(ui: &mut Ui, project: &Project, chosen: &mut Option<Id>) {
    if !project.variants.is_empty() || chosen.is_some() {
        let variants = project.variants.ordered().into_iter().map(|it| (Some(it.id), it.name.as_str()));
        form::pick(ui, "Variant", chosen, [(None, "None")].into_iter().chain(variants));
    }
}
