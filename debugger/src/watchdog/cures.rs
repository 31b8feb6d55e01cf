//! Each trouble in words, with what usually mends it.

use wits_model::behaviour::{Behaviour, Shape, Stem, Task, TaskKind};
use wits_model::language::{Operator, Step, StepKind, Term, Wait};
use wits_model::machine::{Arrow, Trigger};
use wits_model::rules::{Mode, RuleNodeKind, Scoring};
use wits_model::tree::Decides;
use wits_model::{Activity, Analysis, Body, Edit, EntryKind, Fix, Graph, Id, Order, Part, Project, Site, Slot};
use wits_sandbox::{Detail, What};

use super::{Flag, TO_AND_FRO, Trouble};
use crate::Diary;
use crate::literal::leading_number;

impl Flag {
    /// For flicker: the conditions that keep changing their minds.
    pub fn culprits(&self, project: &Project, diary: &Diary) -> Vec<Id> {
        let Trouble::Flicker(items) = &self.trouble else { return Vec::new() };
        let graph = items.first().and_then(|item| project.graph_of(*item));
        let turns = diary.until(self.noticed).iter().filter(|line| line.first >= self.first).filter_map(|line| {
            match line.what {
                What::Took(arrow) if items.contains(&arrow) => Some((arrow, arrow)),
                What::Detail(Detail::Answered(branch)) => match project.part(branch)? {
                    Part::Branch(it) => Some((it.from, branch)),
                    _ => None,
                },
                What::Detail(Detail::Turned(node, _)) => match graph?.body.part(node)? {
                    Part::RuleNode(it) if matches!(it.kind, RuleNodeKind::Condition(_)) => Some((node, node)),
                    Part::Task(_) => Some((node, node)),
                    _ => None,
                },
                _ => None,
            }
        });
        let (turns, mut culprits): (Vec<_>, Vec<Id>) =
            (turns.filter(|(it, _)| graph.is_some_and(|graph| graph.holds(*it))).collect(), Vec::new());
        for (item, _) in &turns {
            let own: Vec<Id> = turns.iter().filter(|(it, _)| it == item).map(|(_, way)| *way).collect();
            // A question that is only passed through gives the same answer each time.
            let wavers = own[0] == *item || own.iter().any(|way| *way != own[0]);
            culprits.extend((own.len() >= TO_AND_FRO && wavers && !culprits.contains(item)).then_some(*item));
        }
        culprits
    }
}

impl Trouble {
    /// What follows the agent's name, such as "flickers between Chase and Attack".
    pub fn predicate(&self, project: &Project) -> String {
        match self {
            Self::Flicker(items) => {
                let mut names: Vec<String> = Vec::new();
                for node in
                    items.iter().flat_map(|item| project.part(*item).and_then(|it| it.ends()).unwrap_or(vec![*item]))
                {
                    names.extend(Some(project.name_of(node)).filter(|name| !names.contains(name)));
                }
                match &names[..] {
                    [others @ .., last] if !others.is_empty() => {
                        format!("flickers between {} and {last}", others.join(", "))
                    }
                    _ => format!("enters {} over and over", names.concat()),
                }
            }
            Self::Blocked => "is stuck: it tries to move, and gets nowhere".to_owned(),
            Self::Stranded(state) => format!("is stuck in {}, whose activity has failed", project.name_of(*state)),
            Self::Failing { action, reason } => format!("keeps failing to {}: {reason}", project.name_of(*action)),
            Self::Fault(text) => format!("has a fault: {}", text.trim_end_matches('.')),
        }
    }

