//! What there is to say about behaviour trees, planners and nets, and their parts.

use wits_model::behaviour::{Task, TaskKind};
use wits_model::net::{Neuron, NeuronKind};
use wits_model::planner::{Mode, PlanNode, PlanNodeKind, Planner, Side};
use wits_model::{Activity, Id};

use super::{activity, marks};

type Facets = Vec<(&'static str, String)>;

fn doing(does: &Activity) -> Facets {
    vec![activity(does), marks([(does.committed, "committed")])]
}

pub(super) fn task(task: &Task) -> Facets {
    let held = match &task.kind {
        TaskKind::Action(does) => doing(does),
        TaskKind::Parallel { needs } => vec![("need", needs.words())],
        kind => kind.code().map(|(slot, code)| (slot.noun(), code.clone())).into_iter().collect(),
    };
    [vec![("name", task.name.clone()), ("kind", task.kind.noun().to_owned())], held].concat()
}

pub(super) fn planner(planner: &Planner) -> Facets {
    let mut facets = vec![
        ("mode", planner.mode.noun().to_owned()),
        marks([(planner.once, "once")]),
        ("budget", planner.budget.to_string()),
        ("room", planner.room.to_string()),
        ("cooldown", planner.avoid_for.clone()),
    ];
    if let Mode::LookAhead { depth, score } = &planner.mode {
        facets.extend([("depth", depth.to_string()), ("score", score.clone())]);
    }
    facets
}

pub(super) fn plan_node(node: &PlanNode) -> Facets {
    let name = ("name", node.name.clone());
    match node.kind.clone() {
        PlanNodeKind::Operator(it) => vec![
            name,
            ("for each", it.each),
            ("condition", it.needs),
            ("effects", it.effects),
            ("cost", it.cost),
            activity(&it.activity),
            marks([(it.activity.committed, "committed"), (it.side == Side::Opponent, "opponent")]),
        ],
        PlanNodeKind::Goal(it) => {
            vec![name, ("condition", it.condition), ("wanted while", it.wanted), ("priority", it.priority)]
        }
    }
}

/// `before` is the layer that feeds it.
pub(super) fn neuron(neuron: &Neuron, before: &[Id]) -> Facets {
    let weights: Vec<String> = before.iter().map(|from| neuron.weight(*from).to_string()).collect();
    let sum = vec![("bias", neuron.bias.to_string()), ("weights", weights.join(", "))];
    match &neuron.kind {
        NeuronKind::Input { code, range } => {
            vec![("input", code.clone()), ("range", format!("{} to {}", range.min, range.max))]
        }
        NeuronKind::Hidden { layer } => [vec![("layer", layer.to_string())], sum].concat(),
        NeuronKind::Output { name, activity } => [vec![("name", name.clone())], doing(activity), sum].concat(),
    }
}
