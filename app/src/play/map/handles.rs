//! The handles by which routes and zones are picked and shaped, and a body is turned.

use egui::{Rect, Stroke, Ui, vec2};
use wits_model::Id;
use wits_model::scene::{Route, Scene, Zone};
use wits_sandbox::{Body, Stage, Vec2, vector};

use super::pointer::{Pointer, context_menu, position};
use super::{Map, Picture, View};
use crate::Cx;
use crate::play::run::Run;
use crate::widgets::menu_item;

const HANDLE: f32 = 7.0;
/// A facing is set in steps of this many degrees.
const NOTCH: f32 = 15.0;

/// Halfway along each leg, where a drag makes a new point.
fn middles(stage: &Stage, route: &Route) -> Vec<Vec2> {
    let Some(track) = stage.tracks.get(&route.id) else { return Vec::new() };
    let legs = route.points.len().saturating_sub(usize::from(!route.looped));
    let pieces = (track.line.len() - 1) / legs.max(1);
    (0..legs)
        .filter_map(|leg| {
            Some(
                track
                    .line
                    .get(leg * pieces + pieces / 2)?
                    .midpoint(*track.line.get(leg * pieces + pieces.div_ceil(2))?),
            )
        })
        .collect()
}

fn corners(zone: &Zone) -> [Vec2; 4] {
    let (from, to) = (vector(zone.from), vector(zone.to));
    [from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)]
}

fn nose(view: View, body: &Body) -> Vec2 {
    body.at + body.facing * (view.radius(body.radius()) + 18.0) / view.scale
}

/// The routes whose points show: all where the scene is built, and elsewhere the watched agent's.
fn shown_routes<'a>(scene: &'a Scene, run: &Run, is_edited: bool) -> impl Iterator<Item = &'a Route> + use<'a> {
    let (watched, is_on) =
        (run.watched().and_then(|body| body.card.post.as_ref()?.route), run.overlays.routes_and_zones);
    scene.routes.iter().filter(move |route| is_on && (is_edited || watched == Some(route.id)))
}

impl Pointer {
    /// These lie under the bodies and the objects.
    pub(super) fn zones_and_routes(&mut self, ui: &Ui, cx: &mut Cx, map: Map, run: &Run) {
        for zone in run.world().stage().zones.iter().filter(|_| map.mode.is_editing() && run.overlays.routes_and_zones)
        {
            let whole = map.view.between(zone.at - zone.half, zone.at + zone.half);
            // A large zone is picked by its name, so that the floor under it can still be clicked.
            let name = Rect::from_min_size(whole.min, vec2(8.0 * zone.name.chars().count() as f32 + 12.0, 20.0));
            let rect = if zone.half.element_product() > 25.0 { name } else { whole.expand(2.0) };
            self.part(ui, cx, map, zone.id, &map.grip(ui, zone.id, rect, || format!("{} on the map", zone.name)));
        }
        for route in shown_routes(map.scene, run, map.mode.is_editing())
            .filter(|it| !cx.focus.selection.contains(it.id))
            .collect::<Vec<_>>()
        {
            route_points(ui, cx, map, run, route);
        }
    }

    /// Those of what is selected, which lie on top.
    pub(super) fn handles(&mut self, ui: &Ui, cx: &mut Cx, map: Map, run: &Run) {
        let (scene, selected) = (map.scene, cx.focus.selection.ids().to_vec());
        selected.iter().filter_map(|id| scene.routes.get(*id)).for_each(|route| route_points(ui, cx, map, run, route));
        let Some(id) = cx.focus.selection.only().filter(|_| map.mode.is_editing()) else { return };
        if let Some(zone) = scene.zones.get(id) {
            for (index, corner) in corners(zone).into_iter().enumerate() {
                let grip =
                    map.grip(ui, ("corner", index), map.around(corner, HANDLE), || format!("Corner {}", index + 1));
                if let Some(to) = map.dragged_to(&grip).map(|to| map.snapped(to)) {
                    let mut zone = zone.clone();
                    *(if matches!(index, 0 | 3) { &mut zone.from.x } else { &mut zone.to.x }) = to.x;
                    *(if index < 2 { &mut zone.from.y } else { &mut zone.to.y }) = to.y;
                    cx.change("Resize zone", [scene.changed(|scene| scene.zones.put(zone))]);
                }
            }
        }
        if let Some(body) = turnable(run, id) {
            let grip = map.grip(ui, "facing", map.around(nose(map.view, body), HANDLE), || "Facing handle".to_owned());
            if let Some(to) = map.dragged_to(&grip) {
                let facing =
                    (((map.view.place(to) - body.at).to_angle().to_degrees() / NOTCH).round() * NOTCH + 360.0) % 360.0;
                cx.change(
                    "Turn",
                    [scene.changed(|scene| scene.post_mut(id).into_iter().for_each(|post| post.facing = facing))],
                );
            }
        }
    }
}

