//! The Wits compiler and its output formats.
//!
//! `compile` makes the bytes that the runtime loads. `json`, `bindings` and [`sizes`] describe those, and `format` picks
//! among the files for a game. [`scxml`], [`table`], [`picture`] and [`junit`] are for other tools and for people.
//!
//! This crate is internal to Wits: its API may change in any release.

mod bindings;
mod compile;
mod format;
mod json;
pub mod junit;
pub mod picture;
pub mod scxml;
pub mod sizes;
pub mod table;
mod xml;

pub use compile::{Names, export, export_analysed};
pub use format::{Format, export_as};
