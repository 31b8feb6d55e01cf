//! Geometry of Wits graphs, with no window: what each card says and how large it is, where cards stand, how links run
//! between them, and where labels go.
//!
//! A module per kind of graph turns it into a kind-neutral sketch. Arranging gives the sketch's nodes their
//! rectangles, routing gives its links their paths, and the result is a [`Drawing`], which only needs painting.
//!
//! This crate is internal to Wits: its API may change in any release.

mod arrange;
mod card;
mod comment;
mod door;
mod drawing;
mod figure;
mod fold;
pub mod fonts;
mod index;
mod kinds;
mod label;
mod link;
mod palette;
mod route;
mod sketch;

pub use arrange::{fitted, newcomers, place_at, point_at, spread, tidied, tidy, tidy_some, tidying, unfolding};
pub use card::{Card, Line, Mark, Tone};
pub use comment::Sticky;
pub use drawing::{Caption, Drawing, Flow, Key, Node, Shape};
pub use figure::{Figure, Trace, declared_range, fitted_to_input};
pub use label::{Label, Tally};
pub use link::Link;
pub use palette::Palette;
pub use route::curve;
