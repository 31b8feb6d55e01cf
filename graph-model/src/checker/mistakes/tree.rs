//! Branches that are never taken.

use foldhash::HashMap;

use super::logic::{Cases, Hider, Meaning, Truth, hider};
use super::{Checker, deletable, try_first};
use crate::base::{Id, Site, Slot};
use crate::data::WarningKind;
use crate::data::graph::tree::{Answer, Branch, Tree};
use crate::problem::Problem;
use crate::syntax::Operator;

pub(super) fn check(checker: &Checker, graph: Id, tree: &Tree, problems: &mut Vec<Problem>) {
    let Ok(nodes) = tree.reachable() else { return };
    let forks = tree.forks();
    // The situations in which deciding comes to each node.
    let mut arrivals: HashMap<Id, Cases> = nodes.first().map(|root| (*root, Cases::always())).into_iter().collect();
    let mut faults: Vec<(&Branch, Problem)> = Vec::new();
    for node in nodes {
        let Some((here, branches)) = arrivals.get(&node).cloned().zip(forks.get(&node)) else { continue };
        let question = checker.logic.at(Site::new(graph, node, Slot::Question), Some(graph));
        let fork = Fork { checker, graph, tree, question };
        let answers: Vec<Truth> = branches.iter().map(|branch| fork.answer(branch)).collect();
        let rivals: Vec<(Id, &Truth)> = branches.iter().map(|branch| branch.id).zip(&answers).collect();
        let mut left = here;
        for (n, (branch, answer)) in branches.iter().zip(&answers).enumerate() {
            let taken = left.and(&answer.yes);
            left = left.and(&answer.no);
            if taken.is_never() {
                faults.extend(fork.fault(branch, answer, &rivals[..n]).map(|problem| (*branch, problem)));
            } else {
                let before = arrivals.remove(&branch.to).unwrap_or_else(Cases::never);
                arrivals.insert(branch.to, before.or(&taken));
            }
        }
    }
    // Every question must have somewhere to go, so a spare "otherwise" is no mistake unless something is lost by it.
    faults.retain(|(branch, _)| branch.answer != Answer::Otherwise || !arrivals.contains_key(&branch.to));
    problems.extend(faults.into_iter().map(|(_, problem)| problem));
}

struct Fork<'a> {
    checker: &'a Checker<'a>,
    graph: Id,
    tree: &'a Tree,
    question: Meaning,
}

impl Fork<'_> {
    /// When a branch fits the question's value, if no other were tried first.
    fn answer(&self, branch: &Branch) -> Truth {
        let Checker { logic, analysis, .. } = self.checker;
        let site = |slot| Site::new(self.graph, branch.id, slot);
        match &branch.answer {
            Answer::Yes => self.question.truth.clone(),
            Answer::No => self.question.truth.clone().opposite(),
            Answer::Otherwise => Truth::constant(true),
            Answer::Under(_) => {
                logic.compare(Operator::Less, &self.question, &logic.at(site(Slot::Bound), Some(self.graph)), false)
            }
            Answer::Is(_) => {
                let asked = analysis.expression(Site::new(self.graph, branch.from, Slot::Question));
                let Some(asked) = asked.filter(|_| analysis.is_sound(site(Slot::Options))) else {
                    return Truth::unknown();
                };
                let is = |id: &Id| logic.compare(Operator::Equal, &self.question, &logic.option(asked.ty, *id), true);
                Truth::any(&analysis.named(site(Slot::Options)).iter().map(is).collect::<Vec<_>>())
            }
            Answer::Weight(_) if logic.at_or_one(site(Slot::Weight), None).bounds.high <= 0.0 => Truth::constant(false),
            Answer::Weight(_) => Truth::unknown(),
        }
    }

    fn fault(&self, branch: &Branch, answer: &Truth, earlier: &[(Id, &Truth)]) -> Option<Problem> {
        let warning = |kind: WarningKind, reason: &str| {
            kind.on(Some(self.graph), branch.id, format!("This branch is never taken: {reason}."))
        };
        if self.question.impossible.is_some() {
            return None;
        }
        if answer.yes.is_never() {
            let reason = match (&branch.answer, self.question.bounds.describe()) {
                (Answer::Weight(_), _) => "its weight is never above 0".to_owned(),
                (Answer::Under(_), Some(bounds)) => format!("the value is {bounds}"),
                _ => "the question never has this answer".to_owned(),
            };
            return Some(warning(WarningKind::Impossible, &reason));
        }
        Some(match hider(&answer.yes, earlier) {
            Some(Hider::One(rival)) => {
                let label = self.tree.branches.get(rival)?.answer.label();
                let problem = warning(WarningKind::Hidden, &format!("\"{label}\" is tried first, and covers it"));
                let is_narrower = earlier.iter().any(|(id, other)| *id == rival && other.yes.meets(&answer.no));
                match branch.answer {
                    Answer::Otherwise => problem,
                    _ if is_narrower => deletable(try_first(problem, rival)),
                    _ => deletable(problem),
                }
            }
            Some(Hider::Several) => deletable(warning(WarningKind::Hidden, "the branches before it cover it")),
            None => warning(WarningKind::Hidden, "the questions on the way here rule it out"),
        })
    }
}
