//! The sandbox, driven by brains through their exported bytes.

mod actions;
mod by_hand;
mod edits;
mod rig;
mod samples;
mod senses;
