//! The player and the agents, with their shots, their health, what they are doing and what they say.

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, vec2};
use wits_model::world::FULL_HEALTH;
use wits_sandbox::{Body, BodyId, DT};

use super::Picture;
use crate::theme::{self, size};

/// The seconds for which a shot and a hit show.
const FLASH: f32 = 0.25;
/// In a larger crowd, only the watched agent is captioned.
const CROWD: usize = 24;

impl Picture<'_> {
    pub(super) fn bodies(&self) {
        let stage = self.run.world.stage();
        for shot in &stage.shots {
            let stroke = Stroke::new(2.0, self.colors.warning.gamma_multiply(self.flash(shot.tick)));
            self.painter.line_segment([self.view.point(shot.from), self.view.point(shot.to)], stroke);
        }
        let shown: Vec<&Body> = stage.bodies.iter().filter(|body| self.view.shows(body.at, 1.0)).collect();
        let teams = self.words.scene.teams();
        shown.iter().for_each(|body| self.body(body, self.color(body, &teams)));
        let mut captioned: Vec<&Body> =
            shown.iter().copied().filter(|it| shown.len() <= CROWD || self.is_watched(it)).collect();
        captioned.sort_by_key(|body| !self.is_watched(body));
        let mut taken = Vec::new();
        captioned.iter().for_each(|body| self.caption(body, &mut taken));
        captioned.iter().rev().for_each(|body| self.speech(body));
    }

    /// From 1, for what happens in this tick, down to 0.
    fn flash(&self, tick: u64) -> f32 {
        (1.0 - (self.run.world.stage().tick - tick) as f32 * DT / FLASH).max(0.0)
    }

    fn is_watched(&self, body: &Body) -> bool {
        self.run.watched.map(BodyId::Agent) == Some(body.id)
    }

    fn color(&self, body: &Body, teams: &[&str]) -> Color32 {
        let BodyId::Agent(agent) = body.id else { return self.colors.selected };
        let team =
            self.words.scene.agents.get(agent).and_then(|it| teams.iter().position(|team| *team == it.team.trim()));
        let colors = [self.colors.rules, self.colors.tree, self.colors.running, self.colors.warning, self.colors.error];
        colors[team.unwrap_or(0) % colors.len()]
    }

    fn body(&self, body: &Body, color: Color32) {
        let (painter, colors) = (&self.painter, self.colors);
        let (at, radius) = (self.view.point(body.at), self.view.body_radius());
        if self.is_watched(body) {
            painter.circle_stroke(at, radius + 4.5, (1.3, colors.text));
        }
        if !body.is_alive() {
            painter.circle_filled(at, radius, color.gamma_multiply(0.3));
            for arm in [vec2(0.5, 0.5), vec2(0.5, -0.5)] {
                painter.line_segment([at - arm * radius, at + arm * radius], (1.6, colors.text));
            }
            return;
        }
        painter.circle_filled(
            at,
            radius,
            color.lerp_to_gamma(colors.text, body.hit.map_or(0.0, |hit| self.flash(hit.tick))),
        );
        painter.line_segment([at, at + vec2(body.facing.x, body.facing.y) * radius * 1.45], (2.0, colors.text));
        if body.health < FULL_HEALTH {
            let bar = Rect::from_center_size(at - vec2(0.0, radius + 8.0), vec2(22.0, 3.0));
            let share = body.health / FULL_HEALTH;
            painter.rect_filled(bar, 1.5, colors.border);
            let color = if share > 0.3 { colors.running } else { colors.error };
            painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 1.5, color);
        }
    }

    /// Under the body or else over it, wherever no other caption is.
    fn caption(&self, body: &Body, taken: &mut Vec<Rect>) {
        let (text, color) = match body.id {
            BodyId::Player => ("You".to_owned(), self.colors.selected),
            BodyId::Agent(agent) => {
                let leaves = self.run.world.actor(agent).map(|actor| actor.leaves()).unwrap_or_default();
                let mut doing: Vec<String> = leaves.into_iter().take(2).map(|leaf| self.words.name(leaf)).collect();
                if doing.is_empty() {
                    doing.push(self.words.entity(body.id.entity()));
                }
                (doing.join(" · "), if self.is_watched(body) { self.colors.running } else { self.colors.quiet })
            }
        };
        let galley = self.galley(text, theme::bold(size::CAPTION), color, 1);
        let (at, gap) = (self.view.point(body.at), vec2(0.0, self.view.body_radius() + 6.0));
        let places = [(Align2::CENTER_TOP, at + gap), (Align2::CENTER_BOTTOM, at - gap - vec2(0.0, 5.0))];
        let places = places.map(|(align, at)| self.kept_inside(align.anchor_size(at, galley.size())));
        let is_free =
            |rect: &Rect| !rect.expand(3.0).contains(at) && taken.iter().all(|other| !other.intersects(*rect));
        if let Some(rect) = places.into_iter().find(is_free) {
            self.painter.rect_filled(rect.expand2(vec2(3.0, 0.5)), 4.0, self.colors.floor.gamma_multiply(0.7));
            self.painter.galley(rect.min, galley, color);
            taken.push(rect);
        }
    }

    fn speech(&self, body: &Body) {
        let Some((text, _)) = &body.speech else { return };
        let galley = self.galley(text.to_string(), theme::sans(size::SMALL), self.colors.panel, 3);
        let (at, size) = (self.view.point(body.at), galley.size() + vec2(16.0, 8.0));
        let reach = self.view.body_radius() + 17.0;
        let is_above = at.y - reach - size.y > self.view.rect.top();
        let (align, side) = if is_above { (Align2::CENTER_BOTTOM, -1.0) } else { (Align2::CENTER_TOP, 1.0) };
        let base = at + vec2(0.0, side * (reach + if is_above { 0.0 } else { 10.0 }));
        let bubble = self.kept_inside(align.anchor_size(base, size));
        let tail: Vec<Pos2> = [(4.0, 1.0), (-4.0, 1.0), (0.0, -5.0)].map(|(x, y)| base + vec2(x, y) * side).to_vec();
        self.painter.add(Shape::convex_polygon(tail, self.colors.text, Stroke::NONE));
        self.painter.rect_filled(bubble, size::RADIUS, self.colors.text);
        self.painter.galley(bubble.min + vec2(8.0, 4.0), galley, self.colors.panel);
    }

    fn galley(&self, text: String, font: egui::FontId, color: Color32, rows: usize) -> std::sync::Arc<egui::Galley> {
        let mut job = egui::text::LayoutJob::simple(text, font, color, 170.0);
        job.wrap.max_rows = rows;
        self.painter.layout_job(job)
    }

    fn kept_inside(&self, rect: Rect) -> Rect {
        let room = self.view.rect.shrink(4.0);
        Rect::from_min_size(rect.min.min(room.max - rect.size()).max(room.min), rect.size())
    }
}
