//! What a gesture asks for.

use wits_model::Id;

use super::picker::Picker;
use crate::Command;
use crate::editing::{Field, Plan};

pub enum Intent {
    Change(Plan),
    Type(Field),
    Pick(Picker),
    /// Bring this into view.
    Seek(Id),
    /// Fit the graph, once this frame's changes are made.
    Refit,
    /// Delete these, after showing what uses them.
    Delete(Vec<Id>),
    /// Show this container alone, or with None the whole graph.
    Enter(Option<Id>),
    /// Open this other graph.
    Open(Id),
    Run(Command),
    Refuse(String),
}

impl From<Result<Plan, String>> for Intent {
    fn from(plan: Result<Plan, String>) -> Self {
        plan.map_or_else(Self::Refuse, Self::Change)
    }
}
