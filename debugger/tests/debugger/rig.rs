//! A debugger on a sample or a sketch, worked by name.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wits_debugger::why::Answer;
use wits_debugger::{Breakpoint, Debugger, Stop, Version, tick_at};
use wits_model::testing::{Act, Datum, Venue};
use wits_model::{Analysis, Edit, EntryKind, Id, Project, Variable};
use wits_sandbox::{Input, World};
use wits_sketch::Sketch;

pub struct Rig {
    pub project: Project,
    pub venue: Venue,
    pub debugger: Debugger,
    pub breakpoints: Vec<Breakpoint>,
}

pub fn unhurried() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

pub fn version(project: &Project, venue: Venue) -> Arc<Version> {
    Arc::new(Version::build(project, &Analysis::of(project), venue).unwrap())
}

/// All that can be seen of a world and of its brains.
pub fn portrait(world: &World) -> (wits_sandbox::Stage, String) {
    let mind = |id: Id| {
        let (actor, (agent, program)) = (world.actor(id)?, world.actor(id)?.brain()?);
        let memories = program.values().filter(|key| program.role(*key) != wits_runtime::Role::Sense);
        let values: Vec<_> = memories.map(|key| agent.get(key)).collect();
        Some(format!("{:?} {values:?} {:?} {:?}\n", agent.view(), actor.tasks(), actor.perception()))
    };
    (world.stage().clone(), world.stage().bodies.iter().filter_map(|body| mind(body.id)).collect())
}

impl Rig {
    pub fn sample(name: &str, seed: u32) -> Self {
        let project = wits_project::Sample::named(name).unwrap().project();
        let scene = project.scenes.ordered()[0];
        let (venue, first) = (Venue::Scene(scene.id), scene.agents.ordered().first().map(|agent| agent.id));
        Self::of(project, venue, seed, first)
    }

    /// Its first graph, with no scene.
    pub fn alone(sketch: Sketch) -> Self {
        let venue = Venue::Alone(sketch.project.graphs.ordered()[0].id);
        Self::of(sketch.project, venue, 0, Some(Venue::LONE_AGENT))
    }

    fn of(project: Project, venue: Venue, seed: u32, watched: Option<Id>) -> Self {
        let mut debugger = Debugger::new(version(&project, venue), seed);
        debugger.watch(watched);
        Self { project, venue, debugger, breakpoints: Vec::new() }
    }

    pub fn id(&self, title: &str) -> Id {
        let agent =
            self.project.scenes.get(self.venue.id()).and_then(|it| it.agents.iter().find(|it| it.name == title));
        agent.map_or_else(|| Sketch { project: self.project.clone() }.id(title), |agent| agent.id)
    }

    pub fn wait(&mut self, seconds: f64) -> Option<Stop> {
        self.steer(Input::default(), seconds)
    }

    pub fn steer(&mut self, input: Input, seconds: f64) -> Option<Stop> {
        self.debugger.play(std::iter::repeat_n(input, tick_at(seconds).max(1) as usize), &self.breakpoints)
    }

    pub fn tick(&mut self) -> &mut Self {
        self.wait(0.0);
        self
    }

    pub fn hold(&mut self, sense: &str, value: Datum) -> &mut Self {
        self.debugger.act(Act::Hold {
            agent: self.debugger.watched().unwrap(),
            sense: self.id(sense),
            values: vec![value],
        });
        self
    }

    pub fn number(&mut self, sense: &str, number: f32) -> &mut Self {
        self.hold(sense, Datum::Number(number))
    }

    pub fn flag(&mut self, sense: &str, flag: bool) -> &mut Self {
        self.hold(sense, Datum::Flag(flag))
    }

    pub fn post(&mut self, event: &str) -> &mut Self {
        self.debugger.act(Act::Post {
            agent: self.debugger.watched().unwrap(),
            event: self.id(event),
            values: Vec::new(),
        });
        self
    }

    /// As an edit while paused does.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.project = self.project.edited(edits).unwrap();
        self.debugger.revise(version(&self.project, self.venue), false);
        assert!(self.debugger.work(unhurried()));
    }

    pub fn setting(&self, name: &str, value: f32) -> Edit {
        let mut entry = self.project.vocabulary.get(self.id(name)).unwrap().clone();
        let EntryKind::Setting(Variable::Number { default, .. }) = &mut entry.kind else {
            panic!("{name} is no setting")
        };
        *default = value;
        Edit::PutEntry(entry)
    }

    /// The watched agent's leaves, part of the way through a tick if that is where the debugger is.
    pub fn doing(&self) -> String {
        let leaves = self.debugger.brain().unwrap().view().leaves;
        leaves.into_iter().map(|leaf| self.project.name_of(Id::from_bits(leaf))).collect::<Vec<_>>().join(" ")
    }

    pub fn answer(&self, title: &str) -> Answer {
        self.debugger.why(&Analysis::of(&self.project), self.id(title)).unwrap()
    }

    /// The question, and then a line for each card.
    pub fn why(&self, title: &str) -> Vec<String> {
        let answer = self.answer(title);
        let cards = answer.cards.iter().map(|card| {
            let lines = card.lines.iter().map(|line| format!(" | {}", line.text));
            format!("{:?}: {}{}", card.mood, card.title.text, lines.collect::<String>())
        });
        [answer.question.clone()].into_iter().chain(cards).collect()
    }

    /// In the stealth guard's warehouse: the player peeks round the wall at Guard 1, and slips back.
    pub fn peek(&mut self) {
        for (x, y, ticks) in [(0.0, -1.0, 110), (-1.0, 0.0, 40), (0.0, 0.0, 14), (1.0, 0.0, 70), (0.0, 1.0, 66)] {
            self.steer(Input { walk: [x, y].into(), ..Input::default() }, f64::from(ticks) / 60.0);
        }
    }
}