    pub fn advice(&self) -> &'static str {
        match self {
            Self::Flicker(_) => {
                "Make one side slower to act. Trees and rules remember nothing: where no cure fits, use two states, with “for” on the way back."
            }
            Self::Blocked => {
                "Something is in its way, or two of its actions pull against each other. Give the state an arrow with after."
            }
            Self::Stranded(_) => "No arrow leads on when it fails. Draw one from it, and label it failed.",
            Self::Failing { .. } => {
                "It is tried again at once. Wait between tries, or do something else when it fails."
            }
            Self::Fault(_) => "The agent carries on, here and in a game, but likely not as you meant.",
        }
    }

    /// Where to look.
    pub fn item(&self) -> Option<Id> {
        match self {
            Self::Flicker(items) => items.first().copied(),
            Self::Stranded(item) | Self::Failing { action: item, .. } => Some(*item),
            Self::Blocked | Self::Fault(_) => None,
        }
    }

    pub fn cures(&self, project: &Project, analysis: &Analysis) -> Vec<Fix> {
        let own = |item: &Id| project.graph_of(*item).filter(|graph| project.lender(graph.id).is_none());
        match self {
            // The way back is the one to slow, so that the first reaction stays quick.
            Self::Flicker(items) => (items.iter().rev().filter_map(|item| Some((own(item)?, *item))))
                .map(|(graph, item)| steadying(project, analysis, graph, item))
                .find(|cures| !cures.is_empty())
                .unwrap_or_default(),
            Self::Stranded(state) => Vec::from_iter(own(state).and_then(|graph| retry(graph, *state))),
            Self::Blocked | Self::Failing { .. } | Self::Fault(_) => Vec::new(),
        }
    }
}

fn fix(label: String, edit: Edit) -> Fix {
    Fix { label, edits: vec![edit] }
}

