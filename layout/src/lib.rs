//! Geometry of Wits graphs, with no window: what each card says and how large it is, where cards stand, how links run
//! between them, and where labels go.
//!
//! From the lowest layer up:
//!
//! - [`fonts`] measures text, and `parts` are the cards, links and comments that hold it. `palette` colours them.
//! - `sketch`: those parts, before they have places. `kinds` makes one from each kind of graph.
//! - `route` gives a sketch's links their paths, and `arrange` gives its nodes their rectangles.
//! - `drawing`: the result, which only needs painting.
//! - `edits`: new places for a graph to keep, such as Tidy's.
//!
//! This crate is internal to Wits: its API may change in any release.

mod arrange;
mod drawing;
mod edits;
pub mod fonts;
mod kinds;
mod palette;
mod parts;
mod route;
mod sketch;

pub use drawing::Drawing;
pub use edits::{newcomers, spread, tidied, tidy, tidy_some, tidying, unfolding};
pub use palette::Palette;
pub use parts::card::{Card, Line, Mark, Tone};
pub use parts::comment::{Sticky, fitted};
pub use parts::figure::{Figure, Trace, declared_range, fitted_to_input};
pub use parts::key::Key;
pub use parts::label::{Label, Tally};
pub use parts::link::Link;
pub use parts::node::{Caption, Node, Shape};
pub use parts::place::{place_at, point_at};
pub use route::curve;
pub use sketch::Flow;
