//! Items by id, in an order that survives merging.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Id;

/// Where an item stands among its rivals. Keys leave gaps, so that a move rewrites one item and branches merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Order(pub i64);

impl Order {
    const GAP: i64 = 1024;

    pub fn nth(position: usize) -> Self {
        Self((position as i64 + 1) * Self::GAP)
    }

    /// A key between two neighbours, if there is room for one.
    pub fn between(before: Option<Self>, after: Option<Self>) -> Option<Self> {
        match (before, after) {
            (None, None) => Some(Self::nth(0)),
            (Some(before), None) => before.0.checked_add(Self::GAP).map(Self),
            (None, Some(after)) => after.0.checked_sub(Self::GAP).map(Self),
            (Some(before), Some(after)) => {
                Some(Self(before.0.midpoint(after.0))).filter(|middle| before < *middle && *middle < after)
            }
        }
    }
}

/// Something that a [`Table`] can hold.
pub trait Item: Clone {
    fn id(&self) -> Id;
    fn order(&self) -> Order;
    fn set_order(&mut self, order: Order);
}

/// Implements [`Item`] for structs with `id` and `order` fields.
macro_rules! item {
    ($($name:ty),+) => {$(
        impl $crate::Item for $name {
            fn id(&self) -> $crate::Id {
                self.id
            }

            fn order(&self) -> $crate::Order {
                self.order
            }

            fn set_order(&mut self, order: $crate::Order) {
                self.order = order;
            }
        }
    )+};
}
pub(crate) use item;

/// Items by id. Copies share what they have not changed, which makes a snapshot of a whole project cheap.
#[derive(Clone, Debug)]
pub struct Table<T>(Arc<BTreeMap<Id, Arc<T>>>);

impl<T: Item> Table<T> {
    pub fn get(&self, id: Id) -> Option<&T> {
        self.0.get(&id).map(Arc::as_ref)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        self.contains(id).then(|| Arc::make_mut(&mut self.0).get_mut(&id).map(Arc::make_mut))?
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0.contains_key(&id)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The items in no meaningful order. See [`Self::ordered`].
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.values().map(Arc::as_ref)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.keys().copied()
    }

    /// The items in their shown order.
    pub fn ordered(&self) -> Vec<&T> {
        let mut items: Vec<&T> = self.iter().collect();
        items.sort_by_cached_key(|item| item.order());
        items
    }

    /// The key that puts a new item after all others.
    pub fn next_order(&self) -> Order {
        let last = self.iter().map(Item::order).max();
        Order::between(last, None).or(last).unwrap_or_default()
    }

    /// Adds the item, or replaces the one with its id.
    pub fn put(&mut self, item: T) {
        Arc::make_mut(&mut self.0).insert(item.id(), Arc::new(item));
    }

    pub fn remove(&mut self, id: Id) -> bool {
        self.contains(id) && Arc::make_mut(&mut self.0).remove(&id).is_some()
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        if !self.iter().all(&keep) {
            Arc::make_mut(&mut self.0).retain(|_, item| keep(item));
        }
    }

    /// Changes the items that `affected` picks, and leaves the rest shared.
    pub fn update(&mut self, affected: impl Fn(&T) -> bool, mut change: impl FnMut(&mut T)) {
        if self.iter().any(&affected) {
            let items = Arc::make_mut(&mut self.0).values_mut();
            items.filter(|item| affected(item)).for_each(|item| change(Arc::make_mut(item)));
        }
    }

    /// Makes a change to every item, and leaves shared those that it does not alter.
    pub fn rewrite(&mut self, change: impl Fn(&mut T))
    where
        T: PartialEq,
    {
        let altered = self.iter().filter_map(|item| {
            let mut copy = item.clone();
            change(&mut copy);
            (copy != *item).then_some(copy)
        });
        altered.collect::<Vec<_>>().into_iter().for_each(|item| self.put(item));
    }

    /// Moves an item to just before another, or to the end. False if this table does not hold it.
    pub(crate) fn reorder(&mut self, id: Id, before: Option<Id>) -> bool {
        if !self.contains(id) || before == Some(id) {
            return self.contains(id);
        }
        let others = self.ordered().into_iter().filter(|item| item.id() != id);
        let mut others: Vec<(Id, Order)> = others.map(|item| (item.id(), item.order())).collect();
        let position = others.iter().position(|(other, _)| Some(*other) == before).unwrap_or(others.len());
        let key_at = |position: Option<usize>| others.get(position?).map(|(_, order)| *order);
        let keys = match Order::between(key_at(position.checked_sub(1)), key_at(Some(position))) {
            Some(key) => vec![(id, key)],
            None => {
                others.insert(position, (id, Order::default()));
                others.iter().enumerate().map(|(position, (id, _))| (*id, Order::nth(position))).collect()
            }
        };
        for (id, key) in keys {
            if let Some(item) = self.get_mut(id) {
                item.set_order(key);
            }
        }
        true
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: PartialEq> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&Arc<T>, &Arc<T>)| Arc::ptr_eq(a, b) || a == b;
        Arc::ptr_eq(&self.0, &other.0)
            || (self.0.len() == other.0.len() && self.0.values().zip(other.0.values()).all(same))
    }
}

impl<T: Item> FromIterator<T> for Table<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Arc::new(items.into_iter().map(|item| (item.id(), Arc::new(item))).collect()))
    }
}
