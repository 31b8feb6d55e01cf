//! The sandbox, driven by brains through their exported bytes.

mod actions;
mod bodies;
mod by_hand;
mod detail;
mod edits;
mod groups;
mod hostile;
mod movement;
mod objects;
mod rig;
mod samples;
mod senses;
mod showcase;
mod variants;
