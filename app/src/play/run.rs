//! One scene's world, with what its agents have done and which of them is watched.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use wits_model::scene::{Scene, SceneAgent};
use wits_model::{Id, Project};
use wits_sandbox::{Actor, BodyId, Brains, Happening, TICKS_PER_SECOND, Vec2, What, World};

use super::history::History;
use super::keys::Keys;
use super::{by_hand, map};

/// A heavy scene runs slower than it was asked to, and the editor stays usable.
const FRAME_BUDGET: Duration = Duration::from_millis(100);

/// The ticks after which a step to the next change gives up.
const LONGEST_SEEK: u32 = 60 * TICKS_PER_SECOND;

pub struct Run {
    pub scene: Id,
    pub world: World,
    pub watched: Option<Id>,
    pub camera: map::Camera,
    /// Whether the panel shows the stand-ins, and not the map.
    pub by_hand: bool,
    /// Where the designer has clicked to make a noise in the next tick.
    pub noise_at: Option<Vec2>,
    histories: HashMap<Id, History>,
    followed: Option<(u64, Option<Arc<Brains>>)>,
}

impl Run {
    pub fn new(scene: &Scene, project: &Project, seed: u64) -> Self {
        Self {
            scene: scene.id,
            world: World::new(scene, None, seed),
            watched: None,
            camera: map::Camera::default(),
            by_hand: by_hand::is_all_there_is(project),
            noise_at: None,
            histories: HashMap::default(),
            followed: None,
        }
    }

    pub fn reset(&mut self, scene: &Scene, seed: u64) {
        self.world.reset(scene, seed);
        self.histories.clear();
    }

    /// Brings the world up to date with the project. Until it has begun, it shows the scene's start.
    pub fn follow(&mut self, scene: &Scene, revision: u64, brains: Option<&Arc<Brains>>) {
        let first = || scene.agents.ordered().first().map(|agent| agent.id);
        self.watched = self.watched.filter(|agent| scene.agents.contains(*agent)).or_else(first);
        let followed = self.followed.as_ref().map(|(revision, brains)| (*revision, brains.as_ref().map(Arc::as_ptr)));
        if followed == Some((revision, brains.map(Arc::as_ptr))) {
            return;
        }
        self.followed = Some((revision, brains.cloned()));
        self.world.follow(scene, brains.cloned());
        if !self.world.has_begun() {
            self.reset(scene, self.world.seed());
        }
        self.remember();
    }

    pub fn step(&mut self, ticks: u32, keys: &mut Keys) {
        let began = Instant::now();
        for _ in (0..ticks).take_while(|_| began.elapsed() < FRAME_BUDGET) {
            self.world.step(&wits_sandbox::Input { noise_at: self.noise_at.take(), ..keys.take() });
            self.remember();
        }
    }

    /// Runs until the watched agent takes an arrow, or has another leaf or rule. False if it gave up first.
    pub fn step_to_change(&mut self) -> bool {
        let (began, before) = (Instant::now(), self.actor().map(Actor::leaves));
        let watched = self.watched.map(BodyId::Agent);
        (0..LONGEST_SEEK).take_while(|_| began.elapsed() < 20 * FRAME_BUDGET).any(|_| {
            self.world.step(&wits_sandbox::Input::default());
            let happenings = self.world.take_happenings();
            let entered = happenings.iter().any(|it| Some(it.who) == watched && matches!(it.what, What::Entered(_)));
            self.note(happenings);
            entered || self.actor().map(Actor::leaves) != before
        })
    }

    pub fn watched_in<'a>(&self, scene: &'a Scene) -> Option<&'a SceneAgent> {
        scene.agents.get(self.watched?)
    }

    pub fn actor(&self) -> Option<&Actor> {
        self.world.actor(self.watched?)
    }

    pub fn history(&self) -> Option<&History> {
        self.histories.get(&self.watched?)
    }

    fn remember(&mut self) {
        let happenings = self.world.take_happenings();
        self.note(happenings);
    }

    fn note(&mut self, happenings: Vec<Happening>) {
        for happening in happenings {
            if let BodyId::Agent(agent) = happening.who {
                self.histories.entry(agent).or_default().add(happening.tick, happening.what);
            }
        }
    }
}
