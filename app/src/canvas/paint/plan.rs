//! A planner's plan, laid over its graph: the turn and cost of each step, and what nothing can bring about.

use egui::{Align2, Color32, Pos2, Rect, Stroke, vec2};
use wits_layout::Node;
use wits_layout::fonts::Style;
use wits_sandbox::Words;

use super::Picture;
use crate::session::live::Planning;
use crate::theme;

/// An operator that comes up more often than this has only its first turns on its card.
const MOST_TURNS: usize = 3;

impl Picture<'_> {
    pub(super) fn plan(&self, planning: &Planning, node: &Node) {
        let (pen, colors, id) = (self.pen, self.pen.colors, node.key.id());
        let corner = node.rect.left_top() + vec2(12.0, -2.0);
        let steps: Vec<_> = planning.steps.iter().enumerate().filter(|(_, step)| step.operator == id).collect();
        if let Some((last, _)) = steps.last().filter(|_| planning.goal.is_some()) {
            let turns: Vec<String> = steps.iter().take(MOST_TURNS).map(|(turn, _)| (turn + 1).to_string()).collect();
            let more = if steps.len() > MOST_TURNS { "…" } else { "" };
            let cost = Words::number(steps.iter().map(|(_, step)| step.figure).sum());
            let color = if *last < planning.current { colors.wire } else { colors.running };
            let turns = turns.join(", ") + more;
            match pen.can_write(Style::Code.size()) {
                true => self.flag(corner, &format!("step {turns} · costs {cost}"), color, 1.0),
                false => self.flag(node.rect.min - vec2(12.0, 0.0), &turns, color, 1.6),
            }
        } else if planning.stuck.contains(&id) {
            pen.dashed_rect(node.rect.shrink(1.0), node.radius(), pen.stroke(1.6, colors.error));
            self.flag(corner, "out of reach", colors.error, 1.0);
        }
    }

    /// It grows as the graph shrinks, so that a plan can be read with the whole graph in view.
    fn flag(&self, left: Pos2, text: &str, fill: Color32, scale: f32) {
        let (pen, scale) = (self.pen, scale * self.pen.enlargement());
        let font = theme::bold(10.0 * scale);
        let size = vec2(pen.text_width(text, font.clone()) + 10.0 * scale, 15.0 * scale);
        let flag: Rect = Align2::LEFT_CENTER.anchor_size(left, size);
        pen.rect(flag, 5.0, fill, Stroke::NONE);
        pen.text(flag.center(), Align2::CENTER_CENTER, text, font, pen.colors.on_bright);
    }
}
