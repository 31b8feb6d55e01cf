//! One scene's world, with what its agents have done and which of them is watched.

use std::sync::Arc;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use wits_model::scene::{PLAYER, Scene};
use wits_model::{Id, Project};
use wits_sandbox::{Actor, Body, Brains, Input, Plots, TICKS_PER_SECOND, Vec2, What, Words, World};

use super::history::History;
use super::keys::Keys;
use super::scene_edits::{graphs_run, root_of};
use super::{by_hand, map};
use crate::Cx;

/// A heavy scene runs slower than it was asked to, and the editor stays usable.
const FRAME_BUDGET: Duration = Duration::from_millis(100);

/// The ticks after which a step to the next change gives up.
const LONGEST_SEEK: u32 = 60 * TICKS_PER_SECOND;

pub struct Run {
    /// As the world last took it on.
    pub scene: Scene,
    /// It stands for having no scene, and is not in the project.
    pub is_bench: bool,
    pub world: World,
    pub plots: Plots,
    pub overlays: map::Overlays,
    /// Whether the panel shows the stand-ins, and not the map.
    pub by_hand: bool,
    /// Where the designer has clicked to make a noise in the next tick.
    pub noise_at: Option<Vec2>,
    histories: HashMap<Id, History>,
    followed: Option<(u64, Option<Arc<Brains>>)>,
    /// The graph that was open when the watched agent was last chosen.
    watched_for: Option<Id>,
}

impl Run {
    pub fn new(project: &Project, scene: &Scene, is_bench: bool, seed: u64) -> Self {
        let (plots, overlays, noise_at, histories, followed, watched_for) = Default::default();
        let (world, by_hand) =
            (World::new(project, scene, None, seed), is_bench || by_hand::is_all_there_is(project, scene));
        Self {
            scene: scene.clone(),
            is_bench,
            world,
            plots,
            overlays,
            by_hand,
            noise_at,
            histories,
            followed,
            watched_for,
        }
    }

    pub fn reset(&mut self, project: &Project, seed: u64) {
        self.world.reset(project, &self.scene, seed);
        (self.histories, self.plots) = Default::default();
    }

    /// Brings the world up to date with the project. Until it has begun, it shows the scene's start.
    pub fn follow(&mut self, cx: &Cx, scene: Scene, brains: Option<&Arc<Brains>>) {
        let followed = self.followed.as_ref().map(|(revision, brains)| (*revision, brains.as_ref().map(Arc::as_ptr)));
        if followed == Some((cx.revision, brains.map(Arc::as_ptr))) {
            return;
        }
        (self.followed, self.scene) = (Some((cx.revision, brains.cloned())), scene);
        self.world.follow(cx.project, &self.scene, brains.cloned());
        if self.world.has_begun() {
            self.remember();
        } else {
            self.reset(cx.project, self.world.seed());
        }
    }

    /// When the watched agent has gone, or a graph has been opened that it does not run, another that does is watched.
    pub fn choose_whom_to_watch(&mut self, cx: &Cx) {
        let (open, is_here) = (cx.focus.graph, self.watched().is_some());
        let is_selected = |id: &Id| cx.focus.shows_scene && self.world.actor(*id).is_some();
        if let Some(revealed) = cx.revealed.filter(is_selected) {
            self.world.watched = Some(revealed);
        } else if std::mem::replace(&mut self.watched_for, open) != open || !is_here {
            let brains = cx
                .project
                .brains
                .iter()
                .filter(|brain| open.is_some_and(|it| graphs_run(cx, [brain.root]).contains(&it)));
            let brains: Vec<Id> = brains.map(|brain| brain.id).collect();
            let runs_it = |body: &&Body| body.card.brain.is_some_and(|brain| brains.contains(&brain));
            let agents = self.agents();
            let choice = self.watched().filter(runs_it).or(agents.iter().copied().find(runs_it)).or(self.watched());
            self.world.watched = choice.or(agents.first().copied()).map(|body| body.id);
        }
    }

    /// Watches an agent, and opens its brain unless a graph of it is open already.
    pub fn watch(&mut self, cx: &mut Cx, agent: Id) {
        self.world.watched = Some(agent);
        let root = self.watched().and_then(|body| root_of(cx.project, &body.card));
        if !cx.focus.graph.is_some_and(|open| graphs_run(cx, root).contains(&open)) {
            cx.focus.graph = root.or(cx.focus.graph);
        }
        self.watched_for = cx.focus.graph;
    }

    pub fn step(&mut self, ticks: u32, keys: &mut Keys) {
        let began = Instant::now();
        for _ in (0..ticks).take_while(|_| began.elapsed() < FRAME_BUDGET) {
            let input = Input { noise_at: self.noise_at.take(), ..keys.take() };
            self.tick(&input);
        }
    }

    /// Runs until the watched agent takes an arrow, or has another leaf or rule. False if it gave up first.
    pub fn step_to_change(&mut self) -> bool {
        let (began, before) = (Instant::now(), self.actor().map(Actor::leaves));
        let mut ticks = (0..LONGEST_SEEK).take_while(|_| began.elapsed() < 20 * FRAME_BUDGET);
        ticks.any(|_| self.tick(&Input::default()) || self.actor().map(Actor::leaves) != before)
    }

    pub fn watched(&self) -> Option<&Body> {
        self.world.stage().body(self.world.watched?)
    }

    /// The scene's own in shown order, and then those that have been spawned.
    pub fn agents(&self) -> Vec<&Body> {
        let mut agents: Vec<&Body> = self.world.stage().bodies.iter().filter(|body| body.id != PLAYER).collect();
        agents.sort_by_key(|body| (body.is_spawned, body.card.order));
        agents
    }

    pub fn actor(&self) -> Option<&Actor> {
        self.world.actor(self.world.watched?)
    }

    pub fn history(&self) -> Option<&History> {
        self.histories.get(&self.world.watched?)
    }

    pub fn words<'a>(&'a self, project: &'a Project) -> Words<'a> {
        Words { project, stage: self.world.stage() }
    }

    /// True if the watched agent entered a state.
    fn tick(&mut self, input: &Input) -> bool {
        self.world.step(input);
        self.plots.sample(&self.world, &self.scene);
        self.remember()
    }

    fn remember(&mut self) -> bool {
        let mut has_entered = false;
        for happening in self.world.take_happenings() {
            has_entered |= Some(happening.who) == self.world.watched && matches!(happening.what, What::Entered(_));
            match happening.what {
                What::Removed => _ = self.histories.remove(&happening.who),
                what => self.histories.entry(happening.who).or_default().add(happening.tick, what),
            }
        }
        has_entered
    }
}
