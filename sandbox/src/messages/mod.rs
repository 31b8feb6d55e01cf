//! What passes between the parts of a world: intents go to the stage, letters to brains, and happenings to the log.

pub(crate) mod happening;
pub(crate) mod intent;
pub(crate) mod letter;
pub(crate) mod mix;
