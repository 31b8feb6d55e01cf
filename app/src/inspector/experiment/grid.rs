//! What a sweep varies.

use egui::Ui;
use wits_model::experiment::{Axis, Experiment};
use wits_model::{Entry, EntryKind, Variable};

use super::{Setting, cards, pick};
use crate::inspector::world;
use crate::widgets::{self, TextField, form};

/// Some to begin with: a few round ones across its range, or else half, all and twice what it is. None if it is no number or flag.
fn first_values(entry: &Entry) -> Option<Vec<f32>> {
    let mut values: Vec<f32> = match &entry.kind {
        EntryKind::Setting(Variable::Flag(_)) => vec![0.0, 1.0],
        EntryKind::Setting(Variable::Number { range: Some(range), .. }) => {
            let (min, max) = (f64::from(range.min), f64::from(range.max));
            let step = wits_lab::stats::round_step((max - min) / 6.0);
            let round = (0..8).map(|nth| (((min / step).floor() + f64::from(nth)) * step) as f32);
            let round: Vec<f32> = round.filter(|it| (range.min..=range.max).contains(it)).collect();
            if round.is_empty() { vec![range.min] } else { round }
        }
        EntryKind::Setting(Variable::Number { default, .. }) => [0.5, 1.0, 2.0].map(|it| default * it).into(),
        _ => return None,
    };
    values.retain(|value| value.is_finite());
    values.dedup();
    Some(values)
}

pub fn show(ui: &mut Ui, setting: Setting, experiment: &mut Experiment) {
    let (project, drivers) = (setting.project, world::drivers(setting.project, setting.scene));
    let settings: Vec<&Entry> =
        project.vocabulary.ordered().into_iter().filter(|it| first_values(it).is_some()).collect();
    let variants = project.variants.ordered().into_iter().map(|it| (Some(it.id), it.name.clone()));
    let variants: Vec<_> = [(None, "No variant".to_owned())].into_iter().chain(variants).collect();
    form::section(ui, "Vary");
    cards(ui, "axis", &mut experiment.grid, |ui, label, axis| match axis {
        Axis::Setting { who, setting: id, values } => {
            if pick(ui, 130.0, &format!("{label}: setting"), id, settings.iter().map(|it| (it.id, &it.name))) {
                *values = project.vocabulary.get(*id).and_then(first_values).unwrap_or_default();
            }
            setting.who(ui, label, who, "all agents");
            ui.end_row();
            ui.vertical(|ui| numbers(ui, label, values));
        }
        Axis::Variants { who, variants: chosen } => {
            ui.label("The variant of");
            setting.who(ui, label, who, "all agents");
            ticks(ui, chosen, &variants);
        }
        Axis::Drivers(chosen) => {
            ui.label("Who drives the player");
            ticks(ui, chosen, &drivers);
        }
    });
    widgets::menu(&widgets::add_button(ui, "Vary something"), |ui| {
        let by_setting = settings.iter().map(|it| {
            (
                it.name.as_str(),
                "setting",
                Axis::Setting { who: None, setting: it.id, values: first_values(it).unwrap_or_default() },
            )
        });
        let by_variant = Axis::Variants { who: None, variants: variants.iter().map(|it| it.0).collect() };
        let by_variant = (variants.len() > 1).then_some(("The variant", "", by_variant));
        let by_driver = Axis::Drivers(drivers.iter().map(|it| it.0).collect());
        let by_driver = setting.scene.player.as_ref().map(|_| ("Who drives the player", "", by_driver));
        if settings.is_empty() {
            widgets::menu_caption(ui, "There is no number setting yet");
        }
        for (name, detail, axis) in by_setting.chain(by_variant).chain(by_driver) {
            experiment.grid.extend(widgets::menu_item(ui, name, detail).clicked().then_some(axis));
        }
    });
    if let Some(count) = experiment.combinations().filter(|count| *count > 1) {
        let runs = wits_lab::counted(count.saturating_mul(experiment.runs as usize), "run", "runs");
        form::help(ui, &format!("{count} combinations, and so {runs}."));
    }
}

fn numbers(ui: &mut Ui, label: &str, values: &mut Vec<f32>) {
    let text = values.iter().map(f32::to_string).collect::<Vec<_>>().join(", ");
    let (key, label) = (ui.id().with("unread"), format!("{label}: values"));
    if let Some(typed) = TextField::new(&label, &text).hint("1, 2.5, 4").show(ui).committed {
        let words = typed.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let read = words.map(|word| word.parse().ok().filter(|it: &f32| it.is_finite()).ok_or(word.to_owned()));
        let unread = read.collect::<Result<_, _>>().map(|read| *values = read).err();
        ui.data_mut(|data| data.insert_temp(key, unread));
    }
    if let Some(Some(word)) = ui.data(|data| data.get_temp::<Option<String>>(key)) {
        ui.colored_label(crate::theme::colors(ui).error, format!("“{word}” is no number. Write them like 1, 2.5, 4."));
    }
}

/// A box to tick for each option. Those that are chosen keep the options' order.
fn ticks<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut Vec<T>, options: &[(T, String)]) {
    ui.end_row();
    for (option, name) in options {
        let mut is_on = chosen.contains(option);
        if ui.checkbox(&mut is_on, name).changed() {
            let is_kept = |it: &T| if it == option { is_on } else { chosen.contains(it) };
            *chosen = options.iter().map(|it| it.0).filter(is_kept).collect();
        }
    }
}
