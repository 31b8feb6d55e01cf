//! The graph as the canvas draws it, in plain shapes and real text.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};
use wits_layout::fonts::Style;
use wits_layout::{Card, Drawing, Figure, Flow, Link, Mark, Node, Palette, Shape, Sticky, Tone};
use wits_model::{Graph, GraphKind, Project};

use super::hex;
use crate::xml::Element;

const MARGIN: f32 = 24.0;
const HEADING: f32 = 30.0;

struct Painter<'a> {
    drawing: &'a Drawing,
    colors: &'a Palette,
    shapes: Vec<Element>,
}

pub fn svg(project: &Project, graph: &Graph, colors: &Palette) -> String {
    let drawing = Drawing::of(project, graph);
    let bounds = Some(drawing.bounds()).filter(Rect::is_positive).unwrap_or(Rect::ZERO);
    let corner = bounds.min - vec2(0.0, HEADING);
    let (about, name_width) = (drawing.heading.join("  ·  "), Style::Title.width(&graph.name) + 14.0);
    let heading = Rect::from_min_size(corner, vec2(name_width + Style::Prose.width(&about), 0.0));
    let page = (bounds | heading).expand(MARGIN);

    let mut painter = Painter { drawing: &drawing, colors, shapes: Vec::new() };
    painter.rect(page, 0.0, colors.canvas, None, false);
    painter.text(corner, &graph.name, Style::Title, colors.text);
    painter.text(corner + vec2(name_width, 0.0), &about, Style::Prose, colors.quiet);
    let (containers, cards): (Vec<&Node>, Vec<&Node>) =
        drawing.nodes.iter().partition(|it| it.shape == Shape::Container);
    containers.into_iter().for_each(|node| painter.node(node));
    drawing.comments.iter().for_each(|sticky| painter.sticky(sticky));
    drawing.captions.iter().for_each(|caption| painter.text(caption.at, caption.text, Style::Code, colors.quiet));
    drawing.links.iter().filter(|link| !link.is_shy).for_each(|link| painter.line(link));
    cards.into_iter().for_each(|node| painter.node(node));
    drawing.links.iter().for_each(|link| painter.label(link));

    Element::new("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", [page.left(), page.top(), page.width(), page.height()].map(number).join(" "))
        .with("width", number(page.width()))
        .with("height", number(page.height()))
        .holding([Element::new("title").saying(&graph.name)])
        .holding(painter.shapes)
        .document()
}

pub(super) fn number(number: f32) -> String {
    ((number * 10.0).round() / 10.0).to_string()
}

fn points(points: &[Pos2]) -> String {
    points.iter().map(|point| format!("{},{}", number(point.x), number(point.y))).collect::<Vec<_>>().join(" ")
}

pub(super) fn painted(shape: Element, fill: Color32, border: Option<Color32>, dashed: bool) -> Element {
    let opacity =
        if matches!(fill.a(), 0 | 255) { String::new() } else { format!("{:.2}", f32::from(fill.a()) / 255.0) };
    shape
        .with("fill", if fill.a() == 0 { "none".to_owned() } else { hex(fill) })
        .with("fill-opacity", opacity)
        .with("stroke", border.map(hex).unwrap_or_default())
        .with("stroke-dasharray", if dashed { "6 4" } else { "" })
}

