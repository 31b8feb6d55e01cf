//! The only way that a project changes: edits are made, with all that follows from them, or else refused.

mod bindings;
mod borrow;
mod conflicts;
mod document;
mod error;
mod loans;
mod parts;
mod relink;
mod remove;
mod rename;
mod retag;
mod rewrite;

use std::sync::Arc;

pub use document::{Change, Document, Gesture};
pub use error::EditError;

use crate::base::{Id, limits};
use crate::data::graph::{Body, Graph, Look};
use crate::data::{Library, Project, Waiver};
use crate::edit::Edit;
use bindings::keep_through_renames;
use rename::follow_changes;
use retag::follow_renames;

impl Project {
    /// The project after all of these edits, or why one of them cannot be made. Where they change a name, all code
    /// that used it follows.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Result<Self, EditError> {
        let mut project = self.clone();
        let (mut may_rename, mut is_whole) = (false, false);
        for edit in edits {
            may_rename |=
                matches!(edit, Edit::PutEntry(_) | Edit::PutGraph(_) | Edit::PutPart { .. } | Edit::Rename { .. });
            is_whole |= matches!(edit, Edit::Become(_));
            project.apply(edit)?;
        }
        if !is_whole {
            self.respect_loans(&project)?;
            follow_renames(self, &mut project);
            keep_through_renames(self, &mut project);
        }
        if project.node_count() > limits::NODES.max(self.node_count()) {
            return Err(EditError::Refused(format!("A project can hold at most {} nodes.", limits::NODES)));
        }
        if may_rename && !is_whole {
            follow_changes(self, &mut project)?;
            project.restore_loans(self);
        }
        Ok(project)
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        match edit {
            Edit::SetOptions(options) => self.options = options,
            Edit::PutEntry(entry) => self.vocabulary.put(entry),
            Edit::PutBrain(brain) => self.brains.put(brain),
            Edit::PutScene(scene) => {
                scene.check_limits().map_err(|error| EditError::Refused(error.to_string()))?;
                self.scenes.put(scene);
            }
            Edit::PutAttribute(attribute) => self.attributes.put(attribute),
            Edit::PutKind(kind) => self.kinds.put(kind),
            Edit::PutMeeting(meeting) => self.meetings.put(meeting),
            Edit::PutTest(test) => self.tests.put(test),
            Edit::PutVariant(variant) => self.variants.put(variant),
            Edit::PutExperiment(experiment) => self.experiments.put(experiment),
            Edit::Bind { entry, .. } if !self.vocabulary.contains(entry) => return Err(EditError::Missing),
            Edit::Bind { entry, binding } => self.bind(entry, binding),
            Edit::PutGraph(graph) => self.graphs.put(graph),
            Edit::PutPart { graph, part } => self.graph_mut(graph)?.body.put(*part)?,
            Edit::SetStart { graph, start } => match &mut self.graph_mut(graph)?.body {
                Body::Machine(machine) => machine.start = start,
                _ => return Err(EditError::WrongKind),
            },
            Edit::SetDecides { graph, decides } => match &mut self.graph_mut(graph)?.body {
                Body::Tree(tree) => tree.decides = decides,
                Body::Net(net) => net.decides = decides,
                _ => return Err(EditError::WrongKind),
            },
            Edit::SetMode { graph, mode, filters } => match &mut self.graph_mut(graph)?.body {
                Body::Rules(rules) => (rules.mode, rules.filters) = (mode, filters),
                _ => return Err(EditError::WrongKind),
            },
            Edit::SetCode { site, code } => *self.code_mut(site).ok_or(EditError::Missing)? = code,
            Edit::Move { graph, places } => {
                let graph = self.graph_mut(graph)?;
                if !places.iter().all(|(node, _)| graph.body.holds(*node)) {
                    return Err(EditError::Missing);
                }
                Arc::make_mut(&mut graph.places).extend(places);
            }
            Edit::SetLook { graph, part, look } => {
                let graph =
                    self.graph_mut(graph).ok().filter(|graph| graph.body.holds(part)).ok_or(EditError::Missing)?;
                let looks = Arc::make_mut(&mut graph.looks);
                _ = if look == Look::default() { looks.remove(&part) } else { looks.insert(part, look) };
            }
            Edit::PutComment { graph, comment } => self.graph_mut(graph)?.comments.put(comment),
            Edit::Rename { item, name } => *self.name_mut(item).ok_or(EditError::Missing)? = name,
            Edit::TakeOtherSide(conflict) => self.take_other_side(conflict)?,
            Edit::Become(project) => *self = *project,
            Edit::Reorder { item, before } => self.reorder(item, before)?,
            Edit::Remove(ids) => {
                let lent = ids.iter().filter_map(|id| self.libraries.get(*id)).flat_map(Library::lent);
                self.remove(&lent.chain(ids.iter().copied()).collect());
            }
            Edit::Waive(waiver) => self.waive(waiver)?,
            Edit::Unwaive(waiver) => _ = Arc::make_mut(&mut self.waivers).remove(&waiver),
        }
        Ok(())
    }

    fn graph_mut(&mut self, id: Id) -> Result<&mut Graph, EditError> {
        self.graphs.get_mut(id).ok_or(EditError::Missing)
    }

    fn reorder(&mut self, item: Id, before: Option<Id>) -> Result<(), EditError> {
        let found = match self.graph_of(item).map(|graph| graph.id) {
            Some(graph) => self.graph_mut(graph)?.body.reorder(item, before),
            None => {
                self.vocabulary.reorder(item, before)
                    || self.graphs.reorder(item, before)
                    || self.brains.reorder(item, before)
                    || self.scenes.reorder(item, before)
                    || self.attributes.reorder(item, before)
                    || self.kinds.reorder(item, before)
                    || self.meetings.reorder(item, before)
                    || self.tests.reorder(item, before)
                    || self.variants.reorder(item, before)
                    || self.experiments.reorder(item, before)
            }
        };
        found.then_some(()).ok_or(EditError::Missing)
    }

    pub(super) fn waive(&mut self, waiver: Waiver) -> Result<(), EditError> {
        self.title(waiver.item).ok_or(EditError::Missing)?;
        Arc::make_mut(&mut self.waivers).insert(waiver);
        Ok(())
    }
}
