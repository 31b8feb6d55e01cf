//! The saved form: what is written reads back, and what cannot be read says why.

mod bad_files;
pub mod random;
mod round_trip;
mod schema;
