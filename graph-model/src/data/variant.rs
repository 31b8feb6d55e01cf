//! Named sets of values for settings: Rookie and Veteran are one brain in two variants.

use std::collections::BTreeMap;

use super::Range;
use crate::base::{Id, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub description: String,
    /// By setting. One that is left out has the designer's value.
    pub values: BTreeMap<Id, VariantValue>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VariantValue {
    Flag(bool),
    Number(f32),
    /// Each agent draws its own number from this range.
    Between(Range),
    /// An option of the setting's choice.
    Option(Id),
    Point {
        x: f32,
        y: f32,
        z: f32,
    },
}

crate::base::item!(Variant);

impl Variant {
    pub fn new(name: impl Into<String>, order: Order) -> Self {
        Self { id: Id::fresh(), order, name: name.into(), description: String::new(), values: BTreeMap::new() }
    }

    /// With none, it leaves the setting alone.
    pub fn with(&self, setting: Id, value: Option<VariantValue>) -> Self {
        let mut variant = self.clone();
        variant.values.remove(&setting);
        variant.values.extend(value.map(|value| (setting, value)));
        variant
    }
}
