//! What a running planner has in mind, in a designer's words.

use foldhash::HashSet;
use wits_model::language::{Operator, Term};
use wits_model::planner::{Mode, Planner, Supplies};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::tools::Lack;
use wits_runtime::{PlanStep, PlanView};
use wits_sandbox::Words;

use crate::Live;
use crate::kinds::kind::{PROBES, Watched};
use crate::session::live::{Mood, Move, Planning, Tag};

/// Whether each clause holds now. Those of an operator that is tried for each option have no one answer.
pub fn clauses(planner: &Planner, Watched { agent, cx, graph, .. }: &Watched, live: &mut Live) {
    let plain = planner.nodes.iter().filter(|node| node.operator().is_none_or(|it| it.each.trim().is_empty()));
    for node in plain.take(PROBES) {
        let whole = cx.analysis.expression(Site::new(graph.id, node.id, Slot::Condition));
        let Some((whole, probe)) = whole.zip(agent.and_then(|agent| agent.probe(node.id.to_bits()))) else { continue };
        let depth = usize::from(matches!(whole.term, Term::Apply(Operator::All, _)));
        let parts = probe.parts.iter().filter(|part| part.depth == depth).enumerate();
        live.clauses.extend(parts.filter_map(|(clause, part)| Some(((node.id, clause), part.value.as_flag()?))));
    }
}

pub fn plan(planner: &Planner, watched @ Watched { view, graph, cx, .. }: &Watched, live: &mut Live) {
    let resting = view.cooldowns.iter().map(|(node, left)| (Id::from_bits(*node), Tag::resting(*left)));
    live.tags.extend(resting.filter(|(node, _)| planner.nodes.contains(*node)));
    live.waits.retain(|node, _| !planner.nodes.contains(*node));
    let Some(plan) = view.plans.iter().find(|plan| plan.graph == graph.id.to_bits()) else { return };
    let named = |step: &PlanStep, figure: f32| {
        let (operator, option) = (Id::from_bits(step.operator), step.option.map(Id::from_bits));
        let options = || cx.project.vocabulary.iter().flat_map(|entry| entry.kind.options());
        let option = option.and_then(|option| options().find(|it| it.id == option)).map(|it| format!(" ({})", it.name));
        Move { operator, name: graph.title(operator).unwrap_or_default() + &option.unwrap_or_default(), figure }
    };
    let supplies = if plan.lacking.is_empty() { Supplies::default() } else { planner.supplies_by(cx.analysis, graph) };
    let causes = causes(plan, &supplies);
    let mut planning = Planning {
        goal: plan.goal.map(Id::from_bits),
        steps: plan.steps.iter().map(|step| named(step, step.cost)).collect(),
        current: plan.current,
        scores: plan.scores.iter().map(|(step, score)| named(step, *score)).collect(),
        lacking: causes.iter().map(|lack| (Id::from_bits(lack.node), lack.clause)).collect(),
        stuck: plan
            .lacking
            .iter()
            .map(|lack| &lack.node)
            .chain(&plan.without_plan)
            .copied()
            .map(Id::from_bits)
            .collect(),
        troubles: troubles(graph, plan, &causes, &supplies),
        ..Planning::default()
    };
    // Among equal scores the chosen step comes first, since only its score is sure to be exact.
    let is_chosen = |it: &Move| planning.steps.first().is_some_and(|step| step.name == it.name);
    planning.scores.sort_by(|a, b| b.figure.total_cmp(&a.figure).then(is_chosen(b).cmp(&is_chosen(a))));
    for scored in planning.scores.iter().rev() {
        let bound = if planner.has_opponent() && !is_chosen(scored) { "at most " } else { "" };
        let text = format!("scores {bound}{}", Words::number(scored.figure));
        live.tags.insert(scored.operator, Tag::new(text, Mood::Plain));
    }
    planning.summary = summary(planner, watched, plan, &planning);
    live.planning = Some(planning);
}

/// The lacks that do not merely follow from others. Where a goal's all wait on each other, all of them.
fn causes(plan: &PlanView, supplies: &Supplies) -> Vec<Lack> {
    let stuck: HashSet<u64> = plan.lacking.iter().map(|lack| lack.node).collect();
    let blocked = supplies.links.iter().filter(|link| stuck.contains(&link.from.to_bits()));
    let following: HashSet<(u64, usize)> = blocked.map(|link| (link.to.to_bits(), link.clause)).collect();
    let is_first = |lack: &Lack| !following.contains(&(lack.node, lack.clause));
    let explained: HashSet<u64> = plan.lacking.iter().filter(|lack| is_first(lack)).map(|lack| lack.goal).collect();
    plan.lacking.iter().filter(|lack| is_first(lack) || !explained.contains(&lack.goal)).copied().collect()
}

fn troubles(graph: &Graph, plan: &PlanView, causes: &[Lack], supplies: &Supplies) -> Vec<String> {
    let title = |id: u64| graph.title(Id::from_bits(id)).unwrap_or_default();
    let lacks = causes.iter().filter_map(|lack| {
        let clause = &supplies.clauses.get(&Id::from_bits(lack.node))?.get(lack.clause)?.text;
        let whose = if lack.node == lack.goal { String::new() } else { format!(", which {} needs", title(lack.node)) };
        Some(format!("No plan for {}: nothing can bring about {clause}{whose}.", title(lack.goal)))
    });
    let unexplained = plan.without_plan.iter().filter(|goal| plan.lacking.iter().all(|lack| lack.goal != **goal));
    let unexplained = unexplained.filter(|goal| !plan.without_room.contains(goal));
    let unordered = unexplained.map(|goal| format!("No plan for {}: no order of steps reaches it.", title(*goal)));
    let cramped = plan.without_room.iter().map(|goal| {
        format!("No plan for {}: the search ran out of room. Give this planner more, under Effort.", title(*goal))
    });
    cramped.chain(lacks).chain(unordered).collect()
}

fn summary(planner: &Planner, Watched { graph, .. }: &Watched, plan: &PlanView, planning: &Planning) -> (String, Mood) {
    let goal = planning.goal.and_then(|goal| graph.title(goal));
    let rest = planning.steps.get(planning.current..).unwrap_or_default();
    // A search for a more pressing goal may go on beside a plan that is being followed.
    match (plan.searching, rest.first()) {
        (Some(states), _) => {
            let sought = plan.sought.and_then(|goal| graph.title(Id::from_bits(goal)));
            let aim = sought.map_or("Looking ahead".to_owned(), |goal| format!("Searching for a way to {goal}"));
            (format!("{aim}: {} so far", crate::widgets::counted(states, "state")), Mood::Plain)
        }
        (_, Some(step)) if planner.mode != Mode::Plan => {
            let score = planning.scores.iter().find(|it| it.name == step.name);
            let score = score.map(|it| format!(", which scores {}", Words::number(it.figure)));
            (format!("Chose {}{}", step.name, score.unwrap_or_default()), Mood::Good)
        }
        (_, Some(_)) => {
            let names: Vec<&str> = rest.iter().map(|step| step.name.as_str()).collect();
            let (goal, turn, all) = (goal.unwrap_or_default(), planning.current + 1, planning.steps.len());
            (format!("{goal}, step {turn} of {all}:  {}", names.join(" → ")), Mood::Good)
        }
        _ if let Some(trouble) = planning.troubles.first() => (trouble.clone(), Mood::Bad),
        _ if planner.mode != Mode::Plan => ("It is making no move now".to_owned(), Mood::Plain),
        _ => ("It needs no plan: every goal is met, or is not wanted now".to_owned(), Mood::Plain),
    }
}
