//! The form of a wire, and the lists of the wires on each side of a node.

use egui::Ui;
use wits_model::rules::{Hedge, Mode, RuleNode, Rules, Wire};
use wits_model::{Edit, Graph, Id, Slot};

use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::parts;
use crate::theme::icon;
use crate::widgets::{self, ListRow, form};

const HEDGES: [(Option<Hedge>, &str); 3] =
    [(None, "As it is"), (Some(Hedge::Very), "Very: squared"), (Some(Hedge::Somewhat), "Somewhat: its root")];

pub fn show(ui: &mut Ui, cx: &mut Cx, graph: &Graph, rules: &Rules, stored: &Wire) {
    let mut wire = stored.clone();
    parts::header(ui, cx, wire.id, "wire", None);
    for (label, end) in [("From", &mut wire.from), ("To", &mut wire.to)] {
        form::pick(ui, label, end, rules.nodes.ordered().into_iter().map(|node| (node.id, node.kind.title())));
    }
    if rules.is_vote(stored.from) {
        Holder::new(graph.id, wire.id).line(ui, cx, "Weight", Slot::Weight, &mut wire.weight, "1");
        form::row(ui, "", |ui| form::help(ui, "How much this vote counts. Below 0, it counts against the rule."));
    }
    if rules.mode == Mode::Fuzzy || wire.hedge.is_some() {
        form::pick(ui, "Its degree", &mut wire.hedge, HEDGES);
    }
    parts::put(cx, graph.id, stored, wire);
}

/// The wires on one side of a node, by their ends.
fn joined(rules: &Rules, ends: impl Fn(Id) -> (Id, Id)) -> foldhash::HashMap<(Id, Id), &Wire> {
    let is_its_own = |it: &&Wire| ends(it.from) == (it.from, it.to) || ends(it.to) == (it.from, it.to);
    rules.wires.iter().filter(is_its_own).map(|it| ((it.from, it.to), it)).collect()
}

/// The head of a list, with a menu of what else could be joined: votes, or all but votes. `ends` gives the ends of a
/// wire between the form's node and another.
pub fn title(
    ui: &mut Ui,
    cx: &mut Cx,
    graph: Id,
    rules: &Rules,
    title: &str,
    ends: impl Fn(Id) -> (Id, Id),
    votes: bool,
) {
    let wired = joined(rules, &ends);
    let fits = |node: &&RuleNode| {
        let (from, to) = ends(node.id);
        let is_allowed = rules.kind(from).zip(rules.kind(to)).is_some_and(|(a, b)| a.refuses(b).is_none());
        from != to && is_allowed && !wired.contains_key(&(from, to)) && rules.is_vote(node.id) == votes
    };
    let free: Vec<&RuleNode> = rules.nodes.ordered().into_iter().filter(fits).collect();
    form::section_with(ui, title, |ui| {
        let button = ui.add_enabled_ui(!free.is_empty(), |ui| widgets::add_button(ui, "Connect")).inner;
        widgets::menu(&widgets::named(button, &format!("Connect: {title}")), |ui| {
            for node in free.iter().filter(|it| widgets::menu_item(ui, &it.kind.title(), it.kind.noun()).clicked()) {
                let (from, to) = ends(node.id);
                cx.change("Add wire", [Edit::put(graph, Wire::new(rules.wires.next_order(), from, to))]);
            }
        });
    });
}

/// The wires on one side of a node, but for those that bring it votes.
pub fn list(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules, heading: &str, ends: impl Fn(Id) -> (Id, Id)) {
    title(ui, cx, graph, rules, heading, &ends, false);
    let wired = joined(rules, &ends);
    for node in rules.nodes.ordered().into_iter().filter(|node| !rules.is_vote(node.id)) {
        let (Some(wire), name) = (wired.get(&ends(node.id)), || node.kind.title()) else { continue };
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let name = name();
                if widgets::icon_button(ui, icon::X, &format!("Disconnect {name}")).clicked() {
                    cx.change("Delete wire", [Edit::Remove(vec![wire.id])]);
                }
                let takes_hedge = rules.mode == Mode::Fuzzy && wire.from == node.id && node.kind.noun() != "output set";
                if takes_hedge {
                    hedge(ui, cx, graph, wire, &name);
                }
                let row = ListRow::new(&name).label(format!("Go to {name}"));
                if row.detail(if takes_hedge { "" } else { node.kind.noun() }, None).show(ui).clicked() {
                    cx.reveal(node.id);
                }
            });
        });
    }
}

fn hedge(ui: &mut Ui, cx: &mut Cx, graph: Id, wire: &Wire, name: &str) {
    let chip = widgets::chip(ui, &format!("{} {}", wire.hedge.map_or("as it is", Hedge::word), icon::CARET_DOWN));
    widgets::menu(&widgets::named(chip, &format!("Very or somewhat: {name}")), |ui| {
        for (hedge, _) in HEDGES.into_iter().filter(|(_, label)| widgets::menu_item(ui, label, "").clicked()) {
            parts::put(cx, graph, wire, Wire { hedge, ..wire.clone() });
        }
    });
}
