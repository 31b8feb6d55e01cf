//! Rules that never match or never win, and nodes that lead nowhere.

use foldhash::{HashMap, HashSet};

use super::logic::{Hider, Truth, hider};
use super::{Checker, deletable, try_first};
use crate::analysis::{Ranked, Step, StepKind, Term};
use crate::base::{Id, Site, Slot};
use crate::data::WarningKind;
use crate::data::graph::rules::{Combine, Gate, Mode, Rule, RuleNode, RuleNodeKind, Rules, Scoring};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(checker: &Checker, graph: Id, rules: &Rules, problems: &mut Vec<Problem>) {
    let Ok(sorted) = rules.sorted(graph, checker.analysis) else { return };
    let inputs = rules.inputs();
    let feeding: HashSet<Id> = rules.wires.iter().map(|wire| wire.from).collect();
    let mut truths: HashMap<Id, Truth> = HashMap::default();
    for node in sorted.into_iter().filter_map(|id| rules.nodes.get(id)) {
        let fed: Vec<&Truth> = inputs.get(&node.id).into_iter().flatten().filter_map(|id| truths.get(id)).collect();
        let truth = truth_of(checker, graph, rules.mode, node, &fed);
        problems.extend(fault(graph, node, &truth, &fed, feeding.contains(&node.id)));
        let inputs = inputs.get(&node.id).map_or(&[][..], Vec::as_slice);
        problems.extend(wrong_mode(checker, graph, rules, node, inputs));
        problems.extend(idle_degrees(checker, graph, rules, node, inputs, feeding.contains(&node.id)));
        problems.extend(idle_weight(checker, graph, rules, node));
        truths.insert(node.id, truth);
    }
    if rules.mode == Mode::PickOne && rules.has_fixed_order() {
        check_hidden(graph, rules, &rules.best_first(graph, checker.analysis), &truths, problems);
    }
}

/// A mean of one vote is that vote, whatever its weight.
fn idle_weight(checker: &Checker, graph: Id, rules: &Rules, node: &RuleNode) -> Option<Problem> {
    let (RuleNodeKind::Rule(rule), Mode::Score(_)) = (&node.kind, rules.mode) else { return None };
    let mut votes = rules.wires.iter().filter(|wire| wire.to == node.id && rules.is_vote(wire.from));
    let only = votes.next().filter(|_| rule.combine != Combine::Sum && votes.next().is_none())?;
    let weight = &checker.analysis.expression(Site::new(graph, only.id, Slot::Weight))?.term;
    matches!(weight, Term::Number(weight) if *weight > 0.0 && *weight != 1.0).then(|| {
        let adding =
            RuleNode { kind: RuleNodeKind::Rule(Rule { combine: Combine::Sum, ..rule.clone() }), ..node.clone() };
        let message = "This weighs its votes against each other, so the weight of its only vote does nothing.";
        WarningKind::Unused
            .on(Some(graph), node.id, message)
            .with_fix("Multiply the vote by it", vec![Edit::put(graph, adding)])
    })
}

/// What plays no part in any score or output.
fn idle_degrees(
    checker: &Checker,
    graph: Id,
    rules: &Rules,
    node: &RuleNode,
    inputs: &[Id],
    feeds: bool,
) -> Option<Problem> {
    let has_votes = || inputs.iter().any(|input| rules.is_vote(*input));
    let (kind, message) = match (&node.kind, rules.mode) {
        (RuleNodeKind::Rule(_), Mode::Score(Scoring::Blend)) if !has_votes() => (
            WarningKind::Impossible,
            "With no vote this scores 0, so it never runs. Draw a wire to it from a vote.".into(),
        ),
        (RuleNodeKind::Rule(rule), Mode::Fuzzy) if !feeds && rule.activity.is_empty() => {
            (WarningKind::Unused, "This concludes nothing. Draw a wire from it to an output set.".into())
        }
        (RuleNodeKind::OutputSet(_), _) if !feeds => {
            (WarningKind::Unused, "This set belongs to no output. Draw a wire from it to one.".into())
        }
        (RuleNodeKind::OutputSet(_), _) if inputs.is_empty() => {
            (WarningKind::NeverConcluded, "No rule concludes this set. Draw a wire to it from a rule.".into())
        }
        (RuleNodeKind::Output(_), _) if inputs.is_empty() => {
            (WarningKind::NeverConcluded, "This output has no sets, so it always gives its default.".into())
        }
        (RuleNodeKind::Output(_), _) => {
            let range = rules.range_of(checker.project, checker.analysis, graph, node.id)?;
            let (_, set) = rules.sets_of(node.id).into_iter().find(|(_, set)| {
                set.rises.is_some_and(|[from, _]| from >= range.max) || set.falls.is_some_and(|[_, to]| to <= range.min)
            })?;
            let message =
                format!("The set {} lies outside {} to {}, so it weighs nothing.", set.name, range.min, range.max);
            (WarningKind::Impossible, message)
        }
        _ => return None,
    };
    Some(kind.on(Some(graph), node.id, message))
}

