//! The Wits compiler and its output formats.

pub mod scxml;
