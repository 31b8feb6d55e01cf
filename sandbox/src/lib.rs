//! The seeded, top-down world in which Wits brains are tried. It has no window, and no interpreter: its agents run the
//! exported bytes in `wits-runtime`, as they would in a game.
//!
//! A [`World`] is plain data. A clone that is given the same [`Input`] and [`Intervention`]s does exactly the same.
//!
//! From the lowest layer up:
//!
//! - `laws`: the project's kinds and attributes, made safe to run.
//! - `ground`: the floor, and the ways across it.
//! - `things`: the bodies, objects and zones that stand on it.
//! - `messages`: what passes between the layers above.
//! - `stage`: all of those together, and how a tick changes them.
//! - `agent`: from what a body senses, through its brain, to what it means to do.
//! - `player`: the same for the body that the designer steers.
//! - `world`: the stage with its agents and its player.
//! - `reports`: a world in words and figures.
//!
//! This crate is internal to Wits: its API may change in any release.

mod agent;
mod ground;
mod laws;
mod messages;
mod player;
mod reports;
mod stage;
mod things;
mod world;

pub use agent::actor::{Actor, Thinking};
pub use agent::binding::{Brains, plainest};
pub use agent::mirror::{GameTick, Reflection, mirrored_id};
pub use agent::perception::{Perception, Sighting};
pub use agent::tasks::Task;
pub use glam::Vec2;
pub use ground::terrain::{CLEARANCE, Terrain, vector};
pub use ground::track::Track;
pub use laws::Make;
pub use messages::happening::{Detail, Given, Happening, Remark, Trend, What};
pub use messages::letter::{Handling, Intervention};
pub use messages::mix::Mix;
pub use player::input::Input;
pub use reports::plots::Plots;
pub use reports::summary::{Summary, Tally};
pub use reports::words::Words;
pub use stage::{Noise, NoiseKind, Shot, Stage};
pub use things::body::{Body, Mark, Telegraph};
pub use things::object::Object;
pub use things::thing::Thing;
pub use things::zone::Zone;
pub use world::World;

pub const TICKS_PER_SECOND: u32 = 60;
/// The seconds in a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole ticks nearest to a time. One that is negative or no number is none, and the longest is years.
const fn ticks(seconds: f32) -> u64 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32 as u64
}

/// The first of the items that cost least.
fn least<T>(items: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (cost(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// A random stream that depends on the world's seed and on these numbers alone.
fn stream(seed: u64, salts: &[u64]) -> fastrand::Rng {
    salts
        .iter()
        .fold(fastrand::Rng::with_seed(seed), |mut random, salt| fastrand::Rng::with_seed(random.u64(..) ^ salt))
}
