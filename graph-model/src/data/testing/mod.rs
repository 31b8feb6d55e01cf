//! Runs that are kept as tests, and what is expected of them.

mod sign;

pub use sign::{Comparison, Sign};

use super::moves::Move;
use crate::base::{Id, Order};

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub take: Take,
    pub expectations: Vec<Expectation>,
}

crate::base::item!(Test);

/// All that it takes, with a project, to play a run again.
#[derive(Clone, Debug, PartialEq)]
pub struct Take {
    pub venue: Venue,
    pub seed: u32,
    pub seconds: f32,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Scene(Id),
    /// One graph with no scene.
    Alone(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// With none, any agent will do; and for [`Demand::Always`] all must.
    pub who: Option<Id>,
    pub demand: Demand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Demand {
    /// Seconds from the start.
    Reaches {
        sign: Sign,
        within: f32,
    },
    Always(Sign),
    Never(Sign),
    /// One agent shows each of these in turn. Other things may come between.
    InOrder(Vec<Sign>),
}

impl Venue {
    /// The one agent of a graph that runs alone.
    pub const LONE_AGENT: Id = Id::from_bits(0x10_0000);

    /// The scene or the graph.
    pub fn id(self) -> Id {
        let (Self::Scene(id) | Self::Alone(id)) = self;
        id
    }
}

impl Demand {
    pub fn signs(&self) -> &[Sign] {
        match self {
            Self::Reaches { sign, .. } | Self::Always(sign) | Self::Never(sign) => std::slice::from_ref(sign),
            Self::InOrder(signs) => signs,
        }
    }

    pub fn signs_mut(&mut self) -> &mut [Sign] {
        match self {
            Self::Reaches { sign, .. } | Self::Always(sign) | Self::Never(sign) => std::slice::from_mut(sign),
            Self::InOrder(signs) => signs,
        }
    }
}
