//! The changes that can be asked of a project. They are only data here: `apply` makes them.

mod graphs;
mod scenes;

use crate::base::{Code, Id, Site};
use crate::data::experiment::Experiment;
use crate::data::graph::machine::Start;
use crate::data::graph::rules::{Filter, Mode};
use crate::data::graph::tree::Decides;
use crate::data::graph::{Comment, Graph, Look, Part, Place};
use crate::data::scene::{Attribute, Kind, Meeting, Scene};
use crate::data::testing::Test;
use crate::data::world::Binding;
use crate::data::{Brain, Entry, Options, Project, Variant, Waiver};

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
    PutTest(Test),
    PutVariant(Variant),
    PutExperiment(Experiment),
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

impl Edit {
    pub fn put(graph: Id, part: impl Into<Part>) -> Self {
        Self::PutPart { graph, part: Box::new(part.into()) }
    }
}
