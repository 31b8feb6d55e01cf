//! A scene in motion.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;
use wits_model::scene::{Driver, LevelOfDetail, PLAYER, Scene};
use wits_model::{Id, Project};
use wits_runtime::tools::Thought;

use crate::agent::mind::Desk;
use crate::agent::schedule::Schedule;
use crate::messages::letter::Letter;
use crate::player::driving::Driving;
use crate::player::pilot::Pilot;
use crate::stage::Aftermath;
use crate::{
    Actor, Brains, Handling, Happening, Input, Intervention, Mix, Reflection, Stage, TICKS_PER_SECOND, Terrain,
    Thinking, What,
};

#[derive(Clone, Debug)]
pub struct World {
    stage: Stage,
    /// With none, every agent stands still.
    brains: Option<Arc<Brains>>,
    /// One for each body. The player has one only while a brain drives it.
    actors: BTreeMap<Id, Actor>,
    pilot: Pilot,
    driving: Driving,
    /// The settings that have been changed for all but the player, for those who are yet to come.
    decreed: BTreeMap<Id, f32>,
    /// Likewise the variant.
    decreed_mix: Option<Mix>,
    desk: Desk,
    schedule: Option<Schedule>,
    /// It is told even what its brain never reads, for the designer to see. That changes nothing that it does.
    pub watched: Option<Id>,
}

impl World {
    /// Brains start in the first step, so that senses can be held before they do.
    pub fn new(project: &Project, scene: &Scene, brains: Option<Arc<Brains>>, seed: u64) -> Self {
        Self::on(Terrain::new(&scene.ground), project, scene, brains, seed)
    }

    fn on(terrain: Terrain, project: &Project, scene: &Scene, brains: Option<Arc<Brains>>, seed: u64) -> Self {
        let (actors, pilot, driving, decreed, decreed_mix, desk, mut after) = Default::default();
        let stage = Stage::new(project, scene, terrain, seed, &mut after);
        let schedule = scene.detail_in_use().map(Schedule::new);
        let mut world =
            Self { stage, brains, actors, pilot, driving, decreed, decreed_mix, desk, schedule, watched: None };
        world.driving.follow(scene);
        world.cast();
        after.births.clear();
        world.deal_with(after);
        world
    }

    /// The same as [`Self::new`], but quicker if the scene's ground is this world's, since a large one takes time to survey.
    pub fn renewed(&self, project: &Project, scene: &Scene, brains: Option<Arc<Brains>>, seed: u64) -> Self {
        Self::on(self.stage.terrain.clone(), project, scene, brains, seed)
    }

    /// Takes on an edited project. Bodies carry on from where they are, and brains from the states, memory and timers
    /// that they have.
    pub fn follow(&mut self, project: &Project, scene: &Scene, brains: Option<Arc<Brains>>) {
        self.stage.follow(project, scene);
        if self.level_of_detail() != scene.detail_in_use() {
            self.schedule = scene.detail_in_use().map(Schedule::new);
        }
        self.brains = brains;
        self.driving.follow(scene);
        self.cast();
    }

    /// Gives each body an actor with its present brain.
    fn cast(&mut self) {
        self.stage.give_player(self.driving.brain());
        self.actors.retain(|id, _| self.stage.body(*id).is_some());
        let is_driven = self.driving.brain().is_some();
        let was_driven = self.actors.contains_key(&PLAYER);
        for body in self.stage.bodies.iter().filter(|body| body.id != PLAYER || is_driven || was_driven) {
            self.desk.turn = Some((self.stage.tick, body.id));
            let actor = self.actors.entry(body.id).or_insert_with(|| Actor::new(body.id, self.stage.seed));
            actor.follow(body, self.brains.as_ref(), &mut self.desk);
        }
        if !is_driven {
            self.actors.remove(&PLAYER);
        }
    }

    /// Hands the player to a stand-in, or to none, for the rest of this run.
    pub fn drive(&mut self, driver: Option<Driver>) {
        self.driving.choose(driver);
        self.cast();
    }

    /// The stand-in that has the player now.
    pub fn driver(&self) -> Option<Driver> {
        self.driving.driver()
    }

    /// Changes a setting of one agent, or else of all but the player, present and to come. A flag is 0 or 1.
    pub fn set(&mut self, who: Option<Id>, setting: Id, value: f32) {
        self.decreed.extend(who.is_none().then_some((setting, value)));
        self.decree(who, &Letter::Put { entry: setting, value });
    }

    /// Likewise gives a variant, or with none the designer's own values.
    pub fn vary(&mut self, who: Option<Id>, variant: Option<Id>) {
        let mix = Mix::only(variant);
        self.decreed_mix = who.is_none().then_some(mix).or(self.decreed_mix);
        self.decree(who, &Letter::Vary(mix));
    }

    fn decree(&mut self, who: Option<Id>, letter: &Letter) {
        for (_, actor) in self.actors.iter_mut().filter(|(id, _)| who.map_or(**id != PLAYER, |who| who == **id)) {
            actor.receive(self.stage.tick, letter.clone());
        }
    }

    /// Runs one tick. Every agent senses and decides before anything changes.
    pub fn step(&mut self, input: &Input) {
        if self.driver().is_some() && input.takes_over() {
            self.drive(None);
            self.pilot.taken_over = true;
        }
        let input = &self.driving.input(self.stage.tick, input);
        let (stage, mut actors) = (&self.stage, self.actors.values_mut());
        self.schedule.iter_mut().for_each(|schedule| schedule.begin_tick(stage));

        // Bodies and actors are both in order of id, and the player's is the last.
        let intents = stage.bodies.iter().map(|body| {
            self.desk.turn = Some((stage.tick + 1, body.id));
            match actors.next() {
                Some(actor) => {
                    // A director is nowhere, and so is never far away.
                    let schedule = self.schedule.as_mut().filter(|_| !body.is_director);
                    actor.think(stage, body, self.watched == Some(body.id), schedule, &mut self.desk);
                    actor.intend(stage, body, &mut self.desk)
                }
                None => self.pilot.intend(stage, body, input),
            }
        });
        let (intents, mut after) = (intents.collect::<Vec<_>>(), Aftermath::default());
        self.stage.advance(&intents, input.noise_at, &mut after);
        self.deal_with(after);
    }

