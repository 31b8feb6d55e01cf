//! What the pointer does on the map with a tool in hand.

use egui::{Key, PointerButton, Rect, Stroke, StrokeKind, Ui};
use wits_model::scene::{Cell, Object, PLAYER, Route, Scene, Zone, numbered};
use wits_model::{Id, Project};
use wits_sandbox::{Vec2, vector};

use super::pointer::{position, put_player};
use super::{Map, Picture};
use crate::items::scene_edits::new_agent;
use crate::play::run::Run;
use crate::{Command, Cx, widgets};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Paint(Cell),
    /// With its kind of body.
    Agent(Option<Id>),
    Object(Id),
    Player,
    Zone,
    Route {
        smooth: bool,
    },
}

#[derive(Default)]
pub struct Hand {
    pub tool: Tool,
    /// Where the present drag began, and where it was in the last frame.
    stroke: Option<[Vec2; 2]>,
    /// The route that clicks add points to.
    drawing: Option<Id>,
}

/// The cells from one point to another, with no gap at a corner for anybody to see through.
fn cells_between(from: Vec2, to: Vec2) -> Vec<[i32; 2]> {
    let steps = (from.distance(to) * 4.0).ceil().max(1.0);
    let mut cells: Vec<[i32; 2]> = Vec::new();
    for cell in (0..=steps as u32).map(|step| cell_at(from.lerp(to, step as f32 / steps))) {
        cells.extend(cells.last().map(|last| [cell[0], last[1]]));
        cells.push(cell);
    }
    cells.dedup();
    cells
}

fn cell_at(at: Vec2) -> [i32; 2] {
    at.floor().as_ivec2().to_array()
}

impl Hand {
    pub fn holding(tool: Tool) -> Self {
        Self { tool, ..Self::default() }
    }

    pub fn advice(&self, project: &Project) -> String {
        let stop = "Esc puts the tool down.";
        match self.tool {
            Tool::Select => "Click to select, and drag to move. The wheel zooms, and the right button pans.".to_owned(),
            Tool::Paint(cell) => {
                let cost = cell
                    .cost()
                    .filter(|cost| *cost > 1)
                    .map(|cost| format!(" It takes {cost} times as long to cross."));
                format!("Drag to paint. With Shift, drag a box.{} {stop}", cost.unwrap_or_default())
            }
            Tool::Agent(kind) => {
                format!("Click to place {}. {stop}", kind.map_or("an agent".to_owned(), |it| project.name_of(it)))
            }
            Tool::Object(kind) => format!("Click or drag to place {}. {stop}", project.name_of(kind)),
            Tool::Player => "Click where the player starts.".to_owned(),
            Tool::Zone => "Drag a box.".to_owned(),
            Tool::Route { .. } if self.drawing.is_none() => "Click the first point.".to_owned(),
            Tool::Route { .. } => {
                "Click each point. Click the first to close a loop, or press Enter to end it here.".to_owned()
            }
        }
    }

