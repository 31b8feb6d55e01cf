//! What the pointer does on the map with no tool: watch, select, move, make a noise, and the menus.

use egui::{CursorIcon, PointerButton, Popup, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};
use wits_model::scene::{PLAYER, Player, Position};
use wits_model::{Id, capitalised};
use wits_sandbox::{CLEARANCE, Vec2, vector};

use super::captions::badge;
use super::{Map, Mode};
use crate::Cx;
use crate::items::scene_edits::{brain_menu, new_agent, remove};
use crate::play::run::Run;
use crate::widgets::{menu_item, popup_menu};

/// Things move in steps of this many metres.
pub(super) const STEP: f32 = 0.5;

#[derive(Default)]
pub struct Pointer {
    /// Where the floor's menu was opened.
    menu_at: Position,
    /// How far the present drag has moved its parts.
    moved: Vec2,
}

pub(super) fn position(at: Vec2) -> Position {
    Position::new(at.x, at.y)
}

impl Map<'_> {
    pub(super) fn grip(&self, ui: &Ui, id: impl egui::AsIdSalt, rect: Rect, label: impl Fn() -> String) -> Response {
        let response = ui.interact(rect.intersect(self.view.rect), self.floor.id.with(id), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        response.on_hover_cursor(CursorIcon::Grab)
    }

    pub(super) fn around(&self, at: Vec2, radius: f32) -> Rect {
        Rect::from_center_size(self.view.point(at), egui::Vec2::splat(2.0 * radius))
    }

    /// The place under a point of the window, kept inside the scene.
    pub(super) fn place(&self, point: egui::Pos2) -> Vec2 {
        let size = Vec2::new(self.scene.ground.width() as f32, self.scene.ground.height() as f32);
        self.view.place(point).clamp(Vec2::ZERO, size)
    }

    pub(super) fn snapped(&self, point: egui::Pos2) -> Vec2 {
        (self.place(point) / STEP).round() * STEP
    }

    /// The nearest place on the floor, in steps.
    pub(super) fn standing(&self, point: egui::Pos2) -> Position {
        let (ground, at) = (&self.scene.ground, self.snapped(point));
        let is_clear = [Vec2::ONE, Vec2::new(1.0, -1.0)]
            .iter()
            .flat_map(|it| [*it, -*it])
            .all(|it| ground.is_open(position(at + it * CLEARANCE)));
        if is_clear { position(at) } else { ground.nearest_open(position(self.place(point))).unwrap_or(position(at)) }
    }

    pub(super) fn dragged_to(&self, grip: &Response) -> Option<egui::Pos2> {
        grip.interact_pointer_pos().filter(|_| grip.dragged_by(PointerButton::Primary))
    }
}

impl Pointer {
    pub(super) fn work(&mut self, ui: &Ui, cx: &mut Cx, map: Map, run: &mut Run) {
        if let Some(pointer) = map.floor.interact_pointer_pos() {
            let (Mode::Watching { playing } | Mode::Editing { playing }) = map.mode;
            if map.floor.clicked() && playing {
                run.noise_at = Some(map.view.place(pointer));
            } else if map.floor.secondary_clicked() {
                self.menu_at = map.standing(pointer);
            }
        }
        context_menu(map.floor, |ui| self.floor_menu(ui, cx, map, run));
        self.zones_and_routes(ui, cx, map, run);
        let stage = run.world().stage();
        let objects = stage.objects.iter().map(|it| (it.id, it.at, map.view.radius(CLEARANCE)));
        let bodies = stage
            .bodies
            .iter()
            .filter(|it| !it.is_director)
            .map(|it| (it.id, it.at, map.view.radius(it.radius()) + 3.0));
        // What the scene itself has is on top, so that it can be picked out of a spawned crowd.
        let mut things: Vec<_> = objects
            .chain(bodies)
            .filter(|(_, at, _)| map.view.shows(*at, 0.0))
            .map(|(id, at, radius)| (id, map.around(at, radius)))
            .collect();
        things.retain(|(id, _)| {
            stage
                .object(*id)
                .is_none_or(|it| !it.is_empty() || it.make.kind.fixture().is_some_and(|it| it.refills.is_some()))
        });
        things.sort_by_key(|(id, _)| map.scene.holds(*id));
        things.extend(
            stage.bodies.iter().filter(|it| it.is_director).enumerate().map(|(n, it)| (it.id, badge(map.view, n))),
        );
        things.into_iter().for_each(|(id, rect)| self.thing(ui, cx, map, run, id, rect));
        self.handles(ui, cx, map, run);
    }

