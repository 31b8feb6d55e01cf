//! The sandbox, driven by brains through their exported bytes.

mod actions;
mod bodies;
mod by_hand;
mod detail;
mod edits;
mod fencing;
mod groups;
mod hostile;
mod learning_fighter;
mod movement;
mod objects;
mod rig;
mod samples;
mod seized;
mod senses;
mod showcase;
mod stand_ins;
mod variants;
