//! Faults of shape that keep a rule graph from running.

use crate::analysis::Analysis;
use crate::base::{Id, Site, Slot};
use crate::data::Type;
use crate::data::graph::rules::{Mode, RuleNode, RuleNodeKind, Rules, Wire};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(rules: &Rules, graph: Id, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let error = |item, message: &str| Problem::error(Some(graph), item, message);
    for wire in rules.wires.ordered() {
        let fault = match rules.nodes.get(wire.from).zip(rules.nodes.get(wire.to)) {
            Some((from, to)) => from.kind.refuses(&to.kind),
            None => Some("The node at one end of this wire is missing."),
        };
        let delete = || vec![Edit::Remove(vec![wire.id])];
        problems.extend(fault.map(|message| error(wire.id, message).with_fix("Delete the wire", delete())));
        if let Some(hedge) = wire.hedge.filter(|_| rules.mode != Mode::Fuzzy) {
            let problem = error(wire.id, &format!("Only a fuzzy graph can say \"{}\".", hedge.word()));
            problems
                .push(problem.with_fix("Take it off", vec![Edit::put(graph, Wire { hedge: None, ..wire.clone() })]));
        }
    }
    for node in rules.nodes.ordered() {
        problems.extend(misfit(rules, graph, node));
        problems.extend(fault(node, graph, analysis).map(|message| error(node.id, message)));
    }
    if let Err(node) = rules.sorted(graph, analysis) {
        problems.push(error(node, "This depends on itself, through the facts that feed it. Break the loop."));
    }
}

fn misfit(rules: &Rules, graph: Id, node: &RuleNode) -> Option<Problem> {
    let mode = node.kind.misfit_in(rules.mode)?;
    let sort = if mode == Mode::Fuzzy { "fuzzy" } else { "score" };
    let message =
        format!("This {} needs a {sort} graph, and the mode here is {}.", node.kind.noun(), rules.mode.noun());
    let change = Edit::SetMode { graph, mode, filters: rules.filters.clone() };
    let problem =
        Problem::error(Some(graph), node.id, message).with_fix(format!("Make it a {sort} graph"), vec![change]);
    Some(problem.with_fix("Delete it", vec![Edit::Remove(vec![node.id])]))
}

fn fault(node: &RuleNode, graph: Id, analysis: &Analysis) -> Option<&'static str> {
    let is_blank = |code: &str| code.trim().is_empty();
    let input = || analysis.expression(Site::new(graph, node.id, Slot::Input)).map(|input| input.ty);
    let is_ungraded = || input().is_some_and(|ty| !matches!(ty, Type::Number | Type::Flag));
    Some(match &node.kind {
        RuleNodeKind::Condition(code) if is_blank(code) => "Type what this condition tests.",
        RuleNodeKind::Vote(vote) if is_blank(&vote.of) => "Type the number or the flag that this vote is about.",
        RuleNodeKind::Vote(vote) if !vote.curve.is_sound() => {
            "A curve needs points that go from left to right, with heights from 0 to 1. Pick a shape for it."
        }
        RuleNodeKind::InputSet { of, .. } if is_blank(of) => "Type the number that this set is of, such as health.",
        RuleNodeKind::Vote(_) | RuleNodeKind::InputSet { .. } if is_ungraded() => super::NOT_GRADED,
        RuleNodeKind::InputSet { set, .. } | RuleNodeKind::OutputSet(set) if !set.curve().is_sound() => {
            "The corners of this set have to be numbers that go from left to right."
        }
        RuleNodeKind::OutputSet(set)
            if set.rises.zip(set.falls).is_some_and(|([first, _], [_, last])| first == last) =>
        {
            "This set has no width, so it would weigh nothing. Move its corners apart."
        }
        RuleNodeKind::Output(output) if is_blank(&output.memory) => "Type the memory that this output sets.",
        RuleNodeKind::Output(output) if is_blank(&output.default) => {
            "Give this output a default: what it is set to when no rule applies."
        }
        _ => return None,
    })
}
