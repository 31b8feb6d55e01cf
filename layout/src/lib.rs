//! Geometry of Wits graphs, with no window.
