//! What lies under the bodies: floor, light, cones of sight, walls, routes, props and noises.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, vec2};
use wits_model::scene::PropKind;
use wits_sandbox::{BodyId, DT, LAMP_RANGE, NoiseKind, Prop, SIGHT_ANGLE, SIGHT_RANGE, Vec2};

use super::Picture;
use crate::theme::{self, icon};

/// Below this many points to a metre, the grid and the cones of the unwatched are left out.
const DETAIL: f32 = 6.0;
const RAYS_PER_RADIAN: f32 = 48.0;
/// The seconds that a noise's rings take to spread.
const RIPPLE: f32 = 1.2;

impl Picture<'_> {
    pub(super) fn floor(&self) {
        let (view, ground) = (self.view, &self.words.scene.ground);
        let size = Vec2::new(ground.width() as f32, ground.height() as f32);
        let floor = Rect::from_min_max(view.point(Vec2::ZERO), view.point(size));
        self.painter.rect_filled(view.rect, 0.0, self.colors.canvas);
        self.painter.rect_filled(floor.expand(7.0), 4.0, self.colors.wall);
        self.painter.rect_filled(floor, 0.0, self.colors.floor);
        if view.scale >= DETAIL {
            let line = Stroke::new(1.0, self.colors.floor.lerp_to_gamma(self.colors.wall, 0.13));
            for x in 1..ground.width() {
                self.painter.vline(floor.left() + x as f32 * view.scale, floor.y_range(), line);
            }
            for y in 1..ground.height() {
                self.painter.hline(floor.x_range(), floor.top() + y as f32 * view.scale, line);
            }
        }
        for lamp in self.run.world.stage().props.iter().filter(|prop| prop.kind == PropKind::Lamp) {
            self.fan(
                lamp.at,
                Vec2::X,
                TAU,
                LAMP_RANGE,
                self.colors.warning.lerp_to_gamma(self.colors.text, 0.5),
                [0.2, 0.035],
            );
        }
    }

    pub(super) fn cones(&self) {
        let (world, colors) = (&self.run.world, self.colors);
        for body in world.stage().bodies.iter().filter(|body| body.is_alive()) {
            let BodyId::Agent(agent) = body.id else { continue };
            let (color, strength) = match (world.actor(agent).is_some_and(|it| it.sees_enemy()), self.run.watched) {
                (_, watched) if watched != Some(agent) && self.view.scale < DETAIL => continue,
                (true, _) => (colors.error, [0.32, 0.14]),
                (_, watched) if watched == Some(agent) => (colors.warning, [0.3, 0.14]),
                _ => (colors.quiet, [0.2, 0.08]),
            };
            self.fan(body.at, body.facing, SIGHT_ANGLE, SIGHT_RANGE, color, strength);
        }
    }

    /// All that can be seen from a point, fading from the first strength to the second.
    fn fan(&self, from: Vec2, facing: Vec2, angle: f32, range: f32, color: Color32, [near, far]: [f32; 2]) {
        if !self.view.shows(from, range) {
            return;
        }
        let rays = (angle * RAYS_PER_RADIAN) as u32;
        let mut mesh = Mesh::default();
        mesh.colored_vertex(self.view.point(from), color.gamma_multiply(near));
        for ray in 0..=rays {
            let way = Vec2::from_angle(angle * (ray as f32 / rays as f32 - 0.5)).rotate(facing);
            let length = self.run.world.stage().terrain.ray(from, way, range);
            let strength = egui::lerp(near..=far, length / range);
            mesh.colored_vertex(self.view.point(from + way * length), color.gamma_multiply(strength));
        }
        (1..=rays).for_each(|ray| mesh.add_triangle(0, ray, ray + 1));
        self.painter.add(mesh);
    }

    pub(super) fn walls(&self) {
        // One mesh with no feathering, so that no seam shows where blocks meet.
        let mut mesh = Mesh::default();
        for [least, greatest] in self.run.world.stage().terrain.blocks() {
            let block = Rect::from_min_max(self.view.point(*least), self.view.point(*greatest));
            if block.intersects(self.view.rect) {
                mesh.add_colored_rect(block, self.colors.wall);
            }
        }
        self.painter.add(mesh);
    }

    /// The watched agent's route, and the way that it is following.
    pub(super) fn routes(&self) {
        let watched = self.run.watched.and_then(|agent| self.run.world.stage().body(BodyId::Agent(agent)));
        let Some((body, actor)) = watched.zip(self.run.actor()) else { return };
        let color = self.colors.selected.gamma_multiply(0.55);
        self.dashes(body.route.iter().chain(body.route.first()).copied(), Stroke::new(1.0, color));
        for point in body.route.iter() {
            self.painter.circle(self.view.point(*point), 2.5, self.colors.floor, Stroke::new(1.0, color));
        }
        if let Some(task) = actor.tasks().iter().rev().find(|task| task.path().next().is_some()) {
            // From the far end, so that the dashes hold still as the body walks.
            let way: Vec<Vec2> = [body.at].into_iter().chain(task.path()).collect();
            self.dashes(way.into_iter().rev(), Stroke::new(1.6, self.colors.running));
        }
    }

    fn dashes(&self, corners: impl Iterator<Item = Vec2>, stroke: Stroke) {
        // A route's point may lie far outside the scene, and a line to it would have dashes without end.
        let ground = &self.words.scene.ground;
        let inside = |at: Vec2| at.max(Vec2::ZERO).min(Vec2::new(ground.width() as f32, ground.height() as f32));
        let points: Vec<Pos2> = corners.map(|at| self.view.point(inside(at))).collect();
        let in_view = |ends: &&[Pos2]| Rect::from_two_pos(ends[0], ends[1]).intersects(self.view.rect);
        self.painter
            .extend(points.windows(2).filter(in_view).flat_map(|ends| Shape::dashed_line(ends, stroke, 5.0, 4.0)));
    }

    pub(super) fn props(&self) {
        for prop in self.run.world.stage().props.iter().filter(|prop| self.view.shows(prop.at, 1.0)) {
            self.prop(prop, self.view.point(prop.at), self.view.body_radius());
        }
    }

    fn prop(&self, prop: &Prop, at: Pos2, radius: f32) {
        let colors = self.colors;
        let ink = |color: Color32| color.gamma_multiply(if prop.amount > 0 { 1.0 } else { 0.25 });
        let block = |offset: egui::Vec2, size: egui::Vec2, color: Color32| {
            self.painter.rect_filled(
                Rect::from_center_size(at + offset * radius, size * radius),
                radius / 5.0,
                ink(color),
            );
        };
        match prop.kind {
            PropKind::Health => {
                block(vec2(0.0, 0.0), vec2(2.0, 2.0), colors.text);
                block(vec2(0.0, 0.0), vec2(1.4, 0.45), colors.error);
                block(vec2(0.0, 0.0), vec2(0.45, 1.4), colors.error);
            }
            PropKind::Ammo => {
                [-0.6, 0.0, 0.6].into_iter().for_each(|x| block(vec2(x, 0.0), vec2(0.4, 1.5), colors.warning))
            }
            PropKind::Lamp => {
                self.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    icon::SUN,
                    theme::sans((radius * 2.0).round()),
                    colors.warning,
                );
            }
            PropKind::Pile => {
                self.painter.circle_stroke(at, radius * 1.7, Stroke::new(1.0, colors.wire));
                for (x, y) in [(-0.5, 0.4), (0.5, 0.4), (0.0, -0.55)].into_iter().take(prop.amount as usize) {
                    block(vec2(x, y), vec2(0.85, 0.85), colors.warning);
                }
            }
        }
    }

    pub(super) fn noises(&self) {
        let stage = self.run.world.stage();
        for noise in stage.noises.iter().filter(|noise| self.view.shows(noise.at, 3.0)) {
            let (rings, reach, color) = match noise.kind {
                NoiseKind::Footstep => (1, 1.2, self.colors.quiet.gamma_multiply(0.5)),
                NoiseKind::Stone => (3, 3.0, self.colors.warning),
                NoiseKind::Shot => (1, 3.0, self.colors.warning.gamma_multiply(0.6)),
            };
            let spread = ((stage.tick - noise.tick) as f32 * DT / RIPPLE).min(1.0);
            for ring in 1..=rings {
                let radius = reach * self.view.scale * (0.3 + 0.7 * spread) * ring as f32 / rings as f32;
                self.painter.circle_stroke(
                    self.view.point(noise.at),
                    radius,
                    (1.2, color.gamma_multiply(1.0 - spread)),
                );
            }
        }
    }
}
