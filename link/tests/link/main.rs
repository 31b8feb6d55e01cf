//! Both ends, over real loopback sockets.

mod bad_editors;
mod bad_games;
mod rig;
mod together;
