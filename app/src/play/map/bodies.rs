//! The player and the agents, with their shots, their warnings and their health.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Shape, Stroke, vec2};
use wits_model::scene::{Attribute, PLAYER, Tag};
use wits_sandbox::{Body, DT, Telegraph};

use super::Picture;
use crate::theme::icon;
use crate::widgets::{SQUARE, glyph};

/// The seconds for which a shot and a hit show.
const FLASH: f32 = 0.25;
/// A plain body narrower than this is drawn as an arrowhead, in metres.
const SMALL: f32 = 0.55;

impl Picture<'_> {
    pub(super) fn bodies(&self) {
        for shot in &self.stage.shots {
            let stroke = Stroke::new(2.0, self.colors.warning.gamma_multiply(self.flash(shot.tick)));
            self.painter.line_segment([self.view.point(shot.from), self.view.point(shot.to)], stroke);
        }
        let mut teams: Vec<Option<Tag>> = Vec::new();
        for agent in self.run.scene.agents.ordered().into_iter().filter(|agent| agent.post.is_some()) {
            teams.extend(Some(Tag::of(&agent.team)).filter(|team| !teams.contains(team)));
        }
        self.shown().for_each(|body| self.telegraph(body));
        self.shown().for_each(|body| self.body(body, self.faded(body, self.color(body, &teams))));
    }

    pub(super) fn shown(&self) -> impl Iterator<Item = &Body> {
        self.stage.bodies.iter().filter(|body| !body.is_director && self.view.shows(body.at, 1.0))
    }

    /// From 1, for what happens in this tick, down to 0.
    pub(super) fn flash(&self, tick: u64) -> f32 {
        (1.0 - (self.stage.tick - tick) as f32 * DT / FLASH).max(0.0)
    }

    pub(super) fn is_watched(&self, body: &Body) -> bool {
        self.run.debugger.watched() == Some(body.id)
    }

    fn color(&self, body: &Body, teams: &[Option<Tag>]) -> Color32 {
        let colors = self.colors;
        let of_teams = [colors.rules, colors.tree, colors.running, colors.warning, colors.error];
        let team = || teams.iter().position(|team| *team == Tag::of(&body.card.team)).unwrap_or(teams.len());
        let usual = || if body.id == PLAYER { colors.selected } else { of_teams[team() % of_teams.len()] };
        self.glowing(body, body.make.kind.tint.map_or_else(usual, |tint| colors.tint(tint)))
    }

    fn telegraph(&self, body: &Body) {
        let (at, color) = (self.view.point(body.at), self.colors.error);
        match body.telegraph {
            Some(Telegraph::Ring { radius, share }) => {
                self.painter.circle_stroke(at, radius * self.view.scale, (1.5, color));
                self.painter.circle_filled(
                    at,
                    radius * share * self.view.scale,
                    color.gamma_multiply(0.1 + 0.2 * share),
                );
            }
            Some(Telegraph::Line { to, share }) => {
                let stroke =
                    Stroke::new(self.view.radius(body.radius()) * 2.0, color.gamma_multiply(0.1 + 0.25 * share));
                self.painter.line_segment([at, self.view.point(to)], stroke);
            }
            Some(Telegraph::Blow { .. }) | None => {}
        }
    }

    fn body(&self, body: &Body, color: Color32) {
        let (painter, colors, kind) = (&self.painter, self.colors, &body.make.kind);
        let (at, radius, facing) =
            (self.view.point(body.at), self.view.radius(body.radius()), vec2(body.facing.x, body.facing.y));
        let is_selected = self.selected.contains(&body.id);
        if self.is_watched(body) || is_selected {
            painter.circle_stroke(at, radius + 4.5, (1.3, if is_selected { colors.selected } else { colors.text }));
        }
        if !body.is_alive() {
            painter.circle_filled(at, radius, color.gamma_multiply(0.3));
            for arm in [vec2(0.5, 0.5), vec2(0.5, -0.5)] {
                painter.line_segment([at - arm * radius, at + arm * radius], (1.6, colors.text));
            }
            return;
        }
        let color = color.lerp_to_gamma(colors.text, body.hit.map_or(0.0, |hit| self.flash(hit.tick)));
        let arrowhead = |tip: f32, back: f32, side: f32| {
            let corners = [facing * tip, facing * back + facing.rot90() * side, facing * back - facing.rot90() * side];
            painter.add(Shape::convex_polygon(corners.map(|corner| at + corner * radius).into(), color, Stroke::NONE));
        };
        match glyph(&kind.icon) {
            _ if kind.icon == SQUARE => self.square(at, color),
            None if body.radius() < SMALL / 2.0 => arrowhead(1.7, -1.0, 0.95),
            None => {
                painter.circle_filled(at, radius, color);
                painter.line_segment([at, at + facing * radius * 1.45], (2.0, colors.text));
            }
            Some(picture) => {
                arrowhead(1.5, 0.6, 0.7);
                painter.circle_filled(at, radius, color);
                if radius >= 5.0 {
                    self.glyph(at, picture, radius * 0.9, colors.on_bright);
                }
            }
        }
        self.badges(body, at, radius);
    }

    /// Its health, its token, and how far it is through what it is doing.
    fn badges(&self, body: &Body, at: Pos2, radius: f32) {
        let (painter, colors, share) = (&self.painter, self.colors, body.share(Attribute::HEALTH));
        if share < 1.0 {
            let bar = Rect::from_center_size(at - vec2(0.0, radius + 8.0), vec2((radius * 2.6).max(18.0), 3.0));
            painter.rect_filled(bar, 1.5, colors.border);
            painter.rect_filled(
                bar.with_max_x(bar.left() + bar.width() * share),
                1.5,
                if share > 0.3 { colors.running } else { colors.error },
            );
        }
        if self.stage.has_token(body.id) {
            self.glyph(at + vec2(radius + 5.0, -radius - 2.0), icon::STAR, 7.0, colors.warning);
        }
        let tasks = self
            .run
            .world()
            .actor(body.id)
            .filter(|_| !self.is_crowded() || self.is_watched(body))
            .map_or(&[][..], |it| it.tasks());
        if let Some(share) = tasks.iter().rev().filter(|task| task.ticket.is_some()).find_map(|task| task.share) {
            let arc = (0..=24)
                .map(|step| at + egui::Vec2::angled(TAU * (share * step as f32 / 24.0 - 0.25)) * (radius + 2.0));
            painter.line(arc.collect(), Stroke::new(2.0, colors.running));
        }
    }
}
