//! A scene in motion.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::Vec2;
use wits_model::Id;
use wits_model::scene::Scene;
use wits_runtime::{Outcome, Ticket, Value};

use crate::player::Pilot;
use crate::{Actor, BodyId, Brains, Happening, Input, Stage, TICKS_PER_SECOND, Terrain};

#[derive(Clone, Debug)]
pub struct World {
    seed: u64,
    stage: Stage,
    /// With none, every agent stands still.
    brains: Option<Arc<Brains>>,
    actors: BTreeMap<Id, Actor>,
    pilot: Pilot,
    happenings: Vec<Happening>,
}

/// What the designer does to an agent by hand, in the place of a game. Its brain learns of it in the next tick.
#[derive(Clone, Debug, PartialEq)]
pub enum Intervention {
    /// Holds a sense at one value, or a list at these, row after row, even if the sandbox provides it.
    Hold { sense: Id, values: Vec<Value> },
    /// Gives a held sense back to the sandbox.
    Release { sense: Id },
    /// `values` is empty, or has one for each sense that the event carries.
    Post { event: Id, values: Vec<Value> },
    /// `values` is empty, or has one for each memory that the action reports into.
    Report { ticket: Ticket, outcome: Outcome, values: Vec<Value> },
}

impl World {
    /// Brains start in the first step, so that senses can be held before they do.
    pub fn new(scene: &Scene, brains: Option<Arc<Brains>>, seed: u64) -> Self {
        Self::on(Terrain::new(&scene.ground), scene, brains, seed)
    }

    fn on(terrain: Terrain, scene: &Scene, brains: Option<Arc<Brains>>, seed: u64) -> Self {
        let (actors, pilot, happenings) = Default::default();
        let mut world = Self { seed, stage: Stage::new(scene, terrain), brains: None, actors, pilot, happenings };
        world.follow(scene, brains);
        world
    }

    /// Goes back to the start of a scene. Senses that are held by hand stay so.
    pub fn reset(&mut self, scene: &Scene, seed: u64) {
        let fresh = Self::on(self.stage.terrain.clone(), scene, self.brains.clone(), seed);
        for (id, earlier) in std::mem::replace(self, fresh).actors {
            self.actors.entry(id).and_modify(|actor| actor.held = earlier.held);
        }
    }

    /// Takes on an edited scene and edited brains. Bodies carry on from where they are, and brains from the states,
    /// memory and timers that they have.
    pub fn follow(&mut self, scene: &Scene, brains: Option<Arc<Brains>>) {
        self.stage.follow(scene);
        self.brains = brains;
        self.actors.retain(|id, _| scene.agents.contains(*id));
        for agent in scene.agents.iter() {
            let actor = self.actors.entry(agent.id).or_insert_with(|| Actor::new(agent.id, self.seed));
            actor.follow(agent.brain, self.brains.as_ref(), self.stage.tick, &mut self.happenings);
        }
    }

    /// Runs one tick. Every agent senses and decides before any body moves.
    pub fn step(&mut self, input: &Input) {
        let (stage, happenings) = (&self.stage, &mut self.happenings);
        let intents = stage.bodies.iter().map(|body| match body.id {
            BodyId::Player => self.pilot.intend(stage, body, input),
            BodyId::Agent(id) => {
                self.actors.get_mut(&id).map(|actor| actor.intend(stage, body, happenings)).unwrap_or_default()
            }
        });
        let intents: Vec<_> = intents.collect();
        self.stage.advance(&intents, &mut self.happenings);
    }

    pub fn intervene(&mut self, agent: Id, intervention: Intervention) {
        if let Some(actor) = self.actors.get_mut(&agent) {
            actor.intervene(intervention);
        }
    }

    /// Picks a body up and puts it down on the floor nearest to a point.
    pub fn put(&mut self, id: BodyId, at: Vec2) {
        self.pilot.taken_over |= id == BodyId::Player;
        for body in self.stage.bodies.iter_mut().filter(|body| body.id == id) {
            body.at = self.stage.terrain.place(at);
        }
    }

    /// All that has happened since this was last called, in order.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn actor(&self, agent: Id) -> Option<&Actor> {
        self.actors.get(&agent)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn has_begun(&self) -> bool {
        self.stage.tick > 0
    }

    pub fn seconds(&self) -> f64 {
        self.stage.tick as f64 / f64::from(TICKS_PER_SECOND)
    }
}
