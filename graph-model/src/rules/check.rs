//! Faults of shape that keep a rule graph from running.

use super::{RuleNodeKind, Rules};
use crate::{Analysis, Edit, Id, Problem};

pub(super) fn check(rules: &Rules, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let error = |item, message: &str| Problem::error(Some(graph), item, message);
    for wire in rules.wires.ordered() {
        let fault = match rules.nodes.get(wire.from).zip(rules.nodes.get(wire.to)) {
            Some((from, to)) => from.kind.refuses(&to.kind),
            None => Some("The node at one end of this wire is missing."),
        };
        let delete = || vec![Edit::Remove(vec![wire.id])];
        problems.extend(fault.map(|message| error(wire.id, message).with_fix("Delete the wire", delete())));
    }
    for node in rules.nodes.ordered() {
        if matches!(&node.kind, RuleNodeKind::Condition(code) if code.trim().is_empty()) {
            problems.push(error(node.id, "Type what this condition tests."));
        }
    }
    if let Err(node) = rules.sorted(graph, analysis) {
        problems.push(error(node, "This depends on itself, through the facts that feed it. Break the loop."));
    }
}