    fn floor_menu(&self, ui: &mut Ui, cx: &mut Cx, map: Map, run: &mut Run) {
        let scene = map.scene;
        if menu_item(ui, "Add an agent here", "").clicked() {
            let agent = new_agent(cx, scene, None, run.watched().map(|it| &*it.card), Some(self.menu_at));
            run.debugger.watch(Some(agent.id));
            cx.change("Add agent", [scene.with_agent(agent)]);
        }
        if menu_item(ui, "Start the player here", "").clicked() {
            put_player(cx, map, run, self.menu_at);
        }
        if !map.mode.is_editing() && menu_item(ui, "Edit the scene", "walls, objects, routes").clicked() {
            cx.reveal(scene.id);
        }
    }

    /// Before a run, a drag moves where a body starts. During one it moves the body, and the scene is left alone.
    fn thing(&mut self, ui: &Ui, cx: &mut Cx, map: Map, run: &mut Run, id: Id, rect: Rect) {
        let (project, is_body) = (cx.project, run.world().stage().body(id).is_some());
        let name = |run: &Run| capitalised(&run.words(project).thing(id));
        let grip = map.grip(ui, id, rect, || format!("{} on the map", name(run)));
        if is_taken_up(&grip) && run.world().actor(id).is_some() {
            run.watch(cx, id);
        }
        match map.dragged_to(&grip) {
            Some(to) if is_body && run.debugger.has_begun() => run.put(id, map.place(to)),
            _ if map.scene.holds(id) => self.part(ui, cx, map, id, &grip),
            _ => {}
        }
        if grip.hovered() {
            let attributes = run.words(project).attributes(id);
            grip.on_hover_text(format!("{}\n{attributes}", name(run)).trim_end());
        }
    }

    /// Selecting, moving and removing any part of the scene.
    pub(super) fn part(&mut self, ui: &Ui, cx: &mut Cx, map: Map, id: Id, grip: &Response) {
        let (scene, is_editing) = (map.scene, map.mode.is_editing());
        if is_editing && grip.clicked() && ui.input(|input| input.modifiers.shift) {
            cx.focus.selection.retain(|other| scene.holds(other));
            cx.focus.selection.toggle(id);
        } else if is_editing && (grip.clicked() || (is_taken_up(grip) && !cx.focus.selection.contains(id))) {
            cx.focus.selection.set([id]);
        }
        let parts =
            if is_editing && cx.focus.selection.contains(id) { cx.focus.selection.ids().to_vec() } else { vec![id] };
        if grip.drag_started() {
            self.moved = Vec2::ZERO;
        }
        if let Some((to, from)) = map.dragged_to(grip).zip(ui.input(|input| input.pointer.press_origin())) {
            let by = ((map.place(to) - map.place(from)) / STEP).round() * STEP;
            let more = position(by - std::mem::replace(&mut self.moved, by));
            cx.change("Move in the scene", [scene.changed(|scene| scene.shift(&parts, more))]);
        }
        context_menu(grip, |ui| {
            if let Some(agent) = scene.agents.get(id) {
                brain_menu(ui, cx, scene, agent);
                ui.separator();
            }
            if !is_editing && menu_item(ui, "Edit it", "").clicked() {
                cx.reveal(id);
            }
            if menu_item(ui, "Remove from the scene", "").clicked() {
                remove(cx, scene, &parts);
            }
        });
    }
}

fn is_taken_up(grip: &Response) -> bool {
    grip.drag_started() || grip.clicked() || grip.secondary_clicked()
}

pub(super) fn put_player(cx: &mut Cx, map: Map, run: &mut Run, at: Position) {
    cx.change(
        "Place player",
        [map.scene.changed(|scene| scene.player.get_or_insert_with(Player::default).post.at = at)],
    );
    if run.debugger.has_begun() {
        run.put(PLAYER, vector(at));
    }
}

pub(super) fn context_menu(response: &Response, content: impl FnOnce(&mut Ui)) {
    popup_menu(Popup::context_menu(response), content);
}
