//! What there is to say about a graph and each of its parts.

use std::collections::HashMap;

use wits_model::behaviour::Stem;
use wits_model::machine::{Arrow, Hierarchy, State, StateKind, Trigger};
use wits_model::rules::Wire;
use wits_model::tree::{Answer, Decides, TreeNodeKind};
use wits_model::{Body, Graph, Id, Part, Role};

use super::{Described, activity, marks, rules, thinkers};

pub(super) fn describe(graph: &Graph, all: &mut Vec<Described>) {
    let hierarchy = if let Body::Machine(machine) = &graph.body { Some(Hierarchy::of(machine)) } else { None };
    let names =
        |ids: &[Id]| ids.iter().map(|id| graph.title(*id).unwrap_or("?".to_owned())).collect::<Vec<_>>().join(", ");
    let start =
        |of: Option<Id>| ("start", hierarchy.as_ref().map(|it| names(&it.start_targets(of))).unwrap_or_default());
    let mut facets = match &graph.body {
        Body::Machine(machine) => vec![start(None), ("start steps", machine.start.steps.clone())],
        Body::Rules(rules) => vec![
            ("mode", rules.mode.noun().to_owned()),
            ("filters", Vec::from_iter(rules.filters.iter().map(|filter| filter.noun())).join(", then ")),
            ("bonus", rules.bonus.clone()),
            ("threshold", rules.threshold.clone()),
        ],
        Body::Behaviour(tree) => vec![marks([(tree.once, "once")])],
        Body::Planner(planner) => thinkers::planner(planner),
        Body::Tree(_) | Body::Net(_) => graph.body.decides().map(deciding).into_iter().collect(),
    };
    facets.push(("description", graph.description.clone()));
    all.push(Described::new(graph.id, graph.body.kind().noun(), &graph.name, facets));

    let layers = if let Body::Net(net) = &graph.body { net.layers() } else { Vec::new() };
    let layers: Vec<Vec<Id>> = layers.iter().map(|layer| layer.iter().map(|neuron| neuron.id).collect()).collect();
    let feeding: HashMap<Id, &[Id]> =
        layers.windows(2).flat_map(|pair| pair[1].iter().map(|neuron| (*neuron, &pair[0][..]))).collect();
    for part in graph.body.parts() {
        let (mut facets, rivalry) = match &part {
            Part::State(it) => {
                let parent = it.parent.and_then(|parent| graph.body.part(parent));
                let is_region = matches!(parent, Some(Part::State(State { kind: StateKind::Parallel, .. })));
                (
                    [state(it), vec![("container", names(it.parent.as_slice())), start(Some(it.id))]].concat(),
                    it.parent.filter(|_| is_region),
                )
            }
            Part::Arrow(it) => {
                let ends = vec![("source", names(it.source.as_slice())), ("target", names(&it.targets))];
                ([ends, arrow(it)].concat(), Some(it.source.unwrap_or(graph.id)))
            }
            Part::TreeNode(node) => match &node.kind {
                TreeNodeKind::Question(code) => (vec![("question", code.clone())], None),
                TreeNodeKind::Chance => (vec![learning(node.learns())], None),
                TreeNodeKind::Leaf { name, activity: does } => {
                    (vec![("name", name.clone()), activity(does), marks([(does.committed, "committed")])], None)
                }
            },
            Part::Branch(it) => {
                let facets = vec![("answer", it.answer.label())];
                (facets, matches!(it.answer, Answer::Under(_) | Answer::Is(_)).then_some(it.from))
            }
            Part::RuleNode(node) => (rules::node(&node.kind), (part.role() == Role::Rule).then_some(graph.id)),
            Part::Wire(wire) => (rules::wire(wire), None),
            Part::Task(task) => (thinkers::task(task), None),
            Part::Stem(stem) => (vec![("weight", stem.weight.clone())], Some(stem.from)),
            Part::PlanNode(node) => (thinkers::plan_node(node), node.goal().map(|_| graph.id)),
            Part::Neuron(it) => (thinkers::neuron(it, feeding.get(&it.id).copied().unwrap_or_default()), None),
        };
        facets.push(("note", part.note().to_owned()));
        let mut title = graph.title(part.id()).unwrap_or_default();
        if let Part::Branch(branch) = &part {
            title += &format!(" → {}", names(&[branch.to]));
        }
        all.push(Described {
            within: Some(graph.id),
            rivalry,
            ..Described::new(link_key(&part), part.noun(), &title, facets)
        });
    }
}

fn deciding(decides: &Decides) -> (&'static str, String) {
    match decides {
        Decides::EveryTick => ("deciding", "all the time".to_owned()),
        Decides::Every(interval) => ("deciding", format!("every {interval}")),
        Decides::Once => ("deciding", "once".to_owned()),
    }
}

fn learning(learning: Option<wits_model::Learning>) -> (&'static str, String) {
    ("learning", learning.map(|it| it.to_string()).unwrap_or_default())
}

/// A wire, a stem or a branch is known by what it joins, so one that is drawn again is no change, and one that is moved is two.
fn link_key(part: &Part) -> Id {
    match part {
        Part::Wire(Wire { from, to, .. }) | Part::Stem(Stem { from, to, .. }) => {
            Id::derived(format!("{from}{to}").as_bytes())
        }
        Part::Branch(branch) => Id::derived(format!("{}{}{}", branch.id, branch.from, branch.to).as_bytes()),
        _ => part.id(),
    }
}

fn state(state: &State) -> Vec<(&'static str, String)> {
    let (failed, deep) =
        (state.kind == StateKind::Final { failed: true }, state.kind == StateKind::History { deep: true });
    vec![
        ("entry steps", state.entry.clone()),
        activity(&state.activity),
        ("exit steps", state.exit.clone()),
        ("start steps", state.start.steps.clone()),
        marks([(state.activity.committed, "committed"), (failed, "failed"), (deep, "deep")]),
        learning(state.learns()),
    ]
}

fn arrow(arrow: &Arrow) -> Vec<(&'static str, String)> {
    let repeats = matches!(arrow.trigger, Trigger::When { repeat: true, .. });
    vec![
        ("label", arrow.label()),
        ("steps", arrow.steps.clone()),
        marks([
            (arrow.interrupt, "interrupt"),
            (arrow.suspend, "suspend"),
            (arrow.inside, "stay inside"),
            (repeats, "repeat"),
        ]),
        ("cooldown", arrow.cooldown.clone()),
    ]
}
