//! Stand-in players: what steers the player while the designer does not.

use crate::base::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Brain(Id),
    /// One of the scene's.
    Play(Id),
}

impl Driver {
    pub fn id(self) -> Id {
        let (Self::Brain(id) | Self::Play(id)) = self;
        id
    }
}
