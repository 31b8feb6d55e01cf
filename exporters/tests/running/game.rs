//! Plays the game's part, and tells in a line what each tick did.

use wits_exporters::{Names, export};
use wits_runtime::{Agent, Command, Op, Outcome, Output, Program, SavedAgent, Ticket, Trace, Value};
use wits_sketch::Sketch;

use crate::input::give_random_input;

pub struct Game {
    pub program: Program,
    pub agent: Agent,
    pub output: Output,
}

#[track_caller]
pub fn bytes(sketch: &Sketch, names: Names) -> Vec<u8> {
    export(&sketch.project, names).unwrap()
}

#[track_caller]
pub fn load(sketch: &Sketch) -> Program {
    Program::load(&bytes(sketch, Names::Keep)).unwrap()
}

impl Game {
    /// With an agent that has not started.
    #[track_caller]
    pub fn new(sketch: &Sketch) -> Self {
        Self::seeded(&load(sketch), 0)
    }

    pub fn seeded(program: &Program, seed: u64) -> Self {
        let agent = program.brains().next().unwrap().agent(seed);
        Self { program: program.clone(), agent, output: Output::new() }
    }

    #[track_caller]
    pub fn started(sketch: &Sketch) -> Self {
        let mut game = Self::new(sketch);
        game.start();
        game
    }

    pub fn start(&mut self) -> String {
        self.agent.start(&mut self.output);
        self.story()
    }

    pub fn tick(&mut self, seconds: f64) -> String {
        self.agent.tick(seconds, &mut self.output);
        self.story()
    }

    pub fn stop(&mut self) -> String {
        self.agent.stop(&mut self.output);
        self.story()
    }

    /// A tick of no length that handles this event.
    pub fn on(&mut self, event: &str) -> String {
        self.post(event, &[]).tick(0.0)
    }

    /// A tick of no length after this action is done.
    #[track_caller]
    pub fn done(&mut self, action: &str) -> String {
        self.report(action, Outcome::Done, &[]).tick(0.0)
    }

    #[track_caller]
    pub fn failed(&mut self, action: &str) -> String {
        self.report(action, Outcome::Failed, &[]).tick(0.0)
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> &mut Self {
        self.agent.set(self.program.value(name).unwrap(), value).unwrap();
        self
    }

    pub fn get(&self, name: &str) -> Value {
        self.agent.get(self.program.value(name).unwrap())
    }

    pub fn post(&mut self, event: &str, values: &[Value]) -> &mut Self {
        self.agent.post(self.program.event(event).unwrap(), values).unwrap();
        self
    }

    #[track_caller]
    pub fn ticket(&self, action: &str) -> Ticket {
        let action = self.program.action(action).unwrap();
        self.agent.running().find(|(running, _)| *running == action).expect("the action is not running").1
    }

    #[track_caller]
    pub fn report(&mut self, action: &str, outcome: Outcome, values: &[Value]) -> &mut Self {
        self.agent.report(self.ticket(action), outcome, values).unwrap();
        self
    }

    pub fn leaves(&self) -> String {
        self.agent.view().leaves.iter().map(|id| self.name(*id)).collect::<Vec<_>>().join(", ")
    }

    /// The vote, score or fuzzy degree of the node with this title.
    #[track_caller]
    pub fn degree(&self, node: &str) -> f32 {
        self.agent.view().degrees.iter().find(|(id, _)| self.name(*id) == node).expect("it has no degree").1
    }

    /// As after a save game.
    pub fn reload(&mut self) -> &mut Self {
        let saved = SavedAgent::from_bytes(&self.agent.save().to_bytes()).unwrap();
        self.agent = self.agent.brain().restore(&saved).0;
        self
    }

    pub fn name(&self, id: u64) -> &str {
        self.program.name(id).unwrap()
    }

    /// Entries as `+State` and exits as `-State`, with commands, chosen leaves, fired rules and faults, all in order.
    fn story(&self) -> String {
        let told = self.output.trace().iter().filter_map(|trace| match *trace {
            Trace::Entered(id) => Some(format!("+{}", self.name(id))),
            Trace::Exited(id) => Some(format!("-{}", self.name(id))),
            Trace::Suspended(id) => Some(format!("suspend {}", self.name(id))),
            Trace::Resumed(id) => Some(format!("resume {}", self.name(id))),
            Trace::Chose(id) | Trace::Fired(id) => Some(self.name(id).to_owned()),
            Trace::Dropped(event) => Some(format!("drop {}", self.program.name_of(event).unwrap_or("?"))),
            Trace::Command(index) => Some(self.order(self.output.commands().nth(index).unwrap())),
            _ => None,
        });
        let faults = self.output.faults().iter().map(|fault| fault.describe(&self.program));
        told.chain(faults).collect::<Vec<_>>().join(", ")
    }

    fn order(&self, command: Command) -> String {
        let op = match command.op {
            Op::Do => "",
            Op::Start => "start ",
            Op::Update => "update ",
            Op::Cancel => "cancel ",
        };
        let args = command.args.iter().map(|value| match *value {
            Value::Text(text) => format!(" {}", self.program.text(text)),
            Value::Number(number) => format!(" {number}"),
            Value::Point([x, y, z]) => format!(" ({x} {y} {z})"),
            other => format!(" {other:?}"),
        });
        format!("{op}{}{}", self.program.name_of(command.action).unwrap(), args.collect::<String>())
    }
}

pub fn play_at_random(agent: &mut Agent, output: &mut Output, seed: u64, ticks: usize) {
    let mut random = fastrand::Rng::with_seed(seed);
    for _ in 0..ticks {
        give_random_input(agent, &mut random);
        agent.tick(random.f32(), output);
    }
}
