use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::by_id::{ById, SavedItem};
use super::machine::SavedMachine;
use super::rules::SavedRules;
use super::scalars::is_default;
use super::tree::SavedTree;
use crate::{Body, Graph, Id, Order, Place};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a graph")]
pub(super) struct SavedGraph {
    name: String,
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    description: String,
    logic: SavedBody,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    layout: ById<SavedPlace>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum SavedBody {
    Machine(SavedMachine),
    Tree(SavedTree),
    Rules(SavedRules),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the place of a node")]
struct SavedPlace {
    at: [i32; 2],
}

impl SavedItem for SavedGraph {
    type Item = Graph;

    fn of(Graph { id: _, order, name, description, body, places }: &Graph) -> Self {
        let logic = match body {
            Body::Machine(machine) => SavedBody::Machine(machine.into()),
            Body::Tree(tree) => SavedBody::Tree(tree.into()),
            Body::Rules(rules) => SavedBody::Rules(rules.into()),
        };
        let layout = ById(places.iter().map(|(node, Place { x, y })| (*node, SavedPlace { at: [*x, *y] })).collect());
        Self { name: name.clone(), order: order.0, description: description.clone(), logic, layout }
    }

    fn into_item(self, id: Id) -> Graph {
        let Self { name, order, description, logic, layout } = self;
        let body = match logic {
            SavedBody::Machine(machine) => Body::Machine(machine.into()),
            SavedBody::Tree(tree) => Body::Tree(tree.into()),
            SavedBody::Rules(rules) => Body::Rules(rules.into()),
        };
        let places = layout.0.into_iter().map(|(node, SavedPlace { at: [x, y] })| (node, Place { x, y }));
        Graph { id, order: Order(order), name, description, body, places: Arc::new(places.collect()) }
    }
}
