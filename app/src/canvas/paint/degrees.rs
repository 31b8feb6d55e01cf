//! The curves, bars and numbers of scores and fuzzy degrees.

use egui::{Align2, Color32, Rect, vec2};
use wits_debugger::why::shown_degree;
use wits_layout::{Card, Node};
use wits_model::Id;
use wits_sandbox::Words;

use super::Picture;
use crate::theme;
use crate::widgets::figure;

const AXIS_TEXT: f32 = 9.5;

impl Picture<'_> {
    pub(super) fn degree(&self, node: Id) -> Option<f32> {
        self.live?.degrees.get(&node).copied()
    }

    /// For beside a title.
    pub(super) fn degree_text(&self, node: &Node) -> Option<String> {
        let (id, is_output) =
            (node.key.id(), |it: &wits_layout::Figure| it.traces.iter().all(|it| it.node != node.key.id()));
        match node.card.figure.as_deref().filter(|figure| is_output(figure)) {
            Some(_) => self.degree(id).map(Words::number),
            None => self.degree(id).filter(|_| node.card.has_meter || node.card.figure.is_some()).map(shown_degree),
        }
    }

    /// The figure or the meter that a card ends in.
    pub(super) fn foot(&self, node: &Node) {
        let (pen, colors, id) = (self.pen, self.pen.colors, node.key.id());
        if node.card.has_meter {
            let is_running = self.live.is_some_and(|live| live.chosen.contains(&id));
            self.bar(
                Card::meter(node.rect),
                self.degree(id),
                if is_running { colors.running } else { colors.kind(self.sheet.graph.body.kind()) },
            );
        }
        let (Some(figure), plot) = (&node.card.figure, Card::plot(node.rect)) else { return };
        pen.directly(plot, |painter, plot| {
            figure::paint(painter, colors, figure, plot, (id, self.live), pen.zoom().sqrt())
        });
        let ([low, high], font, under) = (figure.ends(), theme::mono(AXIS_TEXT), vec2(0.0, 9.0));
        pen.text(plot.left_bottom() + under, Align2::LEFT_CENTER, &low, font.clone(), colors.wire);
        pen.text(plot.right_bottom() + under, Align2::RIGHT_CENTER, &high, font.clone(), colors.wire);
        if let Some(input) = self.live.and_then(|live| live.conditions.get(&id)) {
            pen.text(
                plot.center_bottom() + under,
                Align2::CENTER_CENTER,
                &format!("now {}", input.text),
                font,
                colors.running,
            );
        }
    }

    pub(super) fn bar(&self, track: Rect, degree: Option<f32>, color: Color32) {
        self.pen.directly(track, |painter, track| figure::bar(painter, self.pen.colors, track, degree, color));
    }
}
