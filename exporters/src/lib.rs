//! The Wits compiler and its output formats.
//!
//! This crate is internal to Wits: its API may change in any release.

mod bindings;
mod compile;
mod format;
mod json;
pub mod junit;
mod kinds;
pub mod picture;
pub mod scxml;
pub mod sizes;
pub mod table;
mod xml;

pub use compile::{Names, export, export_analysed};
pub use format::{Format, export_as};
