//! What the watched agent perceives, and where it is going.

use egui::{Align2, Stroke, vec2};
use wits_model::scene::Stat;
use wits_sandbox::{Body, DT, Mark, Vec2};

use super::Picture;
use super::ground::DETAIL;
use crate::theme::{self, icon};

/// The sightings that get a line, nearest first.
const MOST_LINES: usize = 12;
/// The seconds over which the mark of a remembered place fades.
const MEMORY: f32 = 10.0;

impl Picture<'_> {
    pub(super) fn cones(&self) {
        let (world, colors) = (self.run.world(), self.colors);
        for body in self.stage.bodies.iter().filter(|body| body.is_present() && self.run.overlays.sight) {
            let Some(actor) = world.actor(body.id) else { continue };
            let (view, range, is_watched) =
                (body.make.stat(Stat::View), body.make.stat(Stat::Sight), self.is_watched(body));
            let (color, strength) = match actor.perception().seen {
                _ if !is_watched && (self.view.scale < DETAIL || self.is_crowded() || view > 180.0) => continue,
                Some(_) if is_watched => (colors.error, [0.3, 0.12]),
                Some(_) => (colors.error, [0.14, 0.04]),
                None if is_watched => (colors.warning, [0.3, 0.12]),
                None => (colors.quiet, [0.16, 0.05]),
            };
            // A wide, long view is fainter, so that it does not wash out the whole map.
            let thinning = (80.0 * 9.0 / (view * range).max(1.0)).clamp(0.2, 1.0);
            self.fan(body.at, body.facing, view.to_radians(), range, color, strength.map(|it| it * thinning));
        }
    }

    pub(super) fn perceived(&self) {
        let Some((body, actor)) = self.run.watched().zip(self.run.actor()).filter(|(body, _)| body.is_present()) else {
            return;
        };
        let (colors, perception) = (self.colors, actor.perception());
        if let Some(task) =
            actor.tasks().iter().rev().find(|task| task.path().next().is_some() && self.run.overlays.path)
        {
            // From the far end, so that the dashes hold still as the body walks.
            let way: Vec<Vec2> = [body.at].into_iter().chain(task.path()).collect();
            self.dashes(way.into_iter().rev(), Stroke::new(1.6, colors.running));
        }
        if !self.run.overlays.perceived {
            return;
        }
        for sighting in perception.in_view.iter().take(MOST_LINES) {
            let color = match sighting {
                it if it.unnoticed_for > 0 => colors.warning,
                it if it.is_enemy => colors.error,
                _ => colors.quiet,
            };
            let (to, stroke) = (self.view.point(sighting.at), Stroke::new(1.0, color.gamma_multiply(0.6)));
            self.painter.line_segment([self.view.point(body.at), to], stroke);
            self.painter.circle_stroke(to, self.view.radius(0.4) + 2.0, stroke);
        }
        let is_on = |a: Mark, b: Mark| self.view.point(a.at).distance(self.view.point(b.at)) < 40.0;
        match (perception.seen, perception.last_seen) {
            (Some(_), Some(enemy)) if self.stage.shots.iter().any(|shot| shot.by == body.id) => {
                self.spread(body, enemy.at)
            }
            (None, Some(mark)) => self.remembered(mark, icon::EYE, "last seen", colors.error),
            _ => {}
        }
        perception
            .last_heard
            .filter(|heard| perception.seen.is_none() && !perception.last_seen.is_some_and(|seen| is_on(*heard, seen)))
            .into_iter()
            .for_each(|mark| self.remembered(mark, icon::EAR, "heard", colors.warning));
    }

    fn spread(&self, body: &Body, target: Vec2) {
        let (way, angle) = ((target - body.at).normalize_or(body.facing), body.make.stat(Stat::Spread).to_radians());
        self.fan(body.at, way, angle, body.at.distance(target), self.colors.warning, [0.05, 0.2]);
    }

    fn remembered(&self, mark: Mark, picture: &str, label: &str, color: egui::Color32) {
        let color = color.gamma_multiply((1.0 - (self.stage.tick - mark.tick) as f32 * DT / MEMORY).clamp(0.25, 1.0));
        let (at, radius) = (self.view.point(mark.at), self.view.radius(0.4).max(7.0));
        if self.shown().any(|body| self.view.point(body.at).distance(at) < 3.0 * radius) {
            return;
        }
        self.painter.circle_stroke(at, radius, (1.0, color));
        self.glyph(at, picture, radius * 0.8, color);
        self.painter.text(at + vec2(0.0, radius + 1.0), Align2::CENTER_TOP, label, theme::sans(10.0), color);
    }
}
