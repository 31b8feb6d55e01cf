//! What the commands print.

pub mod numbers;
pub mod print;
pub mod problems;