    /// Runs one tick of a world that mirrors a game, in the place of [`Self::step`]. Its scene must be empty.
    pub fn mirror<'a>(&mut self, reflections: impl Iterator<Item = &'a Reflection>) {
        let (stage, desk) = (&mut self.stage, &mut self.desk);
        (stage.tick, stage.is_mirror) = (stage.tick + 1, true);
        for reflection in reflections {
            match reflection {
                Reflection::Tick(tick) => {
                    desk.turn = Some((stage.tick, tick.who));
                    let actor = self.actors.entry(tick.who).or_insert_with(|| Actor::new(tick.who, stage.seed));
                    if actor.mirror(tick, stage.tick, desk) {
                        let brain = actor.brain().map(|(agent, _)| Id::from_bits(agent.brain().id()));
                        stage.outline(tick.who, &tick.name, brain);
                    } else if actor.brain().is_none() {
                        self.actors.remove(&tick.who);
                    }
                }
                Reflection::Gone(who) => {
                    desk.turn = Some((stage.tick, *who));
                    desk.note(self.actors.remove(who).map(|_| What::Removed));
                    stage.bodies.retain(|body| body.id != *who);
                }
            }
        }
    }

    /// Has one agent's brain give a full account of itself in a step. That changes nothing that it does.
    pub fn explained(&mut self, agent: Id, step: impl FnOnce(&mut Self)) -> Vec<Thought> {
        self.desk.account = Some((agent, Vec::new()));
        step(self);
        self.desk.account.take().map(|(_, thoughts)| thoughts).unwrap_or_default()
    }

    /// From now on its happenings include [details](crate::Detail). That changes nothing that anyone does.
    pub fn keep_details(&mut self) {
        self.desk.is_detailed = true;
    }

    /// About the bytes that a clone allocates, and rather more than less. What clones share is left out.
    pub fn weight(&self) -> usize {
        const DESK: usize = 4096;
        // A map's nodes are as little as half full.
        let actors = (self.actors.len() * 2).max(11) * size_of::<(Id, Actor)>();
        size_of::<Self>() + DESK + self.stage.weight() + actors + self.actors.values().map(Actor::weight).sum::<usize>()
    }

    fn deal_with(&mut self, Aftermath { mail, births, departures, happenings, .. }: Aftermath) {
        let (stage, desk) = (&self.stage, &mut self.desk);
        desk.log.extend(happenings);
        for (body, parent) in births.into_iter().filter_map(|(id, parent)| Some((stage.body(id)?, parent))) {
            let parent = parent.and_then(|parent| self.actors.get(&parent));
            let mut actor = parent.map_or_else(|| Actor::new(body.id, stage.seed), |it| it.offspring(body, stage.seed));
            desk.turn = Some((stage.tick, body.id));
            actor.follow(body, self.brains.as_ref(), desk);
            if let Some(mix) = self.decreed_mix.filter(|_| parent.is_none()) {
                actor.receive(stage.tick, Letter::Vary(mix));
            }
            for (entry, value) in self.decreed.iter().filter(|_| parent.is_none()) {
                actor.receive(stage.tick, Letter::Put { entry: *entry, value: *value });
            }
            self.actors.insert(body.id, actor);
        }
        departures.iter().for_each(|id| _ = self.actors.remove(id));
        for (to, delay, letter) in mail {
            if let Some(actor) = self.actors.get_mut(&to) {
                actor.receive(stage.tick + delay, letter);
            }
        }
    }

    pub fn intervene(&mut self, agent: Id, intervention: Intervention) {
        if let Some(actor) = self.actors.get_mut(&agent) {
            actor.receive(self.stage.tick, Letter::ByHand(intervention));
        }
    }

    /// Takes an agent over, chooses its action or gives it back. It shows in the next tick.
    pub fn handle(&mut self, agent: Id, handling: &Handling) {
        self.desk.turn = Some((self.stage.tick + 1, agent));
        self.actors.get_mut(&agent).into_iter().for_each(|actor| actor.handle(handling, &mut self.desk));
    }

    /// Picks a body up and puts it down on the floor nearest to a point.
    pub fn put(&mut self, id: Id, at: Vec2) {
        self.pilot.taken_over |= id == PLAYER;
        self.stage.put(id, at);
    }

    /// All that has happened since this was last called, in order.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        let room = self.desk.log.len();
        std::mem::replace(&mut self.desk.log, Vec::with_capacity(room))
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn actor(&self, agent: Id) -> Option<&Actor> {
        self.actors.get(&agent)
    }

    pub fn level_of_detail(&self) -> Option<&LevelOfDetail> {
        self.schedule.as_ref().map(|schedule| &schedule.detail)
    }

    pub fn thinking(&self) -> Thinking {
        Thinking::of(self.actors.values(), self.stage.tick)
    }

    pub fn seed(&self) -> u64 {
        self.stage.seed
    }

    pub fn has_begun(&self) -> bool {
        self.stage.tick > 0
    }

    pub fn seconds(&self) -> f64 {
        self.stage.tick as f64 / f64::from(TICKS_PER_SECOND)
    }
}
