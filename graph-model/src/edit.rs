//! The only way that a project changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::machine::Start;
use crate::rules::{Filter, Mode};
use crate::scene::{Attribute, Kind, Meeting, Scene};
use crate::tree::Decides;
use crate::world::Binding;
use crate::{
    Body, Brain, Code, Comment, Entry, EntryKind, Graph, Id, Look, Options, Part, Place, Project, Site, Waiver, limits,
    names,
};

/// One change. Each `Put` adds its item, or replaces the one with the same id.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    SetOptions(Options),
    PutEntry(Entry),
    PutBrain(Brain),
    PutScene(Scene),
    PutAttribute(Attribute),
    PutKind(Kind),
    PutMeeting(Meeting),
    PutTest(crate::testing::Test),
    PutVariant(crate::Variant),
    PutExperiment(crate::experiment::Experiment),
    /// With none, the entry goes by its name.
    Bind {
        entry: Id,
        binding: Option<Binding>,
    },
    PutGraph(Graph),
    PutPart {
        graph: Id,
        part: Box<Part>,
    },
    /// A whole machine's start arrow. A container's is part of its state.
    SetStart {
        graph: Id,
        start: Start,
    },
    SetDecides {
        graph: Id,
        decides: Decides,
    },
    SetMode {
        graph: Id,
        mode: Mode,
        filters: Vec<Filter>,
    },
    SetCode {
        site: Site,
        code: Code,
    },
    Move {
        graph: Id,
        places: Vec<(Id, Place)>,
    },
    SetLook {
        graph: Id,
        part: Id,
        look: Look,
    },
    PutComment {
        graph: Id,
        comment: Comment,
    },
    /// Names anything that has a name.
    Rename {
        item: Id,
        name: String,
    },
    /// Puts any item just before another of its sort in shown order, or last.
    Reorder {
        item: Id,
        before: Option<Id>,
    },
    /// Removes items of any sort, with whatever cannot stand without them.
    Remove(Vec<Id>),
    Waive(Waiver),
    /// Brings a waived warning back.
    Unwaive(Waiver),
    /// Settles a merge's conflict the other way. Removing it settles it as it stands.
    TakeOtherSide(Id),
    /// Takes on a whole project, such as the file after a change from outside. No rename is followed.
    Become(Box<Project>),
}

/// Why an edit was not made, in words for the designer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("That is no longer in the project.")]
    Missing,
    #[error("That does not belong in this kind of graph.")]
    WrongKind,
    #[error("{0}")]
    Refused(String),
}

impl Edit {
    pub fn put(graph: Id, part: impl Into<Part>) -> Self {
        Self::PutPart { graph, part: Box::new(part.into()) }
    }
}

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
            crate::scene::follow_renames(self, &mut project);
            crate::world::keep_through_renames(self, &mut project);
        }
        if project.node_count() > limits::NODES.max(self.node_count()) {
            return Err(EditError::Refused(format!("A project can hold at most {} nodes.", limits::NODES)));
        }
        if may_rename && !is_whole {
            names::follow_changes(self, &mut project)?;
            project.restore_loans(self);
        }
        Ok(project)
    }

    pub fn node_count(&self) -> usize {
        self.graphs.iter().map(|graph| graph.body.as_kind().node_count()).sum()
    }

    pub(crate) fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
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
            Edit::PutPart { graph, part } => self.graph_mut(graph)?.body.as_kind_mut().put(*part)?,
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
                let lent = ids.iter().filter_map(|id| self.libraries.get(*id)).flat_map(crate::Library::lent);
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

    fn remove(&mut self, ids: &BTreeSet<Id>) {
        let gone = |id: &Id| ids.contains(id);
        self.libraries.retain(|library| !gone(&library.id));
        self.conflicts.retain(|conflict| !gone(&conflict.id) && !conflict.item.as_ref().is_some_and(gone));
        self.scenes.retain(|scene| !gone(&scene.id));
        self.tests.retain(|test| !gone(&test.id));
        self.experiments.retain(|experiment| !gone(&experiment.id));
        self.remove_from_variants(|id| gone(&id));
        let rootless: Vec<Id> = self.brains.iter().filter(|brain| gone(&brain.root)).map(|brain| brain.id).collect();
        self.remove_from_world(|id| gone(&id) || rootless.contains(&id));
        self.brains.retain(|brain| !gone(&brain.id) && !gone(&brain.root));
        self.vocabulary.retain(|entry| !gone(&entry.id) && !entry.owner.as_ref().is_some_and(gone));
        self.vocabulary.update(
            |entry| entry.kind.landings().iter().any(gone),
            |entry| match &mut entry.kind {
                EntryKind::Event { carries } => carries.retain(|sense| !gone(sense)),
                EntryKind::Action(action) => action.reports.retain(|memory| !gone(memory)),
                _ => {}
            },
        );
        self.graphs.retain(|graph| !gone(&graph.id));
        self.graphs.update(
            |graph| ids.iter().any(|id| graph.holds(*id)),
            |graph| {
                graph.body.as_kind_mut().remove(ids);
                graph.comments.retain(|comment| !gone(&comment.id));
                graph.prune();
            },
        );
        self.remove_remnants(gone);
        self.remove_stray_waivers();
    }
}
