//! Each subcommand is a module with its `Args` and its `run`.

pub mod check;
pub mod diff;
pub mod distil;
pub mod export;
pub mod import;
pub mod inspect;
pub mod learn;
pub mod merge;
pub mod run;
pub mod samples;
pub mod sim;
pub mod sweep;
pub mod teach;
pub mod test;
pub mod to_do;
pub mod tune;
