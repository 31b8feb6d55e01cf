//! What a run is made from: versions of the project, the designer's acts, or a game's ticks. A playhead plays them.

pub(crate) mod acts;
pub(crate) mod feed;
pub(crate) mod playhead;
pub(crate) mod version;
