//! A net as the rest of the model sees it.

use std::collections::BTreeSet;

use super::{Net, Neuron, NeuronKind};
use crate::base::{Code, Id, Slot};
use crate::data::graph::kind::Sort;
use crate::data::graph::tree::Decides;
use crate::data::graph::{Activity, Kind, Role};

impl Kind for Net {
    fn node_count(&self) -> usize {
        self.neurons.len()
    }

    fn title(&self, id: Id) -> Option<String> {
        Some(match &self.neurons.get(id)?.kind {
            NeuronKind::Input { code, .. } => code.trim().to_owned(),
            NeuronKind::Output { name, .. } => name.clone(),
            NeuronKind::Hidden { .. } => self.layers().iter().enumerate().find_map(|(number, layer)| {
                Some(format!("Neuron {number}.{}", 1 + layer.iter().position(|neuron| neuron.id == id)?))
            })?,
        })
    }

    fn codes(&self, item: Option<Id>) -> Vec<(Slot, &Code)> {
        match (item.and_then(|id| self.neurons.get(id)).map(|neuron| &neuron.kind), &self.decides) {
            (Some(NeuronKind::Input { code, .. }), _) => vec![(Slot::Input, code)],
            (Some(NeuronKind::Output { activity, .. }), _) => vec![(Slot::Activity, &activity.code)],
            (_, Decides::Every(interval)) if item.is_none() => vec![(Slot::Interval, interval)],
            _ => Vec::new(),
        }
    }

    fn code_mut(&mut self, item: Option<Id>, slot: Slot) -> Option<&mut Code> {
        match (slot, item.and_then(|id| self.neurons.get_mut(id)).map(|neuron| &mut neuron.kind), &mut self.decides) {
            (Slot::Input, Some(NeuronKind::Input { code, .. }), _) => Some(code),
            (Slot::Activity, Some(NeuronKind::Output { activity, .. }), _) => Some(&mut activity.code),
            (Slot::Interval, _, Decides::Every(interval)) if item.is_none() => Some(interval),
            _ => None,
        }
    }

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        self.neurons.retain(|neuron| !ids.contains(&neuron.id));
        self.neurons.update(
            |neuron| neuron.weights.keys().any(|from| ids.contains(from)),
            |neuron| neuron.weights.retain(|from, _| !ids.contains(from)),
        );
    }
}

impl Sort for Neuron {
    fn role(&self) -> Role {
        if self.activity().is_some() { Role::Place } else { Role::Fitting }
    }

    fn noun(&self) -> &'static str {
        match self.kind {
            NeuronKind::Input { .. } => "input",
            NeuronKind::Hidden { .. } => "neuron",
            NeuronKind::Output { .. } => "output",
        }
    }

    fn note(&self) -> &str {
        &self.note
    }

    fn name_mut(&mut self) -> Option<&mut String> {
        if let NeuronKind::Output { name, .. } = &mut self.kind { Some(name) } else { None }
    }

    fn activity(&self) -> Option<&Activity> {
        if let NeuronKind::Output { activity, .. } = &self.kind { Some(activity) } else { None }
    }

    fn activity_mut(&mut self) -> Option<&mut Activity> {
        if let NeuronKind::Output { activity, .. } = &mut self.kind { Some(activity) } else { None }
    }

    fn relink(&mut self, replaced: &dyn Fn(Id) -> Id) {
        self.weights = self.weights.iter().map(|(from, weight)| (replaced(*from), *weight)).collect();
    }
}
