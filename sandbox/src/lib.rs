//! The seeded, top-down world in which Wits brains are tried. It has no window, and no interpreter: its agents run the
//! exported bytes in `wits-runtime`, as they would in a game.
//!
//! A [`World`] is plain data. A clone that is given the same [`Input`] and [`Intervention`]s does exactly the same.
//!
//! This crate is internal to Wits: its API may change in any release.

mod actor;
mod binding;
mod body;
mod happening;
mod mind;
mod path;
mod perception;
mod player;
mod senses;
mod stage;
mod summary;
mod tasks;
mod terrain;
mod words;
mod world;

pub use actor::Actor;
pub use binding::{Brains, plainest};
pub use body::{Body, BodyId, Mark, RADIUS};
pub use glam::Vec2;
pub use happening::{Given, Happening, What};
pub use perception::{SIGHT_ANGLE, SIGHT_RANGE};
pub use player::Input;
pub use stage::{LAMP_RANGE, Noise, NoiseKind, Prop, Shot, Stage};
pub use summary::{Summary, Tally};
pub use tasks::Task;
pub use terrain::Terrain;
pub use words::Words;
pub use world::{Intervention, World};

pub const TICKS_PER_SECOND: u32 = 60;
/// The seconds in a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole ticks nearest to a time.
const fn ticks(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u64
}
