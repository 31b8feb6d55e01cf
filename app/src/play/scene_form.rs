//! The inspector's form for a scene: who is in it, and what they run.

use egui::{Button, Ui, vec2};
use wits_model::Edit;
use wits_model::scene::{Position, Post, Scene, SceneAgent};

use super::run::Run;
use super::scene_edits::{add_agent, brain_menu, brain_name, remove_agent, watch};
use crate::theme::{icon, size};
use crate::widgets::{self, ListRow, form, named};
use crate::{Command, Cx};

pub fn show(ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run) {
    if cx.commanded(Command::Delete) {
        cx.change("Delete scene", [Edit::Remove(vec![scene.id])]);
    }
    form::section_with(ui, "Agents", |ui| {
        if widgets::add_button(ui, "Agent").clicked() {
            add_agent(cx, scene, run, None);
        }
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for agent in scene.agents.ordered() {
            let row = ListRow::new(&agent.name).label(format!("{} in the scene", agent.name));
            if row.detail(brain_name(cx, agent), None).selected(run.watched == Some(agent.id)).show(ui).clicked() {
                watch(cx, run, agent);
            }
        }
    });
    if let Some(agent) = run.watched_in(scene) {
        ui.push_id(agent.id, |ui| agent_form(ui, cx, scene, agent));
    }

    form::section(ui, "Player");
    let mut player = scene.player.clone();
    let mut present = player.is_some();
    form::toggle(ui, "In the scene", &mut present, "You steer it. It is everybody's enemy.");
    let corner = || Post::at(scene.ground.nearest_open(Position::default()).unwrap_or_default());
    player = present.then(|| player.unwrap_or_else(corner));
    if let Some(post) = &mut player {
        post_rows(ui, "Player", post, scene);
    }
    if player != scene.player {
        cx.change("Change player", [Edit::PutScene(Scene { player, ..scene.clone() })]);
    }
}

fn agent_form(ui: &mut Ui, cx: &mut Cx, scene: &Scene, agent: &SceneAgent) {
    form::section_with(ui, &agent.name, |ui| {
        if widgets::icon_button(ui, icon::TRASH, "Remove agent").clicked() {
            remove_agent(cx, scene, agent.id);
        }
    });
    let mut edited = agent.clone();
    form::text(ui, "Called", &mut edited.name, "");
    form::row(ui, "Brain", |ui| {
        let button = Button::new(brain_name(cx, agent)).right_text(icon::CARET_DOWN).truncate();
        let button = named(ui.add(button.min_size(vec2(ui.available_width(), size::ROW))), "Brain");
        widgets::menu(&button, |ui| brain_menu(ui, cx, scene, agent));
    });
    form::text(ui, "Team", &mut edited.team, "Agents of different teams are enemies");
    post_rows(ui, "Agent", &mut edited.post, scene);
    if edited.name.is_empty() && !agent.name.is_empty() {
        cx.notify("A name cannot be empty.");
    } else if edited != *agent {
        cx.change("Change agent", [scene.with_agent(edited)]);
    }
}

fn post_rows(ui: &mut Ui, who: &str, post: &mut Post, scene: &Scene) {
    form::row(ui, "Starts at", |ui| {
        ui.horizontal(|ui| {
            form::number(ui, &format!("{who} x"), &mut post.at.x, 0.0..=scene.ground.width() as f32, "m");
            form::number(ui, &format!("{who} y"), &mut post.at.y, 0.0..=scene.ground.height() as f32, "m");
        });
    });
    form::row(ui, "Facing", |ui| form::number(ui, &format!("{who} facing"), &mut post.facing, 0.0..=360.0, "°"));
    form::row(ui, "Route", |ui| {
        ui.horizontal(|ui| {
            if post.route.is_empty() {
                return form::help(ui, "None. Right-click the floor to add a point.");
            }
            ui.label(widgets::counted(post.route.len(), "point"));
            if named(widgets::chip(ui, "Clear"), &format!("Clear {} route", who.to_lowercase())).clicked() {
                post.route.clear();
            }
        });
    });
}