fn wrong_mode(checker: &Checker, graph: Id, rules: &Rules, node: &RuleNode, inputs: &[Id]) -> Option<Problem> {
    let RuleNodeKind::Rule(rule) = &node.kind else { return None };
    let warning = |message: &str| WarningKind::WrongMode.on(Some(graph), node.id, message);
    if rules.mode.has_floor() {
        let fact = inputs.iter().find_map(|input| match &rules.nodes.get(*input)?.kind {
            RuleNodeKind::Fact(name) => Some(name),
            _ => None,
        })?;
        let message = format!("This graph picks one rule, so this cannot run beside the rule that concludes {fact}.");
        let chain = Edit::SetMode { graph, mode: Mode::Chain, filters: rules.filters.clone() };
        let problem = warning(&message);
        return Some(match rules.mode {
            Mode::PickOne => problem.with_fix("Make the graph a chain", vec![chain]),
            _ => problem,
        });
    }
    let scales_by_tick = |step: &&Step| match &step.kind {
        StepKind::Set { value, .. } => value.parts().iter().any(|part| part.term == Term::Dt),
        _ => false,
    };
    let steps = Step::flatten(checker.analysis.steps(Site::new(graph, node.id, Slot::Activity)));
    steps.iter().find(|step| rules.mode == Mode::Chain && !rule.every_tick && scales_by_tick(step))?;
    let repeating = RuleNode { kind: RuleNodeKind::Rule(Rule { every_tick: true, ..rule.clone() }), ..node.clone() };
    let problem =
        warning("This uses dt, which is one tick's worth, but fires only once each time that it starts to match.");
    Some(problem.with_fix("Fire it every tick", vec![Edit::put(graph, repeating)]))
}

fn truth_of(checker: &Checker, graph: Id, mode: Mode, node: &RuleNode, fed: &[&Truth]) -> Truth {
    let inputs = fed.iter().copied();
    match &node.kind {
        RuleNodeKind::Condition(_) => checker.logic.at(Site::new(graph, node.id, Slot::Condition), Some(graph)).truth,
        // To a degree, a thing and its opposite can both be true.
        _ if mode == Mode::Fuzzy => Truth::unknown(),
        RuleNodeKind::Vote(_)
        | RuleNodeKind::InputSet { .. }
        | RuleNodeKind::OutputSet(_)
        | RuleNodeKind::Output(_) => Truth::unknown(),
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
        RuleNodeKind::Condition(_) | RuleNodeKind::Gate(_) | RuleNodeKind::Vote(_) if !feeds => {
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

fn check_hidden(graph: Id, rules: &Rules, ranked: &[Ranked], truths: &HashMap<Id, Truth>, problems: &mut Vec<Problem>) {
    let mut rivals: Vec<(Id, &Truth)> = Vec::new();
    for (this, truth) in ranked.iter().filter_map(|it| Some((it, truths.get(&it.id)?))) {
        let found = hider(&truth.yes, &rivals);
        // While one waits for its timer, those after it have their turn.
        rivals.extend((!this.rule.has_timer()).then_some((this.id, truth)));
        let Some(found) = found else { continue };
        let warning =
            |reason: &str| WarningKind::Hidden.on(Some(graph), this.id, format!("This rule never wins: {reason}."));
        problems.push(deletable(match ranked.iter().find(|rival| found == Hider::One(rival.id)) {
            Some(rival) => {
                let problem = warning(&format!("whenever it matches, so does {}, which comes first", rival.rule.name));
                let order_decides =
                    rules.filters.iter().all(|filter| rival.standing(*filter) == this.standing(*filter))
                        && truths.get(&rival.id).is_some_and(|wins| wins.yes.meets(&truth.no));
                if order_decides { try_first(problem, rival.id) } else { problem }
            }
            None => warning("whenever it matches, so does one of the rules that come first"),
        }));
    }
}
