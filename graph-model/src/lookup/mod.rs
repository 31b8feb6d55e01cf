//! What takes a whole project to answer, but none of its code: what an id stands for, what names what, and how to
//! say it in words.

mod column;
mod experiments;
mod items;
mod links;
mod measures;
pub(crate) mod names;
mod picks;
mod references;
mod rows;
mod scenes;
mod signs;
mod tags;
mod values;

pub use column::Column;
pub use links::Link;
pub use references::Reference;
