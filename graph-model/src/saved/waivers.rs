//! Waivers, as the kinds of warning that are waived on each item.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::by_id::ById;
use crate::base::Id;
use crate::data::{Waiver, WarningKind};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub(super) struct SavedKind(WarningKind);

impl From<SavedKind> for &'static str {
    fn from(kind: SavedKind) -> Self {
        kind.0.key()
    }
}

impl TryFrom<String> for SavedKind {
    type Error = String;

    fn try_from(key: String) -> Result<Self, String> {
        let kind = WarningKind::ALL.iter().find(|kind| kind.key() == key);
        kind.map(|kind| Self(*kind)).ok_or_else(|| format!("\"{key}\" is not a kind of warning"))
    }
}

pub(super) fn of(waivers: &BTreeSet<Waiver>) -> ById<Vec<SavedKind>> {
    let mut items: BTreeMap<Id, Vec<SavedKind>> = BTreeMap::new();
    for waiver in waivers {
        items.entry(waiver.item).or_default().push(SavedKind(waiver.kind));
    }
    ById(items)
}

pub(super) fn into_set(saved: ById<Vec<SavedKind>>) -> BTreeSet<Waiver> {
    let on_item =
        |(item, kinds): (Id, Vec<SavedKind>)| kinds.into_iter().map(move |kind| Waiver { item, kind: kind.0 });
    saved.0.into_iter().flat_map(on_item).collect()
}
