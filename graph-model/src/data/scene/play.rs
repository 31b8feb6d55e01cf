//! Recorded input, for a stand-in player.

use crate::base::{Id, Order};
use crate::data::moves::Move;

/// The keys that the designer once pressed, to be pressed again at the same ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub id: Id,
    pub order: Order,
    pub name: String,
    /// Only the player's input counts.
    pub moves: Vec<Move>,
}

crate::base::item!(Play);
