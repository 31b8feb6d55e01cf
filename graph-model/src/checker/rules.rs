//! Rules that never match or never win, and nodes that lead nowhere.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::logic::{Hider, Truth, hider};
use super::{Checker, deletable, try_first};
use crate::language::{Step, StepKind, Term};
use crate::rules::{Filter, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules};
use crate::{Edit, Id, Problem, Site, Slot, WarningKind};

pub(super) fn check(checker: &Checker, graph: Id, rules: &Rules, problems: &mut Vec<Problem>) {
    let Ok(sorted) = rules.sorted(graph, checker.analysis) else { return };
    let inputs = rules.inputs();
    let feeding: HashSet<Id> = rules.wires.iter().map(|wire| wire.from).collect();
    let mut truths: HashMap<Id, Truth> = HashMap::default();
    for node in sorted.into_iter().filter_map(|id| rules.nodes.get(id)) {
        let fed: Vec<&Truth> = inputs.get(&node.id).into_iter().flatten().filter_map(|id| truths.get(id)).collect();
        let truth = truth_of(checker, graph, rules.mode, node, &fed);
        problems.extend(fault(graph, node, &truth, &fed, feeding.contains(&node.id)));
        problems.extend(wrong_mode(checker, graph, rules, node, inputs.get(&node.id).map_or(&[], Vec::as_slice)));
        truths.insert(node.id, truth);
    }
    if rules.mode == Mode::PickOne {
        check_hidden(graph, rules, &truths, problems);
    }
}

fn wrong_mode(checker: &Checker, graph: Id, rules: &Rules, node: &RuleNode, inputs: &[Id]) -> Option<Problem> {
    let RuleNodeKind::Rule(rule) = &node.kind else { return None };
    let warning = |message: &str| WarningKind::WrongMode.on(Some(graph), node.id, message);
    if rules.mode == Mode::PickOne {
        let fact = inputs.iter().find_map(|input| match &rules.nodes.get(*input)?.kind {
            RuleNodeKind::Fact(name) => Some(name),
            _ => None,
        })?;
        let message = format!("This graph picks one rule, so this cannot run beside the rule that concludes {fact}.");
        let chain = Edit::SetMode { graph, mode: Mode::Chain, filters: rules.filters.clone() };
        return Some(warning(&message).with_fix("Make the graph a chain", vec![chain]));
    }
    let scales_by_tick = |step: &&Step| match &step.kind {
        StepKind::Set { value, .. } => value.parts().iter().any(|part| part.term == Term::Dt),
        _ => false,
    };
    let steps = Step::flatten(checker.analysis.steps(Site::new(graph, node.id, Slot::Activity)));
    steps.iter().find(|step| !rule.every_tick && scales_by_tick(step))?;
    let repeating = RuleNode { kind: RuleNodeKind::Rule(Rule { every_tick: true, ..rule.clone() }), ..node.clone() };
    let problem =
        warning("This uses dt, which is one tick's worth, but fires only once each time that it starts to match.");
    Some(problem.with_fix("Fire it every tick", vec![Edit::put(graph, repeating)]))
}

fn truth_of(checker: &Checker, graph: Id, mode: Mode, node: &RuleNode, fed: &[&Truth]) -> Truth {
    let inputs = fed.iter().copied();
    match &node.kind {
        RuleNodeKind::Condition(_) => checker.logic.at(Site::new(graph, node.id, Slot::Condition), Some(graph)).truth,
        RuleNodeKind::Gate(_) if fed.is_empty() => Truth::unknown(),
        RuleNodeKind::Gate(Gate::All) | RuleNodeKind::Rule(_) => Truth::all(inputs),
        RuleNodeKind::Gate(Gate::Any) => Truth::any(inputs),
        RuleNodeKind::Gate(Gate::Not) => Truth::any(inputs).opposite(),
        RuleNodeKind::Fact(_) => {
            let mut truth = checker.logic.flag(node.id);
            // In a chain, a fact holds only while one of its rules matches. It need not hold then: that rule may wait.
            if mode == Mode::Chain && !fed.is_empty() {
                truth.yes = truth.yes.and(&Truth::any(inputs).yes);
            }
            truth
        }
    }
}

fn fault(graph: Id, node: &RuleNode, truth: &Truth, fed: &[&Truth], feeds: bool) -> Option<Problem> {
    let warning = |kind: WarningKind, message: &str| kind.on(Some(graph), node.id, message);
    // Only the first node that is never true is at fault, not all that it feeds.
    let is_impossible = truth.yes.is_never() && !fed.iter().any(|input| input.yes.is_never());
    Some(match &node.kind {
        RuleNodeKind::Fact(name) if fed.is_empty() => {
            let message = format!("No rule concludes {name}, so it never holds. Draw a wire to it from a rule.");
            warning(WarningKind::NeverConcluded, &message)
        }
        RuleNodeKind::Condition(_) | RuleNodeKind::Gate(_) if !feeds => {
            deletable(warning(WarningKind::Unused, "This feeds nothing. Draw a wire from it to a rule."))
        }
        RuleNodeKind::Gate(_) if fed.is_empty() => {
            deletable(warning(WarningKind::Unused, "Nothing feeds this, so it never changes. Draw a wire to it."))
        }
        RuleNodeKind::Gate(Gate::Not) if is_impossible => {
            warning(WarningKind::Impossible, "This is never true, because something that feeds it always is.")
        }
        RuleNodeKind::Gate(_) if is_impossible => {
            warning(WarningKind::Impossible, "This is never true: the things that feed it cannot all hold at once.")
        }
        RuleNodeKind::Rule(_) if is_impossible => warning(
            WarningKind::Impossible,
            "This rule never matches: the things that feed it cannot all hold at once.",
        ),
        _ => return None,
    })
}

fn check_hidden(graph: Id, rules: &Rules, truths: &HashMap<Id, Truth>, problems: &mut Vec<Problem>) {
    let ranked = rules.nodes.ordered().into_iter().filter_map(|node| match &node.kind {
        RuleNodeKind::Rule(rule) => Some((node.id, rule, truths.get(&node.id)?)),
        _ => None,
    });
    let rank = |rule: &Rule| -> Vec<Reverse<i32>> {
        rules.filters.iter().map(|Filter::Priority| Reverse(rule.priority)).collect()
    };
    let mut ranked: Vec<(Id, &Rule, &Truth)> = ranked.collect();
    ranked.sort_by_cached_key(|(_, rule, _)| rank(rule));
    let rivals: Vec<(Id, &Truth)> = ranked.iter().map(|(id, _, truth)| (*id, *truth)).collect();
    for (n, (id, rule, truth)) in ranked.iter().enumerate() {
        let Some(found) = hider(&truth.yes, &rivals[..n]) else { continue };
        let warning =
            |reason: &str| WarningKind::Hidden.on(Some(graph), *id, format!("This rule never wins: {reason}."));
        problems.push(deletable(match ranked[..n].iter().rfind(|(rival, ..)| found == Hider::One(*rival)) {
            Some((rival, winner, wins)) => {
                let problem = warning(&format!("whenever it matches, so does {}, which comes first", winner.name));
                let order_decides = rank(winner) == rank(rule) && wins.yes.meets(&truth.no);
                if order_decides { try_first(problem, *rival) } else { problem }
            }
            None => warning("whenever it matches, so does one of the rules that come first"),
        }));
    }
}
