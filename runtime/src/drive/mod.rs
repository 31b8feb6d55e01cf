//! What a game does with one agent.

mod input;
mod life;
mod state;
mod variant;
