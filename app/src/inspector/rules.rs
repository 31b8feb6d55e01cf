//! The forms of a rule graph.

use egui::Ui;
use wits_model::rules::{Filter, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use wits_model::{Edit, Graph, Id, Slot};

use super::code::Holder;
use super::lists::{self, Link};
use super::parts;
use crate::Cx;
use crate::theme::icon;
use crate::widgets::{self, ListRow, form};

pub fn show_whole(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules) {
    let mut mode = rules.mode;
    form::pick(
        ui,
        "Mode",
        &mut mode,
        [Mode::PickOne, Mode::Chain].map(|mode| (mode, widgets::capitalised(mode.noun()))),
    );
    let meaning = match mode {
        Mode::Chain => "Each rule fires as its condition turns true, best first. Its facts may set off more.",
        _ => "The best matching rule runs its activity, until another is better.",
    };
    form::row(ui, "", |ui| form::help(ui, meaning));
    let mut filters = rules.filters.clone();
    let bests = [(vec![], "The first in order"), (vec![Filter::Priority], "The highest priority, then the first")];
    form::pick(ui, "Best rule", &mut filters, bests);
    if (mode, &filters) != (rules.mode, &rules.filters) {
        cx.change("Change how rules are picked", [Edit::SetMode { graph, mode, filters }]);
    }
    order(ui, cx, rules);
}

fn order(ui: &mut Ui, cx: &mut Cx, rules: &Rules) {
    let by_priority = rules.filters.contains(&Filter::Priority);
    let link = |node: &RuleNode| {
        let RuleNodeKind::Rule(rule) = &node.kind else { return None };
        let detail = if by_priority { format!("priority {}", rule.priority) } else { String::new() };
        Some(Link { id: node.id, name: rule.name.clone(), detail })
    };
    let links: Vec<Link> = rules.nodes.ordered().into_iter().filter_map(link).collect();
    if links.len() > 1 {
        form::section(ui, "Order of rules");
        lists::ranked(ui, cx, &links);
    }
}

pub fn show_part(ui: &mut Ui, cx: &mut Cx, graph: &Graph, rules: &Rules, id: Id) {
    if let Some(stored) = rules.nodes.get(id) {
        node(ui, cx, graph, rules, stored);
    } else if let Some(stored) = rules.wires.get(id) {
        let mut wire = stored.clone();
        parts::header(ui, cx, id, "wire", None);
        for (label, end) in [("From", &mut wire.from), ("To", &mut wire.to)] {
            let nodes = rules.nodes.ordered().into_iter();
            form::pick(ui, label, end, nodes.filter_map(|node| Some((node.id, graph.body.title(node.id)?))));
        }
        parts::put(cx, graph.id, stored, wire);
    }
}

fn noun(kind: &RuleNodeKind) -> &'static str {
    kind.noun()
}

fn node(ui: &mut Ui, cx: &mut Cx, graph: &Graph, rules: &Rules, stored: &RuleNode) {
    let (mut node, id, holder) = (stored.clone(), stored.id, Holder::new(graph.id, stored.id));
    let name = match &mut node.kind {
        RuleNodeKind::Rule(Rule { name, .. }) | RuleNodeKind::Fact(name) => Some(name),
        _ => None,
    };
    parts::header(ui, cx, id, noun(&stored.kind), name);
    match &mut node.kind {
        RuleNodeKind::Condition(code) => {
            holder.line(ui, cx, "Condition", Slot::Condition, code, "such as health < 25");
            parts::reading(ui, cx, id);
        }
        RuleNodeKind::Gate(gate) => {
            let gates =
                [(Gate::All, "All inputs are true"), (Gate::Any, "Any input is true"), (Gate::Not, "No input is true")];
            form::pick(ui, "True when", gate, gates);
        }
        RuleNodeKind::Rule(it) => rule(ui, cx, graph.id, holder, rules, it),
        RuleNodeKind::Fact(_) => form::help(ui, "True while a rule concludes it. Any graph can read it by this name."),
        _ => {}
    }
    let (inputs, outputs) = match stored.kind {
        RuleNodeKind::Condition(_) | RuleNodeKind::Vote(_) | RuleNodeKind::InputSet { .. } => (None, "Feeds"),
        RuleNodeKind::Gate(_) | RuleNodeKind::OutputSet(_) | RuleNodeKind::Output(_) => (Some("Inputs"), "Feeds"),
        RuleNodeKind::Rule(_) => (Some("Matches when all of these hold"), "Concludes"),
        RuleNodeKind::Fact(_) => (Some("Concluded by"), "Feeds"),
    };
    if let Some(title) = inputs {
        wires(ui, cx, graph, rules, title, |other| (other, id));
    }
    wires(ui, cx, graph, rules, outputs, |other| (id, other));
    match stored.kind {
        RuleNodeKind::Rule(_) => order(ui, cx, rules),
        RuleNodeKind::Fact(_) => parts::used_in(ui, cx, id, "No code reads it."),
        _ => {}
    }
    parts::note(ui, cx, id, &mut node.note);
    parts::put(cx, graph.id, stored, node);
}

