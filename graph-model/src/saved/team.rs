//! Libraries, and what a merge has left undecided.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::by_id::{ById, SavedItem};
use super::scalars::is_default;
use crate::base::{Id, Order};
use crate::data::{Conflict, Library, Loan, OtherSide};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a library")]
#[schemars(rename = "Library")]
pub(super) struct SavedLibrary {
    path: String,
    order: i64,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    names: ById<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a conflict of a merge")]
#[schemars(rename = "Conflict")]
pub(super) struct SavedConflict {
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    on: Option<Id>,
    message: String,
    other: SavedOtherSide,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "OtherSide")]
enum SavedOtherSide {
    Name(String),
    Deletion,
    Value { path: Vec<String>, value: Value },
}

impl SavedItem for SavedLibrary {
    type Item = Library;

    fn of(Library { id: _, order, path, names, loan: _ }: &Library) -> Self {
        Self { path: path.clone(), order: order.0, names: ById(names.clone()) }
    }

    fn into_item(self, id: Id) -> Library {
        Library { id, order: Order(self.order), path: self.path, names: self.names.0, loan: Loan::Unread }
    }
}

impl SavedItem for SavedConflict {
    type Item = Conflict;

    fn of(conflict: &Conflict) -> Self {
        let Conflict { id: _, order, item, message, other } = conflict.clone();
        let other = match other {
            OtherSide::Name(name) => SavedOtherSide::Name(name),
            OtherSide::Deletion => SavedOtherSide::Deletion,
            OtherSide::Value { path, value } => SavedOtherSide::Value { path, value },
        };
        Self { order: order.0, on: item, message, other }
    }

    fn into_item(self, id: Id) -> Conflict {
        let other = match self.other {
            SavedOtherSide::Name(name) => OtherSide::Name(name),
            SavedOtherSide::Deletion => OtherSide::Deletion,
            SavedOtherSide::Value { path, value } => OtherSide::Value { path, value },
        };
        Conflict { id, order: Order(self.order), item: self.on, message: self.message, other }
    }
}
