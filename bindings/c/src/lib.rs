//! The Wits runtime, behind a C header. `include/wits.h` is made from these files, and begins with the terms that every
//! function shares.
//!
//! Pointers come in as `Option`s of references wherever they can, so that `unsafe` is needed only for arrays and text.
//! Codes are plain integers, since a C caller could put any number in an enum.

mod agent;
mod crowd;
mod input;
mod items;
mod learning;
mod link;
mod output;
mod pointers;
mod program;
mod saved;
mod schedule;
mod status;
mod value;
mod variant;

/// The edition of this header. Later editions only add to it.
pub const WITS_VERSION: u32 = 1;

/// The library's `WITS_VERSION`. It fits a game whose header has the same one or a lower one.
#[unsafe(no_mangle)]
pub extern "C" fn wits_version() -> u32 {
    WITS_VERSION
}
