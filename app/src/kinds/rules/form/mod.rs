//! The forms of a rule graph.

mod curve;
mod heat_map;
mod plot;
mod proof;
mod scores;
mod sets;
mod whole;
mod wires;

use egui::Ui;
pub use whole::show as show_whole;
use wits_model::rules::{Filter, FuzzySet, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules};
use wits_model::{Edit, Graph, Id, Slot};

use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::parts;
use crate::widgets::{self, form};

pub fn show_part(ui: &mut Ui, cx: &mut Cx, graph: &Graph, rules: &Rules, id: Id) {
    if let Some(stored) = rules.nodes.get(id) {
        node(ui, cx, graph.id, rules, stored);
    } else if let Some(stored) = rules.wires.get(id) {
        wires::show(ui, cx, graph, rules, stored);
    }
}

fn node(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules, stored: &RuleNode) {
    let (mut node, id, holder) = (stored.clone(), stored.id, Holder::new(graph, stored.id));
    let name = match &mut node.kind {
        RuleNodeKind::Rule(Rule { name, .. }) | RuleNodeKind::Fact(name) => Some(name),
        RuleNodeKind::InputSet { set: FuzzySet { name, .. }, .. } | RuleNodeKind::OutputSet(FuzzySet { name, .. }) => {
            Some(name)
        }
        _ => None,
    };
    parts::header(ui, cx, id, stored.kind.noun(), name);
    let (inputs, outputs) = match &mut node.kind {
        RuleNodeKind::Condition(code) => {
            holder.line(ui, cx, "Condition", Slot::Condition, code, "such as health < 25");
            parts::reading(ui, cx, id);
            (None, Some("Feeds"))
        }
        RuleNodeKind::Gate(it) => {
            gate(ui, rules.mode, it);
            (Some("Inputs"), Some("Feeds"))
        }
        RuleNodeKind::Rule(it) => {
            rule(ui, cx, graph, id, rules, it);
            let is_fuzzy = rules.mode == Mode::Fuzzy;
            (
                Some(if is_fuzzy { "Applies as far as all of these hold" } else { "Matches when all of these hold" }),
                Some("Concludes"),
            )
        }
        RuleNodeKind::Fact(_) => {
            form::help(ui, "True while a rule concludes it. Any graph can read it by this name.");
            proof::show(ui, cx, id);
            (Some("Concluded by"), Some("Feeds"))
        }
        RuleNodeKind::Vote(vote) => {
            curve::vote(ui, cx, holder, rules, vote);
            (None, Some("Votes for"))
        }
        RuleNodeKind::InputSet { of, .. } => {
            holder.line(ui, cx, "A set of", Slot::Input, of, "a number, such as health");
            (None, Some("Feeds"))
        }
        RuleNodeKind::OutputSet(_) => (Some("Concluded by"), Some("Belongs to")),
        RuleNodeKind::Output(output) => {
            holder.line(ui, cx, "Sets", Slot::Output, &mut output.memory, "a memory, such as aggression");
            holder.line(ui, cx, "With no rule", Slot::Default, &mut output.default, "its default");
            (Some("Its sets"), None)
        }
    };
    if rules.family(id).is_some() {
        sets::show(ui, cx, graph, rules, id);
        output_after(rules, id).into_iter().for_each(|output| heat_map::show(ui, cx, graph, output));
    }
    inputs.into_iter().for_each(|title| wires::list(ui, cx, graph, rules, title, |other| (other, id)));
    outputs.into_iter().for_each(|title| wires::list(ui, cx, graph, rules, title, |other| (id, other)));
    match stored.kind {
        RuleNodeKind::Rule(_) => whole::order(ui, cx, rules),
        RuleNodeKind::Fact(_) => parts::used_in(ui, cx, id, "No code reads it."),
        _ => {}
    }
    parts::note(ui, cx, id, &mut node.note);
    node.kind = wits_layout::fitted_to_input(cx.project, &stored.kind, node.kind);
    parts::put(cx, graph, stored, node);
}

/// The nearest that a node leads to, or is. With none, the graph's first.
fn output_after(rules: &Rules, node: Id) -> Option<Id> {
    let is_output = |id: &Id| matches!(rules.kind(*id), Some(RuleNodeKind::Output(_)));
    let (mut reached, mut seen) = (vec![node], foldhash::HashSet::default());
    while !reached.is_empty() && !reached.iter().any(is_output) {
        let onward = rules.wires.ordered().into_iter().filter(|wire| reached.contains(&wire.from));
        reached = onward.map(|wire| wire.to).filter(|node| seen.insert(*node)).collect();
    }
    reached.into_iter().chain(rules.nodes.ordered().into_iter().map(|node| node.id)).find(is_output)
}

fn gate(ui: &mut Ui, mode: Mode, gate: &mut Gate) {
    let (label, meanings) = match mode {
        Mode::Fuzzy => ("Its degree", ["All: the lowest input", "Any: the highest input", "Not: 1 less the highest"]),
        _ => ("True when", ["All inputs are true", "Any input is true", "No input is true"]),
    };
    form::pick(ui, label, gate, [Gate::All, Gate::Any, Gate::Not].into_iter().zip(meanings));
}

fn rule(ui: &mut Ui, cx: &mut Cx, graph: Id, id: Id, rules: &Rules, rule: &mut Rule) {
    let holder = Holder::new(graph, id);
    if let Mode::Score(_) = rules.mode {
        scores::votes(ui, cx, graph, rules, id, rule);
    }
    holder.activity(ui, cx, &mut rule.activity);
    if rules.mode.has_degrees() && !rules.mode.has_floor() {
        form::help(ui, "Here, degree is how strongly this rule applies, from 0 to 1.");
    }
    holder.line(ui, cx, "Holds for", Slot::HoldFor, &mut rule.hold_for, "how long before it matches");
    holder.line(ui, cx, "Cooldown", Slot::Cooldown, &mut rule.cooldown, "how long before it fires again");
    if rules.mode.has_filters() {
        form::row(ui, "Priority", |ui| ui.horizontal(|ui| priority(ui, cx, graph, rules, &mut rule.priority)));
    }
    if rules.mode == Mode::Chain || rule.every_tick {
        let meaning = "Fires in each tick that it matches, and not only as it starts to.";
        form::toggle(ui, "Every tick", &mut rule.every_tick, meaning);
    }
}

fn priority(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules, priority: &mut i32) {
    form::number(ui, "Priority", priority, -1_000_000..=1_000_000, "");
    if rules.filters.contains(&Filter::Priority) {
        form::help(ui, if rules.mode.has_degrees() { "The highest is best." } else { "The highest wins." });
    } else if widgets::chip(ui, "Pick rules by priority").on_hover_text("For now, no filter looks at it").clicked() {
        let filters = [Filter::Priority].into_iter().chain(rules.filters.iter().copied()).collect();
        cx.change("Pick rules by priority", [Edit::SetMode { graph, mode: rules.mode, filters }]);
    }
}
