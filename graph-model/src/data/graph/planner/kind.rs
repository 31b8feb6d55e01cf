//! A planner as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Mode, PlanNode, PlanNodeKind, Planner, Side};
use crate::base::{Code, Id, Slot};
use crate::data::graph::kind::Sort;
use crate::data::graph::{Activity, Kind, Role};

impl Kind for Planner {
    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn title(&self, id: Id) -> Option<String> {
        self.nodes.get(id).map(|node| node.name.clone())
    }

    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)> {
        match (item.map(|id| self.nodes.get(id).map(|node| &node.kind)), &self.mode) {
            (None, Mode::Plan) => vec![(Slot::Cooldown, &self.avoid_for)],
            (None, Mode::LookAhead { score, .. }) => vec![(Slot::Cooldown, &self.avoid_for), (Slot::Score, score)],
            (Some(Some(PlanNodeKind::Operator(it))), _) => vec![
                (Slot::Each, &it.each),
                (Slot::Condition, &it.needs),
                (Slot::Effects, &it.effects),
                (Slot::Cost, &it.cost),
                (Slot::Activity, &it.activity.code),
            ],
            (Some(Some(PlanNodeKind::Goal(it))), _) => {
                vec![(Slot::Condition, &it.condition), (Slot::Wanted, &it.wanted), (Slot::Priority, &it.priority)]
            }
            (Some(None), _) => Vec::new(),
        }
    }

    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code> {
        let Some(item) = item else {
            return match (slot, &mut self.mode) {
                (Slot::Cooldown, _) => Some(&mut self.avoid_for),
                (Slot::Score, Mode::LookAhead { score, .. }) => Some(score),
                _ => None,
            };
        };
        Some(match (slot, &mut self.nodes.get_mut(item)?.kind) {
            (Slot::Each, PlanNodeKind::Operator(it)) => &mut it.each,
            (Slot::Condition, PlanNodeKind::Operator(it)) => &mut it.needs,
            (Slot::Effects, PlanNodeKind::Operator(it)) => &mut it.effects,
            (Slot::Cost, PlanNodeKind::Operator(it)) => &mut it.cost,
            (Slot::Activity, PlanNodeKind::Operator(it)) => &mut it.activity.code,
            (Slot::Condition, PlanNodeKind::Goal(it)) => &mut it.condition,
            (Slot::Wanted, PlanNodeKind::Goal(it)) => &mut it.wanted,
            (Slot::Priority, PlanNodeKind::Goal(it)) => &mut it.priority,
            _ => return None,
        })
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.nodes.retain(|node| !ids.contains(&node.id));
    }
}

impl Sort for PlanNode {
    fn role(&self) -> Role {
        match self.operator().map(|operator| operator.side) {
            Some(Side::Own) => Role::Place,
            Some(Side::Opponent) => Role::Fitting,
            None => Role::Truth,
        }
    }

    fn noun(&self) -> &'static str {
        if self.goal().is_some() { "goal" } else { "operator" }
    }

    fn note(&self) -> &str {
        &self.note
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        Some(&mut self.name)
    }

    fn activity(&self) -> Option<&Activity> {
        Some(&self.operator()?.activity)
    }

    fn activity_mut(&mut self) -> Option<&mut Activity> {
        if let PlanNodeKind::Operator(operator) = &mut self.kind { Some(&mut operator.activity) } else { None }
    }
}
