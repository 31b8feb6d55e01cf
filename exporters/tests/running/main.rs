//! What brains do, seen through exported bytes.

mod activities;
mod bad_bytes;
mod crowds;
mod edits;
mod enemies;
mod exports;
mod game;
mod input;
mod machines;
mod mistakes;
mod routines;
mod saves;
mod schedules;
mod shortcuts;
mod tree_into_rules;
mod trees_and_rules;
mod values;