    pub(super) fn work(&mut self, ui: &Ui, cx: &mut Cx, map: Map, run: &mut Run) {
        let is_free = widgets::keys_are_free(ui);
        let escapes = is_free && ui.input(|input| input.key_pressed(Key::Escape));
        let ends_route = self.drawing.is_some() && cx.commanded(Command::EditCode);
        if self.tool != Tool::Select && (escapes || ends_route || map.floor.secondary_clicked()) {
            return *self = Self::default();
        } else if escapes {
            cx.run(Command::GetOut);
        }
        let (floor, pointer) = (map.floor, map.floor.interact_pointer_pos());
        let origin = ui.input(|input| input.pointer.press_origin()).or(pointer).map(|origin| map.place(origin));
        let is_over = floor.clicked() || floor.drag_stopped_by(PointerButton::Primary);
        let Some((pointer, origin)) =
            pointer.zip(origin).filter(|_| is_over || floor.dragged_by(PointerButton::Primary))
        else {
            return;
        };
        let (at, [start, last]) = (map.place(pointer), self.stroke.unwrap_or([origin; 2]));
        self.stroke = (!is_over).then_some([start, at]);
        let scene = map.scene;
        match self.tool {
            Tool::Paint(cell) if ui.input(|input| input.modifiers.shift) => {
                cx.change(
                    "Paint",
                    is_over.then(|| scene.changed(|scene| scene.ground.fill(cell_at(start), cell_at(at), cell))),
                );
            }
            Tool::Paint(cell) => {
                let paint = |scene: &mut Scene| {
                    cells_between(last, at).into_iter().for_each(|[x, y]| scene.ground.set(x, y, cell))
                };
                cx.change("Paint", [scene.changed(paint)]);
            }
            Tool::Object(kind) => place_objects(cx, scene, kind, cells_between(last, at)),
            _ if !is_over => {}
            Tool::Select => select_box(ui, cx, map, run, Rect::from_two_pos(map.view.point(start), pointer)),
            Tool::Agent(kind) => {
                let (kind, model) =
                    (kind.and_then(|kind| cx.project.kinds.get(kind)), run.watched().map(|it| &*it.card));
                let model = model.filter(|it| it.post.as_ref().is_some_and(|post| post.kind.is_none()));
                let agent = new_agent(cx, scene, kind, model, Some(map.standing(pointer)));
                cx.focus.selection.set([agent.id]);
                run.debugger.watch(Some(agent.id));
                cx.change("Add agent", [scene.with_agent(agent)]);
            }
            Tool::Player => {
                put_player(cx, map, run, map.standing(pointer));
                cx.focus.selection.set([PLAYER]);
                *self = Self::default();
            }
            Tool::Zone => {
                let (from, to) = (start.min(at).floor(), start.max(at).ceil());
                let name = numbered("Zone", |name| scene.zones.iter().any(|zone| zone.name == name));
                let zone = Zone::new(name, scene.zones.next_order(), position(from), position(to.max(from + 1.0)));
                cx.focus.selection.set([zone.id]);
                cx.change("Add zone", [scene.changed(|scene| scene.zones.put(zone))]);
                *self = Self::default();
            }
            Tool::Route { smooth } => self.draw_route(cx, map, run, pointer, smooth),
        }
    }

    fn draw_route(&mut self, cx: &mut Cx, map: Map, run: &Run, pointer: egui::Pos2, smooth: bool) {
        let (scene, point) = (map.scene, map.standing(pointer));
        let Some(mut route) = self.drawing.and_then(|id| scene.routes.get(id)).cloned() else {
            let name =
                numbered(if smooth { "Spline" } else { "Route" }, |name| scene.routes.iter().any(|it| it.name == name));
            let route = Route { smooth, looped: false, ..Route::new(name, scene.routes.next_order(), vec![point]) };
            // It goes to whoever is selected, or else to the watched agent if that has none.
            let selected = cx.focus.selection.only().filter(|id| scene.post(*id).is_some());
            let walker = selected
                .or(run.debugger.watched().filter(|id| scene.post(*id).is_some_and(|post| post.route.is_none())));
            self.drawing = Some(route.id);
            cx.focus.selection.set([route.id]);
            return cx.change(
                "Add route",
                [scene.changed(|scene| {
                    walker
                        .and_then(|walker| scene.post_mut(walker))
                        .into_iter()
                        .for_each(|post| post.route = Some(route.id));
                    scene.routes.put(route);
                })],
            );
        };
        let is_on =
            |point: Option<&_>| point.is_some_and(|point| map.view.point(vector(*point)).distance(pointer) < 10.0);
        route.looped = route.points.len() > 2 && is_on(route.points.first());
        if route.looped || is_on(route.points.last()) {
            *self = Self::default();
        } else {
            route.points.push(point);
        }
        cx.change("Draw route", [scene.changed(|scene| scene.routes.put(route))]);
    }

