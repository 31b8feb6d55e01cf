//! Variants in an export: small tables of values, beside the one copy of each graph.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Id;

#[derive(Debug, Serialize, Deserialize)]
pub struct Variant {
    pub id: Id,
    /// By the position of their setting among the values, in rising order.
    pub values: Vec<(usize, Preset)>,
}

/// What a variant makes a setting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Preset {
    Flag(bool),
    Number(f32),
    /// Each agent has its own place between these.
    Between(f32, f32),
    Option(u32),
    Point([f32; 3]),
}

impl Variant {
    pub(crate) fn preset(&self, setting: usize) -> Option<Preset> {
        self.values.binary_search_by_key(&setting, |(setting, _)| *setting).ok().map(|found| self.values[found].1)
    }
}
