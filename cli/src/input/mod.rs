//! From arguments to the files and the items that they name.

pub mod labour;
pub mod open;
pub mod pick;
