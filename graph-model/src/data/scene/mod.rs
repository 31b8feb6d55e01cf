//! Places in the sandbox in which brains are tried, and the kinds of thing that stand in them.

mod arranging;
mod attribute;
mod detail;
mod effect;
mod ground;
mod kind;
mod limit;
mod play;
mod tags;

use std::collections::BTreeMap;

pub use attribute::{Attribute, End};
pub(crate) use attribute::{BUILT_IN, FULL_AMMO, FULL_HEALTH};
pub use detail::{DetailLevel, LevelOfDetail};
pub(crate) use effect::or_anybody;
pub use effect::{Cue, Effect, Impact, Meeting, Party};
pub use ground::{Cell, Ground};
pub use kind::{Bulk, Death, Fixture, Kind, Level, Nature, Physique, Stat, Use};
pub use limit::LimitError;
pub use play::Play;
pub use tags::{PLAYER_TAG, Tag};

use super::Position;
use super::moves::Driver;
use crate::base::{Id, Order, Table};

/// Agents in a scene; also its objects, its routes, its zones and its cues, and the points of one route.
pub const MOST_PER_SCENE: usize = 2000;
/// The player's id, in every scene.
pub const PLAYER: Id = Id::from_bits(u64::MAX);

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub ground: Ground,
    pub player: Option<Player>,
    pub agents: Table<SceneAgent>,
    pub objects: Table<Object>,
    pub routes: Table<Route>,
    pub zones: Table<Zone>,
    /// Its timeline.
    pub cues: Table<Cue>,
    pub plots: Vec<Plot>,
    /// With none, every brain thinks in every tick.
    pub level_of_detail: Option<LevelOfDetail>,
    pub plays: Table<Play>,
}

/// A body: what kind it is, where it starts, and where it walks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Post {
    /// With none, or one that is gone, it is a plain body.
    pub kind: Option<Id>,
    pub at: Position,
    /// Degrees clockwise from facing right.
    pub facing: f32,
    /// An agent walks it when its brain says so; the player, until the designer takes over.
    pub route: Option<Id>,
}

/// The body that the designer steers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// With none, it is everybody's enemy.
    pub team: String,
    pub post: Post,
    /// What steers it until the designer does. With none it walks its route.
    pub driver: Option<Driver>,
    /// For a brain that drives it.
    pub variant: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SceneAgent {
    pub id: Id,
    pub order: Order,
    pub name: String,
    /// With none, or one that is gone, it stands still.
    pub brain: Option<Id>,
    pub variant: Option<Id>,
    /// Agents of different teams are enemies.
    pub team: String,
    pub tags: String,
    /// None for a director, which has no body.
    pub post: Option<Post>,
    /// Its own values of settings, and starting values of attributes. A flag is 0 or 1.
    pub values: BTreeMap<Id, f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub id: Id,
    pub order: Order,
    pub kind: Id,
    pub at: Position,
    pub tags: String,
    /// How it starts, if it is a door.
    pub latch: Latch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Latch {
    /// It opens for whoever comes near, so it stops only sight and shots. Shutting it locks it, until it is opened.
    #[default]
    Automatic,
    Shut,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub points: Vec<Position>,
    /// A spline through the points, and not straight legs.
    pub smooth: bool,
    /// The last point leads back to the first.
    pub looped: bool,
}

/// A rectangle of floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub tags: String,
    /// Two opposite corners.
    pub from: Position,
    pub to: Position,
    /// The tag of those who set off its effects by entering. Blank for anybody.
    pub by: String,
    pub effects: Vec<Effect>,
}

/// A line that is drawn over the time of a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub tag: String,
    /// The attribute, or the number of the vocabulary, to average over those with the tag. With none they are counted.
    pub of: Option<Id>,
}

crate::base::item!(Scene, SceneAgent, Object, Route, Zone);

impl Post {
    pub fn at(at: Position) -> Self {
        Self { at, ..Self::default() }
    }
}

impl Player {
    pub fn at(at: Position) -> Self {
        Self { post: Post::at(at), ..Self::default() }
    }
}

impl SceneAgent {
    pub fn new(name: impl Into<String>, order: Order, brain: Option<Id>, post: Option<Post>) -> Self {
        let (variant, team, tags, values) = Default::default();
        Self { id: Id::fresh(), order, name: name.into(), brain, variant, team, tags, post, values }
    }
}

