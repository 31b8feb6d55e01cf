//! The forms of scenes, of what stands in them, and of how the vocabulary reaches them.

mod binding;
mod detail;
mod driver;
mod effects;
mod kind;
mod parts;
mod pickers;
mod rules;
mod scene;

pub use binding::show as binding;
pub use driver::drivers;
pub use kind::show as kind;
pub use parts::{many, show as part};
pub use rules::{attribute, meeting};
pub use scene::show as scene;
