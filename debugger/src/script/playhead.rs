//! A world that is playing a script.

use std::sync::Arc;

use wits_model::Id;
use wits_model::scene::Position;
use wits_model::testing::{Act, Move};
use wits_runtime::tools::Thought;
use wits_sandbox::{Happening, Input, Reflection, World};

use super::acts;
use super::feed::Feed;
use crate::{Tick, Version};

/// All that decides a run.
#[derive(Clone)]
pub(crate) struct Script {
    pub seed: u32,
    pub first: Arc<Version>,
    /// In order. Within a tick, the player's input comes last.
    pub moves: Vec<Move>,
    /// The edits made as it played. Each is taken on just before its tick is run.
    pub edits: Vec<(Tick, Arc<Version>)>,
    /// The ticks that it covers.
    pub length: Tick,
    /// For a run that mirrors a game, and so has no moves or edits.
    pub feed: Option<Feed>,
}

#[derive(Clone)]
pub(crate) struct Playhead {
    pub world: World,
    pub version: Arc<Version>,
    /// The keys that are held.
    steering: Input,
    moves_done: usize,
    edits_done: usize,
}

impl Script {
    /// The moves may be in any order.
    pub fn new(first: Arc<Version>, seed: u32, mut moves: Vec<Move>, length: Tick) -> Self {
        moves.sort_by_key(|it| (it.tick, it.act.is_input()));
        Self { seed, first, moves, edits: Vec::new(), length, feed: None }
    }

    /// The version that it ends in.
    pub fn last(&self) -> &Arc<Version> {
        self.edits.last().map_or(&self.first, |(_, version)| version)
    }

    /// Forgets all that comes after a moment.
    pub fn cut(&mut self, tick: Tick) {
        self.moves.retain(|it| it.tick < tick || (it.tick == tick && !it.act.is_input()));
        self.edits.retain(|(at, _)| *at < tick);
        self.length = tick;
    }

    /// Adds a tick to the end, where `head` must be.
    pub fn extend(&mut self, head: &Playhead, input: &Input, version: &Arc<Version>) {
        let (tick, held) = (self.length, head.steering);
        let place = |at: wits_sandbox::Vec2| Position::new(at.x, at.y);
        let steer = Act::Steer { walk: place(input.walk), sneak: input.sneak, shoot: input.shoot };
        let acts = [
            ((held.walk, held.sneak, held.shoot) != (input.walk, input.sneak, input.shoot)).then_some(steer),
            (held.block != input.block).then_some(Act::Block { line: input.block }),
            input.throw.then_some(Act::Throw),
            input.noise_at.map(|at| Act::Noise { at: place(at) }),
        ];
        self.moves.extend(acts.into_iter().flatten().map(|act| Move { tick, act }));
        if !Arc::ptr_eq(&head.version, version) {
            self.edits.push((tick, version.clone()));
        }
        self.length += 1;
    }

    pub fn weight(&self) -> usize {
        let values = self.moves.iter().map(|it| match &it.act {
            Act::Hold { values, .. } | Act::Post { values, .. } | Act::Report { values, .. } => {
                size_of_val(&values[..])
            }
            Act::Choose { pick, .. } => pick.weight(),
            _ => 0,
        });
        self.moves.capacity() * size_of::<Move>()
            + values.chain(self.edits.iter().map(|(_, it)| it.weight())).sum::<usize>()
    }
}

impl Playhead {
    /// `kin` is any earlier world, whose survey of the ground may spare making one.
    pub fn start(script: &Script, kin: Option<&World>) -> Self {
        let (version, seed) = (script.first.clone(), script.seed.into());
        let (project, scene, brains) = (&version.project, &version.scene, version.brains.clone());
        let mut world = match kin {
            Some(kin) => kin.renewed(project, scene, brains, seed),
            None => World::new(project, scene, brains, seed),
        };
        world.keep_details();
        let mut head = Self { world, version, steering: Input::default(), moves_done: 0, edits_done: 0 };
        head.catch_up(script);
        head
    }

    pub fn tick(&self) -> Tick {
        self.world.stage().tick as Tick
    }

    /// Carries out what has been done by hand up to this moment.
    pub fn catch_up(&mut self, script: &Script) {
        while let Some(due) = self.due(script).filter(|act| !act.is_input()) {
            acts::perform(&self.version.project, &mut self.world, due);
            self.moves_done += 1;
        }
    }

    pub fn step(&mut self, script: &Script) -> Vec<Happening> {
        let happenings = self.run_tick(script);
        self.catch_up(script);
        happenings
    }

    /// Stops short of what was done by hand after the tick, as it did when it was first played.
    pub fn run_tick(&mut self, script: &Script) -> Vec<Happening> {
        self.prepare(script, None)(&mut self.world);
        self.world.take_happenings()
    }

    pub fn step_explained(&mut self, script: &Script, agent: Id) -> Vec<Thought> {
        let step = self.prepare(script, Some(agent));
        self.world.explained(agent, step)
    }

    fn due<'a>(&self, script: &'a Script) -> Option<&'a Act> {
        script.moves.get(self.moves_done).filter(|it| it.tick <= self.tick()).map(|it| &it.act)
    }

    /// Gives what runs the next tick. A game's agents may be on several versions, and that of the one `asked` counts.
    fn prepare<'a>(&mut self, script: &'a Script, asked: Option<Id>) -> impl FnOnce(&mut World) + use<'a> {
        let (input, tick) = (self.input(script), self.tick() + 1);
        for heard in script.feed.iter().flat_map(|feed| feed.at(tick)) {
            if let (Reflection::Tick(its), Some(version)) = (&heard.reflection, &heard.version)
                && asked.is_none_or(|asked| asked == its.who)
            {
                self.version = version.clone();
            }
        }
        move |world| match &script.feed {
            Some(feed) => world.mirror(feed.at(tick).map(|heard| &heard.reflection)),
            None => world.step(&input),
        }
    }

    fn input(&mut self, script: &Script) -> Input {
        self.catch_up(script);
        while let Some((_, version)) = script.edits.get(self.edits_done).filter(|(tick, _)| *tick <= self.tick()) {
            self.world.follow(&version.project, &version.scene, version.brains.clone());
            (self.version, self.edits_done) = (version.clone(), self.edits_done + 1);
        }
        let mut input = self.steering;
        while let Some(act) = self.due(script) {
            input.press(act);
            self.moves_done += 1;
        }
        self.steering = input.held();
        input
    }
}
