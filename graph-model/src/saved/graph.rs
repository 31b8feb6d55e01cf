//! What all graphs have, and the list of their kinds.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::behaviour::SavedBehaviour;
use super::by_id::{ById, SavedItem};
use super::machine::SavedMachine;
use super::mirror::{Mirror, mirror};
use super::net::SavedNet;
use super::planner::SavedPlanner;
use super::rules::SavedRules;
use super::scalars::{Lines, is_default};
use super::tree::SavedTree;
use crate::base::{Id, Order};
use crate::data::graph::{Body, Comment, Graph, Look, Place, TableLook, Tint};

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a graph")]
#[schemars(rename = "Graph")]
pub(super) struct SavedGraph {
    name: String,
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    description: String,
    logic: SavedBody,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    layout: ById<SavedLook>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    comments: ById<SavedComment>,
    #[serde(default, skip_serializing_if = "is_default")]
    table: SavedTable,
}

#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "the look of a rule table")]
#[schemars(rename = "TableLook")]
struct SavedTable {
    #[serde(default, skip_serializing_if = "is_default")]
    columns: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    outcome: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[schemars(rename = "Body")]
enum SavedBody {
    Machine(SavedMachine),
    Tree(SavedTree),
    Rules(SavedRules),
    BehaviourTree(SavedBehaviour),
    Planner(SavedPlanner),
    Net(SavedNet),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "the place and look of a node or a link")]
#[schemars(rename = "Look")]
struct SavedLook {
    #[serde(default, skip_serializing_if = "is_default")]
    at: Option<SavedPlace>,
    #[serde(default, skip_serializing_if = "is_default")]
    colour: Option<SavedTint>,
    #[serde(default, skip_serializing_if = "is_default")]
    folded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    bends: Vec<SavedPlace>,
    #[serde(default, skip_serializing_if = "is_default")]
    label: Option<SavedPlace>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a note or a comment box")]
#[schemars(rename = "Comment")]
struct SavedComment {
    order: i64,
    text: Lines,
    at: SavedPlace,
    width: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    height: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    colour: Option<SavedTint>,
}

type SavedPlace = [i32; 2];

mirror! {
    enum SavedTint "Tint" of Tint { Red, Orange, Yellow, Green, Blue, Violet }
}

fn saved(Place { x, y }: Place) -> SavedPlace {
    [x, y]
}

fn place([x, y]: SavedPlace) -> Place {
    Place { x, y }
}

impl SavedLook {
    fn of(at: Option<Place>, Look { tint, folded, bends, label }: &Look) -> Self {
        let bends = bends.iter().copied().map(saved).collect();
        Self { at: at.map(saved), colour: Mirror::save(tint), folded: *folded, bends, label: label.map(saved) }
    }

    fn into_look(self) -> Look {
        let (tint, bends) = (self.colour.load(), self.bends.iter().copied().map(place).collect());
        Look { tint, folded: self.folded, bends, label: self.label.map(place) }
    }
}

impl SavedItem for SavedComment {
    type Item = Comment;

    fn of(comment: &Comment) -> Self {
        let Comment { id: _, order, text, at, width, height, tint } = comment.clone();
        Self { order: order.0, text: Lines(text), at: saved(at), width, height, colour: Mirror::save(&tint) }
    }

    fn into_item(self, id: Id) -> Comment {
        let Self { order, text, at, width, height, colour } = self;
        let tint = colour.load();
        Comment { id, order: Order(order), text: text.0, at: place(at), width, height, tint }
    }
}

impl SavedItem for SavedGraph {
    type Item = Graph;

    fn of(graph: &Graph) -> Self {
        let Graph { id: _, order, name, description, body, places, looks, comments, table } = graph;
        let table = SavedTable { columns: table.columns.clone(), outcome: table.outcome.clone() };
        let logic = match body {
            Body::Machine(machine) => SavedBody::Machine(machine.into()),
            Body::Tree(tree) => SavedBody::Tree(tree.into()),
            Body::Rules(rules) => SavedBody::Rules(rules.into()),
            Body::Behaviour(tree) => SavedBody::BehaviourTree(Mirror::save(tree)),
            Body::Planner(planner) => SavedBody::Planner(Mirror::save(planner)),
            Body::Net(net) => SavedBody::Net(Mirror::save(net)),
        };
        let look = |part: &Id| (*part, SavedLook::of(graph.place(*part), graph.look(*part)));
        let (layout, comments) = (ById(places.keys().chain(looks.keys()).map(look).collect()), ById::of(comments));
        Self { name: name.clone(), order: order.0, description: description.clone(), logic, layout, comments, table }
    }

    fn into_item(self, id: Id) -> Graph {
        let Self { name, order, description, logic, layout, comments, table } = self;
        let table = TableLook { columns: table.columns, outcome: table.outcome };
        let body = match logic {
            SavedBody::Machine(machine) => Body::Machine(machine.into()),
            SavedBody::Tree(tree) => Body::Tree(tree.into()),
            SavedBody::Rules(rules) => Body::Rules(rules.into()),
            SavedBody::BehaviourTree(tree) => Body::Behaviour(tree.load()),
            SavedBody::Planner(planner) => Body::Planner(planner.load()),
            SavedBody::Net(net) => Body::Net(net.load()),
        };
        let places = Arc::new(layout.0.iter().filter_map(|(node, look)| Some((*node, place(look.at?)))).collect());
        let looks = layout.0.into_iter().map(|(part, look)| (part, look.into_look()));
        let looks = Arc::new(looks.filter(|(_, look)| !is_default(look)).collect());
        Graph {
            id,
            order: Order(order),
            name,
            description,
            body,
            places,
            looks,
            comments: comments.into_table(),
            table,
        }
    }
}
