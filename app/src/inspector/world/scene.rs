//! The form of a whole scene: its size, its timeline, its plots, and all that has a name in it.

use egui::Ui;
use wits_model::limits::SCENE_SIDE;
use wits_model::scene::{Cue, Effect, PLAYER, Plot, Scene};
use wits_model::{Edit, Id, Type};

use super::pickers;
use crate::forms::parts::{self, is_named};
use crate::items::scene_edits::brain_name;
use crate::widgets::{self, ListRow, form};
use crate::{Command, Cx};

/// The rest of a long list is found on the map.
const MOST_LISTED: usize = 60;

pub fn show(ui: &mut Ui, cx: &mut Cx, stored: &Scene) {
    let (project, mut scene) = (cx.project, stored.clone());
    parts::header(ui, cx, scene.id, "scene", Some(&mut scene.name));
    let mut size = [scene.ground.width(), scene.ground.height()].map(|side| side as usize);
    form::row(ui, "Size", |ui| {
        ui.horizontal(|ui| {
            form::number(ui, "Width", &mut size[0], 1..=SCENE_SIDE as usize, "m");
            ui.label("by");
            form::number(ui, "Height", &mut size[1], 1..=SCENE_SIDE as usize, "m");
        });
    });
    // Only when a drag is over, since passing through a smaller size would cut the plan.
    let key = ui.id().with("size");
    let dragged = ui.data_mut(|data| data.remove_temp::<[usize; 2]>(key));
    let is_resized = size != [scene.ground.width(), scene.ground.height()].map(|side| side as usize);
    match dragged.filter(|_| !is_resized).or(is_resized.then_some(size)) {
        Some(size) if ui.ctx().dragged_id().is_some() => {
            ui.data_mut(|data| data.insert_temp(key, size));
            form::help(ui, &format!("Let go to make it {} by {} m.", size[0], size[1]));
        }
        Some([width, height]) => scene.ground = scene.ground.resized(width, height).unwrap_or(scene.ground),
        None => {}
    }

    timeline(ui, cx, stored);
    plots(ui, cx, &mut scene.plots);
    super::detail::show(ui, &mut scene);
    let player = stored.player.iter().map(|_| (PLAYER, "The player", "you".to_owned()));
    let agents =
        stored.agents.ordered().into_iter().map(|it| (it.id, it.name.as_str(), brain_name(project, it).to_owned()));
    list(ui, cx, "Who is here", player.chain(agents).collect());
    let routes = stored
        .routes
        .ordered()
        .into_iter()
        .map(|it| (it.id, it.name.as_str(), if it.smooth { "spline" } else { "route" }.to_owned()));
    let zones = stored.zones.ordered().into_iter().map(|it| (it.id, it.name.as_str(), "zone".to_owned()));
    list(ui, cx, "Routes and zones", routes.chain(zones).collect());
    ui.add_space(crate::theme::size::GAP);
    parts::command(ui, cx, Command::ImportMap);
    if scene != *stored && is_named(cx, &scene.name, &stored.name) {
        cx.change("Change scene", [Edit::PutScene(scene)]);
    }
}

fn rows(ui: &mut Ui, cx: &mut Cx, rows: &[(Id, &str, String)]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (id, name, detail) in rows.iter().take(MOST_LISTED) {
            if ui
                .push_id(id, |ui| {
                    ListRow::new(name).label(format!("{name} in the scene")).detail(detail, None).show(ui)
                })
                .inner
                .clicked()
            {
                cx.reveal(*id);
            }
        }
    });
    if rows.len() > MOST_LISTED {
        form::help(ui, &format!("And {} more.", rows.len() - MOST_LISTED));
    }
}

fn list(ui: &mut Ui, cx: &mut Cx, title: &str, items: Vec<(Id, &str, String)>) {
    if !items.is_empty() {
        form::section(ui, title);
        rows(ui, cx, &items);
    }
}

fn timeline(ui: &mut Ui, cx: &mut Cx, scene: &Scene) {
    let mut cues = scene.cues.ordered();
    cues.sort_by(|a, b| a.at.total_cmp(&b.at));
    form::section_with(ui, "Timeline", |ui| {
        if widgets::add_button(ui, "Cue").clicked() {
            let cue = Cue::new(scene.cues.next_order(), cues.last().map_or(0.0, |last| last.at) + 5.0, Vec::new());
            let id = cue.id;
            cx.change("Add cue", [scene.changed(|scene| scene.cues.put(cue))]);
            cx.reveal(id);
        }
    });
    if cues.is_empty() {
        form::help(
            ui,
            "A cue makes something happen at a set time: an event, a new value for a stand-in, a door or a spawn.",
        );
    }
    let titles: Vec<String> = cues.iter().map(|cue| cue.title()).collect();
    let outcome = |cue: &Cue| Effect::sentences(&cue.effects, cx.project, ["nobody"; 2]);
    let lines: Vec<_> = cues.iter().zip(&titles).map(|(cue, title)| (cue.id, title.as_str(), outcome(cue))).collect();
    rows(ui, cx, &lines);
}

fn plots(ui: &mut Ui, cx: &Cx, plots: &mut Vec<Plot>) {
    let project = cx.project;
    form::section_with(ui, "Plots", |ui| plots.extend(widgets::add_button(ui, "Plot").clicked().then(Plot::default)));
    if plots.is_empty() {
        form::help(ui, "A plot counts those with a tag, or averages a number over them. It is drawn beside the log.");
    }
    let mut position = 0;
    plots.retain_mut(|plot| {
        position += 1;
        let fields = |ui: &mut Ui| {
            ui.columns_const(|[what, who]| {
                let is_number = |entry: &&wits_model::Entry| {
                    entry.owner.is_none() && entry.kind.variable().is_some_and(|it| it.ty() == Type::Number)
                };
                let numbers = project
                    .vocabulary
                    .ordered()
                    .into_iter()
                    .filter(is_number)
                    .filter(|it| project.attribute_named(&it.name).is_none());
                let averages = pickers::attributes(project)
                    .chain(numbers.map(|it| it.id))
                    .map(|id| (Some(id), format!("Average {}", project.name_of(id))));
                form::dropdown(
                    what,
                    "What to plot",
                    &mut plot.of,
                    [(None, "How many".to_owned())].into_iter().chain(averages),
                );
                pickers::tag(who, project, "Of whom", &mut plot.tag, "all bodies");
            });
        };
        !ui.push_id(("plot", position), |ui| pickers::removable(ui, "Remove plot", fields)).inner
    });
}
