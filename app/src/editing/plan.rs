//! A change that a gesture asks for, with what to select and type after it.

use wits_model::{Edit, Id, Slot, capitalised};

/// One undo step, and what follows it.
pub struct Plan {
    pub label: String,
    pub edits: Vec<Edit>,
    pub select: Option<Id>,
    /// To be typed, one after another.
    pub fields: Vec<Field>,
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

/// Something that can be typed over where it is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Field {
    pub item: Id,
    pub face: Face,
}

impl Field {
    pub fn title(item: Id) -> Self {
        Self { item, face: Face::Title }
    }

    pub fn activity(item: Id) -> Self {
        Self { item, face: Face::Activity }
    }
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

/// A line of a menu.
pub struct Choice {
    pub label: &'static str,
    pub ticked: bool,
    pub plan: Result<Plan, String>,
}

impl Choice {
    pub fn new(label: &'static str, ticked: bool, edit: Edit) -> Self {
        Self { label, ticked, plan: Ok(Plan::new(capitalised(label), [edit])) }
    }

    pub fn conversion(label: &'static str, ticked: bool, edits: Result<Vec<Edit>, String>) -> Self {
        Self { label, ticked, plan: edits.map(|edits| Plan::new(format!("Change into {label}"), edits)) }
    }
}
