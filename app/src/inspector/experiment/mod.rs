//! The form of an experiment.

mod grid;
mod measure;
mod tuning;

use egui::{Align, Layout, Ui, vec2};
use wits_model::experiment::{Experiment, MOST_SECONDS, Measure, Moment};
use wits_model::scene::{PLAYER, Scene};
use wits_model::testing::{Demand, Expectation, Sign, Venue};
use wits_model::{Edit, Id, Project, capitalised};

use super::{test, world};
use crate::Cx;
use crate::forms::parts;
use crate::theme::{icon, size};
use crate::widgets::{self, form};

/// The project, and the scene that the experiment plays.
#[derive(Clone, Copy)]
struct Setting<'a> {
    project: &'a Project,
    scene: &'a Scene,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, stored: &Experiment, goes_to_tuning: bool) {
    let (project, mut experiment) = (cx.project, stored.clone());
    parts::header(ui, cx, stored.id, "experiment", Some(&mut experiment.name));
    let scenes = project.scenes.ordered().into_iter().map(|it| (it.id, &it.name));
    if form::pick(ui, "Scene", &mut experiment.scene, scenes) {
        experiment = experiment.mended(project);
    }
    if let Some(scene) = project.scenes.get(experiment.scene) {
        fields(ui, Setting { project, scene }, &mut experiment);
        if goes_to_tuning {
            ui.scroll_to_cursor(Some(Align::Max));
        }
    }
    if experiment != *stored {
        cx.change(format!("Change {}", stored.name), [Edit::PutExperiment(experiment)]);
    }
}

fn fields(ui: &mut Ui, setting: Setting, experiment: &mut Experiment) {
    let Setting { project, scene } = setting;
    if scene.player.is_some() {
        let usual = scene.player.as_ref().and_then(|it| it.driver?.name(project, scene.id));
        let usual = format!("As in the scene: {}", usual.as_deref().unwrap_or("it walks its route"));
        let drivers = world::drivers(project, scene).into_iter().map(|(driver, name)| (Some(driver), name));
        form::pick(ui, "Player", &mut experiment.driver, [(None, usual)].into_iter().chain(drivers));
    }
    form::measure(ui, "Runs", &mut experiment.runs, 1..=1_000_000, "", "Each has its own seed");
    form::measure(ui, "At most", &mut experiment.seconds, 0.1..=MOST_SECONDS, "s", "For each run");

    form::section(ui, "Measures");
    cards(ui, "measure", &mut experiment.measures, |ui, label, it| measure::picker(ui, setting, label, it));
    if widgets::add_button(ui, "Add a measure").clicked() {
        experiment.measures.push(Measure::Length);
    }
    form::section(ui, "A run ends early when");
    cards(ui, "ending", &mut experiment.ends, |ui, label, it| measure::moment(ui, setting, label, it));
    if widgets::add_button(ui, "Add an ending").clicked() {
        experiment.ends.push(Moment::Wins { who: None });
    }
    grid::show(ui, setting, experiment);
    form::section(ui, "Every run should meet");
    let (mut nth, seconds) = (0, experiment.seconds);
    experiment.expectations.retain_mut(|it| {
        nth += 1;
        let place = (Venue::Scene(scene.id), seconds);
        ui.push_id(("expectation", nth), |ui| widgets::card(ui, |ui| test::fields(ui, project, place, (nth, None), it)))
            .inner
    });
    if widgets::add_button(ui, "Add an expectation").clicked() {
        experiment.expectations.push(Expectation { who: None, demand: Demand::Never(Sign::Trouble) });
    }
    tuning::show(ui, setting, experiment);
}

/// A card for each item, with a row that wraps and a button that removes it.
fn cards<T>(ui: &mut Ui, noun: &str, items: &mut Vec<T>, mut fields: impl FnMut(&mut Ui, &str, &mut T)) {
    let mut nth = 0;
    items.retain_mut(|item| {
        nth += 1;
        let row = |ui: &mut Ui| {
            let is_removed = widgets::icon_button(ui, icon::TRASH, &format!("Remove {noun} {nth}")).clicked();
            let label = format!("{} {nth}", capitalised(noun));
            ui.vertical(|ui| ui.horizontal_wrapped(|ui| fields(ui, &label, item)));
            !is_removed
        };
        let card =
            |ui: &mut Ui| ui.horizontal_top(|ui| ui.with_layout(Layout::right_to_left(Align::Min), row).inner).inner;
        ui.push_id((noun, nth), |ui| widgets::card(ui, card)).inner
    });
}

/// A drop-down of this width. True if another option was picked.
fn pick<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    width: f32,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, S)>,
) -> bool {
    ui.allocate_ui(vec2(width, size::ROW), |ui| form::dropdown(ui, label, value, options)).inner
}

impl Setting<'_> {
    /// The player, and then the agents.
    fn everyone(self) -> Vec<(Id, String)> {
        let agents = self.scene.agents.ordered().into_iter().map(|it| (it.id, it.name.clone()));
        self.scene.player.iter().map(|_| (PLAYER, "the player".to_owned())).chain(agents).collect()
    }

    /// `all` is what to call it when nobody is named.
    fn who(self, ui: &mut Ui, label: &str, who: &mut Option<Id>, all: &str) {
        let named = self.everyone().into_iter().map(|(id, name)| (Some(id), name));
        pick(ui, 120.0, &format!("{label}: who"), who, [(None, all.to_owned())].into_iter().chain(named));
    }
}
