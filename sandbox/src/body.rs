//! What the player and the agents have in common.

use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::Post;
use wits_model::world::{FULL_AMMO, FULL_HEALTH};

use crate::terrain::vector;
use crate::{DT, Terrain};

/// Half a body's width, in metres.
pub const RADIUS: f32 = 0.4;
/// Radians a second.
const TURN_SPEED: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BodyId {
    Player,
    Agent(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub id: BodyId,
    pub at: Vec2,
    /// A unit direction.
    pub facing: Vec2,
    pub health: f32,
    pub ammo: u32,
    /// How much it has taken from piles.
    pub gathered: u32,
    /// What it is saying, and the tick at which it stops.
    pub speech: Option<(Arc<str>, u64)>,
    /// The last time that it was hurt, and where the attacker stood.
    pub hit: Option<Mark>,
    pub route: Arc<[Vec2]>,
    pub(crate) home: Vec2,
    pub(crate) home_facing: Vec2,
    /// None for the player, who has no allies.
    pub(crate) team: Option<Arc<str>>,
    /// Metres walked aloud since its last footstep.
    pub(crate) stride: f32,
}

/// Where something happened, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub at: Vec2,
    pub tick: u64,
}

/// What a body means to do in this tick. All are gathered before any is carried out.
#[derive(Debug, Default)]
pub(crate) struct Intent {
    /// Metres a second.
    pub velocity: Vec2,
    /// Which way to turn, if not the way that it walks.
    pub face: Option<Vec2>,
    pub sneaks: bool,
    pub deeds: Vec<Deed>,
}

#[derive(Debug)]
pub(crate) enum Deed {
    /// In this unit direction.
    Shoot(Vec2),
    Strike(BodyId),
    Throw(Vec2),
    Say(Arc<str>),
    /// Takes one from this pile.
    Gather(Id),
    Reload,
    Respawn,
}

impl BodyId {
    /// The handle by which brains know it. No id is as large as the player's.
    pub fn entity(self) -> u64 {
        match self {
            Self::Player => 1 << 48,
            Self::Agent(id) => id.to_bits(),
        }
    }
}

impl Body {
    pub(crate) fn new(id: BodyId, team: Option<&str>, post: &Post, terrain: &Terrain) -> Self {
        let home = terrain.place(vector(post.at));
        let facing = Vec2::from_angle(post.facing.to_radians()).normalize_or(Vec2::X);
        Self {
            id,
            at: home,
            facing,
            health: FULL_HEALTH,
            ammo: FULL_AMMO,
            gathered: 0,
            speech: None,
            hit: None,
            route: post.route.iter().copied().map(vector).collect(),
            home,
            home_facing: facing,
            team: team.map(Arc::from),
            stride: 0.0,
        }
    }

    /// This body, with the life that an earlier version of it has led.
    pub(crate) fn carrying_on(self, earlier: &Self, terrain: &Terrain) -> Self {
        let Self { route, home, home_facing, team, .. } = self;
        Self { at: terrain.place(earlier.at), route, home, home_facing, team, ..earlier.clone() }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub(crate) fn is_enemy_of(&self, other: &Self) -> bool {
        self.team != other.team
    }

    /// The unit direction in which a point lies.
    pub(crate) fn toward(&self, point: Vec2) -> Vec2 {
        (point - self.at).normalize_or(self.facing)
    }

    pub(crate) fn turn(&mut self, toward: Vec2) {
        let angle = self.facing.angle_to(toward).clamp(-TURN_SPEED * DT, TURN_SPEED * DT);
        self.facing = Vec2::from_angle(angle).rotate(self.facing).normalize_or(self.facing);
    }

    pub(crate) fn respawn(&mut self) {
        (self.at, self.facing, self.health, self.ammo) = (self.home, self.home_facing, FULL_HEALTH, FULL_AMMO);
    }
}
