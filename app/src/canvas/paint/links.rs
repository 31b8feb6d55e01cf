//! Arrows, branches and wires, and their labels.

use egui::{Align2, Color32, Stroke, vec2};
use wits_layout::fonts::Style;
use wits_layout::{Flow, Key, Link, Shape, Tally};

use super::{Picture, code_font, marks};
use crate::canvas::hit::Hit;
use crate::theme;

const FIGURE_TEXT: f32 = 10.0;

impl Picture<'_> {
    /// The colour of a link that is not idle.
    pub(super) fn accent(&self, link: &Link) -> Option<Color32> {
        let (colors, id) = (self.pen.colors, link.key.id());
        if let Key::Implied(_) = link.key {
            let [from, to] = [link.from, link.to].map(|end| self.drawing.nodes[end].key);
            let is_planned =
                self.live.and_then(|it| it.planning.as_ref()).is_some_and(|it| it.joins(from.id(), to.id()));
            let is_pointed_at = [from, to].iter().any(|end| self.hover.node() == Some(end.id()));
            return (self.is_selected(from) || self.is_selected(to))
                .then_some(colors.selected)
                .or(is_planned.then_some(colors.running))
                .or(is_pointed_at.then_some(colors.text));
        }
        let is_part = matches!(link.key, Key::Part(_));
        let resting = if self.is_selected(link.key) {
            Some(colors.selected)
        } else if is_part && self.live.is_some_and(|live| live.lit.contains(&id)) {
            Some(colors.running)
        } else {
            matches!(self.hover, Hit::Link(key) | Hit::Label(key) | Hit::End(key, _) if key == link.key)
                .then_some(colors.text)
        };
        if is_part && self.flash(id) > 0.0 { Some(self.flashed(resting.unwrap_or(colors.wire), id)) } else { resting }
    }

    /// A weight is as strong as what it carries, and gives way to those of a neuron that is picked out.
    fn weight_stroke(&self, link: &Link, sway: f32) -> Stroke {
        let carried = self.live.and_then(|live| live.activations.get(&self.drawing.nodes[link.from].key.id()));
        let (width, color) = self.pen.colors.weighed(sway * carried.map_or(1.0, |it| it.abs().clamp(0.01, 1.0)));
        let is_any_picked =
            self.hover.node().is_some() || self.selected.iter().take(2).any(|it| self.drawing.node(*it).is_some());
        let is_aside = is_any_picked && self.accent(link).is_none();
        self.pen.stroke(width, color.gamma_multiply(if is_aside { 0.22 } else { 1.0 }))
    }

    fn link_stroke(&self, link: &Link) -> Stroke {
        if let Some(sway) = link.sway {
            return self.weight_stroke(link, sway);
        }
        match self.accent(link) {
            // A wire is as strong as the degree that it carries.
            Some(color) => match self.live.and_then(|it| it.degrees.get(&self.drawing.nodes[link.from].key.id())) {
                Some(degree) if color == self.pen.colors.running => {
                    self.pen.stroke(0.8 + 2.2 * degree.clamp(0.0, 1.0), color)
                }
                _ => self.pen.stroke(2.0, color),
            },
            None => self.pen.stroke(1.3, self.pen.colors.washed(self.pen.colors.wire, link.tint, 0.85)),
        }
    }

    pub(super) fn line(&self, link: &Link) {
        match self.drawing.flow {
            Flow::Across | Flow::Layers => self.pen.line(&link.points, self.link_stroke(link), link.dashed),
            _ => self.pen.arrow(&link.points, self.link_stroke(link), link.dashed),
        }
    }

    pub(super) fn label(&self, link: &Link) {
        let (pen, colors) = (self.pen, self.pen.colors);
        let Some(label) = &link.label else { return };
        let border =
            self.accent(link).unwrap_or(colors.washed(colors.border.lerp_to_gamma(colors.wire, 0.2), link.tint, 0.6));
        if let Some(tether) = label.tether {
            pen.line(&[label.rect.center(), tether], pen.stroke(1.0, self.link_stroke(link).color), true);
        }
        pen.rect(label.rect, 10.0, colors.canvas, pen.stroke(1.0, border));
        if !pen.can_write(Style::Code.size()) {
            let lines = label.lines.iter().enumerate();
            return lines
                .for_each(|(position, line)| pen.greek(label.line_start(position), line, Style::Code, colors.quiet));
        }
        if let Some(rank) = label.rank {
            pen.circle(label.rank_centre(), 7.0, colors.border, Stroke::NONE);
            pen.text(label.rank_centre(), Align2::CENTER_CENTER, &rank.to_string(), theme::bold(9.5), colors.text);
        }
        for (position, line) in label.lines.iter().enumerate() {
            let color = if position < label.main_lines { colors.text } else { colors.quiet };
            pen.text(label.line_start(position), Align2::LEFT_CENTER, line, code_font(), color);
        }
        let Some(odds) = self.live.and_then(|live| live.odds.get(&link.key.id())) else { return };
        for (position, figure) in label.figures.iter().enumerate() {
            let color = match figure {
                Tally::Set => colors.text,
                Tally::Learned => colors.tree,
                Tally::Seen if odds.draws > 0 => colors.running,
                Tally::Seen => colors.quiet,
            };
            let at = label.line_start(label.lines.len() + position);
            pen.text(at, Align2::LEFT_CENTER, &odds.text(*figure), theme::mono(FIGURE_TEXT), color);
        }
    }

    /// What lies over the cards: a wire's ports, a selected link's handles, and its present value.
    pub(super) fn over_link(&self, link: &Link) {
        let pen = self.pen;
        if let (Some(_), [first, .., last]) = (link.port, &link.points[..]) {
            [first, last].into_iter().for_each(|end| pen.circle(*end, 3.5, self.link_stroke(link).color, Stroke::NONE));
        }
        let (Key::Part(id), [first, .., last]) = (link.key, &link.points[..]) else { return };
        for (end, grip) in [*first, *last].into_iter().zip(link.grips()) {
            if self.drawing.flow == Flow::Across {
                pen.circle(end, 4.0, self.link_stroke(link).color, Stroke::NONE);
            }
            if self.selected.len() == 1 && self.is_selected(link.key) {
                marks::handle(pen, grip, true);
            }
        }
        link.bend_points().filter(|_| self.is_selected(link.key)).for_each(|bend| marks::handle(pen, bend, false));
        // Only the arrows that could be taken now show their values. The rest have them in a tooltip.
        let source = &self.drawing.nodes[link.from];
        let is_watched = source.shape == Shape::Anywhere || self.is_active(source.key) || self.is_selected(link.key);
        let reading = self.live.and_then(|live| live.conditions.get(&id)).filter(|_| is_watched);
        if let Some((reading, label)) = reading.zip(link.label.as_ref()) {
            // Under its label, unless it would crowd another there and not above.
            let is_free = |centre: &egui::Pos2| {
                let room = egui::Rect::from_center_size(*centre, vec2(label.rect.width(), 18.0));
                let mut others = self.drawing.links.iter().filter(|it| it.key != link.key).flat_map(|it| &it.label);
                others.all(|other| !other.rect.intersects(room))
            };
            let places = [label.rect.center_bottom() + vec2(0.0, 6.0), label.rect.center_top() - vec2(0.0, 6.0)];
            marks::reading(pen, reading, places.into_iter().find(is_free).unwrap_or(places[0]));
        }
    }
}
