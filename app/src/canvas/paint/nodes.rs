//! Cards and containers.

use egui::{Align2, Color32, Rect, Stroke, Vec2, vec2};
use wits_debugger::why::shown_degree;
use wits_layout::fonts::Style;
use wits_layout::{Card, Flow, Line, Mark, Node, Shape, Tone};
use wits_model::Slot;

use super::{Picture, code_font, marks, title_font};
use crate::Reading;
use crate::canvas::hit::Hit;
use crate::theme::{self, icon};

/// The size on screen that a title grows to, where its card has room, once the lines under it cannot be read.
const OVERVIEW_TEXT: f32 = 11.0;

impl Picture<'_> {
    pub(super) fn node(&self, node: &Node) {
        let pen = self.pen;
        if node.shape == Shape::Dot {
            return pen.circle(node.rect.center(), node.rect.width() / 2.0, pen.colors.quiet, Stroke::NONE);
        }
        self.body(node);
        if !pen.can_write(Style::Code.size()) {
            return;
        }
        if node.shape == Shape::Disc {
            let text =
                self.activation(node).map(|it| format!("{:.1}", (it * 10.0).round() / 10.0 + 0.0)).unwrap_or_default();
            return pen.text(node.rect.center(), Align2::CENTER_CENTER, &text, theme::mono(10.5), pen.colors.text);
        }
        let (row, card) = (node.title_row(), &node.card);
        if let Some(mark) = card.mark {
            marks::mark(pen, mark, row.left_center());
        }
        let color = if node.shape == Shape::Anywhere { pen.colors.quiet } else { pen.colors.text };
        pen.text(card.title_start(row), Align2::LEFT_CENTER, &card.title, title_font(), color);
        if let Some((figure, color)) = self.figure(node) {
            pen.text(row.right_center(), Align2::RIGHT_CENTER, &figure, code_font(), color);
        }
        card.lines.iter().enumerate().for_each(|(position, line)| self.card_line(node, position, line));
        self.foot(node);
        self.doors(node);
    }

    fn activation(&self, node: &Node) -> Option<f32> {
        self.live?.activations.get(&node.key.id()).copied()
    }

    /// The way to fold shows always, and the way in when the pointer is near.
    fn doors(&self, node: &Node) {
        let (Some([fold, door]), id) = (node.doors(), node.key.id()) else { return };
        let (pen, is_entered) = (self.pen, self.drawing.entered == Some(id));
        let is_near = self.hover.node() == Some(id) || self.hover == Hit::Floor(id) || self.is_selected(node.key);
        let buttons = [
            (fold, Hit::Fold(id), if node.is_folded() { icon::CARET_RIGHT } else { icon::CARET_DOWN }, !is_entered),
            (door, Hit::Door(id), if is_entered { icon::SIGN_OUT } else { icon::SIGN_IN }, is_near || is_entered),
        ];
        for (rect, hit, mark, _) in buttons.into_iter().filter(|(.., shows)| *shows) {
            if self.hover == hit {
                pen.rect(rect, 4.0, pen.colors.border, Stroke::NONE);
            }
            let color = if self.hover == hit { pen.colors.text } else { pen.colors.wire };
            pen.text(rect.center(), Align2::CENTER_CENTER, mark, theme::sans(13.0), color);
        }
    }

    fn body(&self, node: &Node) {
        let (pen, colors, rect, radius) = (self.pen, self.pen.colors, node.rect, node.radius());
        let (active, is_container) = (self.is_active(node.key), node.shape == Shape::Container);
        let fill = match node.shape {
            Shape::Container => self.floor(node),
            Shape::Anywhere => colors.panel,
            _ => colors
                .washed(colors.card, node.tint, 0.2)
                .lerp_to_gamma(colors.running, 0.14 * self.flash(node.key.id())),
        };
        let wash = if node.shape == Shape::Disc { 0.5 } else { 0.2 };
        let fill =
            self.activation(node).map_or(fill, |it| fill.lerp_to_gamma(colors.signed(it), wash * it.abs().min(1.0)));
        let faint = colors.washed(
            colors.border.lerp_to_gamma(colors.wire, if node.dashed || node.shape == Shape::Disc { 0.6 } else { 0.2 }),
            node.tint,
            0.5,
        );
        if node.is_folded() {
            pen.rect(rect.translate(vec2(4.0, 4.0)), radius, colors.panel, pen.stroke(1.0, faint));
        }
        let stroke = match (active, is_container) {
            (true, true) => pen.stroke(1.4, colors.running.gamma_multiply(0.65)),
            (true, false) => pen.stroke(2.0, colors.running),
            _ if self.is_selected(node.key) => pen.stroke(2.0, colors.selected),
            _ if self.hover.node() == Some(node.key.id()) => pen.stroke(1.0, colors.quiet),
            _ => pen.stroke(1.0, faint),
        };
        if active && !is_container {
            for spread in [6.0, 3.0] {
                pen.rect(rect.expand(spread), radius + spread, colors.running.gamma_multiply(0.09), Stroke::NONE);
            }
        }
        pen.rect(rect, radius, fill, if node.dashed { Stroke::NONE } else { stroke });
        if node.dashed {
            pen.dashed_rect(rect, radius, stroke);
        }
        if matches!(node.card.mark, Some(Mark::Final { .. })) {
            pen.rect(rect.shrink(3.5), radius - 3.0, Color32::TRANSPARENT, pen.stroke(1.0, faint));
        }
        // It tells goals from operators even from afar.
        if node.card.mark == Some(Mark::Goal) {
            let ring = pen.stroke(1.0, colors.planner.gamma_multiply(0.6));
            pen.rect(rect.shrink(3.5), radius - 3.0, Color32::TRANSPARENT, ring);
        }
        if active && self.is_selected(node.key) {
            pen.rect(rect.expand(4.0), radius + 4.0, Color32::TRANSPARENT, pen.stroke(2.0, colors.selected));
        }
    }

    fn floor(&self, container: &Node) -> Color32 {
        self.pen.colors.washed(self.pen.colors.floor_at(self.drawing.depth(container)), container.tint, 0.07)
    }

    /// From afar a node shows its title alone, as large as fits, and further off nothing.
    fn overview(&self, node: &Node) {
        let (pen, title) = (self.pen, &node.card.title);
        let is_container = node.shape == Shape::Container;
        let room = if is_container { node.rect.with_max_y(node.rect.top() + 42.0) } else { node.rect };
        let room = room.shrink2(vec2(10.0, 4.0));
        let fits = (room.width() / Style::Title.width(title).max(1.0) * Style::Title.size()).min(0.8 * room.height());
        let font = theme::bold(fits.min(OVERVIEW_TEXT / pen.zoom()));
        let align = if is_container { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        for (position, line) in node.card.lines.iter().enumerate().filter(|_| is_container) {
            pen.greek(node.line_row(position).left_center(), &line.text, Style::Code, pen.colors.quiet);
        }
        if is_container && pen.can_write(font.size) {
            let backing = vec2(pen.text_width(title, font.clone()) + 4.0, font.size);
            pen.rect(align.align_size_within_rect(backing, room), 0.0, self.floor(node), Stroke::NONE);
        }
        pen.text(align.pos_in_rect(&room), align, title, font, pen.colors.text);
    }

    /// What a rule waits for, its degree or how often it has fired; or how long a state has been active.
    fn figure(&self, node: &Node) -> Option<(String, Color32)> {
        let (live, id, colors) = (self.live?, node.key.id(), self.pen.colors);
        let idle = if self.activation(node).is_some() { colors.text } else { colors.quiet };
        let color = if self.is_active(node.key) { colors.running } else { idle };
        let count = live.firings.get(&id).filter(|count| **count > 0).map(|count| match count {
            ..10_000 => format!("×{count}"),
            _ => format!("×{}k", count / 1000),
        });
        let age = || {
            let age = live.active.get(&id).copied()??;
            Some(if age < 99.95 { format!("{age:.1} s") } else { format!("{age:.0} s") })
        };
        let row = node.title_row();
        let title_end = node.card.title_start(row).x + Style::Title.width(&node.card.title);
        let room = row.right() - node.doors().map_or(title_end, |[_, door]| door.right());
        let paused = || (live.suspended.contains(&id) && !self.is_active(node.key)).then(|| "paused".to_owned());
        let first = live.figures.get(&id).or(live.waits.get(&id)).cloned().or_else(|| self.degree_text(node)).or(count);
        first.or_else(age).or_else(paused).filter(|text| Style::Code.width(text) + 4.0 < room).map(|text| (text, color))
    }

    fn card_line(&self, node: &Node, position: usize, line: &Line) {
        let (pen, colors, row) = (self.pen, self.pen.colors, node.line_row(position));
        let reading = self.live.and_then(|live| live.conditions.get(&node.key.id()));
        let present = reading.filter(|_| line.tone == Tone::Reading).map(|reading| match reading.holds {
            Some(_) => Style::Code.fitted(&reading.text, row.width()),
            None => Style::Code.fitted(&format!("is {}", reading.text), row.width()),
        });
        let remark = colors.quiet.lerp_to_gamma(colors.wire, 0.4);
        let color = match line.tone {
            Tone::Activity => colors.quiet.lerp_to_gamma(colors.text, 0.35),
            Tone::Code(Slot::Effects) => colors.quiet.lerp_to_gamma(colors.planner, 0.7),
            Tone::Code(_) => colors.quiet,
            Tone::Clause(clause) => self.clause(node, clause, row),
            Tone::Reading if present.is_some() => colors.text,
            Tone::Remark | Tone::Reading | Tone::Folded => remark,
            Tone::Vote { vote, against, .. } => {
                self.bar(
                    Card::vote_bar(row),
                    self.degree(vote).map(|it| if against { 1.0 - it } else { it }),
                    colors.quiet,
                );
                colors.quiet.lerp_to_gamma(colors.rules, 0.6)
            }
            Tone::Remnant => colors.warning.lerp_to_gamma(remark, 0.35),
            Tone::Runs(graph, kind) => {
                let (chip, color) = (node.chip(position), colors.kind(kind));
                let wash = if self.hover == (Hit::Chip { node: node.key.id(), graph }) { 0.4 } else { 0.15 };
                pen.rect(chip, 4.0, color.gamma_multiply(wash), Stroke::NONE);
                pen.text(chip.center(), Align2::CENTER_CENTER, icon::ARROW_UP_RIGHT, theme::sans(11.0), color);
                color
            }
            Tone::Reaction(arrow) => {
                if self.selected.contains(&arrow) {
                    pen.rect(row.expand2(vec2(4.0, 0.0)), 2.0, colors.selected.gamma_multiply(0.2), Stroke::NONE);
                }
                let is_first = position == 0 || node.card.lines[position - 1].tone != line.tone;
                self.flashed(if is_first { colors.text } else { remark }, arrow)
            }
        };
        pen.text(row.left_center(), Align2::LEFT_CENTER, present.as_ref().unwrap_or(&line.text), code_font(), color);
    }

    /// Marks whether a clause holds, and gives the colour of its words.
    fn clause(&self, node: &Node, clause: usize, row: Rect) -> Color32 {
        let (colors, key) = (self.pen.colors, (node.key.id(), clause));
        let is_lacking = self.live.and_then(|live| live.planning.as_ref()).is_some_and(|it| it.lacking.contains(&key));
        let (sign, color) = match self.live.and_then(|live| live.clauses.get(&key)) {
            _ if is_lacking => (icon::PROHIBIT, colors.error),
            Some(true) => (icon::CHECK, colors.running),
            Some(false) => (icon::X, colors.quiet),
            None => ("", colors.text),
        };
        self.pen.text(row.right_center(), Align2::RIGHT_CENTER, sign, theme::sans(11.0), color);
        if is_lacking { color } else { colors.text }
    }

    /// What sticks out of a node: its note, its present value, and the handles that links are drawn from.
    pub(super) fn over_node(&self, node: &Node) {
        let (pen, id, rect) = (self.pen, node.key.id(), node.rect);
        if node.shape == Shape::Dot {
            return;
        }
        if !pen.can_write(Style::Code.size()) && node.shape != Shape::Disc {
            self.overview(node);
        }
        self.live.and_then(|live| live.tags.get(&id)).into_iter().for_each(|tag| marks::tag(pen, tag, rect.max));
        if !self.sheet.kind.note(id).is_empty() {
            let corner = Rect::from_center_size(rect.right_top() + vec2(-14.0, 0.0), Vec2::splat(14.0));
            pen.rect(corner, 4.0, pen.colors.canvas, Stroke::NONE);
            pen.text(corner.center(), Align2::CENTER_CENTER, icon::NOTE, theme::sans(12.0), pen.colors.quiet);
        }
        let reading = self.live.and_then(|live| live.conditions.get(&id));
        let degree = self.live.and_then(|live| live.degrees.get(&id)).filter(|_| node.shape == Shape::Pill);
        let degree = degree.map(|degree| Reading { holds: None, text: shown_degree(*degree) });
        let reading = reading.or(degree.as_ref()).filter(|_| node.card.figure.is_none());
        if let Some(reading) = reading.filter(|_| self.drawing.flow == Flow::Across) {
            marks::reading(pen, reading, rect.center_bottom() + vec2(0.0, 3.0));
        }
        if node.has_outlet && self.hover.node() == Some(id) {
            let sides = [rect.right_center(), rect.center_bottom(), rect.left_center(), rect.center_top()];
            let handles = match self.drawing.flow {
                Flow::Free => &sides[..],
                Flow::Down => &sides[1..2],
                Flow::Across | Flow::Layers => &sides[..1],
            };
            handles.iter().for_each(|at| marks::handle(pen, *at, self.hover == Hit::Edge(id)));
        }
    }
}
