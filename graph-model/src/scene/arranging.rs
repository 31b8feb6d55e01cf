//! Moving and copying the parts of a scene, whatever they are.

use std::collections::BTreeMap;

use super::{Position, Scene};
use crate::{Id, Item, Project, Table, unused_name};

/// Such as "Guard 3" beside "Guard 1" and "Guard 2".
pub fn numbered(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
    (1..)
        .map(|number| format!("{stem} {number}").trim_start().to_owned())
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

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
        for walker in copies.values().copied().chain((!renames).then_some(super::PLAYER)) {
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

    /// The same scene under a new name, sharing no id with this one.
    pub fn twin(&self, project: &Project) -> Self {
        let name = unused_name(&self.name, |name| project.scenes.iter().any(|scene| scene.name == name));
        let mut twin = Self { id: Id::fresh(), name, order: project.scenes.next_order(), ..self.clone() };
        twin.duplicate(&self.parts(), false);
        twin.remove(|part| part != super::PLAYER && self.holds(part));
        let renewed = |play: Id| Id::derived(format!("{play} in {}", twin.id).as_bytes());
        twin.plays = self.plays.iter().map(|play| super::Play { id: renewed(play.id), ..play.clone() }).collect();
        if let Some(super::Driver::Play(play)) = twin.player.as_mut().and_then(|player| player.driver.as_mut()) {
            *play = renewed(*play);
        }
        twin
    }
}