    /// What a click would do, or the present drag will.
    pub(super) fn preview(&self, ui: &Ui, picture: &Picture, map: Map) {
        let Some(pointer) = ui.pointer_latest_pos().filter(|_| map.floor.hovered() || map.floor.dragged()) else {
            return;
        };
        let (painter, colors, at) = (&picture.painter, picture.colors, map.place(pointer));
        let is_box = self.tool == Tool::Zone || ui.input(|input| input.modifiers.shift);
        let start = self.stroke.map(|[start, _]| start);
        let corner = start.filter(|_| is_box).unwrap_or(at);
        let cells = map.view.between(corner.min(at).floor(), corner.max(at).floor() + 1.0);
        let outline =
            |rect, fill| _ = painter.rect(rect, 2.0, fill, Stroke::new(1.0, colors.selected), StrokeKind::Inside);
        let wash = colors.selected.gamma_multiply(0.12);
        match self.tool {
            Tool::Select => return start.into_iter().for_each(|start| outline(map.view.between(start, at), wash)),
            Tool::Paint(cell) => outline(cells, colors.ground(cell).gamma_multiply(0.7)),
            Tool::Object(_) | Tool::Zone => outline(cells, wash),
            Tool::Agent(_) | Tool::Player | Tool::Route { .. } => {
                let to = vector(map.standing(pointer));
                let radius = if matches!(self.tool, Tool::Route { .. }) { 4.5 } else { map.view.radius(0.4) };
                painter.circle(map.view.point(to), radius, wash, (1.0, colors.selected));
                let last = self.drawing.and_then(|id| map.scene.routes.get(id)?.points.last().copied());
                last.into_iter()
                    .for_each(|last| picture.dashes([vector(last), to].into_iter(), Stroke::new(1.0, colors.selected)));
            }
        }
        ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
    }
}

/// One to a cell. A door is cut into the wall that it is put on.
fn place_objects(cx: &mut Cx, scene: &Scene, kind: Id, cells: Vec<[i32; 2]>) {
    let Some(fixture) = cx.project.kinds.get(kind).and_then(|kind| kind.fixture()) else { return };
    let mut scene = scene.clone();
    for [x, y] in cells {
        let at = position(Vec2::new(x as f32, y as f32) + 0.5);
        if fixture.bulk == wits_model::scene::Bulk::Door && scene.ground.is_wall(x, y) {
            scene.ground.set(x, y, Cell::Floor);
        }
        if scene.ground.is_open(at)
            && scene.objects.iter().all(|other| other.kind != kind || cell_at(vector(other.at)) != [x, y])
        {
            let object = Object::new(scene.objects.next_order(), kind, at);
            // Its kind stays in the inspector while it is being made.
            if !cx.focus.selection.contains(kind) {
                cx.focus.selection.set([object.id]);
            }
            scene.objects.put(object);
        }
    }
    cx.change(format!("Place {}", cx.project.name_of(kind)), [wits_model::Edit::PutScene(scene)]);
}

/// A click is a box with nothing in it.
fn select_box(ui: &Ui, cx: &mut Cx, map: Map, run: &Run, rect: Rect) {
    let (stage, is_inside) = (run.world().stage(), |at: Vec2| rect.contains(map.view.point(at)));
    let things =
        stage.bodies.iter().filter(|it| !it.is_director).map(|it| &**it).chain(stage.objects.iter().map(|it| &**it));
    let zones =
        stage.zones.iter().filter(|it| is_inside(it.at - it.half) && is_inside(it.at + it.half)).map(|it| it.id);
    let routes = stage.tracks.iter().filter(|(_, track)| track.line.iter().all(|at| is_inside(*at))).map(|(id, _)| *id);
    let kept = cx.focus.selection.ids().iter().copied().filter(|_| ui.input(|input| input.modifiers.shift));
    let all = kept.chain(things.filter(|it| is_inside(it.at)).map(|it| it.id)).chain(zones).chain(routes);
    cx.focus.selection.set(all.filter(|id| map.scene.holds(*id)).collect::<Vec<_>>());
}
