//! Seeded graphs of each kind.

use fastrand::Rng;
use wits_model::machine::{Arrow, Machine, State, StateKind};
use wits_model::rules::{Gate, Rule, RuleNode, RuleNodeKind, Rules, Wire};
use wits_model::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use wits_model::{Activity, Body, Graph, GraphKind, Id, Order};

const LABELS: [&str; 6] = ["done", "on noise", "health < 25", "after 2 s to 4 s", "not sees_enemy for 3 s", "in_range"];
const ACTIVITIES: [&str; 3] = ["", "patrol(route)", "say(\"Who is there?\")\nmove_to(spot)"];

pub fn graph(body: Body) -> Graph {
    Graph { body, ..Graph::new("Test", Order::nth(0), GraphKind::Machine) }
}

fn seeded(seed: u64) -> Rng {
    Id::seed(seed);
    Rng::with_seed(!seed)
}

fn activity(rng: &mut Rng) -> Activity {
    Activity::new(ACTIVITIES[rng.usize(..ACTIVITIES.len())])
}

pub fn machine(seed: u64, size: usize) -> Graph {
    let rng = &mut seeded(seed);
    let mut states: Vec<State> = Vec::new();
    for n in 0..size {
        let parent = (n > 1 && rng.bool()).then(|| states[rng.usize(..n.min(3))].id);
        let kind = if rng.u8(..8) == 0 { StateKind::Parallel } else { StateKind::Plain };
        states.push(State { kind, activity: activity(rng), ..State::new(format!("State {n}"), Order::nth(n), parent) });
    }
    let arrow = |n| {
        let source = (rng.u8(..12) > 0).then(|| states[rng.usize(..size)].id);
        let targets = (0..[0, 1, 1, 1, 1, 1, 1, 2][rng.usize(..8)]).map(|_| states[rng.usize(..size)].id).collect();
        let mut arrow = Arrow { interrupt: rng.u8(..10) == 0, ..Arrow::new(Order::nth(n), source, targets) };
        arrow.set_label(LABELS[rng.usize(..LABELS.len())]);
        arrow
    };
    let arrows = (0..size * 3 / 2).map(arrow).collect();
    graph(Body::Machine(Machine { arrows, states: states.into_iter().collect(), ..Machine::default() }))
}

/// Each node hangs from one of the `reach` before it, so a reach of 1 makes a chain.
pub fn tree(seed: u64, size: usize, reach: usize) -> Graph {
    let rng = &mut seeded(seed);
    let ids: Vec<Id> = (0..size).map(|_| Id::fresh()).collect();
    let mut branches = Vec::new();
    for n in 1..size {
        for _ in 0..if reach > 1 && rng.u8(..8) == 0 { 2 } else { 1 } {
            let from = ids[rng.usize(n.saturating_sub(reach)..n)];
            branches.push(Branch::new(Order::nth(n), from, ids[n], Answer::Under(format!("{n} m"))));
        }
    }
    let forks: std::collections::HashSet<Id> = branches.iter().map(|branch| branch.from).collect();
    let node = |(n, id): (usize, &Id)| {
        let leaf = TreeNodeKind::Leaf { name: format!("Leaf {n}"), activity: activity(rng) };
        let kind = if forks.contains(id) { TreeNodeKind::Question("enemy_distance".into()) } else { leaf };
        TreeNode { id: *id, ..TreeNode::new(Order::nth(n), kind) }
    };
    let nodes = ids.iter().enumerate().map(node).collect();
    graph(Body::Tree(Tree { nodes, branches: branches.into_iter().collect(), ..Tree::default() }))
}

pub fn rules(seed: u64, size: usize) -> Graph {
    let rng = &mut seeded(seed);
    let (mut nodes, mut wires) = (Vec::<RuleNode>::new(), Vec::new());
    for n in 0..size {
        let kind = match rng.u8(..7) {
            0..3 => RuleNodeKind::Condition(format!("sense_{n} > 1")),
            3 => RuleNodeKind::Gate(Gate::Any),
            4 => RuleNodeKind::Fact(format!("fact_{n}")),
            _ => RuleNodeKind::Rule(Rule { activity: activity(rng), ..Rule::new(format!("Rule {n}")) }),
        };
        let node = RuleNode::new(Order::nth(n), kind);
        let feeders = nodes.iter().rev().take(12).filter(|from| from.kind.refuses(&node.kind).is_none());
        wires.extend(rng.choose_multiple(feeders, 2).iter().map(|from| Wire::new(Order::nth(n), from.id, node.id)));
        nodes.push(node);
    }
    graph(Body::Rules(Rules {
        nodes: nodes.into_iter().collect(),
        wires: wires.into_iter().collect(),
        ..Rules::default()
    }))
}
