//! Stand-in players: what steers the player while the designer does not.

use crate::testing::Move;
use crate::{Id, Order, Project};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Brain(Id),
    /// One of the scene's.
    Play(Id),
}

/// The keys that the designer once pressed, to be pressed again at the same ticks.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub id: Id,
    pub order: Order,
    pub name: String,
    /// Only the player's input counts.
    pub moves: Vec<Move>,
}

crate::table::item!(Play);

impl Driver {
    pub fn id(self) -> Id {
        let (Self::Brain(id) | Self::Play(id)) = self;
        id
    }

    /// None if it is gone.
    pub fn name(self, project: &Project, scene: Id) -> Option<String> {
        match self {
            Self::Brain(brain) => project.brains.get(brain).map(|it| it.name.clone()),
            Self::Play(play) => project.scenes.get(scene)?.plays.get(play).map(|it| it.name.clone()),
        }
    }
}