impl Object {
    pub fn new(order: Order, kind: Id, at: Position) -> Self {
        Self { id: Id::fresh(), order, kind, at, tags: String::new(), latch: Latch::default() }
    }
}

impl Route {
    /// A loop of straight legs.
    pub fn new(name: impl Into<String>, order: Order, points: Vec<Position>) -> Self {
        Self { id: Id::fresh(), order, name: name.into(), points, smooth: false, looped: true }
    }
}

impl Zone {
    pub fn new(name: impl Into<String>, order: Order, from: Position, to: Position) -> Self {
        let (tags, by, effects) = Default::default();
        Self { id: Id::fresh(), order, name: name.into(), tags, from, to, by, effects }
    }
}

impl Scene {
    /// A scene with nobody in it.
    pub fn new(name: impl Into<String>, order: Order, ground: Ground) -> Self {
        let (player, agents, objects, routes, zones, cues, plots, level_of_detail, plays) = Default::default();
        Self {
            id: Id::fresh(),
            order,
            name: name.into(),
            ground,
            player,
            agents,
            objects,
            routes,
            zones,
            cues,
            plots,
            level_of_detail,
            plays,
        }
    }

    pub fn check_limits(&self) -> Result<(), LimitError> {
        let within = |what, count| LimitError::unless_within(what, count, 0, MOST_PER_SCENE);
        within("The number of agents in a scene", self.agents.len())?;
        within("The number of objects in a scene", self.objects.len())?;
        within("The number of routes in a scene", self.routes.len())?;
        within("The number of zones in a scene", self.zones.len())?;
        within("The number of cues in a scene", self.cues.len())?;
        let levels = self.level_of_detail.as_ref().map_or(0, |detail| detail.levels.len());
        LimitError::unless_within("The number of levels of detail in a scene", levels, 0, LevelOfDetail::MOST_LEVELS)?;
        self.routes.iter().try_for_each(|route| within("The number of points in a route", route.points.len()))
    }

    /// Whether this is its player, or one of its agents, objects, routes, zones or cues.
    pub fn holds(&self, part: Id) -> bool {
        (part == PLAYER && self.player.is_some())
            || self.agents.contains(part)
            || self.objects.contains(part)
            || self.routes.contains(part)
            || self.zones.contains(part)
            || self.cues.contains(part)
    }

    /// Takes parts out. Whoever walked a route that goes is left with none.
    pub fn remove(&mut self, gone: impl Fn(Id) -> bool) {
        self.player.take_if(|_| gone(PLAYER));
        self.agents.retain(|agent| !gone(agent.id));
        self.objects.retain(|object| !gone(object.id) && !gone(object.kind));
        self.routes.retain(|route| !gone(route.id));
        self.zones.retain(|zone| !gone(zone.id));
        self.cues.retain(|cue| !gone(cue.id));
        let forget = |post: &mut Post| _ = [&mut post.route, &mut post.kind].map(|it| it.take_if(|id| gone(*id)));
        self.plays.retain(|play| !gone(play.id));
        if let Some(player) = &mut self.player {
            forget(&mut player.post);
            player.driver.take_if(|driver| gone(driver.id()));
            player.variant.take_if(|variant| gone(*variant));
        }
        self.agents.rewrite(|agent| {
            agent.variant.take_if(|variant| gone(*variant));
            agent.post.iter_mut().for_each(forget);
            agent.values.retain(|id, _| !gone(*id));
        });
        self.plots.retain(|plot| !plot.of.is_some_and(&gone));
    }

    /// The post of the player or of an agent.
    pub fn post(&self, body: Id) -> Option<&Post> {
        if body == PLAYER { Some(&self.player.as_ref()?.post) } else { self.agents.get(body)?.post.as_ref() }
    }

    pub fn post_mut(&mut self, body: Id) -> Option<&mut Post> {
        if body == PLAYER { Some(&mut self.player.as_mut()?.post) } else { self.agents.get_mut(body)?.post.as_mut() }
    }

    /// Everybody who has a body.
    pub fn posts(&self) -> impl Iterator<Item = (Id, &Post)> {
        let agents = self.agents.ordered().into_iter().filter_map(|agent| Some((agent.id, agent.post.as_ref()?)));
        agents.chain(self.player.iter().map(|player| (PLAYER, &player.post)))
    }
}
