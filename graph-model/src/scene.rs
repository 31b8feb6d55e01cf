//! A place in the sandbox in which brains are tried.

use crate::{Id, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub id: Id,
    pub order: Order,
    pub name: String,
}

crate::table::item!(Scene);
