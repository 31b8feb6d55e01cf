//! Tables as JSON objects keyed by id.
//!
//! Items stand in the order of their random ids, so two branches that each add one seldom touch the same lines, and
//! reordering or renaming moves no text.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer, Serialize};

use crate::base::{Id, Item, Table};

pub(super) const USED_TWICE: &str = "An id is used twice";

/// The saved form of one item of a [`Table`]. Its id is its key.
pub(super) trait SavedItem {
    type Item: Item;

    fn of(item: &Self::Item) -> Self;
    fn into_item(self, id: Id) -> Self::Item;
}

#[derive(Serialize, PartialEq)]
#[serde(transparent)]
pub(super) struct ById<T>(pub BTreeMap<Id, T>);

impl<T> ById<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: SavedItem> ById<T> {
    pub fn of(table: &Table<T::Item>) -> Self {
        Self(table.iter().map(|item| (item.id(), T::of(item))).collect())
    }

    pub fn into_table(self) -> Table<T::Item> {
        self.0.into_iter().map(|(id, saved)| saved.into_item(id)).collect()
    }
}

impl<T> Default for ById<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

// A derived map would keep the last of two items with one id, and lose the other.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for ById<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Unique(PhantomData))
    }
}

struct Unique<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Unique<T> {
    type Value = ById<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with ids as its keys")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<ById<T>, A::Error> {
        let mut items = BTreeMap::new();
        while let Some(id) = map.next_key::<Id>()? {
            if items.contains_key(&id) {
                return Err(de::Error::custom(USED_TWICE));
            }
            items.insert(id, map.next_value()?);
        }
        Ok(ById(items))
    }
}
