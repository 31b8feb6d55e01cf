//! What a gesture asks for.

use egui::Pos2;
use wits_model::{Edit, Id, Slot};

use super::picker::Picker;
use crate::Command;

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

/// One undo step, and what follows it.
pub struct Plan {
    pub label: String,
    pub edits: Vec<Edit>,
    pub select: Option<Id>,
    /// To be typed, one after another.
    pub fields: Vec<Field>,
}

/// Something that can be typed over where it is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Field {
    pub item: Id,
    pub face: Face,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// A node's name, question or condition; or a link's label.
    Title,
    /// The title, only if it has an error.
    FaultyTitle,
    /// The title of a node, which also names this graph that it runs.
    TitleWithGraph(Id),
    /// A node's name, where its title may be something else.
    Name,
    /// Its activity, or failing that its main piece of code.
    Activity,
    Code(Slot),
}

/// Where a new node goes.
#[derive(Clone, Copy)]
pub struct Berth {
    pub centre: Pos2,
    pub parent: Option<Id>,
    /// The node to connect it from.
    pub from: Option<Id>,
}

impl Plan {
    pub fn new(label: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { label: label.into(), edits: edits.into_iter().collect(), select: None, fields: Vec::new() }
    }

    pub fn selecting(self, item: Id) -> Self {
        Self { select: Some(item), ..self }
    }

    /// Selects an item, and goes on to type its title.
    pub fn naming(self, item: Id) -> Self {
        Self { fields: vec![Field::title(item)], ..self.selecting(item) }
    }
}

impl Field {
    pub fn title(item: Id) -> Self {
        Self { item, face: Face::Title }
    }

    pub fn activity(item: Id) -> Self {
        Self { item, face: Face::Activity }
    }
}

impl From<Result<Plan, String>> for Intent {
    fn from(plan: Result<Plan, String>) -> Self {
        plan.map_or_else(Self::Refuse, Self::Change)
    }
}
