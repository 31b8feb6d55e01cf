//! Wits, from exported bytes and through its public API.

use std::ops::DerefMut;

use wits_model::Project;
use wits_runtime::{Agent, Brain, Crowd, EventKey, Home, Op, Output, Program, ValueKey};

use crate::brains::COPIES;
use crate::race::{AGENTS, Contestant};
use crate::senses::Senses;

pub fn brain(project: &Project) -> Brain {
    let bytes = wits_exporters::export(project, wits_exporters::Names::Keep).expect("it exports");
    Program::load(&bytes).expect("it loads").brains().next().expect("it has a brain")
}

struct Keys {
    health: ValueKey,
    distance: ValueKey,
    score: ValueKey,
    hit: Option<EventKey>,
}

impl Keys {
    fn of(brain: &Brain) -> Self {
        let value = |name| brain.program().value(name).expect("every guard has it");
        let hit = brain.program().event("hit");
        Self { health: value("health"), distance: value("distance"), score: value("score"), hit }
    }

    fn write(&self, agent: &mut Agent<impl Home<Words: DerefMut>>, senses: &Senses) {
        agent
            .set(self.health, senses.health)
            .and_then(|()| agent.set(self.distance, senses.distance))
            .expect("they fit");
        self.hit.filter(|_| senses.was_hit).into_iter().for_each(|hit| agent.post(hit, &[]).expect("there is room"));
    }

    fn score(&self, agent: &Agent<impl Home>) -> f32 {
        agent.get(self.score).as_number().expect("it is a number")
    }
}

fn started(brain: &Brain, index: usize) -> Agent {
    let mut agent = brain.agent(0);
    if let Some(copy) = brain.program().value("copy") {
        agent.set(copy, (index % COPIES) as f32).expect("it fits");
    }
    agent.start(&mut Output::new());
    agent
}

/// What the actions that an agent has just started add to its score.
fn worth(output: &Output) -> f32 {
    let starts = output.commands().filter(|command| command.op == Op::Start);
    starts.map(|command| command.action.index() + 1).sum::<usize>() as f32
}

pub struct Together {
    pub crowd: Crowd,
    keys: Keys,
    output: Output,

    orders: Vec<f32>,
}

impl Together {
    pub fn new(brain: &Brain, agents: usize) -> Self {
        let mut crowd = Crowd::with_capacity(brain, agents);
        (0..agents).for_each(|index| _ = crowd.push(&started(brain, index)).expect("it is the same brain"));
        Self { crowd, keys: Keys::of(brain), output: Output::new(), orders: vec![0.0; agents] }
    }
}

impl Contestant for Together {
    fn write(&mut self, senses: &[Senses]) {
        self.crowd.iter_mut().zip(senses).for_each(|(mut agent, senses)| self.keys.write(&mut agent, senses));
    }

    fn tick(&mut self) {
        self.crowd.tick(1.0, &mut self.output, |index, output| {
            self.orders[index] += worth(output);
        });
    }

    fn scores(&self) -> Vec<f32> {
        self.crowd.iter().zip(&self.orders).map(|(agent, orders)| self.keys.score(&agent) + orders).collect()
    }
}

pub struct Alone {
    agents: Vec<Agent>,
    keys: Keys,
    output: Output,
    orders: Vec<f32>,
}

impl Alone {
    pub fn new(brain: &Brain) -> Self {
        let agents = (0..AGENTS).map(|index| started(brain, index)).collect();
        Self { agents, keys: Keys::of(brain), output: Output::new(), orders: vec![0.0; AGENTS] }
    }
}

impl Contestant for Alone {
    fn write(&mut self, senses: &[Senses]) {
        self.agents.iter_mut().zip(senses).for_each(|(agent, senses)| self.keys.write(agent, senses));
    }

    fn tick(&mut self) {
        for (agent, orders) in self.agents.iter_mut().zip(&mut self.orders) {
            agent.tick(1.0, &mut self.output);
            if self.output.commands().len() > 0 {
                *orders += worth(&self.output);
            }
        }
    }

    fn scores(&self) -> Vec<f32> {
        self.agents.iter().zip(&self.orders).map(|(agent, orders)| self.keys.score(agent) + orders).collect()
    }
}
