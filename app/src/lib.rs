//! The Wits editor.
//!
//! [`Editor`] is the whole window. Each frame it hands every panel a [`Cx`], through which the panel reads the project
//! and asks for changes. No panel changes the project itself.
//!
//! This crate is internal to Wits: its API may change in any release.

pub mod canvas;
mod clipboard;
mod command;
mod context;
mod deletion;
mod editor;
mod files;
mod inspector;
mod kinds;
mod learn;
mod live;
pub mod play;
mod problems;
mod session;
mod sidebar;
mod stray_typing;
mod table;
pub mod theme;
mod to_do;
mod uses;
pub mod widgets;
mod window;

pub use command::Command;
pub use context::{Cx, Focus, Retraced, Selection};
pub use editor::Editor;
pub use live::{Live, Marks, Odds, Reading};
pub use session::Session;
