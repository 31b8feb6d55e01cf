//! What a body means to do in one tick. All intents are gathered before any is carried out.

use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::{Impact, Tag};
use wits_model::world::Line;
use wits_runtime::Value;

use crate::things::body::Team;
use crate::{Mix, Telegraph};

#[derive(Debug, Default)]
pub(crate) struct Intent {
    /// Metres a second, on plain floor.
    pub velocity: Vec2,
    /// How far it still has to go. Of two who block each other, the nearer to its goal has the right of way.
    pub remaining: f32,
    /// A pull that bends the way it goes, and the speed that it keeps when nothing else moves it.
    pub steering: Option<(Vec2, f32)>,
    /// Which way to turn, if not the way that it walks.
    pub face: Option<Vec2>,
    pub sneaks: bool,
    /// It has no inertia in this tick.
    pub dashes: bool,
    pub progress: Option<f32>,
    pub telegraph: Option<Telegraph>,
    pub guard: Option<Line>,
    /// The queues that it stands in, each with how many are served at a time.
    pub claims: Vec<(Claim, u32)>,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Claim {
    Seat { object: Id },
    Token { team: Team, action: Id },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Audience {
    One(Id),
    Tagged(Option<Tag>),
}

#[derive(Debug)]
pub(crate) enum Deed {
    /// It hits the first enemy in the way, or `target` if that comes first. With no damage it hits nobody.
    Shoot {
        direction: Vec2,
        target: Option<Id>,
        damage: Option<f32>,
    },
    Strike {
        victim: Id,
        damage: f32,
    },
    /// A blow that is blocked.
    Glance {
        victim: Id,
    },
    Slam {
        reach: f32,
        damage: f32,
    },
    Throw(Vec2),
    Say(Arc<str>),
    Use(Id),
    Reload,
    Respawn,
    Breed,
    Affect(Audience, Impact),
    Remove(Audience),
    Blend(Audience, Mix),
    SpawnAt {
        kind: Id,
        point: Vec2,
    },
    Shout {
        event: Id,
        values: Vec<Value>,
    },
    Order {
        to: Audience,
        event: Id,
        values: Vec<Value>,
    },
    Share {
        sense: Id,
        value: Value,
    },
    /// `start` is what the value is until it is first shared.
    Contribute {
        sense: Id,
        amount: f32,
        start: f32,
    },
}
