//! A rule's votes and their weights, and the scores of all rules as bars.

use egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_debugger::why::shown_degree;
use wits_model::rules::{Combine, Mode, Rule, RuleNodeKind, Rules};
use wits_model::{Id, Slot};

use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::parts;
use crate::theme::{self, size};
use crate::widgets::{self, figure, form};

const MOST_BARS: usize = 30;

pub fn votes(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules, id: Id, rule: &mut Rule) {
    super::wires::title(ui, cx, graph, rules, "Votes and their weights", |other| (other, id), true);
    let wires = rules.wires.ordered().into_iter().filter(|wire| wire.to == id && rules.is_vote(wire.from));
    let wires: Vec<_> = wires.collect();
    for stored in &wires {
        let (mut wire, name) =
            ((*stored).clone(), rules.kind(stored.from).map(RuleNodeKind::title).unwrap_or_default());
        ui.push_id(wire.id, |ui| {
            bar(ui, cx, stored.from, &name);
            Holder::new(graph, wire.id).line(ui, cx, "Weight", Slot::Weight, &mut wire.weight, "1");
        });
        parts::put(cx, graph, *stored, wire);
    }
    if wires.is_empty() {
        form::help(ui, "With no vote it scores 0. Draw a wire to it from a vote.");
    } else {
        let ways = [
            (Combine::Average, "Their average"),
            (Combine::Product, "Any 0 is a veto"),
            (Combine::Sum, "Their sum: each × its weight"),
        ];
        form::pick(ui, "Score", &mut rule.combine, ways);
    }
}

/// While an agent is watched.
pub fn standings(ui: &mut Ui, cx: &mut Cx, rules: &Rules) {
    let Some(live) = cx.live.filter(|_| rules.mode.has_degrees()) else { return };
    let scored = rules.nodes.ordered().into_iter().filter_map(|node| match &node.kind {
        RuleNodeKind::Rule(rule) if live.degrees.contains_key(&node.id) => Some((node.id, &rule.name)),
        _ => None,
    });
    for (position, (id, name)) in scored.take(MOST_BARS).enumerate() {
        if position == 0 {
            form::section(ui, if rules.mode == Mode::Fuzzy { "How far each rule applies" } else { "Scores" });
        }
        bar(ui, cx, id, name);
    }
}

/// A line that leads to a node, with its present degree.
fn bar(ui: &mut Ui, cx: &mut Cx, node: Id, name: &str) {
    let (colors, degree) = (theme::colors(ui), cx.live.and_then(|live| live.degrees.get(&node)).copied());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::click());
    let label = degree.map_or_else(|| format!("Go to {name}"), |degree| format!("{name}: {}", shown_degree(degree)));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    let is_running = cx.live.is_some_and(|live| live.chosen.contains(&node));
    let (words, track) = rect.split_left_right_at_fraction(if degree.is_some() { 0.48 } else { 1.0 });
    let font = if is_running { theme::bold(size::TEXT) } else { theme::sans(size::TEXT) };
    let color = if response.hovered() { colors.selected } else { colors.text };
    let text = widgets::one_line(ui, name, font, color, words.width() - size::GAP);
    ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(text.size(), words).min, text, color);
    if let Some(degree) = degree {
        let (track, color) =
            (track.with_max_x(track.right() - 42.0), if is_running { colors.running } else { colors.rules });
        figure::bar(ui.painter(), colors, track.shrink2(vec2(0.0, 6.0)), Some(degree), color);
        ui.painter().text(
            rect.right_center(),
            Align2::RIGHT_CENTER,
            shown_degree(degree),
            theme::mono(size::CODE),
            colors.text,
        );
    }
    if response.clicked() {
        cx.point_out(node);
    }
}
