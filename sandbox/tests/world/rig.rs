//! Agents with a small state machine, in a room drawn as text.

use std::sync::Arc;

use wits_exporters::Names;
use wits_model::machine::{Arrow, Machine, State};
use wits_model::scene::{
    Attribute, Cell, Ground, Kind, Latch, Nature, Object, PLAYER, Physique, Player, Position, Post, Preset, Route,
    Scene, SceneAgent, Stat, Tag,
};
use wits_model::world::{Binding, Row};
use wits_model::{
    Action, Activity, Body as Logic, Brain, Entry, EntryKind, Field, Graph, GraphKind, Id, Order, Project, Type,
    Variable,
};
use wits_runtime::Value;
use wits_sandbox::{Body, Brains, Happening, Input, TICKS_PER_SECOND, Vec2, What, Words, World};

pub struct Rig {
    pub project: Project,
    pub scene: Scene,
    pub world: World,
    /// The first agent, which the helpers speak of.
    pub agent: Id,
    pub log: Vec<String>,
    /// Everybody's, in the last tick.
    pub happenings: Vec<Happening>,
}

pub fn brains(project: &Project) -> Option<Arc<Brains>> {
    let export = wits_exporters::export(project, Names::Keep).unwrap();
    Some(Arc::new(Brains::load(project, &export).unwrap()))
}

/// The id of whatever is drawn in a cell.
pub fn at(x: u64, y: u64) -> Id {
    Id::from_bits(1 + y * 100 + x)
}

pub fn point(x: f32, y: f32) -> Position {
    Position::new(x, y)
}

impl Rig {
    /// `#` is wall, `,` rough and `~` water. `P` is the player, `>` an agent facing right, `<` one of another team
    /// facing left and `D` a director. `+` is a health pack, `*` a lamp, `o` a pile, `=` cover, and `|`, `/` and `:` a
    /// shut, an open and an automatic door. The vocabulary has all that the sandbox offers.
    pub fn room(rows: &[&str]) -> Self {
        Id::seed(1);
        let mut project = Project::default();
        project.vocabulary = Row::entries(Row::all(), &project).into_iter().collect();
        let graph = Graph::new("Main", Order::nth(0), GraphKind::Machine);
        project.brains.put(Brain::new("Bot", Order::nth(0), graph.id));
        project.graphs.put(graph);
        Preset::ALL.into_iter().for_each(|preset| project.kinds.put(preset.kind(&project)));
        let mut scene = Scene::new("Room", Order::nth(0), Ground::new(rows[0].len(), rows.len()).unwrap());
        for (y, row) in (0..).zip(rows) {
            (0..).zip(row.chars()).for_each(|(x, sign)| place(&project, &mut scene, sign, [x, y]));
        }
        Self::of(project, scene, 0)
    }

    pub fn sample(name: &str, scene: usize, seed: u64) -> Self {
        let project = wits_project::Sample::named(name).unwrap().project();
        let scene = project.scenes.ordered()[scene].clone();
        Self::of(project, scene, seed).built()
    }

    fn of(project: Project, scene: Scene, seed: u64) -> Self {
        let agent = scene.agents.ordered().first().map_or(PLAYER, |agent| agent.id);
        let world = World::new(&project, &scene, None, seed);
        Self { world, project, scene, agent, log: Vec::new(), happenings: Vec::new() }
    }

    pub fn with(mut self, name: &str, kind: EntryKind) -> Self {
        self.project.vocabulary.retain(|entry| entry.name != name);
        self.project.vocabulary.put(Entry::new(name, self.project.vocabulary.next_order(), kind));
        self
    }

    pub fn memory(self, name: &str) -> Self {
        self.with(name, EntryKind::Memory(Variable::number(0.0)))
    }

    pub fn event(self, name: &str, carries: &[&str]) -> Self {
        let carries = carries.iter().map(|sense| self.id(sense)).collect();
        self.with(name, EntryKind::Event { carries })
    }

    pub fn action(self, name: &str, lasting: bool, parameters: &[(&str, Type)]) -> Self {
        let parameters = parameters.iter().map(|(name, ty)| Field::new(*name, *ty)).collect();
        self.with(name, EntryKind::Action(Action { lasting, parameters, reports: Vec::new() }))
    }

    /// `item` is the name of an entry, an attribute or a kind, or blank.
    pub fn bind(mut self, name: &str, row: &str, tag: &str, item: &str) -> Self {
        let binding = Binding::Sandbox {
            row: row.to_owned(),
            tag: tag.to_owned(),
            item: (!item.is_empty()).then(|| self.id(item)),
        };
        let entry = self.id(name);
        Arc::make_mut(&mut self.project.bindings).insert(entry, binding);
        self
    }

