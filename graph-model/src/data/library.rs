//! Other projects whose vocabulary and graphs this one uses. What they lend stands among the project's own items, so
//! that nothing else has to tell them apart; but it cannot be changed here, and is not saved here.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::{Id, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    pub id: Id,
    pub order: Order,
    pub path: String,
    /// What the items that this project's code names were called when it was saved, so that it can follow a rename.
    pub names: BTreeMap<Id, String>,
    pub loan: Loan,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Loan {
    #[default]
    Unread,
    /// With the cause.
    Failed(String),
    /// The entries and graphs that came from it.
    Lent(Arc<BTreeSet<Id>>),
}

crate::base::item!(Library);

impl Library {
    pub fn new(order: Order, path: impl Into<String>) -> Self {
        Self { id: Id::fresh(), order, path: path.into(), names: BTreeMap::new(), loan: Loan::Unread }
    }

    pub fn file_name(&self) -> &str {
        self.path.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn lent(&self) -> impl Iterator<Item = Id> {
        let lent = if let Loan::Lent(items) = &self.loan { Some(items.iter().copied()) } else { None };
        lent.into_iter().flatten()
    }
}
