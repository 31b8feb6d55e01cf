use serde::{Deserialize, Serialize};

use super::by_id::SavedItem;
use crate::scene::Scene;
use crate::{Id, Order};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scene")]
pub(super) struct SavedScene {
    name: String,
    order: i64,
}

impl SavedItem for SavedScene {
    type Item = Scene;

    fn of(Scene { id: _, order, name }: &Scene) -> Self {
        Self { name: name.clone(), order: order.0 }
    }

    fn into_item(self, id: Id) -> Scene {
        Scene { id, order: Order(self.order), name: self.name }
    }
}
