//! The frame of the window: its bars, the places of its panels, and what floats over them.

mod dock;
mod help;
mod notices;
pub mod start;
mod tile;
mod to_do;
mod top_bar;
mod workspace;

pub use help::Help;
pub use notices::Notices;
pub use top_bar::file_title;
pub use workspace::Workspace;
