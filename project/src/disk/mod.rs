//! Single files: their paths, reading, writing and watching.

pub(crate) mod error;
pub(crate) mod paths;
pub(crate) mod read;
pub(crate) mod watch;
pub(crate) mod write;
