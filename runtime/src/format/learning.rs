//! The chance nodes in an export whose weights learn.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Learner {
    pub graph: usize,
    pub node: usize,
    pub rate: f32,
    /// The bounds of each link's factor, which lie either side of 1.
    pub least: f32,
    pub most: f32,
    /// For how many seconds a choice can be rewarded.
    pub remembers: f32,
}
