//! A world in words and figures. Nothing here changes it.

pub(crate) mod plots;
pub(crate) mod summary;
pub(crate) mod words;
