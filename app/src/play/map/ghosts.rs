//! Where everyone was at this moment in the earlier run.

use egui::{Rect, Shape, Stroke, vec2};

use super::Picture;
use crate::theme;

/// A ghost that is nearer to its body than this is not worth drawing, in metres.
const APART: f32 = 0.15;

impl Picture<'_> {
    pub(super) fn ghosts(&self) {
        let Some((world, _)) = self.run.debugger.ghosts() else { return };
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
        }
    }

    /// What each was doing, where that differs and there is room to say so.
    pub(super) fn ghost_captions(&self, taken: &mut Vec<Rect>) {
        let Some((world, version)) = self.run.debugger.ghosts() else { return };
        let shown = world.stage().bodies.iter().filter(|it| it.is_present() && self.view.shows(it.at, 1.0));
        for ghost in shown.filter(|it| !self.is_crowded() || self.is_watched(it)) {
            let [was, is] = [world, self.run.world()].map(|it| it.actor(ghost.id)?.leaves().first().copied());
            if let Some(leaf) = was.filter(|_| was != is) {
                let text = format!("was: {}", version.project.name_of(leaf));
                let galley = self.painter.layout_no_wrap(text, theme::sans(10.0), self.colors.tree);
                self.label(self.view.point(ghost.at), self.view.radius(ghost.radius()) + 4.0, galley, taken);
            }
        }
    }
}
