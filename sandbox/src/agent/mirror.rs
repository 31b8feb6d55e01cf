//! A world that only mirrors a game. Its agents have no bodies, and each of their ticks is one that the game has run.

use std::sync::Arc;

use wits_model::Id;
use wits_model::scene::PLAYER;

use crate::Brains;

#[derive(Clone, Debug)]
pub enum Reflection {
    Tick(GameTick),
    /// It has left the game, or is no longer followed.
    Gone(Id),
}

#[derive(Clone, Debug)]
pub struct GameTick {
    pub who: Id,
    pub name: Arc<str>,
    /// If the game runs another version, the agent is only shown as it stands, since running it could mislead.
    pub brains: Arc<Brains>,
    /// The agent just before the tick.
    pub saved: Box<[u8]>,
    pub dt: f64,
    /// How many of its ticks the game dropped just before this one.
    pub missed: u32,
}

/// The id in a mirror of what a game knows by this handle.
pub fn mirrored_id(handle: u64) -> Id {
    if handle < PLAYER.to_bits() { Id::from_bits(handle) } else { Id::derived(&handle.to_le_bytes()) }
}
