//! Geometry of Wits graphs, with no window: what each card says and how large it is, where cards stand, how links run
//! between them, and where labels go.
//!
//! A module per kind of graph turns it into a kind-neutral sketch. Arranging gives the sketch's nodes their
//! rectangles, routing gives its links their paths, and the result is a [`Drawing`], which only needs painting.
//!
//! This crate is internal to Wits: its API may change in any release.

mod arrange;
mod card;
mod door;
mod drawing;
pub mod fonts;
mod index;
mod kinds;
mod label;
mod route;
mod sketch;

pub use arrange::{place_at, spread, tidied, tidy, tidy_some};
pub use card::{Card, Line, Mark, Tone};
pub use drawing::{Caption, Drawing, Flow, Key, Link, Node, Shape};
pub use label::Label;
pub use route::curve;
