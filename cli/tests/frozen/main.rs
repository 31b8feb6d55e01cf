//! What each release left in `frozen/` still opens, whole, and runs as it did. See the README there.

mod commands;
mod exports;
mod game;
mod projects;
mod recordings;
mod release;
