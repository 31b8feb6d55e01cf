//! What lies under everything: floor, light, walls, zones, routes and noises.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use wits_model::scene::{Cell, PLAYER};
use wits_sandbox::{DT, NoiseKind, Vec2};

use super::Picture;
use crate::theme::{self, size};

/// Below this many points to a metre, the grid is left out.
pub(super) const DETAIL: f32 = 6.0;
const RAYS_PER_RADIAN: f32 = 48.0;
/// The seconds that a noise's rings take to spread.
const RIPPLE: f32 = 1.2;
/// With more bodies than this, only what concerns the watched one is drawn in full.
pub(super) const CROWD: usize = 12;

impl Picture<'_> {
    pub(super) fn is_crowded(&self) -> bool {
        self.stage.bodies.len() > CROWD
    }

    pub(super) fn floor(&self) {
        let (view, ground) = (self.view, self.stage.terrain.ground());
        let floor = view.between(Vec2::ZERO, Vec2::new(ground.width() as f32, ground.height() as f32));
        self.painter.rect_filled(view.rect, 0.0, self.colors.canvas);
        self.painter.rect_filled(floor.expand(7.0), 4.0, self.colors.wall);
        self.painter.rect_filled(floor, 0.0, self.colors.floor);
        self.blocks(|cell| cell != Cell::Wall);
        if view.scale >= DETAIL {
            let line = Stroke::new(1.0, self.colors.wall.gamma_multiply(0.14));
            for x in 1..ground.width() {
                self.painter.vline(floor.left() + x as f32 * view.scale, floor.y_range(), line);
            }
            for y in 1..ground.height() {
                self.painter.hline(floor.x_range(), floor.top() + y as f32 * view.scale, line);
            }
        }
        let light = self.colors.warning.lerp_to_gamma(self.colors.text, 0.5);
        for lamp in self.stage.objects.iter().filter(|object| object.light() > 0.0) {
            self.fan(lamp.at, Vec2::X, TAU, lamp.light(), light, [0.2, 0.035]);
        }
    }

    /// All that can be seen from a point, fading from the first strength to the second.
    pub(super) fn fan(&self, from: Vec2, facing: Vec2, angle: f32, range: f32, color: Color32, [near, far]: [f32; 2]) {
        if !self.view.shows(from, range) || range <= 0.0 {
            return;
        }
        let rays = (angle * RAYS_PER_RADIAN) as u32 + 1;
        let mut mesh = Mesh::default();
        mesh.colored_vertex(self.view.point(from), color.gamma_multiply(near));
        for ray in 0..=rays {
            let way = Vec2::from_angle(angle * (ray as f32 / rays as f32 - 0.5)).rotate(facing);
            let length = self.stage.terrain.ray(from, way, range);
            let strength = egui::lerp(near..=far, length / range);
            mesh.colored_vertex(self.view.point(from + way * length), color.gamma_multiply(strength));
        }
        (1..=rays).for_each(|ray| mesh.add_triangle(0, ray, ray + 1));
        self.painter.add(mesh);
    }

    pub(super) fn walls(&self) {
        self.blocks(|cell| cell == Cell::Wall);
    }

    fn blocks(&self, is_drawn: impl Fn(Cell) -> bool) {
        // One mesh with no feathering, so that no seam shows where blocks meet.
        let mut mesh = Mesh::default();
        for (cell, [least, greatest]) in self.stage.terrain.blocks().iter().filter(|(cell, _)| is_drawn(*cell)) {
            let block = self.view.between(*least, *greatest);
            if block.intersects(self.view.rect) {
                mesh.add_colored_rect(block, self.colors.ground(*cell));
            }
        }
        self.painter.add(mesh);
    }

    pub(super) fn zones(&self) {
        for zone in self.stage.zones.iter().filter(|_| self.run.overlays.routes_and_zones) {
            let (rect, is_selected) =
                (self.view.between(zone.at - zone.half, zone.at + zone.half), self.selected.contains(&zone.id));
            let color = if is_selected { self.colors.selected } else { self.colors.tree };
            let wash = color.gamma_multiply(if zone.half.element_product() > 25.0 { 0.0 } else { 0.08 });
            self.painter.rect(
                rect,
                3.0,
                wash,
                (1.0, color.gamma_multiply(if is_selected { 1.0 } else { 0.45 })),
                StrokeKind::Inside,
            );
            if self.is_edited {
                self.painter.text(
                    rect.min + vec2(5.0, 3.0),
                    Align2::LEFT_TOP,
                    &*zone.name,
                    theme::bold(size::CAPTION),
                    color,
                );
            }
        }
    }

    /// All of them where the scene is built, and elsewhere the watched agent's.
    pub(super) fn routes(&self) {
        let watched = self.run.watched().and_then(|body| body.card.post.as_ref()?.route);
        for (id, track) in self.stage.tracks.iter().filter(|_| self.run.overlays.routes_and_zones) {
            let (is_selected, is_watched) = (self.selected.contains(id), watched == Some(*id));
            let strength = if is_selected {
                1.0
            } else if is_watched {
                0.55
            } else {
                0.3
            };
            if is_watched || self.is_edited || self.run.watched().is_some_and(|body| body.is_director) {
                self.dashes(
                    track.line.iter().copied(),
                    Stroke::new(1.0 + strength / 2.0, self.colors.selected.gamma_multiply(strength)),
                );
            }
        }
    }

    pub(super) fn dashes(&self, corners: impl Iterator<Item = Vec2>, stroke: Stroke) {
        let points: Vec<Pos2> = corners.map(|at| self.view.point(at)).collect();
        let in_view =
            |ends: &[Pos2]| Rect::from_two_pos(ends[0], ends[ends.len() - 1]).expand(1.0).intersects(self.view.rect);
        // Whole runs, so that the dashes of a spline do not start again at each of its pieces.
        for run in points.chunk_by(|a, b| in_view(&[*a, *b])).filter(|run| run.len() > 1) {
            self.painter.extend(Shape::dashed_line(run, stroke, 5.0, 4.0));
        }
    }

    pub(super) fn noises(&self) {
        let (stage, colors) = (self.stage, self.colors);
        for noise in stage.noises.iter().filter(|noise| self.view.shows(noise.at, noise.range)) {
            let (rings, reach, color) = match noise.kind {
                NoiseKind::Footstep if !noise.is_by(PLAYER) => continue,
                NoiseKind::Footstep => (1, 1.2, colors.quiet.gamma_multiply(0.35)),
                NoiseKind::Stone => (3, 3.0, colors.warning),
                NoiseKind::Shot => (1, 2.0, colors.warning.gamma_multiply(0.4)),
                NoiseKind::Shout => (1, noise.range, colors.running.gamma_multiply(0.5)),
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
