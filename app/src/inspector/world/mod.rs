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
pub use parts::{many, show as part, title as part_title};
pub use rules::{attribute, meeting};
pub use scene::show as scene;

use crate::Cx;

/// For a name that a form has just changed. False, with a word to the designer, if it is blank.
pub fn is_named(cx: &mut Cx, name: &str, was: &str) -> bool {
    let is_cleared = name.trim().is_empty() && name != was;
    if is_cleared {
        cx.notify("A name cannot be empty.");
    }
    !is_cleared
}
