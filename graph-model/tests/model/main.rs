//! The model's tests, as one binary.

mod bindings;
mod checker;
mod edits;
mod language;
mod rule_table;
mod saved;
mod scenes;
