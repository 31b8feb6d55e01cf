//! The fields that several of these forms have.

use egui::{Align, Layout, Ui};
use wits_model::scene::{Attribute, Position, Scene};
use wits_model::{Id, Project, Variable};

use crate::theme::icon;
use crate::widgets::{self, TextField, form};

/// Any number that an attribute can have.
pub const ANY: std::ops::RangeInclusive<f32> = -Attribute::GREATEST..=Attribute::GREATEST;

/// One tag, typed or picked from those that something has. `blank` says what no tag means.
pub fn tag(ui: &mut Ui, project: &Project, label: &str, value: &mut String, blank: &str) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::menu(&widgets::icon_button(ui, icon::CARET_DOWN, &format!("Pick: {label}")), |ui| {
                let mut tags: Vec<&str> = project.tags().into_values().collect();
                tags.sort_by_cached_key(|tag| tag.to_lowercase());
                for (shown, tag) in [(blank, "")].into_iter().chain(tags.into_iter().map(|tag| (tag, tag))) {
                    if widgets::menu_item(ui, shown, "").clicked() {
                        tag.clone_into(value);
                    }
                }
            });
            let field = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                TextField::new(label, value).hint(blank).show(ui)
            });
            field.inner.committed.into_iter().for_each(|typed| *value = typed);
        });
    });
}

pub fn tag_row(ui: &mut Ui, project: &Project, label: &str, value: &mut String, blank: &str) {
    form::row(ui, label, |ui| tag(ui, project, label, value, blank));
}

pub fn own_tags(ui: &mut Ui, tags: &mut String) {
    form::text(ui, "Tags", tags, "With commas between. Its name is one too");
}

/// A drop-down of items by their names.
pub fn item(
    ui: &mut Ui,
    project: &Project,
    label: &str,
    value: &mut Id,
    options: impl IntoIterator<Item = Id>,
) -> bool {
    form::dropdown(ui, label, value, options.into_iter().map(|id| (id, project.name_of(id))))
}

/// A row with such a drop-down, whose first option is nothing.
pub fn optional(
    ui: &mut Ui,
    project: &Project,
    [label, none]: [&str; 2],
    value: &mut Option<Id>,
    options: impl IntoIterator<Item = Id>,
) {
    let options = options.into_iter().map(|id| (Some(id), project.name_of(id)));
    form::pick(ui, label, value, [(None, none.to_owned())].into_iter().chain(options));
}

/// A button whose menu lists items. Gives the one that was clicked.
pub fn adder(ui: &mut Ui, project: &Project, label: &str, options: impl IntoIterator<Item = Id>) -> Option<Id> {
    let mut picked = None;
    widgets::menu(&widgets::add_button(ui, label), |ui| {
        picked = options.into_iter().filter(|id| widgets::menu_item(ui, &project.name_of(*id), "").clicked()).last();
    });
    picked
}

pub fn attributes(project: &Project) -> impl Iterator<Item = Id> {
    project.all_attributes().map(|attribute| attribute.id)
}

pub fn position(ui: &mut Ui, scene: &Scene, label: &str, at: &mut Position) {
    form::row(ui, label, |ui| {
        ui.horizontal(|ui| {
            form::number(ui, &format!("{label}: x"), &mut at.x, 0.0..=scene.ground.width() as f32, "m");
            form::number(ui, &format!("{label}: y"), &mut at.y, 0.0..=scene.ground.height() as f32, "m");
        });
    });
}

/// A line whose right end has a button that removes it. True if that was clicked.
pub fn removable(ui: &mut Ui, label: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let line = |ui: &mut Ui| {
        let is_removed = widgets::icon_button(ui, icon::TRASH, label).clicked();
        ui.with_layout(Layout::top_down(Align::Min), content);
        is_removed
    };
    ui.horizontal_top(|ui| ui.with_layout(Layout::right_to_left(Align::Min), line).inner).inner
}

/// The value of an attribute, or of an entry that is a number or a flag.
pub fn own_value(ui: &mut Ui, project: &Project, of: Id, value: &mut f32) {
    let label = format!("Own {}", project.name_of(of));
    match project.vocabulary.get(of).and_then(|entry| entry.kind.variable()) {
        Some(Variable::Flag(_)) => {
            let mut is_on = *value != 0.0;
            if form::switch(ui, &label, &mut is_on).changed() {
                *value = f32::from(is_on);
            }
        }
        Some(Variable::Number { unit, .. }) => form::number(ui, &label, value, ANY, unit),
        _ => form::number(ui, &label, value, ANY, ""),
    }
}
