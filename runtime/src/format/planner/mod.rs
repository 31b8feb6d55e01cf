//! A planner in an export.

#[cfg(feature = "planner")]
mod layout;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

#[cfg(feature = "planner")]
pub(crate) use self::layout::{Aim, Cell, Clause, Gauge, Move, PlannerLayout, Signs, Usage, Word};
use super::{Activity, Expression, Id, Place, Step};

#[derive(Debug, Serialize, Deserialize)]
pub struct Planner {
    pub mode: Mode,
    pub once: bool,
    /// How many states it may look at in a tick.
    pub budget: usize,
    /// How long a step that has failed is left out.
    pub avoid_for: Option<Expression>,
    pub operators: Vec<Operator>,
    pub goals: Vec<Goal>,
    #[cfg(feature = "planner")]
    #[serde(skip)]
    pub layout: PlannerLayout,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Mode {
    /// `room` is how many states a search can hold.
    Plan {
        room: usize,
    },
    LookAhead {
        depth: usize,
        score: Expression,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Operator {
    pub id: Id,
    pub needs: Condition,
    /// Only sets and jumps.
    pub effects: Vec<Step>,
    pub cost: Expression,
    pub each: Option<Each>,
    pub activity: Activity,
    pub is_opponents: bool,
}

/// The choice memory for each of whose options an operator is tried.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Each {
    pub memory: Place,
    pub options: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Goal {
    pub id: Id,
    pub condition: Condition,
    /// With no parts, always.
    pub wanted: Expression,
    pub priority: Expression,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Condition {
    /// With no parts, it holds.
    pub code: Expression,
    /// For each part that `and` joins at the top of the code, the operators whose effects might make it true.
    pub suppliers: Vec<Vec<usize>>,
}

#[cfg(feature = "tools")]
impl Goal {
    /// An id has one source text, and a goal's is its condition. So `wanted` goes by an id that is made from the goal's.
    pub fn wanted_id(goal: Id) -> Id {
        Id(goal.0.map(|byte| !byte))
    }
}
