//! The seeded, top-down world in which Wits brains are tried. It has no window, and no interpreter: its agents run the
//! exported bytes in `wits-runtime`, as they would in a game.
//!
//! A [`World`] is plain data. A clone that is given the same [`Input`] and [`Intervention`]s does exactly the same.
//!
//! This crate is internal to Wits: its API may change in any release.

mod actor;
mod binding;
mod body;
mod driving;
mod happening;
mod index;
mod intent;
mod laws;
mod letter;
mod mind;
mod mirror;
mod mix;
mod path;
mod perception;
mod player;
mod plots;
mod replay;
mod schedule;
mod senses;
mod stage;
mod summary;
mod tasks;
mod terrain;
mod thing;
mod track;
mod words;
mod world;

pub use actor::{Actor, Handling};
pub use binding::{Brains, plainest};
pub use body::{Body, Mark};
pub use glam::Vec2;
pub use happening::{Detail, Given, Happening, Trend, What};
pub use intent::Telegraph;
pub use laws::Make;
pub use letter::Intervention;
pub use mirror::{GameTick, Reflection, Remark, mirrored_id};
pub use mix::Mix;
pub use perception::{Perception, Sighting};
pub use player::Input;
pub use plots::Plots;
pub use schedule::Thinking;
pub use stage::{Noise, NoiseKind, Shot, Stage};
pub use summary::{Summary, Tally};
pub use tasks::Task;
pub use terrain::{CLEARANCE, Terrain, vector};
pub use thing::{Object, Thing, Zone};
pub use track::Track;
pub use words::Words;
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
