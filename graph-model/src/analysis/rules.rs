//! What a rule graph's code says of its order and its outputs.

use super::{Analysis, Term};
use crate::base::{Id, Site, Slot, flow};
use crate::data::graph::rules::{FuzzySet, Rules};
use crate::data::{EntryKind, Project, Range, Variable};

impl Rules {
    /// The nodes, each before all that depend on it, by a wire or by reading a fact. A node on a loop is the error.
    pub fn sorted(&self, graph: Id, analysis: &Analysis) -> Result<Vec<Id>, Id> {
        let nodes: Vec<Id> = self.nodes.ordered().into_iter().map(|node| node.id).collect();
        let wires = self.wires.ordered().into_iter().map(|wire| (wire.from, wire.to));
        let reads = nodes.iter().flat_map(|node| {
            let sites = [Slot::Condition, Slot::Input].map(|slot| Site::new(graph, *node, slot));
            sites.into_iter().flat_map(|site| analysis.facts_read(site)).map(|fact| (fact, *node))
        });
        flow::sorted(nodes.iter().copied(), wires.chain(reads))
    }

    /// What the centroid of an output is taken over: its memory's range, or else as far as its sets' corners reach.
    pub fn range_of(&self, project: &Project, analysis: &Analysis, graph: Id, output: Id) -> Option<Range> {
        let memory = analysis.output(graph, output).and_then(|memory| project.vocabulary.get(memory));
        let declared = memory.and_then(|memory| match memory.kind {
            EntryKind::Memory(Variable::Number { range, .. }) => range,
            _ => None,
        });
        let declared = declared.filter(|range| range.min.is_finite() && range.max.is_finite());
        declared.or_else(|| FuzzySet::extent(self.sets_of(output).into_iter().map(|(_, set)| set)))
    }
}

impl Analysis {
    /// The memory that an output sets.
    pub fn output(&self, graph: Id, node: Id) -> Option<Id> {
        if let Term::Value(memory) = self.expression(Site::new(graph, node, Slot::Output))?.term {
            Some(memory)
        } else {
            None
        }
    }
}
