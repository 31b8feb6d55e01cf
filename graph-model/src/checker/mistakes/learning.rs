//! Rewards and chance nodes that learn, where one lacks the other.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::{Analysis, Step, StepKind};
use crate::base::{Id, Site};
use crate::data::graph::{Graph, Learning};
use crate::data::{Project, WarningKind};
use crate::problem::Problem;

/// A `reward` or an `unlearn`.
struct Teaching<'a> {
    site: Site,
    step: &'a Step,
    only: Option<Id>,
}

/// Which graphs can be parts of one agent.
struct Company {
    /// For each graph, the brains' roots that lead to it, and the graphs that nothing runs which do.
    tops: BTreeMap<Id, BTreeSet<Id>>,
}

pub(super) fn check(project: &Project, analysis: &Analysis, problems: &mut Vec<Problem>) {
    let (mut teachings, mut is_doubtful) = (Vec::new(), false);
    for (site, code) in project.codes().filter(|(_, code)| code.contains("reward") || code.contains("unlearn")) {
        is_doubtful |= !analysis.is_sound(site) && code.contains("reward");
        teachings.extend(Step::flatten(analysis.steps(site)).into_iter().filter_map(|step| match step.kind {
            StepKind::Reward { only, .. } | StepKind::Unlearn { only } => Some(Teaching { site, step, only }),
            _ => None,
        }));
    }
    let graphs = project.graphs.ordered().into_iter();
    let nodes: Vec<(&Graph, Id, Option<Learning>)> =
        graphs.flat_map(|graph| graph.chance_nodes().into_iter().map(move |it| (graph, it.0, it.1))).collect();
    let learners = || nodes.iter().filter(|(.., learning)| learning.is_some());
    if teachings.is_empty() && learners().next().is_none() {
        return;
    }
    let company = Company::of(project, analysis);
    let reaches = |teaching: &Teaching, graph: &Graph, node: Id| {
        teaching.only.is_none_or(|only| only == node || only == graph.id)
            && teaching.site.graph.is_some_and(|own| company.joins(own, graph.id))
    };
    for teaching in teachings.iter().filter(|it| !learners().any(|(graph, node, _)| reaches(it, graph, *node))) {
        let mut problem = in_vain(project, teaching, &learners().map(|it| (it.0.id, it.1)).collect::<Vec<_>>());
        for (graph, node, _) in nodes.iter().filter(|(graph, node, _)| reaches(teaching, graph, *node)).take(3) {
            let label = format!("Let {} in {} learn", graph.body.title(*node).unwrap_or_default(), graph.name);
            problem = problem.with_fix(label, Vec::from_iter(graph.set_learning(*node, Some(Learning::default()))));
        }
        problems.push(problem);
    }
    teachings.retain(|it| matches!(it.step.kind, StepKind::Reward { .. }));
    for (graph, node, _) in learners().filter(|_| !is_doubtful) {
        if !teachings.iter().any(|teaching| reaches(teaching, graph, *node)) {
            let message =
                "No reward reaches this chance node, so it never learns. Write reward 1 where things go well.";
            let problem = WarningKind::NeverRewarded.on(Some(graph.id), *node, message);
            problems.push(problem.with_fix("Turn learning off", Vec::from_iter(graph.set_learning(*node, None))));
        }
    }
}

/// `learners` are all in the project, each after its graph.
fn in_vain(project: &Project, Teaching { site, step, only }: &Teaching, learners: &[(Id, Id)]) -> Problem {
    let cause = match only.map(|id| (id, project.title(id).unwrap_or_default())) {
        None => "No chance node in this brain learns".to_owned(),
        Some((id, name)) if learners.iter().any(|it| it.0 == id || it.1 == id) => {
            format!("{name} is no part of this brain")
        }
        Some((id, name)) if project.graphs.contains(id) => format!("No chance node in {name} learns"),
        Some((_, name)) => format!("{name} does not learn"),
    };
    let problem = WarningKind::NothingLearns.on(site.graph, site.item, format!("{cause}, so this does nothing."));
    Problem { code: Some((site.slot, step.span.clone())), ..problem }
}

impl Company {
    fn of(project: &Project, analysis: &Analysis) -> Self {
        let mut inner: BTreeMap<Option<Id>, Vec<Id>> = BTreeMap::new();
        analysis.runs().for_each(|run| inner.entry(run.site.graph).or_default().push(run.target));
        let run: BTreeSet<&Id> = inner.values().flatten().collect();
        let unrun = project.graphs.iter().map(|graph| graph.id).filter(|graph| !run.contains(graph));
        let mut pending: Vec<(Id, Id)> =
            project.brains.iter().map(|it| it.root).chain(unrun).map(|it| (it, it)).collect();
        let mut tops: BTreeMap<Id, BTreeSet<Id>> = BTreeMap::new();
        while let Some((graph, top)) = pending.pop() {
            if tops.entry(graph).or_default().insert(top) {
                pending.extend(inner.get(&Some(graph)).into_iter().flatten().map(|inner| (*inner, top)));
            }
        }
        Self { tops }
    }

    /// Graphs that only run each other have no top, and an error of their own.
    fn joins(&self, a: Id, b: Id) -> bool {
        self.tops.get(&a).zip(self.tops.get(&b)).is_none_or(|(a, b)| !a.is_disjoint(b))
    }
}
