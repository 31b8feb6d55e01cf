//! The model's tests, as one binary.

mod checker;
mod edits;
mod language;
mod saved;
mod scenes;
