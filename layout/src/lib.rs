//! Geometry of Wits graphs, with no window.

pub mod fonts;
