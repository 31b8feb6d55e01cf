//! Activities that cannot do what they seem to: those that run an empty graph, and cooldowns that cancel their own attack.

use foldhash::HashSet;

use super::Checker;
use crate::analysis::{Step, StepKind, Term};
use crate::base::{Id, Site, Slot};
use crate::data::graph::behaviour::Shape;
use crate::data::graph::tree::{Answer, Decides};
use crate::data::graph::{Body, Graph};
use crate::data::{EntryKind, WarningKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) fn check(checker: &Checker, problems: &mut Vec<Problem>) {
    let Checker { project, analysis, .. } = checker;
    for run in analysis.runs() {
        if let Some(graph) = project.graphs.get(run.target).filter(|graph| graph.body.as_kind().node_count() == 0) {
            let message = format!("{} is empty, so running it does nothing.", graph.name);
            let problem = WarningKind::Empty.on(run.site.graph, run.site.item, message);
            problems.push(Problem { code: Some((run.site.slot, run.span.clone())), ..problem });
        }
    }
    let is_timer = |id: Id| project.vocabulary.get(id).is_some_and(|entry| entry.kind == EntryKind::Timer);
    let sites =
        analysis.uses().iter().filter(|it| it.site.slot == Slot::Activity && is_timer(it.target)).map(|it| it.site);
    let mut seen = HashSet::default();
    for site in sites.filter(|site| seen.insert(*site)) {
        problems.extend(site.graph.and_then(|graph| cut_short(checker, project.graphs.get(graph)?, site)));
    }
}

/// An activity that is chosen because a timer is ready, starts that timer, and then still has something to wait for.
fn cut_short(checker: &Checker, graph: &Graph, site: Site) -> Option<Problem> {
    let mut part = graph.body.part(site.item)?;
    let activity = part.activity_mut()?;
    let (slot, links): (_, Vec<(Id, Id)>) = match &graph.body {
        Body::Tree(tree) if tree.decides != Decides::Once => {
            let yes = tree.branches.iter().filter(|branch| branch.answer == Answer::Yes);
            (Slot::Question, yes.map(|branch| (branch.from, branch.to)).collect())
        }
        Body::Rules(rules) => (Slot::Condition, rules.wires.iter().map(|wire| (wire.from, wire.to)).collect()),
        Body::Behaviour(tree) => {
            (Slot::Condition, Shape::of(tree).guards(site.item).into_iter().map(|guard| (guard, site.item)).collect())
        }
        Body::Planner(_) => (Slot::Condition, vec![(site.item, site.item)]),
        _ => return None,
    };
    let asks = |timer: Id| {
        let askers = links.iter().filter(|(_, to)| *to == site.item);
        let mut asked = askers.filter_map(|(from, _)| checker.analysis.expression(Site::new(graph.id, *from, slot)));
        asked.any(|question| question.parts().iter().any(|part| part.term == Term::Ready(timer)))
    };
    let takes_time = |step: &Step| match &step.kind {
        StepKind::Do(call) => {
            matches!(checker.project.vocabulary.get(call.action).map(|it| &it.kind), Some(EntryKind::Action(it)) if it.lasting)
        }
        kind => matches!(kind, StepKind::Wait { .. } | StepKind::Run { .. }),
    };
    let steps = checker.analysis.steps(site);
    let timer = steps.iter().enumerate().find_map(|(position, step)| match step.kind {
        StepKind::StartTimer { timer, .. } if steps[position..].iter().any(takes_time) && asks(timer) => Some(timer),
        _ => None,
    });
    let timer = checker.project.title(timer.filter(|_| !std::mem::replace(&mut activity.committed, true))?)?;
    let message =
        format!("This is chosen while {timer} is ready, and then starts it, so it is cancelled as soon as it begins.");
    Some(
        WarningKind::CutShort
            .on(site.graph, site.item, message)
            .with_fix("Make it committed", vec![Edit::put(graph.id, part)]),
    )
}
