//! What the player and the agents have in common.

use std::ops::Deref;
use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::{SceneAgent, Stat, Tag};
use wits_model::world::Line;

use crate::laws::{AMMO, HEALTH};
use crate::{DT, Thing, Track};

/// Radians a second.
const TURN_SPEED: f32 = 7.0;

/// None is the team of agents that name none.
pub(crate) type Team = Option<Tag>;

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub(crate) thing: Thing,
    pub(crate) team: Team,
    /// A director has only the outline of a body: it takes no room, and nobody senses it.
    pub is_director: bool,
    /// The tick at which it died.
    pub(crate) died: Option<u64>,
    /// A unit direction.
    pub facing: Vec2,
    /// Metres a second, as it means to go.
    pub velocity: Vec2,
    /// As the scene has it, or as it was spawned.
    pub card: Arc<SceneAgent>,
    pub is_spawned: bool,
    /// What it is saying, and the tick at which it stops.
    pub speech: Option<(Arc<str>, u64)>,
    /// The last time that it was hurt, and where the attacker stood.
    pub hit: Option<Mark>,
    pub telegraph: Option<Telegraph>,
    /// The line that it blocks.
    pub guard: Option<Line>,
    /// The last time that it blocked a blow, and where the attacker stood.
    pub blocked: Option<Mark>,
    pub route: Option<Arc<Track>>,
    /// The metres that it has followed its route for.
    pub progress: Option<f32>,
    pub(crate) home: Vec2,
    pub(crate) home_facing: Vec2,
    /// Metres walked aloud since its last footstep.
    pub(crate) stride: f32,
    /// For about how many ticks others have been in its way.
    pub(crate) impatience: u8,
}

/// Where something happened, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub at: Vec2,
    pub tick: u64,
}

impl Body {
    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    /// Whether it can be seen, met and hurt.
    pub fn is_present(&self) -> bool {
        self.is_alive() && !self.is_director
    }

    /// Whether other bodies have to go round it.
    pub fn is_solid(&self) -> bool {
        self.is_present() && self.make.kind.physique().is_some_and(|physique| !physique.ghostly)
    }

    pub fn health(&self) -> f32 {
        self.values[HEALTH]
    }

    pub fn ammo(&self) -> f32 {
        self.values[AMMO]
    }

    /// One that starts with no shots has only its fists.
    pub fn has_gun(&self) -> bool {
        self.make.gauges[AMMO].start >= 1.0
    }

    pub fn radius(&self) -> f32 {
        self.make.stat(Stat::Width) / 2.0
    }

    pub fn team(&self) -> Option<Tag> {
        self.team
    }

    pub fn is_enemy_of(&self, other: &Self) -> bool {
        self.team != other.team
    }

    /// The unit direction in which a point lies.
    pub(crate) fn toward(&self, point: Vec2) -> Vec2 {
        (point - self.at).normalize_or(self.facing)
    }

    pub(crate) fn turn(&mut self, toward: Vec2) {
        const STEP: f32 = TURN_SPEED * DT;
        // Most ticks need no trigonometry, since the turn is within one step.
        self.facing = if self.facing.dot(toward) > 1.0 - STEP * STEP / 2.0 {
            toward
        } else {
            Vec2::from_angle(STEP.copysign(self.facing.perp_dot(toward))).rotate(self.facing).normalize_or(toward)
        };
    }
}

/// The warning of an attack. `share` grows from 0 to 1 as it nears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Telegraph {
    Ring {
        radius: f32,
        share: f32,
    },
    Line {
        to: Vec2,
        share: f32,
    },
    /// `at` is its target, while that is in sight.
    Blow {
        line: Line,
        at: Option<Id>,
        share: f32,
    },
}

impl Deref for Body {
    type Target = Thing;

    fn deref(&self) -> &Thing {
        &self.thing
    }
}
