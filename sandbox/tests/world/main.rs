//! The sandbox, driven by brains through their exported bytes.

mod actions;
mod bodies;
mod by_hand;
mod groups;
mod hostile;
mod movement;
mod objects;
mod showcase;
mod edits;
mod rig;
mod samples;
mod senses;
