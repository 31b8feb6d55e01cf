//! One agent with a small state machine, in a room drawn as text.

use std::sync::Arc;

use wits_exporters::Names;
use wits_model::machine::{Arrow, Machine, State};
use wits_model::scene::{Cell, Ground, Position, Post, Prop, PropKind, Scene, SceneAgent};
use wits_model::world::Row;
use wits_model::{Activity, Body as Logic, Brain, Entry, EntryKind, Graph, GraphKind, Id, Order, Project};
use wits_runtime::Value;
use wits_sandbox::{Body, BodyId, Brains, Input, TICKS_PER_SECOND, Words, World};

pub struct Rig {
    pub project: Project,
    pub scene: Scene,
    pub world: World,
    /// The first agent, which the helpers speak of.
    pub agent: Id,
    pub log: Vec<String>,
}

pub fn brains(project: &Project) -> Option<Arc<Brains>> {
    let export = wits_exporters::export(project, Names::Keep).unwrap();
    Some(Arc::new(Brains::load(project, &export).unwrap()))
}

impl Rig {
    /// `#` is wall, `P` the player, `>` an agent facing right, `<` one of another team facing left, `+` a health pack,
    /// `*` a lamp and `o` a pile. The vocabulary has all that the sandbox offers.
    pub fn room(rows: &[&str]) -> Self {
        let mut project = Project::default();
        project.vocabulary = Row::entries(Row::all(), &project).into_iter().collect();
        let graph = Graph::new("Main", Order::nth(0), GraphKind::Machine);
        let brain = Brain::new("Bot", Order::nth(0), graph.id);
        let mut scene = Scene::new("Room", Order::nth(0), Ground::new(rows[0].len(), rows.len()).unwrap());
        for (y, row) in (0..).zip(rows) {
            for (x, sign) in (0..).zip(row.chars()) {
                place(&mut scene, sign, [x, y], brain.id);
            }
        }
        project.graphs.put(graph);
        project.brains.put(brain);
        Self::of(project, scene, 0)
    }

    pub fn sample(name: &str, scene: usize, seed: u64) -> Self {
        let project = wits_project::Sample::named(name).unwrap().project();
        let scene = project.scenes.ordered()[scene].clone();
        Self::of(project, scene, seed).built()
    }

    fn of(project: Project, scene: Scene, seed: u64) -> Self {
        let agent = scene.agents.ordered()[0].id;
        Self { world: World::new(&scene, None, seed), project, scene, agent, log: Vec::new() }
    }

    pub fn with(mut self, name: &str, kind: EntryKind) -> Self {
        self.project.vocabulary.put(Entry::new(name, self.project.vocabulary.next_order(), kind));
        self
    }

    /// Adds states, as names and activities, and arrows, as ends and labels. The running world takes them on.
    pub fn drawn(mut self, states: &[(&str, &str)], arrows: &[(&str, &str, &str)]) -> Self {
        let machine = self.machine();
        for (name, activity) in states {
            let state = State::new(*name, machine.states.next_order(), None);
            machine.states.put(State { activity: Activity::new(*activity), ..state });
        }
        for (from, to, label) in arrows {
            let id = |name: &str| machine.states.iter().find(|state| state.name == name).unwrap().id;
            let mut arrow = Arrow::new(machine.arrows.next_order(), Some(id(from)), vec![id(to)]);
            arrow.set_label(label);
            machine.arrows.put(arrow);
        }
        self.built()
    }

    pub fn doing(self, activity: &str) -> Self {
        self.drawn(&[("Busy", activity)], &[])
    }

    pub fn machine(&mut self) -> &mut Machine {
        let graph = self.project.graphs.ordered()[0].id;
        let Logic::Machine(machine) = &mut self.project.graphs.get_mut(graph).unwrap().body else { panic!() };
        machine
    }

    pub fn built(mut self) -> Self {
        self.world.follow(&self.scene, brains(&self.project));
        self
    }

    pub fn step(&mut self, input: Input) {
        self.world.step(&input);
        let words = Words { project: &self.project, scene: &self.scene };
        let own = self.world.take_happenings().into_iter().filter(|it| it.who == BodyId::Agent(self.agent));
        self.log.extend(own.map(|happening| words.happening(&happening.what)));
    }

    pub fn hold(&mut self, seconds: f32, input: Input) {
        (0..(seconds * TICKS_PER_SECOND as f32).ceil() as u32).for_each(|_| self.step(input));
    }

    pub fn wait(&mut self, seconds: f32) {
        self.hold(seconds, Input::default());
    }

    pub fn me(&self) -> &Body {
        self.world.stage().body(BodyId::Agent(self.agent)).unwrap()
    }

    pub fn player(&self) -> &Body {
        self.world.stage().body(BodyId::Player).unwrap()
    }

    pub fn id(&self, name: &str) -> Id {
        self.project.vocabulary.iter().find(|entry| entry.name == name).unwrap().id
    }

    pub fn value(&self, name: &str) -> Value {
        let (agent, program) = self.world.actor(self.agent).unwrap().brain().unwrap();
        agent.get(program.value(name).unwrap())
    }

    pub fn is(&self, name: &str) -> bool {
        self.value(name) == Value::Flag(true)
    }

    pub fn leaves(&self) -> Vec<String> {
        self.world.actor(self.agent).unwrap().leaves().into_iter().filter_map(|id| self.project.title(id)).collect()
    }

    /// The lines of the log that begin so.
    pub fn logged(&self, start: &str) -> Vec<&str> {
        self.log.iter().map(String::as_str).filter(|line| line.starts_with(start)).collect()
    }
}

fn place(scene: &mut Scene, sign: char, [x, y]: [i32; 2], brain: Id) {
    let at = Position::new(x as f32 + 0.5, y as f32 + 0.5);
    let (id, order) = (Id::from_bits((y * 100 + x) as u64), Order::nth((y * 100 + x) as usize));
    let prop = |kind| Prop { id, order, kind, at };
    let agent = |team: &str, facing| {
        let post = Post { facing, ..Post::at(at) };
        SceneAgent { id, order, name: format!("Bot {x}"), brain: Some(brain), team: team.to_owned(), post }
    };
    match sign {
        '#' => scene.ground.set(x, y, Cell::Wall),
        'P' => scene.player = Some(Post::at(at)),
        '>' => scene.agents.put(agent("", 0.0)),
        '<' => scene.agents.put(agent("Others", 180.0)),
        '+' => scene.props.put(prop(PropKind::Health)),
        '*' => scene.props.put(prop(PropKind::Lamp)),
        'o' => scene.props.put(prop(PropKind::Pile)),
        _ => {}
    }
}
