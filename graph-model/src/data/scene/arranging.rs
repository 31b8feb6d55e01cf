//! Moving and copying the parts of a scene, whatever they are.

use std::collections::BTreeMap;

use super::{PLAYER, Scene};
use crate::base::{Id, Item, Table, numbered};
use crate::data::Position;

/// Adds a copy of each chosen item, and notes its id beside the original's.
fn copy<T: Item>(
    table: &mut Table<T>,
    chosen: &[Id],
    copies: &mut BTreeMap<Id, Id>,
    renew: impl Fn(&mut T, Id, &Table<T>),
) {
    for original in chosen {
        let (Some(mut item), id) = (table.get(*original).cloned(), Id::fresh()) else { continue };
        renew(&mut item, id, table);
        item.set_order(table.next_order());
        table.put(item);
        copies.insert(*original, id);
    }
}

impl Scene {
    /// Moves parts by so many metres.
    pub fn shift(&mut self, parts: &[Id], by: Position) {
        // To the centimetre, so that many small moves leave no long fractions in the file.
        let sum = |a: f32, b: f32| ((a + b) * 100.0).round() / 100.0;
        let shift = |at: &mut Position| *at = Position::new(sum(at.x, by.x), sum(at.y, by.y));
        for part in parts.iter().copied() {
            self.post_mut(part).into_iter().for_each(|post| shift(&mut post.at));
            self.objects.get_mut(part).into_iter().for_each(|object| shift(&mut object.at));
            self.routes.get_mut(part).into_iter().flat_map(|route| &mut route.points).for_each(shift);
            self.zones.get_mut(part).into_iter().flat_map(|zone| [&mut zone.from, &mut zone.to]).for_each(shift);
        }
    }

    /// Copies parts where they are, and gives the copies' ids. An agent that is copied with its route walks the copy.
    pub fn duplicate(&mut self, parts: &[Id], renames: bool) -> Vec<Id> {
        macro_rules! renew {
            () => {
                |it, id, others| {
                    it.id = id;
                    if renames {
                        it.name = numbered(&it.name, |name| others.iter().any(|other| other.name == name));
                    }
                }
            };
        }
        let mut copies = BTreeMap::new();
        copy(&mut self.agents, parts, &mut copies, renew!());
        copy(&mut self.routes, parts, &mut copies, renew!());
        copy(&mut self.zones, parts, &mut copies, renew!());
        copy(&mut self.objects, parts, &mut copies, |it, id, _| it.id = id);
        copy(&mut self.cues, parts, &mut copies, |it, id, _| it.id = id);
        for walker in copies.values().copied().chain((!renames).then_some(PLAYER)) {
            if let Some(post) = self.post_mut(walker) {
                post.route = post.route.map(|route| copies.get(&route).copied().unwrap_or(route));
            }
        }
        copies.into_values().collect()
    }

    /// Its agents, objects, routes, zones and cues, each sort in shown order.
    pub fn parts(&self) -> Vec<Id> {
        fn ids<T: Item>(table: &Table<T>) -> Vec<Id> {
            table.ordered().into_iter().map(Item::id).collect()
        }
        [ids(&self.agents), ids(&self.objects), ids(&self.routes), ids(&self.zones), ids(&self.cues)].concat()
    }
}
