//! What the pointer does on the map: watch, move, make a noise, and the menus.

use egui::{CursorIcon, Popup, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};
use wits_model::Edit;
use wits_model::scene::{Position, Post, Scene, SceneAgent};
use wits_sandbox::{BodyId, Vec2, Words};

use super::View;
use crate::Cx;
use crate::play::run::Run;
use crate::play::scene_edits::{add_agent, brain_menu, remove_agent, watch};
use crate::theme::size;
use crate::widgets::{capitalised, menu_item};

#[derive(Default)]
pub struct Pointer {
    /// Where the floor's menu was opened.
    menu_at: Position,
}

#[derive(Clone, Copy)]
pub struct Map<'a> {
    pub floor: &'a Response,
    pub view: View,
    pub scene: &'a Scene,
    pub playing: bool,
}

impl Pointer {
    pub(super) fn work(&mut self, ui: &Ui, cx: &mut Cx, map: Map, run: &mut Run) {
        if let Some(pointer) = map.floor.interact_pointer_pos() {
            if map.floor.clicked() && map.playing {
                run.noise_at = Some(map.view.place(pointer));
            } else if map.floor.secondary_clicked() {
                self.menu_at = map.standing(run, pointer);
            }
        }
        context_menu(map.floor, |ui| self.floor_menu(ui, cx, map.scene, run));
        super::props::grips(ui, cx, map, run);
        if let Some(agent) = run.watched_in(map.scene) {
            route_points(ui, cx, map, run, agent);
        }
        let bodies: Vec<(BodyId, Vec2)> = run.world.stage().bodies.iter().map(|body| (body.id, body.at)).collect();
        for (id, at) in bodies.into_iter().filter(|(_, at)| map.view.shows(*at, 0.0)) {
            body(ui, cx, map, run, id, at);
        }
    }

    fn floor_menu(&self, ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run) {
        if let Some(agent) = run.watched_in(scene)
            && menu_item(ui, "Add a route point here", &agent.name).clicked()
        {
            let mut agent = agent.clone();
            if agent.post.route.is_empty() {
                agent.post.route.push(agent.post.at);
            }
            agent.post.route.push(self.menu_at);
            cx.change("Add route point", [scene.with_agent(agent)]);
        }
        if menu_item(ui, "Add an agent here", "").clicked() {
            add_agent(cx, scene, run, Some(self.menu_at));
        }
        if menu_item(ui, "Start the player here", "").clicked() {
            let player = Post { at: self.menu_at, ..scene.player.clone().unwrap_or_default() };
            cx.change("Move player", [Edit::PutScene(Scene { player: Some(player), ..scene.clone() })]);
            run.world.put(BodyId::Player, Vec2::new(self.menu_at.x, self.menu_at.y));
        }
        super::props::offers(ui, cx, scene, self.menu_at);
    }
}

impl Map<'_> {
    /// Where a body can stand nearest to the pointer, to a tenth of a metre.
    fn standing(&self, run: &Run, pointer: egui::Pos2) -> Position {
        let at = (run.world.stage().terrain.place(self.view.place(pointer)) * 10.0).round() / 10.0;
        Position::new(at.x, at.y)
    }

    pub(super) fn grip(&self, ui: &Ui, id: impl egui::AsIdSalt, at: Vec2, radius: f32, label: &str) -> Response {
        let rect = Rect::from_center_size(self.view.point(at), egui::Vec2::splat(2.0 * radius));
        let response = ui.interact(rect, self.floor.id.with(id), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        response.on_hover_cursor(CursorIcon::Grab)
    }

    pub(super) fn dragged_to(&self, run: &Run, grip: &Response) -> Option<Position> {
        let pointer = grip.interact_pointer_pos().filter(|_| grip.dragged_by(egui::PointerButton::Primary))?;
        Some(self.standing(run, self.view.rect.shrink(1.0).clamp(pointer)))
    }
}

/// A drag moves where a body starts, until the run has begun. From then on it moves the body, and the scene is left alone.
fn body(ui: &Ui, cx: &mut Cx, map: Map, run: &mut Run, id: BodyId, at: Vec2) {
    let scene = map.scene;
    let agent = if let BodyId::Agent(agent) = id { scene.agents.get(agent) } else { None };
    let name = capitalised(&Words { project: cx.project, scene }.entity(id.entity()));
    let grip = map.grip(ui, id, at, map.view.body_radius() + 5.0, &format!("{name} on the map"));
    if let Some(agent) =
        agent.filter(|_| grip.is_pointer_button_down_on() || grip.clicked() || grip.secondary_clicked())
    {
        watch(cx, run, agent);
    }
    match (map.dragged_to(run, &grip), agent, &scene.player) {
        (Some(to), ..) if run.world.has_begun() => run.world.put(id, Vec2::new(to.x, to.y)),
        (Some(at), Some(agent), _) => {
            let moved = SceneAgent { post: Post { at, ..agent.post.clone() }, ..agent.clone() };
            cx.change("Move agent", [scene.with_agent(moved)]);
        }
        (Some(at), None, Some(post)) => {
            cx.change(
                "Move player",
                [Edit::PutScene(Scene { player: Some(Post { at, ..post.clone() }), ..scene.clone() })],
            );
        }
        _ => {}
    }
    if let Some(agent) = agent {
        context_menu(&grip, |ui| {
            brain_menu(ui, cx, scene, agent);
            ui.separator();
            if menu_item(ui, "Remove from the scene", "").clicked() {
                remove_agent(cx, scene, agent.id);
            }
        });
    }
    if let Some(body) = run.world.stage().body(id) {
        grip.on_hover_text(format!("{name}: health {}, ammo {}", Words::number(body.health), body.ammo));
    }
}

fn route_points(ui: &Ui, cx: &mut Cx, map: Map, run: &Run, agent: &SceneAgent) {
    for (index, point) in agent.post.route.iter().enumerate() {
        let grip =
            map.grip(ui, ("route", index), Vec2::new(point.x, point.y), 6.0, &format!("Route point {}", index + 1));
        let mut change = |label: &str, to: Option<Position>| {
            let mut agent = agent.clone();
            agent.post.route.splice(index..=index, to);
            cx.change(label, [map.scene.with_agent(agent)]);
        };
        if let Some(to) = map.dragged_to(run, &grip) {
            change("Move route point", Some(to));
        }
        context_menu(&grip, |ui| {
            if menu_item(ui, "Remove this route point", "").clicked() {
                change("Remove route point", None);
            }
        });
    }
}

pub(super) fn context_menu(response: &Response, content: impl FnOnce(&mut Ui)) {
    Popup::context_menu(response).show(|ui| {
        ui.set_min_width(size::MENU);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        content(ui);
    });
}
