//! What tuning aims for, and what it may move.

use egui::Ui;
use wits_model::experiment::{Experiment, Knob, Measure, Target, Unit};
use wits_model::{Project, Range, Variable, capitalised};

use super::{Setting, cards, measure};
use crate::widgets::{self, form};

pub fn show(ui: &mut Ui, setting: Setting, experiment: &mut Experiment) {
    let (project, tuning) = (setting.project, &mut experiment.tuning);
    form::section(ui, "Tuning");
    if tuning.targets.is_empty() || tuning.knobs.is_empty() {
        form::help(ui, "Give it a target, and mark what may move to get there: settings and chance weights, or a net.");
    }
    cards(ui, "target", &mut tuning.targets, |ui, label, target| {
        let was_share = target.measure.unit(project) == Unit::Share;
        measure::picker(ui, setting, label, &mut target.measure);
        if was_share != (target.measure.unit(project) == Unit::Share) {
            *target = first_target(project, target.measure.clone());
        }
        ui.end_row();
        let unit = target.measure.unit(project);
        ui.horizontal(|ui| {
            ui.label("should be");
            amount(ui, &format!("{label}: aim"), &mut target.value, f32::MIN, &unit);
            ui.label("±");
            amount(ui, &format!("{label}: tolerance"), &mut target.within, 0.001, &unit);
        });
    });
    if widgets::add_button(ui, "Add a target").clicked() {
        let unaimed =
            experiment.measures.iter().find(|measure| tuning.targets.iter().all(|it| it.measure != **measure));
        tuning.targets.push(first_target(project, unaimed.cloned().unwrap_or(Measure::Length)));
    }
    cards(ui, "mark", &mut tuning.knobs, |ui, label, knob| {
        ui.label(knob.title(project));
        ui.end_row();
        ui.horizontal(|ui| {
            ui.label("may move from");
            form::number(ui, &format!("{label}: least"), &mut knob.range.min, f32::MIN..=f32::MAX, "");
            ui.label("to");
            form::number(ui, &format!("{label}: most"), &mut knob.range.max, f32::MIN..=f32::MAX, "");
        });
    });
    widgets::menu(&widgets::add_button(ui, "Mark a setting, a weight or a net"), |ui| {
        let unmarked: Vec<_> =
            knobs(project).filter(|(knob, _)| tuning.knobs.iter().all(|it| it.of != knob.of)).collect();
        if unmarked.is_empty() {
            widgets::menu_caption(ui, "There is no other number setting, weight or net");
        }
        for (knob, value) in unmarked {
            tuning.knobs.extend(widgets::menu_item(ui, &knob.title(project), &value).clicked().then_some(knob));
        }
    });
    if tuning.knobs.iter().any(|knob| !knob.is_net(project)) {
        let named = setting.everyone().into_iter().map(|(id, name)| (Some(id), capitalised(&name)));
        form::pick(
            ui,
            "Tunes",
            &mut tuning.who,
            [(None, "Every agent that reads them".to_owned())].into_iter().chain(named),
        );
    }
}

fn first_target(project: &Project, measure: Measure) -> Target {
    let (value, within) = if measure.unit(project) == Unit::Share { (0.7, 0.05) } else { (10.0, 1.0) };
    Target { measure, value, within }
}

/// A share is typed as a percentage.
fn amount(ui: &mut Ui, label: &str, value: &mut f32, least: f32, unit: &Unit) {
    if let Unit::Named(unit) = unit {
        return form::number(ui, label, value, least..=f32::MAX, unit);
    }
    let shown = (*value * 1e4).round() / 100.0;
    let mut percent = shown;
    form::number(ui, label, &mut percent, (least * 100.0).max(0.0)..=100.0, "%");
    if percent != shown {
        *value = (percent * 100.0).round() / 1e4;
    }
}

/// All that can be marked, each with a range to begin with and with its value.
fn knobs(project: &Project) -> impl Iterator<Item = (Knob, String)> {
    let nets = project.graphs.ordered().into_iter().map(|graph| Knob::net(graph.id)).filter(|it| it.is_net(project));
    let links = project.graphs.ordered().into_iter().flat_map(|graph| graph.body.parts()).map(|part| part.id());
    let numbers = project.vocabulary.ordered().into_iter().map(|entry| entry.id).chain(links).filter_map(|of| {
        let value = Knob { of, range: Range { min: 0.0, max: 0.0 } }.value(project)?;
        let range = match project.vocabulary.get(of).and_then(|it| it.kind.variable()) {
            Some(Variable::Number { range: Some(range), .. }) => *range,
            _ if value == 0.0 => Range { min: 0.0, max: 1.0 },
            _ => Range { min: (value / 4.0).min(value * 4.0), max: (value / 4.0).max(value * 4.0) },
        };
        Some((Knob { of, range }, value.to_string()))
    });
    nets.map(|knob| (knob, "net".to_owned())).chain(numbers)
}