fn rule(ui: &mut Ui, cx: &mut Cx, graph: Id, holder: Holder, rules: &Rules, rule: &mut Rule) {
    holder.activity(ui, cx, &mut rule.activity);
    form::row(ui, "Priority", |ui| {
        ui.horizontal(|ui| {
            form::number(ui, "Priority", &mut rule.priority, -1_000_000..=1_000_000, "");
            if rules.filters.contains(&Filter::Priority) {
                form::help(ui, "The highest wins.");
            } else if widgets::chip(ui, "Pick rules by priority")
                .on_hover_text("For now, only their order counts")
                .clicked()
            {
                let filters = [Filter::Priority].into_iter().chain(rules.filters.iter().copied()).collect();
                cx.change("Pick rules by priority", [Edit::SetMode { graph, mode: rules.mode, filters }]);
            }
        });
    });
    if rules.mode == Mode::Chain || rule.every_tick {
        form::toggle(
            ui,
            "Every tick",
            &mut rule.every_tick,
            "Fires in each tick that it matches, and not only as it starts to.",
        );
    }
}

/// The wires on one side of a node. `ends` gives the ends of a wire between it and another.
fn wires(ui: &mut Ui, cx: &mut Cx, graph: &Graph, rules: &Rules, title: &str, ends: impl Fn(Id) -> (Id, Id)) {
    let wired: foldhash::HashMap<(Id, Id), Id> = rules.wires.iter().map(|it| ((it.from, it.to), it.id)).collect();
    let (joined, free): (Vec<&RuleNode>, _) =
        rules.nodes.ordered().into_iter().partition(|it| wired.contains_key(&ends(it.id)));
    let name = |node: &RuleNode| graph.body.title(node.id).unwrap_or_default();
    let fits = |node: &&RuleNode| {
        let (from, to) = ends(node.id);
        from != to
            && rules.nodes.get(from).zip(rules.nodes.get(to)).is_some_and(|(a, b)| a.kind.refuses(&b.kind).is_none())
    };
    let free: Vec<&RuleNode> = free.into_iter().filter(fits).collect();
    form::section_with(ui, title, |ui| {
        let button = ui.add_enabled_ui(!free.is_empty(), |ui| widgets::add_button(ui, "Connect")).inner;
        widgets::menu(&widgets::named(button, &format!("Connect: {title}")), |ui| {
            for node in free.iter().filter(|node| widgets::menu_item(ui, &name(node), noun(&node.kind)).clicked()) {
                let (from, to) = ends(node.id);
                cx.change("Add wire", [Edit::put(graph.id, Wire::new(rules.wires.next_order(), from, to))]);
            }
        });
    });
    for node in joined {
        let name = name(node);
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if widgets::icon_button(ui, icon::X, &format!("Disconnect {name}")).clicked() {
                    cx.change("Delete wire", [Edit::Remove(vec![wired[&ends(node.id)]])]);
                }
                if ListRow::new(&name).label(format!("Go to {name}")).detail(noun(&node.kind), None).show(ui).clicked()
                {
                    cx.reveal(node.id);
                }
            });
        });
    }
}