    pub fn attribute(mut self, name: &str, change: impl FnOnce(&mut Attribute)) -> Self {
        let mut attribute = Attribute::new(name, self.project.attributes.next_order());
        change(&mut attribute);
        self.project.attributes.put(attribute);
        self
    }

    /// A kind of body, which these agents then are.
    pub fn kind(
        mut self,
        name: &str,
        agents: &[Id],
        stats: &[(Stat, f32)],
        change: impl FnOnce(&mut Physique),
    ) -> Self {
        let brain = Some(self.project.brains.ordered()[0].id);
        let mut physique = Physique { brain, stats: stats.iter().copied().collect(), ..Physique::default() };
        change(&mut physique);
        let kind = Kind::new(name, self.project.kinds.next_order(), Nature::Body(physique));
        agents.iter().for_each(|agent| self.scene.post_mut(*agent).unwrap().kind = Some(kind.id));
        self.project.kinds.put(kind);
        self
    }

    pub fn route(mut self, points: &[(f32, f32)], smooth: bool, looped: bool) -> Self {
        let points = points.iter().map(|(x, y)| point(*x, *y)).collect();
        let route = Route { smooth, looped, ..Route::new("Route", Order::nth(0), points) };
        self.scene.post_mut(self.agent).unwrap().route = Some(route.id);
        self.scene.routes.put(route);
        self
    }

    /// Adds states, as names and activities, and arrows, as ends and labels. The running world takes them on.
    pub fn drawn(mut self, states: &[(&str, &str)], arrows: &[(&str, &str, &str)]) -> Self {
        draw(self.machine(), states, arrows);
        self.built()
    }

    pub fn doing(self, activity: &str) -> Self {
        self.drawn(&[("Busy", activity)], &[])
    }

    /// Gives one agent a brain of its own.
    pub fn own(mut self, agent: Id, activity: &str) -> Self {
        let (mut machine, name) = (Machine::default(), format!("Own {}", self.project.graphs.len()));
        draw(&mut machine, &[("Busy", activity)], &[]);
        let graph = Graph {
            body: Logic::Machine(machine),
            ..Graph::new(&name, self.project.graphs.next_order(), GraphKind::Machine)
        };
        let brain = Brain::new(name, self.project.brains.next_order(), graph.id);
        self.scene.agents.get_mut(agent).unwrap().brain = Some(brain.id);
        self.project.graphs.put(graph);
        self.project.brains.put(brain);
        self
    }

    pub fn machine(&mut self) -> &mut Machine {
        let graph = self.project.graphs.ordered()[0].id;
        let Logic::Machine(machine) = &mut self.project.graphs.get_mut(graph).unwrap().body else { panic!() };
        machine
    }

    pub fn built(mut self) -> Self {
        if self.world.has_begun() {
            self.world.follow(&self.project, &self.scene, brains(&self.project));
        } else {
            self.world = self.world.renewed(&self.project, &self.scene, brains(&self.project), self.world.seed());
        }
        self.world.watched = Some(self.agent);
        self
    }

    /// Every test also shows that no brain faults, and that no body is ever in a wall or passes through one.
    pub fn step(&mut self, input: Input) {
        let before: Vec<(Id, Vec2)> = self.bodies("").map(|body| (body.id, body.at)).collect();
        self.world.step(&input);
        self.happenings = self.world.take_happenings();
        let (stage, words) = (self.world.stage(), Words { project: &self.project, stage: self.world.stage() });
        assert_eq!(self.happenings.iter().find(|it| matches!(it.what, What::Fault(_))), None);
        let has_respawned = |id| self.happenings.iter().any(|it| it.who == id && it.what == What::Respawned);
        for (body, from) in before.into_iter().filter_map(|(id, from)| Some((stage.body(id)?, from))) {
            assert!(stage.terrain.place(body.at).distance(body.at) < 0.01, "{} is in a wall", body.at);
            assert!(stage.terrain.is_in_view(from, body.at) || has_respawned(body.id), "{from} to {}", body.at);
        }
        let own = self.happenings.iter().filter(|it| it.who == self.agent);
        self.log.extend(own.map(|happening| words.happening(&happening.what)));
    }

    pub fn hold(&mut self, seconds: f32, input: Input) {
        (0..(seconds * TICKS_PER_SECOND as f32).ceil() as u32).for_each(|_| self.step(input));
    }

    pub fn wait(&mut self, seconds: f32) {
        self.hold(seconds, Input::default());
    }

