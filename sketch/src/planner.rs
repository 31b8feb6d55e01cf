//! Planners, a node to a line.

use wits_model::planner::{Goal, Mode, Operator, PlanNode, PlanNodeKind, Planner, Side};
use wits_model::{Body, Order};

use crate::Sketch;

impl Sketch {
    /// An operator is its name, then marks after ` | `: `needs`, `effects`, `cost`, `each`, `do`, `committed`, `opponent`.
    /// A goal is `Name | goal condition`, then `wanted` and `priority`. A line that starts with `*` has the planner's own
    /// marks: `once`, `budget`, `room`, `avoid`, `ahead depth` and then `score`.
    pub fn planner(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut planner = Planner::default();
        for (n, line) in lines.iter().enumerate() {
            let mut parts = line.as_ref().split(" | ");
            let name = parts.next().unwrap();
            let marks = parts.map(|mark| mark.split_once(' ').unwrap_or((mark, "")));
            if name == "*" {
                marks.for_each(|(mark, text)| mark_planner(&mut planner, mark, text));
            } else {
                let mut kind = PlanNodeKind::Operator(Operator::default());
                marks.for_each(|(mark, text)| mark_node(&mut kind, mark, text.to_owned()));
                planner.nodes.put(PlanNode::new(Order::nth(n), name, kind));
            }
        }
        self.graph(name, Body::Planner(planner))
    }
}

fn mark_planner(planner: &mut Planner, mark: &str, text: &str) {
    match (mark, &mut planner.mode) {
        ("once", _) => planner.once = true,
        ("budget", _) => planner.budget = text.parse().unwrap(),
        ("room", _) => planner.room = text.parse().unwrap(),
        ("avoid", _) => planner.avoid_for = text.to_owned(),
        ("ahead", mode) => *mode = Mode::LookAhead { depth: text.parse().unwrap(), score: String::new() },
        ("score", Mode::LookAhead { score, .. }) => *score = text.to_owned(),
        _ => panic!("this planner has no mark {mark}"),
    }
}

fn mark_node(kind: &mut PlanNodeKind, mark: &str, text: String) {
    match (mark, kind) {
        ("goal", kind) => *kind = PlanNodeKind::Goal(Goal { condition: text, ..Goal::default() }),
        ("wanted", PlanNodeKind::Goal(goal)) => goal.wanted = text,
        ("priority", PlanNodeKind::Goal(goal)) => goal.priority = text,
        ("needs", PlanNodeKind::Operator(it)) => it.needs = text,
        ("effects", PlanNodeKind::Operator(it)) => it.effects = text,
        ("cost", PlanNodeKind::Operator(it)) => it.cost = text,
        ("each", PlanNodeKind::Operator(it)) => it.each = text,
        ("do", PlanNodeKind::Operator(it)) => it.activity.code = text,
        ("committed", PlanNodeKind::Operator(it)) => it.activity.committed = true,
        ("opponent", PlanNodeKind::Operator(it)) => it.side = Side::Opponent,
        _ => panic!("this node has no mark {mark}"),
    }
}
