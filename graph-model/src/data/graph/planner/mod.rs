//! Planners: the designer says what each operator needs and brings about, and the agent finds the order.

mod kind;

use super::Activity;
use crate::base::{Code, Id, Order, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Planner {
    pub mode: Mode,
    /// It ends with its first plan or move. Otherwise it goes on to the next.
    pub once: bool,
    /// How many imagined states it may look at in one tick.
    pub budget: u32,
    /// How many imagined states one search can hold. Every agent has room for them.
    pub room: u32,
    /// How long a step that has failed is left out, in the graph's [`crate::Slot::Cooldown`]. Empty is no time.
    pub avoid_for: Code,
    pub nodes: Table<PlanNode>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// The cheapest way to the most pressing goal.
    Plan,
    /// The first step of the line with the best score, which is in the graph's [`crate::Slot::Score`]. Empty is 0.
    LookAhead { depth: u32, score: Code },
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlanNode {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub note: String,
    pub kind: PlanNodeKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlanNodeKind {
    Operator(Operator),
    Goal(Goal),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Operator {
    /// In [`crate::Slot::Condition`]. Empty is always.
    pub needs: Code,
    /// Steps that set senses or memory in imagination, in [`crate::Slot::Effects`].
    pub effects: Code,
    /// In [`crate::Slot::Cost`]. Empty is 1 in a plan, and 0 in looking ahead.
    pub cost: Code,
    /// A choice memory, in [`crate::Slot::Each`]. The operator is tried once for each of its options.
    pub each: Code,
    pub activity: Activity,
    pub side: Side,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Own,
    /// It is only ever imagined, in looking ahead.
    Opponent,
}

/// In looking ahead, it is an ending that scores its priority.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Goal {
    /// What is so once it is reached, in [`crate::Slot::Condition`].
    pub condition: Code,
    /// When it is worth pursuing, in [`crate::Slot::Wanted`]. Empty is always.
    pub wanted: Code,
    /// In [`crate::Slot::Priority`]. Empty is 0.
    pub priority: Code,
}

crate::base::item!(PlanNode);

impl Default for Planner {
    fn default() -> Self {
        let (budget, room, avoid_for) = (Self::USUAL_BUDGET, Self::USUAL_ROOM, "5 s".to_owned());
        Self { mode: Mode::Plan, once: false, budget, room, avoid_for, nodes: Table::default() }
    }
}

impl Planner {
    const USUAL_BUDGET: u32 = 200;
    const USUAL_ROOM: u32 = 256;
    pub const MOST_BUDGET: u32 = 1_000_000;
    pub const MOST_ROOM: u32 = 32_768;
    pub const MOST_DEPTH: u32 = 32;

    /// In shown order.
    pub fn operators(&self) -> Vec<(&PlanNode, &Operator)> {
        self.nodes.ordered().into_iter().filter_map(|node| Some((node, node.operator()?))).collect()
    }

    /// In shown order.
    pub fn goals(&self) -> Vec<(&PlanNode, &Goal)> {
        self.nodes.ordered().into_iter().filter_map(|node| Some((node, node.goal()?))).collect()
    }

    pub fn has_opponent(&self) -> bool {
        self.nodes.iter().filter_map(|node| node.operator()).any(|operator| operator.side == Side::Opponent)
    }
}

impl Mode {
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Plan => "plan",
            Self::LookAhead { .. } => "look ahead",
        }
    }
}

impl PlanNode {
    pub fn new(order: Order, name: impl Into<String>, kind: PlanNodeKind) -> Self {
        Self { id: Id::fresh(), order, name: name.into(), note: String::new(), kind }
    }

    pub fn operator(&self) -> Option<&Operator> {
        if let PlanNodeKind::Operator(operator) = &self.kind { Some(operator) } else { None }
    }

    pub fn goal(&self) -> Option<&Goal> {
        if let PlanNodeKind::Goal(goal) = &self.kind { Some(goal) } else { None }
    }
}
