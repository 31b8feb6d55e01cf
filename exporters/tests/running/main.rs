//! What brains do, seen through exported bytes.

mod activities;
mod bad_bytes;
mod chaining;
mod crowds;
mod edits;
mod enemies;
mod exports;
mod fuzzy;
mod game;
mod input;
mod learning;
mod machines;
mod matching;
mod mistakes;
mod routines;
mod saves;
mod schedules;
mod scores;
mod shortcuts;
mod tables;
mod tree_into_rules;
mod trees_and_rules;
mod values;
mod variants;