fn turnable(run: &Run, id: Id) -> Option<&Body> {
    run.world().stage().body(id).filter(|body| !body.is_director && !run.debugger.has_begun())
}

fn route_points(ui: &Ui, cx: &mut Cx, map: Map, run: &Run, route: &Route) {
    let change = |cx: &mut Cx, label: &str, range: std::ops::Range<usize>, to: Option<egui::Pos2>| {
        let mut route = route.clone();
        route.points.splice(range, to.map(|to| position(map.snapped(to))));
        let is_gone = route.points.is_empty();
        cx.change(
            label,
            [map.scene
                .changed(|scene| if is_gone { scene.remove(|id| id == route.id) } else { scene.routes.put(route) })],
        );
    };
    let is_editing = map.mode.is_editing();
    for (leg, middle) in middles(run.world().stage(), route).into_iter().enumerate().filter(|_| is_editing) {
        let grip = map.grip(ui, (route.id, "middle", leg), map.around(middle, HANDLE), || {
            format!("{} after point {}", route.name, leg + 1)
        });
        if grip.clicked() || grip.drag_started() {
            cx.focus.selection.set([route.id]);
        }
        if let Some(to) = map.dragged_to(&grip) {
            change(
                cx,
                "Add route point",
                leg + 1..(leg + 1 + usize::from(!grip.drag_started())).min(route.points.len()),
                Some(to),
            );
        }
    }
    for (index, point) in route.points.iter().enumerate().filter(|(_, point)| map.view.shows(vector(**point), 0.0)) {
        let grip = map.grip(ui, (route.id, index), map.around(vector(*point), HANDLE), || {
            format!("{} point {}", route.name, index + 1)
        });
        if is_editing && (grip.clicked() || grip.drag_started()) {
            cx.focus.selection.set([route.id]);
        }
        if let Some(to) = map.dragged_to(&grip) {
            change(cx, "Move route point", index..index + 1, Some(to));
        }
        context_menu(&grip, |ui| {
            if menu_item(ui, "Remove this point", "").clicked() {
                change(cx, "Remove route point", index..index + 1, None);
            }
        });
    }
}

impl Picture<'_> {
    pub(super) fn handles(&self) {
        let (scene, colors) = (&self.run.scene, self.colors);
        let dot = |at: Vec2, radius: f32, fill, edge| {
            self.painter.circle(self.view.point(at), radius, fill, Stroke::new(1.0, edge))
        };
        for route in shown_routes(scene, self.run, self.is_edited) {
            let is_selected = self.selected.contains(&route.id);
            let (radius, color) =
                if is_selected { (4.5, colors.selected) } else { (2.5, colors.selected.gamma_multiply(0.55)) };
            route
                .points
                .iter()
                .filter(|it| self.view.shows(vector(**it), 0.0))
                .for_each(|point| _ = dot(vector(*point), radius, color, color));
            middles(self.stage, route)
                .into_iter()
                .filter(|_| is_selected)
                .for_each(|middle| _ = dot(middle, 3.5, colors.floor, color));
        }
        let [id] = *self.selected else { return };
        scene
            .zones
            .get(id)
            .into_iter()
            .flat_map(corners)
            .for_each(|corner| _ = dot(corner, 4.5, colors.floor, colors.selected));
        turnable(self.run, id)
            .into_iter()
            .for_each(|body| _ = dot(nose(self.view, body), 4.0, colors.selected, colors.selected));
    }
}