    /// Calls `look` after each tick.
    pub fn watch(&mut self, seconds: f32, mut look: impl FnMut(&Self)) {
        for _ in 0..(seconds * TICKS_PER_SECOND as f32).ceil() as u32 {
            self.step(Input::default());
            look(self);
        }
    }

    pub fn body(&self, id: Id) -> &Body {
        self.world.stage().body(id).unwrap()
    }

    /// Those that are present and have a tag.
    pub fn bodies(&self, tag: &str) -> impl Iterator<Item = &Body> + use<'_> {
        let tag = Tag::of(tag);
        self.world.stage().bodies.iter().filter(move |body| body.is_present() && body.has(tag))
    }

    pub fn me(&self) -> &Body {
        self.body(self.agent)
    }

    pub fn player(&self) -> &Body {
        self.body(PLAYER)
    }

    /// An attribute or a kind, or else an entry.
    pub fn id(&self, name: &str) -> Id {
        let entry = self.project.vocabulary.iter().find(|entry| entry.name == name).map(|entry| entry.id);
        let kind = || self.project.kinds.iter().find(|kind| kind.name == name).map(|kind| kind.id);
        let attribute = || self.project.attribute_named(name.trim_start_matches('@')).map(|it| it.id);
        entry.or_else(kind).or_else(attribute).unwrap_or_else(|| panic!("nothing is called {name}"))
    }

    pub fn value_of(&self, agent: Id, name: &str) -> Value {
        let (agent, program) = self.world.actor(agent).unwrap().brain().unwrap();
        agent.get(program.value(name).unwrap())
    }

    pub fn value(&self, name: &str) -> Value {
        self.value_of(self.agent, name)
    }

    pub fn number(&self, agent: Id, name: &str) -> f32 {
        self.world.actor(agent).unwrap().number(self.id(name)).unwrap()
    }

    pub fn is(&self, name: &str) -> bool {
        self.value(name) == Value::Flag(true)
    }

    pub fn leaves_of(&self, agent: Id) -> Vec<String> {
        self.world.actor(agent).unwrap().leaves().into_iter().filter_map(|id| self.project.title(id)).collect()
    }

    pub fn leaves(&self) -> Vec<String> {
        self.leaves_of(self.agent)
    }

    /// The lines of the log that begin so.
    pub fn logged(&self, start: &str) -> Vec<&str> {
        self.log.iter().map(String::as_str).filter(|line| line.starts_with(start)).collect()
    }

    /// The most that any two solid bodies overlap by, in metres.
    pub fn overlap(&self) -> f32 {
        let solid: Vec<&Body> = self.bodies("").filter(|body| body.is_solid()).collect();
        let pairs = solid.iter().enumerate().flat_map(|(index, a)| solid[..index].iter().map(move |b| (a, b)));
        pairs.map(|(a, b)| a.radius() + b.radius() - a.at.distance(b.at)).fold(0.0, f32::max)
    }
}

fn draw(machine: &mut Machine, states: &[(&str, &str)], arrows: &[(&str, &str, &str)]) {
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
}

fn place(project: &Project, scene: &mut Scene, sign: char, [x, y]: [i32; 2]) {
    let (id, order) = (at(x as u64, y as u64), Order::nth((y * 100 + x) as usize));
    let (place, brain) = (point(x as f32 + 0.5, y as f32 + 0.5), Some(project.brains.ordered()[0].id));
    let latch = [('/', Latch::Open), ('|', Latch::Shut)].into_iter().find(|it| it.0 == sign).unwrap_or_default().1;
    let object = |preset: Preset| Object { id, latch, ..Object::new(order, preset.adopt(project).0, place) };
    let agent = |team: &str, facing: Option<f32>| {
        let post = facing.map(|facing| Post { facing, ..Post::at(place) });
        SceneAgent { id, team: team.to_owned(), ..SceneAgent::new(format!("Bot {x}"), order, brain, post) }
    };
    match sign {
        '#' => scene.ground.set(x, y, Cell::Wall),
        ',' => scene.ground.set(x, y, Cell::Rough),
        '~' => scene.ground.set(x, y, Cell::Water),
        'P' => scene.player = Some(Player::at(place)),
        '>' => scene.agents.put(agent("", Some(0.0))),
        '<' => scene.agents.put(agent("Others", Some(180.0))),
        'D' => scene.agents.put(agent("", None)),
        '+' => scene.objects.put(object(Preset::HealthPack)),
        '*' => scene.objects.put(object(Preset::Lamp)),
        'o' => scene.objects.put(object(Preset::Pile)),
        '=' => scene.objects.put(object(Preset::Cover)),
        '|' | '/' | ':' => scene.objects.put(object(Preset::Door)),
        _ => {}
    }
}
