//! The proof of the selected fact, laid over its graph: the order in which rules are tried, and what is missing.

use egui::{Align2, Color32, Rect, Stroke, vec2};
use wits_model::Id;
use wits_runtime::tools::Proof;

use super::Picture;
use crate::theme;

impl Picture<'_> {
    pub(super) fn proof(&self, proof: &Proof, seen: Rect) {
        let (pen, colors) = (self.pen, self.pen.colors);
        let node = |id: u64| self.drawing.node(Id::from_bits(id)).filter(|node| seen.intersects(node.rect));
        for (turn, rule, node) in proof.tried().zip(1..).filter_map(|(it, turn)| Some((turn, it, node(it.node)?))) {
            let (text, font): (String, _) = (u32::to_string(&turn), theme::bold(10.5));
            let size = vec2(pen.text_width(&text, font.clone()).max(7.0) + 11.0, 18.0);
            let badge = Rect::from_center_size(node.rect.left_top() + vec2(3.0, -1.0), size);
            let (fill, ink) =
                if rule.holds { (colors.selected, colors.on_bright) } else { (colors.canvas, colors.selected) };
            pen.rect(badge, 9.0, fill, pen.stroke(1.2, colors.selected));
            pen.text(badge.center(), Align2::CENTER_CENTER, &text, font, ink);
        }
        for (lack, node) in proof.missing().into_iter().filter_map(|it| Some((it, node(it.node)?))) {
            pen.dashed_rect(node.rect.shrink(1.0), node.radius(), pen.stroke(1.6, colors.error));
            let (text, font) = (if lack.wanted { "missing" } else { "in the way" }, theme::bold(10.0));
            let size = vec2(pen.text_width(text, font.clone()) + 12.0, 15.0);
            let tag = Rect::from_center_size(node.rect.center_top() - vec2(0.0, 5.0), size);
            pen.rect(tag, 5.0, colors.error, Stroke::new(0.0, Color32::TRANSPARENT));
            pen.text(tag.center(), Align2::CENTER_CENTER, text, font, colors.on_bright);
        }
    }
}
