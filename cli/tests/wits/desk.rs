//! A folder in which to run `wits`, and small projects to give it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use wits_model::machine::{Arrow, Machine, State};
use wits_model::{Activity, Body, Brain, Entry, EntryKind, Graph, GraphKind, Id, Order, Project};

pub struct Desk(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a project in `p.wits`.
    pub fn with(project: &Project) -> Self {
        let desk = Self::new();
        wits_project::save(&desk.path("p.wits"), project).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wits"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        command
    }

    pub fn wits(&self, arguments: &str) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// What `wits run` prints for these ticks, the start first.
    pub fn run(&self, arguments: &str, ticks: &[Value]) -> Vec<Value> {
        self.write("steps.jsonl", ticks.iter().map(|tick| format!("{tick}\n")).collect::<String>());
        let ran = self.wits(&format!("run {arguments} --script steps.jsonl")).succeeds();
        let lines: Vec<Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(lines.len(), ticks.len() + 1);
        lines
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?} are not all in: {}", self.err);
        self
    }
}

/// A project whose one brain, Bot, runs one machine, Main.
pub struct Sketch {
    project: Project,
    pub machine: Machine,
}

impl Sketch {
    /// Each state is a name and an activity.
    pub fn of(states: &[(&str, &str)]) -> Self {
        let state = |(position, (name, activity)): (usize, &(&str, &str))| State {
            activity: Activity::new(*activity),
            ..State::new(*name, Order::nth(position), None)
        };
        let machine = Machine { states: states.iter().enumerate().map(state).collect(), ..Machine::default() };
        Self { project: Project::default(), machine }
    }

    pub fn declare(&mut self, name: &str, kind: EntryKind) -> Id {
        let entry = Entry::new(name, self.project.vocabulary.next_order(), kind);
        let id = entry.id;
        self.project.vocabulary.put(entry);
        id
    }

    pub fn variant(&mut self, name: &str, values: &[(Id, wits_model::VariantValue)]) {
        let variant = wits_model::Variant::new(name, self.project.variants.next_order());
        self.project.variants.put(wits_model::Variant { values: values.iter().copied().collect(), ..variant });
    }

    fn id(&self, state: &str) -> Option<Id> {
        self.machine.states.iter().find(|other| other.name == state).map(|state| state.id)
    }

    pub fn state(&mut self, name: &str) -> &mut State {
        self.machine.states.get_mut(self.id(name).unwrap()).unwrap()
    }

    /// An empty `from` is any state, and an empty `to` makes a reaction.
    pub fn arrow(&mut self, from: &str, to: &str, label: &str, steps: &str) -> &mut Arrow {
        let mut arrow = Arrow::new(self.machine.arrows.next_order(), self.id(from), Vec::from_iter(self.id(to)));
        arrow.set_label(label);
        arrow.steps = steps.to_owned();
        let id = arrow.id;
        self.machine.arrows.put(arrow);
        self.machine.arrows.get_mut(id).unwrap()
    }

    pub fn desk(mut self) -> Desk {
        let graph =
            Graph { body: Body::Machine(self.machine), ..Graph::new("Main", Order::nth(0), GraphKind::Machine) };
        self.project.brains.put(Brain::new("Bot", Order::nth(0), graph.id));
        self.project.graphs.put(graph);
        Desk::with(&self.project)
    }
}

/// A project with a misspelt name in a condition.
pub fn misspelt() -> Desk {
    let mut sketch = Sketch::of(&[("Calm", ""), ("Hurt", "")]);
    sketch.declare("health", EntryKind::Sense(wits_model::Variable::number(100.0)));
    sketch.arrow("Calm", "Hurt", "30 > helth", "");
    sketch.arrow("Hurt", "Calm", "health > 50", "");
    sketch.desk()
}
