//! A planner in words.

use serde_json::{Value, json};
use wits_model::planner::{Mode, Planner, Side};

use super::graphs::{Json, Words, lines};
use super::named;

impl Json for Planner {
    fn json(&self, graph: &Words) -> Value {
        let operators = self.operators().into_iter().map(|(node, operator)| {
            let fields = json!({
                "each": operator.each.trim(),
                "needs": operator.needs.trim(),
                "effects": lines(&operator.effects),
                "cost": operator.cost.trim(),
                "activity": lines(&operator.activity.code),
                "committed": operator.activity.committed,
                "opponent": operator.side == Side::Opponent,
            });
            named(node.id, graph.titles.one(node.id), fields)
        });
        let goals = self.goals().into_iter().map(|(node, goal)| {
            let fields =
                json!({"condition": goal.condition.trim(), "wanted": goal.wanted.trim(), "priority": goal.priority.trim()});
            named(node.id, graph.titles.one(node.id), fields)
        });
        let (room, depth, score) = match &self.mode {
            Mode::Plan => (Some(self.room), None, ""),
            Mode::LookAhead { depth, score } => (None, Some(depth), score.trim()),
        };
        json!({
            "kind": "planner",
            "mode": self.mode.noun(),
            "once": self.once,
            "budget": self.budget,
            "room": room,
            "depth": depth,
            "score": score,
            "avoid_for": self.avoid_for.trim(),
            "operators": Vec::from_iter(operators),
            "goals": Vec::from_iter(goals),
        })
    }
}
