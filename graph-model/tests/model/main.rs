//! The model's tests, as one binary.

mod checker;
mod saved;
mod scenes;
mod sketch;
