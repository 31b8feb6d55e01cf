//! Rules become a rule graph that one rule runs. They take along their facts, and copies of what feeds them.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Split, running};
use crate::base::{Id, Namespace};
use crate::data::graph::rules::{Filter, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use crate::data::graph::{Body, Graph};
use crate::syntax::spell;

pub(super) fn split(graph: &Graph, rules: &Rules, selected: &[Id]) -> Result<Split, String> {
    if rules.mode.has_degrees() || rules.filters.iter().any(|filter| *filter != Filter::Priority) {
        return Err(
            "Each of these rules is weighed against all the others, so they have to stay in one graph.".to_owned()
        );
    }
    let priority = |node: &RuleNode| if let RuleNodeKind::Rule(rule) = &node.kind { Some(rule.priority) } else { None };
    let mut ranked: Vec<&RuleNode> = rules.nodes.ordered().into_iter().filter(|it| priority(it).is_some()).collect();
    if rules.filters.contains(&Filter::Priority) {
        ranked.sort_by_key(|node| std::cmp::Reverse(priority(node)));
    }
    let chosen: Vec<&RuleNode> = ranked.iter().copied().filter(|node| selected.contains(&node.id)).collect();
    let first = *chosen.first().ok_or("Select the rules that are to become a graph first.")?;
    if !ranked.windows(chosen.len()).any(|run| run == chosen) {
        return Err("Another rule is tried between these. Select it too, or change their order first.".to_owned());
    }
    if rules.mode == Mode::PickOne
        && chosen.iter().any(|it| matches!(&it.kind, RuleNodeKind::Rule(it) if it.has_timer()))
    {
        return Err(
            "While a rule waits for its timer the others may run, so they have to stay in one graph.".to_owned()
        );
    }
    let inputs = rules.inputs();
    let feeds = |node: Id| inputs.get(&node).cloned().unwrap_or_default();
    let mut moved: BTreeSet<Id> = chosen.iter().map(|node| node.id).collect();
    for fact in rules
        .wires
        .iter()
        .filter(|wire| selected.contains(&wire.from) && moved.contains(&wire.from))
        .map(|it| it.to)
        .collect::<Vec<_>>()
    {
        if !feeds(fact).iter().all(|rule| moved.contains(rule)) {
            let name = graph.title(fact).unwrap_or_default();
            return Err(format!("Another rule concludes {name} too. Select it as well."));
        }
        moved.insert(fact);
    }

    // A fact on the far side is read by name.
    let as_input = |node: &RuleNode| match &node.kind {
        RuleNodeKind::Fact(name) => RuleNodeKind::Condition(spell(Namespace::Value, name).into_owned()),
        kind => kind.clone(),
    };
    let mut within = Rules { mode: rules.mode, filters: rules.filters.clone(), ..Rules::default() };
    let mut ids: HashMap<Id, Id> = moved.iter().map(|id| (*id, *id)).collect();
    let mut pending: Vec<Id> = moved.iter().copied().collect();
    while let Some(node) = pending.pop() {
        let Some(node) = rules.nodes.get(node) else { continue };
        let kind = if moved.contains(&node.id) { node.kind.clone() } else { as_input(node) };
        let is_fed = !matches!(kind, RuleNodeKind::Condition(_));
        within.nodes.put(RuleNode { id: ids[&node.id], kind, ..node.clone() });
        for feed in feeds(node.id).into_iter().filter(|_| is_fed) {
            let from = *ids.entry(feed).or_insert_with(|| {
                pending.push(feed);
                Id::fresh()
            });
            within.wires.put(Wire::new(within.wires.next_order(), from, ids[&node.id]));
        }
    }
    let places = Arc::new(ids.iter().filter_map(|(old, new)| Some((*new, graph.place(*old)?))).collect());
    let inner = Graph { name: "More rules".to_owned(), body: Body::Rules(within), places, ..graph.clone() };

    let mut out = rules.clone();
    let rule = Rule { activity: running(), priority: priority(first).unwrap_or(0), ..Rule::new(&inner.name) };
    let runner = RuleNode::new(first.order, RuleNodeKind::Rule(rule));
    let node = runner.id;
    out.nodes.put(runner);
    // It must not hold the floor while none of its rules would.
    if rules.mode == Mode::PickOne && chosen.iter().all(|rule| !feeds(rule.id).is_empty()) {
        let mut gate = |gate, feeds: Vec<Id>| match feeds[..] {
            [only] => only,
            _ => {
                let node = RuleNode::new(out.nodes.next_order(), RuleNodeKind::Gate(gate));
                feeds.into_iter().for_each(|feed| out.wires.put(Wire::new(out.wires.next_order(), feed, node.id)));
                out.nodes.put(node.clone());
                node.id
            }
        };
        let each: BTreeSet<Id> = chosen.iter().map(|rule| gate(Gate::All, feeds(rule.id))).collect();
        let any = gate(Gate::Any, each.into_iter().collect());
        out.wires.put(Wire::new(out.wires.next_order(), any, node));
    }
    out.wires.retain(|wire| !moved.contains(&wire.to));
    let mut outer = Graph { body: Body::Rules(out.clone()), ..graph.clone() };
    for fact in rules.nodes.iter().filter(|it| moved.contains(&it.id) && priority(it).is_none()) {
        let reader = RuleNode::new(fact.order, as_input(fact));
        for wire in out.wires.iter().filter(|wire| wire.from == fact.id) {
            outer.body.insert(Wire { from: reader.id, ..wire.clone() }.into());
            outer.body.insert(reader.clone().into());
            Arc::make_mut(&mut outer.places).extend(graph.place(fact.id).map(|place| (reader.id, place)));
        }
    }
    outer.body.as_kind_mut().remove(&moved);
    drop_idle(&mut outer, &ids);
    Ok(Split { outer, inner, node, events: Vec::new() })
}

/// Removes the conditions and gates that fed only the rules that left.
fn drop_idle(graph: &mut Graph, copied: &HashMap<Id, Id>) {
    while let Body::Rules(rules) = &graph.body {
        let is_idle = |node: &&RuleNode| {
            matches!(node.kind, RuleNodeKind::Condition(_) | RuleNodeKind::Gate(_))
                && copied.contains_key(&node.id)
                && rules.wires.iter().all(|wire| wire.from != node.id)
        };
        let idle: BTreeSet<Id> = rules.nodes.iter().filter(is_idle).map(|node| node.id).collect();
        if idle.is_empty() {
            return;
        }
        graph.body.as_kind_mut().remove(&idle);
    }
}