fn steadying(project: &Project, analysis: &Analysis, graph: &Graph, item: Id) -> Vec<Fix> {
    let name = graph.title(item).unwrap_or_default();
    match (&graph.body, graph.body.part(item)) {
        (_, Some(Part::Arrow(arrow))) => {
            let put = |arrow: Arrow| Edit::put(graph.id, arrow);
            let gap = with_gap(analysis, graph, &arrow).map(|condition| {
                fix(format!("Leave a gap: {name} when {condition}"), put(Arrow { condition, ..arrow.clone() }))
            });
            let trigger = Trigger::When { hold_for: "0.5 s".to_owned(), repeat: false };
            let held = (arrow.trigger == Trigger::default())
                .then(|| fix(format!("Add “for 0.5 s” to {name}"), put(Arrow { trigger, ..arrow.clone() })));
            let cooled = (arrow.cooldown.trim().is_empty()).then(|| {
                fix(
                    format!("Give {name} a cooldown of 2 s"),
                    put(Arrow { cooldown: "2 s".to_owned(), ..arrow.clone() }),
                )
            });
            [gap, held, cooled].into_iter().flatten().collect()
        }
        (Body::Behaviour(tree), Some(Part::Task(task))) => steadying_task(project, analysis, graph, tree, task),
        (body, _) if body.decides() == Some(&Decides::EveryTick) => {
            let decides = Decides::Every("0.4 s".to_owned());
            vec![fix(format!("Let {} decide every 0.4 s", graph.name), Edit::SetDecides { graph: graph.id, decides })]
        }
        (Body::Rules(rules), _) if rules.mode == Mode::Score(Scoring::Highest) => {
            let bonus = rules.bonus.trim();
            let code = if bonus.is_empty() { "0.1".to_owned() } else { format!("{bonus} + 0.1") };
            let edit = Edit::SetCode { site: Site::new(graph.id, graph.id, Slot::Bonus), code };
            vec![fix(format!("Raise the bonus of {} by 0.1", graph.name), edit)]
        }
        (_, Some(Part::RuleNode(mut node))) => match &mut node.kind {
            RuleNodeKind::Rule(rule)
                if !rule.activity.committed
                    && ends(project, analysis.steps(Site::new(graph.id, item, Slot::Activity))) =>
            {
                rule.activity.committed = true;
                vec![fix(format!("Commit {name}, so that it runs to its end"), Edit::put(graph.id, node))]
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

fn steadying_task(project: &Project, analysis: &Analysis, graph: &Graph, tree: &Behaviour, task: Task) -> Vec<Fix> {
    let (name, shape) = (task.title(), Shape::of(tree));
    let TaskKind::Action(activity) = &task.kind else { return Vec::new() };
    // A cooldown on the last resort would only leave the agent with nothing to do.
    let has_fallback = shape.way_up(task.id).any(|stem| {
        matches!(tree.tasks.get(stem.from).map(|parent| &parent.kind), Some(TaskKind::Selector { .. }))
            && shape.stems(stem.from).last().is_some_and(|last| last.id != stem.id)
    });
    let Some(stem) = shape.stem_to(task.id).filter(|_| has_fallback) else { return Vec::new() };
    let rest = Task::new(tree.tasks.next_order(), TaskKind::Cooldown("2 s".to_owned()));
    let stems = [Stem { to: rest.id, ..stem.clone() }, Stem::new(tree.stems.next_order(), rest.id, task.id)];
    let edits = [Edit::put(graph.id, rest)].into_iter().chain(stems.map(|stem| Edit::put(graph.id, stem))).collect();
    let can_commit = !activity.committed && ends(project, analysis.steps(Site::new(graph.id, task.id, Slot::Activity)));
    let committed = can_commit.then(|| {
        let kind = TaskKind::Action(Activity { committed: true, ..activity.clone() });
        fix(format!("Commit {name}, so that it runs to its end"), Edit::put(graph.id, Task { kind, ..task.clone() }))
    });
    committed.into_iter().chain([Fix { label: format!("Give {name} a cooldown of 2 s"), edits }]).collect()
}

/// Whether an activity is sure to come to an end. To commit one that is not would hold the agent in it for good.
fn ends(project: &Project, steps: &[Step]) -> bool {
    let is_lasting =
        |action| matches!(project.vocabulary.get(action).map(|it| &it.kind), Some(EntryKind::Action(it)) if it.lasting);
    steps.iter().all(|step| match &step.kind {
        StepKind::Do(call) => !is_lasting(call.action),
        StepKind::Wait { until, timeout } => matches!(until, Wait::Time(_)) || timeout.is_some(),
        StepKind::If { arms, otherwise } => {
            arms.iter().all(|(_, steps)| ends(project, steps)) && ends(project, otherwise)
        }
        StepKind::Run { .. } => false,
        _ => true,
    })
}

/// A lone comparison, made a fifth harder to meet.
fn with_gap(analysis: &Analysis, graph: &Graph, arrow: &Arrow) -> Option<String> {
    let Term::Apply(operator, operands) = &analysis.expression(Site::new(graph.id, arrow.id, Slot::Condition))?.term
    else {
        return None;
    };
    let direction = match operator {
        Operator::Less | Operator::AtMost => -1.0,
        Operator::Greater | Operator::AtLeast => 1.0,
        _ => return None,
    };
    let (bound, text) = (operands.get(1)?, &arrow.condition);
    let typed = text.get(bound.span.clone())?;
    let wider = match (&bound.term, leading_number(typed)) {
        (Term::Number(_), Some((number, rest))) if number != 0.0 => {
            let moved: f32 = format!("{:.3e}", number + direction * number.abs() / 5.0).parse().ok()?;
            format!("{moved}{rest}")
        }
        (Term::Value(_) | Term::Formula(_), _) => format!("{typed} * {}", if direction > 0.0 { "1.2" } else { "0.8" }),
        _ => return None,
    };
    Some(format!("{}{wider}{}", &text[..bound.span.start], &text[bound.span.end..]))
}

fn retry(graph: &Graph, state: Id) -> Option<Fix> {
    let Body::Machine(machine) = &graph.body else { return None };
    let order: Order = machine.arrows.next_order();
    let arrow =
        Arrow { trigger: Trigger::Failed, cooldown: "1 s".to_owned(), ..Arrow::new(order, Some(state), vec![state]) };
    Some(fix(format!("Try {} again, once a second", graph.title(state)?), Edit::put(graph.id, arrow)))
}
