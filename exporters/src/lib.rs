//! The Wits compiler and its output formats.
//!
//! This crate is internal to Wits: its API may change in any release.

mod compile;
pub mod junit;
pub mod picture;
pub mod scxml;
mod xml;

pub use compile::{Names, export, export_analysed};
