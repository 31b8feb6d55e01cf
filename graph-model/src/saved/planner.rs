//! Planners.

use super::mirror::{Items, Mirror, SavedActivity, mirror};
use super::scalars::Lines;
use crate::base::Id;
use crate::data::graph::planner::{Goal, Mode, Operator, PlanNode, PlanNodeKind, Planner, Side};

mirror! {
    struct SavedPlanner "Planner" "a planner" of Planner { mode: SavedMode, budget: u32, room: u32 }
    optional { once: bool, avoid_for: String, nodes: Items<SavedNode> }
}

mirror! {
    enum SavedMode "PlannerMode" of Mode { Plan, LookAhead { depth: u32, score: String } }
}

mirror! {
    item SavedNode "PlanNode" "an operator or a goal" of PlanNode { name: String, kind: SavedKind }
    optional { note: String }
}

mirror! {
    enum SavedKind "PlanNodeKind" of PlanNodeKind { Operator(operator: SavedOperator), Goal(goal: SavedGoal) }
}

mirror! {
    struct SavedOperator "Operator" "an operator" of Operator {}
    optional { each: String, needs: String, effects: Lines, cost: String, activity: SavedActivity, side: SavedSide }
}

mirror! {
    #[derive(Default)]
    enum SavedSide "OperatorSide" of Side { #[default] Own, Opponent }
}

mirror! {
    struct SavedGoal "PlanGoal" "a goal" of Goal {} optional { condition: String, wanted: String, priority: String }
}
