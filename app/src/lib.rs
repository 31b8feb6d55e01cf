//! The Wits editor.
//!
//! [`Editor`] is the whole window. Each frame it hands every panel a `Cx`, through which the panel reads the project
//! and asks for changes. No panel changes the project itself.
//!
//! From the lowest layer up, each using only those before it:
//!
//! 1. `theme` has the colours, sizes and fonts, and `session` the open project, the commands and `Cx`.
//! 2. `widgets` are the controls. `items` adds, copies and deletes things for any panel.
//! 3. `editing` is what a gesture on a graph can ask for, and `forms` has the pieces of a form.
//! 4. `kinds` makes of those the gestures and the forms of each kind of graph.
//! 5. The panels: `canvas`, `table`, `sidebar`, `learn`, `play` and `inspector`.
//! 6. `window` gives the panels their places, `files` opens and saves what it shows, and `editor` runs each frame.
//!
//! This crate is internal to Wits: its API may change in any release.

mod canvas;
mod editing;
mod editor;
mod files;
mod forms;
mod inspector;
mod items;
mod kinds;
mod learn;
mod play;
mod session;
mod sidebar;
mod table;
mod theme;
mod widgets;
mod window;

pub use editor::Editor;
pub use session::{Command, Focus, Live, Marks, Selection, Session};
use session::{Cx, Odds, Reading};
pub use theme::app_icon;
