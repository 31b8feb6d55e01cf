//! Fields of code, with menus that write code for those who would rather pick than type.

use egui::{Align, Layout, Ui};
use wits_model::language::step_templates;
use wits_model::{Activity, Code, Form, Id, Site, Slot};

use super::{builder, offers};
use crate::Cx;
use crate::theme::{icon, size};
use crate::widgets::{self, CodeField, form};

/// The item whose code is shown.
#[derive(Clone, Copy)]
pub struct Holder {
    pub graph: Option<Id>,
    pub item: Id,
}

impl Holder {
    pub fn new(graph: Id, item: Id) -> Self {
        Self { graph: Some(graph), item }
    }

    /// A labelled row with one line of code.
    pub fn line(self, ui: &mut Ui, cx: &mut Cx, label: &str, slot: Slot, code: &mut Code, hint: &str) {
        let site = Site { graph: self.graph, item: self.item, slot };
        form::row(ui, label, |ui| {
            if matches!(slot.form(), Form::Number | Form::Options) || slot == Slot::Each {
                return field(ui, cx, label, site, code, hint);
            }
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let button = ui.allocate_ui_with_layout(
                    egui::vec2(size::ROW - 4.0, size::ROW),
                    Layout::left_to_right(Align::Center),
                    |ui| widgets::icon_button(ui, icon::LIST_PLUS, &format!("Pick the {}", slot.noun())),
                );
                widgets::menu(&button.inner, |ui| offers::menu(ui, cx, site));
                ui.with_layout(Layout::top_down(Align::Min), |ui| field(ui, cx, label, site, code, hint));
            });
        });
        if matches!(slot, Slot::Condition | Slot::Question | Slot::Formula) {
            builder::show(ui, cx, site, code);
        }
    }

    /// A section with lines of steps.
    pub fn steps(self, ui: &mut Ui, cx: &mut Cx, title: &str, slot: Slot, code: &mut Code, hint: &str) {
        let site = Site { graph: self.graph, item: self.item, slot };
        form::section_with(ui, title, |ui| {
            let button = widgets::named(widgets::add_button(ui, "Add step"), &format!("Add step to {}", slot.noun()));
            widgets::menu(&button, |ui| offers::menu(ui, cx, site));
        });
        field(ui, cx, title, site, code, hint);
    }

    pub fn activity(self, ui: &mut Ui, cx: &mut Cx, activity: &mut Activity) {
        self.steps(ui, cx, "Activity", Slot::Activity, &mut activity.code, "What it does, line after line");
        if let Some(call) = activity.is_empty().then(|| self.namesake_action(cx)).flatten()
            && widgets::chip(ui, &format!("Do {call}")).clicked()
        {
            activity.code = call;
        }
        if activity.committed || !activity.is_empty() {
            form::toggle(ui, "Committed", &mut activity.committed, COMMITTED);
        }
    }

    /// A newcomer expects a state called Patrol to patrol.
    fn namesake_action(self, cx: &Cx) -> Option<Code> {
        let name = cx.project.title(self.item)?.to_lowercase().replace(' ', "_");
        let site = Site { graph: self.graph, item: self.item, slot: Slot::Activity };
        let mut actions = step_templates(cx.project, site).into_iter();
        actions.find(|it| it.label == name && it.code.starts_with(&format!("{name}("))).map(|it| it.code)
    }
}

pub const COMMITTED: &str = "Once begun it runs to its end. Only an interrupt arrow cuts it short.";

fn field(ui: &mut Ui, cx: &mut Cx, label: &str, site: Site, code: &mut Code, hint: &str) {
    if let Some(typed) = CodeField::new(label, site, code).hint(hint).show(ui, cx).committed {
        *code = typed;
    }
}