impl Painter<'_> {
    fn rect(&mut self, rect: Rect, radius: f32, fill: Color32, border: Option<Color32>, dashed: bool) {
        let sides =
            [("x", rect.left()), ("y", rect.top()), ("width", rect.width()), ("height", rect.height()), ("rx", radius)];
        let shape =
            sides.into_iter().fold(Element::new("rect"), |shape, (name, value)| shape.with(name, number(value)));
        self.shapes.push(painted(shape, fill, border, dashed));
    }

    fn circle(&mut self, centre: Pos2, radius: f32, fill: Color32, border: Option<Color32>) {
        self.rect(Rect::from_pos(centre).expand(radius), radius, fill, border, false);
    }

    /// `start` is the left end, at the middle of its height.
    fn text(&mut self, start: Pos2, text: &str, style: Style, color: Color32) {
        // A viewer drops spaces at the start, so they become a step to the right.
        let (words, indent) = (text.trim(), style.width(&text[..text.len() - text.trim_start().len()]));
        let family = if style == Style::Code {
            "'JetBrains Mono', Consolas, monospace"
        } else {
            "Inter, 'Segoe UI', Arial, sans-serif"
        };
        let shape = Element::new("text")
            .with("x", number(start.x + indent))
            .with("y", number(start.y + 0.36 * style.size()))
            .with("font-family", family)
            .with("font-size", number(style.size()))
            .with("font-weight", if style == Style::Title { "600" } else { "" })
            .with("fill", hex(color));
        // Where Inter is missing, a wider font would run off its card.
        let shape = match style {
            Style::Code => shape,
            _ => shape.with("textLength", number(style.width(words))).with("lengthAdjust", "spacingAndGlyphs"),
        };
        self.shapes.extend((!words.is_empty()).then(|| shape.saying(words)));
    }

    fn centred(&mut self, centre: Pos2, text: &str, color: Color32) {
        self.text(centre - vec2(Style::Code.width(text) / 2.0, 0.0), text, Style::Code, color);
    }

    fn node(&mut self, node: &Node) {
        let colors = self.colors;
        let fill = match node.shape {
            Shape::Dot => return self.circle(node.rect.center(), node.rect.width() / 2.0, colors.quiet, None),
            Shape::Container => colors.washed(colors.floor_at(self.drawing.depth(node)), node.tint, 0.07),
            _ => colors.washed(colors.card, node.tint, 0.2),
        };
        self.rect(node.rect, node.radius(), fill, Some(colors.washed(colors.wire, node.tint, 0.6)), node.dashed);
        if node.shape == Shape::Disc {
            return;
        }
        let row = node.title_row();
        node.card.mark.into_iter().for_each(|mark| self.mark(mark, row.left_center()));
        self.text(node.card.title_start(row), &node.card.title, Style::Title, colors.text);
        for (position, line) in node.card.lines.iter().enumerate() {
            let color = match line.tone {
                Tone::Runs(_, kind) => colors.kind(kind),
                Tone::Activity | Tone::Reaction(_) | Tone::Clause(_) => colors.text,
                _ => colors.quiet,
            };
            self.text(node.line_row(position).left_center(), &line.text, Style::Code, color);
        }
        node.card.figure.iter().for_each(|figure| self.figure(figure, Card::plot(node.rect)));
    }

    fn figure(&mut self, figure: &Figure, plot: Rect) {
        let colors = self.colors;
        for trace in &figure.traces {
            let color = if trace.stands_out { colors.kind(GraphKind::Rules) } else { colors.border };
            self.polyline(&figure.path(plot, &trace.curve, 1.0), color, false);
        }
        let [low, high] = figure.ends();
        self.text(plot.left_bottom() + vec2(0.0, 9.0), &low, Style::Code, colors.quiet);
        self.text(plot.right_bottom() + vec2(-Style::Code.width(&high), 9.0), &high, Style::Code, colors.quiet);
    }

    fn mark(&mut self, mark: Mark, left: Pos2) {
        let (colors, centre) = (self.colors, left + vec2(9.0, 0.0));
        let mut bar = |at: Pos2, color| self.rect(Rect::from_center_size(at, vec2(4.0, 13.0)), 2.0, color, None, false);
        let sign = match mark {
            Mark::Bar(kind) => return bar(left + vec2(1.0, 0.0), colors.kind(kind)),
            Mark::Parallel => {
                return [-3.5, 3.5].into_iter().for_each(|aside| bar(centre + vec2(aside, 0.0), colors.selected));
            }
            Mark::Final { failed } => ["●", "×"][usize::from(failed)],
            Mark::History { deep } => ["H", "H*"][usize::from(deep)],
            Mark::Chance => "%",
            Mark::Sign(sign) => sign,
            Mark::Goal => "●",
        };
        self.circle(centre, 9.0, Color32::TRANSPARENT, Some(colors.quiet));
        self.centred(centre, sign, colors.text);
    }

    fn sticky(&mut self, sticky: &Sticky) {
        let (fill, border) = self.colors.sticky(sticky);
        self.rect(sticky.rect, 6.0, fill, Some(border), false);
        for (position, line) in sticky.lines.iter().enumerate() {
            self.text(sticky.line_start(position), line, sticky.style(), self.colors.text);
        }
    }

    fn polyline(&mut self, path: &[Pos2], color: Color32, dashed: bool) {
        let line = Element::new("polyline")
            .with("points", points(path))
            .with("stroke-width", "1.3")
            .with("stroke-linejoin", "round");
        self.shapes.push(painted(line, Color32::TRANSPARENT, Some(color), dashed));
    }

    fn line(&mut self, link: &Link) {
        if let Some((width, color)) = link.sway.map(|sway| self.colors.weighed(sway)) {
            let line = Element::new("polyline").with("points", points(&link.points));
            let opacity = format!("{:.2}", f32::from(color.a()) / 255.0);
            let line = line.with("stroke-width", number(width)).with("stroke-opacity", opacity);
            return self.shapes.push(painted(line, Color32::TRANSPARENT, Some(color), link.dashed));
        }
        let color = self.colors.washed(self.colors.wire, link.tint, 1.0);
        self.polyline(&link.points, color, link.dashed);
        let [.., before, tip] = link.points[..] else { return };
        if self.drawing.flow == Flow::Across {
            return self.circle(tip, 4.0, color, None);
        }
        let way = (tip - before).normalized();
        let [left, right] = [4.5, -4.5].map(|side| tip - way * 10.0 + way.rot90() * side);
        self.shapes.push(painted(
            Element::new("polygon").with("points", points(&[tip, left, right])),
            color,
            None,
            false,
        ));
    }

    fn label(&mut self, link: &Link) {
        let (Some(label), colors) = (&link.label, self.colors) else { return };
        label.tether.into_iter().for_each(|tether| self.polyline(&[label.rect.center(), tether], colors.wire, true));
        self.rect(label.rect, 10.0, colors.canvas, Some(colors.washed(colors.border, link.tint, 0.7)), false);
        if let Some(rank) = label.rank {
            self.circle(label.rank_centre(), 7.0, colors.border, None);
            self.centred(label.rank_centre(), &rank.to_string(), colors.text);
        }
        for (position, line) in label.lines.iter().enumerate() {
            let color = if position < label.main_lines { colors.text } else { colors.quiet };
            self.text(label.line_start(position), line, Style::Code, color);
        }
    }
}
