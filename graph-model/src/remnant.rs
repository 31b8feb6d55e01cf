//! What an import could not carry over.

use foldhash::HashSet;

use crate::{Edit, Id, Order, Problem, Project, WarningKind};

/// A piece of another tool's file that cannot run. It stays on its node as text, and is a warning until discarded.
#[derive(Clone, Debug, PartialEq)]
pub struct Remnant {
    pub id: Id,
    pub order: Order,
    /// The node, link or graph that it was part of.
    pub item: Id,
    /// Where it stood in the imported file, counted from 1.
    pub line: u32,
    pub text: String,
    /// Why it cannot run, in words that follow "because".
    pub reason: String,
}

crate::table::item!(Remnant);

/// The most characters of a remnant that its warning quotes.
const QUOTED: usize = 60;

impl Project {
    pub fn remnants_on(&self, item: Id) -> Vec<&Remnant> {
        let mut remnants = self.remnants.ordered();
        remnants.retain(|remnant| remnant.item == item);
        remnants
    }

    pub fn remnant_warnings(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        check(self, &mut warnings);
        warnings
    }

    /// Removes these remnants, and any whose node is gone.
    pub(crate) fn remove_remnants(&mut self, gone: impl Fn(&Id) -> bool) {
        if !self.remnants.is_empty() {
            let items = self.graphs.iter().flat_map(|graph| graph.body.ids().into_iter().chain([graph.id]));
            let items: HashSet<Id> = items.collect();
            self.remnants.retain(|remnant| !gone(&remnant.id) && items.contains(&remnant.item));
        }
    }
}

pub(crate) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for Remnant { id, item, line, text, reason, .. } in project.remnants.ordered() {
        let graph = project.graphs.get(*item).or_else(|| project.graph_of(*item)).map(|graph| graph.id);
        let mut quoted = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some((end, _)) = quoted.char_indices().nth(QUOTED) {
            quoted.replace_range(end.., "…");
        }
        let message = format!("Imported line {line} is kept as text and does not run, because {reason}: {quoted}");
        problems
            .push(WarningKind::Remnant.on(graph, *item, message).with_fix("Discard it", vec![Edit::Remove(vec![*id])]));
    }
}
