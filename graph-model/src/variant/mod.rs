//! Named sets of values for settings: Rookie and Veteran are one brain in two variants.

mod check;
mod values;

use std::collections::BTreeMap;

pub(crate) use check::check;

use crate::{Id, Order, Project, Range};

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

crate::table::item!(Variant);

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

impl Project {
    /// Removes variants, and what the others say of settings that are gone.
    pub(crate) fn remove_from_variants(&mut self, gone: impl Fn(Id) -> bool) {
        self.variants.retain(|variant| !gone(variant.id));
        self.variants.rewrite(|variant| variant.values.retain(|setting, _| !gone(*setting)));
    }

    /// Makes all that names an entry or an option name the one that replaces it.
    pub(crate) fn relink_variants(&mut self, replaced: impl Fn(Id) -> Id) {
        let relinked = |(setting, value): (&Id, &VariantValue)| match *value {
            VariantValue::Option(option) => (replaced(*setting), VariantValue::Option(replaced(option))),
            value => (replaced(*setting), value),
        };
        self.variants.rewrite(|variant| variant.values = variant.values.iter().map(relinked).collect());
    }
}
