//! Building a condition from drop-downs, for those who would rather pick than type. It reads and writes the same text
//! as the field above it.

use egui::{Align, Layout, Ui, vec2};
use wits_model::language::clauses::{self, Clause, Clauses, SIGNS, Subject};
use wits_model::{Code, Site, Type};

use crate::Cx;
use crate::theme::{icon, size};
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, cx: &Cx, site: Site, code: &mut Code) {
    // Whoever builds one condition this way builds the next so too.
    let preference = egui::Id::new("builds conditions");
    let mut is_open = ui.data_mut(|data| data.get_persisted(preference)).unwrap_or(false);
    let label = if is_open { "Hide the drop-downs" } else { "Build it from drop-downs" };
    if form::row(ui, "", |ui| widgets::chip(ui, label).clicked()) {
        is_open = !is_open;
        ui.data_mut(|data| data.insert_persisted(preference, is_open));
    }
    if !is_open {
        return;
    }
    let subjects = clauses::subjects(cx.project, cx.analysis, site);
    let stored = Clauses::of(code, &subjects);
    let mut built = stored.clone();
    widgets::card(ui, |ui| {
        if built.rows.len() > 1 {
            form::dropdown(
                ui,
                "Joined by",
                &mut built.any,
                [(false, "All of these hold"), (true, "Any of these holds")],
            );
        }
        let mut position = 0;
        built.rows.retain_mut(|clause| {
            position += 1;
            ui.push_id(position, |ui| row(ui, cx, position, clause, &subjects)).inner
        });
        widgets::menu(&widgets::add_button(ui, "Add a test"), |ui| {
            let picked =
                subjects.iter().filter(|subject| widgets::menu_item(ui, &subject.code, subject.ty.noun()).clicked());
            built.rows.extend(picked.map(|subject| Clause::about(subject, cx.project)));
        });
    });
    if built != stored {
        *code = built.code();
    }
}

const LEAST_FOR_ONE_LINE: f32 = 350.0;

/// False if it was removed.
fn row(ui: &mut Ui, cx: &Cx, position: usize, clause: &mut Clause, subjects: &[Subject]) -> bool {
    // In a narrow panel the subject has a line to itself.
    let is_narrow = ui.available_width() < LEAST_FOR_ONE_LINE;
    let (subject_share, rest_share) = if is_narrow { (1.0, 0.5) } else { (0.4, 0.3) };
    let width = ui.available_width() - size::ROW - 2.0 * size::GAP - 1.0;
    let cell = |ui: &mut Ui, share: f32, content: &mut dyn FnMut(&mut Ui)| {
        ui.allocate_ui_with_layout(vec2(width * share, size::ROW), Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(width * share);
            content(ui);
        });
    };
    let label = |part: &str| format!("{part} {position}");
    let shown = ui.horizontal_wrapped(|ui| {
        let mut picked = match clause {
            Clause::Flag { subject, .. } | Clause::Comparison { subject, .. } => {
                subjects.iter().find(|it| it.code == *subject)
            }
            Clause::Typed(_) => None,
        };
        let ty = picked.map(|subject| subject.ty);
        let mut is_another = false;
        if picked.is_some() {
            let options = || subjects.iter().map(|subject| (Some(subject), &subject.code));
            cell(ui, subject_share, &mut |ui| {
                is_another = form::dropdown(ui, &label("Subject"), &mut picked, options())
            });
        }
        match clause {
            Clause::Typed(code) => {
                cell(ui, 1.0, &mut |ui| _ = ui.add(egui::Label::new(widgets::highlighted(ui, code)).truncate()))
            }
            Clause::Flag { holds, .. } => {
                cell(ui, 2.0 * rest_share + size::GAP / width, &mut |ui| {
                    _ = form::dropdown(ui, &label("Test"), holds, [(true, "is yes"), (false, "is no")])
                });
            }
            Clause::Comparison { sign, value, .. } => {
                let signs = if ty == Some(Type::Number) { &SIGNS[..] } else { &SIGNS[4..] };
                cell(ui, rest_share, &mut |ui| _ = form::dropdown(ui, &label("Test"), sign, signs.iter().copied()));
                let others =
                    subjects.iter().filter(|it| Some(it.ty) == ty && Some(*it) != picked).map(|it| it.code.clone());
                let options: Vec<String> =
                    ty.into_iter().flat_map(|ty| clauses::values(ty, cx.project)).chain(others).collect();
                cell(ui, rest_share, &mut |ui| {
                    compared_with(ui, &label("Value"), value, &options, ty == Some(Type::Number))
                });
            }
        }
        if let Some(subject) = picked.filter(|_| is_another) {
            *clause = Clause::about(subject, cx.project);
        }
        !widgets::icon_button(ui, icon::X, &label("Remove test")).clicked()
    });
    shown.inner
}

fn compared_with(ui: &mut Ui, label: &str, value: &mut String, options: &[String], may_be_number: bool) {
    let (digits, unit) = value.split_once(' ').unwrap_or((value, ""));
    let Some(stored) = digits.parse::<f32>().ok().filter(|it| it.is_finite() && unit.chars().all(char::is_alphabetic))
    else {
        let number = may_be_number.then(|| ("0".to_owned(), "A number".to_owned()));
        let typed = (!options.contains(value)).then(|| value.clone());
        let options = typed.into_iter().chain(options.iter().cloned()).map(|code| (code.clone(), code));
        form::dropdown(ui, label, value, number.into_iter().chain(options));
        return;
    };
    let (mut number, unit) = (stored, unit.to_owned());
    ui.spacing_mut().item_spacing.x = 0.0;
    form::number(ui, label, &mut number, f32::MIN..=f32::MAX, &unit);
    if number != stored {
        *value = format!("{number} {unit}").trim_end().to_owned();
    }
    widgets::menu(&widgets::icon_button(ui, icon::CARET_DOWN, "Compare with a name"), |ui| {
        options
            .iter()
            .filter(|name| widgets::menu_item(ui, name, "").clicked())
            .for_each(|name| value.clone_from(name));
    });
}
