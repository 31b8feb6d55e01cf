//! Where everyone was at this moment in the earlier run.

use egui::{Align2, Shape, Stroke, vec2};

use super::Picture;
use crate::theme;

/// A ghost that is nearer to its body than this is not worth drawing, in metres.
const APART: f32 = 0.15;

impl Picture<'_> {
    pub(super) fn ghosts(&self) {
        let Some((world, version)) = self.run.debugger.ghosts() else { return };
        let color = self.colors.tree.gamma_multiply(0.85);
        for ghost in world.stage().bodies.iter().filter(|it| it.is_present() && self.view.shows(it.at, 1.0)) {
            let body = self.stage.body(ghost.id);
            if body.is_some_and(|body| body.is_alive() && body.at.distance(ghost.at) < APART) {
                continue;
            }
            let (at, radius) = (self.view.point(ghost.at), self.view.radius(ghost.radius()));
            self.painter.circle(at, radius, color.gamma_multiply(0.15), (1.3, color));
            self.painter.line_segment([at, at + vec2(ghost.facing.x, ghost.facing.y) * radius * 1.45], (1.3, color));
            if self.is_crowded() && !self.is_watched(ghost) {
                continue;
            }
            if let Some(body) = body {
                let stroke = Stroke::new(1.0, color.gamma_multiply(0.4));
                self.painter.extend(Shape::dashed_line(&[at, self.view.point(body.at)], stroke, 2.0, 4.0));
            }
            let leaf = world.actor(ghost.id).and_then(|actor| actor.leaves().first().copied());
            if let Some(leaf) = leaf.filter(|_| self.run.overlays.captions) {
                let text = format!("was: {}", version.project.name_of(leaf));
                self.painter.text(at - vec2(0.0, radius + 2.0), Align2::CENTER_BOTTOM, text, theme::sans(10.0), color);
            }
        }
    }
}
