//! The kinds of graph that can be exported.

use wits_model::Body;

use crate::compile::Compile;
use crate::json::Json;

pub(crate) trait Exported: Compile + Json {}

impl<Kind: Compile + Json> Exported for Kind {}

pub(crate) fn of(body: &Body) -> &dyn Exported {
    match body {
        Body::Machine(it) => it,
        Body::Tree(it) => it,
        Body::Rules(it) => it,
        Body::Behaviour(it) => it,
        Body::Net(it) => it,

        Body::Planner(it) => it,
    }
}
