//! What a merge could not decide. The project holds one side, and the other waits here for the designer to choose.

use serde_json::Value;

use crate::base::{Id, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub id: Id,
    pub order: Order,
    /// What it is about. None for the project's own options.
    pub item: Option<Id>,
    pub message: String,
    pub other: OtherSide,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OtherSide {
    Name(String),
    Deletion,
    /// The value at these keys of the saved form, which is null where the other side has none.
    Value {
        path: Vec<String>,
        value: Value,
    },
}

crate::base::item!(Conflict);
