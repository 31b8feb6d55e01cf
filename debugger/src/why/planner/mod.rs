//! Why a planner takes the step that it does, and pursues the goal that it does.

mod goal;
mod operator;

use wits_model::planner::{Mode, PlanNodeKind, Planner, Supplies};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::tools::{Thought, Verdict};
use wits_runtime::{Agent, PlanStep, PlanView, Value, View};
use wits_sandbox::Words;

use super::asker::{Asker, span};
use super::condition::Reader;
use super::{Answer, Card, Mood, Sentence};

struct Mind<'a> {
    asker: &'a Asker<'a>,
    graph: &'a Graph,
    planner: &'a Planner,
    /// As it is now, or as it was just before the planner ended in this tick.
    agent: &'a Agent,
    view: View,
    plan: PlanView,
    supplies: Supplies,
}

pub(super) fn answer(asker: &Asker, graph: &Graph, planner: &Planner, item: Id) -> Option<Answer> {
    let (node, mind) = (planner.nodes.get(item)?, Mind::of(asker, graph, planner));
    let (verb, told) = match (&node.kind, &planner.mode) {
        (PlanNodeKind::Operator(operator), _) => ("take the step", mind.map(|mind| mind.operator(item, operator))),
        (PlanNodeKind::Goal(_), Mode::Plan) => ("pursue", mind.map(|mind| mind.goal(item))),
        (PlanNodeKind::Goal(_), Mode::LookAhead { .. }) => ("come to", mind.map(|mind| mind.ending(item))),
    };
    let (is_so, cards) = told.unwrap_or_else(|| (false, vec![asker.idle_graph(graph)]));
    let question =
        format!("Why does {} {}{verb} {}?", asker.name, if is_so { "" } else { "not " }, asker.name_of(item));
    Some(Answer { question, is_so: Some(is_so), cards, ..Answer::default() })
}

fn card(mood: Mood, title: impl Into<String>, lines: impl IntoIterator<Item = Sentence>) -> Card {
    Card::new(mood, Sentence::plain(title), lines)
}

fn states(count: usize) -> String {
    format!("{count} state{}", if count == 1 { "" } else { "s" })
}

impl<'a> Mind<'a> {
    fn of(asker: &'a Asker<'a>, graph: &'a Graph, planner: &'a Planner) -> Option<Self> {
        let at_its_end = asker.now.thoughts.iter().rev().filter_map(|thought| match thought {
            Thought::Stepped { item, agent } if *item == graph.id.to_bits() => Some(agent),
            _ => None,
        });
        [&asker.now.agent].into_iter().chain(at_its_end).find_map(|agent| {
            let view = agent.view();
            let plan = view.plans.iter().find(|plan| plan.graph == graph.id.to_bits())?.clone();
            Some(Self {
                asker,
                graph,
                planner,
                agent,
                view,
                plan,
                supplies: planner.supplies_by(asker.analysis, graph),
            })
        })
    }

    fn name(&self, item: Id) -> String {
        self.asker.name_of(item)
    }

    fn step_name(&self, step: &PlanStep) -> String {
        let options = self.asker.project().vocabulary.iter().flat_map(|entry| entry.kind.options());
        let option = options.into_iter().find(|option| Some(option.id.to_bits()) == step.option);
        format!(
            "{}{}",
            self.asker.name_of(step.operator),
            option.map(|it| format!(" ({})", it.name)).unwrap_or_default()
        )
    }

    /// A node's condition, or when a goal is wanted, in words: but only if it gives `value`. It has to give `wanted`.
    fn if_it_is(&self, node: Id, slot: Slot, value: bool, wanted: bool) -> Option<Vec<Sentence>> {
        let item = if slot == Slot::Wanted { PlanView::wanted(node.to_bits()) } else { node.to_bits() };
        let (probe, now) = (self.agent.probe(item).filter(|probe| probe.value == Value::Flag(value))?, &self.asker.now);
        Some(Reader::new(self.asker, now, now.end()).condition(&probe, Site::new(self.graph.id, node, slot), wanted))
    }

    fn clause(&self, node: Id, clause: usize) -> &str {
        self.supplies.clauses.get(&node).and_then(|clauses| clauses.get(clause)).map_or("", |clause| &clause.text)
    }

    /// Such as "failed, and is left out for another 3 s".
    fn left_out(&self, operator: Id) -> Option<String> {
        let (_, left) = self.view.cooldowns.iter().find(|(id, _)| *id == operator.to_bits())?;
        let has_options = self.asker.analysis.each(self.graph.id, operator).is_some();
        let which = if has_options { " with an option, which" } else { ", and" };
        Some(format!("failed{which} is left out for another {}", span(*left)))
    }

    fn commitment(&self, mood: Mood) -> Option<Card> {
        let now = &self.asker.now;
        let Verdict::Committed(node) = now.judgements(self.graph.id, now.end()).next()?.verdict else { return None };
        let line = format!("{} is committed, and runs to its end first.", self.asker.name_of(node));
        Some(card(
            mood,
            format!("{} is not thinking now", self.graph.name),
            [Sentence::to(Id::from_bits(node), None, line)],
        ))
    }

    fn search(&self, mood: Mood) -> Option<Card> {
        let (looked, budget) = (states(self.plan.searching?), self.planner.budget);
        let title = match self.plan.sought.map(Id::from_bits) {
            Some(goal) => Sentence::to(goal, None, format!("It is still searching for a plan for {}", self.name(goal))),
            None => Sentence::plain("It is still looking ahead"),
        };
        Some(Card::new(mood, title, [Sentence::plain(format!("It has looked at {looked}, at {budget} a tick."))]))
    }

    fn whole_plan(&self) -> Option<Card> {
        let total = self.plan.steps.iter().map(|step| step.cost).reduce(|sum, cost| sum + cost)?;
        let lines = self.plan.steps.iter().enumerate().map(|(position, step)| {
            let (name, done) = (self.step_name(step), if position < self.plan.current { ", done" } else { "" });
            let text = format!("{}. {name}: {}{done}", position + 1, Words::number(step.cost));
            Sentence::to(Id::from_bits(step.operator), None, text)
        });
        Some(card(Mood::Idle, format!("The plan costs {}", Words::number(total)), lines))
    }
}
